package session

import (
	"cmp"
	"math"
	"slices"

	"tickmarch/internal/command"
	"tickmarch/internal/store"
	"tickmarch/sim"
	"tickmarch/sim/clock"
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

// WaysBack returns the running game's saves, the best first for avoiding its death or its loss.
// After a fight or a fall that is the newest outside it, and after a death at the walls the newest with an answer
// to the host. Hunger and famine take days to avert, so it is then
// some days before the last good save, and before the last one gone back to, if that did not help for long.
func (s *Session) WaysBack() []store.Entry {
	own := s.saves.OwnSaves()
	worst, margin := sim.Starving, clock.Tick(0)
	host, _ := s.world.Warlord()
	switch {
	case s.world.Dead() && s.Death().Starved:
		worst, margin = sim.HomeFailing, 3*clock.TicksPerDay
	case s.world.Dead() && host.Stage == sim.HostAtGates:
		worst = sim.Sound
	case !s.world.Dead():
		worst, margin = sim.Sound, ticksPerWeek
	}
	good := func(e store.Entry) bool { return e.Condition != store.InDanger && e.Outlook <= worst }
	latest := clock.Tick(math.MaxUint64)
	if at := slices.IndexFunc(own, good); at >= 0 && margin > 0 {
		latest = own[at].Tick - min(own[at].Tick, margin)
		if tried := s.saves.game.wentBackTo; tried > 0 && own[at].Tick < tried+2*ticksPerWeek {
			latest = min(latest, tried-1)
		}
	}
	rank := func(e store.Entry) int64 {
		switch {
		case good(e):
			return int64(max(e.Tick, latest) - latest)
		case e.Condition != store.InDanger:
			return math.MaxInt64 - 1
		}
		return math.MaxInt64
	}
	slices.SortStableFunc(own, func(a, b store.Entry) int { return cmp.Compare(rank(a), rank(b)) })
	return own
}

// Retry opens the first of the ways back that can be loaded.
func (s *Session) Retry(c command.Command) error {
	s.saves.reread()
	err := s.load(c, func() (store.Loaded, error) { return s.saves.loadFirst(s.WaysBack(), "this game has no save") })
	if err == nil {
		s.saves.game.wentBackTo = s.world.Tick()
	}
	return err
}
