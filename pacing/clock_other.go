//go:build !linux && !darwin && !windows

package pacing

import "time"

// defaultSpin is wide enough for timers that wake on whole milliseconds.
const defaultSpin = 1500 * time.Microsecond

type systemClock struct{}

func newSystemClock() (*systemClock, error) { return &systemClock{}, nil }

func (*systemClock) SleepUntil(deadline time.Duration) { time.Sleep(deadline - monotonic()) }

func (*systemClock) close() error { return nil }
