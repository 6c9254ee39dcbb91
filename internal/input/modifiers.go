package input

import (
	"tickmarch/internal/config"
	"tickmarch/platform"
)

// USB numbers the modifiers' keys in a row.
const (
	keyLeftSuper  = platform.KeyLeftAlt + 1
	keyRightSuper = platform.KeyRightAlt + 1
)

// shortcutKeys leaves Shift out, which makes no shortcut by itself.
var shortcutKeys = [...]struct {
	key      platform.Key
	modifier platform.Modifiers
}{
	{platform.KeyLeftCtrl, platform.Ctrl}, {platform.KeyRightCtrl, platform.Ctrl},
	{platform.KeyLeftAlt, platform.Alt}, {platform.KeyRightAlt, platform.Alt},
	{keyLeftSuper, platform.Super}, {keyRightSuper, platform.Super},
}

func withAlt(e platform.Event) bool {
	return e.Kind == platform.KeyPress && e.Modifiers&platform.Alt != 0
}

// AltEnter reports whether the event is the shortcut for full screen, which comes before any screen or binding.
func AltEnter(e platform.Event) bool {
	return withAlt(e) && (e.Key == platform.KeyEnter || e.Key == platform.KeyKeypadEnter)
}

// isDesktopShortcut reports whether the event is one of the desktop's own shortcuts, whatever Alt is bound to.
func isDesktopShortcut(e platform.Event) bool {
	return withAlt(e) && (e.Key == platform.KeyTab || e.Key == platform.KeyF4 || e.Key == platform.KeyEscape)
}

// Shortcut reports whether a key was pressed under Ctrl, Alt or Super, and so is not meant as itself.
// A modifier that is bound in this world is a key like any other.
func (in *State) Shortcut(e platform.Event, where config.Where) bool {
	if e.Kind != platform.KeyPress {
		return false
	}
	modifiers := e.Modifiers &^ platform.Shift
	for _, m := range shortcutKeys {
		if m.key == e.Key || in.down[m.key] && in.settings.Keys.Action(m.key, where) != "" {
			modifiers &^= m.modifier
		}
	}
	return modifiers != 0 || AltEnter(e) || isDesktopShortcut(e)
}
