package input_test

import (
	"math"
	"slices"
	"testing"

	"tickmarch/internal/command"
	"tickmarch/internal/input"
	"tickmarch/platform"
	"tickmarch/sim"
)

func padPress(button platform.PadButton) platform.Event {
	return platform.Event{Kind: platform.PadPress, PadButton: button}
}

func tilt(stick platform.Stick, x, y float32) platform.Event {
	return platform.Event{Kind: platform.PadMove, Stick: stick, X: x, Y: y}
}

var facingEast = sim.Vec{X: sim.DirectionUnits}

func TestEachButtonOfTheManualDoesWhatItSays(t *testing.T) {
	h, _ := newState()
	for button, want := range map[platform.PadButton][3]command.Verb{ // on the map, below, and in a replay
		platform.PadA:     {"", command.Jump, ""},
		platform.PadB:     {command.Halt, command.Cast, command.Halt},
		platform.PadX:     {command.Market, command.Market, command.Market},
		platform.PadY:     {command.Enter, command.Leave, command.TakeOver},
		platform.PadLB:    {command.Rest, command.Cast, command.Rest},
		platform.PadRB:    {command.FastForward, command.Cast, command.FastForward},
		platform.PadLT:    {command.ZoomBy, "", command.ZoomBy},
		platform.PadRT:    {command.ZoomBy, command.Attack, command.ZoomBy},
		platform.PadLS:    {command.Onward, command.Company, command.Onward},
		platform.PadRS:    {command.Look, command.Yield, command.Look},
		platform.PadUp:    {command.Pause, command.Pause, command.Pause},
		platform.PadDown:  {command.Dawn, command.Order, command.Dawn},
		platform.PadLeft:  {command.Jobs, command.Order, command.Seek},
		platform.PadRight: {command.Journal, command.Order, command.Seek},
		platform.PadBack:  {command.Overview, command.Overview, command.Overview},
		platform.PadStart: {command.Menu, command.Menu, command.Menu},
	} {
		for i, s := range []input.Situation{onMap, fighting, watching} {
			if got := h.PadCommand(padPress(button), s).Verb; got != want[i] {
				t.Errorf("%v in situation %d does %q, and not %q", button, i, got, want[i])
			}
		}
	}
}

func TestTheDeadZoneIsRoundAndTheRestOfTheTravelIsWhole(t *testing.T) {
	h, settings := newState()
	settings.PadDeadZone = 20
	h.Track(padPress(platform.PadA))
	for raw, want := range map[input.Tilt]input.Tilt{
		{X: 0.14, Y: 0.14}:  {},
		{X: 0.6}:            {X: 0.5},
		{X: 0.18, Y: -0.24}: {X: 0.075, Y: -0.1},
		{X: 1, Y: 1}:        {X: 0.707, Y: 0.707},
	} {
		h.Track(tilt(platform.LeftStick, raw.X, raw.Y))
		if got := h.Pads.Tilt(platform.LeftStick); math.Hypot(float64(got.X-want.X), float64(got.Y-want.Y)) > 0.001 {
			t.Errorf("%v gives %v, and not %v", raw, got, want)
		}
	}
}

func TestOnlyWhatIsDoneOnPurposeChangesTheDevice(t *testing.T) {
	h, _ := newState()
	for i, c := range []struct {
		event      platform.Event
		pad, walks bool
	}{
		{platform.Event{Kind: platform.PadPlugged}, false, false},
		{tilt(platform.LeftStick, 0.3, 0.3), false, false},
		{tilt(platform.LeftStick, 0.7, 0), true, true},
		{platform.Event{Kind: platform.MouseMove, DX: 8}, true, true},
		{platform.Event{Kind: platform.MouseMove, DX: 8}, false, true},
		{tilt(platform.LeftStick, 0.72, 0), false, true},
		{tilt(platform.LeftStick, 0.3, 0), false, false},
		{padPress(platform.PadLS), true, true},
		{tilt(platform.LeftStick, 0, 0), true, false},
		{platform.Event{Kind: platform.PadMove, Pad: 1, X: 0.4}, true, false},
		{platform.Event{Kind: platform.PadUnplugged, Pad: 1}, true, false},
		{tilt(platform.LeftStick, 1, 0), true, true},
		{platform.Event{Kind: platform.FocusLost}, true, false},
		{press(platform.KeyP), false, false},
	} {
		h.Track(c.event)
		_, pad := h.Pads.InUse()
		if walk := h.Steer(facingEast); pad != c.pad || (walk.X != 0 || walk.Y != 0) != c.walks {
			t.Errorf("after event %d the pad is in use: %t, and the walk is %d, %d", i, pad, walk.X, walk.Y)
		}
	}
}

