package ground

import (
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/land"
)

const (
	// The streets cut a market into quarters, which count clockwise from the south-eastern.
	quarters    = 4
	marketReach = 64 * tile // beyond which no body touches it

	stallHalfWidth = 6 * tile
	stallHalfDepth = 7 * tile / 2
	islandRadius   = 4 * tile // of what stands between two stalls
)

// Places in the south-eastern quarter. Stalls stand further out where a road parts them.
var (
	pitches       = [2]fixed.Vec{{X: 36 * tile, Y: 19 * tile}, {X: 19 * tile, Y: 36 * tile}}
	partedPitches = [2]fixed.Vec{{X: 48 * tile, Y: 20 * tile}, {X: 20 * tile, Y: 48 * tile}}
	island        = fixed.Vec{X: 30 * tile, Y: 30 * tile}
)

func quarterOf(off fixed.Vec) int {
	switch {
	case off.X >= 0 && off.Y >= 0:
		return 0
	case off.Y >= 0:
		return 1
	case off.X < 0:
		return 2
	}
	return 3
}

// appendMarket appends a quarter of the market: two stalls in a town, one in a village, and an island if no
// road is in the way.
func appendMarket(fixtures []Fixture, m *land.Map, c land.Cell, quarter int) []Fixture {
	add := func(kind FixtureKind, off fixed.Vec, halfWidth, halfDepth int32) {
		for range quarter {
			off = clockwise(off)
		}
		inwards := fixed.Resized(off, -fixed.Unit)
		fixtures = append(fixtures, Fixture{kind, c.Centre().Plus(off), inwards, halfWidth, halfDepth})
	}
	parted := m.Links[c]&(2<<(2*quarter)) != 0
	places := pitches[:]
	if parted {
		places = partedPitches[:]
	}
	if m.Terrain[c] != land.Town {
		places = places[quarter%2:][:1]
	}
	for _, off := range places {
		add(Stall, off, stallHalfWidth, stallHalfDepth)
	}
	if !parted {
		add(islandKind(m, c, quarter), island, islandRadius, islandRadius)
	}
	return fixtures
}

// islandKind makes the first island the well.
func islandKind(m *land.Map, c land.Cell, quarter int) FixtureKind {
	const diagonals = 0xaa
	if ^m.Links[c]&diagonals&(1<<(2*quarter)-1) == 0 {
		return Well
	}
	return Crates
}
