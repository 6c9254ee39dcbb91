// Package input turns events into actions and axes, by the bindings, and those into commands.
// It goes by what is held now, and keeps no memory of what it last sent.
package input

import (
	"slices"

	"tickmarch/internal/config"
	"tickmarch/platform"
)

// Hands is the state of the keyboard, the mouse and the pads.
type Hands struct {
	Pointer Pointer
	Typist  Typist
	Pads    Pads

	settings     *config.Settings
	down         [256]bool
	held         [256]config.Where // the worlds in which a key that is down counts, since it was no part of a shortcut
	unfocused    bool
	lookX, lookY float32 // mouse motion not yet turned into a command
	stickLook    Tilt
}

// New returns hands that hold nothing. They follow any change to the settings.
func New(settings *config.Settings) *Hands {
	return &Hands{settings: settings, Pads: Pads{settings: settings}}
}

// Track must see every event, whoever it is for, so that no release is missed.
func (h *Hands) Track(e platform.Event) {
	h.Pads.track(e)
	switch e.Kind {
	case platform.KeyPress:
		h.press(e)
	case platform.MousePress:
		h.press(asKey(e))
	case platform.KeyRelease:
		h.release(e.Key)
	case platform.MouseRelease:
		h.release(e.Button.Key())
	case platform.FocusLost:
		*h = Hands{settings: h.settings, Pads: h.Pads, unfocused: true}
	case platform.FocusGained:
		h.unfocused = false
	}
}

func (h *Hands) press(e platform.Event) {
	h.down[e.Key] = true
	for _, where := range [...]config.Where{config.OnMap, config.Below} {
		if !h.Shortcut(e, where) {
			h.held[e.Key] |= where
		}
	}
}

func (h *Hands) release(key platform.Key) {
	h.down[key] = false
	h.held[key] = 0
}

func asKey(e platform.Event) platform.Event {
	return platform.Event{Kind: platform.KeyPress, Key: e.Button.Key(), Modifiers: e.Modifiers}
}

// Resolve makes a key press of the press of a button that is bound. The left one
// is the pointer's, except while the mouse steers the body.
func (h *Hands) Resolve(e platform.Event, s Situation) platform.Event {
	if e.Kind != platform.MousePress {
		return e
	}
	action := h.settings.Keys.Action(e.Button.Key(), s.Where())
	bound := action != "" && action != config.Block // which is only held, so a screen keeps its click
	if s.InControl || bound && e.Button != platform.LeftButton {
		return asKey(e)
	}
	return e
}

// Focused reports whether the window has the keyboard.
func (h *Hands) Focused() bool { return !h.unfocused }

// Action is what an event asks for in a world, or "".
func (h *Hands) Action(e platform.Event, where config.Where) config.Action {
	switch {
	case e.Kind != platform.KeyPress:
		return ""
	case AltEnter(e):
		return config.Fullscreen
	case h.Shortcut(e, where):
		return ""
	}
	return h.settings.Keys.Action(e.Key, where)
}

// PadAction is what the press of a pad's button asks for, or "".
func (h *Hands) PadAction(e platform.Event, s Situation) config.Action {
	if action := h.settings.Keys.PadAction(e.PadButton, config.Watching); action != "" && s.Replay.Watching {
		return action
	}
	return h.settings.Keys.PadAction(e.PadButton, s.Where())
}

// Direction is what the held keys say in a world, right and down, each from -1 to 1.
func (h *Hands) Direction(where config.Where) (right, down int32) {
	return h.holds(config.Right, where) - h.holds(config.Left, where), h.holds(config.Down, where) - h.holds(config.Up, where)
}

func (h *Hands) holds(action config.Action, where config.Where) int32 {
	byKey := slices.ContainsFunc(h.settings.Keys.Keys(action), func(k platform.Key) bool { return h.held[k]&where != 0 })
	if byKey || h.Pads.holds(h.settings.Keys.Button(action)) {
		return 1
	}
	return 0
}
