package session

import (
	"tickmarch/internal/command"
	"tickmarch/pacing/promote"
	"tickmarch/sim/clock"
)

// pause is the player's own pause. The other reasons to pause are derived.
type pause struct {
	on         bool
	turnsUntil uint64 // left of a step command
}

// Replay is where a replay that is being watched stands.
type Replay struct {
	Watching         bool
	Over             bool // there is no more to play
	Position, Length uint64
}

// State says whether and how fast the game runs. It is derived, so it cannot disagree with the game.
type State struct {
	ModalState
	Title        bool // there is no game, and the world only lives behind the title screen
	PlayerPaused bool
	Dead         bool // never in a replay, where the recorded game may go on in another world
	Deciding     bool // A decision waits for the player. In a replay the recording answers it.
	Speed        promote.Speed
	Resting      bool
	RestsUntil   clock.Tick // 0 unless the rest is aimed at a reading
	Replay       Replay
}

// Paused reports whether any reason holds the world still.
func (s State) Paused() bool {
	return s.PlayerPaused || s.Menu || s.Panel || s.Away || s.Dead || s.Deciding || s.Lesson
}

// PauseReasons names them, for a report.
func (s State) PauseReasons() []string {
	reasons := []string{}
	for _, r := range []struct {
		holds bool
		name  string
	}{
		{s.PlayerPaused, "player"}, {s.Menu, "menu"}, {s.Panel, "panel"}, {s.Away, "away"}, {s.Dead, "death"},
		{s.Deciding, "decision"}, {s.Lesson, "lesson"},
	} {
		if r.holds {
			reasons = append(reasons, r.name)
		}
	}
	return reasons
}

// State describes the session now.
func (s *Session) State() State {
	return State{
		ModalState: s.host.ModalState(), Title: s.atTitle(), PlayerPaused: s.pause.on, Dead: s.driver.over(),
		Speed: s.door.Speed(), Resting: s.door.Resting(), RestsUntil: clock.Tick(s.door.RestsUntil()),
		Replay: s.driver.replay(), Deciding: s.deciding(),
	}
}

// StepLag is by how much of a step a picture has to lag to move evenly. It is 0 unless turns differ in their steps.
func (s *Session) StepLag() float32 {
	if state := s.State(); state.Paused() || state.Resting || state.Speed%promote.Normal == 0 {
		return 0
	}
	return 1 - float32(s.door.Carry())/float32(promote.Normal)
}

// situation is worked out afresh each time the door is asked.
func (s *Session) situation() promote.Situation {
	state := s.State()
	return promote.Situation{
		World: s.worlds, Allowed: !state.Menu && s.driver.mayFastForward(), Paused: state.Paused(),
		Rested: s.world.Rested(), Now: uint64(s.world.Tick()),
	}
}

// Review cancels a speed or a rest that is no longer allowed. Call it when the ModalState has changed.
func (s *Session) Review() { s.door.Review(s.situation()) }

// SetSpeed asks the door for a multiplier.
func (s *Session) SetSpeed(c command.Command) error {
	if err := s.door.SetSpeed(s.situation(), c.Speed); err != nil {
		return command.Refused(err)
	}
	s.fastForward = fastForward{}
	s.markPlayed()
	return nil
}

// Pause also ends a rest.
func (s *Session) Pause() {
	s.pause = pause{on: true}
	s.door.EndRest()
}

// Resume ends the player's pause.
func (s *Session) Resume() { s.pause = pause{} }

// RunTurns lets some turns run, and then pauses.
func (s *Session) RunTurns(c command.Command) error {
	s.pause = pause{turnsUntil: max(c.N, 1)}
	s.markPlayed()
	return nil
}

func (s *Session) countDownSingleSteps() {
	if s.pause.turnsUntil == 0 || s.State().Paused() {
		return
	}
	s.pause.turnsUntil--
	if s.pause.turnsUntil == 0 {
		s.Pause()
	}
}

// markPlayed makes a new world somebody's game, which is then autosaved. Looking about, pausing and halting do not.
func (s *Session) markPlayed() { s.saves.game.played = s.saves.game.played || s.isOwnGame() }
