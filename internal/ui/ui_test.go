package ui

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"tickmarch/internal/command"
	"tickmarch/internal/session"
	"tickmarch/internal/test/testbed"
	"tickmarch/internal/test/uirig"
	"tickmarch/internal/timing"
	"tickmarch/internal/ui/hud"
	"tickmarch/internal/ui/screen"
	"tickmarch/platform"
	"tickmarch/sim"
)

const (
	down   = platform.KeyDown
	enter  = platform.KeyEnter
	escape = platform.KeyEscape
)

var verb = screen.Verb

type rig struct {
	*uirig.Rig
	ui     *UI
	status hud.Status
}

func newRig(t *testing.T, saves int) *rig {
	r := &rig{Rig: uirig.New(t, saves)}
	u := New(r, &r.Settings)
	u.UseDisplay(r)
	r.ui = u
	r.Screens, r.Canvas = &u.screens, u.canvas
	r.OnEvent, r.OnTurn = u.Handle, u.Turn
	r.OnDraw = func() {
		r.status.ModalState = u.ModalState()
		u.Draw(&r.Frame, r.Kit, &r.status)
	}
	r.describe()
	return r
}

func newCampaignRig(t *testing.T) *rig {
	r := newRig(t, 0)
	r.Sim = testbed.Campaign(t)
	r.describe()
	return r
}

func (r *rig) describe() {
	r.status = hud.Describe(r.World(), session.State{Speed: 1000})
	r.status.Loop = hud.Loop{Renderer: r.Renderer, History: new(timing.History)}
}

func (r *rig) open(board command.Verb) {
	r.T.Helper()
	testbed.Must(r.T, r.ui.ToggleBoard(board))
	r.Draw()
}

// offers reports whether a panel has a button that makes a verb.
func (r *rig) offers(v command.Verb) bool {
	r.Draw()
	return slices.ContainsFunc(r.ui.panels.Hotspots, func(h hud.Hotspot) bool { return h.Command.Verb == v })
}

func TestTheTopScreenGetsTheInput(t *testing.T) {
	r := newRig(t, 1)
	r.ui.OpenConsole()
	r.ui.OpenMenu()
	r.Say("halt")
	r.Tap(enter, escape)
	r.WantMade(verb(command.Halt))
	r.Press("Load…")
	r.Tap(escape)
	if r.Sheet().Title != "Tickmarch" || r.Key(escape) {
		t.Error("Escape does not close the page and then go on to the game")
	}
	r.Press("Keys")
	r.ui.ToggleOverview()
	r.ui.Back()
	if r.ui.ModalState() != (session.ModalState{Panel: true}) {
		t.Errorf("back left %+v", r.ui.ModalState())
	}
	r.ui.OpenConsole()
	r.ui.Reset()
	if r.ui.ModalState() != (session.ModalState{}) || !r.ui.ConsoleOpen() {
		t.Error("a new world keeps the overview, or closes the console")
	}
}

func TestABoardTakesTheOverviewsPlaceAndItAndTheQuestionHoldTheWorld(t *testing.T) {
	r := newCampaignRig(t)
	r.ui.ToggleOverview()
	r.open(command.Market)
	if r.ui.ModalState() != (session.ModalState{Panel: true}) || r.ui.OverviewOpen() {
		t.Errorf("a board gives %+v", r.ui.ModalState())
	}
	r.ui.AskToLeave(verb(command.New), errors.New("the disk is full"))
	if !r.ui.ModalState().Menu {
		t.Error("the world runs on under the question")
	}
}

func TestTheGoalCardStopsNothingAndBackClosesIt(t *testing.T) {
	r := newCampaignRig(t)
	r.ui.Welcome()
	if !r.offers(command.Back) || r.ui.ModalState() != (session.ModalState{}) || r.Click(640, 360) {
		t.Error("the card is missing, or holds the world, or takes a click beside it")
	}
	r.ui.Back()
	if r.offers(command.Back) {
		t.Error("the card stays")
	}
}

