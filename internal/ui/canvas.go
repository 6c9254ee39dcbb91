package ui

import (
	"image/color"
	"math"
	"slices"

	"tickmarch/internal/art"
	"tickmarch/internal/art/icons"
	"tickmarch/internal/art/mathf"
	"tickmarch/internal/art/paint"
	"tickmarch/render"
)

var (
	panelColor  = paint.Hex(0x121821)
	buttonColor = paint.Hex(0x2a3444)
	ink         = paint.Hex(0xece6d6).Solid()
	faint       = paint.Hex(0x9aa5b4).Solid()
	gold        = paint.Gold.Solid()
	alarm       = paint.Hex(0xff8a73).Solid()
	caution     = paint.Hex(0xffb85c).Solid()
	good        = paint.Hex(0x93dc82).Solid()
	dim         = paint.Hex(0x667080).Solid()
)

// canvas is the frame being drawn, and the room in it that has been given out.
type canvas struct {
	frame              *render.Frame
	kit                *art.Kit
	width, height, pad float32
	pointerX, pointerY float32

	screens, panels []render.Rect
	floor           float32 // the top of the console, or the bottom of the frame
	buffer, spare   text
	tip             tip
}

func newCanvas() canvas {
	return canvas{pointerX: -1, pointerY: -1, buffer: make(text, 0, 1024), spare: make(text, 0, 1024), panels: make([]render.Rect, 0, 32)}
}

func (c *canvas) begin(f *render.Frame, kit *art.Kit) {
	c.frame = f
	c.kit = kit
	c.width, c.height = float32(f.Width), float32(f.Height)
	c.floor = c.height
	c.pad = kit.Px(8)
	c.screens = c.screens[:0]
	c.panels = c.panels[:0]
}

// line is an empty text. It spoils the last one.
func (c *canvas) line() text { return c.buffer[:0] }

func (c *canvas) px(length float32) float32 { return c.kit.Px(length) }

func overlap(a, b render.Rect) bool {
	return a.X < b.X+b.W && b.X < a.X+a.W && a.Y < b.Y+b.H && b.Y < a.Y+a.H
}

func firstOverlap(rects []render.Rect, r render.Rect) int {
	return slices.IndexFunc(rects, func(other render.Rect) bool { return overlap(other, r) })
}

func inset(r render.Rect, x, y float32) render.Rect {
	return render.Rect{X: r.X + x, Y: r.Y + y, W: r.W - 2*x, H: r.H - 2*y}
}

func whole(v float32) float32 { return float32(math.Floor(float64(v))) }

// slide is the way in which a panel makes room.
type slide float32

const (
	up   slide = -1
	down slide = 1
)

// slidePast moves a box until none of the rectangles is in its way.
func (c *canvas) slidePast(box render.Rect, way slide, lists ...[]render.Rect) render.Rect {
	for i := 0; i < len(lists); i++ {
		at := firstOverlap(lists[i], box)
		if at < 0 {
			continue
		}
		other := lists[i][at]
		box.Y = other.Y + other.H + whole(c.pad/2)
		if way == up {
			box.Y = other.Y - box.H - whole(c.pad/2)
		}
		i = -1 // the new place has to be tried against them all
	}
	return box
}

// place finds room for a panel, as near to where it wants to be as the other panels allow.
// One that would be under a screen or out of the frame is left out.
func (c *canvas) place(box render.Rect, way slide) (render.Rect, bool) {
	box = c.slidePast(box, way, c.panels)
	if box.X < 0 || box.Y < 0 || box.X+box.W > c.width || box.Y+box.H > c.height || firstOverlap(c.screens, box) >= 0 {
		return box, false
	}
	c.panels = append(c.panels, box)
	return box, true
}

func (c *canvas) taken(x, y float32) bool {
	return firstOverlap(c.panels, render.Rect{X: x, Y: y, W: 1, H: 1}) >= 0
}

func (c *canvas) hovers(r render.Rect) bool { return r.Contains(c.pointerX, c.pointerY) }

func (c *canvas) plate(r render.Rect) { c.frame.Fill(r, panelColor.WithAlpha(0.84)) }

// tag is a line of text on a plate. The anchor is the share of its width that lies left of x.
func (c *canvas) tag(font *render.Font, x, y, anchor float32, way slide, t text, ink color.RGBA) {
	box := render.Rect{Y: whole(y), W: min(font.Width(t)+2*c.pad, c.width), H: font.Height() + c.pad}
	box.X = whole(max(min(x-anchor*box.W, c.width-box.W), 0))
	if box, ok := c.place(box, way); ok {
		c.plate(box)
		c.centred(font, box, t, ink)
	}
}

// write draws a line of text in a box, cut short if need be. Align is 0 for left, and 1 for right.
func (c *canvas) write(font *render.Font, r render.Rect, align float32, t text, ink color.RGBA) (end float32) {
	width := font.Width(t)
	if width > r.W {
		const ellipsis = "…"
		c.spare = c.spare[:0].s(ellipsis)
		head := longestStart(font, t, r.W-font.Width(c.spare))
		c.spare = append(c.spare[:0], head...).s(ellipsis)
		t = c.spare
		width = font.Width(t)
	}
	return c.frame.Text(font, r.X+align*(r.W-width), r.Y+(r.H-font.Height())/2, t, ink)
}

func (c *canvas) centred(font *render.Font, r render.Rect, t text, ink color.RGBA) {
	c.write(font, r, 0.5, t, ink)
}

// face draws a button's face, and returns the colour for what goes on it.
func (c *canvas) face(r render.Rect, lit bool) color.RGBA {
	switch {
	case lit:
		c.frame.Fill(r, paint.Gold.Times(0.92).Solid())
		return panelColor.Solid()
	case c.hovers(r):
		c.frame.Fill(r, buttonColor.Times(1.5).Solid())
	default:
		c.frame.Fill(r, buttonColor.Solid())
	}
	return ink
}

func (c *canvas) bar(r render.Rect, share float32, fill paint.RGB) {
	c.frame.Fill(r, paint.Hex(0x05070a).WithAlpha(0.8))
	r.W *= min(max(share, 0), 1)
	c.frame.Fill(r, fill.Solid())
}

func (c *canvas) outline(r render.Rect, ink color.RGBA) {
	line := max(c.px(1), 1)
	c.frame.Fill(render.Rect{X: r.X, Y: r.Y, W: r.W, H: line}, ink)
	c.frame.Fill(render.Rect{X: r.X, Y: r.Y + r.H - line, W: r.W, H: line}, ink)
	c.frame.Fill(render.Rect{X: r.X, Y: r.Y, W: line, H: r.H}, ink)
	c.frame.Fill(render.Rect{X: r.X + r.W - line, Y: r.Y, W: line, H: r.H}, ink)
}

// arrow draws one at a pixel, by turning an icon that points east.
func (c *canvas) arrow(x, y, dx, dy float32) {
	first := len(c.frame.Vertices)
	c.kit.Icon(c.frame, icons.Arrow, x, y, c.px(18), gold)
	sin, cos := mathf.SinCos(float32(math.Atan2(float64(dy), float64(dx))))
	for i := first; i < len(c.frame.Vertices); i++ {
		v := &c.frame.Vertices[i]
		v.X, v.Y = x+(v.X-x)*cos-(v.Y-y)*sin, y+(v.X-x)*sin+(v.Y-y)*cos
	}
}

// cut takes a row off the top of a box.
func cut(box *render.Rect, height float32) render.Rect {
	row := *box
	row.H = height
	box.Y += height
	box.H -= height
	return row
}
