package ui

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tickmarch/internal/command"
	"tickmarch/internal/session"
	"tickmarch/internal/test/testbed"
	"tickmarch/platform"
	"tickmarch/sim"
)

const keyRight = platform.KeyRight

func TestABoardTogglesAndPausesAndASandboxHasNone(t *testing.T) {
	testbed.Fails(t, newRig(t, 0).ToggleBoard(command.Market), "sandbox")
	r := newCampaignRig(t)
	r.ToggleOverview()
	r.open(command.Market)
	r.open(command.Jobs)
	if r.ModalState() != (session.ModalState{Panel: true}) || r.OverviewOpen() || r.board().page != command.Jobs || len(r.screens) != 1 {
		t.Errorf("the screens are %+v", r.screens)
	}
	r.open(command.Jobs)
	if !r.Clear() {
		t.Error("the board stays open")
	}
	r.ShowDeath(true)
	testbed.Fails(t, r.ToggleBoard(command.Market), "dead")
}

func TestAButtonsTotalIsWhatItCosts(t *testing.T) {
	r := newCampaignRig(t)
	r.open(command.Market)
	m, _ := r.world.Market()
	for _, deal := range []struct {
		title     string
		column, n int
		op        sim.Op
	}{{"Buy", 2, m.MostToBuy, sim.Buy}, {"Sell", 0, 1, sim.Sell}, {"Rations", 1, 5, sim.Provision}} {
		shown, before := string(r.entry(deal.title).choices[deal.column].note), r.world.Campaign().Coin
		r.apply(deal.op, deal.n)
		if paid := before - r.world.Campaign().Coin; shown != fmt.Sprint(max(paid, -paid), " coin") {
			t.Errorf("%s said %q, and cost %d", deal.title, shown, paid)
		}
	}
}

func TestTheMarketWorksByPointerAndByKeys(t *testing.T) {
	r := newCampaignRig(t)
	r.open(command.Market)
	r.tap(keyEnter)
	r.wantMade()
	r.tap(keyDown, keyRight, keyEnter, keyRight, keyRight, keyEnter, keyUp, keyRight, keyEnter, keyEscape)
	march := command.OnCell(command.Goto, knownPrices(&r.world.Reader)[0].cell)
	r.wantMade(command.Command{Verb: command.Buy, N: 5, Given: true}, verb(command.Back), march, verb(command.Look), verb(command.Jobs), verb(command.Back))
	r.choose("Give", 2)
	r.choose("Mule", 0)
	r.wantMade(command.Command{Verb: command.Give, All: true, Given: true}, command.Command{Verb: command.Acquire, X: int32(sim.MuleGear), Given: true})
	if !r.click(1, 400) {
		t.Error("a click beside the board reaches the map")
	}
}

func TestTheArrowKeysReachEveryRowOfEveryBoardInView(t *testing.T) {
	for _, size := range [][2]int{{400, 300}, {640, 360}} {
		r := newCampaignRig(t)
		r.seekWork()
		r.apply(sim.Accept, 0)
		r.resize(size[0], size[1])
		for _, page := range pages {
			r.open(page.verb)
			b := r.board()
			r.tap(keyDown)
			for i := range b.panes {
				pane := &b.panes[i]
				for stop := range pane.stops() {
					if b.pane != i || pane.focus != stop || !slices.ContainsFunc(pane.shown, func(row shownRow) bool { return row.stop == stop }) {
						t.Fatalf("%s at %v: row %d of pane %d is not reached", page.name, size, stop, i)
					}
					r.tap(keyDown)
				}
				if pane.stops() > 0 {
					r.tap(keyRight, keyRight, keyRight)
				}
			}
		}
	}
}

func TestAShutMarketOffersTheInnAndTheWait(t *testing.T) {
	r := newCampaignRig(t)
	r.seekWork()
	r.stepUntil("dusk", func() bool { return r.world.Tick().Hour() == 18 })
	r.open(command.Market)
	if got := r.board().panes[0].widgets[0].(*heading); string(got.name) != "The market is shut" || string(got.remark) != "It opens at 06:00" {
		t.Errorf("the heading is %s", *got)
	}
	r.choose("Inn", 1)
	r.wantMade(verb(command.Back), verb(command.Inn), command.CampUntilDawn)
	if r.send(press(platform.KeyX)) {
		t.Error("the board keeps the key for resting from the game")
	}
	r.wantMade(verb(command.Back))
}

func TestAnOffersForecastIsWhatTheLoadedMarchTakes(t *testing.T) {
	r := newCampaignRig(t)
	job := r.seekWork()
	r.open(command.Jobs)
	shown := string(r.entry("Carry").lines[1].text)
	r.apply(sim.Accept, 0)
	route, _ := r.Preview(job.Goal)
	end := r.world.Forecast(route, 0)
	if want := string(text("Arrive ").when(end.Arrival, r.world.Tick())); !strings.HasPrefix(shown, want) || strings.Contains(shown, "late") != (end.Arrival >= job.Before) {
		t.Errorf("the offer said %q; want %q, due at %d", shown, want, job.Before)
	}
}

func TestADoubleClickAcceptsOneJobAndAbandoningAsksFirst(t *testing.T) {
	r := newCampaignRig(t)
	r.seekWork()
	r.open(command.Jobs)
	box := r.entry("Carry").choices[0].box
	r.choose("Carry", 0)
	r.jab(box.X+box.W/2, box.Y+box.H/2)
	r.wantMade(command.Command{Verb: command.Accept, N: 1, Given: true})
	r.apply(sim.Accept, 0)
	r.choose("Carry", 2)
	r.tap(keyEnter)
	r.wantMade()
	r.choose("Carry", 2)
	r.tap(keyDown, keyEnter)
	r.wantMade(command.Command{Verb: command.Abandon, N: 1, Given: true})
}

func TestNoCampaignScreenOverlapsOrClipsAtAnySize(t *testing.T) {
	r := newCampaignRig(t)
	r.seekWork()
	r.apply(sim.Accept, 0)
	for _, size := range [][2]int{{400, 300}, {480, 270}, {540, 960}, {640, 360}, {1024, 768}, {1280, 720}, {3840, 2160}} {
		r.resize(size[0], size[1])
		r.Reset()
		r.crowdCampaign()
		r.checkLayout(fmt.Sprint("the map at ", size))
		if size[0] >= 640 && (!r.clickFor(command.Market) || !r.clickFor(command.Onward)) {
			t.Errorf("at %v the actions are left out", size)
		}
		r.canvas.pointerX = -1
		r.status.Below = true
		r.checkLayout(fmt.Sprint("below at ", size))
		for _, page := range pages {
			r.open(page.verb)
			r.checkLayout(fmt.Sprint(page.name, " at ", size))
			r.tap(keyDown, platform.KeyEnd)
			r.checkLayout(fmt.Sprint(page.name, ", scrolled, at ", size))
		}
		r.showEnd()
		r.checkLayout(fmt.Sprint("the end at ", size))
		r.ShowDeath(true)
		r.checkLayout(fmt.Sprint("death at ", size))
	}
	r.Reset()
	for _, size := range [][2]int{{1, 1}, {900, 3}, {2, 700}, {64, 64}} { // nothing panics
		r.resize(size[0], size[1])
		r.open(command.Journal)
	}
}
