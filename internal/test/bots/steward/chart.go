package steward

import (
	"math"
	"slices"

	"tickmarch/sim"
)

// Atlas keeps the routes that have been found on a map, so that several games can share them, one at a time.
type Atlas struct {
	land   *sim.Map
	routes map[[2]sim.Cell][]sim.Cell
}

// NewAtlas returns one with no routes yet.
func NewAtlas(m *sim.Map) *Atlas { return &Atlas{m, map[[2]sim.Cell][]sim.Cell{}} }

func (a *Atlas) route(from, to sim.Cell) []sim.Cell {
	key := [2]sim.Cell{from, to}
	if a.routes[key] == nil {
		a.routes[key] = a.land.Route(from, to)
	}
	return a.routes[key]
}

// These are in cells, as the crow flies.
const (
	rangeCells = 135 // from home
	legCells   = 66
	raidCells  = 48
)

// home is the first place of a chart.
const home = 0

// place is a settlement or a lair.
type place struct {
	cell       sim.Cell
	settlement int // -1 for a lair
}

func (p place) lair() bool { return p.settlement < 0 }

// leg is a march that passes no settlement, by a fresh walker in summer.
type leg struct{ hours, bars float64 }

// chart is the country round home.
type chart struct {
	*Atlas
	places []place
	legs   [][]leg
	hours  [][]float64 // by the quickest legs
	next   [][]int     // the first place on that way
}

func apart(a, b sim.Cell) float64 { return float64(a.Centre().To(b.Centre()).Len()) / sim.CellUnits }

// newChart lists the lairs last, so a settlement has the same place on every chart of a map.
func newChart(a *Atlas, lairs []sim.Cell) *chart {
	_, capital := a.land.Settlement(a.land.Capital())
	c := &chart{Atlas: a, places: []place{{capital, a.land.Capital()}}}
	for i := range a.land.Settlements() {
		_, at := a.land.Settlement(i)
		if at != capital && apart(at, capital) <= rangeCells && a.land.Connected(at, capital) {
			c.places = append(c.places, place{at, i})
		}
	}
	for _, at := range lairs {
		c.places = append(c.places, place{at, -1})
	}
	c.survey()
	c.join()
	return c
}

func (c *chart) survey() {
	n := len(c.places)
	for from, a := range c.places {
		c.legs = append(c.legs, make([]leg, n))
		c.hours = append(c.hours, slices.Repeat([]float64{math.Inf(1)}, n))
		c.next = append(c.next, make([]int, n))
		c.hours[from][from] = 0
		for to, b := range c.places[:from] {
			if far := apart(a.cell, b.cell); far > legCells || a.lair() && far > raidCells {
				continue
			}
			if l, direct := c.measure(a.cell, b.cell); direct {
				c.legs[from][to], c.legs[to][from] = l, l
				c.hours[from][to], c.hours[to][from] = l.hours, l.hours
				c.next[from][to], c.next[to][from] = to, from
			}
		}
	}
}

func (c *chart) measure(from, to sim.Cell) (l leg, direct bool) {
	const roadCellsPerHour, roadWeight = 8, 2
	for _, cell := range c.route(from, to) {
		info := c.land.At(cell)
		if info.Terrain.Settled() && cell != to {
			return leg{}, false
		}
		weight, length := float64(info.Weight), apart(from, cell)
		l.hours += length * math.Sqrt(weight/roadWeight) / roadCellsPerHour
		l.bars += length * weight / float64(sim.FullStamina/sim.Point)
		from = cell
	}
	return l, true
}

// join finds the quickest ways, none of which leads through a lair.
func (c *chart) join() {
	for via, p := range c.places {
		for from := 0; from < len(c.places) && !p.lair(); from++ {
			for to := range c.places {
				if hours := c.hours[from][via] + c.hours[via][to]; hours < c.hours[from][to] {
					c.hours[from][to], c.next[from][to] = hours, c.next[from][via]
				}
			}
		}
	}
}

func (c *chart) joined(from, to int) bool { return !math.IsInf(c.hours[from][to], 1) }

// appendWay appends the places after one, up to another that is joined to it.
func (c *chart) appendWay(way []int, from, to int) []int {
	for from != to {
		from = c.next[from][to]
		way = append(way, from)
	}
	return way
}

// placeAt finds only a place from which a way leads home.
func (c *chart) placeAt(cell sim.Cell) (_ int, found bool) {
	at := slices.IndexFunc(c.places, func(p place) bool { return p.cell == cell })
	return at, at >= 0 && c.joined(at, home)
}

// nearestSettlement looks at the places from the first on.
func (c *chart) nearestSettlement(cell sim.Cell, first int) (nearest int) {
	least := math.Inf(1)
	for i, p := range c.places {
		if i >= first && !p.lair() && c.joined(i, home) && apart(p.cell, cell) < least {
			nearest, least = i, apart(p.cell, cell)
		}
	}
	return nearest
}
