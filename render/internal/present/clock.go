package present

import (
	"time"

	"tickmarch/pacing"
)

// Clock is a [pacing.Clock] for the presenter's thread. It sleeps on a beat, since
// package time may be a millisecond late, and a variable-refresh display would show that.
type Clock struct {
	Read func() time.Duration
	beat *pacing.Beat // from the first sleep on
}

// Now calls Read.
func (c *Clock) Now() time.Duration { return c.Read() }

// SleepUntil sleeps once, for as long as the deadline is away. It returns even if Read stands still.
func (c *Clock) SleepUntil(deadline time.Duration) {
	once := pacing.Rate{Turns: 1, Per: deadline - c.Now()}
	if once.Per <= 0 {
		return
	}
	if c.beat == nil {
		c.beat, _ = pacing.NewBeatAt(once, pacing.WithSpin(0))
	}
	if c.beat == nil || c.beat.SetRateAt(once) != nil { // the system has no timer to spare
		time.Sleep(once.Per)
		return
	}
	c.beat.Restart()
	c.beat.Wait() // sets the beat
	c.beat.Wait()
}

// Close gives the timer back.
func (c *Clock) Close() {
	if c.beat != nil {
		_ = c.beat.Close() // nothing can be done about a descriptor that does not close
	}
}
