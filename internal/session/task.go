package session

import (
	"fmt"
	"strings"
	"sync/atomic"

	"tickmarch/internal/command"
)

// Progress is how far a task has come. Percent is negative if it cannot say.
type Progress struct {
	Stage   string
	Percent int
}

// Task makes or loads a world in the background.
type Task struct {
	done     chan struct{}
	progress atomic.Pointer[Progress]
}

// Done returns a channel that is closed when the task ends.
func (t *Task) Done() <-chan struct{} { return t.done }

// Progress is safe to call while the task runs.
func (t *Task) Progress() Progress { return *t.progress.Load() }

func (t *Task) report(stage string, percent int) { t.progress.Store(&Progress{stage, percent}) }

// ErrGivenUp means that the player closed the game, and did not wait for a world.
var ErrGivenUp = command.Refuse("the game was closed")

// waiter is the host of a person's game, and nil for a script, which does its work in place.
type waiter interface{ Await(*Task) (done bool) }

func waiterOf(c Config, host Host) waiter {
	if c.Live {
		return host
	}
	return nil
}

// await runs work and returns its result. work must not touch the session, because an abandoned task keeps running.
func await[T any](w waiter, stage string, work func(*Task) (T, error)) (none T, _ error) {
	t := &Task{done: make(chan struct{})}
	t.report(stage, -1)
	if w == nil {
		return work(t)
	}
	var result T
	var err error
	go func() {
		defer close(t.done)
		defer func() {
			if cause := recover(); cause != nil {
				err = fmt.Errorf("internal error while %s: %v", strings.ToLower(stage), cause)
			}
		}()
		result, err = work(t)
	}()
	if !w.Await(t) {
		return none, ErrGivenUp
	}
	return result, err
}
