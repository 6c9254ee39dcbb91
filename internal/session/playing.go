package session

import (
	"tickmarch/internal/command"
	"tickmarch/sim"
)

// playing is the driver of a game that is the player's own. It alone can change that world, and it records each change.
type playing struct {
	world    *sim.World
	recorder *recorder
	progress *progress
}

func (p playing) step() {
	p.recorder.stepping = true
	p.world.Step()
	p.progress.changes++
	p.recorder.endStep()
}

func (p playing) apply(c sim.Command) error {
	if err := p.world.Apply(c); err != nil {
		return command.Refused(err)
	}
	p.recorder.command(c)
	p.progress.changes++
	p.progress.played = p.progress.played || c.Op != sim.Halt
	return nil
}

func (p playing) where() command.Where { return command.InOwnGame }
func (p playing) source() source       { return p.world }
func (p playing) show()                {}
func (p playing) over() bool           { return p.world.Dead() }
func (p playing) mayFastForward() bool {
	return !p.world.Dead() && !p.world.Below() && !p.world.Deciding()
}
func (p playing) replay() Replay { return Replay{} }

// Apply gives the world a command, and handles the events that it causes.
func (s *Session) Apply(c sim.Command) error {
	own, ok := s.driver.(playing)
	if !ok {
		return command.Refuse("this game is not yours to play")
	}
	if err := own.apply(c); err != nil {
		return err
	}
	s.takeEvents()
	if c.Op == sim.Choose {
		s.pace.answered()
	}
	return nil
}
