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

// played is a replay after some work on it, in which it may have diverged.
type played struct {
	player   *replay.Player
	diverged error
}

// Watch leaves the running game for a replay.
func (s *Session) Watch(c command.Command) error {
	s.saves.drain()
	open := func(t *Task) (*replay.Recording, error) { return replay.OpenWithProgress(c.Text, t.advance) }
	return s.startWatching(open, c.Anyway)
}

// startWatching opens the replay before it leaves the running game, so that a bad file changes nothing.
func (s *Session) startWatching(open func(*Task) (*replay.Recording, error), anyway bool) error {
	opened, err := awaitCancellable(s, "Opening the replay", func(t *Task) (played, error) {
		recording, err := open(t)
		if err != nil {
			return played{}, err
		}
		t.report(t.Progress().Stage, -1)
		player, err := recording.Play()
		if player.World() == nil {
			recording.Close()
			return played{}, err
		}
		return played{player, err}, nil
	})
	if err != nil {
		return explainFailure("That replay could not be opened", err)
	}
	player := opened.player
	if err := s.mayLeave(anyway); err != nil {
		player.Close()
		return err
	}
	w := watching{s, player}
	fresh := s.world != nil // and so the screens of another game have to go
	world := player.World()
	s.leaveGame(w, world)
	s.diverged = nil
	s.setWorld(world, fresh)
	tell := func(what string) {
		s.host.Notify(Notice{Text: "This replay " + what + ".", Tone: Failure, Detail: player.Name + " " + what})
	}
	if !player.Playable() {
		tell(fmt.Sprintf("was made under other simulation rules (version %d; these are %d): "+
			"it cannot be played or verified, and opens at its snapshots", player.Rules, sim.RulesVersion))
	}
	if player.Unfinished {
		tell("is cut off, as after a crash: it plays as far as it goes")
	}
	w.follow(opened.diverged)
	return nil
}

// stopWatching lets go of the replay's file, if there is one.
func (s *Session) stopWatching() {
	if w, is := s.driver.(watching); is {
		w.player.Close()
	}
}

func (w watching) step() {
	if !w.s.config.Live || !w.player.BeginsWorld() {
		w.follow(w.player.Step())
		return
	}
	if err := w.playAside("Opening the replay", func(p *replay.Player, _ *Task) error { return p.Step() }); err != nil {
		w.s.pace.Pause()
		w.s.report(err)
	}
}

// onFork does long work on a copy of the player. So the viewer stays where it is if the work is given up.
func onFork[T any](w watching, stage string, work func(*replay.Player, *Task) (T, error)) (T, error) {
	copied := make(chan struct{})
	defer func() { <-copied }() // until then the task reads the viewer's player
	fork := func() *replay.Player {
		defer close(copied)
		return w.player.Fork()
	}
	return awaitCancellable(w.s, stage, func(t *Task) (T, error) { return work(fork(), t) })
}

// playAside moves the viewer to where play leaves a copy of its player.
func (w watching) playAside(stage string, play func(*replay.Player, *Task) error) error {
	moved, err := onFork(w, stage, func(p *replay.Player, t *Task) (played, error) {
		problem := play(p, t)
		if errors.Is(problem, errCutShort) || errors.Is(problem, errCancelled) {
			return played{}, problem
		}
		return played{p, problem}, nil
	})
	if err == nil {
		*w.player = *moved.player
		w.follow(moved.diverged)
	}
	return err
}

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
	seek := func(p *replay.Player, t *Task) error { return p.SeekWithProgress(c.N, t.advance) }
	if err := w.playAside("Seeking", seek); err != nil {
		return err
	}
	w.show()
	s.events = w.player.AppendEvents(s.events[:0]) // discards the events that were skipped
	return nil
}

// show is left out after a step that has no event, because showing an old recording converts all its state.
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
		s.pace.Pause()
		const differs = "From here the replay differs from the game that was recorded."
		s.host.Notify(Notice{Text: differs, Tone: Warning, Detail: err.Error()}) // Close returns it too.
	}
	if w.player.Over() {
		s.pace.Pause()
	}
}

// TakeOver plays on from the present moment of the replay that is being watched.
func (s *Session) TakeOver() error {
	takeOver := func(p *replay.Player, _ *Task) (*sim.World, error) { return p.TakeOver(), nil }
	world, err := onFork(s.driver.(watching), "Taking over", takeOver)
	if err != nil {
		return err
	}
	s.host.Notify(Notice{Text: "You have taken over."})
	err = s.adopt(store.Loaded{World: world}, false)
	s.saves.game.borrowed = true
	s.markPlayed()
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
	s.pace.Resume()
	return nil
}
