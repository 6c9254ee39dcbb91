// Package input turns events into actions and axes, by the bindings, and those into commands.
// It goes by what is held now, and keeps no memory of what it last sent.
package input

import (
	"slices"

	"tickmarch/internal/config"
	"tickmarch/platform"
)

// State is what the keyboard, the mouse and the pads hold.
type State struct {
	Pointer         Pointer
	TextInputFilter TextInputFilter
	Pads            Pads

	settings  *config.Settings
	down      [256]bool
	held      [256]config.Where // the worlds in which a key that is down counts, since it was no part of a shortcut
	unfocused bool
	aim       aim
}

// New returns a state in which nothing is held. It follows any change to the settings.
func New(settings *config.Settings) *State {
	return &State{settings: settings, Pads: Pads{settings: settings}}
}

// Track must see every event, whoever it is for, so that no release is missed.
func (in *State) Track(e platform.Event) {
	in.Pads.track(e)
	switch e.Kind {
	case platform.KeyPress:
		in.press(e)
	case platform.MousePress:
		in.press(asKey(e))
	case platform.KeyRelease:
		in.release(e.Key)
	case platform.MouseRelease:
		in.release(e.Button.Key())
	case platform.FocusLost:
		*in = State{settings: in.settings, Pads: in.Pads, aim: in.aim, unfocused: true}
	case platform.FocusGained:
		in.unfocused = false
	}
}

func (in *State) press(e platform.Event) {
	in.down[e.Key] = true
	for _, where := range [...]config.Where{config.OnMap, config.Below} {
		if !in.Shortcut(e, where) {
			in.held[e.Key] |= where
		}
	}
}

func (in *State) release(key platform.Key) {
	in.down[key] = false
	in.held[key] = 0
}

func asKey(e platform.Event) platform.Event {
	return platform.Event{Kind: platform.KeyPress, Key: e.Button.Key(), Modifiers: e.Modifiers}
}

// Resolve turns the press of a bound mouse button into a key press.
// The left button stays a click, except while the mouse steers the body.
func (in *State) Resolve(e platform.Event, s Situation) platform.Event {
	if e.Kind != platform.MousePress {
		return e
	}
	action := in.settings.Keys.Action(e.Button.Key(), s.Where())
	bound := action != "" && action != config.Block // which is only held, so a screen keeps its click
	if s.InControl || bound && e.Button != platform.LeftButton {
		return asKey(e)
	}
	return e
}

// Focused reports whether the window has the keyboard.
func (in *State) Focused() bool { return !in.unfocused }

// Action is what an event asks for in a world, or "".
func (in *State) Action(e platform.Event, where config.Where) config.Action {
	switch {
	case e.Kind != platform.KeyPress:
		return ""
	case AltEnter(e):
		return config.Fullscreen
	case in.Shortcut(e, where):
		return ""
	}
	return in.settings.Keys.Action(e.Key, where)
}

// PadAction is what the press of a pad's button asks for, or "".
func (in *State) PadAction(e platform.Event, s Situation) config.Action {
	if action := in.settings.Keys.PadAction(e.PadButton, config.Watching); action != "" && s.Replay.Watching {
		return action
	}
	return in.settings.Keys.PadAction(e.PadButton, s.Where())
}

// Direction is what the held keys say in a world, right and down, each from -1 to 1.
func (in *State) Direction(where config.Where) (right, down int32) {
	right = in.holds(config.Right, where) - in.holds(config.Left, where)
	return right, in.holds(config.Down, where) - in.holds(config.Up, where)
}

func (in *State) holds(action config.Action, where config.Where) int32 {
	held := func(k platform.Key) bool { return in.held[k]&where != 0 }
	if slices.ContainsFunc(in.settings.Keys.Keys(action), held) || in.Pads.holds(in.settings.Keys.Button(action)) {
		return 1
	}
	return 0
}
