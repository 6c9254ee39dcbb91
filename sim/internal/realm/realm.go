// Package realm is the life of the map: parties on their errands, and the
// settlements' daily work.
package realm

import (
	"errors"
	"slices"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/travel"
)

// ThinkTicks is the number of ticks between a party's thinks.
const ThinkTicks = 32

// MaxParties is the most that a world can have.
const MaxParties = 1 << 22

// State is all of a realm that changes.
type State struct {
	// Parties is cut into ThinkTicks equal runs, of which one thinks on each tick.
	Parties  []Party
	Lurkers  []uint32 // by haunt, the bandits who last lay in wait there; they may have left since
	Random   fixed.Random
	Thinks   uint64
	Towns    []Town
	NextTown uint16 // in the oldest queued day's work
}

// DescribeParties describes the parties to a codec.
func (s *State) DescribeParties(c *codec.Codec) {
	codec.Slice(c, &s.Parties, MaxParties, describeParty)
	codec.Slice(c, &s.Lurkers, land.MaxHaunts, codec.Int)
	codec.Int(c, &s.Random)
	codec.Int(c, &s.Thinks)
}

// DescribeTowns describes the settlements to a codec.
func (s *State) DescribeTowns(c *codec.Codec) {
	codec.Slice(c, &s.Towns, land.MaxSettlements, describeTown)
	codec.Int(c, &s.NextTown)
}

// CopyTo makes dst a copy that shares no memory with s, reusing dst's.
func (s *State) CopyTo(dst *State) {
	old := *dst
	*dst = *s
	dst.Parties = append(old.Parties[:0], s.Parties...)
	dst.Lurkers = append(old.Lurkers[:0], s.Lurkers...)
	dst.Towns = append(old.Towns[:0], s.Towns...)
}

// Check refuses a state that the rules could not run on.
func (s *State) Check(m *land.Map) error {
	if len(s.Towns) != len(m.Settlements) || int(s.NextTown) >= len(s.Towns) || len(s.Lurkers) != len(m.Haunts) ||
		slices.ContainsFunc(s.Towns, Town.impossible) {
		return errors.New("the settlements do not fit the map")
	}
	misfit := func(p Party) bool { return !p.fits(m, len(s.Parties)) }
	if int(slices.Max(s.Lurkers)) >= max(len(s.Parties), 1) || slices.ContainsFunc(s.Parties, misfit) {
		return errors.New("a party does not fit the map")
	}
	return nil
}

func (p *Party) fits(m *land.Map, parties int) bool {
	homes := len(m.Settlements)
	if p.Kind == Bandits {
		homes = len(m.Haunts)
	}
	switch {
	case p.Kind >= kindCount || p.Errand >= errandCount:
		return false
	case int(p.Home) >= homes || int(p.Waypoint) >= len(m.Waypoints):
		return false
	case p.Stamina < 0 || p.Stamina > travel.FullStamina || p.Skill > travel.MaxSkill:
		return false
	case p.Kind == Farmers && land.OffMap(land.Cell(p.Mark)):
		return false
	case p.Errand == Hunting && int(p.Mark) >= parties:
		return false
	}
	return p.Errand != Chasing || p.Kind == Bandits
}

// Realm runs a State on a map.
type Realm struct {
	*State
	grid *Grid
	land *land.Map

	hooks     Hooks
	cordoned  int // the settlement that is left to the campaign, or -1
	thinkTime travel.Time

	// What the thinks of one tick share.
	now     clock.Tick
	prey    Prey
	catcher int
}

// Resume returns the realm of a state that has passed Check.
func Resume(m *land.Map, s *State) *Realm {
	return &Realm{
		State: s, land: m, grid: newGrid(len(s.Parties)),
		hooks: noHooks{}, cordoned: -1, thinkTime: ThinkTicks * travel.Tick,
	}
}

// New fills s with the settlements and parties of a new world.
func New(m *land.Map, s *State, parties int, now clock.Tick) *Realm {
	*s = State{Parties: make([]Party, parties), Lurkers: make([]uint32, len(m.Haunts)), Random: fixed.Random(^m.Seed)}
	r := Resume(m, s)
	r.now = now
	var seats []uint16
	for i, place := range m.Settlements {
		s.Towns = append(s.Towns, r.foundTown(place))
		if m.Terrain[place.Cell] == land.Town {
			seats = append(seats, uint16(i))
		}
	}
	for cohort := range ThinkTicks {
		first, end := r.cohort(cohort)
		for id := first; id < end; id++ {
			r.foundParty(&s.Parties[id], id-first, end-first, seats)
		}
	}
	return r
}

// foundParty orders a cohort by kind and then by home, so that neighbours in
// memory take the same branches and read the same part of the map.
func (r *Realm) foundParty(p *Party, rank, of int, seats []uint16) {
	const grain = 1 << 12
	share := (rank*100*grain + r.Random.Below(100*grain)) / of
	for ; share >= kinds[p.Kind].share*grain; p.Kind++ {
		share -= kinds[p.Kind].share * grain
	}
	among := func(n int) uint16 { return uint16(share * n / (kinds[p.Kind].share * grain)) }
	switch {
	case p.Kind == Bandits:
		p.Home = among(len(r.land.Haunts))
	case p.Kind == Lord && len(seats) > 0:
		p.Home = seats[among(len(seats))]
		p.Skill = uint8(r.Random.Between(8, travel.MaxSkill))
	default:
		p.Home = among(len(r.land.Settlements))
	}
	r.muster(p)
	p.stay(Staying, r.now, r.Random.Below(120))
	if p.Kind == Lord || p.Kind == Caravan { // the world opens with its roads busy
		r.setOut(p, p.Home)
		for ahead := r.Random.Below(32); ahead > 0 && !r.atRoadsEnd(p); ahead-- {
			p.Pos = r.land.Waypoints[p.Waypoint].Cell().Centre()
			p.Waypoint++
		}
		p.Stamina -= travel.Points(r.Random.Below(int(travel.FullStamina / 2)))
	}
}

func (r *Realm) cohort(n int) (first, end int) {
	return len(r.Parties) * n / ThinkTicks, len(r.Parties) * (n + 1) / ThinkTicks
}

// Prey is the player, as bandits see them.
type Prey struct {
	Pos     land.Pos
	Exposed bool // in the open, and fair game
}

// Think lets the tick's cohort think. It returns the bandits who caught the prey, if any did.
func (r *Realm) Think(now clock.Tick, prey Prey) (catcher int, caught bool) {
	r.now = now
	r.prey = prey
	r.catcher = -1
	cohort := int(now % ThinkTicks)
	first, end := r.cohort(cohort)
	parties := r.Parties[first:end]
	for i := range parties {
		r.think(first+i, &parties[i])
	}
	r.grid.invalidate(cohort, first, end)
	r.Thinks += uint64(end - first)
	return r.catcher, r.catcher >= 0
}
