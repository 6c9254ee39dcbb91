package sim

import (
	"math"
	"testing"
)

func TestOddCommandsLeaveAWorldThatRunsAndLoads(t *testing.T) {
	for _, w := range []*World{plain(Open, true), onTheRoad(t), newCampaign(sharedMap(), 40)} {
		for op := range opCount + 1 {
			if op == SetHealth {
				continue // The dead are refused everything.
			}
			for _, n := range []int32{math.MinInt32, -1, 1, 256, math.MaxInt32} {
				_ = w.Apply(Command{Op: op, X: n, Y: n, Z: n, Route: []Cell{Cell(n)}})
				run(w, 2)
			}
		}
		reload(t, w)
	}
}

func TestWhatIsOutOfRangeIsNothing(t *testing.T) {
	w := windingUp(t, Wolf)
	m := w.Map()
	name, _ := m.Settlement(2)
	for what, ok := range map[string]bool{
		"At":           m.At(1<<20) == CellInfo{},
		"Connected":    !m.Connected(0, 1<<20) && !m.Connected(1<<20, 0),
		"Route":        m.Route(0, 1<<20) == nil,
		"Settlement":   name == "",
		"Town":         w.Town(2) == TownInfo{},
		"Party":        w.Party(0).ID == -1,
		"AppendBodies": len(w.AppendBodies(nil, -CellUnits)) == 0,
		"Settled":      !Terrain(11).Settled(),
		"Neighbour":    Neighbour(0, -1) == CellAt(1, -1),
		"String":       ActionCount.String() == "unknown" && EventKind(0).String() == "unknown",
	} {
		if !ok {
			t.Errorf("%s gave something", what)
		}
	}
}

func TestAnAreaOfAnySizeHoldsEachPartyOnceAtMost(t *testing.T) {
	w := newWorld(sharedMap(), 850)
	for area, want := range map[Area]int{
		{X: 3, Y: 3, W: math.MaxInt, H: math.MaxInt}: 850, {X: math.MaxInt, Y: math.MinInt, W: 2048, H: 1024}: 850,
		{W: -1, H: 1024}: 0, {X: 1, W: 0, H: 1024}: 0, {W: 1024, H: math.MinInt}: 0,
	} {
		if got, fit := w.AppendParties(make([]PartyInfo, 0, 850), area); !fit || len(got) != want {
			t.Errorf("%+v holds %d; fit: %v", area, len(got), fit)
		}
	}
}
