package session

import (
	"tickmarch/internal/command"
	"tickmarch/pacing/promote"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

var errHungry = command.Refuse("the hungry do not heal: buy rations in any settlement")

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
		return command.Refused(s.door.StartRestUntil(s.situation(), uint64(s.world.Tick().AfterMinutes(minutes))))
	}
	err := s.door.StartRest(s.situation())
	if err == promote.ErrRested && s.world.Hungry() {
		return errHungry
	}
	return command.Refused(err)
}

// Rest halts a march. A walker who is in camp already keeps the route.
func (s *Session) Rest(c command.Command) error {
	if s.world.Campaign().Camped {
		return s.Camp(c)
	}
	return s.restHere(c)
}

func (s *Session) restHere(c command.Command) error {
	if s.door.Resting() && !c.Given {
		return nil
	}
	if err := s.startRest(s.minutesUntil(c)); err != nil {
		return err
	}
	s.Resume()
	s.markPlayed()
	return s.Halt()
}

// Camp starts a rest after which the march goes on. Without a march, it is an ordinary rest.
func (s *Session) Camp(c command.Command) error {
	if s.world.Mode() != sim.Campaign || s.world.Player().RouteLeft == 0 {
		return s.restHere(c)
	}
	minutes := s.minutesUntil(c)
	if err := s.startRest(minutes); err != nil {
		return err
	}
	s.Resume()
	s.routes.cancel()
	return s.Apply(sim.Command{Op: sim.Camp, X: int32(minutes)})
}

// RestUntilDawn also rents a room if the cart is exposed to thieves and there is an inn.
// A person who cannot pay for one is told so, and has to ask again.
func (s *Session) RestUntilDawn() error {
	room := sim.Command{Op: sim.Lodge}
	_, atInn := s.world.Market()
	exposed, noRoom := s.world.Campaign().Exposed, s.world.Check(room)
	warned := s.warnedOfInn != 0 && s.world.Tick() < s.warnedOfInn.AfterMinutes(120)
	if exposed && atInn && noRoom.Refused() && s.config.Live && !warned {
		s.warnedOfInn = s.world.Tick()
		return command.Refuse("no room at the inn: " + noRoom.Error() + ". Ask again to sleep outdoors")
	}
	if err := s.Camp(command.CampUntilDawn); err != nil || !exposed {
		return err
	}
	if noRoom.Refused() {
		s.host.Notify(Notice{Text: "You sleep outdoors, where thieves may find the cart."})
		return nil
	}
	return s.Apply(room)
}

// Wake ends a rest.
func (s *Session) Wake() { s.door.EndRest() }

// restInCamp starts a rest when a person's walker drops, since they could only wait.
func (s *Session) restInCamp() {
	switch end := s.world.Campaign().CampEnd; {
	case !s.config.Live || !s.isOwnGame() || s.pause.on:
	case end == 0:
		s.report(s.startRest(0))
	default:
		s.report(command.Refused(s.door.StartRestUntil(s.situation(), uint64(end))))
	}
}
