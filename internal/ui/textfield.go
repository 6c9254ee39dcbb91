package ui

import (
	"slices"
	"unicode"

	"tickmarch/platform"
	"tickmarch/render"
)

const mostLineRunes = 500

// textField is a line being typed.
type textField struct {
	runes  []rune
	cursor int
}

func (f *textField) String() string { return string(f.runes) }

func (f *textField) set(line string) {
	f.runes = []rune(line)
	f.cursor = len(f.runes)
}

func (f *textField) insert(r rune) {
	if unicode.IsPrint(r) && len(f.runes) < mostLineRunes {
		f.runes = slices.Insert(f.runes, f.cursor, r)
		f.cursor++
	}
}

func (f *textField) moveTo(at int) { f.cursor = min(max(at, 0), len(f.runes)) }

// eraseTo removes what lies between the cursor and a place.
func (f *textField) eraseTo(at int) {
	from := f.cursor
	f.moveTo(at)
	f.runes = slices.Delete(f.runes, min(from, f.cursor), max(from, f.cursor))
	f.cursor = min(from, f.cursor)
}

func (f *textField) key(e platform.Event) {
	switch e.Key {
	case platform.KeyBackspace:
		f.eraseTo(f.cursor - 1)
	case platform.KeyDelete:
		f.eraseTo(f.cursor + 1)
	case platform.KeyLeft:
		f.moveTo(f.cursor - 1)
	case platform.KeyRight:
		f.moveTo(f.cursor + 1)
	case platform.KeyHome:
		f.moveTo(0)
	case platform.KeyEnd:
		f.moveTo(len(f.runes))
	}
}

func (t text) runes(runes []rune) text {
	for _, r := range runes {
		t = t.s(string(r))
	}
	return t
}

// draw scrolls sideways to keep the cursor in view.
func (f *textField) draw(c *canvas, font *render.Font, r render.Rect) {
	first := 0
	caret := font.Width(c.line().runes(f.runes[:f.cursor]))
	for ; caret > r.W-c.pad && first < f.cursor; first++ {
		caret -= font.Width(c.line().runes(f.runes[first : first+1]))
	}
	c.write(font, r, 0, longestStart(font, c.line().runes(f.runes[first:]), r.W), gold)
	c.frame.Fill(render.Rect{X: r.X + caret, Y: r.Y, W: c.px(2), H: r.H}, ink)
}
