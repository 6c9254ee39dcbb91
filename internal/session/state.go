package session

import (
	"tickmarch/pacing/promote"
	"tickmarch/sim/clock"
)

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
	Ordered      bool // A person's order stands, which can be hurried.
	Hurrying     bool // The speed is that of an order.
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
		ModalState: s.host.ModalState(), Title: s.atTitle(), PlayerPaused: s.pace.pause.on, Dead: s.driver.over(),
		Speed: s.pace.door.Speed(), Resting: s.pace.door.Resting(), RestsUntil: clock.Tick(s.pace.door.RestsUntil()),
		Replay: s.driver.replay(), Deciding: s.deciding(),
		Ordered: s.pace.mayHurry(), Hurrying: s.pace.hurrying(),
	}
}

// markPlayed makes a new world somebody's game, which is then autosaved. Looking about, pausing and halting do not.
func (s *Session) markPlayed() { s.saves.game.played = s.saves.game.played || s.isOwnGame() }
