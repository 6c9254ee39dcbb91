package session

import (
	"tickmarch/internal/command"
	"tickmarch/sim"
)

// steering decides between typed orders and held keys, which both walk and block.
// An order stands until a key is held, so that having no key down does not cancel it.
type steering struct {
	game interface {
		World() *sim.Reader
		Apply(sim.Command) error
	}
	walkOrdered, blockOrdered bool
}

// Walk turns the body and walks on until told otherwise.
func (s *steering) Walk(c command.Command) error {
	if err := s.game.Apply(sim.Command{Op: sim.Face, X: c.X, Y: c.Y}); err != nil {
		return err
	}
	s.walkOrdered = true
	return s.game.Apply(sim.Command{Op: sim.Walk, X: c.X, Y: c.Y})
}

// Steer sends a Walk command only when the held keys and the world disagree.
func (s *steering) Steer(c command.Command) error {
	if c.X == 0 && c.Y == 0 && s.walkOrdered {
		return nil
	}
	s.walkOrdered = false
	if s.game.World().Avatar().Walking == sim.Direction(c.X, c.Y) {
		return nil
	}
	return s.game.Apply(sim.Command{Op: sim.Walk, X: c.X, Y: c.Y})
}

// Block raises or lowers the block until told otherwise.
func (s *steering) Block(c command.Command) error {
	if err := s.game.Apply(sim.Command{Op: sim.Block, X: c.X}); err != nil {
		return err
	}
	s.blockOrdered = c.X == 1
	return nil
}

// HoldBlock sends a Block command only when the held key and the world disagree.
func (s *steering) HoldBlock(c command.Command) error {
	if c.X == 0 && s.blockOrdered {
		return nil
	}
	s.blockOrdered = false
	if s.game.World().Avatar().Blocking == (c.X == 1) {
		return nil
	}
	return s.game.Apply(sim.Command{Op: sim.Block, X: c.X})
}
