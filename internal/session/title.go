package session

import (
	"tickmarch/internal/store"
	"tickmarch/sim"
)

var errNoGame = Refuse("no game has begun: start or load one")

// idling is the driver of the world behind the title screen.
type idling struct{ s *Session }

func (i idling) step()           { i.s.world.Step() }
func (i idling) source() source  { return i.s.world }
func (idling) show()             {}
func (idling) playable() error   { return errNoGame }
func (idling) over() bool        { return false }
func (idling) mayHurry() bool    { return false }
func (idling) seek(uint64) error { return errNotWatching }
func (idling) replay() Replay    { return Replay{} }

func (s *Session) atTitle() bool {
	_, is := s.driver.(idling)
	return is
}

// showTitle keeps the map at hand, if there is one, so that it takes no time.
func (s *Session) showTitle() error {
	c := sim.Config{Seed: s.config.Seed, Parties: sim.DefaultParties}
	if s.world != nil {
		c.Map = s.world.Map()
	}
	world, err := s.make(c)
	if err != nil {
		return err
	}
	s.leaveGame(idling{s}, world)
	s.setWorld(world, true)
	return nil
}

func (s *Session) leaveForTitle(anyway bool) error {
	if s.atTitle() {
		return nil
	}
	if err := s.mayLeave(anyway); err != nil {
		return err
	}
	return s.showTitle()
}

// leaveGame hands over to a driver whose world is not the player's, and is never saved.
func (s *Session) leaveGame(next driver, world *sim.World) {
	s.keepReplay()
	s.saves.begin(store.Loaded{World: world})
	s.saves.disown()
	s.driver = next
	s.worlds++
	s.pause = pause{}
}
