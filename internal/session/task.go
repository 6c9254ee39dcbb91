package session

import (
	"errors"
	"fmt"
	"strings"
	"sync/atomic"

	"tickmarch/internal/command"
)

// Progress is how far a task has come. Percent is negative if it cannot say.
type Progress struct {
	Stage       string
	Percent     int
	Cancellable bool
}

// Task is long work in the background, such as making a world or seeking in a replay.
type Task struct {
	done        chan struct{}
	progress    atomic.Pointer[Progress]
	cancellable bool
	cancelled   atomic.Bool
	closing     func() bool // is set for a script's task, which runs in place
}

func newTask(stage string, cancellable bool) *Task {
	t := &Task{done: make(chan struct{}), cancellable: cancellable}
	t.report(stage, -1)
	return t
}

// Done returns a channel that is closed when the task ends.
func (t *Task) Done() <-chan struct{} { return t.done }

// Progress is safe to call while the task runs.
func (t *Task) Progress() Progress { return *t.progress.Load() }

// Cancel asks the task to stop, and does not wait for it.
func (t *Task) Cancel() { t.cancelled.Store(true) }

func (t *Task) report(stage string, percent int) {
	t.progress.Store(&Progress{stage, percent, t.cancellable})
}

// advance is a [replay.Progress].
func (t *Task) advance(done, total uint64) error {
	switch {
	case t.cancelled.Load():
		return errCancelled
	case t.closing != nil && t.closing():
		return errCutShort
	}
	if last, percent := t.Progress(), int(100*done/total); percent != last.Percent {
		t.report(last.Stage, percent)
	}
	return nil
}

// ErrGivenUp means that the player closed the game, and did not wait for a task.
var ErrGivenUp = command.Refuse("the game was closed")

var (
	errCancelled = command.Refuse("it was cancelled")
	errCutShort  = errors.New("the script was cut short here")
)

// waiter is the host of a person's game, and nil for a script, which does its work in place.
type waiter interface{ Await(*Task) (done bool) }

func waiterOf(c Config, host Host) waiter {
	if c.Live {
		return host
	}
	return nil
}

// await runs work and returns its result. work must not touch the session, because an abandoned task keeps running.
func await[T any](w waiter, stage string, work func(*Task) (T, error)) (T, error) {
	return run(w, newTask(stage, false), work)
}

// awaitCancellable is await for work that calls Task.advance as it goes, and stops at its error.
func awaitCancellable[T any](s *Session, stage string, work func(*Task) (T, error)) (T, error) {
	t := newTask(stage, true)
	if !s.config.Live {
		t.closing = s.config.Closing
	}
	return run(waiterOf(s.config, s.host), t, work)
}

func run[T any](w waiter, t *Task, work func(*Task) (T, error)) (none T, _ error) {
	if w == nil {
		return work(t)
	}
	var result T
	var err error
	go func() {
		defer close(t.done)
		defer func() {
			if cause := recover(); cause != nil {
				err = fmt.Errorf("internal error while %s: %v", strings.ToLower(t.Progress().Stage), cause)
			}
		}()
		result, err = work(t)
	}()
	switch {
	case w.Await(t):
		return result, err
	case t.cancelled.Swap(true):
		return none, errCancelled
	}
	return none, ErrGivenUp
}
