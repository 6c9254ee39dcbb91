package pacing

import (
	"errors"
	"fmt"
	"time"
)

// Option changes how [NewBeat] and [NewBeatAt] build a beat.
type Option func(*Beat)

// WithClock makes the beat read and sleep on c. The spin polls c.Now, so a fake
// clock must move on when it is read, unless the spin is zero.
func WithClock(c Clock) Option { return func(b *Beat) { b.clock = c } }

// WithSpin sets how long before the beat the sleep gives way to spinning. Zero saves
// the processor time and leaves each turn as late as the system wakes it.
//
// The default is 0.2 ms on Linux, 0.5 ms on macOS and 0.7 ms on Windows, and is given
// up while the process has too many beats to afford it. A spin that is set is kept.
func WithSpin(d time.Duration) Option {
	return func(b *Beat) {
		b.spin = d
		b.spinIsSet = true
	}
}

// WithLatePolicy chooses the answer to a late turn.
func WithLatePolicy(p LatePolicy) Option { return func(b *Beat) { b.schedule.policy = p } }

// WithCatchUpLimit sets how far overdue a turn may be and still run under [CatchUp]. Older ones are dropped.
func WithCatchUpLimit(d time.Duration) Option { return func(b *Beat) { b.schedule.limit = d } }

// WithLockedThread suits a goroutine that has called [runtime.LockOSThread], as a game's
// main loop has. Waking it takes a hand-over between threads, which can outlast the spin,
// so the beat ends each wait with a sleep of the thread's own. Use it for one or two beats.
func WithLockedThread() Option { return func(b *Beat) { b.locked = true } }

func (b *Beat) checkOptions() error {
	_, known := policyNames[b.schedule.policy]
	switch {
	case b.spin < 0:
		return errors.New("pacing: the spin must not be negative")
	case b.schedule.limit < 0:
		return errors.New("pacing: the catch-up limit must not be negative")
	case !known:
		return fmt.Errorf("pacing: %v is not Delay, Skip or CatchUp", b.schedule.policy)
	}
	return nil
}
