// Package decision is a question that holds the world still until the player answers it.
// Only the question is stored. Its options are worked out from the world, which cannot change meanwhile.
package decision

import (
	"tickmarch/sim/internal/below"
	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/goods"
	"tickmarch/sim/internal/marks"
	"tickmarch/sim/internal/refusal"
	"tickmarch/sim/internal/travel"
)

// Kind is what a decision is about. The values are stored in saves.
type Kind uint8

// The kinds.
const (
	None      Kind = iota
	Encounter      // bandits have caught the player on the map; the subject is their party
	Host           // the warlord's host is at home's gates
	Event          // the subject is an incidents.ID
	Crisis         // likewise
	KindCount
)

// String names the kind, for a report.
func (k Kind) String() string {
	if k >= KindCount {
		return "unknown"
	}
	return [...]string{None: "none", Encounter: "encounter", Host: "host", Event: "event", Crisis: "crisis"}[k]
}

// Decision is the question that waits. The zero value is none.
type Decision struct {
	Kind    Kind
	Subject uint32
}

// Describe describes the decision to a codec.
func (d *Decision) Describe(c *codec.Codec) {
	codec.Int(c, &d.Kind)
	codec.Int(c, &d.Subject)
}

// MostOptions is the most that a decision has.
const MostOptions = 4

// The words of an encounter's options, in their order.
const (
	Fight = "fight"
	Pay   = "pay"
	Flee  = "flee"
	Send  = "send" // the company fights it out alone
)

// Yield opens home to the host. The other answers to that have the words of an encounter.
const Yield = "yield"

// Stake is what an answer gives or takes.
type Stake struct {
	Coin    design.Coin
	Goods   goods.Load
	Stamina travel.Points
	Days    int
	People  int  // of home's
	Escort  bool // the caravan that is being escorted, and so its job

	// The rest belong to events and crises.
	Granary        int // sacks
	GranaryPercent int // of its sacks, in a price
	HarvestPercent int // of every settlement's standing crop, in a price
	Host           int // men who join it in a price, and leave it in a gain
	Defenders      int
	Delay          int           // days by which the host comes later, in a gain
	Hireling       below.Fighter // who joins the company, in a gain
	Mark           marks.Mark
}

// NoOdds stands for the odds of an option that is certain, or that depends on the player's own skill.
const NoOdds = -1

// Option is one answer. The first of a decision is never refused, and has no price.
type Option struct {
	Word    string
	Name    string // of an answer to an event or a crisis
	Price   Stake  // what it costs if it goes as meant
	Gain    Stake  // what it then wins
	Risk    Stake  // what is lost if it goes wrong
	Odds    int    // in percent, that it goes as meant; or NoOdds
	Ruinous bool   // Its price loses the year.
	Later   Sequel
	Refusal refusal.Reason // why it cannot be chosen
}
