package session

import (
	"tickmarch/internal/command"
	"tickmarch/pacing/promote"
	"tickmarch/sim"
)

const fastSpeed = 4 * promote.Normal

// fastForward is the speed of the key and the button. Unlike the simspeed command's, it ends when the player is needed.
type fastForward struct {
	on          bool
	busy        bool // with a march or a rest, when last looked at
	inDanger    bool // likewise
	interrupted bool // by news
}

func needsPlayer(n sim.Note) bool {
	return noteTemplates[n.Kind].tone == Warning || n.Kind == sim.WonNote
}

func (s *Session) busy() bool {
	return s.world.Player().RouteLeft > 0 || s.routes.march != nil || s.door.Resting()
}

// FastForward hurries until the march or the rest is over, or there is danger or bad news.
// A replay's viewer just hurries.
func (s *Session) FastForward() error {
	err := s.SetSpeed(command.Command{Speed: fastSpeed})
	if err == nil && s.isOwnGame() {
		s.fastForward = fastForward{on: true, busy: s.busy(), inDanger: s.world.InDanger()}
	}
	return err
}

// reviewFastForward reports whether it has just ended the fast-forward.
func (s *Session) reviewFastForward() (ended bool) {
	f, busy := &s.fastForward, s.busy()
	inDanger := f.inDanger
	if s.world.Tick()%16 == 0 { // Asking may look at every party, and those think only once in 32 ticks.
		inDanger = s.world.InDanger()
	}
	ended = f.interrupted || f.busy && !busy || inDanger && !f.inDanger
	f.busy, f.inDanger = busy, inDanger
	if ended {
		s.report(s.SetSpeed(command.Command{Speed: promote.Normal}))
	}
	return ended
}
