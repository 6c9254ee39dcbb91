package text

import (
	"cmp"
	"strings"

	"tickmarch/internal/config"
	"tickmarch/platform"
)

// Device is the keyboard and mouse, or a pad of some family.
type Device struct {
	Pad    bool
	Family platform.PadFamily
}

// Label names a pad's button.
func (d Device) Label(button platform.PadButton) string { return button.Label(d.Family) }

// Either picks the words for the keyboard and mouse, or those for a pad.
func (d Device) Either(keyboard, pad string) string {
	if d.Pad {
		return pad
	}
	return keyboard
}

// Keys names what is bound to each action now, on the device that was last used.
type Keys struct {
	Device
	Bindings *config.Bindings
}

// Name is that of an action's button or first key, or "" if it has none.
func (k *Keys) Name(action config.Action) string {
	if k.Pad {
		return k.Label(k.Bindings.Button(action))
	}
	if bound := k.Bindings.Keys(action); len(bound) > 0 {
		return bound[0].String()
	}
	return ""
}

// Hint appends a sentence in which each %k stands for what is bound to the next action.
func (t Line) Hint(k *Keys, format string, actions ...config.Action) Line {
	for _, action := range actions {
		before, after, _ := strings.Cut(format, "%k")
		t = t.S(before, cmp.Or(k.Name(action), k.Either("(no key)", "(no button)")))
		format = after
	}
	return t.S(format)
}

// HowToMarch appends a sentence that says so.
func (t Line) HowToMarch(k *Keys) Line {
	if k.Pad {
		return t.Hint(k, "Point with the left stick, and %k marches.", config.March)
	}
	return t.S("Click to march.")
}
