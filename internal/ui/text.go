package ui

import (
	"strconv"

	"tickmarch/sim/clock"
)

// text builds a line in a reused buffer, since fmt would allocate on every frame.
type text []byte

func (t text) s(parts ...string) text {
	for _, part := range parts {
		t = append(t, part...)
	}
	return t
}

func (t text) int(n int) text { return strconv.AppendInt(t, int64(n), 10) }

func (t text) uint(n uint64) text { return strconv.AppendUint(t, n, 10) }

// float shows as many decimal places as needed if places is -1.
func (t text) float(v float64, places int) text { return strconv.AppendFloat(t, v, 'f', places, 64) }

func (t text) clock(at clock.Tick) text { return at.AppendClock(t) }

func (t text) date(at clock.Tick) text {
	return t.int(at.DayOfSeason()).s(" ", at.Season().String(), ", year ").uint(at.Year())
}

// span shows a length of game time.
func (t text) span(ticks clock.Tick) text {
	elapsed := clock.Between(0, ticks)
	if elapsed.Midnights > 0 {
		return t.uint(elapsed.Midnights).s(" d ").uint(elapsed.Hours % 24).s(" h")
	}
	if elapsed.Hours > 0 {
		t = t.uint(elapsed.Hours).s(" h ")
	}
	return t.uint(elapsed.Minutes % 60).s(" min")
}

// playtime shows steps as minutes and seconds.
func (t text) playtime(steps uint64) text {
	seconds := steps / clock.StepsPerSecond
	return t.uint(seconds / 60).s(":").uint(seconds % 60 / 10).uint(seconds % 10)
}
