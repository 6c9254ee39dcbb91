package session

import (
	"tickmarch/internal/store"
	"tickmarch/sim"
)

func endsCampaign(e sim.Event) bool {
	return e.Kind == sim.Noted && (e.Note.Kind == sim.WonNote || e.Note.Kind == sim.LostNote)
}

// enterScore keeps that of a campaign that a person has played by its rules. The list has it before the file does.
func (s *Saves) enterScore() {
	w := s.game.world
	if !s.live || s.game.borrowed || w.Altered() {
		return
	}
	year := w.Campaign()
	home, _ := w.Map().Settlement(w.Map().Capital())
	score := store.Score{
		Game: s.game.id, Seed: w.Map().Seed(), Difficulty: w.Difficulty().String(), Home: home,
		Points: year.Score.Total(), Won: year.Outcome == sim.Won, Day: year.Ended.Day(),
	}
	s.list.Scores, s.list.Entered = s.list.Scores.With(score), score
	s.refreshAfter(func() error { return explainFailure("The score could not be kept", s.folder.EnterScore(score)) })
}
