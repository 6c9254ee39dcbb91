package mapview

import (
	"slices"
	"testing"

	"tickmarch/sim"
)

func TestASettlementIsPickedWhereItIsDrawn(t *testing.T) {
	r := newRig(t)
	const settlement = 3
	_, cell := r.worldMap.Settlement(settlement)
	r.Camera.LookAt(cell.Centre())
	r.complete = true // ends the zoom
	r.draw()
	x, y := r.Camera.Pixel(cell.Centre())
	if i, ok := r.SettlementAt(x+r.Camera.scale, y); !ok || i != settlement {
		t.Errorf("picked %d, %v at its edge", i, ok)
	}
	if i, ok := r.SettlementAt(x+2*r.Camera.scale, y); ok {
		t.Errorf("picked %d beside it", i)
	}
}

func TestTheNearestPartyOutOfDoorsIsPicked(t *testing.T) {
	r := newRig(t)
	r.draw()
	r.parties = []sim.PartyInfo{
		{ID: 1, Kind: sim.Bandits, Drawn: r.Camera.PosAt(108, 100)},
		{ID: 2, Kind: sim.Bandits, Drawn: r.Camera.PosAt(104, 100)},
		{ID: 3, Kind: sim.Lord, Errand: sim.Staying, Drawn: r.Camera.PosAt(100, 100)},
	}
	for range 2 {
		if p, ok := r.PartyAt(100, 100, 12); !ok || p.ID != 2 {
			t.Errorf("picked party %d, %v; want 2", p.ID, ok)
		}
		slices.Reverse(r.parties)
	}
	if p, ok := r.PartyAt(100, 100, 2); ok {
		t.Errorf("picked party %d, which is out of reach or indoors", p.ID)
	}
}
