package sim

import (
	"tickmarch/sim/clock"
	"tickmarch/sim/internal/below"
	"tickmarch/sim/internal/campaign"
	"tickmarch/sim/internal/realm"
)

// Reader is a world that can be asked and not changed. It is all that screens and sounds are given.
type Reader struct {
	current  Snapshot
	realm    *realm.Realm
	below    *below.World
	rules    rules
	campaign *campaign.Campaign // nil in a sandbox
	din      Din
	// oldRules is set only to show a replay of those, and hides the figures that today's would get wrong.
	oldRules bool
}

func (r *Reader) state() *state { return &r.current.state }

// Map is the world's map.
func (r *Reader) Map() *Map { return r.current.worldMap }

// Tick is the present instant.
func (r *Reader) Tick() clock.Tick { return r.current.Tick() }

// Steps counts the steps that the world has lived.
func (r *Reader) Steps() clock.Steps { return r.state().Steps }

// Thinks counts the thinks of all parties.
func (r *Reader) Thinks() uint64 { return r.realm.Thinks }

// Parties is the number of parties, which never changes.
func (r *Reader) Parties() int { return len(r.realm.Parties) }

// Below reports whether the player is in the subworld.
func (r *Reader) Below() bool { return r.state().Below.Active }

// Dead reports whether the player is dead.
func (r *Reader) Dead() bool { return r.state().Player.Health == 0 }

// Rested reports whether resting would gain the player nothing.
func (r *Reader) Rested() bool { return r.state().Player.Rested(r.Hungry()) }

// PlayerInfo describes the player.
type PlayerInfo struct {
	Pos                   Pos
	Health, Mana, Stamina Points
	RouteLeft             int        // cells
	InCell                clock.Tick // counted once in 32 ticks
}

// Player describes the player.
func (r *Reader) Player() PlayerInfo {
	p := &r.state().Player
	return PlayerInfo{p.Pos, p.Health, p.Mana, p.Stamina, len(p.Route), p.InCell}
}

// TownInfo describes a town or village today.
type TownInfo struct {
	People      int
	Grain, Crop int // in store and in the fields, in rations of one person's day
}

// Town describes the settlement of an index of [Map.Settlement]. It is zero if there is none.
func (r *Reader) Town(i int) TownInfo {
	if i < 0 || i >= r.Map().Settlements() {
		return TownInfo{}
	}
	t := r.realm.Towns[i]
	return TownInfo{int(t.People), int(t.Grain), int(t.Crop)}
}

// PartyInfo describes a party.
type PartyInfo struct {
	ID       int
	Drawn    Pos // eased by the ticks since its last think
	Heading  Vec // zero when it stands still
	Kind     PartyKind
	Errand   Errand
	Camping  bool
	Strength int
	Sacks    int
	// Home and Bound are indices of settlements. Bandits have neither, and farmers are bound for home.
	Home, Bound int
	Hidden      bool // from the player of a campaign, by distance or the dark
}

// Party describes the party with an ID from 0 to Parties()-1. For any other, ID, Home and Bound are -1.
func (r *Reader) Party(id int) PartyInfo {
	if id < 0 || id >= r.Parties() {
		return PartyInfo{ID: -1, Home: -1, Bound: -1}
	}
	p := &r.realm.Parties[id]
	info := PartyInfo{
		ID: id, Drawn: r.realm.Drawn(id, r.Tick()), Heading: Vec{X: int32(p.Glide[0]), Y: int32(p.Glide[1])},
		Kind: p.Kind, Errand: p.Errand, Camping: p.Camping, Strength: int(p.Strength), Sacks: int(p.Sacks),
		Home: int(p.Home), Bound: int(p.Home), Hidden: r.rules.Hides(p),
	}
	switch {
	case p.Kind == Bandits:
		info.Home = -1
		info.Bound = -1
	case p.Kind != Farmers && p.Errand != Mustering:
		info.Bound = int(r.Map().land.Waypoints[p.Waypoint].Destination())
	}
	return info
}

// InDanger reports whether the living player is under threat: in a fight, hunted or unable to leave the
// subworld, faced with bandits or the host, or chased by bandits on the map, which goes on while the player is below.
func (r *Reader) InDanger() bool {
	asked := r.state().Campaign.Decision.Kind
	faced := asked == Encounter || asked == HostDecision
	return !r.Dead() && (faced || r.Below() && r.below.Dangerous() || r.realm.Chased(r.prey()))
}
