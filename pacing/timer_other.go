//go:build !linux && !darwin && !windows

package pacing

import "time"

const (
	// defaultSpin is wide enough for timers that wake on whole milliseconds.
	defaultSpin = 1500 * time.Microsecond

	parkLockedThread = false
	handOver         = 2 * time.Millisecond
)

type alarm struct{ timer *time.Timer }

func newAlarm() (*alarm, error) { return &alarm{time.NewTimer(never)}, nil }

func (a *alarm) set(deadline time.Duration) { a.timer.Reset(deadline - monotonic()) }
func (a *alarm) wait()                      { a.block() }
func (a *alarm) block()                     { <-a.timer.C }

func (a *alarm) close() error {
	a.timer.Stop()
	return nil
}
