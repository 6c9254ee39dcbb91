package session

import (
	"time"

	"tickmarch/internal/store"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

const (
	// autosaveInterval leaves time for the write, so that a crash costs less than a minute.
	autosaveInterval = 50 * time.Second
	// dailyInterval must have passed too before a new day is autosaved, since a rest passes one in a second.
	dailyInterval = 10 * time.Second
	// checkpointInterval is added again for every partiesPerInterval parties, which take longer to copy.
	checkpointInterval = 5 * time.Second
	partiesPerInterval = 1 << 15
)

func (p *progress) autosaveDue() bool {
	now := p.world.Tick()
	newDay, newWeek := now.Day() != p.lastDue.Day(), now/ticksPerWeek != p.lastDue/ticksPerWeek
	return p.played && (newWeek || newDay && p.sinceAutosave >= dailyInterval || p.sinceAutosave >= autosaveInterval)
}

// autosaves is false in a battle, so that Continue still leads to the game that was left for it.
func (s *Saves) autosaves() bool { return s.live && s.game.world.Mode() != sim.Battle }

// timeOfTurn is never less than a beat, so that a game with no clock saves too.
func (s *Saves) timeOfTurn() time.Duration {
	last := s.lastTurn
	s.lastTurn = s.now()
	return max(s.lastTurn-last, time.Second/clock.StepsPerSecond)
}

// turn takes the checkpoint and the autosave that are due at the end of a turn.
func (s *Saves) turn() {
	game := s.game
	elapsed := s.timeOfTurn()
	game.sinceAutosave += elapsed
	game.untilCheckpoint -= elapsed
	if game.untilCheckpoint <= 0 && game.changes != game.autosaved {
		s.takeCheckpoint()
	}
	if game.autosaveDue() {
		s.autosave()
	}
}

// autosave saves the present moment, unless the player is dead.
// If the player is not safe, it first saves the checkpoint.
func (s *Saves) autosave() {
	game, changes := s.game, s.game.changes
	game.sinceAutosave = 0
	game.lastDue = game.world.Tick()
	if !s.autosaves() || !game.played || changes == game.autosaved || changes == game.autosaving {
		return
	}
	condition := store.ConditionOf(game.world)
	if condition == store.Safe {
		s.takeCheckpoint()
		if game.checkpoint != nil {
			s.saveCheckpointThen(game.beginAutosave())
		}
		return
	}
	s.saveCheckpoint()
	if condition == store.Dead {
		return
	}
	m, ended := s.copyWorld(), game.beginAutosave()
	s.write(m, s.writeAutosave, func(_ store.Entry, err error) {
		s.recycle(m)
		ended(err)
	})
}

// beginAutosave notes that the present moment is being written, so that it is not queued twice.
func (p *progress) beginAutosave() (ended func(error)) {
	changes := p.changes
	p.autosaving = changes
	return func(err error) {
		if p.autosaving == changes {
			p.autosaving = 0
		}
		if err == nil {
			p.saved = changes
			p.autosaved = changes
		}
	}
}

func (s *Saves) writeAutosave(m *store.Moment) (store.Entry, error) {
	e, err := s.archive.SaveNew(m, store.Autosave)
	if err == nil {
		prune(s.archive, e, store.Autosave)
	}
	return e, err
}

// takeCheckpoint copies the world if the player is safe in it. It writes the last one only if the outlook is now worse.
// A replay, which has no game ID, needs none.
func (s *Saves) takeCheckpoint() {
	w := s.game.world
	if !s.autosaves() || s.game.id == 0 || store.ConditionOf(w) != store.Safe {
		return
	}
	s.game.untilCheckpoint = checkpointInterval * time.Duration(1+w.Parties()/partiesPerInterval)
	if last := s.game.checkpoint; last != nil && last.Summary.Outlook < w.Outlook() && s.game.played {
		s.saveCheckpoint()
	}
	if s.game.checkpoint != nil {
		s.game.checkpoint.Take(w, s.game.id)
		return
	}
	m := s.copyWorld()
	s.dropCheckpoint() // waiting for a copy may have brought back one that failed
	s.game.checkpoint = m
}

func (s *Saves) dropCheckpoint() {
	if s.game.checkpoint != nil {
		s.recycle(s.game.checkpoint)
		s.game.checkpoint = nil
	}
}

func (s *Saves) saveCheckpoint() { s.saveCheckpointThen(func(error) {}) }

// saveCheckpointThen writes the checkpoint and then calls ended. If the write fails, the checkpoint is kept.
func (s *Saves) saveCheckpointThen(ended func(error)) {
	game, m := s.game, s.game.checkpoint
	if m == nil {
		return
	}
	game.checkpoint = nil
	s.write(m, s.writeAutosave, func(_ store.Entry, err error) {
		if err != nil && game.checkpoint == nil {
			game.checkpoint = m
		} else {
			s.recycle(m)
		}
		ended(err)
	})
}
