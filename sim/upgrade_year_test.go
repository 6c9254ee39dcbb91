package sim

import (
	"fmt"
	"testing"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/campaign"
	"tickmarch/sim/internal/incidents"
	"tickmarch/sim/internal/test/expect"
	"tickmarch/sim/internal/warlord"
)

// savedAt loads what a release would have saved at an instant, with so many sacks in the granary and the cart.
func savedAt(t *testing.T, now clock.Tick, stored, carried int32) *World {
	w := valley(Campaign)
	w.state().Calendar.Now = now
	w.realm.Towns[home].Grain = stored * 32
	w.campaign.Cart.Goods[Grain] = carried
	return reload(t, loadOld(t, w).Upgrade())
}

func TestAnOldSaveMeetsTheWarlordOnlyIfWordOfHimIsStillToCome(t *testing.T) {
	early, late := savedAt(t, at(36, 8)-1, 240, 0), savedAt(t, at(36, 8), 240, 0)
	early.Step()
	expect.Equal(t, "word comes", early.HasNoted(WarlordWordNote), true)
	expect.Equal(t, "the later one's threat", late.campaign.War.Stage, warlord.Absent)
	expect.Slice(t, "walls", []int{early.campaign.WorkLevel(Walls), late.campaign.WorkLevel(Walls)}, 0, 3)
}

func TestAnOldSaveMeetsOnlyTheCrisesWhoseWarningsAreStillToCome(t *testing.T) {
	planned := func(w *World) (warnings []clock.Tick) {
		for _, r := range w.state().Campaign.Incidents.Records {
			if r.Stage != incidents.Unmet {
				warnings = append(warnings, r.At)
			}
		}
		return warnings
	}
	both := planned(savedAt(t, at(1, 12), 240, 0))
	first, last := min(both[0], both[1]), max(both[0], both[1])
	expect.Slice(t, "before the first", planned(savedAt(t, first-1, 240, 0)), both...)
	expect.Slice(t, "at the first", planned(savedAt(t, first, 240, 0)), last)
	expect.Slice(t, "at the last", planned(savedAt(t, last, 240, 0)))
}

func TestAnOldSaveGetsTheLeastGranaryThatKeepsAllItsGrain(t *testing.T) {
	levels := Granary.Row().Levels
	leaky, dry := int32(levels[0].DrySacks), int32(levels[1].DrySacks)
	for _, c := range []struct {
		day             int
		stored, carried int32
		level           int
	}{
		{1, 240, 30, 0},
		{1, int32(levels[0].MostSacks) - 10, 30, 1},
		{64, leaky + 8, 0, 0},
		{64, leaky + 8, 30, 1},
		{64, dry + 40, 0, 2},
		{65, 10, 0, 2},
		{100, 5000, 30, 2},
	} {
		w := savedAt(t, at(c.day, 12), c.stored, c.carried)
		expect.Slice(t, fmt.Sprint("the level, the sacks and the spoiling of ", c),
			[]int{w.campaign.WorkLevel(Granary), w.Campaign().GranarySacks, w.Home().SpoilSacks + w.Home().CartSpoils},
			c.level, int(c.stored), 0)
	}
}

func TestAnOldSaveThatWasSafeUntilSpringStillWins(t *testing.T) {
	w := savedAt(t, at(121, 12), 7*8, 1)
	for w.Tick() < campaign.Spring {
		if w.Deciding() {
			apply(t, w, do(Choose, 0))
		}
		w.Step()
	}
	expect.Equal(t, "the outcome", w.Campaign().Outcome, campaign.Won)
	expect.Equal(t, "people", w.Campaign().People, 256)
}

func TestAnOldSaveThatHasEndedGetsNoThreat(t *testing.T) {
	w := valley(Campaign)
	w.campaign.Verdict.Outcome = campaign.Lost
	s := &loadOld(t, w).Upgrade().state().Campaign
	expect.Equal(t, "the warlord", s.War.Stage, warlord.Absent)
	expect.Equal(t, "incidents", s.Incidents, incidents.State{})
}

func TestAnOldSaveRemembersWhatItsJournalTells(t *testing.T) {
	w := valley(Campaign)
	apply(t, w, Command{Op: Lodge})
	w = loadOld(t, w).Upgrade()
	expect.Slice(t, "lodged and sold", []bool{w.HasNoted(LodgedNote), w.HasNoted(SoldNote)}, true, false)
}
