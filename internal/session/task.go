package session

import (
	"fmt"
	"strings"
	"sync/atomic"
)

// Progress is how far a task has come. Percent is negative if it cannot say.
type Progress struct {
	Stage   string
	Percent int
}

// Task is the making or the loading of a world, beside the loop.
type Task struct {
	done     chan struct{}
	progress atomic.Pointer[Progress]
}

// Done is closed when it is.
func (t *Task) Done() <-chan struct{} { return t.done }

// Progress may be asked at any time.
func (t *Task) Progress() Progress { return *t.progress.Load() }

func (t *Task) report(stage string, percent int) { t.progress.Store(&Progress{stage, percent}) }

// ErrGivenUp means that the player closed the game, and did not wait for a world.
var ErrGivenUp = Refuse("the game was closed")

// await returns what work does. That must touch nothing of the session's, since a task that is given up runs on unheard.
func await[T any](s *Session, stage string, work func(*Task) (T, error)) (none T, _ error) {
	t := &Task{done: make(chan struct{})}
	t.report(stage, -1)
	if !s.config.Live {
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
	done := s.host.Await(t)
	if !done {
		return none, ErrGivenUp
	}
	return result, err
}
