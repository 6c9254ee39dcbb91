package text

import (
	"time"

	"tickmarch/sim/clock"
)

func (t Line) Clock(at clock.Tick) Line { return at.AppendClock(t) }
func (t Line) Hour(h int) Line          { return t.Int(h / 10).Int(h % 10).S(":00") }
func (t Line) Day(at clock.Tick) Line   { return t.Int(at.DayOfSeason()).S(" ", at.Season().String()) }
func (t Line) Date(at clock.Tick) Line  { return t.Day(at).S(", year ").Uint(at.Year()) }

// Span appends a length of game time.
func (t Line) Span(ticks clock.Tick) Line {
	elapsed := clock.Between(0, ticks)
	if elapsed.Midnights > 0 {
		return t.Uint(elapsed.Midnights).S(" d ").Uint(elapsed.Hours % 24).S(" h")
	}
	if elapsed.Hours > 0 {
		t = t.Uint(elapsed.Hours).S(" h ")
	}
	return t.Uint(elapsed.Minutes % 60).S(" min")
}

// Until appends the time that is left until an instant, which is zero once that is past.
func (t Line) Until(at, now clock.Tick) Line { return t.Span(max(at, now) - now) }

// When appends a clock reading, and its day unless that is today.
func (t Line) When(at, now clock.Tick) Line { return t.Clock(at).dayFrom(at, now) }

// ShortWhen is When with the day as a number of days from now.
func (t Line) ShortWhen(at, now clock.Tick) Line {
	if days := at.Day() - now.Day(); days > 0 {
		return t.Clock(at).S(" +").Uint(days).S(" d")
	}
	return t.Clock(at)
}

// Deadline is When, but with midnight as the end of a day.
func (t Line) Deadline(at, now clock.Tick) Line {
	if at%clock.TicksPerDay == 0 && at > now {
		return t.S("24:00").dayFrom(at-1, now)
	}
	return t.When(at, now)
}

func (t Line) dayFrom(at, now clock.Tick) Line {
	switch at.Day() {
	case now.Day():
		return t
	case now.Day() + 1:
		return t.S(" tomorrow")
	}
	return t.S(" on ").Day(at)
}

// Margin tells how early or late an arrival is for a deadline.
func (t Line) Margin(arrival, before clock.Tick) Phrase {
	switch {
	case arrival >= before:
		return t.S("late by ").Until(arrival, before).In(Alarm)
	case arrival.AfterMinutes(30) >= before:
		return t.S("only ").Until(before, arrival).S(" to spare").In(Caution)
	}
	return t.Until(before, arrival).S(" to spare").In(Good)
}

// Ago appends how long ago something happened, in real time.
func (t Line) Ago(since time.Duration) Line {
	const day = 24 * time.Hour
	switch {
	case since < time.Minute:
		return t.S("just now")
	case since < time.Hour:
		return t.Count(int(since/time.Minute), "minute").S(" ago")
	case since < 2*day:
		return t.Count(int(since/time.Hour), "hour").S(" ago")
	}
	return t.Count(int(since/day), "day").S(" ago")
}
