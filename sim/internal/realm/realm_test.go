package realm

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/test/expect"
	"tickmarch/sim/internal/test/testmap"
	"tickmarch/sim/internal/travel"
)

func founded(parties int) *Realm { return New(testmap.Valley(), new(State), parties, noon) }

func TestANewRealmHasEachKindInItsShareAndAtItsHomes(t *testing.T) {
	r := founded(3200)
	expect.NoError(t, r.Check(r.land))
	var counts [kindCount]int
	var homes [kindCount][5]bool
	for _, p := range r.Parties {
		counts[p.Kind]++
		homes[p.Kind][p.Home] = true
	}
	expect.Slice(t, "counts", counts[:], 32*30, 32*36, 32*19, 32*15)
	everywhere := [5]bool{true, true, true, true, true}
	towns, haunts := [5]bool{0: true, 2: true}, [5]bool{true, true}
	expect.Slice(t, "homes", homes[:], everywhere, everywhere, towns, haunts)
}

func TestANewRealmHasItsRoadsBusyAndTheRestAtHome(t *testing.T) {
	r := founded(9600)
	var skills, stays, staminas, aheads []int
	for _, p := range r.Parties {
		if p.Kind == Farmers || p.Kind == Bandits {
			expect.Equal(t, "errand", p.Errand, Staying)
			expect.Equal(t, "place", p.Pos, r.home(&p).Centre())
			stays = append(stays, minutesLeft(&p, noon))
			continue
		}
		expect.Equal(t, "errand", p.Errand, Travelling)
		expect.Equal(t, "cells to the waypoint", land.Apart(p.Pos.Cell(), r.land.Waypoints[p.Waypoint].Cell()), 1)
		staminas = append(staminas, int(p.Stamina/travel.Point))
		aheads = append(aheads, land.Apart(p.Pos.Cell(), r.home(&p)))
		if p.Kind == Lord {
			skills = append(skills, int(p.Skill))
		}
	}
	bounds := func(values []int) []int { return []int{slices.Min(values), slices.Max(values)} }
	expect.Slice(t, "lords' skills", bounds(skills), 8, 32)
	expect.Slice(t, "first stays", bounds(stays), 0, 119)
	expect.Slice(t, "staminas", bounds(staminas), 55, 109)
	expect.Slice(t, "cells from home", bounds(aheads), 0, 29)
}

func TestEachPartyThinksOnceIn32Ticks(t *testing.T) {
	r, _ := valley(slices.Repeat([]Party{{Errand: Fighting}}, 75)...)
	for tick := range clock.Tick(32) {
		r.Think(noon+tick, Prey{})
		expect.Equal(t, "thinks", r.Thinks, uint64(75*(tick+1)/32))
	}
	var once travel.Points
	travel.Recover(&once, travel.FullStamina, 32)
	for id, p := range r.Parties {
		expect.Equal(t, fmt.Sprint("the recovery of party ", id), p.Stamina, once)
	}
}

func TestTheGridCountsEachPartyWhereItThoughtLast(t *testing.T) {
	r := founded(9000) // a cohort is more than one batch
	for tick := range clock.Tick(70) {
		r.Think(noon+tick, Prey{})
		if tick%23 != 0 {
			continue
		}
		inCell, inSquare := map[land.Cell]int{}, map[uint16]int{}
		for id, p := range r.Parties {
			at := p.Pos.Cell()
			inCell[at]++
			inSquare[land.Square(at)]++
			x, y := r.Grid().SquareOf(id)
			expect.Equal(t, "the square", [2]int{x, y}, [2]int{at.X() &^ 3, at.Y() &^ 3})
		}
		for at, count := range inCell {
			expect.Equal(t, "in a cell", r.Grid().InCell(at), count)
			expect.Equal(t, "in a square", r.Grid().InSquare(at), inSquare[land.Square(at)])
		}
		expect.Slice(t, "where none is", []int{r.Grid().InCell(0), r.Grid().InSquare(0)}, 0, 0)
	}
}

