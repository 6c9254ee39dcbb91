package ui

import "tickmarch/render"

// widget is rows of one height. A sheet stacks them, and scrolls by them.
type widget interface {
	rows(c *canvas, width float32) int
	rowHeight(*canvas) float32
	draw(c *canvas, r render.Rect, row int, focused bool)
}

// control is a widget whose rows can take the focus. Their number depends on no width.
type control interface {
	widget
	stops() int
	press(row int)
}

// adjustable is a control that Left and Right change.
type adjustable interface {
	control
	nudge(steps int)
}

// draggable is a control that follows the pointer's x, once it is pressed where it grabs.
type draggable interface {
	grabs(x float32) bool
	dragTo(x float32)
}

// label is text that wraps.
type label struct {
	text    text
	heading bool
}

func (l *label) font(c *canvas) *render.Font {
	if l.heading {
		return c.kit.Strong
	}
	return c.kit.Body
}

func (l *label) rows(c *canvas, width float32) int { return countLines(l.font(c), l.text, width) }
func (l *label) rowHeight(c *canvas) float32       { return l.font(c).Height() + c.px(3) }

func (l *label) draw(c *canvas, r render.Rect, row int, _ bool) {
	line, rest := wrap(l.font(c), l.text, r.W)
	for range row {
		line, rest = wrap(l.font(c), rest, r.W)
	}
	color := faint
	if l.heading {
		color = gold
	}
	c.centred(l.font(c), r, line, color)
}

// oneRow is what the simple controls share.
type oneRow struct{}

func (oneRow) rows(*canvas, float32) int   { return 1 }
func (oneRow) stops() int                  { return 1 }
func (oneRow) rowHeight(c *canvas) float32 { return c.kit.Strong.Height() + 2*c.pad }

type button struct {
	oneRow
	text   string
	action func()
}

func (b *button) press(int) { b.action() }

func (b *button) draw(c *canvas, r render.Rect, _ int, focused bool) {
	c.centred(c.kit.Strong, inset(r, c.pad, 0), c.line().s(b.text), c.face(r, focused))
}

// list is a button for each of many items. Only those in view are worded.
type list struct {
	count  int
	word   func(t text, item int) text
	choose func(item int)
}

func (l *list) rows(*canvas, float32) int   { return l.count }
func (l *list) stops() int                  { return l.count }
func (l *list) rowHeight(c *canvas) float32 { return c.kit.Body.Height() + c.px(12) }
func (l *list) press(row int)               { l.choose(row) }

func (l *list) draw(c *canvas, r render.Rect, row int, focused bool) {
	c.write(c.kit.Body, inset(r, c.pad, 0), 0, l.word(c.line(), row), c.face(r, focused))
}

// drawSetting draws a row with a name on the left and a value on the right.
func drawSetting(c *canvas, r render.Rect, name string, value text, focused bool) {
	color := c.face(r, focused)
	r = inset(r, c.pad, 0)
	c.write(c.kit.Strong, r, 1, value, color)
	r.W -= c.kit.Strong.Width(value) + c.pad
	c.write(c.kit.Body, r, 0, c.line().s(name), color)
}
