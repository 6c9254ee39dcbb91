package sim

import (
	"math"
	"testing"

	"tickmarch/sim/internal/realm"
)

func TestACrowdIsThePartiesInItsBlockWhateverItsSideAndCorner(t *testing.T) {
	w := newWorld(sharedMap(), 20_000)
	for _, ticks := range []int{0, 1, 5, 31, 100} {
		run(w, ticks)
		at := w.realm.Parties[7000].Pos.Cell()
		for _, side := range []int{math.MinInt, -4, 0, 1, 3, 4, 8, 50, 64, 1024, 2048, 1 << 30, math.MaxInt} {
			for _, corner := range []Cell{at, CellAt(at.X()&^3, at.Y()&^3), CellAt(1001, 1002), math.MaxUint32} {
				want := 0
				for _, p := range w.realm.Parties {
					if c := p.Pos.Cell(); (c.X()-corner.X())&1023 < side && (c.Y()-corner.Y())&1023 < side {
						want++
					}
				}
				if got, _ := w.Crowd(corner, side); got != want {
					t.Fatalf("on tick %d, Crowd(%d, %d) is %d, want %d", w.Tick(), corner, side, got, want)
				}
			}
		}
	}
}

func TestACrowdsCentreIsItsMeanPosition(t *testing.T) {
	w := withParties(realm.Party{}, realm.Party{})
	w.realm.Parties[0].Pos = CellAt(16, 33).Centre()
	w.realm.Parties[1].Pos = CellAt(18, 33).Centre()
	_, byCell := w.Crowd(CellAt(16, 32), 4)
	_, bySquare := w.Crowd(CellAt(16, 32), 16)
	if byCell != CellAt(17, 33).Centre() || bySquare != (Pos{X: 18 * CellUnits, Y: 34 * CellUnits}) {
		t.Errorf("got %v by cells and %v by squares", byCell, bySquare)
	}
}

func TestRoutedBanditsAreCountedWhereTheyFellUntilTheyThink(t *testing.T) {
	for _, watched := range []bool{false, true} {
		hunted := passing(realm.Party{Kind: Lord, Strength: 20}, 0)
		hunted.realm.Lurkers[0] = 1
		hunted.realm.Parties[1].Camping = true // so that they cannot reach their lair first
		hunted.realm.Parties[1].Stamina = 0
		fought := stalked(0)
		for id, w := range []*World{fought, hunted} {
			var fell Cell
			stepsUntil(t, w, func() bool {
				if watched {
					w.Crowd(0, 1)
				}
				if w.Party(id).Errand == Mustering {
					return true
				}
				w.below.Bodies = nil
				fell = w.realm.Parties[id].Pos.Cell()
				return false
			})
			lair := w.Map().land.Haunts[0].Lair
			before, _ := w.Crowd(lair, 1)
			run(w, 32*64)
			after, _ := w.Crowd(lair, 1)
			if fell == lair || before != 0 || after != 1 {
				t.Errorf("watched: %v; the lair of party %d held %d and then %d", watched, id, before, after)
			}
		}
	}
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	w := newWorld(sharedMap(), 20_000)
	parties := make([]PartyInfo, 0, 20_000)
	allocations := testing.AllocsPerRun(64, func() {
		w.Step()
		w.Crowd(0, 64)
		w.AppendParties(parties, Area{W: 300, H: 300})
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}
