package ui

import (
	"errors"
	"testing"

	"tickmarch/internal/command"
	"tickmarch/internal/session"
	"tickmarch/internal/store"
	"tickmarch/platform"
)

func (r *rig) turns(n int) {
	for range n {
		r.Turn()
	}
}

// jab presses the button at once, without moving the pointer.
func (r *rig) jab(x, y float32) bool {
	return r.send(platform.Event{Kind: platform.MousePress, Button: platform.LeftButton, X: x, Y: y})
}

func press(key platform.Key) platform.Event { return platform.Event{Kind: platform.KeyPress, Key: key} }

func TestTheDeathScreenIgnoresItsFirstSecondAndThenAPointerThatHasNotMoved(t *testing.T) {
	r := newRig(t, 1)
	r.ShowDeath(true)
	x, y := r.find("Load the newest save")
	r.turns(63)
	r.send(platform.Event{Kind: platform.MouseMove, X: x, Y: y, DX: 300})
	r.jab(x, y)
	if !r.send(press(keyEnter)) || !r.send(press(keyEscape)) || r.send(press(platform.KeyBacktick)) {
		t.Error("Enter or Escape reaches the game, or the console's key does not")
	}
	r.turns(1)
	r.send(platform.Event{Kind: platform.MouseMove, X: x + 2, Y: y, DX: 2})
	r.jab(x+2, y)
	r.send(platform.Event{Kind: platform.KeyPress, Key: keyDown, Repeat: true}) // held since the fight
	r.wantMade()
	r.send(press(keyEnter))
	r.click(x+20, y)
	r.wantMade(verb(command.Retry), verb(command.Retry))
}

func TestADoubleClickActsOnOneScreen(t *testing.T) {
	r := newRig(t, 50)
	r.OpenMenu()
	x, y := r.find("Load…")
	r.click(x, y)
	for range 3 {
		r.turns(31)
		r.jab(x+1, y)
	}
	r.wantMade()
	r.jab(x+30, y)
	if len(r.made) != 1 {
		t.Errorf("a click somewhere else made %+v", r.made)
	}
	r.Reset()
	if !r.jab(x+30, y) {
		t.Error("the second click on a save reaches the map")
	}
	r.turns(32)
	if first, second := r.jab(x+30, y), r.jab(x+30, y); first || second {
		t.Error("later clicks are kept from the map")
	}
}

func TestADoubleTapOnEnterActsOnOneScreen(t *testing.T) {
	r := newRig(t, 0)
	r.OpenMenu()
	r.tap(keyEnter)
	r.Back()
	r.turns(15)
	if !r.send(press(keyEnter)) {
		t.Error("the second tap goes down into the cell")
	}
	r.turns(16)
	if r.send(press(keyEnter)) {
		t.Error("a later tap is kept from the game")
	}
}

func TestTheDeathScreenOffersTheLastSafeMomentAndEarlierSaves(t *testing.T) {
	r := newRig(t, 0)
	r.ShowDeath(true)
	r.saves = []store.Entry{{Path: "doomed", Label: store.Label{Condition: store.InDanger}}, {Path: "safe", Label: store.Label{Condition: store.Safe}}, {Path: "old"}}
	r.wait()
	r.send(platform.Event{Kind: platform.MouseMove, X: 1, Y: 1, DX: 1})
	r.press("Load the last safe moment")
	r.press("Earlier saves…")
	r.tap(keyDown, keyDown, keyEnter)
	r.wantMade(load(r.saves[1]), load(r.saves[2]))
}

func TestDeletingASaveAsksFirst(t *testing.T) {
	r := newRig(t, 3)
	r.OpenMenu()
	r.press("Load…")
	r.tap(platform.KeyDelete, keyEnter)
	r.wantMade()
	second := r.sheet().shown[1]
	r.click(second.X+second.W-3, second.Y+3)
	r.press("Delete it for good")
	r.wantMade(command.Command{Verb: command.Delete, Text: "1"})
	r.saves = r.saves[:2]
	r.wait()
	if stops := r.sheet().stops(); stops != 3 {
		t.Errorf("the page has %d stops", stops)
	}
}

func TestTheQuestionHoldsTheWorldAndStaysByDefault(t *testing.T) {
	r := newRig(t, 0)
	ask := func() { r.AskToLeave(verb(command.New), errors.New("the disk is full")) }
	ask()
	if asked, seen := r.Asking(command.New); !asked || seen || !r.ModalState().Menu {
		t.Error("the question is not open, or counts as seen")
	}
	r.tap(keyEnter)
	ask()
	r.tap(keyDown, keyEnter)
	ask()
	r.tap(keyUp, keyEnter)
	r.wantMade(verb(command.New), command.Command{Verb: command.New, Anyway: true})
	if !r.Clear() {
		t.Error("the question stays open")
	}
}

func TestANoticeNamesAFileAndTheConsoleItsWholePath(t *testing.T) {
	for whole, want := range map[string]string{
		"Saved /home/ann/My Games/a.sav":                  "Saved a.sav",
		`cannot write C:\Users\Ann Lee\a.sav: it is full`: "cannot write a.sav: it is full",
		"Loaded games/a.sav at 1/2 speed, 3 / 4":          "Loaded games/a.sav at 1/2 speed, 3 / 4",
	} {
		r := newRig(t, 0)
		r.Notify(session.Notice{Text: whole})
		if got := string(r.notices[0].text); got != want || string(r.console.log[0].text) != whole {
			t.Errorf("%q is shown as %q", whole, got)
		}
	}
}

func TestHoldingEnterPressesAButtonOnce(t *testing.T) {
	r := newRig(t, 0)
	r.OpenMenu()
	r.tap(keyDown, keyEnter)
	r.wait()
	r.send(platform.Event{Kind: platform.KeyPress, Key: keyEnter, Repeat: true})
	r.wantMade(verb(command.Save))
}

func TestWhatIsPressedWhileAWorldIsMadeDoesNotActInIt(t *testing.T) {
	r := newRig(t, 0)
	r.OpenMenu()
	r.press("New sandbox")
	r.Reset()
	r.turns(1)
	if !r.jab(600, 20) || !r.send(press(keyEnter)) {
		t.Error("an impatient click or Enter reaches the new world")
	}
	r.turns(1)
	if r.jab(600, 20) {
		t.Error("a later click is kept from it")
	}
}

func TestADoubleClickThatClosesTheMenuSwingsNoSword(t *testing.T) {
	r := newRig(t, 0)
	r.OpenMenu()
	r.press("Back to the game")
	r.Back()
	r.turns(9)
	if swing := press(platform.LeftButton.Key()); !r.send(swing) || r.send(swing) {
		t.Error("the second click swings, or the third does not")
	}
}
