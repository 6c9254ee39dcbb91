package sim

import (
	"tickmarch/sim/internal/ground"
	"tickmarch/sim/internal/land"
)

// What people have built, beside houses.
type (
	// Defence is what rings a settlement, on the map and below.
	Defence = ground.Defence
	// Fixture is a part of a settlement's defence or market, or of a lair's camp, below.
	Fixture = ground.Fixture
	// FixtureKind is a kind of fixture.
	FixtureKind = ground.FixtureKind
)

// The defences.
const (
	Undefended = ground.Undefended
	Palisade   = ground.Palisade
	StoneWall  = ground.StoneWall
)

// The kinds of fixture. The first three are of timber or stone, as the [Defence] says.
const (
	Rampart  = ground.Rampart
	Turret   = ground.Turret
	Gateway  = ground.Gateway
	Stall    = ground.Stall
	Crates   = ground.Crates
	Well     = ground.Well
	Tent     = ground.Tent
	Campfire = ground.Campfire
	Hoard    = ground.Hoard
	Stakes   = ground.Stakes
)

// Defence is that of the settlement in a cell. Any other cell is Undefended.
func (m *Map) Defence(c Cell) Defence {
	if land.OffMap(c) {
		return Undefended
	}
	return ground.DefenceOf(m.land, c)
}

// Hinterland is the land that a settlement in a cell builds for: Open, Forest, Desert or Snow. Off the map it is sea.
func (m *Map) Hinterland(c Cell) Terrain {
	if land.OffMap(c) {
		return Sea
	}
	return ground.Hinterland(m.land, c)
}

// AppendFixtures appends the defence and the market of the settlement in a cell, or the camp of its lair.
func (m *Map) AppendFixtures(fixtures []Fixture, c Cell) []Fixture {
	if land.OffMap(c) {
		return fixtures
	}
	return ground.AppendFixtures(fixtures, m.land, c)
}
