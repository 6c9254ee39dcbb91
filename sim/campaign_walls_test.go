package sim

import (
	"testing"

	"tickmarch/sim/internal/ground"
)

// wallOf is a stretch of the capital's wall that is far from its gates.
func wallOf(t *testing.T, w *World) Pos {
	fixtures := w.Map().AppendFixtures(nil, w.Player().Pos.Cell())
	for _, f := range fixtures {
		nearGate := false
		for _, gate := range fixtures {
			nearGate = nearGate || gate.Kind == Gateway && f.Pos.To(gate.Pos).Len() < 48*TileUnits
		}
		if f.Kind == Rampart && !nearGate {
			return f.Pos
		}
	}
	t.Fatal("the capital has no wall")
	return Pos{}
}

func TestWallsStopAWalkInBothModes(t *testing.T) {
	for _, w := range []*World{newWorld(sharedMap(), 0), newCampaign(sharedMap(), 0)} {
		centre, wall := w.Player().Pos, wallOf(t, w)
		apply(t, w, enter)
		in := wall.To(centre)
		w.current.state.Player.Pos = wall.Plus(Vec{X: -in.X / 32, Y: -in.Y / 32})
		apply(t, w, Command{Op: Walk, X: in.X, Y: in.Y})
		entered := false
		for range 64 {
			w.Step()
			entered = entered || ground.Walled(sharedMap().land, w.Player().Pos)
		}
		same(t, "walked into the wall in a "+w.Mode().String(), entered, false)
	}
}

func TestNobodyComesDownInsideAFixture(t *testing.T) {
	w := newCampaign(sharedMap(), 0)
	for _, f := range w.Map().AppendFixtures(nil, w.Player().Pos.Cell()) {
		w.current.state.Player.Pos = f.Pos
		apply(t, w, enter)
		if ground.Walled(sharedMap().land, w.Player().Pos) {
			t.Errorf("the player stands in %+v", f)
		}
		apply(t, w, leave)
	}
}
