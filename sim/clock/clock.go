// Package clock is the ladder from ticks to minutes, days, seasons and years.
//
// World time is one Tick; every reading is computed from it on demand and is
// right for every uint64. A minute lasts 5 or 6 ticks, so durations are given
// as readings to wait for (see [Tick.AfterMinutes]) and not as tick counts.
package clock

import "math"

// Tick is an instant of world time, or a count of ticks. Tick 0 is 00:00 on
// day 1, Spring, year 1.
type Tick uint64

// Steps counts fixed 1/64 s steps of simulation.
type Steps uint64

// The rungs of the ladder.
const (
	StepsPerSecond = 64
	TicksPerDay    = 8192
	MinutesPerDay  = 24 * 60
	DaysPerSeason  = 32
	DaysPerYear    = 4 * DaysPerSeason
	TicksPerYear   = TicksPerDay * DaysPerYear
)

// Start is the tick on which a new game begins: the first to show 08:00.
const Start Tick = 2731

// Season is a quarter of the year.
type Season uint8

// The seasons, in order.
const (
	Spring Season = iota
	Summer
	Autumn
	Winter
)

// String returns the season's English name.
func (s Season) String() string { return [...]string{"Spring", "Summer", "Autumn", "Winter"}[s%4] }

// MinuteOfDay is in [0, 1440).
func (t Tick) MinuteOfDay() int { return int(t%TicksPerDay) * 45 >> 8 }

// Hour is in [0, 24).
func (t Tick) Hour() int { return int(t%TicksPerDay) * 3 >> 10 }

// Minute is the minute of the hour, in [0, 60).
func (t Tick) Minute() int { return t.MinuteOfDay() % 60 }

// Day counts from 1 and runs on across years.
func (t Tick) Day() uint64 { return uint64(t/TicksPerDay) + 1 }

// DayOfSeason is in [1, 32].
func (t Tick) DayOfSeason() int { return int(t/TicksPerDay%DaysPerSeason) + 1 }

// Season is the season that t lies in.
func (t Tick) Season() Season { return Season(t / (TicksPerDay * DaysPerSeason) % 4) }

// Year counts from 1.
func (t Tick) Year() uint64 { return uint64(t/TicksPerYear) + 1 }

// AppendClock appends the reading as hh:mm.
func (t Tick) AppendClock(b []byte) []byte {
	h, m := byte(t.Hour()), byte(t.Minute())
	return append(b, '0'+h/10, '0'+h%10, ':', '0'+m/10, '0'+m%10)
}

// minutes is the reading in minutes since tick 0. Whole days are counted apart
// because t*45 would overflow.
func (t Tick) minutes() uint64 {
	return uint64(t/TicksPerDay)*MinutesPerDay + uint64(t.MinuteOfDay())
}

// AfterMinutes returns the first tick, not before t, on which the clock shows n
// minutes more than at t. A reading past the end of time gives the last tick.
func (t Tick) AfterMinutes(n uint64) Tick {
	const last = Tick(math.MaxUint64)
	if n > last.minutes()-t.minutes() {
		return last
	}
	reading := t.minutes() + n
	intoDay := (reading%MinutesPerDay<<8 + 44) / 45
	return max(t, Tick(reading/MinutesPerDay*TicksPerDay+intoDay))
}

// Elapsed is how far the readings moved between two instants.
type Elapsed struct {
	Minutes, Hours, Midnights uint64
}

// Between returns the minutes, hours and midnights that begin after from and no
// later than to, at the same cost for a tick or a year. It is zero if to < from.
func Between(from, to Tick) Elapsed {
	if to < from {
		return Elapsed{}
	}
	a, b := from.minutes(), to.minutes()
	return Elapsed{Minutes: b - a, Hours: b/60 - a/60, Midnights: to.Day() - from.Day()}
}
