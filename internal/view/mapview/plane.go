package mapview

import (
	"math"

	"tickmarch/internal/art/maptile"
	"tickmarch/render"
	"tickmarch/sim"
)

// widestPan is a share of the frame's longer side. A camera that uncovers more in one turn has jumped.
const widestPan = 0.4

// dragReach is how many pixels a frame can be dragged after it is made. The cache of tiles has room for no more.
// Beyond it the picture waits for the next turn.
const dragReach = maptile.Side

// Motion says how a frame may be moved before it is shown.
type Motion struct {
	Blended  bool // back towards the last
	Dragging bool // and any way, by the mouse
}

// planeTracker gives each frame its render.Plane, which stays continuous across the map's seam.
type planeTracker struct {
	centre sim.Pos
	x, y   int64 // the centre, without wrapping
	plane  render.Plane
}

// follow sets the frame's plane. For a blended frame it also widens the ground that must be drawn.
func (s *planeTracker) follow(f *render.Frame, c *Camera, m Motion, ground *render.Rect) (jumped bool) {
	last := s.plane
	way := s.centre.To(c.centre)
	s.centre = c.centre
	s.x += int64(way.X)
	s.y += int64(way.Y)
	left, top := c.corner()
	scale := float64(c.scale)
	s.plane = render.Plane{
		X:     left/scale + float64(s.x-int64(c.centre.X))/sim.CellUnits,
		Y:     top/scale + float64(s.y-int64(c.centre.Y))/sim.CellUnits,
		Scale: scale,
	}
	f.Plane = s.plane
	if !m.Blended {
		return false
	}
	var reach float32
	if m.Dragging {
		reach = dragReach
	}
	around := sides{reach, reach, reach, reach}
	if last.Scale > 0 {
		seen := s.sidesOf(f, last)
		jumped = seen.widest() > widestPan*float32(max(f.Width, f.Height))
		if !jumped {
			around = sides{max(seen.left, reach), max(seen.right, reach), max(seen.top, reach), max(seen.bottom, reach)}
		}
	}
	*ground = render.Rect{
		X: -around.left, Y: -around.top,
		W: ground.W + around.left + around.right, H: ground.H + around.top + around.bottom,
	}
	f.Plane.Margin = around.widest()
	f.Plane.Ground = *ground
	return jumped
}

// sides is a number of pixels outside each edge of the frame.
type sides struct{ left, right, top, bottom float32 }

func (s sides) widest() float32 { return max(s.left, s.right, s.top, s.bottom) }

// sidesOf is how far outside the frame the last one saw.
func (s *planeTracker) sidesOf(f *render.Frame, last render.Plane) sides {
	width, height := float64(f.Width), float64(f.Height)
	x, y := (last.X-s.plane.X)*s.plane.Scale, (last.Y-s.plane.Y)*s.plane.Scale
	zoom := s.plane.Scale / last.Scale
	beyond := func(pixels float64) float32 { return float32(math.Ceil(max(pixels, 0))) }
	return sides{beyond(-x), beyond(x + width*zoom - width), beyond(-y), beyond(y + height*zoom - height)}
}
