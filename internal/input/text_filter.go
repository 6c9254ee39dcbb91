package input

import (
	"unicode"
	"unicode/utf8"

	"tickmarch/platform"
)

// TextInputFilter tells what was typed for a text field from what was meant for something else.
type TextInputFilter struct {
	stale [256]bool      // down since before the field opened
	last  platform.Event // the press that text comes from, until its release
}

// Admits must see every event, and reports whether it may go on.
func (t *TextInputFilter) Admits(e platform.Event, fieldOpen bool) bool {
	switch e.Kind {
	case platform.KeyPress:
		t.last = e
		t.stale[e.Key] = !fieldOpen || e.Repeat && t.stale[e.Key]
		return !fieldOpen || !t.stale[e.Key]
	case platform.KeyRelease:
		if e.Key == t.last.Key {
			t.last = platform.Event{}
		}
	case platform.Text:
		return !t.stale[t.last.Key] && !fromShortcut(e.Rune, t.last.Modifiers)
	}
	return true
}

// Interrupts reports whether the event ends the repeats of a stale key. If that is a dead key, an accent may be
// waiting for its letter. Ask before Admits.
func (t *TextInputFilter) Interrupts(e platform.Event) bool {
	return e.Kind == platform.KeyRelease && e.Key == t.last.Key && t.last.Repeat && t.stale[e.Key]
}

// fromShortcut reports whether a shortcut typed the rune. AltGr and Option also count as Alt (on Windows, as Ctrl+Alt),
// so under Alt only an ASCII letter or digit is taken for a shortcut.
func fromShortcut(r rune, modifiers platform.Modifiers) bool {
	if modifiers&platform.Alt != 0 && modifiers&platform.Super == 0 {
		return r < utf8.RuneSelf && (unicode.IsLetter(r) || unicode.IsDigit(r))
	}
	return modifiers&(platform.Ctrl|platform.Super) != 0
}
