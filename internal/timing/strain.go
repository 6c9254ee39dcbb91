package timing

import (
	"cmp"
	"time"

	"tickmarch/render"
	"tickmarch/sim/clock"
)

// Drawing is judged in spells, and has to fall short in several in a row. One stall, however
// long, is only one of them: that is how a shader's first compile is told from slow drawing.
const (
	spell          = time.Second / 2
	strainedSpells = 4
	usualRefresh   = 60
)

// Strain finds that drawing has been too slow for two seconds. The zero value is ready.
type Strain struct {
	turns    Phases
	shown    Phases // those of them in which a frame was presented
	strained int    // spells in a row
}

// Add counts a turn in, and reports whether less should be drawn from now on. The refresh is in Hz, or 0.
func (s *Strain) Add(turn Phases, status *render.Status, refresh int) bool {
	s.turns.Add(turn)
	if turn.Frames > 0 {
		s.shown.Add(turn)
	}
	if s.turns.total() < spell {
		return false
	}
	switch {
	case s.shown.Turns == 0: // a hidden window, or one long frame: neither tells anything yet
	case s.holdsBack(status.Mode), status.HoldingRate && s.fallsBehind(refresh):
		s.strained++
	default:
		s.strained = 0
	}
	s.turns, s.shown = Phases{}, Phases{}
	if s.strained < strainedSpells {
		return false
	}
	s.strained = 0
	return true
}

// holdsBack leaves out a slowdown too small to feel, and one in which drawing has only a small part.
func (s *Strain) holdsBack(mode render.PresentMode) bool {
	p := s.turns
	budget := time.Duration(p.Turns) * Period
	return p.Limit(mode) == LimitRender && p.total() > budget+budget/32 && max(p.Render, p.GPU) > budget/2
}

// fallsBehind asks for no more than a frame a turn, even of a faster display.
func (s *Strain) fallsBehind(refresh int) bool {
	wanted := float64(min(cmp.Or(refresh, usualRefresh), clock.StepsPerSecond))
	frame := max(s.shown.Background, s.shown.GPU) / time.Duration(s.shown.Turns)
	return frame > Period && s.turns.PerSecond(s.turns.Frames) < 0.95*wanted
}
