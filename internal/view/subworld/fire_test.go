package subworld

import (
	"slices"
	"testing"

	"tickmarch/render"
	"tickmarch/sim"
)

var lair = sim.CellAt(640, 257)

func TestALairsFireAlwaysBurnsAndLightsTheCampAtNight(t *testing.T) {
	for hour, lit := range map[int]bool{14: false, 22: true} {
		r := standIn(t, lair, render.Medium, hour)
		scene := &r.frame.Scene
		burns := slices.ContainsFunc(scene.Groups, func(g render.Group) bool { return g.ID>>8 == fireID })
		shines := slices.ContainsFunc(scene.Lamps, func(l render.Lamp) bool { return l.At.X() > 71 && l.At.X() < 73 })
		if alone := scene.Light.LampAt.X() > 71; !burns || shines != lit || alone != lit {
			t.Errorf("at %d:00 burning is %t, shining %t, and being low's one lamp %t", hour, burns, shines, alone)
		}
		r.complete = false
		if allocations := testing.AllocsPerRun(3, r.draw); allocations != 0 {
			t.Errorf("a frame makes %v allocations", allocations)
		}
	}
}

func TestMarketsAreShownOpenFromSixToEighteen(t *testing.T) {
	r := newRig(t)
	for range 24 {
		r.apply(sim.Command{Op: sim.Enter})
		r.draw()
		hour := r.world.Tick().Hour()
		if r.chunks.marketsOpen != (hour >= 6 && hour < 18) {
			t.Errorf("at %d:00 open is %t", hour, r.chunks.marketsOpen)
		}
		r.apply(sim.Command{Op: sim.Leave})
		for r.world.Tick().Hour() == hour {
			r.world.Step()
		}
	}
}
