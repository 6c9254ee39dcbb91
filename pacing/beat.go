// Package pacing holds a loop to a steady rate and never lets a turn start early.
//
// A [Beat] sleeps until just before the next turn is due and spins the rest. A
// turn is due one period after the previous turn really started, so a late turn
// is not made up for and a suspended process wakes owing nothing.
//
// The package needs neither cgo nor any other module. Linux, Windows and macOS
// each have a wait of their own; other systems fall back on [time.Sleep] with a
// wide spin.
package pacing

import (
	"errors"
	"fmt"
	"time"
)

// Beat paces one loop. It belongs to one goroutine at a time.
type Beat struct {
	clock   Clock
	release func() error // frees the system timer, if the beat made one
	period  time.Duration
	spin    time.Duration
	started bool
	last    time.Duration // when the current turn started
	// The interval that the current turn closed. It is tallied later: any work between the
	// spin's last reading and the return would make the next turn seem early to the caller.
	untallied struct{ length, period time.Duration }
	tally     tally
}

// Option changes how [NewBeat] builds a beat.
type Option func(*Beat)

// WithClock makes the beat read and sleep on c. The spin polls c.Now, so a fake
// clock must move on when it is read, unless the spin is zero.
func WithClock(c Clock) Option { return func(b *Beat) { b.clock = c } }

// WithSpin sets how long before the beat the sleep gives way to spinning. The
// default is 0.2 ms on Linux, 0.5 ms on macOS and 0.7 ms on Windows. Zero saves
// the processor time and leaves each turn as late as the system wakes it.
func WithSpin(d time.Duration) Option { return func(b *Beat) { b.spin = d } }

// NewBeat returns a beat of hz turns a second. A period that is not a whole
// number of nanoseconds rounds up, so the rate is never exceeded.
func NewBeat(hz int, opts ...Option) (*Beat, error) {
	b := &Beat{spin: defaultSpin}
	if err := b.SetRate(hz); err != nil {
		return nil, err
	}
	for _, opt := range opts {
		opt(b)
	}
	if b.spin < 0 {
		return nil, errors.New("pacing: the spin must not be negative")
	}
	if b.clock == nil {
		system, err := newSystemClock()
		if err != nil {
			return nil, fmt.Errorf("pacing: no system timer: %w", err)
		}
		b.clock = system
		b.release = system.close
	}
	return b, nil
}

// SetRate changes the rate, from the next Wait on.
func (b *Beat) SetRate(hz int) error {
	if hz < 1 || hz > int(time.Second) {
		return fmt.Errorf("pacing: a rate of %d Hz is outside 1 to 1,000,000,000", hz)
	}
	b.period = (time.Second + time.Duration(hz) - 1) / time.Duration(hz)
	return nil
}

// Period is the least time between the starts of two turns.
func (b *Beat) Period() time.Duration { return b.period }

// Wait returns when the next turn is due, and says how long after that instant
// it is. The first call sets the beat and returns at once. Wait allocates nothing.
func (b *Beat) Wait() (late time.Duration) {
	b.catchUpTally()
	now := b.clock.Now()
	if !b.started {
		b.started = true
		b.last = now
		b.tally.begin()
		return 0
	}
	// A clock that ran backwards would otherwise hold the loop for the whole jump.
	b.last = min(b.last, now)
	due := b.last + b.period
	for wake := due - b.spin; now < wake; now = b.clock.Now() {
		b.clock.SleepUntil(wake)
	}
	for now < due {
		now = b.clock.Now()
	}
	b.untallied.length = now - b.last
	b.untallied.period = b.period
	b.last = now
	return now - due
}

func (b *Beat) catchUpTally() {
	if u := &b.untallied; u.period > 0 {
		b.tally.add(u.length, u.period)
		u.period = 0
	}
}

// Stats covers the turns that started since the beat was made or ResetStats was called.
func (b *Beat) Stats() Stats {
	b.catchUpTally()
	return b.tally.stats()
}

// ResetStats forgets the turns so far, and the one under way. The beat itself goes on.
func (b *Beat) ResetStats() {
	b.tally = tally{}
	b.untallied.period = 0
}

// Close frees the system timer. Closing twice is harmless.
func (b *Beat) Close() error {
	release := b.release
	if release == nil {
		return nil
	}
	b.release = nil
	return release()
}
