package text

import (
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
		return config.KeyLabel(bound[0])
	}
	return ""
}

// Hint appends sentences in which each %k stands for what is bound to the next action.
// If nothing is, a (%k) is left out, and any other sentence with it gives way to one that says so.
func (t Line) Hint(k *Keys, format string, actions ...config.Action) Line {
	for more := true; more; {
		var sentence string
		sentence, format, more = strings.Cut(format, ". ")
		keys := strings.Count(sentence, "%k")
		t = t.sentence(k, sentence, actions[:keys])
		actions = actions[keys:]
		if more {
			t = t.S(". ")
		}
	}
	return t
}

func (t Line) sentence(k *Keys, format string, actions []config.Action) Line {
	start := len(t)
	for _, action := range actions {
		before, after, _ := strings.Cut(format, "%k")
		switch name := k.Name(action); {
		case name != "":
			t, format = t.S(before, name), after
		case strings.HasSuffix(before, " (") && strings.HasPrefix(after, ")"):
			t, format = t.S(strings.TrimSuffix(before, " (")), after[1:]
		default:
			stop := after[len(strings.TrimSuffix(after, ".")):]
			return t[:start].S("No ", k.Either("key", "button"), " is set for “", k.Bindings.Does(action), "”", stop)
		}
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
