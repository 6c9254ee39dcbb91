package campaign

import (
	"tickmarch/sim/clock"
	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/journal"
)

// Outcome is how a campaign stands. The values are stored in saves.
type Outcome uint8

// The outcomes.
const (
	Open Outcome = iota
	Won
	Lost
	outcomeCount
)

// String names the outcome, for a report.
func (o Outcome) String() string {
	if o >= outcomeCount {
		return "unknown"
	}
	return [...]string{Open: "open", Won: "won", Lost: "lost"}[o]
}

// Score is the points for each thing that counts.
type Score struct{ People, Days, Granary, Jobs, Coin, Spring int32 }

// Total adds the points up.
func (s Score) Total() int { return int(s.People + s.Days + s.Granary + s.Jobs + s.Coin + s.Spring) }

// Verdict stands once it is given, whatever the player does afterwards.
type Verdict struct {
	Outcome  Outcome
	At       clock.Tick
	Score    Score
	JobsDone int32
}

func (v *Verdict) describe(c *codec.Codec) {
	codec.Int(c, &v.Outcome)
	codec.Int(c, &v.At)
	s := &v.Score
	for _, points := range [...]*int32{&s.People, &s.Days, &s.Granary, &s.Jobs, &s.Coin, &s.Spring} {
		codec.Int(c, points)
	}
	codec.Int(c, &v.JobsDone)
}

// Spring is the instant until which home must be kept.
const Spring clock.Tick = clock.TicksPerYear

func (c *Campaign) judge() {
	switch {
	case c.Verdict.Outcome != Open:
	case c.Player.Health == 0 || c.Home().People < design.PeopleToWin:
		c.end(Lost, journal.Lost)
	case c.now() >= Spring:
		c.end(Won, journal.Won)
	}
}

func (c *Campaign) end(outcome Outcome, note journal.Kind) {
	c.chart()
	v := &c.Verdict
	v.Outcome = outcome
	v.At = c.now()
	v.Score = Score{
		Days: int32(c.now()/clock.TicksPerDay) * design.PointsPerDay,
		Jobs: v.JobsDone * design.PointsPerJob,
		Coin: int32(c.Cart.Coin / design.CoinPerPoint),
	}
	if outcome == Won { // or an early death, with the town still whole, would outscore a long struggle
		v.Score.People = c.Home().People * design.PointsPerPerson
		v.Score.Granary = c.Home().Grain / design.RationsInSack * design.PointsPerSack
		v.Score.Spring = design.PointsForSpring
	}
	c.noteHome(note, 0, 0)
}
