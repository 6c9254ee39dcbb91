// Package canvas draws the interface's boxes, text and icons on a frame, and finds room for its panels.
package canvas

import (
	"image/color"

	"tickmarch/internal/art"
	"tickmarch/internal/art/icons"
	"tickmarch/internal/art/paint"
	"tickmarch/internal/ui/text"
	"tickmarch/render"
)

// The colours of surfaces.
var (
	PanelColor  = paint.Hex(0x121821)
	CardColor   = paint.Hex(0x1b2330)
	ButtonColor = paint.Hex(0x2a3444)
	RuleColor   = ButtonColor.Times(1.4)
)

// Canvas is the frame being drawn, and the room in it that has been given out.
type Canvas struct {
	*art.Kit
	Frame              *render.Frame
	W, H               float32
	Pad                float32 // the usual margin
	Floor              float32 // the top of the console, or the bottom of the frame
	PointerX, PointerY float32 // negative if there is no pointer
	Screens, Panels    []Rect
	Clipped            text.Line // the last line that was cut short, as it was drawn

	line text.Line
}

// New returns a canvas with no pointer.
func New() *Canvas {
	c := &Canvas{PointerX: -1, PointerY: -1, Panels: make([]Rect, 0, 32)}
	c.line, c.Clipped = make(text.Line, 0, 1024), make(text.Line, 0, 1024)
	return c
}

// Begin starts on a frame, all of which is free.
func (c *Canvas) Begin(f *render.Frame, kit *art.Kit) {
	c.Frame, c.Kit = f, kit
	c.W, c.H = float32(f.Width), float32(f.Height)
	c.Floor = c.H
	c.Pad = kit.Px(8)
	c.Screens, c.Panels = c.Screens[:0], c.Panels[:0]
}

// Slide is the direction in which a panel moves to find room.
type Slide bool

const Up, Down Slide = true, false

// SlidePast moves a box until no panel is in its way.
func (c *Canvas) SlidePast(box Rect, way Slide) Rect {
	for at := box.FirstOverlap(c.Panels); at >= 0; at = box.FirstOverlap(c.Panels) {
		other := c.Panels[at]
		box.Y = other.Y + other.H + Whole(c.Pad/2)
		if way == Up {
			box.Y = other.Y - box.H - Whole(c.Pad/2)
		}
	}
	return box
}

// Place moves a panel's box to the nearest free room and claims that.
// It reports false if the panel would be under a screen or out of the frame, and so is to be left out.
func (c *Canvas) Place(box *Rect, way Slide) bool {
	*box = c.SlidePast(*box, way)
	if box.X < 0 || box.Y < 0 || box.X+box.W > c.W || box.Y+box.H > c.H || box.FirstOverlap(c.Screens) >= 0 {
		return false
	}
	c.Panels = append(c.Panels, *box)
	return true
}

// Taken reports whether a panel covers a pixel.
func (c *Canvas) Taken(x, y float32) bool { return Rect{x, y, 1, 1}.FirstOverlap(c.Panels) >= 0 }

// ScreenRoom is the most height that a screen may have. It leaves a line free below, where a notice can go.
func (c *Canvas) ScreenRoom() float32 { return c.Floor - c.Body.Height() - 2*c.Pad }

// ScreenBox is a box in the middle of the room for screens.
func (c *Canvas) ScreenBox(width, height float32) Rect {
	return Rect{Whole((c.W - width) / 2), Whole(min((c.Floor-height)/2, c.ScreenRoom()-height)), width, height}
}

// Window claims a screen's box and draws its background.
func (c *Canvas) Window(box Rect) {
	c.Screens = append(c.Screens, box)
	c.Fill(box, PanelColor.Solid())
	c.Fill(box.Top(c.Px(2)), text.Gold)
}

func (c *Canvas) Fill(r Rect, tint color.RGBA) { c.Frame.Fill(render.Rect(r), tint) }
func (c *Canvas) Plate(r Rect)                 { c.Fill(r, PanelColor.WithAlpha(0.84)) }

// Icon draws one centred on a pixel. Its side is a length at 1280x720.
func (c *Canvas) Icon(icon icons.Icon, x, y, side float32, tint color.RGBA) {
	c.Kit.Icon(c.Frame, icon, x, y, c.Px(side), tint)
}

// Face draws a button's face, and returns the colour for what goes on it.
func (c *Canvas) Face(r Rect, lit bool) color.RGBA {
	switch {
	case lit:
		c.Fill(r, paint.Gold.Times(0.92).Solid())
		return PanelColor.Solid()
	case r.Contains(c.PointerX, c.PointerY):
		c.Fill(r, ButtonColor.Times(1.5).Solid())
	default:
		c.Fill(r, ButtonColor.Solid())
	}
	return text.Ink
}

// Bar draws a progress bar.
func (c *Canvas) Bar(r Rect, share float32, fill paint.RGB) {
	c.Fill(r, paint.Hex(0x05070a).WithAlpha(0.8))
	r.W *= min(max(share, 0), 1)
	c.Fill(r, fill.Solid())
}

func (c *Canvas) Outline(r Rect, tint color.RGBA) {
	line := c.Px(1)
	for _, edge := range [...]Rect{r.Top(line), r.Bottom(line), r.Left(line), r.Right(line)} {
		c.Fill(edge, tint)
	}
}
