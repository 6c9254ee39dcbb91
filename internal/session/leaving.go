package session

import "errors"

// Unsaved is the answer to a command that would leave a game whose autosave has just failed.
// The player may give the command again with Anyway set.
type Unsaved struct{ Cause error }

func (u Unsaved) Error() string { return "the game could not be saved: " + u.Cause.Error() }
func (u Unsaved) Unwrap() error { return u.Cause }

// Quit autosaves and pauses, so that the rest of the turn leaves nothing more to save.
// It leaves a save that is overdue for Close to finish.
func (s *Session) Quit(anyway bool) error {
	if !s.config.Live {
		return nil
	}
	if err := s.saveToLeave(anyway, s.closingTimer()); err != nil {
		s.overdue = nil
		return err
	}
	s.pace.Pause()
	return nil
}

// closingTimer starts the timer, unless the game is ending already.
func (s *Session) closingTimer() <-chan struct{} {
	if s.overdue == nil {
		s.overdue = s.config.ClosingTimer()
	}
	return s.overdue
}

// mayLeave is asked before the running game gives way to another.
func (s *Session) mayLeave(anyway bool) error { return s.saveToLeave(anyway, nil) }

func (s *Session) saveToLeave(anyway bool, overdue <-chan struct{}) error {
	earlier, last := s.autosaveAndWait(overdue)
	s.report(earlier)
	if last != nil && !anyway && s.saves.game.saved != s.saves.game.changes {
		return Unsaved{last}
	}
	s.report(last)
	return nil
}

// autosaveAndWait waits for the earlier writes, autosaves, and waits to see that it worked.
// Once overdue is closed it waits for neither, but still queues the autosave.
func (s *Session) autosaveAndWait(overdue <-chan struct{}) (earlier, last error) {
	earlier = s.saves.queue.CollectUntil(overdue)
	if s.isOwnGame() {
		s.saves.autosave()
	}
	return earlier, s.saves.queue.CollectUntil(overdue)
}

// Close autosaves, and waits for what is being written.
func (s *Session) Close() error {
	err := errors.Join(s.autosaveAndWait(s.closingTimer()))
	slowDisk := s.saves.queue.Len() > 0
	s.queueReplay()
	// A driver may crash as its window closes, so that waits for the save and the player's recording if it can.
	if s.config.CloseWindow != nil && (slowDisk || s.config.Record == "") {
		s.config.CloseWindow()
	}
	s.saves.drain()
	if slowDisk { // An autosave that has failed since gets a second try.
		_, again := s.autosaveAndWait(nil)
		err = errors.Join(err, again)
	}
	s.stopWatching()
	if s.config.Watch == nil { // a replay that was opened in the game has had its notice
		s.diverged = nil
	}
	return errors.Join(err, s.diverged, s.recorder.close())
}
