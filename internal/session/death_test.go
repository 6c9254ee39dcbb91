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
)

func TestThePlayerWhoStarvedGoesBackToADayWithFood(t *testing.T) {
	r := campaigner(t, true)
	r.do("simspeed 128; turns 1200")
	testbed.Equal(t, "the death", r.Death(), session.Death{Starved: true})
	testbed.Equal(t, "dead", r.State().Dead, true)
	r.retry()
	if c := r.World().Campaign(); c.Meals == 0 || r.World().Tick().Day() < 4 {
		t.Errorf("the way back leads to day %d, with %d meals", r.World().Tick().Day(), c.Meals)
	}
}

func TestAFallAndABlowAreNamedAsTheCauseOfDeath(t *testing.T) {
	r := person(t)
	r.do(fall + "; set hp 5; turns 300")
	testbed.Equal(t, "after the fall", r.Death(), session.Death{Fell: true})
	r.do("load ../store/testdata/v1/sandbox_fight.sav; resume; walk 0 0; set hp 1; turns 2000")
	testbed.Equal(t, "after the fight", r.Death(), session.Death{By: sim.Bandit})
	r.retry()
	r.do("set hp 0")
	testbed.Equal(t, "after the command", r.Death(), session.Death{})
}

func TestQuicksavingWhenStrandedKeepsTheLastFewAndTheLastGoodOne(t *testing.T) {
	r := campaigner(t, true)
	r.do("quicksave; simspeed 128; turns 600")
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
		if w.Below() && w.Apply(sim.Command{Op: sim.Yield}) != nil {
			_ = w.Apply(sim.Command{Op: sim.Leave}) // If that is refused too, the fight decides.
		}
	}
	return !w.Dead() && w.Campaign().Outcome != sim.Lost
}

func playCarelessly(t *testing.T, seed uint64, acts int) {
	random := rand.New(rand.NewPCG(seed, 0))
	r := campaigner(t, true)
	r.do("simspeed 1; turns 1")
	survivable := map[store.Entry]bool{}
	for act := range acts {
		r.carelessly(random)
		if random.IntN(6) == 0 {
			r = r.killed()
		}
		testbed.Must(t, r.Settle())
		saves := r.folder.List(true)
		slices.Reverse(saves)
		found := slices.ContainsFunc(saves, func(e store.Entry) bool {
			survivable[e] = survivable[e] || survivesAWeek(e)
			return survivable[e]
		})
		if !found || len(saves) > 40 {
			t.Fatalf("after act %d there are %d saves; one can be survived: %t", act, len(saves), found)
		}
	}
}

func TestACarelessCampaignAlwaysHasASaveThatSurvivesTheWeek(t *testing.T) { playCarelessly(t, 1, 12) }
