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
	sitting   sitting
	reported  bool // a failure has been reported
	stepping  bool // a step has begun and not been recorded
	crashed   bool
}

// openStream claims the file as the run starts, so that a second run is refused at once. Nothing is written yet.
func (r *recorder) openStream() (err error) {
	if r.path != "" {
		r.stream, err = store.OpenStream(r.path, store.ReplayFormat, r.stop)
	}
	return r.failure(err)
}

func (r *recorder) begin(next *sim.Reader, fresh bool) {
	last := r.world
	r.world = next
	if r.temporaryIsFull() {
		r.detachTemporary()()
	}
	switch {
	case r.stream != nil && last == nil && r.paced:
		r.replay = replay.NewRecorder(r.stream, replay.Paced)
	case r.stream != nil && last == nil:
		r.replay = replay.NewRecorder(r.stream, replay.Exact)
	case r.stream == nil && r.temporary == nil:
		last = nil
		r.openTemporary()
	}
	if r.replay != nil {
		r.replay.Begin(last, next, fresh)
	}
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

// detachTemporary gives the temporary file up. Any goroutine may call discard.
func (r *recorder) detachTemporary() (discard func()) {
	old := recorder{replay: r.replay, temporary: r.temporary}
	r.replay, r.temporary = nil, nil
	return func() {
		_ = errors.Join(old.finish(nil), old.temporary.Close(), os.Remove(old.temporary.Name())) // nobody wants it
	}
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

// finishAndOpen returns the whole recording, with the step that failed if one did.
func (r *recorder) finishAndOpen() (io.ReadCloser, error) {
	if r.stepping {
		r.endStep()
	}
	if err := r.finish(r.world); err != nil {
		return nil, err
	}
	if r.temporary == nil {
		file, _, err := store.OpenFile(r.path, replay.MaxBytes)
		return file, err
	}
	return io.NopCloser(io.NewSectionReader(r.temporary, 0, temporaryBytes)), nil
}

func (r *recorder) close() error {
	if r.temporary != nil {
		r.detachTemporary()()
	}
	if r.stream == nil {
		return nil
	}
	return r.failure(errors.Join(r.finish(r.world), r.stream.Close()))
}