func TestTheStickWalksInAnyDirection(t *testing.T) {
	h, _ := newState()
	h.Track(tilt(platform.LeftStick, 0.383, -0.924))
	walk := h.Steer(facingEast)
	if degrees := math.Atan2(float64(walk.Y), float64(walk.X)) * 180 / math.Pi; math.Abs(degrees-22.5) > 0.2 {
		t.Errorf("it walks %.1f° to the right", degrees)
	}
}

func TestLookingFollowsACurveAndTheSettings(t *testing.T) {
	for _, c := range []struct {
		x, y        float32
		sensitivity float64
		invert      bool
		right, up   float64 // radians a second
	}{
		{1, 0, 1, false, 3.2, 0},
		{0.59, 0, 1, false, 0.64, 0},
		{-1, 0, 2, false, -6.4, 0},
		{0, -1, 1, false, 0, 2},
		{0, -1, 1, true, 0, -2},
	} {
		h, settings := newState()
		settings.PadSensitivity = c.sensitivity
		settings.InvertPad = c.invert
		h.Track(padPress(platform.PadA))
		h.Track(tilt(platform.RightStick, c.x, c.y))
		h.LookByStick(sim.AvatarInfo{Facing: facingEast})
		face := h.Aim()
		right, up := 64*math.Atan2(float64(face.Y), float64(face.X)), 64*math.Atan(float64(face.Z)/sim.DirectionUnits)
		if math.Hypot(right-c.right, up-c.up) > 0.01 {
			t.Errorf("%+v: it turns by %.2f and %.2f", c, right, up)
		}
	}
}

func TestAHeldButtonOrStickRepeatsAfterAWhile(t *testing.T) {
	h, _ := newState()
	h.Track(padPress(platform.PadDown))
	var repeats, flicks []int
	for turn := 1; turn < 36; turn++ {
		h.Track(tilt(platform.LeftStick, 0.6+0.04*float32(turn%2), 0.62)) // about a diagonal
		if _, due := h.Pads.Repeat(); due {
			repeats = append(repeats, turn)
		}
		if _, due := h.Pads.Flick(platform.LeftStick); due {
			flicks = append(flicks, turn)
		}
	}
	if !slices.Equal(repeats, []int{24, 29, 34}) || !slices.Equal(flicks, []int{1, 25, 30, 35}) {
		t.Errorf("the button repeats on %v, and the stick on %v", repeats, flicks)
	}
	h.Track(platform.Event{Kind: platform.PadRelease, PadButton: platform.PadDown})
	for range 10 {
		if _, due := h.Pads.Repeat(); due {
			t.Error("it repeats once it is let go")
		}
	}
}

func TestTheCursorSnapsOnlyJustAfterItWasMoved(t *testing.T) {
	var cursor input.Cursor
	settle := func(target float32) {
		for range 64 {
			offset := input.Tilt{X: target - cursor.X}
			cursor.Move(input.Tilt{}, input.Field{ReachX: 100, ReachY: 100, Scale: 1, Target: offset, HasTarget: true})
		}
	}
	cursor.Move(input.Tilt{X: 1}, input.Field{ReachX: 100, ReachY: 100, Scale: 1})
	settle(30)
	settle(40)
	if math.Abs(float64(cursor.X-30)) > 0.1 {
		t.Errorf("it is at %v", cursor.X)
	}
	over, _ := cursor.Move(input.Tilt{X: 1}, input.Field{ReachX: 35, ReachY: 35, Scale: 1})
	if cursor.X != 35 || math.Abs(float64(over-6)) > 0.1 {
		t.Errorf("at the edge it is at %v, and %v over", cursor.X, over)
	}
}
