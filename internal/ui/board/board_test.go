package board

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tickmarch/internal/command"
	"tickmarch/internal/test/testbed"
	"tickmarch/internal/test/uirig"
	"tickmarch/internal/ui/screen"
	"tickmarch/internal/ui/text"
	"tickmarch/internal/ui/widget"
	"tickmarch/platform"
	"tickmarch/sim"
)

const (
	up     = platform.KeyUp
	down   = platform.KeyDown
	right  = platform.KeyRight
	enter  = platform.KeyEnter
	escape = platform.KeyEscape
)

var verb = screen.Verb

type rig struct {
	*uirig.Rig
	boards *Boards
}

func newRig(t *testing.T) *rig {
	r := &rig{Rig: uirig.New(t, 0)}
	r.Sim = testbed.Campaign(t)
	r.boards = &Boards{Screens: r.Screens, Game: r, Keys: r.Keys}
	return r
}

func (r *rig) open(verb command.Verb) {
	r.T.Helper()
	testbed.Must(r.T, r.boards.Toggle(verb))
	r.Draw()
}

func (r *rig) board() *Board { return r.Screens.Top().(*Board) }

// entry returns the board's first whose title begins so.
func (r *rig) entry(title string) *entry {
	r.T.Helper()
	r.Draw()
	for _, w := range slices.Concat(r.board().panes[0].Widgets, r.board().panes[1].Widgets) {
		if e, ok := w.(*entry); ok && strings.HasPrefix(string(e.title.Text), title) {
			return e
		}
	}
	r.T.Fatalf("there is no %q", title)
	return nil
}

func (r *rig) choose(title string, column int) {
	r.T.Helper()
	box := r.entry(title).choices[column].box
	r.Click(box.X+box.W/2, box.Y+box.H/2)
}

func TestABoardTogglesAndNeitherASandboxNorTheDeadHaveOne(t *testing.T) {
	r := newRig(t)
	r.open(command.Market)
	r.open(command.Jobs)
	if string(r.board().title) != "Jobs" || r.Screens.Len() != 1 {
		t.Errorf("%s is the top of %d screens", r.board().title, r.Screens.Len())
	}
	r.open(command.Jobs)
	if r.Screens.Len() != 0 {
		t.Error("the board stays open")
	}
	r.Screens.Show(screen.Death, new(widget.Sheet), 0)
	testbed.Fails(t, r.boards.Toggle(command.Market), "dead")
	r.Sim = testbed.World(t)
	testbed.Fails(t, r.boards.Toggle(command.Market), "sandbox")
}

// disabled marks each of an entry's choices with an x if it is, and otherwise with a dot.
func (r *rig) disabled(title string) (marks string) {
	for _, c := range r.entry(title).choices {
		marks += map[bool]string{true: "x", false: "."}[c.disabled]
	}
	return marks
}

func TestWhatTheWorldWouldRefuseIsDisabled(t *testing.T) {
	r := newRig(t)
	r.open(command.Market)
	want := func(when string, marks map[string]string) {
		t.Helper()
		for title, want := range marks {
			if got := r.disabled(title); got != want {
				t.Errorf("%s, %s has %s, want %s", when, title, got, want)
			}
		}
	}
	want("at first", map[string]string{"Give": "xxx", "Sell": "xxx", "Inn": ".."})
	r.Apply(sim.Lodge, 0)
	m, _ := r.Sim.Market()
	r.Apply(sim.Buy, m.MostToBuy)
	r.Apply(sim.Give, m.MostToBuy-1)
	want("with one sack, a room and little coin", map[string]string{
		"Give": ".x.", "Sell": ".x.", "Buy": "xxx", "Inn": "x.", "Mule": "x",
	})
}

func TestAnOfferThatWouldBeRefusedSaysWhy(t *testing.T) {
	r := newRig(t)
	r.SeekWork()
	m, _ := r.Sim.Market()
	r.Apply(sim.Buy, m.MostToBuy)
	r.StepUntil("an offer that is refused", func() bool {
		offered := len(r.Sim.AppendOffers(nil)) > 0
		return offered && r.Sim.Apply(sim.Command{Op: sim.Accept}) != nil
	})
	r.open(command.Jobs)
	e := r.entry("Carry")
	if why := string(e.lines[2].Text); !e.choices[0].disabled || !strings.HasPrefix(why, "The cart ") {
		t.Errorf("it says %q, and is disabled: %t", why, e.choices[0].disabled)
	}
}

func TestATabsHintIsOnTheFirstBoardAlone(t *testing.T) {
	r := newRig(t)
	var hinted []bool
	for _, hints := range []bool{false, true, true} {
		r.boards.Hints = hints
		r.open(command.Market)
		r.Apply(sim.Buy, 1) // which fills the board again
		r.Draw()
		hinted = append(hinted, slices.ContainsFunc(r.board().panes[1].Widgets, func(w widget.Widget) bool {
			_, isHint := w.(*widget.Label)
			return isHint
		}))
		r.open(command.Market)
	}
	if !slices.Equal(hinted, []bool{false, true, false}) {
		t.Errorf("the boards had the hint: %v", hinted)
	}
}

