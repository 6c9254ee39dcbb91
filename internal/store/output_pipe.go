package store

import (
	"errors"
	"io"
	"slices"
	"time"
)

const (
	// Once the game is told to end, a reader has pipeTimeout to take each pipeChunk.
	pipeTimeout = 2 * time.Second
	pipeChunk   = 16 << 10
)

var errStalled = errors.New("nothing was reading it")

// interruptible does each write on a goroutine, because not every system can cancel a blocked write.
type interruptible struct {
	out   io.WriteCloser
	stop  <-chan struct{}
	sleep func(time.Duration)

	buffer  []byte // a copy, because an abandoned write must not hold the caller's slice
	chunks  chan []byte
	results chan error
	stalled bool
}

// Interruptible returns a writer for a pipe or a terminal. It waits for the reader as out does, until
// stop is closed. From then on it waits only for one that keeps reading. It belongs to one goroutine.
func Interruptible(out io.WriteCloser, stop <-chan struct{}) io.WriteCloser {
	return newInterruptible(out, stop, time.Sleep)
}

func newInterruptible(out io.WriteCloser, stop <-chan struct{}, sleep func(time.Duration)) *interruptible {
	w := &interruptible{out: out, stop: stop, sleep: sleep, chunks: make(chan []byte), results: make(chan error, 1)}
	go func() {
		for chunk := range w.chunks {
			_, err := out.Write(chunk)
			w.results <- err
		}
	}()
	return w
}

func (w *interruptible) Write(data []byte) (written int, err error) {
	if w.stalled {
		return 0, errStalled
	}
	for chunk := range slices.Chunk(data, pipeChunk) {
		w.buffer = append(w.buffer[:0], chunk...)
		w.chunks <- w.buffer
		if err := w.await(); err != nil {
			return written, err
		}
		written += len(chunk)
	}
	return written, nil
}

func (w *interruptible) await() error {
	select {
	case err := <-w.results:
		return err
	case <-w.stop:
	}
	overdue := make(chan struct{})
	go func() {
		w.sleep(pipeTimeout)
		close(overdue)
	}()
	select {
	case err := <-w.results:
		return err
	case <-overdue:
		w.stalled = true
		return errStalled
	}
}

// Close leaves a stalled file open, because closing it would block too.
func (w *interruptible) Close() error {
	close(w.chunks)
	if w.stalled {
		return nil
	}
	return w.out.Close()
}
