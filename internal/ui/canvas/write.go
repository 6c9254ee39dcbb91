package canvas

import (
	"bytes"
	"image/color"
	"unicode/utf8"

	"tickmarch/internal/art/icons"
	"tickmarch/internal/art/paint"
	"tickmarch/internal/ui/text"
	"tickmarch/render"
)

// Line starts a text in the canvas's buffer, which overwrites the last one.
func (c *Canvas) Line(parts ...string) text.Line { return c.line[:0].S(parts...) }

// write draws a line of text in a box, cut short if need be. Align is 0 for left, and 1 for right.
func (c *Canvas) write(font *render.Font, r Rect, align float32, t text.Line, tint color.RGBA) (end float32) {
	width := font.Width(t)
	if width > r.W {
		head := LongestStart(font, t, r.W-font.Width(c.Clipped[:0].S("…")))
		c.Clipped = append(c.Clipped[:0], head...).S("…")
		t = c.Clipped
		width = font.Width(t)
	}
	return c.Frame.Text(font, r.X+align*(r.W-width), r.Y+(r.H-font.Height())/2, t, tint)
}

// Left draws a line of text at the left of a box, and returns the rest of the box.
func (c *Canvas) Left(font *render.Font, r Rect, t text.Line, tint color.RGBA) Rect {
	return r.From(c.write(font, r, 0, t, tint))
}

// Right draws a line of text at the right of a box, and returns the rest of the box less a margin.
func (c *Canvas) Right(font *render.Font, r Rect, t text.Line, tint color.RGBA) Rect {
	if len(t) > 0 {
		c.write(font, r, 1, t, tint)
		r.W -= font.Width(t) + c.Pad
	}
	return r
}

// Centre draws a line of text in the middle of a box.
func (c *Canvas) Centre(font *render.Font, r Rect, t text.Line, tint color.RGBA) {
	c.write(font, r, 0.5, t, tint)
}

// Stat draws an icon and a text, and returns the rest of the row.
func (c *Canvas) Stat(row Rect, icon icons.Icon, font *render.Font, t text.Line, tint color.RGBA) Rect {
	side := c.Px(20)
	if row.W < 2*side {
		return row
	}
	c.Icon(icon, row.X+side/2, row.Y+row.H/2, 20, paint.White.Solid())
	return c.Left(font, row.From(row.X+side+c.Px(4)), t, tint).Skip(c.Px(14))
}

// Tag places a panel of one line. The anchor is the share of its width that lies left of x.
func (c *Canvas) Tag(font *render.Font, x, y, anchor float32, way Slide, p text.Phrase) {
	box := Rect{Y: Whole(y), W: min(font.Width(p.Text)+2*c.Pad, c.W), H: font.Height() + c.Pad}
	box.X = Whole(max(min(x-anchor*box.W, c.W-box.W), 0))
	if c.Place(&box, way) {
		c.Plate(box)
		c.Centre(font, box, p.Text, p.Color)
	}
}

// Paragraph wraps a text downwards from a first row, and leaves out the rows above top.
func (c *Canvas) Paragraph(font *render.Font, row Rect, top float32, p text.Phrase) {
	for line := text.Line(nil); len(p.Text) > 0; row.Y += row.H {
		line, p.Text = Wrap(font, p.Text, row.W)
		if row.Y >= top {
			c.Left(font, row, line, p.Color)
		}
	}
}

// LongestStart is as much of a text as is no wider than width.
func LongestStart(font *render.Font, t text.Line, width float32) text.Line {
	for end := 0; end < len(t); {
		_, size := utf8.DecodeRune(t[end:])
		width -= font.Width(t[end : end+size])
		if width < 0 {
			return t[:end]
		}
		end += size
	}
	return t
}

// Wrap cuts the first line off a text: at a newline, or else at a space if it can.
func Wrap(font *render.Font, t text.Line, width float32) (head, rest text.Line) {
	head, rest, _ = bytes.Cut(t, []byte("\n"))
	end := len(LongestStart(font, head, width))
	if end == len(head) {
		return head, rest
	}
	if space := bytes.LastIndexByte(t[:end+1], ' '); space > end/2 {
		end = space
	}
	_, first := utf8.DecodeRune(t)
	end = max(end, first)
	return t[:end], bytes.TrimLeft(t[end:], " ")
}

// CountLines is how many lines a text wraps to.
func CountLines(font *render.Font, t text.Line, width float32) (lines int) {
	for ; len(t) > 0; lines++ {
		_, t = Wrap(font, t, width)
	}
	return lines
}
