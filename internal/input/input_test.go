package input_test

import (
	"math"
	"testing"

	"tickmarch/internal/command"
	"tickmarch/internal/config"
	"tickmarch/internal/input"
	"tickmarch/internal/session"
	"tickmarch/platform"
	"tickmarch/sim"
)

func newState() (*input.State, *config.Settings) {
	settings := config.Defaults()
	return input.New(&settings), &settings
}

func press(key platform.Key) platform.Event { return platform.Event{Kind: platform.KeyPress, Key: key} }

func release(key platform.Key) platform.Event {
	return platform.Event{Kind: platform.KeyRelease, Key: key}
}

var (
	onMap    = input.Situation{State: session.State{Speed: 1000}}
	fighting = input.Situation{Below: true, InControl: true}
	inMenu   = input.Situation{State: session.State{ModalState: session.ModalState{Menu: true}}}
	watching = input.Situation{Below: true, State: session.State{Replay: session.Replay{Watching: true, Position: 700}}}
)

func TestEachKeyOfTheManualDoesWhatItSays(t *testing.T) {
	type want = command.Command
	paused := input.Situation{State: session.State{PlayerPaused: true}}
	hurrying := input.Situation{State: session.State{Speed: 1500}}
	inPanel := input.Situation{State: session.State{ModalState: session.ModalState{Panel: true}}}
	nearTheStart := input.Situation{State: session.State{Replay: session.Replay{Watching: true, Position: 9}}}
	for _, c := range []struct {
		key platform.Key
		in  input.Situation
		want
	}{
		{platform.KeyEnter, onMap, want{Verb: command.Enter}},
		{platform.KeyKeypadEnter, fighting, want{Verb: command.Leave}},
		{platform.KeySpace, onMap, want{Verb: command.Pause}},
		{platform.KeySpace, paused, want{Verb: command.Resume}},
		{platform.KeySpace, fighting, want{Verb: command.Jump}},
		{platform.KeySpace, input.Situation{Below: true, InControl: true, Airborne: true}, want{}},
		{platform.KeySpace, watching, want{Verb: command.Pause}},
		{platform.KeyZ, onMap, want{Verb: command.Rest}},
		{platform.KeyZ, input.Situation{State: session.State{Resting: true}}, want{Verb: command.Wake}},
		{platform.KeyZ, fighting, want{Verb: command.Order, X: int32(sim.Follow), Given: true}},
		{platform.KeyK, onMap, want{Verb: command.Company}},
		{platform.KeyTab, onMap, want{Verb: command.FastForward}},
		{platform.KeyTab, hurrying, want{Verb: command.SimSpeed, Speed: 1000}},
		{platform.KeyH, onMap, want{Verb: command.Halt}},
		{platform.KeyC, onMap, want{Verb: command.Look}},
		{platform.KeyEquals, onMap, want{Verb: command.ZoomBy, X: 1}},
		{platform.KeyMinus, onMap, want{Verb: command.ZoomBy, X: -1}},
		{platform.Key1, fighting, want{Verb: command.Cast, X: int32(sim.CastBolt)}},
		{platform.Key2, fighting, want{Verb: command.Cast, X: int32(sim.CastHeal)}},
		{platform.Key3, fighting, want{Verb: command.Cast, X: int32(sim.CastWard)}},
		{platform.Key1, input.Situation{Below: true}, want{}},
		{platform.KeyEscape, onMap, want{Verb: command.Menu}},
		{platform.KeyEscape, inMenu, want{Verb: command.Back}},
		{platform.KeyEscape, inPanel, want{Verb: command.Back}},
		{platform.KeyP, fighting, want{Verb: command.Pause}},
		{platform.KeyP, inMenu, want{}},
		{platform.KeyPeriod, onMap, want{Verb: command.Step}},
		{platform.KeyM, fighting, want{Verb: command.Overview}},
		{platform.KeyF3, inMenu, want{Verb: command.HUDDetails}},
		{platform.KeyF5, inMenu, want{Verb: command.Quicksave}},
		{platform.KeyF9, fighting, want{Verb: command.Quickload}},
		{platform.KeyF11, onMap, want{Verb: command.Fullscreen}},
		{platform.KeyF12, onMap, want{Verb: command.Screenshot}},
		{platform.KeyBacktick, inMenu, want{Verb: command.Console}},
		{platform.KeyT, watching, want{Verb: command.TakeOver}},
		{platform.KeyT, onMap, want{}},
		{platform.KeyLeft, watching, want{Verb: command.Seek, N: 60}},
		{platform.KeyRight, watching, want{Verb: command.Seek, N: 1340}},
		{platform.KeyLeft, nearTheStart, want{Verb: command.Seek}},
	} {
		in, _ := newState()
		if got := in.Command(press(c.key), c.in); got != c.want {
			t.Errorf("%v in %+v gave %+v", c.key, c.in, got)
		}
	}
}

