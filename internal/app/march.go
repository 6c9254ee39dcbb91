package app

import (
	"errors"
	"fmt"

	"tickmarch/sim"
)

// march is a path search under way. It runs beside the loop and ends in a command that carries the route.
type march struct {
	goal  sim.Cell
	found chan searchResult // nil when no search is wanted
}

type searchResult struct {
	route []sim.Cell
	err   error
}

// cancel lets a running search finish unheard.
func (m *march) cancel() { m.found = nil }

func (a *App) findRoute(goal sim.Cell) error {
	chart, from := a.world.Map(), a.world.Player().Pos.Cell()
	switch info := chart.At(goal); {
	case a.watching():
		return errWatching
	case info.Weight == 0:
		return refuse(fmt.Sprintf("%d, %d is unreachable: it is deep water", goal.X(), goal.Y()))
	case !chart.Connected(from, goal):
		return refuse(fmt.Sprintf("%d, %d is unreachable: there is water in the way, and no bridge", goal.X(), goal.Y()))
	}
	found := make(chan searchResult, 1)
	a.march = march{goal, found}
	go func() {
		defer func() {
			if cause := recover(); cause != nil {
				found <- searchResult{err: fmt.Errorf("internal error in the path search: %v", cause)}
			}
		}()
		found <- searchResult{route: chart.Route(from, goal)}
	}()
	return nil
}

func (a *App) collectRoute(wait bool) error {
	if a.march.found == nil || !wait && len(a.march.found) == 0 {
		return nil
	}
	result := <-a.march.found
	if a.march.cancel(); result.err != nil {
		return result.err
	}
	err := a.apply(sim.Command{Op: sim.March, Route: result.route})
	if errors.Is(err, sim.ErrRouteLeftBehind) { // the old march outran the search, so stand still for the next
		return errors.Join(a.apply(sim.Command{Op: sim.Halt}), a.findRoute(a.march.goal))
	}
	if err == nil {
		a.door.EndRest()
	}
	return err
}
