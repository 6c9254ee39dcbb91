package ground

import (
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/land"
)

// Defence is what rings a settlement.
type Defence uint8

// The defences.
const (
	Undefended Defence = iota
	Palisade
	StoneWall
	CurtainWall // of stone, with no towers yet
)

// The defences that a settlement draws one of.
var (
	villageDefences = []Defence{Undefended, Undefended, Undefended, Palisade}
	townDefences    = []Defence{StoneWall, StoneWall, StoneWall, Palisade, Undefended}
)

// DefenceOf is that of the settlement in a cell, if there is one.
func DefenceOf(m *land.Map, c land.Cell) Defence {
	if !m.Terrain[c].Settled() {
		return Undefended
	}
	if c == m.Settlements[m.Capital].Cell {
		return StoneWall
	}
	choices := villageDefences
	if m.Terrain[c] == land.Town {
		choices = townDefences
	}
	defence := choices[fixed.Hash(m.Seed+19, uint32(c), 0)%uint64(len(choices))]
	if defence == Palisade && Hinterland(m, c) == land.Desert { // there is no timber
		return StoneWall
	}
	return defence
}

// Hinterland is what most of the land just beyond a settlement's fields is: Forest, Desert, Snow, or else Open.
func Hinterland(m *land.Map, c land.Cell) land.Terrain {
	most := land.Open
	var votes [land.Town + 1]int
	for _, way := range land.Compass {
		switch terrain := m.Terrain[c.Offset(3*way.X, 3*way.Y)]; terrain {
		case land.Forest, land.Desert, land.Snow:
			votes[terrain]++
		default:
			votes[land.Open]++
		}
	}
	for _, terrain := range [...]land.Terrain{land.Forest, land.Desert, land.Snow} {
		if votes[terrain] > votes[most] {
			most = terrain
		}
	}
	return most
}

const (
	gateHalfWidth = RoadHalfWidth + 2*tile
	longestSpan   = 18 * tile // of rampart, short enough to follow the ground
	cornerRadius  = 8 * tile  // of the widest turret
	mostOnASide   = 20

	diagonal = fixed.Unit * 70711 / 100000 // each part of a diagonal direction
)

// works holds the sizes of each defence. A radius of 0 is no turret.
var works = [...]struct{ halfDepth, gateRadius, cornerRadius int32 }{
	Palisade:    {halfDepth: tile, gateRadius: 4 * tile},
	StoneWall:   {halfDepth: 5 * tile / 2, gateRadius: 7 * tile, cornerRadius: cornerRadius},
	CurtainWall: {halfDepth: 5 * tile / 2, gateRadius: 4 * tile, cornerRadius: 4 * tile},
}

// side is one of the eight of a defence.
// Each lies square across a way of the compass, so a road meets it in the middle.
type side struct {
	middle     land.Pos
	out        fixed.Vec
	halfLength int32
	gated      bool
}

// corner is where the eastern side ends, just clear of the furthest houses.
func corner(t land.Terrain) fixed.Vec {
	if t == land.Town {
		return fixed.Vec{X: 272 * tile, Y: 128 * tile}
	}
	return fixed.Vec{X: 176 * tile, Y: 88 * tile}
}

func sideOf(m *land.Map, c land.Cell, way int) side {
	end := corner(m.Terrain[c])
	step := fixed.Vec{X: int32(land.Compass[way].X), Y: int32(land.Compass[way].Y)}
	times := func(n int32) fixed.Vec { return fixed.Vec{X: step.X * n, Y: step.Y * n} }
	if way%2 == 0 { // a street leads here
		return side{c.Centre().Plus(times(end.X)), times(fixed.Unit), end.Y, true}
	}
	halfLength := along(end, fixed.Vec{X: diagonal, Y: -diagonal})
	return side{c.Centre().Plus(times((end.X + end.Y) / 2)), times(diagonal), halfLength, m.Links[c]&(1<<way) != 0}
}

// fixture stands so far clockwise of the side's middle.
func (s side) fixture(kind FixtureKind, aside, halfWidth, halfDepth int32) Fixture {
	return Fixture{kind, s.middle.Plus(clockwise(s.out).Times(aside)), s.out, halfWidth, halfDepth}
}

func (s side) appendTurret(fixtures []Fixture, aside, radius int32) []Fixture {
	if radius == 0 {
		return fixtures
	}
	return append(fixtures, s.fixture(Turret, aside, radius, radius))
}

// appendTo appends the side's fixtures, with the turret of its clockwise corner.
func (s side) appendTo(fixtures []Fixture, defence Defence) []Fixture {
	if defence == Undefended {
		return fixtures
	}
	w := works[defence]
	fixtures = s.appendTurret(fixtures, s.halfLength, w.cornerRadius)
	start := int32(0)
	if s.gated {
		start = gateHalfWidth + w.gateRadius
		fixtures = append(fixtures, s.fixture(Gateway, 0, gateHalfWidth, w.halfDepth))
		fixtures = s.appendTurret(fixtures, -start, w.gateRadius)
		fixtures = s.appendTurret(fixtures, start, w.gateRadius)
	} else {
		fixtures = s.appendTurret(fixtures, 0, w.cornerRadius)
	}
	spans := (s.halfLength - start + longestSpan - 1) / longestSpan
	half := (s.halfLength - start) / spans / 2
	for span := range spans {
		aside := start + (2*span+1)*half
		fixtures = append(fixtures, s.fixture(Rampart, -aside, half, w.halfDepth))
		fixtures = append(fixtures, s.fixture(Rampart, aside, half, w.halfDepth))
	}
	return fixtures
}
