package session

import (
	"cmp"
	"slices"

	"tickmarch/internal/command"
	"tickmarch/internal/store"
	"tickmarch/sim"
)

// Death is what killed the player. It is zero if that is not known, as after the set command.
type Death struct {
	Starved, Fell bool
	By            sim.BodyKind // if it was a blow or an arrow
}

// Death is for a player who is dead.
func (s *Session) Death() Death {
	if blow := s.lastWound; blow.Kind == sim.Struck && blow.Step == s.world.Steps() {
		return Death{Fell: blow.Body == sim.NoBody, By: blow.Body}
	}
	return Death{Starved: s.world.Hungry()}
}

// WaysBack returns the running game's saves.
// First come those from which the present death can be avoided, newest first.
func (s *Session) WaysBack() []store.Entry {
	worst := sim.Starving
	if s.Death().Starved {
		worst = sim.HomeFailing
	}
	rank := func(e store.Entry) int {
		switch {
		case e.Condition == store.InDanger:
			return 2
		case e.Outlook > worst:
			return 1
		}
		return 0
	}
	own := s.saves.OwnSaves()
	slices.SortStableFunc(own, func(a, b store.Entry) int { return cmp.Compare(rank(a), rank(b)) })
	return own
}

// Retry opens the first of the ways back that can be loaded.
func (s *Session) Retry(c command.Command) error {
	s.saves.reread()
	return s.load(c, func() (store.Loaded, error) { return s.saves.loadFirst(s.WaysBack(), "this game has no save") })
}
