package ui

import (
	"image/color"
	"math"

	"tickmarch/sim"
	"tickmarch/sim/clock"
)

// The words that a campaign's screens share.

const dot = "  ·  "

// phrase is a text in its colour.
type phrase struct {
	text  text
	color color.RGBA
}

func words(parts ...string) text { return text(nil).s(parts...) }

func (t text) in(c color.RGBA) phrase { return phrase{t, c} }

func (t text) count(n int, thing string) text {
	t = t.int(n).s(" ", thing)
	if n != 1 {
		t = t.s("s")
	}
	return t
}

func (t text) coin(c sim.Coin) text { return t.int(int(c)).s(" coin") }

// when shows a clock reading, and its day unless that is today.
func (t text) when(at, now clock.Tick) text {
	return t.clock(at).dayFrom(at, now)
}

// deadline is when, but with midnight as the end of a day.
func (t text) deadline(at, now clock.Tick) text {
	if at%clock.TicksPerDay == 0 && at > now {
		return t.s("24:00").dayFrom(at-1, now)
	}
	return t.when(at, now)
}

func (t text) dayFrom(at, now clock.Tick) text {
	switch at.Day() {
	case now.Day():
		return t
	case now.Day() + 1:
		return t.s(" tomorrow")
	}
	return t.s(" on ").day(at)
}

func (t text) day(at clock.Tick) text { return t.int(at.DayOfSeason()).s(" ", at.Season().String()) }

// until shows the time from one instant to another, or none if that is past.
func (t text) until(at, now clock.Tick) text { return t.span(max(at, now) - now) }

// age tells how the player came by a price, and how long ago.
func (t text) age(q sim.Quote, now clock.Tick) text {
	how := "seen "
	if q.Heard {
		how = "heard "
	}
	switch days := int(now.Day() - q.At.Day()); days {
	case 0:
		return t.s(how, "today")
	case 1:
		return t.s(how, "yesterday")
	default:
		return t.s(how).count(days, "day").s(" ago")
	}
}

func (t text) hoard(lair sim.LairInfo) text {
	switch {
	case lair.Sacks > 0 && lair.Coin > 0:
		return t.s("Rumour: ").int(lair.Sacks).s("+ sacks, ").int(int(lair.Coin)).s("+ coin")
	case lair.Sacks > 0:
		return t.s("Rumour: ").int(lair.Sacks).s("+ sacks")
	case lair.Coin > 0:
		return t.s("Rumour: ").int(int(lair.Coin)).s("+ coin")
	}
	return t.s("Rumour: little worth taking")
}

func (t text) lair(lair sim.LairInfo) text {
	if lair.Keepers == 0 {
		return t.s("A cleared lair")
	}
	return t.s("A lair of ").count(lair.Keepers, "bandit")
}

func daylight(at clock.Tick) bool { return at.Hour() >= sim.Dawn && at.Hour() < sim.Dusk }

// hour shows a whole hour as a clock reading.
func (t text) hour(h int) text { return t.int(h / 10).int(h % 10).s(":00") }

// cellsApart counts king's moves, as the rules do.
func cellsApart(from, to sim.Cell) int {
	dx, dy := from.To(to)
	return max(dx, -dx, dy, -dy)
}

func distance(from, to sim.Cell) int {
	dx, dy := from.To(to)
	return int(math.Round(math.Hypot(float64(dx), float64(dy))))
}

var winds = [...]string{"E", "SE", "S", "SW", "W", "NW", "N", "NE"}

// way shows how far a cell is as the crow flies, and in which direction.
func (t text) way(from, to sim.Cell) text {
	if from == to {
		return t.s("here")
	}
	dx, dy := from.To(to)
	wind := int(math.Round(math.Atan2(float64(dy), float64(dx))/(math.Pi/4))) & 7
	return t.count(distance(from, to), "cell").s(" ", winds[wind])
}

func nameOf(m *sim.Map, settlement int) string {
	name, _ := m.Settlement(settlement)
	return name
}

func nearestName(m *sim.Map, cell sim.Cell) (nearest string) {
	least := sim.MapSide
	for i := range m.Settlements() {
		if name, at := m.Settlement(i); cellsApart(at, cell) < least {
			nearest = name
			least = cellsApart(at, cell)
		}
	}
	return nearest
}

// offers follows the name of the jobs with how many can be taken here.
func (t text) offers(l *Ledger) text {
	if l.offers == 0 {
		return t
	}
	return t.s(" (").int(l.offers).s(")")
}

// goal names where a job is done.
func (t text) goal(m *sim.Map, job sim.JobInfo) text {
	if job.Kind == sim.LairJob {
		return t.s("The lair")
	}
	return t.s(nameOf(m, job.To))
}
