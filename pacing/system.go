package pacing

import (
	"context"
	"errors"
	"time"
)

// systemClock is one beat's use of the system's timers.
type systemClock struct {
	waker    *waker // nil once closed
	sleeper  sleeper
	thread   *threadTimer // for a locked thread
	fallback goTimer      // for a beat that is used after Close
}

func newSystemClock(locked bool) (_ *systemClock, err error) {
	c := &systemClock{sleeper: newSleeper()}
	c.waker, err = joinWaker()
	if err != nil || !locked {
		return c, err
	}
	c.thread, err = newThreadTimer()
	if err != nil {
		return nil, errors.Join(err, c.close())
	}
	return c, nil
}

func (*systemClock) Now() time.Duration { return monotonic() }

func (c *systemClock) SleepUntil(deadline time.Duration) {
	c.SleepUntilContext(context.Background(), deadline)
}

func (c *systemClock) SleepUntilContext(ctx context.Context, deadline time.Duration) {
	left := deadline - monotonic()
	switch {
	case c.waker == nil:
		c.fallback.sleep(ctx, left)
	case c.thread == nil:
		c.waker.park(ctx, &c.sleeper, deadline)
	case left > handOver && (parkLockedThread || ctx.Done() != nil):
		c.waker.park(ctx, &c.sleeper, deadline-handOver)
	default:
		c.thread.sleepUntil(deadline)
	}
}

// parksLockedThread is false for nil, which is a beat on another clock.
func (c *systemClock) parksLockedThread() bool {
	return parkLockedThread && c != nil && c.thread != nil
}

// maySpin is told the share of a processor that the beat's spin takes.
func (c *systemClock) maySpin(share float64, now time.Duration) bool {
	c.sleeper.spinShare = int64(min(share, 1) * wholeProcessor)
	return c.waker == nil || c.waker.affords(c.sleeper.spinShare, now)
}

// crowd is the number of beats past which those on a grid fall in step.
const crowd = 8

// firstTurn puts a beat in a crowd on one of a few grids that all beats of its rate share,
// about a millisecond apart. However many they are, they then wake the process as seldom as tickers do.
func (c *systemClock) firstTurn(now time.Duration, rate Rate) instant {
	if c.waker == nil || c.waker.beats.Load() <= crowd {
		return instant{whole: now}
	}
	first := instant{}.after(rate.turnsIn(now), rate)
	slot := rate.period() / ((rate.period()-1)/time.Millisecond + 1)
	first.whole += (now - first.whole + slot - 1) / slot * slot
	if next := (instant{}).after(rate.turnsIn(now)+1, rate); first.whole > next.whole-slot/2 {
		return next
	}
	return first
}

func (c *systemClock) close() (err error) {
	if c.thread != nil {
		err = c.thread.close()
		c.thread = nil
	}
	if c.waker != nil {
		err = errors.Join(err, c.waker.leave())
		c.waker = nil
	}
	return err
}
