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
	s.overdue = s.config.ClosingTimer()
	if err := s.mayLeave(anyway); err != nil {
		s.overdue = nil
		return err
	}
	s.pace.Pause()
	return nil
}

// mayLeave is asked before the running game gives way to another, or ends.
func (s *Session) mayLeave(anyway bool) error {
	earlier, last := s.autosaveAndWait()
	s.report(earlier)
	if last != nil && !anyway && s.saves.game.saved != s.saves.game.changes {
		return Unsaved{last}
	}
	s.report(last)
	return nil
}

// autosaveAndWait waits for the earlier writes, autosaves, and waits to see that it worked.
// It stops where it is when the closing timer runs out.
func (s *Session) autosaveAndWait() (earlier, last error) {
	queue := &s.saves.queue
	earlier = queue.CollectUntil(s.overdue)
	if queue.Len() == 0 && s.isOwnGame() {
		s.saves.autosave()
		last = queue.CollectUntil(s.overdue)
	}
	return earlier, last
}

// Close autosaves, and waits for what is being written.
func (s *Session) Close() error {
	if s.overdue == nil {
		s.overdue = s.config.ClosingTimer()
	}
	err := errors.Join(s.autosaveAndWait())
	slowDisk := s.saves.queue.Len() > 0
	// A driver may crash as its window closes, so that waits for the save and the player's recording if it can.
	if s.config.CloseWindow != nil && (slowDisk || s.config.Record == "") {
		s.config.CloseWindow()
	}
	if slowDisk {
		s.overdue = nil
		err = errors.Join(err, errors.Join(s.autosaveAndWait()))
	}
	s.queueReplay()
	s.saves.drain()
	s.stopWatching()
	if s.config.Watch == nil { // a replay that was opened in the game has had its notice
		s.diverged = nil
	}
	return errors.Join(err, s.diverged, s.recorder.close())
}