func TestAPartyThatIsMovedOutOfItsTurnIsCountedAtItsOldPlaceUntilItThinks(t *testing.T) {
	for name, move := range map[string]func(*Realm){
		"beaten":   func(r *Realm) { r.Resolve(0, 0, noon) },
		"released": func(r *Realm) { r.Release(0, testmap.Town, noon) },
		"hunted":   func(r *Realm) { r.fight(&Party{Strength: 255}, &r.Parties[0]) },
	} {
		r, _ := valley(party(Bandits, Fighting, ambush))
		move(r)
		expect.Equal(t, name, r.Grid().InCell(ambush), 1)
		r.Think(noon+31, Prey{})
		expect.Equal(t, name+", after its think", r.Grid().InCell(ambush), 0)
	}
}

func TestAStateThatTheRulesCouldNotRunOnIsRefused(t *testing.T) {
	waypoints := uint32(len(testmap.Valley().Waypoints))
	check := func(change func(*State)) error {
		r, _ := valley(Party{}, Party{})
		change(r.State)
		return r.Check(r.land)
	}
	expect.NoError(t, check(func(s *State) {
		s.NextTown = 4
		s.Lurkers[1] = 1
		s.Towns[0] = Town{People: 20}
		s.Towns[1] = Town{People: 1 << 20, Soil: 1 << 20, Grain: 1 << 30, Crop: 1 << 30, Tending: 4}
		s.Parties[0] = Party{Kind: Lord, Errand: Hunting, Mark: 1, Home: 4, Skill: 32, Waypoint: waypoints - 1}
		s.Parties[1] = party(Bandits, Chasing, ambush)
	}))
	expect.NoError(t, check(func(s *State) { s.Parties = nil }))
	for _, town := range []Town{
		{People: 19}, {People: 1<<20 + 1}, {People: 20, Tending: 5},
		{People: 20, Grain: -1}, {People: 20, Crop: -1}, {People: 20, Soil: -1},
		{People: 20, Grain: 1<<30 + 1}, {People: 20, Crop: 1<<30 + 1}, {People: 20, Soil: 1<<20 + 1},
	} {
		expect.Error(t, check(func(s *State) { s.Towns[4] = town }), "settlements")
	}
	expect.Error(t, check(func(s *State) { s.Towns = s.Towns[1:] }), "settlements")
	expect.Error(t, check(func(s *State) { s.Lurkers = s.Lurkers[1:] }), "settlements")
	expect.Error(t, check(func(s *State) { s.NextTown = 5 }), "settlements")
	expect.Error(t, check(func(s *State) { s.Lurkers[1] = 2 }), "a party")
	for _, p := range []Party{
		{Kind: kindCount}, {Errand: errandCount}, {Home: 5}, {Kind: Bandits, Home: 2}, {Waypoint: waypoints},
		{Walker: travel.Walker{Stamina: -1}}, {Walker: travel.Walker{Stamina: travel.FullStamina + 1}}, {Skill: 33},
		{Mark: land.CellCount}, {Kind: Lord, Errand: Hunting, Mark: 2}, {Kind: Lord, Errand: Chasing},
	} {
		expect.Error(t, check(func(s *State) { s.Parties[1] = p }), "a party")
	}
}

func TestTheWholeStateIsSaved(t *testing.T) {
	expect.Saved(t, func(c *codec.Codec, s *State) {
		s.DescribeTowns(c)
		s.DescribeParties(c)
	})
}

func TestACopySharesNothingWithItsSource(t *testing.T) {
	source := expect.Filled[State]()
	var copied State
	source.CopyTo(&copied)
	clear(source.Parties)
	clear(source.Lurkers)
	clear(source.Towns)
	expect.Equal(t, "whole", reflect.DeepEqual(&copied, expect.Filled[State]()), true)
}
