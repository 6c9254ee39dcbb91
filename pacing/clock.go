package pacing

import "time"

// Clock is a beat's view of time.
type Clock interface {
	// Now is the time since any fixed origin.
	Now() time.Duration
	// SleepUntil blocks until about the given reading of Now. It may return
	// early or late; the beat checks.
	SleepUntil(deadline time.Duration)
}

// Now reads the system's finest monotonic clock, as the time since the program
// started. It is the clock that a beat uses by default.
func Now() time.Duration { return monotonic() }

func (*systemClock) Now() time.Duration { return monotonic() }
