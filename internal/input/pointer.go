package input

import (
	"math"

	"tickmarch/platform"
)

// Pointer tells a click on the map from a drag.
type Pointer struct {
	pressed  platform.Button // and not yet released
	x, y     float32         // of the press, or of the drag so far
	dragging bool
}

// Press begins a click or a drag.
func (p *Pointer) Press(e platform.Event) { *p = Pointer{pressed: e.Button, x: e.X, y: e.Y} }

// Cancel forgets the press, whose release then does nothing.
func (p *Pointer) Cancel() { *p = Pointer{} }

// Pressed reports whether a click or a drag is under way.
func (p *Pointer) Pressed() bool { return p.pressed != 0 }

// Move returns how far the map is dragged, once the pointer has strayed from the press by more than the slack.
// That is whole pixels, and the rest is carried.
func (p *Pointer) Move(e platform.Event, slack float32) (dx, dy float32, dragged bool) {
	dx, dy = e.X-p.x, e.Y-p.y
	if p.pressed == 0 || !p.dragging && math.Hypot(float64(dx), float64(dy)) <= float64(slack) {
		return 0, 0, false
	}
	p.dragging = true
	dx, dy = float32(math.Round(float64(dx))), float32(math.Round(float64(dy)))
	p.x, p.y = p.x+dx, p.y+dy
	return dx, dy, true
}

// Release reports whether the event ends a click of the left button.
func (p *Pointer) Release(e platform.Event) (clicked bool) {
	if e.Button != p.pressed {
		return false
	}
	clicked = e.Button == platform.LeftButton && !p.dragging
	p.Cancel()
	return clicked
}
