package app_test

import (
	"testing"

	"tickmarch/internal/app"
	"tickmarch/internal/config"
	"tickmarch/internal/test/testbed"
	"tickmarch/platform"
	"tickmarch/sim"
)

func keyDown(key platform.Key, modifiers platform.Modifiers) platform.Event {
	return platform.Event{Kind: platform.KeyPress, Key: key, Modifiers: modifiers}
}

func keyUp(key platform.Key) platform.Event {
	return platform.Event{Kind: platform.KeyRelease, Key: key}
}

func keyRepeat(key platform.Key) platform.Event {
	return platform.Event{Kind: platform.KeyPress, Key: key, Repeat: true}
}

func typed(r rune) platform.Event { return platform.Event{Kind: platform.Text, Rune: r} }

func mouse(kind platform.Kind, button platform.Button, x float32) platform.Event {
	return platform.Event{Kind: kind, Button: button, X: x, Y: 200}
}

func binding(action config.Action, key platform.Key) option {
	return func(_ *rig, c *app.Config) { c.Settings.Keys.Bind(action, key) }
}

func TestAltEnterIsFullScreenAndNothingElse(t *testing.T) {
	for setup, scene := range map[string]string{"turns 1": "map", "enter": "subworld", "menu; turns 70": "menu"} {
		r := newRig(t, onADesk)
		r.do(setup)
		held := keyDown(platform.KeyEnter, platform.Alt)
		held.Repeat = true
		got := r.send(keyDown(platform.KeyEnter, platform.Alt), held, keyDown(platform.KeyEnter, platform.Ctrl))
		if got.Scene != scene || !r.desk.fullscreen {
			t.Errorf("after %q the scene is %s, and full screen %t", setup, got.Scene, r.desk.fullscreen)
		}
	}
}

func TestTheSwordSwingsByItsBinding(t *testing.T) {
	swings := func(e platform.Event, options ...option) bool {
		r := newRig(t, append(options, onADesk)...)
		r.do("enter")
		r.send(e)
		return r.World().Avatar().Cooldowns[sim.Swing].Left > 0
	}
	left := mouse(platform.MousePress, platform.LeftButton, 300)
	right := mouse(platform.MousePress, platform.RightButton, 300)
	toRight := binding(config.Swing, platform.RightButton.Key())
	testbed.Equal(t, "a swing by the left button", swings(left), true)
	testbed.Equal(t, "a swing by the right button", swings(right), false)
	testbed.Equal(t, "a swing by the left button, once unbound", swings(left, toRight), false)
	testbed.Equal(t, "a swing by the right button, once bound", swings(right, toRight), true)
	toF := binding(config.Swing, platform.KeyF)
	testbed.Equal(t, "a swing by F, once bound", swings(keyDown(platform.KeyF, 0), toF), true)
}

func TestAButtonThatOpensTheMenuClosesIt(t *testing.T) {
	const side platform.Button = 4
	r := newRig(t, onADesk, binding(config.Menu, side.Key()))
	for _, scene := range []string{"menu", "map"} {
		r.do("turns 70")
		got := r.send(mouse(platform.MousePress, side, 300), mouse(platform.MouseRelease, side, 300))
		if got.Scene != scene {
			t.Errorf("the scene is %s, and not %s", got.Scene, scene)
		}
	}
}

func TestAButtonWalksOnlyWhileItIsDown(t *testing.T) {
	release := mouse(platform.MouseRelease, platform.RightButton, 300)
	for name, ending := range map[string][]platform.Event{
		"a release":       {release},
		"a loss of focus": {{Kind: platform.FocusLost}, {Kind: platform.FocusGained}},
		"under a console": {keyDown(platform.KeyBacktick, 0), release, keyDown(platform.KeyEscape, 0)},
	} {
		r := newRig(t, onADesk, binding(config.Up, platform.RightButton.Key()))
		from := r.do("enter").Player
		r.send(mouse(platform.MousePress, platform.RightButton, 300))
		ended := r.send(ending...).Player
		if later := r.do("turns 8").Player; ended.X == from.X || later.X != ended.X {
			t.Errorf("%s: the walk went from %v to %v, and on to %v", name, from.X, ended.X, later.X)
		}
	}
}

func TestADragEndsWhereverItsButtonIsLetGo(t *testing.T) {
	for _, key := range []platform.Key{platform.KeyEnter, platform.KeyM, platform.KeyEscape, platform.KeyBacktick} {
		r := newRig(t, onADesk)
		r.do("turns 1")
		r.send(mouse(platform.MousePress, platform.RightButton, 300))
		r.tap(key)
		r.send(mouse(platform.MouseRelease, platform.RightButton, 300))
		r.tap(key)
		before, _ := r.PixelOf(r.World().Player().Pos)
		r.send(mouse(platform.MouseMove, 0, 400))
		if after, _ := r.PixelOf(r.World().Player().Pos); after != before {
			t.Errorf("after %v the map follows a pointer with no button down", key)
		}
	}
}

func TestALookThatCameTooLateDoesNotTurnTheNextBody(t *testing.T) {
	r := newRig(t, onADesk)
	r.do("enter")
	facing := r.World().Avatar().Facing
	r.send(platform.Event{Kind: platform.MouseMove, DX: 500}, keyDown(platform.KeyEnter, 0))
	r.tap(platform.KeyEnter)
	if got := r.World().Avatar().Facing; got != facing {
		t.Errorf("it faces %v, and faced %v", got, facing)
	}
}

func TestTheConsoleTakesOnlyWhatWasTypedForIt(t *testing.T) {
	r := newRig(t, onADesk)
	r.send(keyDown(platform.KeyW, 0), keyDown(platform.KeyBackspace, 0))
	r.send(keyDown(platform.KeyBacktick, 0), typed('`'))
	r.send(keyRepeat(platform.KeyBacktick), typed('`'), keyRepeat(platform.KeyW), typed('w'))
	o := typed('o')
	r.send(keyDown(platform.KeyO, 0), o, keyRepeat(platform.KeyO), o, keyRepeat(platform.KeyBackspace))
	r.send(keyUp(platform.KeyW), keyDown(platform.KeyW, 0), typed('w'))
	r.send(keyDown(platform.KeyA, platform.Ctrl), keyDown(platform.KeyC, platform.Ctrl))
	if r.desk.clipboard != "oow" {
		t.Errorf("the line is %q", r.desk.clipboard)
	}
}
