package session_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"tickmarch/internal/command"
	"tickmarch/internal/session"
	"tickmarch/internal/store"
	"tickmarch/internal/test/testbed"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

func TestThePlayerWhoStarvedGoesBackToDaysOfFoodAndFurtherIfItHappensAgain(t *testing.T) {
	r := campaigner(t, true)
	r.do("decisions auto; provision all")
	r.march() // Home would feed the player.
	r.do("simspeed 128; turns 1700")
	testbed.Equal(t, "the death", r.Death(), session.Death{Starved: true})
	r.retry()
	testbed.Equal(t, "the day gone back to", r.World().Tick().Day(), 9)
	r.do("simspeed 128; turns 1700")
	r.retry()
	testbed.Equal(t, "the day gone back to next", r.World().Tick().Day(), 1)
}

func TestALostTownLeadsBackToAWeekBeforeItsGranaryRanLow(t *testing.T) {
	r := campaigner(t, true)
	r.do("decisions auto; buy 2; simspeed 128; turns 2500")
	testbed.Equal(t, "the outcome", r.World().Campaign().Outcome, sim.Lost)
	r.retry()
	if c := r.World().Campaign(); c.GranaryDays < 15 || c.GranaryDays > 23 {
		t.Errorf("the way back leads to %d days of grain", c.GranaryDays)
	}
}

func TestASackedTownLeadsBackToBeforeTheHostHadNoAnswer(t *testing.T) {
	r := campaigner(t, true)
	r.do("simspeed 1; turns 1; decisions auto; simspeed 128; turns 600; host 48")
	summoned := r.World().Tick()
	r.march() // The town then fights alone.
	r.do("simspeed 128; turns 200")
	host, _ := r.World().Warlord()
	testbed.Equal(t, "the ending", host.Ending, sim.HomeSacked)
	testbed.Equal(t, "the outcome", r.World().Campaign().Outcome, sim.Lost)
	r.retry()
	testbed.Equal(t, "the outlook", r.World().Outlook(), sim.Sound)
	testbed.Equal(t, "a week before", r.World().Tick() <= summoned-7*clock.TicksPerDay, true)
}

func TestQuickloadPassesOverADamagedQuicksave(t *testing.T) {
	r := person(t)
	r.do("turns 1; quicksave; turns 1; quicksave")
	testbed.Must(t, os.Truncate(r.folder.List(false)[0].Path, 1000))
	r.do("quickload")
	testbed.Equal(t, "steps", r.World().Steps(), 1)
}

func TestAFallAndABlowAreNamedAsTheCauseOfDeath(t *testing.T) {
	r := person(t)
	r.do(fall + "; set hp 5; turns 300")
	testbed.Equal(t, "after the fall", r.Death(), session.Death{Fell: true})
	r.do("load ../store/testdata/v1/sandbox_fight.sav; resume; walk 0 0; set hp 1; turns 2000")
	testbed.Equal(t, "after the fight", r.Death(), session.Death{By: sim.Swordsman})
	r.retry()
	r.do("set hp 0")
	testbed.Equal(t, "after the command", r.Death(), session.Death{})
}

func TestAWoundThatWasSurvivedIsNotNamedAsTheCauseOfDeath(t *testing.T) {
	r := person(t)
	r.do(fall + "; turns 300")
	testbed.Equal(t, "wounded", slices.Contains(r.events, sim.Struck), true)
	testbed.Equal(t, "dead of the fall", r.World().Dead(), false)
	r.do("set hp 0")
	testbed.Equal(t, "the death", r.Death(), session.Death{})
}

func TestQuicksavingWhenStrandedKeepsTheLastFewAndTheLastGoodOne(t *testing.T) {
	r := campaigner(t, true)
	r.do("decisions auto; quicksave")
	r.march()
	r.do("simspeed 128; turns 600")
	for range 8 {
		r.do("turns 1; quicksave")
	}
	var outlooks []sim.Outlook
	for _, e := range r.folder.List(false) {
		outlooks = append(outlooks, e.Outlook)
	}
	want := []sim.Outlook{sim.Starving, sim.Starving, sim.Starving, sim.Starving, sim.Sound}
	if !slices.Equal(outlooks, want) {
		t.Errorf("the quicksaves have the outlooks %v", outlooks)
	}
	steps := r.World().Steps()
	r.do("turns 1; quickload")
	testbed.Equal(t, "steps after loading", r.World().Steps(), steps)
}

