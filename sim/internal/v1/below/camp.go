package below

import (
	"slices"

	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/ground"
	"tickmarch/sim/internal/land"
)

const campReach = 64 * tile // from the fire, beyond which no body touches a camp

// camp is the one layout that every lair had, in tiles from the fire.
var camp = [...]struct {
	kind                 ground.FixtureKind
	place, facing        fixed.Vec
	halfWidth, halfDepth int32
}{
	{ground.Campfire, fixed.Vec{}, fixed.Vec{X: -1}, 2, 2},
	{ground.Hoard, fixed.Vec{X: 24, Y: -32}, fixed.Vec{X: -3, Y: 2}, 5, 5},
	{ground.Tent, fixed.Vec{X: -8, Y: -32}, fixed.Vec{X: -1, Y: 3}, 6, 5},
	{ground.Tent, fixed.Vec{X: -8, Y: 32}, fixed.Vec{X: -1, Y: -4}, 6, 5},
	{ground.Tent, fixed.Vec{X: 34}, fixed.Vec{X: -1}, 6, 5},
	{ground.Tent, fixed.Vec{X: 24, Y: 32}, fixed.Vec{X: -4, Y: -3}, 6, 5},
	{ground.Stakes, fixed.Vec{X: -30, Y: -26}, fixed.Vec{X: -2, Y: -1}, 8, 1},
	{ground.Stakes, fixed.Vec{X: -30, Y: 26}, fixed.Vec{X: -2, Y: 1}, 8, 1},
	{ground.Stakes, fixed.Vec{X: 46, Y: -18}, fixed.Vec{X: 3, Y: -1}, 8, 1},
	{ground.Stakes, fixed.Vec{X: 46, Y: 18}, fixed.Vec{X: 3, Y: 1}, 8, 1},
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

// AppendFixtures is ground's, with the camp of these rules.
func AppendFixtures(fixtures []ground.Fixture, m *land.Map, c land.Cell) []ground.Fixture {
	if m.Terrain[c].Settled() || !isLair(m, c) {
		return ground.AppendFixtures(fixtures, m, c)
	}
	for _, part := range camp {
		f := ground.Fixture{
			Kind:      part.kind,
			Pos:       ground.Camp(c).Plus(fixed.Vec{X: part.place.X * tile, Y: part.place.Y * tile}),
			Facing:    fixed.Resized(fixed.Vec{X: part.facing.X * tile, Y: part.facing.Y * tile}, fixed.Unit),
			HalfWidth: part.halfWidth * tile, HalfDepth: part.halfDepth * tile,
		}
		if m.Links[c] == 0 || ground.At(m, f.Pos).FromRoad > ground.RoadHalfWidth+f.HalfWidth {
			fixtures = append(fixtures, f)
		}
	}
	return fixtures
}

func walled(m *land.Map, p land.Pos) bool {
	c := p.Cell()
	if m.Terrain[c].Settled() {
		return ground.Walled(m, p)
	}
	var room [len(camp)]ground.Fixture
	touches := func(f ground.Fixture) bool { return f.Touches(p, ground.BodyRadius) }
	return fixed.Within(ground.Camp(c).To(p), campReach) && slices.ContainsFunc(AppendFixtures(room[:0], m, c), touches)
}
