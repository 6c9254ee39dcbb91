package session

import (
	"errors"
	"fmt"
	"io"
	"os"

	"tickmarch/internal/replay"
	"tickmarch/internal/store"
	"tickmarch/sim"
)

// recorder records the game. With no path it still keeps the commands, in a
// temporary file, so that an internal error can leave a replay behind.
type recorder struct {
	path  string
	paced bool

	replay   *replay.Recorder // nil if nothing is being recorded
	file     *os.File
	told     bool // of a failure
	stepping bool // a step has begun and not been recorded
	crashed  bool
}

func (r *recorder) begin(last, next *sim.World, save []byte) error {
	if r.file == nil {
		last = nil
		if err := r.open(); err != nil {
			return err
		}
	}
	if r.replay != nil {
		r.replay.Begin(last, next, save)
	}
	return nil
}

func (r *recorder) open() error {
	if r.path == "" {
		r.openTemporary()
		return nil
	}
	file, err := os.Create(r.path)
	if err != nil {
		return r.failure(err)
	}
	mode := replay.Exact
	if r.paced {
		mode = replay.Paced
	}
	r.file = file
	r.replay = replay.NewRecorder(file, mode)
	return nil
}

func (r *recorder) openTemporary() {
	file, err := os.CreateTemp("", "tickmarch-*.replay")
	if err != nil {
		return // the game is playable without
	}
	_ = os.Remove(file.Name()) // where an open file can be removed, nothing is left even after a kill
	r.file = file
	r.replay = replay.NewRecorder(file, replay.CommandsOnly)
}

func (r *recorder) command(c sim.Command) {
	if r.replay != nil {
		r.replay.Command(c)
	}
}

func (r *recorder) beginStep() { r.stepping = true }

func (r *recorder) endStep(w *sim.World) {
	r.stepping = false
	if r.replay != nil {
		r.replay.Stepped(w)
	}
}

// failure matters only if the recording was asked for.
func (r *recorder) failure(err error) error {
	if err == nil || r.path == "" {
		return nil
	}
	return fmt.Errorf("cannot record to %s: %w", r.path, store.Cause(err))
}

// newFailure reports once that the recording has stopped.
func (r *recorder) newFailure() error {
	if r.replay == nil || r.told || r.replay.Err() == nil {
		return nil
	}
	r.told = true
	return r.failure(r.replay.Err())
}

// finish ends the recording and leaves its file open.
func (r *recorder) finish(w *sim.World) error {
	if r.replay == nil {
		return nil
	}
	err := r.replay.Close(w)
	r.replay = nil
	return err
}

// finishAndRead returns the whole recording, with the step that failed if one did.
func (r *recorder) finishAndRead(w *sim.World) ([]byte, error) {
	if r.stepping {
		r.endStep(w)
	}
	if err := r.finish(w); err != nil {
		return nil, err
	}
	return io.ReadAll(io.NewSectionReader(r.file, 0, replay.MaxBytes))
}

func (r *recorder) close(w *sim.World) error {
	switch {
	case r.file == nil:
		return nil
	case r.path != "":
		return r.failure(errors.Join(r.finish(w), r.file.Close()))
	}
	_ = errors.Join(r.finish(nil), r.file.Close(), os.Remove(r.file.Name())) // nobody wants it now
	return nil
}
