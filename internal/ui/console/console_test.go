package console

import (
	"errors"
	"strings"
	"testing"

	"tickmarch/internal/command"
	"tickmarch/internal/test/uirig"
	"tickmarch/internal/ui/screen"
	"tickmarch/platform"
)

const (
	up    = platform.KeyUp
	enter = platform.KeyEnter
)

type rig struct {
	*uirig.Rig
	*Console
}

type fakeClipboard struct {
	text   string
	broken error
}

func (c *fakeClipboard) Clipboard() string { return c.text }

func (c *fakeClipboard) SetClipboard(text string) error {
	c.text = text
	return c.broken
}

func newRig(t *testing.T, clipboard string) (*rig, *fakeClipboard) {
	r, clip := &rig{Rig: uirig.New(t, 0)}, &fakeClipboard{text: clipboard}
	r.Console = New(r.Screens)
	r.Clipboard = clip
	r.Screens.Show(screen.Console, r.Console, 0)
	return r, clip
}

// chords presses keys that are written as "Ctrl+Shift+Left Home".
func (r *rig) chords(written string) {
	modifiers := map[string]platform.Modifiers{
		"Shift": platform.Shift, "Ctrl": platform.Ctrl, "Alt": platform.Alt, "Cmd": platform.Super,
	}
	for chord := range strings.FieldsSeq(written) {
		e := platform.Event{Kind: platform.KeyPress}
		for name := range strings.SplitSeq(chord, "+") {
			e.Modifiers |= modifiers[name]
			e.Key, _ = platform.KeyNamed(name)
		}
		r.Send(e)
	}
}

func TestTheConsoleEditsItsLine(t *testing.T) {
	r, _ := newRig(t, "")
	r.Say("xoom 34y")
	r.Tap(platform.KeyBackspace, platform.KeyLeft, platform.KeyLeft, platform.KeyDelete)
	r.Tap(platform.KeyHome, platform.KeyDelete, platform.KeyBackspace)
	r.Say("z")
	r.Tap(enter)
	r.Say("fly")
	r.Tap(enter, up, up, enter)
	zoom := command.Command{Verb: command.Zoom, N: 4, Given: true}
	r.WantMade(zoom, zoom)
	if r.Key(platform.KeyF5) || !r.Key(platform.KeyP) {
		t.Error("the console keeps F5 from the game, or lets P through")
	}
}

func TestTheLineIsEditedAsAnyTextFieldIs(t *testing.T) {
	r, clip := newRig(t, "")
	// The | is typed last, so it shows the cursor and replaces the selection.
	for keys, want := range map[string]struct{ line, clipboard string }{
		"Ctrl+V":                          {"save é/b.savX|", "X"},
		"Home Shift+Insert Cmd+V":         {"XX|save é/b.sav", "X"},
		"Ctrl+Alt+V Ctrl+C Ctrl+X":        {"save é/b.sav|", "X"},
		"Ctrl+A Ctrl+C":                   {"|", "save é/b.sav"},
		"Ctrl+A Ctrl+V":                   {"X|", "X"},
		"Shift+Left Shift+Left Ctrl+X":    {"save é/b.s|", "av"},
		"Ctrl+Shift+Left Shift+Delete":    {"save é/b.|", "sav"},
		"Shift+Home Ctrl+Insert Right":    {"save é/b.sav|", "save é/b.sav"},
		"Ctrl+Shift+Left Left":            {"save é/b.|sav", "X"},
		"Ctrl+Left Alt+Left Ctrl+Left":    {"save |é/b.sav", "X"},
		"Home Ctrl+Right Shift+End":       {"save|", "X"},
		"Ctrl+Backspace Ctrl+Backspace":   {"save é/|", "X"},
		"Home Ctrl+Delete Ctrl+Backspace": {"| é/b.sav", "X"},
		"Ctrl+Shift+Left Backspace":       {"save é/b.|", "X"},
		"Left Cmd+Backspace":              {"|v", "X"},
		"Alt+Tab Ctrl+Enter Alt+Escape":   {"save é/b.sav|", "X"},
	} {
		clip.text = "X"
		r.input.set("save é/b.sav")
		r.chords(keys)
		r.Say("|")
		if line := r.input.String(); line != want.line || clip.text != want.clipboard {
			t.Errorf("%s left %q, and %q on the clipboard", keys, line, clip.text)
		}
	}
}

func TestShortcutsGoByTheLayoutsLetterIfItIsLatin(t *testing.T) {
	r, _ := newRig(t, "x")
	r.Send(platform.Event{Kind: platform.KeyPress, Modifiers: platform.Ctrl, Key: platform.KeyPeriod, Rune: 'v'})
	r.Send(platform.Event{Kind: platform.KeyPress, Modifiers: platform.Ctrl, Key: platform.KeyV, Rune: 'м'})
	r.Send(platform.Event{Kind: platform.KeyPress, Modifiers: platform.Ctrl, Key: platform.KeyV, Rune: 'k'})
	if line := r.input.String(); line != "xx" {
		t.Errorf("the line is %q", line)
	}
}

func TestAPasteRunsNothingAndSaysWhatItLeftOut(t *testing.T) {
	full := strings.Repeat("é", 500)
	for pasted, want := range map[string]struct{ line, word string }{
		"halt\r\n":                {"halt", ""},
		"goto\t1\u00a02\x1b ":     {"goto 1 2 ", ""},
		"\n\nsimspeed 2\n4\nquit": {"simspeed 2", "only the first line"},
		"rest\rquit":              {"rest", "only the first line"},
		full:                      {full, ""},
		full + "x":                {"", "500 characters"},
	} {
		r, _ := newRig(t, pasted)
		r.chords("Ctrl+V")
		said := ""
		for _, entry := range r.log {
			said += string(entry.Text)
		}
		line := r.input.String()
		if line != want.line || !strings.Contains(said, want.word) || want.word == "" && said != "" {
			t.Errorf("%.30q gave %.30q, and the word %q", pasted, line, said)
		}
		r.WantMade()
	}
}

func TestTypingPastTheEndIsRefusedWithOneWord(t *testing.T) {
	r, _ := newRig(t, "")
	r.input.set(strings.Repeat("x", 499))
	r.Say("abcd")
	if !strings.HasSuffix(r.input.String(), "xa") || len(r.log) != 1 {
		t.Errorf("the line has %d runes, and the log %d lines", len(r.input.runes), len(r.log))
	}
}

func TestACutThatCannotCopyKeepsTheText(t *testing.T) {
	r, clip := newRig(t, "")
	clip.broken = errors.New("no clipboard")
	r.Say("halt")
	r.chords("Ctrl+A Ctrl+X")
	if r.input.String() != "halt" || len(r.log) != 1 {
		t.Errorf("the line is %q, and the log has %d lines", r.input.String(), len(r.log))
	}
}

func TestTheConsolesOwnKeyTypesATildeWithShift(t *testing.T) {
	r, _ := newRig(t, "")
	r.Send(platform.Event{Kind: platform.KeyPress, Key: platform.KeyBacktick, Rune: '`', Modifiers: platform.Shift})
	stayed := r.Screens.Has(screen.Console)
	r.Send(platform.Event{Kind: platform.KeyPress, Key: platform.KeyBacktick, Rune: '`'})
	if !stayed || r.Screens.Has(screen.Console) {
		t.Error("it closes with Shift, or not without")
	}
}
