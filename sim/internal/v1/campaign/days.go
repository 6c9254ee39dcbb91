package campaign

import (
	"tickmarch/sim/clock"
	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/travel"
	"tickmarch/sim/internal/v1/cart"
	"tickmarch/sim/internal/v1/design"
	"tickmarch/sim/internal/v1/journal"
	"tickmarch/sim/internal/v1/realm"
)

// work is one settlement's share of a day. The lairs are spread over the settlements, and the player goes with home.
func (c *Campaign) work(settlement int) {
	if settlement == c.blighted() {
		c.feedHome()
	}
	if settlement == int(c.Land.Capital) {
		c.feedPlayer()
		c.payGuard()
		c.chart()
		c.setConditions()
	}
	c.Counter(settlement).Work(&c.Treasury)
	for haunt := settlement; haunt < len(c.Lairs); haunt += len(c.Markets) {
		c.Lairs[haunt].Work(&c.Treasury)
	}
}

// blighted is home until spring, and then -1: it farms and trades again, for whoever plays on.
func (c *Campaign) blighted() int {
	if c.now() >= Spring {
		return -1
	}
	return int(c.Land.Capital)
}

// GranaryDays is how many more days home will be fed in full.
func (c *Campaign) GranaryDays() int { return int(c.Home().Grain / c.Home().People) }

func (c *Campaign) feedHome() {
	home := c.Home()
	unfed := max(home.People-home.Grain, 0)
	home.Grain = max(home.Grain-home.People, 0)
	dead := min((unfed+design.UnfedPerDeath-1)/design.UnfedPerDeath, home.People-realm.MinPeople)
	home.People -= dead
	switch {
	case c.Verdict.Outcome == Lost:
	case dead > 0:
		c.noteAbout(c.Land.Capital, journal.TownStarved, int(dead), 0)
	case c.GranaryDays() <= design.WarningDays:
		c.noteAbout(c.Land.Capital, journal.GranaryLow, c.GranaryDays(), 0)
	}
}

func (c *Campaign) feedPlayer() {
	if c.Player.Health == 0 {
		return
	}
	fed := c.Cart.Eat()
	if fed {
		return
	}
	c.Cart.Hunger = min(c.Cart.Hunger, 254) + 1
	if c.Cart.Hunger >= design.WoundingDay {
		c.Player.Health = max(c.Player.Health-design.HungerDamage*travel.Point, 0)
	}
	c.note(journal.Hungered, int(c.Cart.Hunger), 0)
}

func (c *Campaign) payGuard() {
	switch {
	case c.Cart.Owned[cart.Guard] == 0:
	case c.Cart.Coin < design.GuardWage:
		c.Cart.Owned[cart.Guard] = 0
		c.note(journal.GuardLeft, 0, 0)
	default:
		c.Treasury += c.Cart.Pay(design.GuardWage)
	}
}

func (c *Campaign) chart() {
	if c.Verdict.Outcome == Open {
		c.Journal.Chart(journal.Day{
			People: c.Home().People, Granary: c.Home().Grain / design.RationsInSack, Coin: c.Cart.Coin,
		})
	}
}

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
	for _, points := range [...]*int32{
		&v.Score.People, &v.Score.Days, &v.Score.Granary, &v.Score.Jobs, &v.Score.Coin, &v.Score.Spring,
	} {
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
	c.noteAbout(c.Land.Capital, note, 0, 0)
}
