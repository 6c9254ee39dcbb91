package app

import (
	"errors"
	"fmt"
	"io"
	"os"

	"tickmarch/internal/replay"
	"tickmarch/internal/store"
	"tickmarch/sim"
)

// tape records the game. Without --record it still keeps the commands, in a
// temporary file, so that an internal error can leave a replay behind.
type tape struct {
	recorder *replay.Recorder
	file     *os.File
	asked    bool // for by --record, so that a failure matters
	told     bool // of that failure
	stepping bool // a step has begun and not been recorded
	crashed  bool
}

func (a *App) startTape(last *sim.World, save []byte) error {
	if a.tape.file == nil {
		last = nil
		if err := a.openTape(); err != nil {
			return err
		}
	}
	if a.tape.recorder != nil {
		a.tape.recorder.Begin(last, a.world, save)
	}
	return nil
}

func (a *App) openTape() (err error) {
	t, mode := &a.tape, replay.CommandsOnly
	if t.asked = a.Record != ""; t.asked {
		if t.file, err = os.Create(a.Record); err != nil {
			return fmt.Errorf("cannot record to %s: %w", a.Record, store.Cause(err))
		}
		if mode = replay.Exact; a.paced() {
			mode = replay.Paced
		}
	} else if t.file, err = os.CreateTemp("", "tickmarch-*.replay"); err != nil {
		return nil // the game is playable without
	} else {
		_ = os.Remove(t.file.Name()) // where an open file can be removed, nothing is left even after a kill
	}
	t.recorder = replay.NewRecorder(t.file, mode)
	return nil
}

func (t *tape) command(c sim.Command) {
	if t.recorder != nil {
		t.recorder.Command(c)
	}
}

func (t *tape) stepped(w *sim.World) {
	if t.stepping = false; t.recorder != nil {
		t.recorder.Stepped(w)
	}
}

func (t *tape) failure(err error) error {
	if err == nil || !t.asked {
		return nil
	}
	return fmt.Errorf("cannot record to %s: %w", t.file.Name(), store.Cause(err))
}

// newFailure reports once that the recording has stopped.
func (t *tape) newFailure() error {
	if t.recorder == nil || t.told || t.recorder.Err() == nil {
		return nil
	}
	t.told = true
	return t.failure(t.recorder.Err())
}

// finish ends the recording and leaves its file open.
func (t *tape) finish(w *sim.World) error {
	recorder := t.recorder
	if t.recorder = nil; recorder == nil {
		return nil
	}
	return recorder.Close(w)
}

func (t *tape) close(w *sim.World) error {
	switch {
	case t.file == nil:
		return nil
	case t.asked:
		return t.failure(errors.Join(t.finish(w), t.file.Close()))
	}
	_ = errors.Join(t.finish(nil), t.file.Close(), os.Remove(t.file.Name())) // nobody wants it now
	return nil
}

// rescue writes a save and a replay after an error that ends the game, and adds to the error where they are.
func (a *App) rescue(cause error) error {
	const subfolder = "crashes"
	t, writer := &a.tape, a.files.writer
	a.show(a.collectFile(true))
	kept := func(what string) {
		if result, _ := writer.Collect(true); result.Err != nil {
			cause = fmt.Errorf("%w; %w", cause, result.Err)
		} else {
			cause = fmt.Errorf("%w; %s %s", cause, what, result.Path)
		}
	}
	stem := fmt.Sprintf("world-%d", a.world.Map().Seed())
	writer.Save(a.Folder.FreePath(subfolder, stem, ".sav"), a.world, a.game)
	kept("the game was saved to")

	if t.recorder == nil {
		return cause
	}
	if t.stepping { // a replay must take the step that failed
		t.stepped(a.world)
	}
	writer.Write(a.Folder.FreePath(subfolder, stem, ".replay"), func() ([]byte, error) {
		if err := t.finish(a.world); err != nil {
			return nil, err
		}
		return io.ReadAll(io.NewSectionReader(t.file, 0, replay.MaxBytes))
	})
	kept("a replay is in")
	return cause
}