func TestOnlyTheStepKeyRepeats(t *testing.T) {
	in, settings := newState()
	for _, b := range settings.Keys {
		if len(b.Keys) == 0 {
			continue
		}
		held := press(b.Keys[0])
		held.Repeat = true
		for _, s := range []input.Situation{onMap, fighting, watching} {
			if got := in.Command(held, s); (got.Verb != "") != (b.Action == config.Step) {
				t.Errorf("holding the key of %s gave %+v", b.Action, got)
			}
		}
	}
}

func TestTheWalkIsWhatIsHeldNow(t *testing.T) {
	in, _ := newState()
	east := sim.Vec{X: 100}
	for i, c := range []struct {
		event platform.Event
		x, y  int32
	}{
		{press(platform.KeyW), 100, 0}, {press(platform.KeyUp), 100, 0}, {release(platform.KeyW), 100, 0},
		{press(platform.KeyD), 100, 100}, {press(platform.KeyS), 0, 100}, {release(platform.KeyD), 0, 0},
		{press(platform.KeyA), 0, -100}, {platform.Event{Kind: platform.FocusLost}, 0, 0},
	} {
		in.Track(c.event)
		if got := in.Steer(east); got.X != c.x || got.Y != c.y {
			t.Errorf("after event %d the walk is %d, %d", i, got.X, got.Y)
		}
	}
}

func TestTheMouseLooksTheWayItMovesUnlessInverted(t *testing.T) {
	in, settings := newState()
	aim := func(dx, dy float32) command.Command {
		in.Look(platform.Event{Kind: platform.MouseMove, DX: dx, DY: dy}, sim.AvatarInfo{Facing: facingEast})
		return in.Aim()
	}
	if got := aim(100, -100); got.Y <= 0 || got.Z <= 0 {
		t.Errorf("right and away gave %+v, which is not south and up", got)
	}
	if got := aim(0, 0); got.Verb != "" {
		t.Errorf("a still mouse gave %+v", got)
	}
	if got := aim(0, 1e6); math.Abs(float64(got.Z)/sim.DirectionUnits+math.Tan(1.35)) > 0.01 {
		t.Errorf("the steepest look is %d", got.Z)
	}
	settings.InvertMouse = true
	settings.MouseSensitivity = 2
	if got := aim(100, -100); got.Z >= 0 || math.Abs(math.Atan2(float64(got.Y), float64(got.X))-0.5) > 0.001 {
		t.Errorf("inverted and doubled: %+v", got)
	}
}

func TestAClickIsALeftPressThatHardlyMoves(t *testing.T) {
	at := func(button platform.Button, x float32) platform.Event { return platform.Event{Button: button, X: x} }
	for _, c := range []struct {
		button           platform.Button
		to               float32
		dragged, clicked bool
	}{
		{platform.LeftButton, 4, false, true},
		{platform.LeftButton, 6, true, false},
		{platform.RightButton, 0, false, false},
	} {
		var p input.Pointer
		p.Press(at(c.button, 0))
		dx, _, dragged := p.Move(at(0, c.to), 5)
		clicked := p.Release(at(c.button, c.to))
		if dragged != c.dragged || clicked != c.clicked || dragged && dx != c.to {
			t.Errorf("%+v: dragged %t by %v, clicked %t", c, dragged, dx, clicked)
		}
		if _, _, dragged := p.Move(at(0, 99), 5); dragged {
			t.Errorf("%+v: it drags after the release", c)
		}
	}
}
