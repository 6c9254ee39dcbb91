package land_test

import (
	"fmt"
	"slices"
	"sync"
	"testing"

	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/test/expect"
	"tickmarch/sim/internal/test/testmap"
)

var cell = testmap.Cell

// rough is the valley with a cell of each terrain along row 10, an island at cell(0, 41),
// and a road that crosses the river.
var rough = sync.OnceValue(func() *land.Map {
	d := testmap.DraftValley()
	for terrain := land.Sea; terrain <= land.Town; terrain++ {
		d.Terrain[cell(int(terrain), 10)] = terrain
	}
	d.Fill(land.Sea, cell(-1, 40), 3, 3)
	d.Terrain[cell(0, 41)] = land.Open
	d.Terrain[cell(1, 42)] = land.Open // it touches the island at a corner
	d.Settle(land.Village, cell(-15, 0))
	d.Join(testmap.Home, 5)
	return d.Finish()
})

func TestCellsAndPositionsWrap(t *testing.T) {
	corner := land.CellAt(1023, 0)
	expect.Equal(t, "a cell over both seams", corner.Offset(2, -3), land.CellAt(1, 1021))
	expect.Equal(t, "its column and row", [2]int{corner.X(), corner.Y()}, [2]int{1023, 0})
	expect.Equal(t, "the way there", fmt.Sprint(corner.To(land.CellAt(1, 1021))), "2 -3")
	expect.Equal(t, "king's moves", land.Apart(corner, land.CellAt(1, 1021)), 3)
	expect.Equal(t, "king's moves along a row", land.Apart(corner, land.CellAt(1000, 1)), 23)
	way := fixed.Vec{X: 2 * land.CellUnits, Y: -3 * land.CellUnits}
	expect.Equal(t, "the way between centres", corner.Centre().To(land.CellAt(1, 1021).Centre()), way)
	expect.Equal(t, "the cell at its end", corner.Centre().Plus(way).Cell(), land.CellAt(1, 1021))
	expect.Equal(t, "a centre", land.CellAt(1, 2).Centre(), land.Pos{X: 3 << 21, Y: 5 << 21})
}

func TestTheCompassRunsClockwiseFromEast(t *testing.T) {
	for way, want := range [][2]int{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}} {
		expect.Equal(t, "neighbour", land.Neighbour(cell(0, 0), way), cell(want[0], want[1]))
	}
}

func TestEachTerrainHasItsWeight(t *testing.T) {
	for terrain, want := range []string{
		"sea 0", "river 0", "open country 4", "fields 4", "forest 5", "snow 6", "desert 6", "swamp 8", "mountain 10",
		"village 2", "town 2",
	} {
		kind := land.Terrain(terrain)
		expect.Equal(t, "terrain", fmt.Sprint(kind, " ", rough().Weight(cell(terrain, 10))), want)
		expect.Equal(t, want+" is wet", land.Wet(kind), terrain < 2)
		expect.Equal(t, want+" is settled", kind.Settled(), terrain > 8)
	}
	expect.Equal(t, "a road", rough().Weight(cell(5, 0)), 2)
	expect.Equal(t, "a bridge", rough().Weight(cell(-10, 0)), 2)
	expect.Equal(t, "no terrain", fmt.Sprint(land.Terrain(11), land.Terrain(11).Settled()), "unknown false")
}

func TestAStepGoesToANeighbourAndCutsNoCornerOfWater(t *testing.T) {
	for name, c := range map[string]struct {
		from, to land.Cell
		want     bool
	}{
		"straight":           {cell(5, 5), cell(6, 5), true},
		"diagonal":           {cell(5, 5), cell(6, 6), true},
		"on the spot":        {cell(5, 5), cell(5, 5), true},
		"two cells":          {cell(5, 5), cell(7, 5), false},
		"into water":         {cell(2, 9), cell(1, 10), false},
		"water to the west":  {cell(2, 10), cell(1, 9), false},
		"water to the south": {cell(1, 9), cell(2, 10), false},
	} {
		expect.Equal(t, name, rough().CanStep(c.from, c.to), c.want)
	}
}

func TestOnlyLandThatCanBeMarchedToIsConnected(t *testing.T) {
	m := rough()
	expect.Equal(t, "over the bridge", m.Connected(cell(0, 0), cell(-15, 0)), true)
	expect.Equal(t, "to the island", m.Connected(cell(0, 0), cell(0, 41)), false)
	expect.Equal(t, "within the sea", m.Connected(cell(0, 40), cell(1, 40)), false)
	expect.Slice(t, "a route to the island", m.Route(cell(0, 0), cell(0, 41)))
}

