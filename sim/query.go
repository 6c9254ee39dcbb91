package sim

import "tickmarch/sim/clock"

// Map is the world's map.
func (w *World) Map() *Map {
	if w.empty() {
		return nil
	}
	return w.current.worldMap
}

// Tick is the present instant.
func (w *World) Tick() clock.Tick {
	if w.empty() {
		return 0
	}
	return w.current.Tick()
}

// Steps counts the steps that the world has lived.
func (w *World) Steps() clock.Steps {
	if w.empty() {
		return 0
	}
	return w.current.state.Steps
}

// Thinks counts the thinks of all parties.
func (w *World) Thinks() uint64 {
	if w.empty() {
		return 0
	}
	return w.realm.Thinks
}

// Parties is the number of parties, which never changes.
func (w *World) Parties() int {
	if w.empty() {
		return 0
	}
	return len(w.realm.Parties)
}

// Below reports whether the player is in the subworld.
func (w *World) Below() bool { return !w.empty() && w.current.state.Below.Active }

// Dead reports whether the player is dead.
func (w *World) Dead() bool { return w.empty() || w.current.state.Player.Health == 0 }

// Rested reports whether all the player's bars are full.
func (w *World) Rested() bool {
	return !w.empty() && w.current.state.Player.Rested()
}

// PlayerInfo describes the player.
type PlayerInfo struct {
	Pos                   Pos
	Health, Mana, Stamina Points
	RouteLeft             int        // cells
	InCell                clock.Tick // counted once in 32 ticks
}

// Player describes the player.
func (w *World) Player() PlayerInfo {
	if w.empty() {
		return PlayerInfo{}
	}
	p := &w.current.state.Player
	return PlayerInfo{p.Pos, p.Health, p.Mana, p.Stamina, len(p.Route), p.InCell}
}

// TownInfo describes a town or village today.
type TownInfo struct {
	People      int
	Grain, Crop int // in store and in the fields, in rations of one person's day
}

// Town describes the settlement of an index of [Map.Settlement]. It is zero if there is none.
func (w *World) Town(i int) TownInfo {
	if i < 0 || i >= w.Map().Settlements() {
		return TownInfo{}
	}
	t := w.realm.Towns[i]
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
func (w *World) Party(id int) PartyInfo {
	if id < 0 || id >= w.Parties() {
		return PartyInfo{ID: -1, Home: -1, Bound: -1}
	}
	p := &w.realm.Parties[id]
	info := PartyInfo{
		ID: id, Drawn: w.realm.Drawn(id, w.Tick()), Heading: Vec{X: int32(p.Glide[0]), Y: int32(p.Glide[1])},
		Kind: p.Kind, Errand: p.Errand, Camping: p.Camping, Strength: int(p.Strength), Sacks: int(p.Sacks), Home: int(p.Home), Bound: int(p.Home),
		Hidden: w.rules.Hides(p),
	}
	switch {
	case p.Kind == Bandits:
		info.Home = -1
		info.Bound = -1
	case p.Kind != Farmers && p.Errand != Mustering:
		info.Bound = int(w.current.worldMap.land.Waypoints[p.Waypoint].Destination())
	}
	return info
}
