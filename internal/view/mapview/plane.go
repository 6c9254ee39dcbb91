package mapview

import (
	"math"

	"tickmarch/render"
	"tickmarch/sim"
)

// widestPan is a share of the frame's longer side. A camera that uncovers more in one turn has jumped.
const widestPan = 0.4

// planeTracker gives each frame its render.Plane, which stays continuous across the map's seam.
type planeTracker struct {
	centre sim.Pos
	x, y   int64 // the centre, without wrapping
	plane  render.Plane
}

// follow sets the frame's plane. For a blended frame it also widens the ground that must be drawn.
func (s *planeTracker) follow(f *render.Frame, c *Camera, blended bool, ground *render.Rect) (jumped bool) {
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
	return blended && last.Scale > 0 && !s.coverLast(f, last, ground)
}

// coverLast widens the ground to all that the last frame saw, and reports false if that is too far.
func (s *planeTracker) coverLast(f *render.Frame, last render.Plane, ground *render.Rect) bool {
	width, height := float64(f.Width), float64(f.Height)
	x, y := (last.X-s.plane.X)*s.plane.Scale, (last.Y-s.plane.Y)*s.plane.Scale
	zoom := s.plane.Scale / last.Scale
	beyond := func(pixels float64) float32 { return float32(math.Ceil(max(pixels, 0))) }
	left, right := beyond(-x), beyond(x+width*zoom-width)
	top, bottom := beyond(-y), beyond(y+height*zoom-height)
	margin := max(left, right, top, bottom)
	if margin > widestPan*float32(max(width, height)) {
		return false
	}
	f.Plane.Margin = margin
	*ground = render.Rect{X: -left, Y: -top, W: ground.W + left + right, H: ground.H + top + bottom}
	return true
}
