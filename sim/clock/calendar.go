package clock

import "math"

// Calendar is the current instant and the daily work that it has left to do.
type Calendar struct {
	Now Tick
	// DaysQueued is the number of midnights whose work is not finished. Whoever
	// does the work counts it down.
	DaysQueued uint64
}

// Advance moves on by n ticks, stopping at the last tick there is, and queues
// one day's work for each midnight passed.
func (c *Calendar) Advance(n Tick) Elapsed {
	from := c.Now
	c.Now += min(n, math.MaxUint64-from)
	elapsed := Between(from, c.Now)
	c.DaysQueued += min(elapsed.Midnights, math.MaxUint64-c.DaysQueued)
	return elapsed
}

// StepsPerTickBelow is how far the subworld stretches the day.
const StepsPerTickBelow = 64

// Divisor turns subworld steps into ticks. Its value is the number of steps
// left over, always below [StepsPerTickBelow].
type Divisor uint8

// Add returns the ticks that n more steps buy, and keeps the remainder.
func (d *Divisor) Add(n Steps) Tick {
	left := Steps(*d) + n%StepsPerTickBelow
	*d = Divisor(left % StepsPerTickBelow)
	return Tick(n/StepsPerTickBelow + left/StepsPerTickBelow)
}
