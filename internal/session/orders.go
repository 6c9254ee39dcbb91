package session

import (
	"tickmarch/internal/command"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

// nearCells is how far off a goal may be for a click to march straight there, at the usual speed.
const nearCells = 6

// manner is what is done with a route once it is found.
type manner struct {
	op      sim.Op // March or Travel
	hurries bool
	offers  bool // If inns would change the march, the player is asked first.
}

// MarchesPlainly reports whether a click on a goal marches straight there, with no order and no hurry.
func MarchesPlainly(w *sim.Reader, goal sim.Cell) bool {
	dx, dy := w.Player().Pos.Cell().To(goal)
	return w.Mode() != sim.Campaign || max(dx, -dx, dy, -dy) <= nearCells
}

// Go is a person's click on a place.
func (s *Session) Go(c command.Command) error {
	if MarchesPlainly(s.world, c.Cell()) {
		return s.Goto(c)
	}
	return s.routes.find(c.Cell(), manner{op: sim.Travel, hurries: true, offers: true})
}

// Travel orders a march that sleeps at inns.
func (s *Session) Travel(c command.Command) error {
	return s.routes.find(c.Cell(), manner{op: sim.Travel, hurries: true})
}

// PressOn hurries on a march that stops at no inn.
func (s *Session) PressOn(c command.Command) error {
	return s.routes.find(c.Cell(), manner{op: sim.March, hurries: true})
}

// TakeOffer returns, once, a goal for which the player has to choose between inns and a plain march.
func (s *Session) TakeOffer() (goal sim.Cell, offered bool) {
	offered, s.routes.offered = s.routes.offered, false
	return s.routes.offer, offered
}

// Wait orders a wait until the next dawn, or a later one.
func (s *Session) Wait(c command.Command) error {
	c.N = uint64(s.world.NextDawn()) + (max(c.N, 1)-1)*clock.TicksPerDay
	return s.WaitUntil(c)
}

// WaitUntil orders a wait until a tick.
func (s *Session) WaitUntil(c command.Command) error {
	if err := s.startMarch(s.world.WaitUntil(clock.Tick(c.N))); err != nil {
		return err
	}
	s.routes.cancel()
	s.pace.hurry()
	return nil
}
