// Package campaign is the game of one year: it joins markets, the cart, jobs and lairs to the realm and the subworld.
package campaign

import (
	"errors"
	"fmt"
	"slices"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/v1/cart"
	"tickmarch/sim/internal/v1/design"
	"tickmarch/sim/internal/v1/jobs"
	"tickmarch/sim/internal/v1/journal"
	"tickmarch/sim/internal/v1/lairs"
	"tickmarch/sim/internal/v1/market"
)

// Rules is the version of the rules that a new campaign gets.
const Rules = 1

// State is all of a campaign that changes. It is zero in a sandbox.
type State struct {
	Rules    uint16
	Cart     cart.Cart
	Markets  []market.Market // by settlement, as is Boards
	Boards   []Board
	Lairs    []lairs.Lair // by haunt
	Treasury design.Coin  // the rest of the world's, against what it began with; so all coin adds up
	Random   fixed.Random

	Cell        land.Cell // where the last step left the player
	Camp        Camp
	LodgedUntil clock.Tick
	Offers      Offers
	Jobs        [design.MostJobs]jobs.Job
	Plight      Plight
	Fight       Fight

	Verdict Verdict
	Journal journal.Journal
}

// Describe describes the campaign to a codec.
func (s *State) Describe(c *codec.Codec) {
	codec.Int(c, &s.Rules)
	s.Cart.Describe(c)
	codec.Slice(c, &s.Markets, land.MaxSettlements, market.Describe)
	codec.Slice(c, &s.Boards, land.MaxSettlements, describeBoard)
	codec.Slice(c, &s.Lairs, land.MaxHaunts, lairs.Describe)
	codec.Int(c, &s.Treasury)
	codec.Int(c, &s.Random)
	codec.Int(c, &s.Cell)
	codec.Bool(c, &s.Camp.Pitched)
	codec.Int(c, &s.Camp.Until)
	codec.Int(c, &s.LodgedUntil)
	s.Offers.describe(c)
	for i := range s.Jobs {
		s.Jobs[i].Describe(c)
	}
	s.Plight.describe(c)
	codec.Int(c, &s.Fight.Foe)
	codec.Int(c, &s.Fight.Haunt)
	s.Verdict.describe(c)
	s.Journal.Describe(c)
}

// CopyTo makes dst a copy that shares no memory with s, reusing dst's.
func (s *State) CopyTo(dst *State) {
	markets := append(dst.Markets[:0], s.Markets...)
	boards := append(dst.Boards[:0], s.Boards...)
	hoards := append(dst.Lairs[:0], s.Lairs...)
	*dst = *s
	dst.Markets = markets
	dst.Boards = boards
	dst.Lairs = hoards
}

// Check refuses a state that the rules could not run on.
func (s *State) Check(m *land.Map, parties int) error {
	switch {
	case s.Rules == 0:
		return nil
	case s.Rules > Rules:
		return fmt.Errorf("%w (the campaign's rules have version %d; this one has up to %d)",
			codec.ErrNewer, s.Rules, Rules)
	case len(s.Markets) != len(m.Settlements) || len(s.Boards) != len(m.Settlements) || len(s.Lairs) != len(m.Haunts):
		return errors.New("the campaign does not fit the map")
	case !s.jobsFit(m, parties) || !s.possible(parties):
		return errors.New("the campaign is in an impossible state")
	}
	return nil
}

func (s *State) jobsFit(m *land.Map, parties int) bool {
	misfit := func(j jobs.Job) bool { return !j.Fits(m, parties) }
	consigned := int32(0)
	for _, j := range s.Jobs {
		consigned += j.Sacks
	}
	return consigned == s.Cart.Consigned &&
		!slices.ContainsFunc(s.Jobs[:], misfit) && !slices.ContainsFunc(s.Offers.Jobs[:], misfit)
}

func (s *State) possible(parties int) bool {
	return s.Cart.Possible() && s.Journal.Possible() && s.Verdict.Outcome < outcomeCount && !land.OffMap(s.Cell) &&
		s.Fight.Foe < foeCount && int(s.Fight.Haunt) < len(s.Lairs) &&
		(s.Plight.Until == 0 || int(max(s.Plight.Caravan, s.Plight.Bandits)) < parties) &&
		!slices.ContainsFunc(s.Lairs, func(l lairs.Lair) bool { return !l.Possible() }) &&
		!slices.ContainsFunc(s.Markets, func(m market.Market) bool { return !m.Purse.Possible() })
}
