package sim_test

import (
	"testing"

	"tickmarch/internal/test/testbed"
	"tickmarch/sim"
)

func TestBelowAPartyGlidesOnToWhereTheNextTickDrawsIt(t *testing.T) {
	w := testbed.World(t)
	for range 500 {
		w.Step()
	}
	testbed.Must(t, w.Apply(sim.Command{Op: sim.Enter}))
	var before []sim.PartyInfo
	for id := range w.Parties() {
		before = append(before, w.Party(id))
	}
	for step := range 64 {
		if into := w.StepsIntoTick(); int(into) != step {
			t.Fatalf("after %d steps the tick is %d steps old", step, into)
		}
		w.Step()
	}
	moved := 0
	for _, p := range before {
		if p.Heading == (sim.Vec{}) {
			continue
		}
		moved++
		if gap := p.DrawnAfter(64).To(w.Party(p.ID).Drawn).Len(); gap > sim.TileUnits/16 || p.DrawnAfter(0) != p.Drawn {
			t.Errorf("party %d jumps by %d units", p.ID, gap)
		}
	}
	if moved < 100 {
		t.Errorf("only %d parties moved", moved)
	}
}
