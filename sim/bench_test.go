package sim_test

import (
	"fmt"
	"testing"

	"tickmarch/sim"
)

// This file uses only names of the first release, so that it can be copied there to compare.

// millionParties is past the first stays, so that the mix of errands is the usual one.
func millionParties(b *testing.B) *sim.World {
	w, err := sim.New(sim.Config{Seed: 7, Parties: 1_000_000})
	if err != nil {
		b.Fatal(err)
	}
	for range 768 {
		w.Step()
	}
	return w
}

// With -benchtime 1024x, two builds live the same ticks and log the same hash.
func BenchmarkTickOfAMillionParties(b *testing.B) {
	w := millionParties(b)
	for b.Loop() {
		w.Step()
	}
	b.Logf("hash %#x on tick %d", w.Hash(), w.Tick())
}

// BenchmarkFrameOfAMillionParties is a tick, and what a 1280x720 map asks after it.
func BenchmarkFrameOfAMillionParties(b *testing.B) {
	for _, pixelsPerCell := range []int{1, 4, 16, 96} {
		b.Run(fmt.Sprintf("%dpx", pixelsPerCell), func(b *testing.B) {
			w := millionParties(b)
			here := w.Player().Pos.Cell()
			area := sim.Area{W: min(1280/pixelsPerCell, sim.MapSide), H: 720 / pixelsPerCell}
			area.X = (here.X() - area.W/2) &^ 15
			area.Y = (here.Y() - area.H/2) &^ 15
			parties := make([]sim.PartyInfo, 0, 1024)
			side := max(16/pixelsPerCell, 1)
			look(w, parties, area, side)
			b.ReportAllocs()
			for b.Loop() {
				w.Step()
				look(w, parties, area, side)
			}
		})
	}
}

func look(w *sim.World, parties []sim.PartyInfo, a sim.Area, side int) {
	_, fit := w.AppendParties(parties, a)
	if fit {
		return
	}
	for y := 0; y < a.H; y += side {
		for x := 0; x < a.W; x += side {
			w.Crowd(sim.CellAt(a.X+x, a.Y+y), side)
		}
	}
}
