package session

import (
	"cmp"
	"errors"
	"io"

	"tickmarch/internal/store"
	"tickmarch/sim/clock"
)

// shortestReplay is in steps. A game that is left sooner is not worth a place in the list.
const shortestReplay = 30 * clock.StepsPerSecond

// sitting is a person's play of one game. It goes on through loads of that game's saves, and through visits
// to the title screen and to replays. It ends when another game begins. It has one entry in the list of replays.
type sitting struct {
	game  store.GameID
	entry *string // the path of that entry, or ""; only the queue's tasks use what it points to
}

// keepReplay brings the sitting's entry up to date, as its game is left.
// If the player closes the game meanwhile, the writing goes on and Close waits for it.
func (s *Session) keepReplay() {
	if t := s.queueReplay(); t != nil {
		s.host.Await(t)
	}
}

// endSitting makes the next world start a recording of its own.
func (s *Session) endSitting() {
	s.keepReplay()
	if s.config.Live && s.recorder.temporary != nil {
		discard := s.recorder.detachTemporary()
		s.saves.queue.Add(func() error { discard(); return nil }, func(error) {}) // after it has been copied
	}
	s.recorder.sitting = sitting{entry: new(string)}
}

// queueReplay returns nil if there is nothing to keep. A failure only causes a warning.
func (s *Session) queueReplay() *Task {
	r, w := &s.recorder, s.world
	if !s.config.Live || !s.isOwnGame() || r.temporary == nil || r.replay == nil {
		return nil
	}
	if !s.saves.game.played || r.replay.Steps() < shortestReplay {
		return nil
	}
	t := newTask("Keeping the replay", true)
	kept := store.NewReplay{Mode: w.Mode(), Seed: w.Map().Seed(), Day: w.Tick().Day()}
	read := r.replay.Cut(w)
	archive := s.saves.archive
	file, entry := r.temporary, r.sitting.entry
	write := func() error {
		data, size, err := read(file)
		if err != nil {
			return err
		}
		kept.Data = &progressReader{from: data, size: size, task: t}
		kept.Size = size
		kept.Replaces = *entry
		path, err := archive.KeepReplay(kept)
		*entry = cmp.Or(path, *entry)
		return cmp.Or(errors.Unwrap(err), err) // without the file's name
	}
	var failure error
	s.saves.queue.Add(func() error {
		defer close(t.done)
		failure = write()
		return nil
	}, func(error) {
		if failure != nil {
			s.host.Notify(Notice{Text: "The replay of that game was not kept: " + failure.Error(), Tone: Warning})
		}
	})
	return t
}

// progressReader advances a task as it is read, and fails once that is cancelled.
type progressReader struct {
	from       io.Reader
	done, size int64
	task       *Task
}

func (r *progressReader) Read(p []byte) (int, error) {
	if err := r.task.advance(uint64(r.done), uint64(r.size)); err != nil {
		return 0, err
	}
	n, err := r.from.Read(p)
	r.done += int64(n)
	return n, err
}
