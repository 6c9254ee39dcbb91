package view

import (
	"math"

	"tickmarch/render"
	"tickmarch/sim"
)

const (
	// widestPan is a share of the frame's longer side. A camera that uncovers more in one turn has jumped.
	widestPan = 0.4
	// longestWalk is more than anybody walks in a turn below, but not in a replay that is hurried.
	longestWalk = 8 * sim.TileUnits
)

// shot tells a frame whether it follows on from the last, and how the map's camera has moved.
type shot struct {
	number uint64
	ground render.Rect // the pixels that the map has to cover in this frame

	below, overview bool
	player, centre  sim.Pos
	x, y            int64 // the centre, counted on across the map's seam
	plane           render.Plane
}

// cut keeps the next frame from being blended with the last.
func (s *shot) cut() { s.number++ }

// frame leaves a screenshot's out of the count, since that is not among those that are blended.
func (s *shot) frame(f *render.Frame, w *sim.World, c *Camera, o Options) {
	s.ground = render.Rect{W: float32(f.Width), H: float32(f.Height)}
	if o.Complete {
		return
	}
	walk := s.player.To(w.Player().Pos)
	if s.below != w.Below() || s.overview != o.Overview || s.below && math.Hypot(float64(walk.X), float64(walk.Y)) > longestWalk {
		s.cut()
	}
	s.below = w.Below()
	s.overview = o.Overview
	s.player = w.Player().Pos
	if !s.below && !s.overview {
		last := s.plane
		s.follow(c)
		f.Plane = s.plane
		if o.Blended && last.Scale > 0 {
			s.reachBack(f, last)
		}
	}
	f.Shot = s.number
}

func (s *shot) follow(c *Camera) {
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
}

// reachBack widens the ground to all that the last frame saw.
func (s *shot) reachBack(f *render.Frame, last render.Plane) {
	width, height := float64(f.Width), float64(f.Height)
	x, y := (last.X-s.plane.X)*s.plane.Scale, (last.Y-s.plane.Y)*s.plane.Scale
	zoom := s.plane.Scale / last.Scale
	beyond := func(pixels float64) float32 { return float32(math.Ceil(max(pixels, 0))) }
	left, right := beyond(-x), beyond(x+width*zoom-width)
	top, bottom := beyond(-y), beyond(y+height*zoom-height)
	margin := max(left, right, top, bottom)
	if margin > widestPan*float32(max(width, height)) {
		s.cut()
		return
	}
	f.Plane.Margin = margin
	s.ground = render.Rect{X: -left, Y: -top, W: s.ground.W + left + right, H: s.ground.H + top + bottom}
}
