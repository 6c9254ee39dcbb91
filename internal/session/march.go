package session

import (
	"errors"

	"tickmarch/internal/command"
	"tickmarch/sim"
)

// Goto begins a search, which ends in a command that carries the route.
func (s *Session) Goto(c command.Command) error { return s.routes.find(c.Cell()) }

// Halt also drops a march whose route is still being searched for.
func (s *Session) Halt() error {
	s.routes.cancel()
	return s.Apply(sim.Command{Op: sim.Halt})
}

// Onward breaks camp, or takes up the last march again.
func (s *Session) Onward() error {
	switch {
	case s.world.Campaign().Camped:
		return s.startMarch(sim.Command{Op: sim.GoOn})
	case s.world.Below():
		return command.Refuse("that can only be done on the map")
	case s.world.Player().RouteLeft > 0:
		return nil
	case !s.routes.shortOfGoal():
		return command.Refuse("there is no march to take up again")
	}
	return s.routes.find(s.routes.goal)
}

// collectRoute starts the march once its search has ended.
func (s *Session) collectRoute(wait bool) error {
	result, ended := s.routes.march.collect(wait)
	if !ended || result.err != nil {
		return result.err
	}
	err := s.startMarch(sim.Command{Op: sim.March, Route: result.route})
	if errors.Is(err, sim.ErrRouteLeftBehind) { // The old march outran the search, so stand still for the next.
		return errors.Join(s.Halt(), s.routes.find(result.goal))
	}
	return err
}

func (s *Session) startMarch(c sim.Command) error {
	err := s.Apply(c)
	if err == nil {
		s.pace.door.EndRest()
	}
	return err
}
