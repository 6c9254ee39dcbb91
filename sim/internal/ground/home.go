package ground

import (
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/land"
)

// Home is the capital's defence in a campaign. The zero value leaves the capital as the map has it.
type Home struct {
	built   bool
	defence Defence
}

// homeDefences holds one for each level of the walls that the player builds.
var homeDefences = [...]Defence{Undefended, Palisade, CurtainWall, StoneWall}

// HomeWithWalls is the capital with walls of a level.
func HomeWithWalls(level int) Home { return Home{true, homeDefences[min(level, len(homeDefences)-1)]} }

// DefenceOf is the package's DefenceOf, with the capital as it has been built.
func (h Home) DefenceOf(m *land.Map, c land.Cell) Defence {
	if h.built && c == m.Settlements[m.Capital].Cell {
		return h.defence
	}
	return DefenceOf(m, c)
}

// GateToward returns the middle of the capital's gate that faces most nearly along a direction, and the way out of it.
// A street leads through there whether or not a wall stands.
func GateToward(m *land.Map, direction fixed.Vec) (middle land.Pos, out fixed.Vec) {
	capital := m.Settlements[m.Capital].Cell
	best := sideOf(m, capital, 0)
	for way := range land.Compass {
		if s := sideOf(m, capital, way); s.gated && s.out.Dot(direction) > best.out.Dot(direction) {
			best = s
		}
	}
	return best.middle, best.out
}
