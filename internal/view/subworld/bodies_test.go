package subworld

import (
	"testing"

	"tickmarch/internal/test/testbed"
	"tickmarch/render"
	"tickmarch/sim"
)

func battle(t *testing.T, fighters int) *rig {
	r := newRig(t)
	var err error
	r.world, err = sim.New(sim.Config{Map: r.world.Map(), Mode: sim.Battle, Fighters: fighters})
	testbed.Must(t, err)
	r.Show(&r.world.Reader)
	return r
}

func TestEveryBodyAndArrowOfABattleIsListedWithNoAllocation(t *testing.T) {
	r := battle(t, 400)
	r.quality = render.Medium
	r.settle()
	fallen := func() int {
		info, _ := r.world.Battle()
		return info.Fallen[0] + info.Fallen[1]
	}
	for steps := 0; steps < 6400 && (fallen() < 10 || len(r.world.AppendArrows(nil)) == 0); steps++ {
		r.world.Step()
	}
	r.draw()
	bodies, arrows := len(r.world.AppendBodies(nil, sim.CellUnits)), len(r.world.AppendArrows(nil))
	if listed := len(r.frame.Scene.Crowd.Figures); listed != bodies+arrows || fallen() < 10 || arrows == 0 {
		t.Errorf("%d figures for %d bodies, of which %d have fallen, and %d arrows", listed, bodies, fallen(), arrows)
	}
	if n := testing.AllocsPerRun(1, func() {
		for range 64 {
			r.world.Step()
			r.draw()
		}
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestTheCartAndEachMuleStandApartOnTheGround(t *testing.T) {
	r := enter(t)
	r.settle()
	avatar := r.world.Avatar()
	e := newEye(&r.frame, &r.world.Reader, &avatar, r.chunks.sight, Eyes{})
	at := e.pos.Plus(sim.Vec{X: 40 * sim.TileUnits})
	for caravan, want := range map[bool]int{false: 4, true: 7} { // a wagon has an ox and a driver
		var scene render.Scene
		r.drawBaggage(&scene, &sim.BaggageInfo{Pos: at, Facing: sim.Vec{X: 1}, Mules: 3, Caravan: caravan}, &e)
		got := scene.Crowd.Figures
		if len(got) != want || got[0].At != e.offset(at, r.worldMap.Footing(at)) {
			t.Fatalf("with a caravan %t, it is drawn as %+v", caravan, got)
		}
		for i, f := range got {
			for _, other := range got[:i] {
				if f.At.Sub(other.At).Len() < 4 {
					t.Errorf("two stand at %v and %v", f.At, other.At)
				}
			}
		}
	}
}