func TestAQuicksaveThatThePlayerRenamedIsNeverPruned(t *testing.T) {
	r := person(t)
	r.do("quicksave; turns 1; quicksave")
	old := r.folder.List(false)[1].Path
	mine := old[:len(old)-len(".sav")] + " mine.sav"
	testbed.Must(t, os.Rename(old, mine))
	for range 6 {
		r.do("turns 1; quicksave")
	}
	testbed.Equal(t, "it is there", testbed.Exists(mine), true)
}

// carelessly plays with no thought for food or the town.
func (r *rig) carelessly(random *rand.Rand) {
	lines := []string{
		"simspeed 128; turns 70", "simspeed 128; turns 400", "simspeed 128; turns 900", "provision all", "buy all",
		"dawn; turns 64", "quicksave", "quicksave", "quickload", "continue",
		fmt.Sprintf("goto %d %d; simspeed 128; turns 60", 600+random.IntN(90), 200+random.IntN(90)),
	}
	switch err := r.try("resume;" + lines[random.IntN(len(lines))]); {
	case r.State().Dead:
		r.retry()
	case r.World().Below():
		_ = r.try("yield") // A kill may have left the player in any fight.
	case err != nil && !command.IsRefusal(err):
		r.t.Fatal(err)
	}
}

// killed starts the next run without closing this one. What was being written has been written.
func (r *rig) killed() *rig {
	testbed.Must(r.t, r.Settle())
	r.Crashed()
	return r.resume()
}

func survivesAWeek(e store.Entry) bool {
	w := must(store.Load(e.Path)).World
	for step := 0; step < 7*8192 && !w.Dead(); step++ {
		w.Step()
		_ = w.Apply(sim.Command{Op: sim.Choose}) // A decision would hold the week up. This is refused if none waits.
		if w.Below() && w.Apply(sim.Command{Op: sim.Yield}) != nil {
			_ = w.Apply(sim.Command{Op: sim.Leave}) // If that is refused too, the fight decides.
		}
	}
	return !w.Dead() && w.Campaign().Outcome != sim.Lost
}

func playCarelessly(t *testing.T, seed uint64, acts int) {
	random := rand.New(rand.NewPCG(seed, 0))
	r := campaigner(t, true)
	r.do("decisions auto; simspeed 1; turns 1")
	tried := map[store.Entry]bool{}
	furthest := clock.Tick(0) // of all the saves that were ever seen to survive
	for act := range acts {
		r.carelessly(random)
		if random.IntN(6) == 0 {
			r = r.killed()
			r.do("decisions auto")
		}
		testbed.Must(t, r.Settle())
		saves, left := r.folder.List(true), clock.Tick(0)
		for _, e := range saves {
			if _, known := tried[e]; !known && e.Outlook == sim.Sound && e.Condition == store.Safe {
				tried[e] = survivesAWeek(e)
			}
			if tried[e] {
				left = max(left, e.Tick)
			}
		}
		furthest = max(furthest, left)
		if left == 0 || left < furthest || len(saves) > 40 {
			t.Fatalf("after act %d a save of tick %d survives, of %d; one of %d did", act, left, len(saves), furthest)
		}
	}
}

func TestACarelessCampaignAlwaysHasASaveThatSurvivesTheWeek(t *testing.T) { playCarelessly(t, 1, 12) }

func TestADeathInALoadedGameIsNotBlamedOnTheWoundOfTheLast(t *testing.T) {
	r := person(t)
	r.do(fall)
	r.repeatUntil("the wound", func() bool { return slices.Contains(r.events, sim.Struck) }, func() { r.Turn() })
	r.do("quicksave; quickload; set hp 0")
	testbed.Equal(t, "the death", r.Death(), session.Death{})
}

func TestTheWayBackPassesOverANewerSaveFromAFight(t *testing.T) {
	r := campaigner(t, true)
	r.intoBandits()
	r.do("choose fight; turns 1; quicksave; set hp 0")
	ways := r.WaysBack()
	testbed.Equal(t, "the first way", ways[0].Condition, store.Safe)
	testbed.Equal(t, "the last way", ways[len(ways)-1].Condition, store.InDanger)
}
