// Package widget has what screens are made of: labels, buttons, lists and settings, the column that stacks
// and scrolls them, and the sheet, which is a column under a title.
package widget

import (
	"tickmarch/internal/ui/canvas"
	"tickmarch/internal/ui/text"
	"tickmarch/platform"
	"tickmarch/render"
)

// Widget is some rows of one height.
type Widget interface {
	Rows(c *canvas.Canvas, width float32) int
	RowHeight(*canvas.Canvas) float32
	Draw(c *canvas.Canvas, r canvas.Rect, row int, focused bool)
}

// Control is a widget whose rows are stops: they can take the focus. Their number depends on no width.
type Control interface {
	Widget
	Stops() int
	Press(row int)
}

// Capturer is a control that at times takes all input, a pad's too.
type Capturer interface {
	Capturing() bool
	Capture(platform.Event)
}

// adjustable is a control that Left and Right change.
type adjustable interface{ nudge(steps int) }

// clickable is a control on which it matters where a click lands.
type clickable interface {
	click(row int, r canvas.Rect, x float32)
}

// OneRow is embedded by a widget of one row. That is as high as a button, unless the widget says otherwise.
type OneRow struct{}

func (OneRow) Rows(*canvas.Canvas, float32) int   { return 1 }
func (OneRow) RowHeight(c *canvas.Canvas) float32 { return c.Strong.Height() + 2*c.Pad }

// OneStop is OneRow for a control. Even one that does nothing lets the arrow keys scroll to it.
type OneStop struct{ OneRow }

func (OneStop) Stops() int { return 1 }
func (OneStop) Press(int)  {}

// Label is text that wraps.
type Label struct {
	text.Phrase
	Centred, Strong bool
}

func (l *Label) font(c *canvas.Canvas) *render.Font {
	if l.Strong {
		return c.Strong
	}
	return c.Body
}

func (l *Label) Rows(c *canvas.Canvas, width float32) int {
	return canvas.CountLines(l.font(c), l.Text, width)
}

func (l *Label) RowHeight(c *canvas.Canvas) float32 {
	if l.Centred {
		return l.font(c).Height() + c.Px(3)
	}
	return l.font(c).Height()
}

func (l *Label) Draw(c *canvas.Canvas, r canvas.Rect, row int, _ bool) {
	line, rest := text.Line(nil), l.Text
	for range row + 1 {
		line, rest = canvas.Wrap(l.font(c), rest, r.W)
	}
	if l.Centred {
		c.Centre(l.font(c), r, line, l.Color)
	} else {
		c.Left(l.font(c), r, line, l.Color)
	}
}

// Button is a name across a whole row.
type Button struct {
	OneStop
	Name   string
	Action func()
}

func (b *Button) Press(int) { b.Action() }

func (b *Button) Draw(c *canvas.Canvas, r canvas.Rect, _ int, focused bool) {
	c.Centre(c.Strong, r.Inset(c.Pad, 0), c.Line(b.Name), c.Face(r, focused))
}

// drawSquare draws a small button at the right of a row, and takes its room from the row.
func drawSquare(c *canvas.Canvas, row *canvas.Rect, sign string) canvas.Rect {
	square := row.CutRight(row.H, c.Px(4))
	c.Centre(c.Strong, square, c.Line(sign), c.Face(square, false))
	return square
}

// List is a button for each of many items. Only those in view are worded.
type List struct {
	Count  int
	Word   func(t text.Line, item int) text.Line
	Choose func(item int)
	Remove func(item int) // if not nil, a cross at each row's end and the Delete key call it
}

func (l *List) Rows(*canvas.Canvas, float32) int   { return l.Count }
func (l *List) RowHeight(c *canvas.Canvas) float32 { return c.Body.Height() + c.Px(12) }
func (l *List) Stops() int                         { return l.Count }
func (l *List) Press(row int)                      { l.Choose(row) }

func (l *List) click(row int, r canvas.Rect, x float32) {
	if l.Remove != nil && x >= r.Right(r.H).X {
		l.Remove(row)
	} else {
		l.Choose(row)
	}
}

func (l *List) Draw(c *canvas.Canvas, r canvas.Rect, row int, focused bool) {
	if l.Remove != nil {
		drawSquare(c, &r, "×")
	}
	c.Left(c.Body, r.Inset(c.Pad, 0), l.Word(c.Line(), row), c.Face(r, focused))
}

// DrawField draws a row with a name on the left and a value on the right.
func DrawField(c *canvas.Canvas, r canvas.Rect, name string, value text.Line, focused bool) {
	tint := c.Face(r, focused)
	r = c.Right(c.Strong, r.Inset(c.Pad, 0), value, tint)
	c.Left(c.Body, r, c.Line(name), tint)
}
