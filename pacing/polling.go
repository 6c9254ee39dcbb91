package pacing

import (
	"context"
	"errors"
	"time"
)

var errNoInterval = errors.New("pacing: the time between two polls must be positive")

// WaitPolling is [Beat.WaitContext], and calls poll on the caller's goroutine while it waits: at once, and then
// after each pause of about every. It is for short work that should not wait for the next turn, such as
// reading input or a socket, or topping up a sound buffer.
//
// The turn starts as precisely as after Wait, because no poll begins unless one as long as the recent ones
// would end before the last sleep. So a turn that is nearly due has no poll. Poll may change the rate.
func (b *Beat) WaitPolling(ctx context.Context, every time.Duration, poll func()) (late time.Duration, err error) {
	if every <= 0 {
		return 0, errNoInterval
	}
	b.pollTime /= 2 // one slow poll must not stop them for good
	for b.schedule.started && ctx.Err() == nil {
		began := b.clock.Now()
		if b.timeToPoll(began) <= 0 {
			break
		}
		poll()
		now := b.clock.Now()
		b.pollTime = max(b.pollTime, now-began)
		if b.timeToPoll(now) <= every {
			break
		}
		b.pause(ctx, now, now+every)
	}
	return b.WaitContext(ctx)
}

// timeToPoll is for how much longer a poll may begin.
func (b *Beat) timeToPoll(now time.Duration) time.Duration {
	if now < b.schedule.last { // the clock ran backwards, which WaitContext deals with
		return 0
	}
	left := b.schedule.next().reading() - now - b.spin - b.pollTime
	if b.system.parksLockedThread() {
		left -= handOver
	}
	return left
}

// pause need not end on time, so a locked thread parks for all of it and keeps no processor.
func (b *Beat) pause(ctx context.Context, now, until time.Duration) {
	if b.system.parksLockedThread() {
		b.system.waker.park(ctx, &b.system.sleeper, until)
		return
	}
	_, _ = b.sleepUntil(ctx, now, until) // WaitContext returns the context's error
}
