package sim

import (
	"fmt"
	"slices"
	"testing"

	"tickmarch/sim/internal/test/expect"
	"tickmarch/sim/internal/test/testmap"
	"tickmarch/sim/internal/warlord"
)

// hostAtGates waits for the answer to a host of so many, with walls of a level and the watch alone.
func hostAtGates(t testing.TB, walls uint8, men int32) *World {
	w := valley(Campaign)
	c := w.campaign
	c.Works[Walls].Level = walls
	c.War = warlord.State{Stage: HostNear, Arrives: at(1, 9), Band: men}
	apply(t, w, do(Hire, 0))
	stepsUntil(t, w, w.Deciding)
	w.AppendEvents(nil)
	return w
}

func besieged(t testing.TB, walls uint8, men int32) *World {
	w := hostAtGates(t, walls, men)
	apply(t, w, chooseFight)
	return w
}

func warlordOf(w *World) WarlordInfo {
	h, _ := w.Warlord()
	return h
}

func TestThePlayerLearnsOfTheWarlordThenOfTheDayAndThenSeesTheHost(t *testing.T) {
	w := valley(Campaign)
	war := &w.campaign.War
	war.Sworn, war.Haunts[0] = 1, testmap.FarHaunt
	w.campaign.Lairs[0].Known, w.campaign.Lairs[1].Known = true, true
	w.campaign.Rally(5)
	told := func(stage HostStage) string {
		war.Stage = stage
		h, known := w.Warlord()
		var dates []string
		for _, d := range w.appendHostDates(nil) {
			dates = append(dates, fmt.Sprint(d.What, d.At == war.Arrives))
		}
		lairs := w.AppendLairs(nil)
		return fmt.Sprint(known, h.Arrives != 0, h.Heading != Vec{}, len(w.AppendDeeds(nil)),
			w.MatchWith(3, 3) > 0, dates, lairs[0].Sworn, lairs[1].Sworn)
	}
	expect.Equal(t, "unheard", told(warlord.Unheard), "false false false 0 false [] false false")
	expect.Equal(t, "rumoured", told(HostRumoured), "true false false 1 true [News of false] false true")
	expect.Equal(t, "dated", told(HostDated), "true true false 1 true [The host of true] false true")
	expect.Equal(t, "marching", told(HostMarching), "true true true 1 true [The host of true] false true")
	expect.Equal(t, "over", told(HostOver), "true true false 1 true [] false false")
}

func TestTheJournalAPlanAndTheDecisionStateTheSameOdds(t *testing.T) {
	w := hostAtGates(t, 2, 60)
	h := warlordOf(w)
	d, _ := w.Decision()
	planned := HostOdds(w.MatchWith(2, 0), 60)
	expect.Slice(t, "odds", []int{d.List[0].Odds, d.List[1].Odds, planned}, h.Odds, h.Odds, h.Odds)
	expect.Equal(t, "worse away", h.OddsAway < h.Odds, true)
	expect.Equal(t, "better with more", w.MatchWith(3, 0) > h.Match && w.MatchWith(2, 1) > h.Match, true)
	expect.Equal(t, "allocations", testing.AllocsPerRun(2, func() { w.Warlord() }), 0)
	apply(t, w, chooseFight)
	siege, _ := w.Siege()
	expect.Equal(t, "the sides", siege.Standing, [2]int{h.Defenders + h.Hirelings, 60})
}

func TestASiegeRunsToItsEndAndBringsThePlayerUpToWhatCameOfIt(t *testing.T) {
	for men, want := range map[int32]HostEnding{40: HostBeaten, 200: HomeSacked} {
		w := besieged(t, 3, men)
		expectEvents(t, w, WentBelow, SiegeBegan)
		expect.Equal(t, "in danger", w.InDanger(), true)
		stepsUntil(t, w, func() bool { return !w.Below() })
		h := warlordOf(w)
		expect.Equal(t, "the ending", h.Ending, want)
		expect.Equal(t, "the result", h.Result.Led && h.Result.Men == men && h.Result.Fallen[1] > 0, true)
		expect.Equal(t, "at home", w.campaign.AtHome(), true)
	}
}

