//go:build !linux

package pacing

import (
	"runtime"
	"time"
)

const (
	// A sleep here is a system call that frees its processor, so a locked thread parks only to be cancellable.
	parkLockedThread = false
	handOver         = 2 * time.Millisecond
)

// wait lets the goroutines that were just woken run first, since a system call keeps its processor for a moment.
func (a *alarm) wait() {
	runtime.Gosched()
	a.block()
}

// threadTimer is an alarm of one thread's own.
type threadTimer struct{ *alarm }

func newThreadTimer() (*threadTimer, error) {
	a, err := newAlarm()
	if err != nil {
		return nil, err
	}
	return &threadTimer{a}, nil
}

func (t *threadTimer) sleepUntil(deadline time.Duration) {
	t.set(deadline)
	t.block()
}
