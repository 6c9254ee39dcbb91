// Package input turns events into actions and axes, by the bindings, and those into commands.
// It goes by what is held now, and keeps no memory of what it last sent.
package input

import (
	"slices"

	"tickmarch/internal/config"
	"tickmarch/platform"
)

// Hands is the state of the keyboard and the mouse.
type Hands struct {
	Pointer Pointer

	settings     *config.Settings
	held         [256]bool
	unfocused    bool
	lookX, lookY float32 // mouse motion not yet turned into a command
}

// New returns hands that hold nothing. They follow any change to the settings.
func New(settings *config.Settings) *Hands { return &Hands{settings: settings} }

// Track must see every event, whoever it is for, so that no release is missed.
func (h *Hands) Track(e platform.Event) {
	switch e.Kind {
	case platform.KeyPress:
		h.held[e.Key] = true
	case platform.KeyRelease:
		h.held[e.Key] = false
	case platform.FocusLost:
		*h = Hands{settings: h.settings, unfocused: true}
	case platform.FocusGained:
		h.unfocused = false
	}
}

// Focused reports whether the window has the keyboard.
func (h *Hands) Focused() bool { return !h.unfocused }

// Action is what an event asks for in a world, or "".
func (h *Hands) Action(e platform.Event, where config.Where) config.Action {
	if e.Kind != platform.KeyPress {
		return ""
	}
	return h.settings.Keys.Action(e.Key, where)
}

// Direction is what the held keys say, right and down, each from -1 to 1.
func (h *Hands) Direction() (right, down int32) {
	return h.holds(config.Right) - h.holds(config.Left), h.holds(config.Down) - h.holds(config.Up)
}

func (h *Hands) holds(action config.Action) int32 {
	if slices.ContainsFunc(h.settings.Keys.Keys(action), func(k platform.Key) bool { return h.held[k] }) {
		return 1
	}
	return 0
}
