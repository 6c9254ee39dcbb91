package ui

import (
	"slices"
	"strings"
	"testing"

	"tickmarch/internal/command"
	"tickmarch/internal/session"
	"tickmarch/internal/test/testbed"
	"tickmarch/internal/view"
	"tickmarch/sim"
)

func newCampaignRig(t *testing.T) *rig {
	r := newRig(t, 0)
	r.world = testbed.Campaign(t)
	r.describe()
	return r
}

func (r *rig) describe() {
	loop := r.status.Loop
	r.status = Describe(&r.world.Reader, session.State{Speed: 1000})
	r.status.Loop = loop
}

func (r *rig) apply(op sim.Op, x int) {
	r.t.Helper()
	testbed.Must(r.t, r.world.Apply(sim.Command{Op: op, X: int32(x)}))
	r.describe()
}

func (r *rig) stepUntil(what string, done func() bool) {
	r.t.Helper()
	for steps := 0; !done(); steps++ {
		if steps > 1<<19 {
			r.t.Fatalf("%s never came", what)
		}
		r.world.Step()
	}
	r.describe()
}

// seekWork goes to the nearest neighbour of home, and waits there for a load to carry.
func (r *rig) seekWork() sim.JobInfo {
	r.t.Helper()
	route, _ := r.Preview(knownPrices(&r.world.Reader)[1].cell)
	testbed.Must(r.t, r.world.Apply(sim.Command{Op: sim.March, Route: route}))
	var offers []sim.JobInfo
	r.stepUntil("an offer", func() bool {
		offers = r.world.AppendOffers(offers[:0])
		return r.world.Player().RouteLeft == 0 && len(offers) > 0 && offers[0].Kind == sim.HaulJob
	})
	return offers[0]
}

func (r *rig) open(page command.Verb) {
	r.t.Helper()
	testbed.Must(r.t, r.ToggleBoard(page))
	r.draw()
}

func (r *rig) board() *board { return r.screens.top().(*board) }

// entry returns the board's first whose title begins so.
func (r *rig) entry(title string) *entry {
	r.t.Helper()
	r.draw()
	for _, w := range slices.Concat(r.board().panes[0].widgets, r.board().panes[1].widgets) {
		if e, ok := w.(*entry); ok && strings.HasPrefix(string(e.title.text), title) {
			return e
		}
	}
	r.t.Fatalf("there is no %q", title)
	return nil
}

func (r *rig) choose(title string, column int) {
	r.t.Helper()
	box := r.entry(title).choices[column].box
	r.click(box.X+box.W/2, box.Y+box.H/2)
}

// clickFor clicks the panels' button that makes a verb, and reports whether there is one.
func (r *rig) clickFor(v command.Verb) bool {
	r.draw()
	at := slices.IndexFunc(r.hotspots, func(h hotspot) bool { return h.command.Verb == v })
	if at >= 0 {
		r.click(r.hotspots[at].X+2, r.hotspots[at].Y+2)
	}
	return at >= 0
}

// crowdCampaign gives a campaign's panels as much to say as they can have.
func (r *rig) crowdCampaign() {
	r.describe()
	r.crowd()
	s := &r.status
	s.Ledger.Coin = 9_999_999
	s.Ledger.Hunger = 12
	s.Ledger.Camped = true
	s.March = []sim.Forecast{{Leg: s.Route.End, Camps: 30}}
	s.Marks = []view.Mark{{Kind: view.HomeMark, X: -900}, {Kind: view.JobMark, X: -900}, {Kind: view.AttackMark, X: 300, Y: 9000}}
	r.Welcome()
}
