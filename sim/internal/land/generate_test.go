package land_test

import (
	"slices"
	"sync"
	"testing"

	"github.com/cespare/xxhash/v2"

	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/test/expect"
	"tickmarch/sim/internal/test/testmap"
)

var generated = sync.OnceValue(func() *land.Map { return land.Generate(7, func(string, int) {}) })

// An old replay of a sandbox holds only its seed.
func TestASeedAlwaysGivesTheSameMap(t *testing.T) {
	data := testmap.Draft{Map: generated()}.Encode()
	expect.Equal(t, "the hash of seed 7", xxhash.Sum64(data), 0x7897ea265f5c8d30)
	loaded, err := land.Decode(data)
	expect.NoError(t, err)
	expect.Equal(t, "the capital after loading", loaded.Capital, generated().Capital)
}

func TestAGeneratedMapHasEveryTerrainAndIsTwoFifthsSea(t *testing.T) {
	var counts [land.Town + 1]int
	for _, terrain := range generated().Terrain {
		counts[terrain]++
	}
	expect.Equal(t, "a terrain is missing", slices.Contains(counts[:], 0), false)
	expect.Near(t, "sea", counts[land.Sea], land.CellCount*2/5, land.CellCount/100)
	expect.Equal(t, "settled cells", counts[land.Village]+counts[land.Town], len(generated().Settlements))
}

func TestTheCapitalIsATownAndNoTwoSettlementsShareAName(t *testing.T) {
	m := generated()
	expect.Equal(t, "the capital", m.Terrain[m.Settlements[m.Capital].Cell], land.Town)
	names := map[string]bool{}
	for _, s := range m.Settlements {
		names[s.Name] = true
	}
	expect.Equal(t, "names", len(names), len(m.Settlements))
}

func TestEveryRoadCanBeMarched(t *testing.T) {
	m := generated()
	for _, road := range m.Roads {
		for i, to := range road.Cells[1:] {
			expect.Equal(t, "passable", m.CanStep(road.Cells[i], to) && m.Terrain[to] != land.Sea, true)
		}
	}
}

func TestHauntsLieApartOnRoadsInDryWildCountry(t *testing.T) {
	m := generated()
	for i, h := range m.Haunts {
		expect.Equal(t, "on a road", m.Links[h.Ambush] != 0, true)
		expect.Near(t, "cells to the lair", land.Apart(h.Ambush, h.Lair), 3, 3)
		for _, other := range m.Haunts[:i] {
			expect.Equal(t, "out of another's reach", land.Apart(h.Ambush, other.Ambush) > 12, true)
		}
		for n := range 13 * 13 {
			terrain := m.Terrain[h.Ambush.Offset(n%13-6, n/13-6)]
			expect.Equal(t, "wet or settled", land.Wet(terrain) || terrain.Settled(), false)
		}
	}
}
