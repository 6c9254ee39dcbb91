// Package land is the part of a world that never changes: terrain, settlements
// and roads. It generates them from a seed, and finds paths across them.
package land

// Terrain is what covers a cell.
type Terrain uint8

// The terrains.
const (
	Sea Terrain = iota
	River
	Open
	Field
	Forest
	Snow
	Desert
	Swamp
	Mountain
	Village
	Town
	terrainCount
)

// terrains holds what each terrain is like.
var terrains = [terrainCount]struct {
	name         string
	weight       Weight
	wet, settled bool
}{
	Sea:      {name: "sea", wet: true},
	River:    {name: "river", wet: true},
	Open:     {name: "open country", weight: 4},
	Field:    {name: "fields", weight: 4},
	Forest:   {name: "forest", weight: 5},
	Snow:     {name: "snow", weight: 6},
	Desert:   {name: "desert", weight: 6},
	Swamp:    {name: "swamp", weight: 8},
	Mountain: {name: "mountain", weight: MaxWeight},
	Village:  {name: "village", weight: RoadWeight, settled: true},
	Town:     {name: "town", weight: RoadWeight, settled: true},
}

// Wet reports whether the terrain is deep water.
func Wet(t Terrain) bool { return terrains[t].wet }

// Settled reports whether the terrain is a village or a town.
func (t Terrain) Settled() bool { return t < terrainCount && terrains[t].settled }

// String names the terrain.
func (t Terrain) String() string {
	if t >= terrainCount {
		return "unknown"
	}
	return terrains[t].name
}

// Weight is a terrain weight in halves. Zero means that the cell cannot be crossed.
type Weight uint8

// The lightest and heaviest weights.
const (
	RoadWeight Weight = 2
	MaxWeight  Weight = 10
)

// SeaLevel is the lowest height of dry land.
const SeaLevel = 48

// Limits on what a map holds. A Waypoint has 12 bits for a settlement.
const (
	MaxSettlements = 1 << 12
	MaxHaunts      = 1 << 12
)

// HauntReach is how many cells of dry land surround a haunt's ambush on every
// side. Within that square any straight march is possible, so nobody needs a search.
const HauntReach = 6

// Settlement is a town or a village.
type Settlement struct {
	Name   string
	Cell   Cell
	Fields []Cell // at least one; each can be marched to in a straight line
}

// Road joins two settlements. Its cells include both of theirs.
type Road struct {
	From, To uint16
	Cells    []Cell
}

// Haunt is where bandits live, and the stretch of road that they watch.
type Haunt struct{ Ambush, Lair Cell }

// Waypoint is a cell of a road, and the settlement that the road leads to.
type Waypoint uint32

// Cell is where the waypoint is.
func (w Waypoint) Cell() Cell { return Cell(w % CellCount) }

// Destination is the index of the settlement at the road's end.
func (w Waypoint) Destination() uint16 { return uint16(w / CellCount) }

// Map is immutable once made, so any goroutine may read it.
type Map struct {
	Seed        uint64
	Terrain     []Terrain // by cell, as are Height and Flow
	Height      []uint8
	Flow        []uint8 // for a river, the way of the compass that it runs
	Settlements []Settlement
	Roads       []Road
	Haunts      []Haunt
	Capital     uint16 // where the player starts

	// The rest is derived from the above.
	Links     []uint8    // by cell, a bit for each way that a road leaves it
	Waypoints []Waypoint // every road, once in each direction
	Exits     [][]uint32 // by settlement, the first waypoint of each road out
	weights   *[CellCount]Weight
	regions   []int32
	haunted   []uint16 // by square, a haunt's index plus one
}

// Weight is that of the cell underfoot.
func (m *Map) Weight(c Cell) Weight { return m.weights[blocked(c)] }

// blocked orders cells in blocks of 8 by 8, one to a cache line. A road
// from north to south then needs an eighth of the lines that rows would take.
func blocked(c Cell) Cell { return (c&^(8*Side-1) | c&(Side-8)<<3 | c>>7&56 | c&7) % CellCount }

// Connected reports whether a march can lead from one cell to another.
func (m *Map) Connected(a, b Cell) bool { return m.regions[a] != 0 && m.regions[a] == m.regions[b] }

// CanStep reports whether two cells are neighbours that a march can pass between.
// A diagonal step may not cut a corner of water.
func (m *Map) CanStep(from, to Cell) bool {
	dx, dy := from.To(to)
	return Apart(from, to) <= 1 && m.Weight(to) != 0 &&
		m.Weight(from.Offset(dx, 0)) != 0 && m.Weight(from.Offset(0, dy)) != 0
}

// The spatial grid cuts the map into squares of SquareSide cells.
const (
	SquareSide    = 4
	SquaresAcross = Side / SquareSide
)

// Square is the index of the grid's square that holds the cell.
func Square(c Cell) uint16 { return uint16(c.Y()/SquareSide*SquaresAcross + c.X()/SquareSide) }

// HauntIn returns the haunt whose ambush lies in a square.
func (m *Map) HauntIn(square uint16) (haunt int, ok bool) {
	haunt = int(m.haunted[square]) - 1
	return haunt, haunt >= 0
}

func (m *Map) derive() {
	m.Links = make([]uint8, CellCount)
	m.Waypoints = nil
	m.Exits = make([][]uint32, len(m.Settlements))
	for _, road := range m.Roads {
		m.link(road.Cells)
		m.Exits[road.From] = append(m.Exits[road.From], uint32(len(m.Waypoints)))
		for _, c := range road.Cells[1:] {
			m.Waypoints = append(m.Waypoints, Waypoint(road.To)*CellCount+Waypoint(c))
		}
		m.Exits[road.To] = append(m.Exits[road.To], uint32(len(m.Waypoints)))
		for i := len(road.Cells) - 2; i >= 0; i-- {
			m.Waypoints = append(m.Waypoints, Waypoint(road.From)*CellCount+Waypoint(road.Cells[i]))
		}
	}
	m.weights = new([CellCount]Weight)
	for c, terrain := range m.Terrain {
		weight := terrains[terrain].weight
		if m.Links[c] != 0 {
			weight = RoadWeight
		}
		m.weights[blocked(Cell(c))] = weight
	}
	m.haunted = make([]uint16, SquaresAcross*SquaresAcross)
	for i, haunt := range m.Haunts {
		m.haunted[Square(haunt.Ambush)] = uint16(i + 1)
	}
	m.regions = labelRegions(func(c Cell) bool { return m.Weight(c) != 0 })
}

func (m *Map) link(cells []Cell) {
	for i := 1; i < len(cells); i++ {
		way := wayTo(cells[i-1], cells[i])
		m.Links[cells[i-1]] |= 1 << way
		m.Links[cells[i]] |= 1 << (way ^ 4)
	}
}

// labelRegions numbers the connected stretches of open cells from 1.
func labelRegions(open func(Cell) bool) []int32 {
	regions := make([]int32, CellCount)
	var stack []Cell
	label := int32(0)
	visit := func(c Cell) {
		if regions[c] == 0 && open(c) {
			regions[c] = label
			stack = append(stack, c)
		}
	}
	for start := range Cell(CellCount) {
		label++
		visit(start)
		for len(stack) > 0 {
			c := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			for way := 0; way < 8; way += 2 {
				visit(Neighbour(c, way))
			}
		}
	}
	return regions
}

// CapitalCell is where the capital lies.
func (m *Map) CapitalCell() Cell { return m.Settlements[m.Capital].Cell }
