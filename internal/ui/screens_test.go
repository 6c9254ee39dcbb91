package ui

import (
	"slices"
	"testing"

	"tickmarch/internal/command"
	"tickmarch/internal/config"
	"tickmarch/internal/session"
	"tickmarch/platform"
)

const (
	keyUp, keyDown      = platform.KeyUp, platform.KeyDown
	keyEnter, keyEscape = platform.KeyEnter, platform.KeyEscape
)

func TestTheMenuWorksByPointerAndByKeys(t *testing.T) {
	r := newRig(t, 0)
	r.OpenMenu()
	r.press("Save")
	r.tap(keyUp, keyEnter, keyUp, keyEnter)
	r.wantMade(verb(command.Save), verb(command.Back), verb(command.Quit))
	if !r.click(1, 400) {
		t.Error("a click beside the menu reaches the map")
	}
}

func TestTheTopScreenGetsTheInput(t *testing.T) {
	r := newRig(t, 1)
	r.OpenConsole()
	r.OpenMenu()
	r.say("halt")
	r.tap(keyEnter, keyEscape)
	r.wantMade(verb(command.Halt))
	r.press("Load…")
	r.tap(keyEscape)
	if r.sheet().title != "Tickmarch" || r.send(platform.Event{Kind: platform.KeyPress, Key: keyEscape}) {
		t.Error("Escape does not close the page and then go on to the game")
	}
	r.press("Keys")
	r.ToggleOverview()
	r.Back()
	if r.ModalState() != (session.ModalState{Panel: true}) {
		t.Errorf("back left %+v", r.ModalState())
	}
	r.OpenConsole()
	r.Reset()
	if r.ModalState() != (session.ModalState{}) || !r.ConsoleOpen() {
		t.Error("a new world keeps the overview, or closes the console")
	}
}

func TestALongListScrollsByKeysAndWheel(t *testing.T) {
	r := newRig(t, 10_000)
	r.resize(400, 300)
	r.OpenMenu()
	r.press("Load…")
	inView := func(stop int) bool {
		return slices.ContainsFunc(r.sheet().shown, func(row shownRow) bool { return row.stop == stop })
	}
	for _, key := range []platform.Key{platform.KeyPageDown, keyDown, platform.KeyEnd, keyUp, platform.KeyPageUp, platform.KeyHome, keyUp, keyDown} {
		r.tap(key)
		if !inView(r.sheet().focus) {
			t.Errorf("after %v, stop %d is out of view", key, r.sheet().focus)
		}
	}
	r.send(platform.Event{Kind: platform.Wheel, DY: -50})
	first := r.sheet().shown[0]
	r.click(first.X+5, first.Y+5)
	r.wantMade(command.Command{Verb: command.Load, Text: "99"})
	r.send(platform.Event{Kind: platform.Wheel, DY: -1e6})
	if !inView(10_000) || len(r.sheet().shown) < 5 {
		t.Error("the wheel runs past the end")
	}
}

func TestAKeyFieldBindsTheNextKeyAndSaysWhoLostIt(t *testing.T) {
	r := newRig(t, 0)
	r.OpenMenu()
	r.press("Keys")
	r.tap(keyDown, keyEnter, keyEscape)
	if keys := r.settings.Keys.Keys(config.Pause); keys[0] != platform.KeyP || r.sheet().title != "Keys" {
		t.Errorf("Escape gave %v", keys)
	}
	r.tap(keyEnter, keyUp)
	keys := r.settings.Keys
	if !slices.Equal(keys.Keys(config.Pause), []platform.Key{keyUp}) || !slices.Equal(keys.Keys(config.Up), []platform.Key{platform.KeyW}) || len(r.notices) != 1 {
		t.Errorf("pause is %v and up %v", keys.Keys(config.Pause), keys.Keys(config.Up))
	}
}

func TestTheToolbarAndTheTimelineMakeCommandsAndStopClicks(t *testing.T) {
	r := newRig(t, 0)
	r.status.Replay = session.Replay{Watching: true, Length: 1000}
	r.draw()
	for _, h := range slices.Clone(r.hotspots) {
		if !r.click(h.X+h.W/4, h.Y+2) {
			t.Errorf("a click on %v reaches the map", h.Rect)
		}
	}
	r.wantMade(slices.Concat([]command.Command{verb(command.Pause)}, runAt(1000), runAt(4000), []command.Command{verb(command.Rest), command.UntilDawn, {Verb: command.Seek, N: 250}})...)
	if r.click(640, 360) {
		t.Error("a click on the map was kept from it")
	}
}

func TestTheConsoleEditsItsLine(t *testing.T) {
	r := newRig(t, 0)
	r.OpenConsole()
	r.say("xoom 34y")
	r.tap(platform.KeyBackspace, platform.KeyLeft, platform.KeyLeft, platform.KeyDelete, platform.KeyHome, platform.KeyDelete, platform.KeyBackspace)
	r.say("z")
	r.tap(keyEnter)
	r.say("fly")
	r.tap(keyEnter, keyUp, keyUp, keyEnter)
	zoom := command.Command{Verb: command.Zoom, N: 4, Given: true}
	r.wantMade(zoom, zoom)
	if r.send(platform.Event{Kind: platform.KeyPress, Key: platform.KeyF5}) || !r.send(platform.Event{Kind: platform.KeyPress, Key: platform.KeyP}) {
		t.Error("the console keeps F5 from the game, or lets P through")
	}
}

func TestNoticesLastFiveSecondsAndFailuresFifteen(t *testing.T) {
	r := newRig(t, 0)
	r.Notify(session.Notice{Text: "failed", Tone: session.Failure})
	r.Notify(session.Notice{Text: "again"})
	r.Notify(session.Notice{Text: "again"})
	var counts []int
	for _, turns := range []int{319, 1, 639, 1} {
		for range turns {
			r.Turn()
		}
		counts = append(counts, len(r.notices))
	}
	if !slices.Equal(counts, []int{2, 1, 1, 0}) {
		t.Errorf("the notices numbered %v", counts)
	}
}
