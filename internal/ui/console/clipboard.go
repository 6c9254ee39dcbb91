package console

import (
	"errors"
	"strings"
	"unicode"

	"tickmarch/platform"
)

// Clipboard is the system's.
type Clipboard interface {
	Clipboard() string
	SetClipboard(text string) error
}

var errSeveralLines = errors.New("only the first line was pasted; a script can run several")

// shortcutLetter is the letter that was pressed with Ctrl or Command, or 0. It is the one that the layout
// prints on the key, or on a layout without Latin letters that of its place. Ctrl with Alt is AltGr on Windows.
func shortcutLetter(e platform.Event) rune {
	switch {
	case e.Modifiers&(platform.Ctrl|platform.Super) == 0, e.Modifiers&platform.Alt != 0:
		return 0
	case e.Rune != 0 && e.Rune <= unicode.MaxASCII:
		return unicode.ToLower(e.Rune)
	case e.Key >= platform.KeyA && e.Key <= platform.KeyZ:
		return 'a' + rune(e.Key-platform.KeyA)
	}
	return 0
}

// edit answers a key, with the clipboard if there is one.
func (f *textField) edit(e platform.Event, board Clipboard) error {
	letter := shortcutLetter(e)
	switch {
	case letter == 'a':
		f.anchor, f.cursor = 0, len(f.runes)
	case board == nil:
		f.key(e)
	case letter == 'c', e.Key == platform.KeyInsert && e.Modifiers == platform.Ctrl:
		return f.copy(board)
	case letter == 'x', e.Key == platform.KeyDelete && e.Modifiers == platform.Shift:
		return f.cut(board)
	case letter == 'v', e.Key == platform.KeyInsert && e.Modifiers == platform.Shift:
		return f.paste(board.Clipboard())
	default:
		f.key(e)
	}
	return nil
}

func (f *textField) copy(board Clipboard) error {
	if from, to := f.selection(); from < to {
		return board.SetClipboard(string(f.runes[from:to]))
	}
	return nil
}

func (f *textField) cut(board Clipboard) error {
	if err := f.copy(board); err != nil {
		return err
	}
	f.eraseTo(f.cursor)
	return nil
}

const lineBreaks = "\n\r\v\f\u0085\u2028\u2029"

// paste takes the first line that is not blank. Joined, several would make another command than any of them.
func (f *textField) paste(pasted string) error {
	rest := ""
	if strings.ContainsAny(pasted, lineBreaks) {
		pasted = strings.TrimSpace(pasted)
	}
	if end := strings.IndexAny(pasted, lineBreaks); end >= 0 {
		pasted, rest = pasted[:end], pasted[end:]
	}
	if err := f.insert(pasted); err != nil || rest == "" {
		return err
	}
	return errSeveralLines
}
