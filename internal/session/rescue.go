package session

import "fmt"

// Crashed keeps a world that an internal error may have spoilt from being autosaved.
func (s *Session) Crashed() { s.recorder.crashed = true }

// Rescue writes a save and a replay after an error that ends the game, and adds to the error where they are.
func (s *Session) Rescue(cause error) error {
	const subfolder = "crashes"
	s.saves.makeWay()
	writer := s.saves.writer
	kept := func(what string) {
		result, _ := writer.Collect(true)
		if result.Err != nil {
			cause = fmt.Errorf("%w; %w", cause, result.Err)
		} else {
			cause = fmt.Errorf("%w; %s %s", cause, what, result.Path)
		}
	}
	stem := fmt.Sprintf("world-%d", s.world.Map().Seed())
	writer.Save(s.config.Folder.FreePath(subfolder, stem, ".sav"), s.world, s.saves.game)
	kept("the game was saved to")
	if s.recorder.replay != nil {
		writer.Write(s.config.Folder.FreePath(subfolder, stem, ".replay"), func() ([]byte, error) { return s.recorder.finishAndRead(s.world) })
		kept("a replay is in")
	}
	return cause
}
