package roads

import (
	"testing"

	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/test/expect"
	"tickmarch/sim/internal/test/testmap"
)

// shortcut is the valley with a road from the south to the town, and a village that no road reaches.
func shortcut() *land.Map {
	d := testmap.DraftValley()
	d.Join(testmap.SouthVillage, testmap.Town) // 20 diagonal steps and 10 straight ones
	d.Settle(land.Village, testmap.Cell(0, 50))
	d.Settle(land.Village, testmap.Cell(9, 50))
	d.Join(5, 6)
	return d.Finish()
}

func TestRoadsLeadBothWaysAndADiagonalIsLonger(t *testing.T) {
	net := Of(shortcut())
	expect.Slice(t, "from the village", net[testmap.Village], Road{0, 30}, Road{2, 30}, Road{4, 20})
	expect.Slice(t, "from the south", net[testmap.SouthVillage], Road{1, 20}, Road{2, 38})
}

func TestASearchFindsTheShortestWaysFromTheNearestStart(t *testing.T) {
	m := shortcut()
	s := NewSearch(m, Of(m))
	expect.Slice(t, "from the south", s.From(testmap.SouthVillage).Cells, 50, 20, 38, 68, 0, Unreachable, Unreachable)
	s.FromAll(func(settlement int) bool { return settlement == testmap.Home || settlement == testmap.FarVillage })
	expect.Slice(t, "from both ends", s.Cells[:5], 0, 30, 30, 0, 50)
	expect.Equal(t, "from the south again", s.From(testmap.SouthVillage).Cells[testmap.Town], 38)
}

func TestAWayIsWholeAndEndsAtItsGoal(t *testing.T) {
	m := shortcut()
	s := NewSearch(m, Of(m)).From(testmap.FarVillage)
	toLair, found := s.AppendWayToLair(nil, m.Haunts[testmap.NearHaunt])
	expect.Equal(t, "found", found, true)
	for goal, way := range map[land.Cell][]land.Cell{
		testmap.Cell(0, 0): s.AppendWay(nil, testmap.Home), testmap.Cell(45, 4): toLair,
	} {
		at := m.Settlements[testmap.FarVillage].Cell
		for _, next := range way {
			expect.Equal(t, "a step", land.Apart(at, next), 1)
			at = next
		}
		expect.Equal(t, "the end", at, goal)
	}
	expect.Equal(t, "cells to the lair", len(toLair), 45+4)
	_, found = s.From(5).AppendWayToLair(nil, m.Haunts[testmap.NearHaunt])
	expect.Equal(t, "found from other roads", found, false)
}
