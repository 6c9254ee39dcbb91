// Package pacing holds a loop to a steady rate and never lets a turn start early.
//
// A [Beat] parks its goroutine until just before the next turn is due, and spins
// the rest. By default a turn is due one period after the previous turn really
// started, so a late turn is not made up for and a suspended process wakes owing
// nothing. [Skip] and [CatchUp] keep turns on a fixed grid instead.
//
// A process may have thousands of beats. They share one system timer, and give up
// their spin when together they could not afford it. A beat that is made inside a
// [testing/synctest] bubble runs on the bubble's clock.
//
// The package needs neither cgo nor any other module. Linux, Windows and macOS
// each have a timer of their own; other systems fall back on package time with a
// wide spin.
package pacing

import (
	"context"
	"errors"
	"fmt"
	"time"
)

// Beat paces one loop. It belongs to one goroutine at a time.
// The zero value has no rate, and is ready once it is given one.
type Beat struct {
	clock     Clock
	system    *systemClock // the clock, unless it is the caller's or a bubble's
	schedule  schedule
	spin      time.Duration
	spinIsSet bool
	locked    bool
	pollTime  time.Duration // the longest that a poll has taken lately
	// The interval that the current turn closed. It is tallied later: any work between the
	// spin's last reading and the return would make the next turn seem early to the caller.
	untallied interval
	tally     tally
}

var errNoRate = errors.New("pacing: the beat has no rate; make it with NewBeat, or call SetRate")

// NewBeat returns a beat of hz turns a second. Under [Delay] a period that is not
// a whole number of nanoseconds rounds up, so the rate is never exceeded.
func NewBeat(hz int, opts ...Option) (*Beat, error) {
	rate, err := wholeRate(hz)
	if err != nil {
		return nil, err
	}
	return NewBeatAt(rate, opts...)
}

// NewBeatAt is [NewBeat] for any rate. [Skip] and [CatchUp] count it exactly, for good.
func NewBeatAt(rate Rate, opts ...Option) (*Beat, error) {
	b := &Beat{schedule: schedule{limit: defaultCatchUpLimit}}
	for _, opt := range opts {
		opt(b)
	}
	if err := b.checkOptions(); err != nil {
		return nil, err
	}
	if err := b.SetRateAt(rate); err != nil {
		return nil, err
	}
	return b, nil
}

// SetRate changes the rate, from the next Wait on.
func (b *Beat) SetRate(hz int) error {
	rate, err := wholeRate(hz)
	if err != nil {
		return err
	}
	return b.SetRateAt(rate)
}

// SetRateAt is [Beat.SetRate] for any rate. The grid goes on from the current turn's place
// on it, so the rate may be changed on every turn, as by an emulator that follows its sound.
// A new rate owes nothing for the time before it: if its first turn would be overdue, its grid begins now.
func (b *Beat) SetRateAt(rate Rate) error {
	if err := rate.check(); err != nil {
		return err
	}
	if err := b.findClock(); err != nil {
		return err
	}
	if b.tally.lateness.buckets == nil {
		b.tally.lateness = newHistogram()
	}
	if changed := b.schedule.setRate(rate); changed && b.schedule.started {
		b.schedule.forgive(b.clock.Now())
	}
	return nil
}

func (b *Beat) findClock() error {
	switch {
	case b.clock != nil:
	case inBubble():
		b.clock = newGoClock()
		b.spin = 0 // time there stands still while anything runs
		b.spinIsSet = true
	default:
		system, err := newSystemClock(b.locked)
		if err != nil {
			return fmt.Errorf("pacing: no system timer: %w", err)
		}
		b.clock = system
		b.system = system
	}
	if !b.spinIsSet {
		b.spin = defaultSpin
	}
	return nil
}

// Rate is the rate that was last set.
func (b *Beat) Rate() Rate { return b.schedule.rate }

// Period is the time between two turns, rounded up to a nanosecond. Under [Delay] none start closer together.
func (b *Beat) Period() time.Duration {
	if b.clock == nil {
		return 0
	}
	return b.schedule.rate.period()
}

// Wait returns when the next turn is due, and says how long after that instant
// it is. The first call sets the beat and returns at once; among many beats on
// a grid it may take a millisecond, to fall in step with some of them.
// Wait allocates nothing. It panics if the beat has no rate.
func (b *Beat) Wait() (late time.Duration) {
	late, err := b.WaitContext(context.Background())
	if err != nil {
		panic(err)
	}
	return late
}

// WaitContext is [Beat.Wait], but returns the context's error as soon as that is
// done. No turn has then started, and the next call waits for the same one.
func (b *Beat) WaitContext(ctx context.Context) (late time.Duration, err error) {
	if b.clock == nil {
		return 0, errNoRate
	}
	if err := ctx.Err(); err != nil {
		return 0, err
	}
	b.catchUpTally()
	s := &b.schedule
	now := b.clock.Now()
	if !s.started {
		return 0, b.begin(ctx, now)
	}
	if now < s.last { // a clock that ran backwards would otherwise hold the loop for the whole jump
		s.begin(instant{whole: now})
	}
	now, err = b.sleepUntil(ctx, now, s.next().reading()-b.spinAt(now))
	if err != nil {
		return 0, err
	}
	b.tally.skipped += s.drop(now)
	due := s.next()
	for reading := due.reading(); now < reading; {
		now = b.clock.Now()
	}
	b.untallied = interval{length: now - s.last, late: now - due.reading(), closed: true}
	s.start(due, now)
	return b.untallied.late, nil
}

func (b *Beat) begin(ctx context.Context, now time.Duration) error {
	first := instant{whole: now}
	if b.schedule.policy != Delay && b.system != nil && !b.spinIsSet {
		first = b.system.firstTurn(now, b.schedule.rate)
	}
	if _, err := b.sleepUntil(ctx, now, first.reading()); err != nil {
		return err
	}
	b.schedule.begin(first)
	b.tally.begun = true
	return nil
}

// spinAt is the spin that this turn can afford.
func (b *Beat) spinAt(now time.Duration) time.Duration {
	if b.system == nil || b.spinIsSet || b.locked || b.system.maySpin(float64(b.spin)/float64(b.Period()), now) {
		return b.spin
	}
	return 0
}

func (b *Beat) sleepUntil(ctx context.Context, now, wake time.Duration) (time.Duration, error) {
	cancellable, _ := b.clock.(ContextClock)
	for ; now < wake; now = b.clock.Now() {
		if cancellable != nil {
			cancellable.SleepUntilContext(ctx, wake)
		} else {
			b.clock.SleepUntil(wake)
		}
		if err := ctx.Err(); err != nil {
			return 0, err
		}
	}
	return now, nil
}

// Restart begins the schedule afresh, as after a pause: the next Wait is like
// the first. Nothing is owed for the time between, and the stats leave it out.
func (b *Beat) Restart() { b.schedule.started = false }

func (b *Beat) catchUpTally() {
	if b.untallied.closed {
		b.tally.add(b.untallied)
		b.untallied = interval{}
	}
}

// Stats covers the turns that started since the beat was made or ResetStats was called.
func (b *Beat) Stats() Stats {
	b.catchUpTally()
	return b.tally.stats()
}

// ResetStats forgets the turns so far, and the one under way. The beat itself goes on.
func (b *Beat) ResetStats() {
	b.tally.reset()
	b.untallied = interval{}
}

// Close gives up the beat's share of the system timer. When the last beat
// is closed, no goroutine or descriptor is left. Closing twice is harmless.
func (b *Beat) Close() error {
	if b.system == nil {
		return nil
	}
	return b.system.close()
}
