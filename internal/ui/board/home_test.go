package board

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tickmarch/internal/command"
	"tickmarch/internal/test/testbed"
	"tickmarch/internal/ui/text"
	"tickmarch/sim"
)

// fetch goes to the nearest maker of a good, buys some, and comes home by inns.
func (r *rig) fetch(g sim.Good, units int) {
	r.T.Helper()
	travel := func(to sim.Cell) {
		if route, _ := r.Preview(to); to != r.Sim.Player().Pos.Cell() {
			testbed.Must(r.T, r.Sim.Apply(sim.Command{Op: sim.Travel, Route: route}))
		}
		r.StepUntil("an open market", func() bool {
			if d, _ := r.Sim.Decision(); d.Kind == sim.Encounter {
				r.Apply(sim.Choose, 1)
			}
			m, _ := r.Sim.Market()
			return m.Open && r.Sim.Player().RouteLeft == 0
		})
	}
	home := r.Sim.Player().Pos.Cell()
	travel(r.maker(g).cell)
	testbed.Must(r.T, r.Sim.Apply(sim.Command{Op: sim.Buy, X: int32(units), Y: int32(g)}))
	travel(home)
}

// maker looks through all the settlements for the nearest that is known to make a good.
func (r *rig) maker(g sim.Good) knownPrice {
	r.T.Helper()
	for _, cell := range append([]sim.Cell{r.Sim.Player().Pos.Cell()}, r.Neighbours()...) {
		for i := range r.Sim.Map().Settlements() {
			if _, at := r.Sim.Map().Settlement(i); at == cell && r.Sim.Makes(i, g) {
				return knownPrice{settlement: i, cell: cell}
			}
		}
	}
	r.T.Fatalf("no maker of %s is known", g)
	return knownPrice{}
}

// foreignNeed is a work, and a good that it takes and that home does not make.
func (r *rig) foreignNeed() (sim.WorkInfo, sim.Good) {
	for _, w := range r.Sim.AppendWorks(nil) {
		for g := range sim.GoodCount {
			if w.Next.Goods[g] > 0 && !r.Sim.Makes(r.Sim.Map().Capital(), g) {
				return w, g
			}
		}
	}
	panic("home makes all that its works take")
}

func workTitle(w sim.WorkInfo) string { return string(text.Of().Capital(w.Built.Name)) }

func TestHomeAndTheMarketLeadToTheMakerOfWhatAWorkTakes(t *testing.T) {
	r := newRig(t)
	_, good := r.foreignNeed()
	maker := r.maker(good)
	name, _ := r.Sim.Map().Settlement(maker.settlement)
	r.open(command.Home)
	r.choose(string(text.Of().Capital(good.String()).S(" from ", name)), 0)
	r.open(command.Market)
	r.board().good = good
	r.choose("No "+good.String()+" is for sale", 0)
	plan := command.OnCell(command.PlanJourney, maker.cell)
	r.WantMade(plan, plan)
}

func TestAWorkThatIsRefusedSaysWhyAndLeavingGoodsAsksFirst(t *testing.T) {
	r := newRig(t)
	w, good := r.foreignNeed()
	r.open(command.Home)
	testbed.Equal(t, "with an empty cart", r.disabled(workTitle(w)), "xx")
	r.choose(workTitle(w), 0)
	r.WantMade(command.Command{Verb: command.Build, X: int32(w.Kind), Given: true})

	r.fetch(good, 2)
	testbed.Equal(t, "with a part of the goods", r.disabled(workTitle(w)), "x.")
	r.choose(workTitle(w), 1)
	r.Tap(enter)
	r.WantMade()
	r.choose(workTitle(w), 1)
	r.Tap(down, enter)
	r.WantMade(command.Command{Verb: command.Deliver, X: int32(w.Kind), Given: true})
	left := r.Sim.Campaign().Goods[good]
	r.Apply(sim.Deliver, int(w.Kind))
	button := string(r.entry(workTitle(w)).choices[1].name)
	testbed.Equal(t, "the button", button, fmt.Sprintf("Leave goods (%d there)", left))
}

func TestARequestIsShownWithItsAskerAndOnlyThoseAtHomeAreHeard(t *testing.T) {
	r := newRig(t)
	r.StepUntil("a request", func() bool { return len(r.Sim.AppendRequests(nil)) > 0 })
	q := r.Sim.AppendRequests(nil)[0]
	r.open(command.Home)
	r.choose(q.Asker.Row().Name+" asks for "+q.Title, 0)
	r.WantMade(numbered(command.Grant, 1))
	heard := func() (words []string) {
		r.Draw()
		for _, w := range r.board().panes[1].Widgets {
			if n, ok := w.(*note); ok {
				words = append(words, string(n.words.Text))
			}
		}
		return words
	}
	if words := heard(); len(words) != int(sim.Townsfolk) || !slices.Contains(words, q.Plea) {
		t.Errorf("at home they say %q", words)
	}
	r.SeekWork()
	testbed.Equal(t, "the voices heard away", len(heard()), 0)
}

func TestTheJournalAndHomeAgreeOnWhatTheMilitiaEats(t *testing.T) {
	r := newRig(t)
	testbed.Must(t, r.Sim.Apply(sim.Command{Op: sim.SummonHost, X: 400, Y: 3}))
	r.open(command.Home)
	granary := r.entry(fmt.Sprint(r.Sim.Campaign().GranarySacks, " sacks"))
	_, eaten, _ := strings.Cut(string(granary.lines[0].Text), " eats ")
	r.open(command.Journal)
	if got := string(r.entry("Home lacks").lines[0].Text); eaten == "8.0 a day" || !strings.HasSuffix(got, eaten) {
		t.Errorf("the journal says %q, and home %q", got, eaten)
	}
}

func TestNoLineOfAnyBoardIsCutShort(t *testing.T) {
	r := newRig(t)
	check := func(when string) {
		for _, page := range tabs {
			r.open(page.verb)
			r.CheckWhole(page.name + when)
			r.board().Scroll(6)
			r.CheckWhole(page.name + ", scrolled," + when)
		}
	}
	r.StepUntil("a request", func() bool { return len(r.Sim.AppendRequests(nil)) > 0 })
	check(" at home")
	testbed.Must(t, r.Sim.Apply(sim.Command{Op: sim.SummonHost, X: 400, Y: 2}))
	r.answer("fever", 0)
	r.SeekWork()
	check(" away, with a host to come")
}
