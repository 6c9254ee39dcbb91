//go:build !linux && !darwin && !windows

package pacing

import "time"

// defaultSpin is wide enough for timers that wake on whole milliseconds.
const defaultSpin = 1500 * time.Microsecond

type alarm struct{ timer *time.Timer }

func newAlarm() (*alarm, error) { return &alarm{time.NewTimer(never)}, nil }

func (a *alarm) set(deadline time.Duration) { a.timer.Reset(deadline - monotonic()) }
func (a *alarm) block()                     { <-a.timer.C }

func (a *alarm) close() error {
	a.timer.Stop()
	return nil
}
