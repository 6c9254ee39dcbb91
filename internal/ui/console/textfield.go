package console

import (
	"fmt"
	"slices"
	"unicode"

	"tickmarch/internal/art/paint"
	"tickmarch/internal/ui/canvas"
	"tickmarch/internal/ui/text"
	"tickmarch/platform"
)

const mostLineRunes = 500

var errLineTooLong = fmt.Errorf("that is too long: a line holds %d characters", mostLineRunes)

// textField is a line being typed. What lies between the anchor and the cursor is selected.
type textField struct {
	runes          []rune
	cursor, anchor int
	first          int // the first rune in view
}

func (f *textField) String() string { return string(f.runes) }

func (f *textField) set(line string) {
	f.runes = []rune(line)
	f.moveTo(len(f.runes), false)
}

func (f *textField) selection() (from, to int) {
	return min(f.cursor, f.anchor), max(f.cursor, f.anchor)
}

// insert puts all of a text in the place of the selection, or none. What cannot be shown is left out.
func (f *textField) insert(typed string) error {
	from, to := f.selection()
	room := mostLineRunes - len(f.runes) + to - from
	var runes []rune
	for _, r := range typed {
		if unicode.IsSpace(r) {
			r = ' '
		}
		if unicode.IsPrint(r) {
			runes = append(runes, r)
		}
		if len(runes) > room {
			return errLineTooLong
		}
	}
	if len(runes) > 0 {
		f.runes = slices.Replace(f.runes, from, to, runes...)
		f.moveTo(from+len(runes), false)
	}
	return nil
}

func (f *textField) moveTo(at int, selecting bool) {
	f.cursor = min(max(at, 0), len(f.runes))
	if !selecting {
		f.anchor = f.cursor
	}
}

// eraseTo removes the selection, or if there is none what lies between the cursor and a place.
func (f *textField) eraseTo(at int) {
	if f.cursor == f.anchor {
		f.moveTo(at, true)
	}
	from, to := f.selection()
	f.runes = slices.Delete(f.runes, from, to)
	f.moveTo(from, false)
}

const backwards, forwards = -1, 1

func inWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' }

// wordEdge is the far edge of the nearest word on one side of the cursor.
func (f *textField) wordEdge(way int) int {
	at := f.cursor
	for _, word := range [...]bool{false, true} {
		for i := min(at, at+way); i >= 0 && i < len(f.runes) && inWord(f.runes[i]) == word; i += way {
			at += way
		}
	}
	return at
}

// reach is how far a key goes from the cursor: a rune, a word with Ctrl or Option, or to the end with Command.
func (f *textField) reach(way int, modifiers platform.Modifiers) int {
	switch {
	case modifiers&platform.Super != 0:
		return f.cursor + way*len(f.runes)
	case modifiers&(platform.Ctrl|platform.Alt) != 0:
		return f.wordEdge(way)
	}
	return f.cursor + way
}

// arrow goes to a side of the selection, if there is one and no modifier is down.
func (f *textField) arrow(way int, modifiers platform.Modifiers) {
	from, to := f.selection()
	switch {
	case from == to || modifiers != 0:
		f.moveTo(f.reach(way, modifiers), modifiers&platform.Shift != 0)
	case way == backwards:
		f.moveTo(from, false)
	default:
		f.moveTo(to, false)
	}
}

func (f *textField) key(e platform.Event) {
	selecting := e.Modifiers&platform.Shift != 0
	switch e.Key {
	case platform.KeyBackspace:
		f.eraseTo(f.reach(backwards, e.Modifiers))
	case platform.KeyDelete:
		f.eraseTo(f.reach(forwards, e.Modifiers))
	case platform.KeyLeft:
		f.arrow(backwards, e.Modifiers)
	case platform.KeyRight:
		f.arrow(forwards, e.Modifiers)
	case platform.KeyHome:
		f.moveTo(0, selecting)
	case platform.KeyEnd:
		f.moveTo(len(f.runes), selecting)
	}
}

// line is some of the runes, in the canvas's buffer.
func (f *textField) line(c *canvas.Canvas, from, to int) text.Line {
	t := c.Line()
	for _, r := range f.runes[from:max(to, from)] {
		t = t.Letter(r)
	}
	return t
}

// draw scrolls sideways to keep the cursor in view, and the rune before it.
func (f *textField) draw(c *canvas.Canvas, r canvas.Rect) {
	offset := func(at int) float32 { return c.Mono.Width(f.line(c, f.first, at)) }
	f.first = min(f.first, max(f.cursor-1, 0))
	if c.Mono.Width(f.line(c, 0, len(f.runes))) <= r.W-c.Pad {
		f.first = 0
	}
	caret := offset(f.cursor)
	for ; caret > r.W-c.Pad && f.first < f.cursor; f.first++ {
		caret -= offset(f.first + 1)
	}
	if from, to := f.selection(); from < to {
		left, right := offset(from), min(offset(to), r.W)
		c.Fill(canvas.Rect{X: r.X + left, Y: r.Y, W: right - left, H: r.H}, paint.Hex(0x35527d).Solid())
	}
	c.Left(c.Mono, r, canvas.LongestStart(c.Mono, f.line(c, f.first, len(f.runes)), r.W), text.Gold)
	c.Fill(canvas.Rect{X: r.X + caret, Y: r.Y, W: c.Px(2), H: r.H}, text.Ink)
}
