package incidents

import (
	"slices"
	"testing"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/test/expect"
)

func dawn(day int) clock.Tick { return design.DawnAfter(0, day-1) }

func planned(s *State) (ids []ID) {
	for id := range Count {
		if s.Records[id].Stage == Planned {
			ids = append(ids, id)
		}
	}
	return ids
}

func TestASeedHasTwoCrisesInTheirSeasonsAndSeedsHaveEveryPair(t *testing.T) {
	pairs := map[[2]ID]bool{}
	for seed := range uint64(400) {
		s := Plan(seed, clock.Start)
		expect.Equal(t, "the same seed's", Plan(seed, clock.Start), s)
		ids := planned(&s)
		if len(ids) != 2 || !ids[1].Crisis() {
			t.Fatalf("seed %d has %v", seed, ids)
		}
		pairs[[2]ID(ids)] = true
		gap := int(s.Records[ids[0]].At.Day()) - int(s.Records[ids[1]].At.Day())
		expect.Equal(t, "they are apart", max(gap, -gap) >= 10, true)
		for _, id := range ids {
			r, days := s.Records[id], id.Row().Days
			expect.Equal(t, "in season", r.At >= dawn(days[0]) && r.At <= dawn(days[1]), true)
			expect.Equal(t, "the warning", r.Due-r.At, design.CrisisDays*clock.TicksPerDay)
		}
	}
	expect.Equal(t, "pairs", len(pairs), len(crises)*(len(crises)-1)/2)
}

func TestAGameThatIsUnderWayMeetsNoCrisisWhoseWarningHasPassed(t *testing.T) {
	whole := Plan(1, clock.Start)
	ids := planned(&whole)
	slices.SortFunc(ids, func(a, b ID) int { return int(whole.Records[a].At) - int(whole.Records[b].At) })
	first := whole.Records[ids[0]].At
	before, after := Plan(1, first-1), Plan(1, first)
	expect.Equal(t, "a tick before", before.Records, whole.Records)
	expect.Slice(t, "on the tick", planned(&after), ids[1])
}

func TestEachEventIsRumouredOnceAndOnlyInItsDays(t *testing.T) {
	told, years := map[ID]int{}, map[[Count]bool]bool{}
	for seed := range uint64(40) {
		s := Plan(seed, clock.Start)
		var year [Count]bool
		count := 0
		for day := 1; day <= clock.DaysPerYear; day++ {
			if dawn(day) < s.NextRumour {
				continue
			}
			id, found := s.Rumour(seed, dawn(day), func(*Row) bool { return true })
			if !found {
				continue
			}
			if days := id.Row().Days; id.Crisis() || year[id] || day < days[0] || day > days[1] {
				t.Fatalf("seed %d has %s on day %d", seed, id.Row().Word, day)
			}
			expect.Equal(t, "its record", s.Records[id],
				Record{Stage: Announced, At: dawn(day), Due: dawn(day + design.EventDays)})
			year[id] = true
			told[id]++
			count++
		}
		expect.Near(t, "the events of a year", count, 11, 2)
		years[year] = true
	}
	expect.Equal(t, "the events that some seed has", len(told), len(events))
	expect.Equal(t, "most years differ", len(years) > 30, true)
}

func TestAnEventThatDoesNotFitIsNotRumoured(t *testing.T) {
	var s State
	id, _ := s.Rumour(1, dawn(10), func(r *Row) bool { return r.Word == "barley" })
	expect.Equal(t, "the one that fits", id.Row().Word, "barley")
	_, found := s.Rumour(1, dawn(10), func(r *Row) bool { return r.Word == "barley" })
	expect.Equal(t, "another", found, false)
}

func TestTheStateIsSavedAndAnOddOneIsImpossible(t *testing.T) {
	expect.Saved(t, func(c *codec.Codec, s *State) { s.Describe(c) })
	for r, want := range map[Record]bool{
		{Stage: Over, Answer: 1, Result: Else}: true, {Stage: stageCount}: false,
		{Stage: Owed}: false, {Answer: 4}: false,
		{Result: moments}: false,
	} {
		var s State
		s.Records[Count-1] = r
		expect.Equal(t, "possible", s.Possible(), want)
	}
}
