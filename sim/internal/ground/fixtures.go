package ground

import (
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/land"
)

// FixtureKind is a part of a settlement's defence or market, or of a lair's camp.
type FixtureKind uint8

// The kinds of fixture. The first three are of timber or stone, as the Defence says.
const (
	Rampart FixtureKind = iota
	Turret
	Gateway
	Stall
	Crates
	Well
	Tent
	Campfire
	Hoard
	Stakes
	fixtureKindCount
)

// fixtureKinds holds the shape of each kind: a rectangle unless round, and solid unless overhead.
var fixtureKinds = [fixtureKindCount]struct{ round, overhead bool }{
	Gateway: {overhead: true},
	Turret:  {round: true}, Crates: {round: true}, Well: {round: true},
	Campfire: {round: true}, Hoard: {round: true},
}

// Fixture is something built. Unlike a prop it keeps to no plot, and only Walled knows that it is in the way.
type Fixture struct {
	Kind   FixtureKind
	Pos    land.Pos
	Facing fixed.Vec // out of a wall, or the way that its front looks
	// HalfWidth lies across Facing, and HalfDepth along it. Both are the radius of what is round.
	HalfWidth, HalfDepth int32
}

// Touches reports whether anything within margin of at touches the fixture.
func (f Fixture) Touches(at land.Pos, margin int32) bool {
	if f.Kind >= fixtureKindCount {
		return false
	}
	off := f.Pos.To(at)
	switch kind := fixtureKinds[f.Kind]; {
	case kind.overhead:
		return false
	case kind.round:
		return fixed.Within(off, f.HalfWidth+margin)
	}
	return fixed.Abs(along(off, f.Facing)) < f.HalfDepth+margin &&
		fixed.Abs(along(off, clockwise(f.Facing))) < f.HalfWidth+margin
}

// along is how far a displacement goes in a direction.
func along(off, direction fixed.Vec) int32 { return int32(off.Dot(direction) / fixed.Unit) }

func clockwise(v fixed.Vec) fixed.Vec { return fixed.Vec{X: -v.Y, Y: v.X} }

// AppendFixtures appends those of a cell, which has none unless it is settled or a lair.
func AppendFixtures(fixtures []Fixture, m *land.Map, c land.Cell) []Fixture {
	return Home{}.AppendFixtures(fixtures, m, c)
}

// AppendFixtures is the package's AppendFixtures, with the capital as it has been built.
func (h Home) AppendFixtures(fixtures []Fixture, m *land.Map, c land.Cell) []Fixture {
	switch {
	case m.Terrain[c].Settled():
		for quarter := range quarters {
			fixtures = appendMarket(fixtures, m, c, quarter)
		}
		for way := range land.Compass {
			fixtures = sideOf(m, c, way).appendTo(fixtures, h.DefenceOf(m, c))
		}
	case isLair(m, c):
		fixtures = appendCamp(fixtures, m, c)
	}
	return fixtures
}

// Walled reports whether a body at p would be inside a fixture. It allocates nothing.
func Walled(m *land.Map, p land.Pos) bool { return Home{}.walled(m, p) }

func (h Home) walled(m *land.Map, p land.Pos) bool {
	c := p.Cell()
	if m.Terrain[c].Settled() {
		return h.walledInSettlement(m, c, p)
	}
	if !fixed.Within(Camp(c).To(p), campReach) || !isLair(m, c) {
		return false
	}
	var room [mostInCamp]Fixture
	return anyTouches(appendCamp(room[:0], m, c), p)
}

// walledInSettlement lays out only the quarter of the market, or the sides of the defence, that p is near.
func (h Home) walledInSettlement(m *land.Map, c land.Cell, p land.Pos) bool {
	var room [mostOnASide]Fixture
	off := c.Centre().To(p)
	if fixed.Within(off, marketReach) {
		return anyTouches(appendMarket(room[:0], m, c, quarterOf(off)), p)
	}
	for way := range land.Compass {
		s := sideOf(m, c, way)
		near := fixed.Abs(along(s.middle.To(p), s.out)) <= cornerRadius+BodyRadius
		if near && anyTouches(s.appendTo(room[:0], h.DefenceOf(m, c)), p) {
			return true
		}
	}
	return false
}

func anyTouches(fixtures []Fixture, body land.Pos) bool {
	for _, f := range fixtures {
		if f.Touches(body, BodyRadius) {
			return true
		}
	}
	return false
}
