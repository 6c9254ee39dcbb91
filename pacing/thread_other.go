//go:build !linux

package pacing

import "time"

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
