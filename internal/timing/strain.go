package timing

import (
	"cmp"
	"time"

	"tickmarch/render"
	"tickmarch/sim/clock"
)

// Drawing is judged in intervals, and has to be too slow in several in a row. A single stall, such as
// a shader's first compile, spoils only one interval however long it is.
const (
	interval      = time.Second / 2
	slowIntervals = 4
	usualRefresh  = 60
)

// Strain finds that drawing has been too slow for two seconds. The zero value is ready.
type Strain struct {
	turns    Phases
	shown    Phases // those of them in which a frame was presented
	strained int    // slow intervals in a row
}

// Add counts a turn in, and reports whether less should be drawn from now on. The refresh is in Hz, or 0.
func (s *Strain) Add(turn Phases, status *render.Status, refresh int) bool {
	s.turns.Add(turn)
	if turn.Frames > 0 {
		s.shown.Add(turn)
	}
	if s.turns.total() < interval {
		return false
	}
	switch {
	case s.shown.Turns == 0: // a hidden window, or one long frame: neither tells anything yet
	case s.slowsTurns(status.Mode), status.HoldingRate && s.fallsBehind(refresh):
		s.strained++
	default:
		s.strained = 0
	}
	s.turns, s.shown = Phases{}, Phases{}
	if s.strained < slowIntervals {
		return false
	}
	s.strained = 0
	return true
}

// slowsTurns reports whether drawing slows the turns. It ignores a small slowdown, and one that is mostly not drawing.
func (s *Strain) slowsTurns(mode render.PresentMode) bool {
	p := s.turns
	budget := time.Duration(p.Turns) * Period
	return p.Limit(mode) == LimitRender && p.total() > budget+budget/32 && max(p.Render, p.GPU) > budget/2
}

// fallsBehind reports whether too few frames are shown. It expects at most one a turn, even on a faster display.
func (s *Strain) fallsBehind(refresh int) bool {
	wanted := float64(min(cmp.Or(refresh, usualRefresh), clock.StepsPerSecond))
	frame := max(s.shown.Background, s.shown.GPU) / time.Duration(s.shown.Turns)
	return frame > Period && s.turns.PerSecond(s.turns.Frames) < 0.95*wanted
}
