// Package roads measures the ways between settlements, without searching the map's cells.
package roads

import (
	"math"
	"slices"

	"tickmarch/sim/internal/land"
)

// Road leads from a settlement to another.
type Road struct {
	To    uint16
	Cells int // its length, with a diagonal step as √2
}

// Net lists, by settlement, the roads out of it.
type Net [][]Road

// Of returns a map's net.
func Of(m *land.Map) Net {
	net := make(Net, len(m.Settlements))
	for _, road := range m.Roads {
		var length int64
		for i := 1; i < len(road.Cells); i++ {
			length += road.Cells[i-1].Centre().To(road.Cells[i].Centre()).Len()
		}
		cells := int(length / land.CellUnits)
		net[road.From] = append(net[road.From], Road{road.To, cells})
		net[road.To] = append(net[road.To], Road{road.From, cells})
	}
	return net
}

// Unreachable is the distance to where no road leads.
const Unreachable = math.MaxInt32

// Search finds the shortest ways by road from some settlements to all others. Only making one allocates.
type Search struct {
	Cells []int // by settlement

	land   *land.Map
	net    Net
	from   int // the one start, or -1
	before []uint16
	dirty  []bool
}

// NewSearch returns one that has not been run.
func NewSearch(m *land.Map, net Net) *Search {
	n := len(net)
	return &Search{
		land: m, net: net, from: -1,
		Cells: make([]int, n), before: make([]uint16, n), dirty: make([]bool, n),
	}
}

// From searches from one settlement, unless the last search did.
func (s *Search) From(start int) *Search {
	if s.from != start {
		s.FromAll(func(settlement int) bool { return settlement == start })
		s.from = start
	}
	return s
}

// FromAll searches from the nearest of several settlements.
func (s *Search) FromAll(isStart func(settlement int) bool) {
	s.from = -1
	for i := range s.net {
		s.Cells[i] = Unreachable
		s.before[i] = uint16(i)
		s.dirty[i] = isStart(i)
		if s.dirty[i] {
			s.Cells[i] = 0
		}
	}
	for slices.Contains(s.dirty, true) {
		for i, dirty := range s.dirty {
			if dirty {
				s.relax(i)
			}
		}
	}
}

func (s *Search) relax(from int) {
	s.dirty[from] = false
	for _, road := range s.net[from] {
		if cells := s.Cells[from] + road.Cells; cells < s.Cells[road.To] {
			s.Cells[road.To] = cells
			s.before[road.To] = uint16(from)
			s.dirty[road.To] = true
		}
	}
}

// AppendWay appends the cells of the way to a settlement that can be reached, without the one it starts in.
func (s *Search) AppendWay(way []land.Cell, to uint16) []land.Cell {
	from := s.before[to]
	if from == to {
		return way
	}
	return s.appendRoad(s.AppendWay(way, from), from, to, s.land.Settlements[to].Cell)
}

// appendRoad follows the road between two neighbours as far as a cell of it.
func (s *Search) appendRoad(way []land.Cell, from, to uint16, until land.Cell) []land.Cell {
	for _, exit := range s.land.Exits[from] {
		for i := exit; s.land.Waypoints[exit].Destination() == to; i++ {
			way = append(way, s.land.Waypoints[i].Cell())
			if way[len(way)-1] == until {
				return way
			}
		}
	}
	return way
}

// AppendWayToLair appends a way along the roads to a haunt's ambush, and from there straight to its lair.
func (s *Search) AppendWayToLair(way []land.Cell, haunt land.Haunt) (_ []land.Cell, found bool) {
	at := slices.IndexFunc(s.land.Roads, func(r land.Road) bool {
		return len(r.Cells) > 2 && r.Cells[len(r.Cells)/2] == haunt.Ambush
	})
	if at < 0 || s.Cells[s.land.Roads[at].From] == Unreachable {
		return way, false
	}
	near, far := s.land.Roads[at].From, s.land.Roads[at].To
	if s.Cells[far] < s.Cells[near] {
		near, far = far, near
	}
	way = s.appendRoad(s.AppendWay(way, near), near, far, haunt.Ambush)
	for cell := haunt.Ambush; cell != haunt.Lair; {
		dx, dy := cell.To(haunt.Lair)
		cell = cell.Offset(min(max(dx, -1), 1), min(max(dy, -1), 1))
		way = append(way, cell)
	}
	return way, true
}
