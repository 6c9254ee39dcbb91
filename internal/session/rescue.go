package session

import (
	"fmt"

	"tickmarch/internal/store"
)

// Crashed turns autosaves off, because an internal error may have corrupted the world.
func (s *Session) Crashed() { s.recorder.crashed = true }

// Rescue writes a save and a replay after an error that ends the game, and adds to the error where they are.
func (s *Session) Rescue(cause error) error {
	s.saves.drain()
	keep := func(what string, write func() (path string, err error)) {
		var path string
		s.saves.queue.Add(func() (err error) {
			path, err = write()
			return err
		}, func(error) {})
		if err := s.saves.queue.Collect(true); err != nil {
			cause = fmt.Errorf("%w; %w", cause, err)
		} else {
			cause = fmt.Errorf("%w; %s %s", cause, what, path)
		}
	}
	stem := fmt.Sprintf("world-%d", s.world.Map().Seed())
	keep("the game was saved to", func() (string, error) {
		var m store.Moment
		m.Take(s.world, s.saves.game.id)
		e, err := s.saves.archive.SaveCrash(&m, stem)
		return e.Path, err
	})
	if s.recorder.replay != nil {
		keep("a replay is in", func() (string, error) {
			recording, err := s.recorder.finishAndOpen()
			if err != nil {
				return "", fmt.Errorf("cannot keep a replay: %w", err)
			}
			defer recording.Close()
			return s.saves.archive.CopyNew(store.Crashes, stem, ".replay", recording)
		})
	}
	return cause
}
