package pacing

import (
	"context"
	"time"
)

// Clock is a beat's view of time.
type Clock interface {
	// Now is the time since any fixed origin.
	Now() time.Duration
	// SleepUntil blocks until about the given reading of Now. It may return
	// early or late; the beat checks.
	SleepUntil(deadline time.Duration)
}

// ContextClock is a Clock whose sleep can be cut short. On any other,
// [Beat.WaitContext] sees that its context is done only when the sleep ends.
type ContextClock interface {
	Clock
	// SleepUntilContext is SleepUntil, but also returns when the context is done.
	SleepUntilContext(ctx context.Context, deadline time.Duration)
}

// Now reads the system's finest monotonic clock, as the time since the program
// started. It is the clock that a beat uses by default.
func Now() time.Duration { return monotonic() }

// inBubble reports whether the caller runs under testing/synctest, whose clock has no monotonic reading.
func inBubble() bool {
	now := time.Now()
	return now == now.Round(0)
}

// goClock is package time's.
type goClock struct {
	origin time.Time
	timer  goTimer
}

func newGoClock() *goClock { return &goClock{origin: time.Now()} }

func (c *goClock) Now() time.Duration { return time.Since(c.origin) }

func (c *goClock) SleepUntil(deadline time.Duration) { time.Sleep(deadline - c.Now()) }

func (c *goClock) SleepUntilContext(ctx context.Context, deadline time.Duration) {
	c.timer.sleep(ctx, deadline-c.Now())
}

// goTimer is a sleep that can be cancelled, and that allocates only once.
type goTimer struct{ timer *time.Timer }

func (t *goTimer) sleep(ctx context.Context, d time.Duration) {
	if t.timer == nil {
		t.timer = time.NewTimer(d)
	} else {
		t.timer.Reset(d)
	}
	select {
	case <-t.timer.C:
	case <-ctx.Done():
		t.timer.Stop()
	}
}
