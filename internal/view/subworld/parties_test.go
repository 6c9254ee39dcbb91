package subworld

import (
	"slices"
	"testing"

	"tickmarch/internal/test/testbed"
	"tickmarch/render"
	"tickmarch/sim"
)

// meetLord goes down where a lord rides up from the east.
func meetLord(t *testing.T) *rig {
	r := newRig(t)
	r.apply(sim.Command{Op: sim.March, Route: r.world.Map().Route(r.world.Player().Pos.Cell(), sim.CellAt(650, 239))})
	for range 1454 {
		r.world.Step()
	}
	r.apply(sim.Command{Op: sim.Enter})
	r.settle()
	if near := r.NearbyParties(); len(near) == 0 || near[0].Kind != sim.Lord {
		t.Fatalf("the nearby parties are %v", near)
	}
	return r
}

// members is the figures that are no bodies, in the order of their IDs.
func (r *rig) members() []render.Figure {
	members := slices.Clone(r.frame.Scene.Crowd.Figures[len(r.bodies):])
	sortFigures(members)
	return members
}

func TestALordRidesEvenlyAcrossTicksUnderTheSameIDs(t *testing.T) {
	r := meetLord(t)
	for step := range 70 {
		before := r.members()
		r.world.Step()
		r.draw()
		after := r.members()
		alike := func(a, b render.Figure) bool { return a.ID == b.ID && a.Puppet == b.Puppet }
		if len(after) == 0 || !slices.EqualFunc(before, after, alike) {
			t.Fatalf("step %d has %d figures, which are not the %d before", step, len(after), len(before))
		}
		if west := before[0].At.X() - after[0].At.X(); west < 0.37 || west > 0.38 {
			t.Fatalf("in step %d he rode %v tiles, want 3/8", step, west)
		}
	}
}

func TestABlendedFrameListsItsFiguresByRisingIDs(t *testing.T) {
	for _, r := range []*rig{meetLord(t), enter(t), battle(t, 200)} {
		r.blended = true
		r.settle()
		figures := r.frame.Scene.Crowd.Figures
		for i := 1; i < len(figures); i++ {
			if figures[i].ID <= figures[i-1].ID {
				t.Fatalf("the ID %x follows %x", figures[i].ID, figures[i-1].ID)
			}
		}
		if len(figures) < 5 {
			t.Errorf("there are only %d figures", len(figures))
		}
	}
}

func TestBanditsInAFightAreLeftToTheirBodies(t *testing.T) {
	r := newRig(t)
	for r.world.Tick().Hour() < 11 {
		r.world.Step()
	}
	lair, _ := testbed.NearestLurker(&r.world.Reader)
	r.apply(sim.Command{Op: sim.March, Route: r.world.Map().Route(r.world.Player().Pos.Cell(), lair)})
	for steps := 0; !r.world.Below() && steps < 20_000; steps++ {
		r.apply(sim.Command{Op: sim.SetStamina, X: int32(sim.FullStamina)})
		r.world.Step()
	}
	r.draw()
	fighting := func(s Sighting) bool { return s.Errand == sim.Fighting }
	if r.world.Avatar().Ambushers == 0 || slices.ContainsFunc(r.NearbyParties(), fighting) {
		t.Errorf("with %d ambushers the nearby parties are %v", r.world.Avatar().Ambushers, r.NearbyParties())
	}
}

func TestOfACrowdOnlyTheNearestAreKept(t *testing.T) {
	var c nearbyParties
	for i := range 2000 {
		id := i * 37 % 1000 // each twice, out of order
		c.offer(Sighting{PartyInfo: sim.PartyInfo{ID: id}, distance: float32(id)})
	}
	for i, s := range c.near {
		if s.ID != i || c.count != 24 {
			t.Fatalf("place %d of %d holds party %d", i, c.count, s.ID)
		}
	}
}
