package warlord

import (
	"testing"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/test/expect"
	"tickmarch/sim/internal/test/testmap"
)

var cell = testmap.Cell

// manyLairs has twelve, each nearer to home than the last. The nearest of all is on an island.
func manyLairs() *land.Map {
	d := testmap.DraftValley()
	d.Haunts = nil
	for east := 240; east > 0; east -= 20 {
		d.Haunts = append(d.Haunts, land.Haunt{Ambush: cell(east, 0), Lair: cell(east, 4)})
	}
	d.Fill(land.Sea, cell(19, 3), 3, 3)
	d.Fill(land.Open, cell(20, 4), 1, 1)
	return d.Finish()
}

func TestTheSeedDrawsAWarlordADayInTheLastThreeWeeksAndTheNearestLairsThatCanBeReached(t *testing.T) {
	m := manyLairs()
	warlords, days := map[uint8]bool{}, map[uint64]bool{}
	for m.Seed = range uint64(40) {
		s := Draw(m, 100, clock.Start)
		warlords[s.Warlord], days[s.Arrives.Day()] = true, true
		expect.Near(t, "the day", int(s.Arrives.Day()), 118, 10)
		expect.Equal(t, "the hour", s.Arrives.Hour(), 12)
		expect.Equal(t, "the stage", s.Stage, Unheard)
		expect.Equal(t, "enough lairs", s.Sworn >= design.FewestSwornLairs, true)
		expect.Slice(t, "the lairs", s.SwornHaunts(), []uint16{10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0}[:s.Sworn]...)
	}
	expect.Equal(t, "the warlords", len(warlords), len(Rows))
	expect.Equal(t, "the day varies", len(days) > 4, true)
}

func TestTheDifficultyScalesTheWarlordsOwnBand(t *testing.T) {
	m := testmap.Valley()
	expect.Equal(t, "the band", Draw(m, 200, clock.Start).Band, 2*Draw(m, 100, clock.Start).Band)
}

func TestNoWarlordIsDrawnOnceWordOfOneIsDue(t *testing.T) {
	word := At(design.WordDay, design.NewsHour)
	expect.Equal(t, "just before", Draw(testmap.Valley(), 100, word-1).Stage, Unheard)
	expect.Equal(t, "on the hour", Draw(testmap.Valley(), 100, word), State{})
}

func TestWordComesInSummerTheDateInAutumnAndEachStageOnItsTick(t *testing.T) {
	s := State{Arrives: At(120, 12)}
	begins := map[Stage]clock.Tick{
		Rumoured: At(design.WordDay, 8), Dated: At(design.DateDay, 8),
		Mustering: At(120-design.HostWarningDays, 12), Marching: At(117, 12), Near: At(119, 12), AtGates: At(120, 12),
	}
	for stage, at := range begins {
		expect.Slice(t, stage.String(), []Stage{s.StageAt(at - 1), s.StageAt(at)}, stage-1, stage)
	}
	expect.Equal(t, "the word", begins[Rumoured].Season(), clock.Summer)
	expect.Equal(t, "the date", begins[Dated].Season(), clock.Autumn)
}

func TestADelayStopsAtTheLastDayAndTakesBackAWarningThatIsNoLongerDue(t *testing.T) {
	s := State{Stage: Mustering, Arrives: At(design.LastHostDay-5, 12)}
	now := s.Before(design.HostWarningDays)
	expect.Slice(t, "days", []int{s.Delay(3, now), s.Delay(3, now), s.Delay(3, now)}, 3, 2, 0)
	expect.Equal(t, "the day", s.Arrives, At(design.LastHostDay, 12))
	expect.Equal(t, "the stage", s.Stage, Dated)
}

func TestTheWholeThreatIsSaved(t *testing.T) {
	expect.Saved(t, func(c *codec.Codec, s *State) { s.Describe(c) })
}

func TestAThreatIsPossibleAtEachLimitAndNotPastIt(t *testing.T) {
	for name, set := range map[string]func(s *State, past uint8){
		"the stage":   func(s *State, past uint8) { s.Stage = Over + Stage(past) },
		"the ending":  func(s *State, past uint8) { s.Ending = Sacked + Ending(past) },
		"the warlord": func(s *State, past uint8) { s.Warlord = uint8(len(Rows)-1) + past },
		"the day":     func(s *State, past uint8) { s.Arrives = clock.TicksPerYear + clock.Tick(past) },
		"the growth":  func(s *State, past uint8) { s.Percent = 1000 + int32(past) },
		"a decline":   func(s *State, past uint8) { s.Percent = -int32(past) },
		"the band":    func(s *State, past uint8) { s.Band = design.MostHost + int32(past) },
		"no band":     func(s *State, past uint8) { s.Band = -int32(past) },
		"the allies":  func(s *State, past uint8) { s.Allies = -design.MostAllies - int32(past) },
		"the lairs":   func(s *State, past uint8) { s.Sworn = design.MostSwornLairs + past },
		"a haunt":     func(s *State, past uint8) { s.Sworn, s.Haunts[1] = 2, 3+uint16(past) },
		"the deeds":   func(s *State, past uint8) { s.Deeds.Count = 48 + past },
		"a cause":     func(s *State, past uint8) { s.Deeds.List[1].Cause = Delayed + Cause(past) },
	} {
		for past := range uint8(2) {
			var s State
			set(&s, past)
			expect.Equal(t, name+" is possible", s.Possible(4), past == 0)
		}
	}
}

func TestTheLatestDeedsThatChangedSomethingAreKept(t *testing.T) {
	var d Deeds
	for men := range int16(50) {
		d.Add(Deed{Host: men + 1})
		d.Add(Deed{Cause: BandBeaten})
	}
	all := d.All()
	expect.Slice(t, "the count, the first and the last", []int16{int16(len(all)), all[0].Host, all[47].Host}, 48, 3, 50)
}

func TestTheHostComesDownTheLongestRoadAndStopsBesideHome(t *testing.T) {
	d := testmap.DraftValley()
	d.Settle(land.Village, cell(0, 43))
	d.Join(5, testmap.Home)
	road := RoadTo(d.Finish())
	for left, want := range map[clock.Tick]land.Cell{
		0: cell(0, 1), clock.TicksPerDay: cell(0, 15),
		3 * clock.TicksPerDay: cell(0, 42), 9 * clock.TicksPerDay: cell(0, 42),
	} {
		at, heading := road.Place(left)
		expect.Equal(t, "the cell", at.Cell(), want)
		expect.Equal(t, "it faces home", heading.X == 0 && heading.Y < 0, true)
	}
	expect.Equal(t, "the road leaves southwards", road.Way().X == 0 && road.Way().Y > 0, true)
}

func TestWithNoRoadTheHostComesFromTheNextCell(t *testing.T) {
	d := testmap.DraftValley()
	d.Capital = testmap.SouthVillage
	d.Roads = d.Roads[:3]
	at, _ := RoadTo(d.Map).Place(clock.TicksPerDay)
	expect.Equal(t, "the cell", at.Cell(), cell(31, 20))
}
