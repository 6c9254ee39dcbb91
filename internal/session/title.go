package session

import (
	"tickmarch/internal/command"
	"tickmarch/sim"
)

// idling is the driver of the world behind the title screen.
type idling struct{ world *sim.World }

func (i idling) step()              { i.world.Step() }
func (i idling) source() source     { return i.world }
func (idling) show()                {}
func (idling) where() command.Where { return command.AtTitle }
func (idling) over() bool           { return false }
func (idling) mayFastForward() bool { return false }
func (idling) replay() Replay       { return Replay{} }

func (s *Session) atTitle() bool { return s.Where() == command.AtTitle }

// showTitle reuses the current map, if there is one, so that it does not have to generate another.
func (s *Session) showTitle() error {
	c := sim.Config{Seed: s.config.Seed, Parties: sim.DefaultParties}
	if s.world != nil {
		c.Map = s.world.Map()
	}
	world, err := s.make(c)
	if err != nil {
		return err
	}
	s.leaveGame(idling{world}, &world.Reader)
	s.setWorld(&world.Reader, true)
	return nil
}

// LeaveForTitle autosaves first.
func (s *Session) LeaveForTitle(c command.Command) error {
	if s.atTitle() {
		return nil
	}
	if err := s.mayLeave(c.Anyway); err != nil {
		return err
	}
	return s.showTitle()
}

// leaveGame hands over to a driver whose world is not the player's, and is never saved.
func (s *Session) leaveGame(next driver, world *sim.Reader) {
	s.keepReplay()
	s.stopWatching()
	s.saves.beginUnowned(world)
	s.driver = next
	s.worlds++
	s.pace.pause = pause{}
}
