package ui

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"tickmarch/internal/config"
	"tickmarch/platform"
)

type fakeClipboard struct {
	text   string
	broken error
}

func (c *fakeClipboard) Clipboard() string { return c.text }

func (c *fakeClipboard) SetClipboard(text string) error {
	c.text = text
	return c.broken
}

func consoleRig(t *testing.T, clipboard string) (*rig, *fakeClipboard) {
	r := newRig(t, 0)
	board := &fakeClipboard{text: clipboard}
	r.UseClipboard(board)
	r.OpenConsole()
	return r, board
}

// chords presses keys that are written as "Ctrl+Shift+Left Home".
func (r *rig) chords(written string) {
	modifiers := map[string]platform.Modifiers{"Shift": platform.Shift, "Ctrl": platform.Ctrl, "Alt": platform.Alt, "Cmd": platform.Super}
	for chord := range strings.FieldsSeq(written) {
		e := platform.Event{Kind: platform.KeyPress}
		for name := range strings.SplitSeq(chord, "+") {
			e.Modifiers |= modifiers[name]
			e.Key, _ = platform.KeyNamed(name)
		}
		r.send(e)
	}
}

func TestTheLineIsEditedAsAnyTextFieldIs(t *testing.T) {
	r, board := consoleRig(t, "")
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
		board.text = "X"
		r.console.input.set("save é/b.sav")
		r.chords(keys)
		r.say("|")
		if line := r.console.input.String(); line != want.line || board.text != want.clipboard {
			t.Errorf("%s left %q, and %q on the clipboard", keys, line, board.text)
		}
	}
}

func TestShortcutsGoByTheLayoutsLetterIfItIsLatin(t *testing.T) {
	r, _ := consoleRig(t, "x")
	r.send(platform.Event{Kind: platform.KeyPress, Modifiers: platform.Ctrl, Key: platform.KeyPeriod, Rune: 'v'})
	r.send(platform.Event{Kind: platform.KeyPress, Modifiers: platform.Ctrl, Key: platform.KeyV, Rune: 'м'})
	r.send(platform.Event{Kind: platform.KeyPress, Modifiers: platform.Ctrl, Key: platform.KeyV, Rune: 'k'})
	if line := r.console.input.String(); line != "xx" {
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
		r, _ := consoleRig(t, pasted)
		r.chords("Ctrl+V")
		said := ""
		for _, entry := range r.console.log {
			said += string(entry.text)
		}
		if line := r.console.input.String(); line != want.line || !strings.Contains(said, want.word) || want.word == "" && said != "" {
			t.Errorf("%.30q gave %.30q, and the word %q", pasted, line, said)
		}
		r.wantMade()
	}
}

func TestTypingPastTheEndIsRefusedWithOneWord(t *testing.T) {
	r, _ := consoleRig(t, "")
	r.console.input.set(strings.Repeat("x", 499))
	r.say("abcd")
	if !strings.HasSuffix(r.console.input.String(), "xa") || len(r.console.log) != 1 {
		t.Errorf("the line has %d runes, and the log %d lines", len(r.console.input.runes), len(r.console.log))
	}
}

func TestACutThatCannotCopyKeepsTheText(t *testing.T) {
	r, board := consoleRig(t, "")
	board.broken = errors.New("no clipboard")
	r.say("halt")
	r.chords("Ctrl+A Ctrl+X")
	if r.console.input.String() != "halt" || len(r.console.log) != 1 {
		t.Errorf("the line is %q, and the log has %d lines", r.console.input.String(), len(r.console.log))
	}
}

func TestTheConsolesOwnKeyTypesATildeWithShift(t *testing.T) {
	r, _ := consoleRig(t, "")
	r.send(platform.Event{Kind: platform.KeyPress, Key: platform.KeyBacktick, Rune: '`', Modifiers: platform.Shift})
	stayed := r.ConsoleOpen()
	r.send(platform.Event{Kind: platform.KeyPress, Key: platform.KeyBacktick, Rune: '`'})
	if !stayed || r.ConsoleOpen() {
		t.Error("it closes with Shift, or not without")
	}
}

func TestASliderIsLetGoUnderTheConsole(t *testing.T) {
	r := newRig(t, 0)
	r.OpenMenu()
	r.opens(r.controlsPage)()
	r.draw()
	r.wait()
	row := r.sheet().shown[1]
	r.send(platform.Event{Kind: platform.MouseMove, X: row.X + row.W*0.6, Y: row.Y + 5})
	r.send(platform.Event{Kind: platform.MousePress, Button: platform.LeftButton, X: row.X + row.W*0.6, Y: row.Y + 5})
	dragged := r.settings.MouseSensitivity
	r.OpenConsole()
	r.send(platform.Event{Kind: platform.MouseRelease, Button: platform.LeftButton})
	r.tap(keyEscape)
	r.wait()
	r.send(platform.Event{Kind: platform.MouseMove, X: 5000})
	if dragged == 1 || r.settings.MouseSensitivity != dragged {
		t.Errorf("it went from %v to %v", dragged, r.settings.MouseSensitivity)
	}
}

func TestAKeyFieldTakesWhatItsActionCanHave(t *testing.T) {
	click := func(button platform.Button, clicks uint8) platform.Event {
		return platform.Event{Kind: platform.MousePress, Button: button, Clicks: clicks}
	}
	key := func(key platform.Key) platform.Event { return platform.Event{Kind: platform.KeyPress, Key: key} }
	const capsLock = 57
	for _, c := range []struct {
		action    config.Action
		event     platform.Event
		want      platform.Key
		listening bool
	}{
		{config.Rest, key(capsLock), capsLock, false},
		{config.Rest, click(4, 1), platform.Button(4).Key(), false},
		{config.Rest, click(platform.LeftButton, 1), platform.KeyQ, false},
		{config.Bolt, click(platform.LeftButton, 1), platform.LeftButton.Key(), false},
		{config.Bolt, click(platform.LeftButton, 2), platform.KeyQ, true},
		{config.Bolt, key(keyEscape), platform.KeyQ, false},
		{config.Bolt, platform.Event{Kind: platform.FocusLost}, platform.KeyQ, false},
		{config.Menu, key(keyEscape), keyEscape, false},
	} {
		settings := config.Defaults()
		settings.Keys.Bind(c.action, platform.KeyQ)
		at := slices.IndexFunc(settings.Keys, func(b config.Binding) bool { return b.Action == c.action })
		field := New(nil, &settings).keyField(settings.Keys[at])
		field.press(0)
		field.listen(c.event)
		if got := settings.Keys.Keys(c.action); got[0] != c.want || field.listening != c.listening {
			t.Errorf("%+v: it has %v, and listens: %t", c, got, field.listening)
		}
	}
}
