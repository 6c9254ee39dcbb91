package sim

import (
	"io"

	"github.com/cespare/xxhash/v2"

	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/ground"
	"tickmarch/sim/internal/land"
)

// Map is the part of a world that never changes. Any goroutine may use it.
type Map struct {
	land *land.Map
	hash uint64

	skyline Skyline // set only by With

	// These are set only on the map of an old replay, which shows the lairs as its rules had them.
	today       *Map
	oldFixtures func([]Fixture, *land.Map, Cell) []Fixture
}

func newMap(l *land.Map) *Map {
	m := &Map{land: l}
	digest := xxhash.New()
	_ = m.Encode(digest) // a digest accepts every write
	m.hash = digest.Sum64()
	return m
}

func (m *Map) part() Part { return Part{Name: land.Section.Name, Hash: m.hash} }

// Encode writes the map, for [DecodeMap].
func (m *Map) Encode(out io.Writer) error {
	var c codec.Codec
	c.StartWriting(out)
	land.Section.Write(&c, m.land)
	return c.Finish()
}

// DecodeMap reads what [Map.Encode] wrote.
func DecodeMap(data []byte) (*Map, error) {
	l, err := land.Decode(data)
	if err != nil {
		return nil, err
	}
	return newMap(l), nil
}

// Seed is the seed that the map was generated from.
func (m *Map) Seed() uint64 { return m.land.Seed }

// CellInfo describes a cell.
type CellInfo struct {
	Terrain Terrain
	Height  uint8 // dry land starts at SeaLevel
	Weight  uint8 // the terrain weight in halves; 0 cannot be crossed
	Roads   uint8 // bit n is set if a road leads to Neighbour(cell, n)
	Flow    uint8 // a river runs to Neighbour(cell, Flow)
}

// At describes a cell. One that is off the map is sea.
func (m *Map) At(c Cell) CellInfo {
	if land.OffMap(c) {
		return CellInfo{}
	}
	l := m.land
	return CellInfo{l.Terrain[c], l.Height[c], uint8(l.Weight(c)), l.Links[c], l.Flow[c]}
}

// Settlements is the number of towns and villages.
func (m *Map) Settlements() int { return len(m.land.Settlements) }

// Settlement returns the name and place of a town or village, or zero values if there is none.
func (m *Map) Settlement(i int) (name string, at Cell) {
	if i < 0 || i >= m.Settlements() {
		return "", 0
	}
	return m.land.Settlements[i].Name, m.land.Settlements[i].Cell
}

// Capital is the index of the settlement where the player starts.
func (m *Map) Capital() int { return int(m.land.Capital) }

// Connected reports at once whether any march leads from one cell to another.
func (m *Map) Connected(from, to Cell) bool {
	return !land.OffMap(from) && !land.OffMap(to) && m.land.Connected(from, to)
}

// Route finds the march that costs the least stamina, or nil. A long one takes
// many steps' time to find, so call it away from the loop.
func (m *Map) Route(from, to Cell) []Cell {
	if !m.Connected(from, to) {
		return nil
	}
	return m.land.Route(from, to)
}

// Ground samples the subworld at a point of its lattice.
func (m *Map) Ground(p Pos) Ground { return ground.At(m.land, p) }

// Footing is the height at which a body stands in the subworld.
func (m *Map) Footing(p Pos) int32 { return ground.Footing(m.land, p) }

// Prop returns the scenery of the plot that p lies in.
func (m *Map) Prop(p Pos) (Prop, bool) { return ground.PropAt(m.land, p) }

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
	Undefended  = ground.Undefended
	Palisade    = ground.Palisade
	StoneWall   = ground.StoneWall
	CurtainWall = ground.CurtainWall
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
	return m.skyline.home().DefenceOf(m.land, c)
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
	if m.oldFixtures != nil {
		return m.oldFixtures(fixtures, m.land, c)
	}
	return m.skyline.home().AppendFixtures(fixtures, m.land, c)
}
