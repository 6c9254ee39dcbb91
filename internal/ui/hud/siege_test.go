package hud

import (
	"fmt"
	"testing"

	"tickmarch/internal/test/testbed"
	"tickmarch/sim"
)

func TestASiegeShowsTheWarlordAloneOfTheEnemyAndItsPanelsFit(t *testing.T) {
	r := newRig(t, testbed.Campaign(t))
	r.debug = DebugLine
	testbed.Must(t, r.Sim.Apply(sim.Command{Op: sim.SummonHost, X: 1, Y: 2}))
	r.StepUntil("the host", r.Sim.Deciding)
	r.Apply(sim.Choose, 0)
	r.describe()
	f := &r.status.Field
	f.Survey(r.World())
	h, _ := r.Sim.Warlord()
	testbed.Equal(t, "the name", f.Siege.Warlord, h.Name)
	testbed.Equal(t, "the health", f.Siege.Health, 1)
	testbed.Equal(t, "marks on the compass", len(f.Enemies), 1)
	testbed.Equal(t, "the allocations", testing.AllocsPerRun(2, func() { f.Survey(r.World()) }), 0)
	for _, f.Siege.Winner = range []sim.Side{sim.NoSide, sim.PlayerSide, sim.EnemySide} {
		for _, size := range [][2]int{{1280, 720}, {3840, 2160}} {
			r.Resize(size[0], size[1])
			r.CheckLayout(fmt.Sprint("winner ", f.Siege.Winner, " at ", size))
		}
	}
}

func TestASideWithNoNerveLeftIsBroken(t *testing.T) {
	for percent, want := range map[int]string{76: "steady", 36: "shaken", 1: "about to break", 0: "broken"} {
		testbed.Equal(t, "the word", string(appendMorale(nil, percent).Text), want)
	}
}
