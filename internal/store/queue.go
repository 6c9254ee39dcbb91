package store

import (
	"errors"
	"fmt"
)

// Queue runs file work off the loop's thread, one task after another. The zero value is ready,
// and its methods belong to one goroutine.
type Queue struct{ pending []*task }

type task struct {
	done chan struct{}
	err  error
	then func(error)
}

// Add returns at once. Collect calls then with the work's error, on the caller's goroutine.
func (q *Queue) Add(work func() error, then func(error)) {
	var before *task
	if len(q.pending) > 0 {
		before = q.pending[len(q.pending)-1]
	}
	t := &task{done: make(chan struct{}), then: then}
	q.pending = append(q.pending, t)
	go func() {
		defer close(t.done)
		if before != nil {
			<-before.done
		}
		t.err = recovering(work)
	}()
}

func recovering(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("internal error while writing a file: %v", cause)
		}
	}()
	return work()
}

// CollectUntil collects tasks as they end, until none is left or stop is closed.
func (q *Queue) CollectUntil(stop <-chan struct{}) (err error) {
	for stopped := false; !stopped && len(q.pending) > 0; {
		select {
		case <-q.pending[0].done:
		case <-stop:
			stopped = true
		}
		err = errors.Join(err, q.Collect(false))
	}
	return err
}

// Len counts the tasks that have not been collected.
func (q *Queue) Len() int { return len(q.pending) }

// Collect takes in the tasks that are done, or waits for all, and returns their errors.
func (q *Queue) Collect(wait bool) (err error) {
	for len(q.pending) > 0 && (wait || q.pending[0].finished()) {
		t := q.pending[0]
		<-t.done
		q.pending[0] = nil
		q.pending = q.pending[1:]
		t.then(t.err)
		err = errors.Join(err, t.err)
	}
	return err
}

func (t *task) finished() bool {
	select {
	case <-t.done:
		return true
	default:
		return false
	}
}
