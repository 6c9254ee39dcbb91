package session

import (
	"errors"

	"tickmarch/internal/command"
	"tickmarch/sim"
)

// Goto begins a search, which ends in a command that carries the route.
func (s *Session) Goto(c command.Command) error {
	return s.routes.find(c.Cell(), manner{op: sim.March})
}

// Halt also drops a march whose route is still being searched for.
func (s *Session) Halt() error {
	s.routes.cancel()
	return s.Apply(sim.Command{Op: sim.Halt})
}

// Onward breaks camp, or takes up the last march again.
func (s *Session) Onward() error {
	switch {
	case s.world.Campaign().Camped:
		err := s.startMarch(sim.Command{Op: sim.GoOn})
		if err == nil {
			s.pace.hurry()
		}
		return err
	case s.world.Below():
		return command.Refuse("that can only be done on the map")
	case s.world.Player().RouteLeft > 0:
		return nil
	case !s.routes.shortOfGoal():
		return command.Refuse("there is no march to take up again")
	}
	return s.routes.find(s.routes.goal, s.routes.manner)
}

// collectRoute starts the march once its search has ended.
func (s *Session) collectRoute(wait bool) error {
	result, ended := s.routes.march.collect(wait)
	if !ended || result.err != nil {
		return result.err
	}
	how := s.routes.pending
	order := sim.Command{Op: how.op, Route: result.route}
	if how.offers && !s.world.Check(order).Refused() && s.world.ForecastTravel(result.route, 0).NeedsInn() {
		s.routes.remember(result)
		s.routes.offer, s.routes.offered = result.goal, true
		return nil
	}
	err := s.startMarch(order)
	if errors.Is(err, sim.ErrRouteLeftBehind) { // The old march outran the search, so stand still for the next.
		return errors.Join(s.Halt(), s.routes.find(result.goal, how))
	}
	if err != nil {
		return err
	}
	s.routes.aim(result.goal, how)
	if how.hurries && !s.world.InDanger() {
		s.pace.hurry()
	}
	return nil
}

func (s *Session) startMarch(c sim.Command) error {
	err := s.Apply(c)
	if err == nil {
		s.pace.door.EndRest()
	}
	return err
}
