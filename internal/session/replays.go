package session

import "tickmarch/sim/clock"

// shortestReplay is in steps. A game that is left sooner is not worth a place in the list.
const shortestReplay = 30 * clock.StepsPerSecond

// keepReplay saves the recording of a person's game in the replays folder, as that game is left.
// A failure only causes a warning.
func (s *Session) keepReplay() {
	r, w := &s.recorder, s.world
	if !s.config.Live || !s.isOwnGame() || r.temporary == nil || r.replay == nil {
		return
	}
	defer r.dropTemporary() // so that each replay is of one game
	if !s.saves.game.played || w.Steps()-r.firstStep < shortestReplay {
		return
	}
	mode := w.Mode()
	seed, day := w.Map().Seed(), w.Tick().Day()
	data, err := r.finishAndRead()
	archive := s.saves.archive
	s.saves.queue.Add(func() error {
		if err == nil {
			err = archive.KeepReplay(mode, seed, day, data)
		}
		return nil
	}, func(error) {
		if err != nil {
			s.host.Notify(Notice{Text: "The replay of that game was not kept: " + err.Error(), Tone: Warning})
		}
	})
}