func TestASaveAtTheGatesOnALadderOrInTheRoutChangesNothing(t *testing.T) {
	for walls := range uint8(4) {
		w := hostAtGates(t, walls, 45)
		loaded := reload(t, w)
		both := func(c Command) {
			expect.Equal(t, "the refusal", w.Apply(c), loaded.Apply(c))
		}
		both(chooseFight)
		for round := 0; w.Below(); round++ {
			if round%8 == 1 {
				both(Command{Op: Jump})
			}
			run(w, 20+round%2*200)
			run(loaded, 20+round%2*200)
			if w.Hash() != loaded.Hash() {
				t.Fatalf("walls %d: they differ by step %d", walls, w.Steps())
			}
			loaded = reload(t, loaded)
		}
	}
}

func TestASiegesStepAllocatesNothing(t *testing.T) {
	w := besieged(t, 2, 80)
	run(w, 900)
	expect.Equal(t, "allocations", testing.AllocsPerRun(1, func() { run(w, 200) }), 0)
}

func TestNoBusinessIsDoneInASiege(t *testing.T) {
	w := besieged(t, 1, 45)
	for _, c := range []Command{do(Buy, 1), do(Provision, 1), do(Hire, 0), do(Dismiss, 0), do(Build, Walls), leave} {
		expect.Refused(t, w.Check(c), "under attack")
	}
	expect.Accepted(t, w.Check(do(GiveOrder, Charge)))
}

func TestThePlayerWhoLeavesAfterTheGateHasFallenIsSackedAllTheSame(t *testing.T) {
	w := besieged(t, 1, 45)
	for i := range w.below.Bodies {
		if b := &w.below.Bodies[i]; b.Side == PlayerSide {
			b.Health = 0
		}
	}
	run(w, 32)
	apply(t, w, leave)
	expect.Equal(t, "the ending", warlordOf(w).Ending, HomeSacked)
	expect.Equal(t, "hirelings who are fit", w.campaign.Company.AnyFit(), false)
}

func TestTheTownFightsOnForAPlayerWhoFallsUnlessThatIsDeath(t *testing.T) {
	for _, weak := range []bool{false, true} {
		w := besieged(t, 3, 40)
		if weak {
			w.campaign.WakesAt = 1
		}
		w.below.Avatar.Climb, w.state().Player.Pos = 0, w.below.Bodies[len(w.below.Bodies)-1].Pos
		apply(t, w, do(SetHealth, Point))
		stepsUntil(t, w, func() bool { return w.Dead() || !w.Below() })
		expect.Slice(t, "dead, senseless and beaten",
			[]bool{w.Dead(), w.Defeat().Senseless, warlordOf(w).Ending == HostBeaten}, weak, !weak, !weak)
		fell := slices.ContainsFunc(w.AppendNotes(nil), func(n Note) bool { return n.Kind == FellAtWallsNote })
		expect.Equal(t, "the note", fell, !weak)
	}
}

func TestEveryAnswerAtTheGatesConservesCoinAndGoods(t *testing.T) {
	for answer := range 4 {
		w := hostAtGates(t, 0, 45)
		w.campaign.Cart.Goods = Load{9, 4}
		before := censusOf(w)
		apply(t, w, do(Choose, answer))
		if w.Below() {
			slayEnemies(w)
			stepsUntil(t, w, func() bool { return !w.Below() })
		}
		expect.Equal(t, "the stage", warlordOf(w).Stage, HostOver)
		expect.Equal(t, fmt.Sprint("after answer ", answer), censusOf(w), before)
	}
}

func TestAHostWithNoAnswerWorsensTheOutlook(t *testing.T) {
	expect.Equal(t, "a small one", hostAtGates(t, 3, 40).Outlook(), Sound)
	expect.Equal(t, "a great one", hostAtGates(t, 3, 800).Outlook(), HomeFailing)
}
