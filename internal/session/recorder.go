package session

import (
	"errors"
	"fmt"
	"io"
	"os"

	"tickmarch/internal/replay"
	"tickmarch/internal/store"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

// temporaryBytes limits the recording that is made without --record. A day of mouse look fits in it.
const temporaryBytes = 256 << 20

// recorder records the game. With no path it still keeps the commands, in a
// temporary file, so that an internal error can leave a replay behind.
type recorder struct {
	path  string
	paced bool
	stop  <-chan struct{}

	replay    *replay.Recorder // nil if nothing is being recorded
	stream    io.WriteCloser   // to the path
	temporary *os.File
	world     *sim.Reader // the last that was recorded, which may since have given way to the title or a replay
	firstStep clock.Steps // of that world
	reported  bool        // a failure has been reported
	stepping  bool        // a step has begun and not been recorded
	crashed   bool
}

func (r *recorder) begin(next *sim.Reader, fresh bool) error {
	last := r.world
	r.world = next
	r.firstStep = next.Steps()
	if r.temporaryIsFull() {
		r.dropTemporary()
	}
	if r.stream == nil && r.temporary == nil {
		last = nil
		if err := r.open(); err != nil {
			return err
		}
	}
	if r.replay != nil {
		r.replay.Begin(last, next, fresh)
	}
	return nil
}

func (r *recorder) open() error {
	if r.path == "" {
		r.openTemporary()
		return nil
	}
	stream, err := store.OpenStream(r.path, store.ReplayFormat, r.stop)
	if err != nil {
		return r.failure(err)
	}
	mode := replay.Exact
	if r.paced {
		mode = replay.Paced
	}
	r.stream = stream
	r.replay = replay.NewRecorder(stream, mode)
	return nil
}

func (r *recorder) openTemporary() {
	file, err := os.CreateTemp("", "tickmarch-*.replay")
	if err != nil {
		return // the game is playable without
	}
	_ = os.Remove(file.Name()) // where an open file can be removed, nothing is left even after a kill
	r.temporary = file
	r.replay = replay.NewBoundedRecorder(file, replay.CommandsOnly, temporaryBytes)
}

// temporaryIsFull reports whether the temporary file has failed, or is too full to hold another world.
func (r *recorder) temporaryIsFull() bool {
	if r.temporary == nil || r.replay == nil {
		return false
	}
	info, err := r.temporary.Stat()
	return err != nil || info.Size() > temporaryBytes/2 || r.replay.Err() != nil
}

func (r *recorder) dropTemporary() {
	_ = errors.Join(r.finish(nil), r.temporary.Close(), os.Remove(r.temporary.Name())) // it is being discarded
	r.temporary = nil
}

func (r *recorder) command(c sim.Command) {
	if r.replay != nil {
		r.replay.Command(c)
	}
}

func (r *recorder) endStep() {
	r.stepping = false
	if r.replay != nil {
		r.replay.Stepped(r.world)
	}
}

// failure adds the path to an error. It drops the errors of a temporary recording, which the player did not ask for.
func (r *recorder) failure(err error) error {
	if err == nil || r.path == "" {
		return nil
	}
	return fmt.Errorf("cannot record to %s: %w", r.path, store.Cause(err))
}

// newFailure reports once that the recording has stopped.
func (r *recorder) newFailure() error {
	if r.replay == nil || r.reported || r.replay.Err() == nil {
		return nil
	}
	r.reported = true
	return r.failure(r.replay.Err())
}

// finish ends the recording and leaves its file open.
func (r *recorder) finish(w *sim.Reader) error {
	if r.replay == nil {
		return nil
	}
	err := r.replay.Close(w)
	r.replay = nil
	return err
}

// finishAndRead returns the whole recording, with the step that failed if one did.
func (r *recorder) finishAndRead() ([]byte, error) {
	if r.stepping {
		r.endStep()
	}
	if err := r.finish(r.world); err != nil {
		return nil, err
	}
	if r.temporary == nil {
		return store.ReadFile(r.path, replay.MaxBytes)
	}
	return io.ReadAll(io.NewSectionReader(r.temporary, 0, temporaryBytes))
}

func (r *recorder) close() error {
	if r.temporary != nil {
		r.dropTemporary()
	}
	if r.stream == nil {
		return nil
	}
	return r.failure(errors.Join(r.finish(r.world), r.stream.Close()))
}
