package ui

import (
	"image/color"

	"tickmarch/internal/art/icons"
	"tickmarch/internal/art/paint"
	"tickmarch/render"
)

// The widgets of a board.

var cardColor = paint.Hex(0x1b2330)

// choice is one of several buttons in a row.
type choice struct {
	name, note text
	// futile ones are drawn dim. They still act, so that the game can say why it refuses.
	futile bool
	action func()
	box    render.Rect // as last drawn
}

func (b *choice) draw(c *canvas, focused bool) {
	name, note := c.face(b.box, focused && !b.futile), gold
	switch {
	case b.futile:
		c.frame.Fill(b.box, cardColor.Times(1.2).Solid())
		name, note = dim, dim
	case focused:
		note = name
	}
	if focused {
		c.outline(b.box, gold)
	}
	r := inset(b.box, c.px(2), 0)
	if len(b.note) == 0 {
		c.centred(c.kit.Strong, r, b.name, name)
		return
	}
	r = inset(r, 0, whole((r.H-c.kit.Strong.Height()-c.kit.Mono.Height())/2))
	c.centred(c.kit.Strong, cut(&r, c.kit.Strong.Height()), b.name, name)
	c.centred(c.kit.Mono, r, b.note, note)
}

// entry is a card: an icon, a title over some lines, and choices. With one line the choices are beside the text, and with more they are under it.
type entry struct {
	icon    icons.Icon
	title   phrase
	aside   phrase // follows the title
	lines   []phrase
	figures [2]phrase // at the right of the title and of the first line
	choices []choice
	column  int // the choice that has the focus, while the entry does
}

func (e *entry) rows(*canvas, float32) int { return 1 }
func (e *entry) stops() int                { return 1 }
func (e *entry) tall() bool                { return len(e.lines) > 1 }

func (e *entry) rowHeight(c *canvas) float32 {
	height := float32(1+len(e.lines))*(c.kit.Body.Height()+c.px(1)) + c.px(6)
	if e.tall() && len(e.choices) > 0 {
		height += c.px(33)
	}
	return height
}

func (e *entry) press(int) {
	if e.column < len(e.choices) {
		e.choices[e.column].action()
	}
}

func (e *entry) draw(c *canvas, r render.Rect, _ int, focused bool) {
	c.frame.Fill(r, cardColor.Solid())
	if focused && len(e.choices) == 0 {
		c.outline(r, gold)
	}
	r = inset(r, c.px(4), c.px(3))
	line := c.kit.Body.Height() + c.px(1)
	c.kit.Icon(c.frame, e.icon, r.X+c.px(16), r.Y+min(line, r.H/2), c.px(26), paint.White.Solid())
	r.X += c.px(38)
	r.W -= c.px(38)
	r.W -= e.drawChoices(c, r, focused)
	r.W -= c.px(4)

	title := figured(c, cut(&r, line), c.kit.Strong, e.figures[0])
	end := whole(c.write(c.kit.Strong, title, 0, e.title.text, e.title.color)) + c.pad
	title.W -= end - title.X
	title.X = end
	if title.W > c.px(30) {
		c.write(c.kit.Body, title, 0, e.aside.text, e.aside.color)
	}
	for i, p := range e.lines {
		row := cut(&r, line)
		if i == 0 {
			row = figured(c, row, c.kit.Body, e.figures[1])
		}
		c.write(c.kit.Body, row, 0, p.text, p.color)
	}
}

// figured draws a figure at the right of a row, and returns the rest of the row.
func figured(c *canvas, row render.Rect, font *render.Font, figure phrase) render.Rect {
	if len(figure.text) > 0 {
		c.write(font, row, 1, figure.text, figure.color)
		row.W -= font.Width(figure.text) + c.pad
	}
	return row
}

// drawChoices returns the width that they take from the text.
func (e *entry) drawChoices(c *canvas, r render.Rect, focused bool) (taken float32) {
	gap, n := c.px(4), float32(len(e.choices))
	box := r
	if e.tall() {
		box.H = c.px(28)
		box.Y = r.Y + r.H - box.H
		box.W = whole((r.W+gap)/max(n, 1)) - gap
	} else {
		box.W = 0
		for _, b := range e.choices {
			box.W = max(box.W, c.kit.Strong.Width(b.name)+2*c.pad, c.kit.Mono.Width(b.note)+c.px(6))
			if len(b.note) > 0 { // figures change, and the buttons must not move under the pointer
				box.W = max(box.W, c.px(78))
			}
		}
		taken = n * (box.W + gap)
		box.X = r.X + r.W - taken + gap
	}
	for i := range e.choices {
		e.choices[i].box = box
		e.choices[i].draw(c, focused && i == e.column)
		box.X += box.W + gap
	}
	return taken
}

// prose is text that wraps, ranged left.
type prose struct{ phrase }

func (p *prose) rows(c *canvas, width float32) int { return countLines(c.kit.Body, p.text, width) }
func (p *prose) rowHeight(c *canvas) float32       { return c.kit.Body.Height() }

func (p *prose) draw(c *canvas, r render.Rect, row int, _ bool) {
	line, rest := wrap(c.kit.Body, p.text, r.W)
	for range row {
		line, rest = wrap(c.kit.Body, rest, r.W)
	}
	c.write(c.kit.Body, r, 0, line, p.color)
}

// heading is a name over a rule, with a remark at the right.
type heading struct{ name, remark text }

func (h *heading) rows(*canvas, float32) int   { return 1 }
func (h *heading) rowHeight(c *canvas) float32 { return c.kit.Strong.Height() + c.px(6) }

func (h *heading) draw(c *canvas, r render.Rect, _ int, _ bool) {
	c.frame.Fill(render.Rect{X: r.X, Y: r.Y + r.H - c.px(1), W: r.W, H: c.px(1)}, buttonColor.Times(1.4).Solid())
	c.write(c.kit.Strong, r, 0, h.name, gold)
	taken := c.kit.Strong.Width(h.name) + c.pad
	r.X += taken
	r.W -= taken
	if r.W > c.px(30) {
		c.write(c.kit.Body, r, 1, h.remark, faint)
	}
}

// passage is two lines beside a date. The focus can rest on it, so that the arrow keys scroll through a list of them.
type passage struct {
	day, clock text
	phrase
}

func (p *passage) rows(*canvas, float32) int   { return 1 }
func (p *passage) stops() int                  { return 1 }
func (p *passage) press(int)                   {}
func (p *passage) rowHeight(c *canvas) float32 { return 2*c.kit.Body.Height() + c.px(2) }

func (p *passage) draw(c *canvas, r render.Rect, _ int, focused bool) {
	if focused {
		c.frame.Fill(r, buttonColor.Solid())
	}
	font := c.kit.Body
	margin := render.Rect{X: r.X + c.px(4), Y: r.Y, W: c.px(74)}
	c.write(font, cut(&margin, font.Height()), 0, p.day, faint)
	c.write(font, cut(&margin, font.Height()), 0, p.clock, dim)
	r.X += c.px(84)
	r.W -= c.px(84)
	first, second := wrap(font, p.text, r.W)
	c.write(font, cut(&r, font.Height()), 0, first, p.color)
	c.write(font, cut(&r, font.Height()), 0, second, p.color)
}

func (s *sheet) addHeading(name string, remark text) { s.add(&heading{text(name), remark}) }

func (s *sheet) addProse(t text, c color.RGBA) { s.add(&prose{t.in(c)}) }
