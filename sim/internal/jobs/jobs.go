// Package jobs makes offers of work from the world's real state.
package jobs

import (
	"tickmarch/sim/clock"
	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/land"
)

// Kind is what a job asks for. The values are stored in saves.
type Kind uint8

// The kinds.
const (
	None   Kind = iota
	Haul        // carry sacks to a hungry settlement
	Escort      // see a caravan in
	Clear       // kill a lair's keepers
	Letter      // take home's word to a market
	KindCount
)

// Job is an offer, or a promise that the player has made.
type Job struct {
	Kind   Kind
	From   uint16 // the settlement that pays
	To     uint16 // a settlement, or for Clear a haunt
	Sacks  int32  // of a Haul
	Party  uint32 // of an Escort
	Pay    design.Coin
	Before clock.Tick // the first on which it is late: a whole hour
}

// Describe describes a job to a codec.
func (j *Job) Describe(c *codec.Codec) {
	codec.Int(c, &j.Kind)
	codec.Int(c, &j.From)
	codec.Int(c, &j.To)
	codec.Int(c, &j.Sacks)
	codec.Int(c, &j.Party)
	codec.Int(c, &j.Pay)
	codec.Int(c, &j.Before)
}

// Fits reports whether the job names only what there is.
func (j *Job) Fits(m *land.Map, parties int) bool {
	places := len(m.Settlements)
	if j.Kind == Clear {
		places = len(m.Haunts)
	}
	return j.Kind < KindCount && int(j.From) < len(m.Settlements) && int(j.To) < places && j.Pay.Possible() &&
		j.Sacks >= 0 && j.Sacks <= design.MostHauled && (j.Kind != Escort || int(j.Party) < parties)
}

// Goal is the cell where the job is done.
func (j *Job) Goal(m *land.Map) land.Cell {
	if j.Kind == Clear {
		return m.Haunts[j.To].Lair
	}
	return m.Settlements[j.To].Cell
}

// Forfeit is the price of failing.
func (j *Job) Forfeit() design.Coin { return j.Pay * design.ForfeitPercent / 100 }
