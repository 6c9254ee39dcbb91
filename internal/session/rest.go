package session

import (
	"tickmarch/internal/command"
	"tickmarch/pacing/promote"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

var errHungry = Refuse("the hungry do not recover: buy rations in any settlement")

// minutesUntil is how long a command's rest lasts: until the clock next shows its reading, or 0 for until rested.
func (s *Session) minutesUntil(c command.Command) uint64 {
	if !c.Given {
		return 0
	}
	now := s.world.Tick()
	shown := uint64(now.Hour()*60 + now.Minute())
	return (c.N+clock.MinutesPerDay-1-shown)%clock.MinutesPerDay + 1
}

func (s *Session) startRest(minutes uint64) error {
	if minutes > 0 {
		return Refused(s.door.StartRestUntil(s.situation(), uint64(s.world.Tick().AfterMinutes(minutes))))
	}
	err := s.door.StartRest(s.situation())
	if err == promote.ErrRested && !s.world.Rested() {
		return errHungry
	}
	return Refused(err)
}

// rest halts a march. A walker who is in camp already keeps the route.
func (s *Session) rest(c command.Command) error {
	if s.world.Campaign().Camped && s.world.Player().RouteLeft > 0 { // an ambush takes the route first
		return s.camp(c)
	}
	if err := s.driver.playable(); err != nil || s.door.Resting() && !c.Given {
		return err
	}
	if err := s.startRest(s.minutesUntil(c)); err != nil {
		return err
	}
	s.setPause(false)
	return s.act(command.Command{Verb: command.Halt})
}

// camp is a rest after which the march goes on. Without a march to keep, it is any rest.
func (s *Session) camp(c command.Command) error {
	if s.world.Mode() != sim.Campaign || s.world.Player().RouteLeft == 0 {
		return s.rest(c)
	}
	if err := s.driver.playable(); err != nil {
		return err
	}
	minutes := s.minutesUntil(c)
	if err := s.startRest(minutes); err != nil {
		return err
	}
	s.setPause(false)
	s.march.cancel()
	return s.apply(sim.Command{Op: sim.Camp, X: int32(minutes)})
}

// restUntilDawn takes a room where there is need of one, since thieves cost far more. Without the coin it is a night outdoors.
func (s *Session) restUntilDawn() error {
	if err := s.camp(command.CampUntilDawn); err != nil {
		return err
	}
	market, found := s.world.Market()
	if c := s.world.Campaign(); found && c.Exposed && c.Coin >= market.Inn {
		return s.apply(sim.Command{Op: sim.Lodge})
	}
	return nil
}

// restInCamp spares a person whose walker has dropped the wait, since there is nothing else that they could do.
func (s *Session) restInCamp() {
	switch end := s.world.Campaign().CampEnd; {
	case !s.config.Live || !s.ours() || s.pause.on:
	case end == 0:
		s.report(s.startRest(0))
	default:
		s.report(Refused(s.door.StartRestUntil(s.situation(), uint64(end))))
	}
}

func (s *Session) onward() error {
	switch {
	case s.world.Campaign().Camped:
		err := s.apply(sim.Command{Op: sim.GoOn})
		if err == nil {
			s.door.EndRest()
		}
		return err
	case s.world.Below():
		return Refuse("that can only be done on the map")
	case s.world.Player().RouteLeft > 0:
		return nil
	case !s.march.begun || s.march.goal == s.world.Player().Pos.Cell():
		return Refuse("there is no march to take up again")
	}
	return s.findRoute(s.march.goal)
}
