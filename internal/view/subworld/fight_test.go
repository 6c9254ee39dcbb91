package subworld

import (
	"math"
	"slices"
	"testing"

	"tickmarch/internal/test/bots/fighter"
	"tickmarch/internal/test/testbed"
	"tickmarch/sim"
)

func TestADrawIsReportedWithItsBearingAndAFightsFramesAllocateNothing(t *testing.T) {
	r := newRig(t)
	r.world = testbed.Campaign(t)
	testbed.Must(t, fighter.Provoke(r.world, 3, r.world.Apply, r.world.Step))
	r.Show(&r.world.Reader)
	r.settle()
	var archer sim.BodyInfo
	for steps := 0; archer.Windup.Left == 0 && steps < 640; steps++ {
		r.world.Step()
		bodies := r.world.AppendBodies(nil, sim.CellUnits)
		archer = bodies[slices.IndexFunc(bodies, func(b sim.BodyInfo) bool { return b.Kind == sim.Archer })]
	}
	way := r.world.Player().Pos.To(archer.Pos)
	rise := int64(r.world.Map().Footing(archer.Pos)-r.world.Avatar().Eye) * sim.DirectionUnits / way.Len()
	for facing, bearing := range map[sim.Vec]float64{way: 0, {X: -way.Y, Y: way.X}: math.Pi / 2} {
		r.apply(sim.Command{Op: sim.Face, X: facing.X, Y: facing.Y, Z: int32(rise)})
		r.draw()
		if !slices.ContainsFunc(r.Threats(), func(th Threat) bool {
			return th.Shot && th.Unseen == (bearing != 0) && math.Abs(float64(th.Bearing)-bearing) < 0.01
		}) {
			t.Errorf("with the archer %.2f to the left: %+v", bearing, r.Threats())
		}
	}
	r.apply(sim.Command{Op: sim.Face, X: way.X, Y: way.Y})
	r.apply(sim.Command{Op: sim.Block, X: 1})
	arrows := 0
	allocations := testing.AllocsPerRun(1, func() { // after one run to warm up
		for range 140 {
			r.world.Step()
			r.draw()
			arrows += len(r.arrows)
		}
	})
	if allocations != 0 || arrows == 0 {
		t.Errorf("%v allocations, with an arrow in %d frames", allocations, arrows)
	}
}