func TestTheTabsNameWhatLeadsToThemOnTheDeviceInUse(t *testing.T) {
	r := newRig(t)
	r.open(command.Market)
	between := strings.Repeat(",", len(tabs)-3)
	for device, want := range map[text.Device]string{
		{Pad: true, Family: platform.PlayStationPad}: ",R1," + between + "L1,Circle,",
		{Pad: true, Family: platform.NintendoPad}:    ",R," + between + "L,B,",
		{}: "B,V,J,L,K,O,N,Esc,",
	} {
		r.Keys.Device = device
		r.Draw()
		got := ""
		for _, tab := range r.board().head {
			got += string(tab.note) + ","
		}
		if got != want {
			t.Errorf("%+v: the tabs say %q", device, got)
		}
	}
}

func TestAButtonsTotalIsWhatItCosts(t *testing.T) {
	r := newRig(t)
	r.open(command.Market)
	m, _ := r.Sim.Market()
	for _, deal := range []struct {
		title     string
		column, n int
		op        sim.Op
	}{{"Buy", 2, m.MostToBuy, sim.Buy}, {"Sell", 0, 1, sim.Sell}, {"Rations", 1, 5, sim.Provision}} {
		shown, before := string(r.entry(deal.title).choices[deal.column].note), r.Sim.Campaign().Coin
		r.Apply(deal.op, deal.n)
		if paid := before - r.Sim.Campaign().Coin; shown != fmt.Sprint(max(paid, -paid), " coin") {
			t.Errorf("%s said %q, and cost %d", deal.title, shown, paid)
		}
	}
}

func TestTheMarketWorksByPointerAndByKeys(t *testing.T) {
	r := newRig(t)
	r.open(command.Market)
	r.Tap(enter)
	r.WantMade()
	r.Tap(down, down, right, enter, right, right, down, down, enter, up, up, up, right, enter, escape)
	march := command.OnCell(command.PlanJourney, r.Neighbours()[0])
	r.WantMade(numbered(command.Buy, 5), march, verb(command.Ledger), verb(command.Back))
	r.choose("Give", 2)
	r.board().Scroll(9)
	r.choose("Mule", 0)
	r.WantMade(command.Command{Verb: command.Give, All: true, Given: true},
		command.Command{Verb: command.Acquire, X: int32(sim.MuleGear), Given: true})
	if !r.Click(1, 400) {
		t.Error("a click beside the board reaches the map")
	}
}

func TestTheArrowKeysReachEveryRowOfEveryBoardInView(t *testing.T) {
	for _, size := range [][2]int{{400, 300}, {640, 360}} {
		r := newRig(t)
		r.SeekWork()
		r.Apply(sim.Accept, 0)
		r.Resize(size[0], size[1])
		for _, page := range tabs {
			r.open(page.verb)
			b := r.board()
			r.Tap(down)
			for i := range b.panes {
				pane := &b.panes[i]
				for stop := range pane.Stops() {
					if b.pane != i || pane.Focus != stop || !uirig.InView(pane, stop) {
						t.Fatalf("%s at %v: row %d of pane %d is not reached", page.name, size, stop, i)
					}
					r.Tap(down)
				}
				if pane.Stops() > 0 {
					r.Tap(right, right, right)
				}
			}
		}
	}
}

func TestAShutMarketOffersTheInnAndTheWait(t *testing.T) {
	r := newRig(t)
	r.SeekWork()
	r.StepUntil("dusk", func() bool { return r.Sim.Tick().Hour() == 18 })
	r.open(command.Market)
	got := r.board().panes[0].Widgets[0].(*heading)
	if string(got.name) != "The market is shut" || string(got.remark) != "It opens at 06:00" {
		t.Errorf("the heading is %s, %s", got.name, got.remark)
	}
	r.choose("Inn", 1)
	r.WantMade(verb(command.Back), verb(command.Inn), command.CampUntilDawn)
	if r.Key(platform.KeyX) {
		t.Error("the board keeps the key for resting from the game")
	}
	r.WantMade(verb(command.Back))
}

func TestAnOffersForecastIsWhatTheLoadedMarchTakes(t *testing.T) {
	r := newRig(t)
	job := r.SeekWork()
	r.open(command.Jobs)
	shown := string(r.entry("Carry").lines[1].Text)
	r.Apply(sim.Accept, 0)
	route, _ := r.Preview(job.Goal)
	end := r.Sim.ForecastTravel(route, 0)
	want := string(text.Of("Arrive ").When(end.Arrival, r.Sim.Tick()).S(" by inns"))
	if !strings.HasPrefix(shown, want) || strings.Contains(shown, "late") != (end.Arrival >= job.Before) {
		t.Errorf("the offer said %q; want %q, due at %d", shown, want, job.Before)
	}
}

func TestADoubleClickAcceptsOneJobAndAbandoningAsksFirst(t *testing.T) {
	r := newRig(t)
	r.SeekWork()
	r.open(command.Jobs)
	box := r.entry("Carry").choices[0].box
	r.choose("Carry", 0)
	r.Jab(box.X+box.W/2, box.Y+box.H/2)
	r.WantMade(command.Command{Verb: command.Accept, N: 1, Given: true})
	r.Apply(sim.Accept, 0)
	r.choose("Carry", 2)
	r.Tap(enter)
	r.WantMade()
	r.choose("Carry", 2)
	r.Tap(down, enter)
	r.WantMade(command.Command{Verb: command.Abandon, N: 1, Given: true})
}
