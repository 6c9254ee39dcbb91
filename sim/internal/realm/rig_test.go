package realm

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/test/expect"
	"tickmarch/sim/internal/test/testmap"
	"tickmarch/sim/internal/travel"
)

var (
	cell = testmap.Cell
	noon = testmap.At(1, 12)
)

// spy is hooks that list their calls.
type spy struct {
	shy   bool
	calls []string
}

func (s *spy) Dares(*Party) bool { return !s.shy }

func (s *spy) Waylaid(traveller, bandits int) {
	s.calls = append(s.calls, fmt.Sprint("waylaid ", traveller, bandits))
}

func (s *spy) Stashed(bandits *Party) {
	s.calls = append(s.calls, fmt.Sprint("stashed ", bandits.Sacks))
}

func (s *spy) Lodged(id int, settlement uint16) {
	s.calls = append(s.calls, fmt.Sprint("lodged ", id, settlement))
}

// valley is a realm at noon on the first day, which is 64 days from the harvest.
// Each settlement has 100 people, and just the grain that they need until then.
func valley(parties ...Party) (*Realm, *spy) {
	towns := slices.Repeat([]Town{{People: 100, Grain: 6400}}, 5)
	r := Resume(testmap.Valley(), &State{Parties: parties, Lurkers: make([]uint32, 2), Towns: towns})
	r.now = noon
	hooks := new(spy)
	r.SetHooks(hooks)
	return r, hooks
}

// party is rested, and belongs to the village or to the far haunt. Any stay of its ends at noon.
func party(kind Kind, errand Errand, at land.Cell) Party {
	walker := travel.Walker{Pos: at.Centre(), Stamina: travel.FullStamina}
	return Party{Walker: walker, Kind: kind, Errand: errand, Home: 1, Strength: 3, Until: uint16(noon)}
}

// onRoad is a party in the middle of a cell, on its way from one settlement to the next.
func onRoad(kind Kind, at land.Cell, to uint16) Party {
	p := party(kind, Travelling, at)
	p.Waypoint = uint32(slices.Index(testmap.Valley().Waypoints, land.Waypoint(to)*land.CellCount+land.Waypoint(at)))
	return p
}

func (r *Realm) thinks(id, times int) *Party {
	for range times {
		r.think(id, &r.Parties[id])
	}
	return &r.Parties[id]
}

func (r *Realm) destination(id int) uint16 {
	return r.land.Waypoints[r.Parties[id].Waypoint].Destination()
}

func minutesLeft(p *Party, now clock.Tick) int {
	return int(clock.Between(now, now+clock.Tick(p.Until-uint16(now))).Minutes)
}

// spans fails the test unless many rolls reach from just low to just high.
func spans(t *testing.T, what string, low, high int, roll func() int) {
	t.Helper()
	least, most := math.MaxInt, math.MinInt
	for range 20 * (high - low + 1) {
		value := roll()
		least = min(least, value)
		most = max(most, value)
	}
	expect.Slice(t, what, []int{least, most}, low, high)
}

// afterThink returns a roll for spans: a party thinks once, from the same start each time.
func afterThink(start Party, now clock.Tick, measure func(*Party) int) func() int {
	r, _ := valley(start)
	r.now = now
	return func() int {
		r.Parties[0] = start
		return measure(r.thinks(0, 1))
	}
}

func stayAfterThink(start Party, now clock.Tick) func() int {
	return afterThink(start, now, func(p *Party) int { return minutesLeft(p, now) })
}
