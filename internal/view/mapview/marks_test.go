package mapview

import (
	"testing"

	"tickmarch/internal/test/testbed"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

func TestACampaignsCrowdsLeaveHiddenBanditsOut(t *testing.T) {
	w := testbed.Campaign(t)
	var seen seenCrowd
	for range 3 {
		for range 500 {
			w.Step()
		}
		seen.update(&w.Reader)
		visible := 0
		for id := range w.Parties() {
			if !w.Party(id).Hidden {
				visible++
			}
		}
		if count, _ := seen.crowd(0, sim.MapSide); count != visible || visible == w.Parties() {
			t.Errorf("%d are counted, and %d of %d can be seen", count, visible, w.Parties())
		}
	}
}

func TestOnlyAKnownPriceIsShownAndItFades(t *testing.T) {
	w := testbed.Campaign(t)
	m := w.Map()
	for i := range m.Settlements() {
		shown := priceOf(&w.Reader, i)
		if quote, known := w.Quote(i); (shown.tint.A != 0) != known || shown.value != int(quote.Buy) {
			t.Fatalf("settlement %d shows %+v, and its quote is %+v", i, shown, quote)
		}
	}
	from := w.Player().Pos.Cell()
	testbed.Must(t, w.Apply(sim.Command{Op: sim.March, Route: m.Route(from, from.Offset(2, 0))}))
	for range 3 * clock.TicksPerDay {
		w.Step()
	}
	if opacity := priceOf(&w.Reader, m.Capital()).tint.A; opacity < 200 || opacity > 230 {
		t.Errorf("a price of three days ago has the opacity %d", opacity)
	}
}

func TestOnlyACampaignHasMarks(t *testing.T) {
	r := newRig(t)
	r.world = testbed.Campaign(t)
	r.draw()
	marks := r.Marks()
	if len(marks) == 0 || marks[0].Kind != HomeMark || marks[0].Cell != r.world.Player().Pos.Cell() {
		t.Errorf("a new campaign's marks are %+v", marks)
	}
	r.world = testbed.World(t)
	r.draw()
	if len(r.Marks()) != 0 {
		t.Errorf("a sandbox's marks are %+v", r.Marks())
	}
}
