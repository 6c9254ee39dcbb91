package userfile

import (
	"errors"
	"fmt"
	"testing"

	"tickmarch/internal/test/testbed"
)

func TestOnlyWhatATerminalWouldActOnIsEscaped(t *testing.T) {
	for text, want := range map[string]string{
		"a\x1b[2J\a\x7f.sav": `a\u001b[2J\u0007\u007f.sav`,
		"a\nb\rc\td":         `a\nb\rc\td`,
		"\u009b \x9b \u202e": `\u009b \x9b \u202e`,
	} {
		testbed.Equal(t, want, Printable(text), want)
	}
	for _, name := range []string{`C:\Zoë's "best".sav`, "игра\u00a01", "旅\u3000記録", "שלום\u200f", "\ufffd"} {
		testbed.Equal(t, name, Printable(name), name)
	}
}

func TestJoinedErrorsShareALineAndANamesNewlineStays(t *testing.T) {
	named, listed := errors.New("cannot load a\nb"), errors.New("devices:\n  one\n  two")
	err := fmt.Errorf("line 1: %w!", errors.Join(named, errors.Join(listed, named)))
	testbed.Equal(t, "the line", InOneLine(err), "line 1: cannot load a\nb; devices: one; two; cannot load a\nb!")
}
