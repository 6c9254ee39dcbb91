// Package journal is a campaign's memory: what has happened lately, and how each day of the year stood.
package journal

import (
	"tickmarch/sim/clock"
	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/company"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/goods"
)

// Kind is what a note tells of. The values are stored in saves.
type Kind uint8

// The kinds, each with what a note's Count and Coin are.
const (
	Bought      Kind = iota + 1 // sacks, and their cost
	Sold                        // sacks, and what they fetched
	Gave                        // sacks
	Provisioned                 // rations, and their cost
	Acquired                    // the Gear, and its price
	Lodged                      // the price
	JobTaken                    // the JobKind, and its pay
	JobDone                     // the JobKind, and its pay
	JobFailed                   // the JobKind, and the forfeit
	Robbed                      // sacks and coin lost to a band
	Pilfered                    // sacks and coin lost to thieves in the night
	Bounty                      // sacks and coin won from a band
	Looted                      // sacks and coin taken from a lair
	LairFound
	CaravanAttacked // a caravan is being robbed nearby
	Rescued
	Hungered    // days without food
	Dismissed   // Who was sent away
	Skilled     // the new skill
	GranaryLow  // days left
	TownStarved // the dead
	Won
	Lost
	FoodLow       // days until the first without food
	OpenedSack    // of a job's; the pay that this cost
	Hired         // Who, the kind of fighter, and the price
	Unpaid        // Who left for want of a wage
	Unfed         // Who left for want of a ration
	Wounded       // Who, and the days until they are fit
	Mended        // Who is fit again
	Slain         // Who is dead
	Promoted      // Who, the new level, and the new wage
	Scattered     // the hirelings who were lost by a defeat
	ChiefSlain    // Who, and the loot
	Plundered     // sacks and coin taken from the cart during a fight
	PaidOff       // sacks and coin
	Fled          // the sacks that were dropped
	Caught        // The flight failed.
	Routed        // The company lost a fight without the player.
	Defeated      // sacks and coin lost with the player struck down
	Woke          // the days for which another defeat is death
	WagesLow      // the next day's wages, which the purse does not cover
	WarlordWord   // the warlord's row
	HostDated     // the day of the year
	HostThinned   // the men fewer who are expected
	HostMusters   // days until it comes
	HostMarches   // men
	HostNear      // men
	HostCame      // men
	HostDispersed // men
	FoughtAlone   // men
	FellAtWalls   // The player was struck down.
	WarlordSlain  // the warlord's row
	HostBeaten    // the townsfolk who died
	TookWarChest  // its coin
	HomeSacked    // the townsfolk who died
	TributePaid   // sacks and coin
	GatesOpened   // the townsfolk who were led away

	WorkBegun     // the code of a work's level, and its coin
	WorkFinished  // the code of a work's level
	Delivered     // the code of a work's level, and the Goods that were left for it
	Requested     // a request's place in the year
	Granted       // likewise
	RequestLapsed // likewise
	Volunteered   // Who, and the kind of fighter
	Damp          // sacks that spoil in a day
	Reaped        // sacks that the autumn will bring in
	Unloaded      // sacks that the hungry town took from the cart

	Rumoured // the code of an event's step
	Warned   // the code of a crisis's step
	Answered // the code of a step
	Followed // likewise, for a sequel
	kindCount
)

// Note is something that happened.
type Note struct {
	At    clock.Tick
	Kind  Kind
	Who   company.Name // the hireling or the chief, if it is about one
	Place uint16       // the settlement that it is about, or else the nearest
	Count int32
	Goods goods.Load // that changed hands, for a kind that counts sacks
	Coin  design.Coin
}

// Day is how things stood after a day's work.
type Day struct {
	People, Granary int32 // at home; the granary is in sacks
	Coin            design.Coin
}

const keptNotes = 64

// Journal holds the latest notes, and the first year's days.
type Journal struct {
	Notes   [keptNotes]Note // a ring
	Written uint64
	Days    [clock.DaysPerYear + 1]Day
	Charted uint8
}

// Describe describes the journal to a codec.
func (j *Journal) Describe(c *codec.Codec) {
	for i := range j.Notes {
		n := &j.Notes[i]
		codec.Int(c, &n.At)
		codec.Int(c, &n.Kind)
		codec.Int(c, &n.Who)
		codec.Int(c, &n.Place)
		codec.Int(c, &n.Count)
		n.Goods.Describe(c)
		codec.Int(c, &n.Coin)
	}
	codec.Int(c, &j.Written)
	for i := range j.Days {
		codec.Int(c, &j.Days[i].People)
		codec.Int(c, &j.Days[i].Granary)
		codec.Int(c, &j.Days[i].Coin)
	}
	codec.Int(c, &j.Charted)
}

// Possible reports whether the journal can be read and added to.
func (j *Journal) Possible() bool {
	for _, n := range j.Notes {
		if n.Kind >= kindCount {
			return false
		}
	}
	return int(j.Charted) <= len(j.Days)
}

// Add writes a note over the oldest.
func (j *Journal) Add(n Note) {
	j.Notes[j.Written%keptNotes] = n
	j.Written++
}

// AppendNotes appends the notes, newest first.
func (j *Journal) AppendNotes(notes []Note) []Note {
	for back := range min(j.Written, keptNotes) {
		notes = append(notes, j.Notes[(j.Written-1-back)%keptNotes])
	}
	return notes
}

// Chart adds a day, until the year is full.
func (j *Journal) Chart(d Day) {
	if int(j.Charted) < len(j.Days) {
		j.Days[j.Charted] = d
		j.Charted++
	}
}