func TestANoticeNamesNoFile(t *testing.T) {
	r := newRig(t, 0)
	r.ui.Notify(session.Notice{Text: "Saved /home/ann/a.png"})
	if got := string(r.ui.notices[0].Text); got != "Saved the screenshot" {
		t.Errorf("it reads %q", got)
	}
}

func TestOnlyTheNoticesOfTheLoadOutliveIt(t *testing.T) {
	r := newRig(t, 0)
	r.ui.Notify(session.Notice{Text: "Ambush!"})
	r.ui.BeginCommand()
	r.ui.Notify(session.Notice{Text: "Loaded"})
	r.ui.Reset()
	if len(r.ui.notices) != 1 || string(r.ui.notices[0].Text) != "Loaded" {
		t.Errorf("the notices are %+v", r.ui.notices)
	}
}

func TestANoticeWaitsForAPlayerWhoIsAway(t *testing.T) {
	r := newRig(t, 0)
	r.ui.Notify(session.Notice{Text: "Ambush!"})
	for _, away := range []bool{true, false} {
		r.ui.Guide(session.State{ModalState: session.ModalState{Away: away}})
		r.Turns(640)
		testbed.Equal(t, "the notice is there", len(r.ui.notices) == 1, away)
	}
}

func TestF3OpensTheHUDsDetailsAndTheCommandHidesItAll(t *testing.T) {
	r := newRig(t, 0)
	f3, command := r.ui.ToggleHUDDetails, r.ui.ToggleHUD
	const (
		none = "none"
		line = "line"
		full = "full"
	)
	for i, c := range []struct {
		do   func()
		want string
	}{
		{func() {}, line}, {f3, full}, {f3, line}, {command, none},
		{f3, full}, {f3, none}, {f3, full}, {command, none}, {command, line}, {f3, full}, {command, none},
	} {
		c.do()
		r.Draw()
		got := none
		for _, panel := range r.Canvas.Panels {
			if panel.Contains(10, 10) {
				got = map[bool]string{true: line, false: full}[panel.H < 40]
			}
		}
		if got != c.want {
			t.Errorf("after %d presses the HUD shows %s, and not %s", i, got, c.want)
		}
	}
}

func TestNewsOfOneKindTakesOnePlaceAndSparesWarnings(t *testing.T) {
	r := newCampaignRig(t)
	r.ui.Guide(session.State{})
	for _, days := range []string{"3 days", "2 days", "1 day"} {
		r.ui.Notify(session.Notice{Text: "The granary holds " + days, Tone: session.Warning})
	}
	for _, news := range []string{"one", "two", "three"} {
		r.ui.Notify(session.Notice{Text: news})
	}
	if len(r.ui.notices) != 3 || string(r.ui.notices[0].Text) != "The granary holds 1 day" {
		t.Errorf("the notices are %+v", r.ui.notices)
	}
}

func TestAPointerLeftWhereItClickedPreviewsNothing(t *testing.T) {
	r := newCampaignRig(t)
	r.Click(640, 360)
	still := r.ui.Aiming()
	r.Send(platform.Event{Kind: platform.MouseMove, X: 700, Y: 360})
	moved := r.ui.Aiming()
	r.Send(platform.Event{Kind: platform.MouseMove, X: 1200, Y: 30})
	if still || !moved || r.ui.Aiming() {
		t.Errorf("aiming is %t after a click, %t after a move, and %t on the toolbar", still, moved, r.ui.Aiming())
	}
}

func TestWhoeverGreetsThePlayerAtHomeSaysTheirRequest(t *testing.T) {
	r := newCampaignRig(t)
	var who sim.PersonInfo
	r.StepUntil("a greeter with a request", func() bool {
		who, _ = r.Sim.Greeter()
		return who.Asks != ""
	})
	r.ui.Happened(sim.Event{Kind: sim.Arrived})
	if said := string(r.ui.notices[0].Text); !strings.HasSuffix(said, who.Asks) {
		t.Errorf("the greeting is %q, without %q", said, who.Asks)
	}
}
