package session

import (
	"errors"
	"fmt"

	"tickmarch/internal/command"
	"tickmarch/internal/replay"
	"tickmarch/internal/store"
	"tickmarch/sim"
)

// watching is the driver of a replay. Its viewer may fast-forward anywhere, even in the subworld.
type watching struct {
	s      *Session
	player *replay.Player
}

// opening is a replay at its start, which may have diverged there already.
type opening struct {
	player   *replay.Player
	diverged error
}

// Watch leaves the running game for a replay.
func (s *Session) Watch(c command.Command) error {
	s.saves.drain()
	return s.startWatching(func() (*replay.Recording, error) { return replay.Open(c.Text) }, c.Anyway)
}

// startWatching opens the replay before it leaves the running game, so that a bad file changes nothing.
func (s *Session) startWatching(open func() (*replay.Recording, error), anyway bool) error {
	opened, err := await(waiterOf(s.config, s.host), "Opening the replay", func(*Task) (opening, error) {
		recording, err := open()
		if err != nil {
			return opening{}, err
		}
		player, err := recording.Play()
		if player.World() == nil {
			return opening{}, err
		}
		return opening{player, err}, nil
	})
	if err == nil {
		err = s.mayLeave(anyway)
	}
	if err != nil {
		return err
	}
	player := opened.player
	w := watching{s, player}
	fresh := s.world != nil // and so the screens of another game have to go
	world := player.World()
	s.leaveGame(w, world)
	s.diverged = nil
	s.setWorld(world, fresh)
	if !player.Playable() {
		s.report(fmt.Errorf("%s was made under other simulation rules (version %d; these are %d): "+
			"it cannot be played or verified, and opens at its snapshots", player.Name, player.Rules, sim.RulesVersion))
	}
	if player.Unfinished {
		s.report(errors.New(player.Name + " is cut off, as after a crash: it plays as far as it goes"))
	}
	w.follow(opened.diverged)
	return nil
}

func (w watching) step()                { w.follow(w.player.Step()) }
func (w watching) source() source       { return w.player }
func (w watching) where() command.Where { return command.InReplay }
func (w watching) over() bool           { return false }
func (w watching) mayFastForward() bool { return true }

func (w watching) replay() Replay {
	return Replay{Watching: true, Over: w.player.Over(), Position: w.player.Position(), Length: w.player.Length()}
}

// Seek goes to a step of the replay that is being watched.
func (s *Session) Seek(c command.Command) error {
	w := s.driver.(watching)
	w.follow(w.player.Seek(c.N))
	w.show()
	s.events = w.player.AppendEvents(s.events[:0]) // discards the events that were skipped
	return nil
}

// show comes once after a run of steps, because showing an old recording converts its whole state.
func (w watching) show() {
	if world := w.player.World(); world != w.s.world {
		w.s.setWorld(world, false)
	}
}

// follow pauses at the replay's end or at its first problem.
func (w watching) follow(err error) {
	s := w.s
	if err != nil && s.diverged == nil {
		s.diverged = err
		s.Pause()
		s.host.Notify(Notice{Text: err.Error(), Tone: Warning}) // Close returns it too
	}
	if w.player.Over() {
		s.Pause()
	}
}

// TakeOver plays on from the present moment of the replay that is being watched.
func (s *Session) TakeOver() error {
	w := s.driver.(watching)
	s.host.Notify(Notice{Text: "You have taken over."})
	err := s.adopt(store.Loaded{World: w.player.TakeOver()}, false)
	s.saves.game.played = true
	return err
}

// Verify plays the watched replay to its end or its first divergence, at full speed, unless it is stopped.
func (s *Session) Verify(stopped func() bool) error {
	w := s.driver.(watching)
	defer w.show()
	if !w.player.Playable() {
		w.follow(w.player.Seek(w.player.Length()))
	}
	for !w.player.Over() && s.diverged == nil {
		if stopped() {
			return errors.New("stopped before the end of the replay")
		}
		w.step()
	}
	s.Resume()
	return nil
}
