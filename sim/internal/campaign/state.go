package campaign

import (
	"errors"
	"slices"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/cart"
	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/company"
	"tickmarch/sim/internal/decision"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/goods"
	"tickmarch/sim/internal/incidents"
	"tickmarch/sim/internal/jobs"
	"tickmarch/sim/internal/journal"
	"tickmarch/sim/internal/lairs"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/market"
	"tickmarch/sim/internal/townsfolk"
	"tickmarch/sim/internal/warlord"
	"tickmarch/sim/internal/works"
)

// State is all of a campaign that changes. It is zero in a sandbox.
type State struct {
	CommonState
	TradeState
	WorkState
	BanditryState
	Camp      Camp
	Order     Order
	Decision  decision.Decision
	Incidents incidents.State
}

// CommonState is what several parts change.
type CommonState struct {
	Difficulty  design.Difficulty
	Cart        cart.Cart
	Company     company.Company
	Fallen      company.Fallen
	Random      fixed.Random
	WakesAt     clock.Tick   // from the last defeat, or 0
	Treasury    design.Coin  // the rest of the world's, against what it began with; so all coin adds up
	Used        goods.Load   // by the rest of the world, less what it made; so all goods add up
	Baked       int32        // rations of bread that came from no granary; likewise
	Lairs       []lairs.Lair // by haunt
	Cell        land.Cell    // where the last step left the player
	LodgedUntil clock.Tick
	War         warlord.State
	Altered     bool // by a developer's command
	EverNoted   journal.KindSet
	Verdict     Verdict
	Journal     journal.Journal
	Works       works.Sites
	Granted     [townsfolk.InYear]bool // by the request's place in the year
}

// Begun reports whether there is a campaign.
func (s *State) Begun() bool { return len(s.Markets) > 0 }

// Describe describes the campaign to a codec.
func (s *State) Describe(c *codec.Codec) {
	codec.Int(c, &s.Difficulty)
	s.Cart.Describe(c)
	codec.Slice(c, &s.Markets, land.MaxSettlements, market.Describe)
	codec.Slice(c, &s.Boards, land.MaxSettlements, describeBoard)
	codec.Slice(c, &s.Lairs, land.MaxHaunts, lairs.Describe)
	codec.Int(c, &s.Treasury)
	s.Used.Describe(c)
	codec.Int(c, &s.Baked)
	s.Books.Describe(c)
	codec.Int(c, &s.Random)
	codec.Int(c, &s.Cell)
	codec.Bool(c, &s.Camp.Pitched)
	codec.Int(c, &s.Camp.Until)
	s.Order.describe(c)
	codec.Bool(c, &s.Altered)
	s.EverNoted.Describe(c)
	codec.Int(c, &s.LodgedUntil)
	s.Offers.describe(c)
	for i := range s.Jobs {
		s.Jobs[i].Describe(c)
	}
	s.Attack.describe(c)
	codec.Int(c, &s.Fight.Foe)
	codec.Int(c, &s.Fight.Haunt)
	s.Verdict.describe(c)
	s.Journal.Describe(c)
	s.Company.Describe(c)
	s.Works.Describe(c)
	codec.Array(c, s.Granted[:], codec.Bool)
	s.Decision.Describe(c)
	codec.Int(c, &s.WakesAt)
	s.War.Describe(c)
	s.Incidents.Describe(c)
	s.Fallen.Describe(c)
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
	case !s.Begun():
		return nil
	case len(s.Markets) != len(m.Settlements) || len(s.Boards) != len(m.Settlements) || len(s.Lairs) != len(m.Haunts):
		return errors.New("the campaign does not fit the map")
	case s.Difficulty >= design.DifficultyCount:
		return errors.New("the campaign has an unknown difficulty")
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
		s.Works.Possible() &&
		s.Company.Possible() && s.Decision.Kind < decision.KindCount &&
		(s.Decision.Kind != decision.Encounter || int(s.Decision.Subject) < parties) &&
		s.War.Possible(len(s.Lairs)) && (s.Decision.Kind != decision.Host || s.War.Stage == warlord.AtGates) &&
		s.incidentsPossible() &&
		s.Fight.Foe < foeCount && int(s.Fight.Haunt) < len(s.Lairs) &&
		(s.Attack.Until == 0 || int(max(s.Attack.Caravan, s.Attack.Bandits)) < parties) &&
		!slices.ContainsFunc(s.Lairs, func(l lairs.Lair) bool { return !l.Possible() }) &&
		!slices.ContainsFunc(s.Markets, func(m market.Market) bool { return !m.Purse.Possible() })
}
