package session

import (
	"tickmarch/internal/store"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

const (
	autosaveTurns = 5 * 60 * clock.StepsPerSecond
	// The refuge is renewed every refugeTurns, and that much less often for each partiesPerStretch, since copying takes longer.
	refugeTurns       = 5 * clock.StepsPerSecond
	partiesPerStretch = 1 << 15
)

func seasonCount(w *sim.World) uint64 { return (w.Tick().Day() - 1) / clock.DaysPerSeason }

// turn does what is due at the end of one.
func (s *saves) turn(w *sim.World) {
	game := s.game
	game.sinceAutosave++
	game.untilRefuge--
	if game.untilRefuge <= 0 && game.changes != game.autosaved {
		s.takeRefuge(w)
	}
	if seasonCount(w) != game.season || game.sinceAutosave >= autosaveTurns {
		game.season = seasonCount(w)
		s.autosave(w)
	}
}

// autosave keeps the present moment, if the player lives, and before it the last moment of safety, if this is none.
func (s *saves) autosave(w *sim.World) {
	game, changes := s.game, s.game.changes
	game.sinceAutosave = 0
	if !s.live || !game.played || changes == game.autosaved {
		return
	}
	condition := store.ConditionOf(w)
	if condition == store.Safe {
		s.takeRefuge(w)
		s.saveRefugeThen(func() { s.autosaved(game, changes) })
		return
	}
	s.saveRefuge()
	if condition == store.Dead {
		return
	}
	m := s.copyOf(w)
	s.write(m, s.writeAutosave, func(_ store.Entry, err error) {
		s.recycle(m)
		if err == nil {
			s.autosaved(game, changes)
		}
	})
}

func (s *saves) autosaved(game *progress, changes uint64) {
	game.saved = changes
	game.autosaved = changes
	s.host.Notify(Notice{"Autosaved", Receipt})
}

func (s *saves) writeAutosave(m *store.Moment) (store.Entry, error) {
	e, err := s.archive.SaveNew(m, store.Autosave)
	if err == nil {
		prune(s.archive, m.Game)
	}
	return e, err
}

// takeRefuge copies the world if the player is safe in it. Nothing is written until that is needed.
// A replay, which has no game ID, needs none.
func (s *saves) takeRefuge(w *sim.World) {
	if !s.live || s.game.id == 0 || store.ConditionOf(w) != store.Safe {
		return
	}
	s.game.untilRefuge = refugeTurns * (1 + w.Parties()/partiesPerStretch)
	if s.game.refuge != nil {
		s.game.refuge.Take(w, s.game.id)
		return
	}
	m := s.copyOf(w)
	s.dropRefuge() // waiting for a copy may have brought back one that failed
	s.game.refuge = m
}

func (s *saves) dropRefuge() {
	if s.game.refuge != nil {
		s.recycle(s.game.refuge)
		s.game.refuge = nil
	}
}

func (s *saves) saveRefuge() { s.saveRefugeThen(func() {}) }

// saveRefugeThen holds on to a refuge that could not be written, for the next try.
func (s *saves) saveRefugeThen(written func()) {
	game, m := s.game, s.game.refuge
	if m == nil {
		return
	}
	game.refuge = nil
	s.write(m, s.writeAutosave, func(_ store.Entry, err error) {
		if err != nil && game.refuge == nil {
			game.refuge = m
			return
		}
		s.recycle(m)
		if err == nil {
			written()
		}
	})
}

// Unsaved is the answer to a command that would leave a game whose autosave has just failed.
// The player may give the command again with Anyway set.
type Unsaved struct{ Cause error }

func (u Unsaved) Error() string { return "the game could not be saved: " + u.Cause.Error() }
func (u Unsaved) Unwrap() error { return u.Cause }

// keepGame autosaves, and waits to see that it worked.
func (s *Session) keepGame() error {
	if !s.ours() {
		return nil
	}
	s.saves.autosave(s.world)
	return s.saves.queue.Collect(true)
}

// mayLeave is asked before the running game gives way to another, or ends.
func (s *Session) mayLeave(anyway bool) error {
	s.saves.drain()
	err := s.keepGame()
	if err != nil && !anyway && s.saves.game.saved != s.saves.game.changes {
		return Unsaved{err}
	}
	s.report(err)
	return nil
}
