package session

import (
	"tickmarch/internal/command"
	"tickmarch/sim"
)

func (s *Session) deciding() bool { return s.Where() == command.InOwnGame && s.world.Deciding() }

// SetDecisions says whether decisions wait for an answer. It is no part of a world, so it outlasts one.
func (s *Session) SetDecisions(c command.Command) error {
	s.asks = c.X == 1
	s.decideUnasked()
	return nil
}

// decideUnasked takes the first option, as a recorded command. A decision that was loaded waits
// until the next turn, so that a script can still ask for it.
func (s *Session) decideUnasked() {
	if !s.asks && s.deciding() {
		s.report(s.Apply(sim.Command{Op: sim.Choose}))
	}
}
