package session

import (
	"errors"
	"fmt"

	"tickmarch/sim"
)

// march is a path search under way. It runs beside the loop and ends in a command that carries the route.
type march struct {
	goal  sim.Cell
	begun bool              // in this world, so that goal means something
	found chan searchResult // nil when no search is wanted
}

type searchResult struct {
	route []sim.Cell
	err   error
}

// cancel lets a running search finish unheard.
func (m *march) cancel() { m.found = nil }

func (s *Session) findRoute(goal sim.Cell) error {
	worldMap := s.world.Map()
	from := s.world.Player().Pos.Cell()
	switch {
	case worldMap.At(goal).Weight == 0:
		return Refuse(fmt.Sprintf("%d, %d is unreachable: it is deep water", goal.X(), goal.Y()))
	case !worldMap.Connected(from, goal):
		return Refuse(fmt.Sprintf("%d, %d is unreachable: there is water in the way, and no bridge", goal.X(), goal.Y()))
	}
	found := make(chan searchResult, 1)
	s.march = march{goal, true, found}
	go func() {
		defer func() {
			if cause := recover(); cause != nil {
				found <- searchResult{err: fmt.Errorf("internal error in the path search: %v", cause)}
			}
		}()
		found <- searchResult{route: worldMap.Route(from, goal)}
	}()
	return nil
}

func (s *Session) collectRoute(wait bool) error {
	if s.march.found == nil || !wait && len(s.march.found) == 0 {
		return nil
	}
	result := <-s.march.found
	s.march.cancel()
	if result.err != nil {
		return result.err
	}
	err := s.apply(sim.Command{Op: sim.March, Route: result.route})
	if errors.Is(err, sim.ErrRouteLeftBehind) { // the old march outran the search, so stand still for the next
		return errors.Join(s.apply(sim.Command{Op: sim.Halt}), s.findRoute(s.march.goal))
	}
	if err == nil {
		s.door.EndRest()
	}
	return err
}