func TestARouteCostsTheLeastStamina(t *testing.T) {
	m := rough()
	expect.Slice(t, "to where one stands", m.Route(cell(5, 5), cell(5, 5)), cell(5, 5))
	expect.Slice(t, "over open ground", m.Route(cell(5, 5), cell(7, 7)), cell(6, 6), cell(7, 7))
	expect.Slice(t, "through a forest", m.Route(cell(4, 9), cell(4, 11)), cell(4, 10), cell(4, 11))
	expect.Slice(t, "round a mountain", m.Route(cell(8, 9), cell(8, 11)), cell(9, 10), cell(8, 11))
	expect.Slice(t, "round water", m.Route(cell(1, 9), cell(2, 10)), cell(2, 9), cell(2, 10))
	expect.Slice(t, "by the road", m.Route(cell(5, 1), cell(9, 1)), cell(6, 0), cell(7, 0), cell(8, 0), cell(9, 1))
	expect.Equal(t, "by the bridge", slices.Contains(m.Route(cell(-9, 8), cell(-11, 8)), cell(-10, 0)), true)
}

func TestEachRoadIsLinkedAndListedInBothDirections(t *testing.T) {
	m := testmap.Valley()
	const east, west = 1, 16
	const south, north = 4, 64
	links := []uint8{m.Links[cell(0, 0)], m.Links[cell(30, 0)], m.Links[cell(30, 20)], m.Links[cell(5, 1)]}
	expect.Slice(t, "links", links, east, east|south|west, north, 0)
	for i, want := range []struct {
		to          uint16
		first, last land.Cell
	}{{0, cell(29, 0), cell(0, 0)}, {2, cell(31, 0), cell(60, 0)}} {
		exit := m.Exits[testmap.Village][i]
		expect.Equal(t, "destination", m.Waypoints[exit].Destination(), want.to)
		expect.Equal(t, "first cell", m.Waypoints[exit].Cell(), want.first)
		expect.Equal(t, "last cell", m.Waypoints[exit+29].Cell(), want.last)
	}
}

func TestAHauntIsFoundInTheSquareOfItsAmbush(t *testing.T) {
	for at, want := range map[land.Cell]string{
		cell(44, 0): "0 true", cell(47, 3): "0 true", cell(72, 0): "1 true",
		cell(48, 0): "-1 false", cell(45, 4): "-1 false",
	} {
		expect.Equal(t, "haunt", fmt.Sprint(testmap.Valley().HauntIn(land.Square(at))), want)
	}
}

func TestAMapThatTheRulesCouldNotRunOnIsRefused(t *testing.T) {
	const off = land.CellCount
	for cause, changes := range map[string][]func(*land.Map){
		"wrong size": {
			func(m *land.Map) { m.Terrain = nil },
			func(m *land.Map) { m.Height = nil },
			func(m *land.Map) { m.Flow = nil },
		},
		"unknown terrain": {func(m *land.Map) { m.Terrain[9] = 11 }, func(m *land.Map) { m.Flow[9] = 8 }},
		"lacks":           {func(m *land.Map) { m.Capital = 5 }, func(m *land.Map) { m.Haunts = nil }},
		"a haunt": {
			func(m *land.Map) { m.Haunts[1].Ambush = off },
			func(m *land.Map) { m.Haunts[1].Lair = off },
		},
		"malformed": {
			func(m *land.Map) { m.Settlements[1].Cell = off },
			func(m *land.Map) { m.Settlements[1].Fields = nil },
			func(m *land.Map) { m.Settlements[1].Fields[1] = off },
			func(m *land.Map) { m.Settlements[1].Name = "\xff" },
		},
		"broken": {
			func(m *land.Map) { m.Roads[1].To = 5 },
			func(m *land.Map) { m.Roads[1].Cells = nil },
			func(m *land.Map) { m.Roads[1].Cells[1] = cell(32, 0) },
			func(m *land.Map) { m.Roads[1].From = 0 },
			func(m *land.Map) { m.Roads[1].To = 3 },
		},
		"has no road": {func(m *land.Map) { m.Roads = m.Roads[:3] }},
	} {
		for _, change := range changes {
			d := testmap.DraftValley()
			change(d.Map)
			_, err := land.Decode(d.Encode())
			expect.Error(t, err, cause)
		}
	}
}

func TestAWholePositionIsSaved(t *testing.T) {
	expect.Saved(t, func(c *codec.Codec, p *land.Pos) { land.DescribePos(c, p) })
}
