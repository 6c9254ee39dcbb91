package ground

import (
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/land"
)

const (
	campReach  = 64 * tile // from the fire, beyond which no body touches a camp
	mostInCamp = 24
)

// Camp is the fire of the lair in a cell, east of its centre.
func Camp(lair land.Cell) land.Pos { return lair.Centre().Plus(fixed.Vec{X: 72 * tile}) }

// campPart stands so many tiles east and south of the fire, and faces along another such pair.
type campPart struct {
	kind             FixtureKind
	x, y, outX, outY int32
}

// campSizes holds each part's half width and half depth, in tiles.
var campSizes = [fixtureKindCount][2]int32{Campfire: {2, 2}, Hoard: {5, 5}, Tent: {6, 5}, Stakes: {8, 1}}

// camps lists the layouts. Tents and hoards stand on the lines between plots, which trees and rocks keep away from.
// All is clear of the crags, and of 16 tiles round the fire. A keeper whose post is blocked stands beside it.
var camps = [...][]campPart{
	{ // open, with stakes at its corners
		{Campfire, 0, 0, -1, 0}, {Hoard, 24, -32, -3, 2},
		{Tent, -8, -32, -1, 3}, {Tent, -8, 32, -1, -4}, {Tent, 34, 0, -1, 0}, {Tent, 24, 32, -4, -3},
		{Stakes, -30, -26, -2, -1}, {Stakes, -30, 26, -2, 1}, {Stakes, 46, -18, 3, -1}, {Stakes, 46, 18, 3, 1},
	},
	{ // a stockade, with a gate in front and a gap behind
		{Campfire, 0, 0, -1, 0}, {Hoard, 24, 0, -1, 0}, {Tent, -8, -32, 0, 1}, {Tent, -8, 32, 0, -1},
		{Stakes, -40, -16, -1, 0}, {Stakes, -34, -29, -1, -1}, {Stakes, -21, -37, -1, -3}, {Stakes, -6, -40, 0, -1},
		{Stakes, 10, -40, 0, -1}, {Stakes, 24, -35, 2, -3}, {Stakes, 35, -24, 3, -2},
		{Stakes, -40, 16, -1, 0}, {Stakes, -34, 29, -1, 1}, {Stakes, -21, 37, -1, 3}, {Stakes, -6, 40, 0, 1},
		{Stakes, 10, 40, 0, 1}, {Stakes, 24, 35, 2, 3}, {Stakes, 35, 24, 3, 2},
	},
	{ // a fence across the way in, which must be gone round
		{Campfire, 0, 0, -1, 0}, {Hoard, 40, 0, -1, 0}, {Tent, 24, -20, -1, 0}, {Tent, 24, 20, -1, 0},
		{Stakes, -32, -16, -1, 0}, {Stakes, -32, 0, -1, 0}, {Stakes, -32, 16, -1, 0},
		{Stakes, -26, -29, -1, -1}, {Stakes, -26, 29, -1, 1},
	},
	{ // a lane of tents, behind a funnel of stakes
		{Campfire, 0, 0, -1, 0}, {Hoard, 50, 0, -1, 0},
		{Tent, -8, -32, 0, 1}, {Tent, 10, -32, 0, 1}, {Tent, 28, -32, 0, 1},
		{Tent, -8, 32, 0, -1}, {Tent, 10, 32, 0, -1}, {Tent, 28, 32, 0, -1},
		{Stakes, -42, -26, -1, 1}, {Stakes, -31, -15, -1, 1}, {Stakes, -42, 26, -1, -1}, {Stakes, -31, 15, -1, -1},
	},
}

// isLair looks in each square that the haunt's ambush could lie in.
func isLair(m *land.Map, c land.Cell) bool {
	for y := -land.HauntReach; y <= land.HauntReach; y += land.SquareSide {
		for x := -land.HauntReach; x <= land.HauntReach; x += land.SquareSide {
			if haunt, ok := m.HauntIn(land.Square(c.Offset(x, y))); ok && m.Haunts[haunt].Lair == c {
				return true
			}
		}
	}
	return false
}

func layoutOf(m *land.Map, c land.Cell) int {
	return int(fixed.Hash(m.Seed+20, uint32(c), 0) % uint64(len(camps)))
}

// appendCamp appends a lair's camp. Where a road runs through the cell, it leaves that open.
func appendCamp(fixtures []Fixture, m *land.Map, c land.Cell) []Fixture {
	for _, part := range camps[layoutOf(m, c)] {
		at := Camp(c).Plus(fixed.Vec{X: part.x * tile, Y: part.y * tile})
		facing := fixed.Resized(fixed.Vec{X: part.outX * tile, Y: part.outY * tile}, fixed.Unit)
		size := campSizes[part.kind]
		f := Fixture{part.kind, at, facing, size[0] * tile, size[1] * tile}
		if m.Links[c] == 0 || fromRoad(m, at) > RoadHalfWidth+f.HalfWidth {
			fixtures = append(fixtures, f)
		}
	}
	return fixtures
}
