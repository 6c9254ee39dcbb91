package pacing

import (
	"fmt"
	"math/bits"
	"time"
)

// Rate is a fraction: 60000 turns in 1001 seconds is NTSC, and 4194304 in 70224 seconds a Game Boy.
type Rate struct {
	Turns int64
	Per   time.Duration
}

// longestPeriod leaves room to add periods to any reading of a clock.
const longestPeriod = 366 * 24 * time.Hour

func (r Rate) check() error {
	switch {
	case r.Turns < 1 || r.Per < 1:
		return fmt.Errorf("pacing: %d turns in %v is no rate; both must be positive", r.Turns, r.Per)
	case r.Turns > int64(r.Per) || r.period() > longestPeriod:
		return fmt.Errorf("pacing: %d turns in %v is outside one a nanosecond to one a year", r.Turns, r.Per)
	}
	return nil
}

func wholeRate(hz int) (Rate, error) {
	if hz < 1 || hz > int(time.Second) {
		return Rate{}, fmt.Errorf("pacing: a rate of %d Hz is outside 1 to 1,000,000,000", hz)
	}
	return Rate{int64(hz), time.Second}, nil
}

// equals also holds for the same fraction in other terms.
func (r Rate) equals(other Rate) bool {
	high, low := bits.Mul64(uint64(r.Turns), uint64(other.Per))
	otherHigh, otherLow := bits.Mul64(uint64(other.Turns), uint64(r.Per))
	return high == otherHigh && low == otherLow
}

// period rounds up to a whole nanosecond.
func (r Rate) period() time.Duration { return (r.Per-1)/time.Duration(r.Turns) + 1 }

// turnsIn counts the whole periods in a span that is not negative.
func (r Rate) turnsIn(span time.Duration) int64 {
	turns, _ := mulDiv(uint64(span), uint64(r.Turns), 0, uint64(r.Per))
	return int64(turns)
}

// mulDiv divides a*b+plus, which may take 128 bits. The quotient must fit in 64.
func mulDiv(a, b, plus, divisor uint64) (quotient, remainder uint64) {
	high, low := bits.Mul64(a, b)
	low, carry := bits.Add64(low, plus, 0)
	return bits.Div64(high+carry, low, divisor)
}

// instant is an exact time on a rate's grid.
type instant struct {
	whole time.Duration
	part  uint64 // of a nanosecond, in units of 1/Turns
}

// after is the instant so many periods later.
func (i instant) after(turns int64, r Rate) instant {
	whole, part := mulDiv(uint64(turns), uint64(r.Per), i.part, uint64(r.Turns))
	return instant{i.whole + time.Duration(whole), part}
}

// reading is the first of a clock that is not before the instant.
func (i instant) reading() time.Duration { return i.whole + time.Duration(min(i.part, 1)) }

// under keeps the part of a nanosecond across a change of rate, so that frequent changes add no drift.
func (i instant) under(from, to Rate) instant {
	if i.part > 0 {
		i.part, _ = mulDiv(i.part, uint64(to.Turns), 0, uint64(from.Turns))
	}
	return i
}
