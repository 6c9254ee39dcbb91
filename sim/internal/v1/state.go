package v1

import (
	"errors"
	"slices"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/travel"
	"tickmarch/sim/internal/v1/below"
	"tickmarch/sim/internal/v1/campaign"
	"tickmarch/sim/internal/v1/realm"
)

// State is all of a world that changes.
type State struct {
	Calendar clock.Calendar
	Divisor  clock.Divisor
	Steps    clock.Steps
	Player   Player
	Realm    realm.State
	Below    below.State
	Campaign campaign.State
}

// Sections describes the state, for loading and for hashing.
var Sections = []codec.Section[State]{
	{Name: "clock", Version: 1, Describe: func(c *codec.Codec, s *State) {
		codec.Int(c, &s.Calendar.Now)
		codec.Int(c, &s.Calendar.DaysQueued)
		codec.Int(c, &s.Divisor)
		codec.Int(c, &s.Steps)
	}},
	{Name: "player", Version: 1, Describe: func(c *codec.Codec, s *State) { s.Player.describe(c) }},
	{Name: "towns", Version: 1, Describe: func(c *codec.Codec, s *State) { s.Realm.DescribeTowns(c) }},
	{Name: "parties", Version: 1, Describe: func(c *codec.Codec, s *State) { s.Realm.DescribeParties(c) }},
	{Name: "subworld", Version: 1, Describe: func(c *codec.Codec, s *State) { s.Below.Describe(c) }},
	{
		Name: "campaign", Version: 1, Describe: func(c *codec.Codec, s *State) { s.Campaign.Describe(c) },
		Default: &codec.Default[State]{
			Set:   func(s *State) { s.Campaign = campaign.State{} },
			Holds: func(s *State) bool { return s.Campaign.Rules == 0 },
		},
	},
	{
		Name: "fight", Version: 1, Describe: func(c *codec.Codec, s *State) { s.Below.Fight.Describe(c) },
		Default: &codec.Default[State]{
			Set:   func(s *State) { s.Below.Fight = below.Fight{} },
			Holds: func(s *State) bool { return s.Below.Fight == below.Fight{} },
		},
	},
}

func (s *State) check(m *land.Map) error {
	p := &s.Player
	overfull := p.Health > travel.FullHealth || p.Mana > travel.FullMana || p.Stamina > travel.FullStamina
	impossibleBars := overfull || min(p.Health, p.Mana, p.Stamina) < 0
	if s.Divisor >= clock.StepsPerTickBelow || impossibleBars || slices.ContainsFunc(p.Route, land.OffMap) {
		return errors.New("the clock or the player is in an impossible state")
	}
	parties := len(s.Realm.Parties)
	return errors.Join(s.Realm.Check(m), s.Below.Check(parties, s.Campaign.Rules != 0), s.Campaign.Check(m, parties))
}

func (s *State) copyTo(dst *State) {
	dst.Calendar = s.Calendar
	dst.Divisor = s.Divisor
	dst.Steps = s.Steps
	dst.Player = s.Player
	dst.Player.Route = slices.Clone(s.Player.Route)
	s.Realm.CopyTo(&dst.Realm)
	s.Below.CopyTo(&dst.Below)
	s.Campaign.CopyTo(&dst.Campaign)
}
