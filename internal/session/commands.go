package session

import (
	"fmt"

	"tickmarch/internal/command"
	"tickmarch/internal/replay"
	"tickmarch/internal/store"
	"tickmarch/sim"
)

// Do carries out a command at once.
func (s *Session) Do(c command.Command) error {
	defer s.Review()
	err := s.dispatch(c)
	if err == nil && (plays[c.Verb] || dealings[c.Verb] != 0) && s.ours() {
		s.saves.game.played = true
	}
	return err
}

// plays holds the commands that make a new world somebody's game. Looking about and pausing do not.
var plays = map[command.Verb]bool{
	command.SimSpeed: true, command.Rest: true, command.Step: true, command.Goto: true, command.Enter: true, command.Leave: true,
	command.Face: true, command.Walk: true, command.Jump: true, command.Attack: true, command.Cast: true, command.Set: true,
	command.TakeOver: true, command.Onward: true, command.Camp: true, command.Dawn: true, command.Block: true,
}

// needsGame holds the commands that mean nothing at the title screen, beside the world's own.
var needsGame = map[command.Verb]bool{command.Save: true, command.Quicksave: true, command.Pause: true, command.Step: true, command.Retry: true}

func (s *Session) dispatch(c command.Command) error {
	if needsGame[c.Verb] && s.atTitle() {
		return errNoGame
	}
	switch c.Verb {
	case command.SimSpeed:
		return Refused(s.door.SetSpeed(s.situation(), c.Speed))
	case command.Rest:
		return s.rest(c)
	case command.Dawn:
		return s.restUntilDawn()
	case command.Camp:
		return s.camp(c)
	case command.Wake:
		s.door.EndRest()
	case command.Pause, command.Resume:
		s.setPause(c.Verb == command.Pause)
	case command.Step:
		s.pause = pause{turnsUntil: max(c.N, 1)}
	case command.New, command.NewCampaign, command.NewSandbox:
		return s.newWorld(c)
	case command.Title:
		return s.leaveForTitle(c.Anyway)
	case command.Watch:
		s.saves.drain()
		return s.startWatching(func() (*replay.Recording, error) { return replay.Open(c.Text) }, c.Anyway)
	case command.Quit:
		return s.quit(c.Anyway)
	case command.Save:
		if err := s.mayWrite(c.Text, store.SaveFormat); err != nil {
			return err
		}
		return s.saves.save(s.world, c.Text)
	case command.Quicksave:
		return s.saves.quicksave(s.world)
	case command.Load, command.Quickload, command.Continue, command.Retry:
		return s.load(c)
	case command.Delete:
		return s.saves.delete(c.Text)
	case command.Seek:
		return s.driver.seek(c.N)
	case command.TakeOver:
		return s.takeOver()
	default:
		return s.act(c)
	}
	return nil
}

// act carries out the commands that are the world's.
func (s *Session) act(c command.Command) error {
	if err := s.driver.playable(); err != nil {
		return err
	}
	switch c.Verb {
	case command.Goto:
		return s.findRoute(sim.CellAt(int(c.X), int(c.Y)))
	case command.Halt:
		s.march.cancel()
		return s.apply(sim.Command{Op: sim.Halt})
	case command.Onward:
		return s.onward()
	case command.Enter:
		return s.apply(sim.Command{Op: sim.Enter})
	case command.Leave:
		return s.apply(sim.Command{Op: sim.Leave})
	case command.Face:
		return s.apply(sim.Command{Op: sim.Face, X: c.X, Y: c.Y, Z: c.Z})
	case command.Walk:
		return s.walk(c.X, c.Y)
	case command.Steer:
		return s.steer(c.X, c.Y)
	case command.Block:
		return s.block(c.X)
	case command.Brace:
		return s.brace(c.X)
	case command.Jump:
		return s.apply(sim.Command{Op: sim.Jump})
	case command.Attack:
		return s.apply(sim.Command{Op: sim.Use, X: int32(sim.Swing)})
	case command.Cast:
		return s.apply(sim.Command{Op: sim.Use, X: c.X})
	case command.Set:
		return s.apply(sim.Command{Op: c.Op, X: c.X})
	}
	if op, is := dealings[c.Verb]; is {
		return s.deal(op, c)
	}
	return fmt.Errorf("a session cannot %s", c.Verb)
}

// apply is the way to the world, so that the recording misses nothing.
func (s *Session) apply(c sim.Command) error {
	if err := s.world.Apply(c); err != nil {
		return Refused(err)
	}
	s.accepted(c)
	s.takeEvents()
	return nil
}

func (s *Session) accepted(c sim.Command) {
	s.recorder.command(c)
	s.saves.game.changes++
}

func (s *Session) walk(x, y int32) error {
	if err := s.apply(sim.Command{Op: sim.Face, X: x, Y: y}); err != nil {
		return err
	}
	s.walkOrdered = true
	return s.apply(sim.Command{Op: sim.Walk, X: x, Y: y})
}

// steer is told on every turn what the hands hold, and passes it on only when the world holds something else.
func (s *Session) steer(x, y int32) error {
	if x == 0 && y == 0 && s.walkOrdered {
		return nil
	}
	s.walkOrdered = false
	if s.world.Avatar().Walking == sim.Direction(x, y) {
		return nil
	}
	return s.apply(sim.Command{Op: sim.Walk, X: x, Y: y})
}

func (s *Session) block(raised int32) error {
	if err := s.apply(sim.Command{Op: sim.Block, X: raised}); err != nil {
		return err
	}
	s.blockOrdered = raised == 1
	return nil
}

// brace is to the block what steer is to the walk.
func (s *Session) brace(raised int32) error {
	if raised == 0 && s.blockOrdered {
		return nil
	}
	s.blockOrdered = false
	if s.world.Avatar().Blocking == (raised == 1) {
		return nil
	}
	return s.apply(sim.Command{Op: sim.Block, X: raised})
}
