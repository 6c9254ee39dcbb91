package ground

import (
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/land"
)

const campReach = 64 * tile // from the fire, beyond which no body touches a camp

// Camp is the fire of the lair in a cell, east of its centre.
func Camp(lair land.Cell) land.Pos { return lair.Centre().Plus(fixed.Vec{X: 72 * tile}) }

// camp lists what stands around the fire, in tiles from it. The tents and the hoard stand on the lines between
// plots, which trees and rocks keep away from. All is clear of the crags, of the ring in which
// the keepers wake, and of the way in from the west.
var camp = [...]struct {
	kind                 FixtureKind
	place, facing        fixed.Vec
	halfWidth, halfDepth int32
}{
	{Campfire, fixed.Vec{}, fixed.Vec{X: -1}, 2, 2},
	{Hoard, fixed.Vec{X: 24, Y: -32}, fixed.Vec{X: -3, Y: 2}, 5, 5},
	{Tent, fixed.Vec{X: -8, Y: -32}, fixed.Vec{X: -1, Y: 3}, 6, 5},
	{Tent, fixed.Vec{X: -8, Y: 32}, fixed.Vec{X: -1, Y: -4}, 6, 5},
	{Tent, fixed.Vec{X: 34}, fixed.Vec{X: -1}, 6, 5},
	{Tent, fixed.Vec{X: 24, Y: 32}, fixed.Vec{X: -4, Y: -3}, 6, 5},
	{Stakes, fixed.Vec{X: -30, Y: -26}, fixed.Vec{X: -2, Y: -1}, 8, 1},
	{Stakes, fixed.Vec{X: -30, Y: 26}, fixed.Vec{X: -2, Y: 1}, 8, 1},
	{Stakes, fixed.Vec{X: 46, Y: -18}, fixed.Vec{X: 3, Y: -1}, 8, 1},
	{Stakes, fixed.Vec{X: 46, Y: 18}, fixed.Vec{X: 3, Y: 1}, 8, 1},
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

// appendCamp appends a lair's camp. Where a road runs through the cell, it leaves that open.
func appendCamp(fixtures []Fixture, m *land.Map, c land.Cell) []Fixture {
	for _, part := range camp {
		at := Camp(c).Plus(fixed.Vec{X: part.place.X * tile, Y: part.place.Y * tile})
		facing := fixed.Resized(fixed.Vec{X: part.facing.X * tile, Y: part.facing.Y * tile}, fixed.Unit)
		f := Fixture{part.kind, at, facing, part.halfWidth * tile, part.halfDepth * tile}
		if m.Links[c] == 0 || fromRoad(m, at) > RoadHalfWidth+f.HalfWidth {
			fixtures = append(fixtures, f)
		}
	}
	return fixtures
}
