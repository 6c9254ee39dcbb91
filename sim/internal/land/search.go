package land

import (
	"math"
	"slices"
	"sync"

	"tickmarch/sim/internal/fixed"
)

// stride is the length of a straight and of a diagonal step. 99/70 is within 0.01% of √2.
var stride = [2]uint32{70, 99}

// search is A* over the cells. Its arrays are large, so they are pooled.
type search struct {
	cost    [CellCount]uint32 // zero: not reached
	came    [CellCount]uint8
	touched []Cell
	open    minHeap
}

var searches = sync.Pool{New: func() any { return new(search) }}

// stepCost prices a step for each unit of its length; zero forbids it.
type stepCost func(from, to Cell, way int) uint32

// cheapest returns the cells from start to goal, both included, or nil if every
// path costs more than limit. It is the cheapest path if no step costs under least.
func cheapest(start, goal Cell, price stepCost, least, limit uint32) []Cell {
	s := searches.Get().(*search)
	defer searches.Put(s)
	defer s.clear()
	estimate := func(c Cell) uint32 {
		dx, dy := c.To(goal)
		x, y := uint32(fixed.Abs(dx)), uint32(fixed.Abs(dy))
		return least * (min(x, y)*stride[1] + (max(x, y)-min(x, y))*stride[0])
	}
	s.reach(start, 1, 0, estimate(start))
	for len(s.open) > 0 {
		total, c := s.open.pop()
		switch {
		case total > limit:
			return nil
		case c == goal:
			return s.trace(start, goal)
		case total > s.cost[c]+estimate(c): // reached more cheaply since
			continue
		}
		for way := range Compass {
			next := Neighbour(c, way)
			step := price(c, next, way) * stride[way&1]
			if cost := s.cost[c] + step; step != 0 && (s.cost[next] == 0 || cost < s.cost[next]) {
				s.reach(next, cost, way, estimate(next))
			}
		}
	}
	return nil
}

func (s *search) reach(c Cell, cost uint32, way int, estimate uint32) {
	if s.cost[c] == 0 {
		s.touched = append(s.touched, c)
	}
	s.cost[c] = cost
	s.came[c] = uint8(way)
	s.open.push(cost+estimate, c)
}

func (s *search) trace(start, goal Cell) []Cell {
	path := []Cell{goal}
	for c := goal; c != start; {
		c = Neighbour(c, int(s.came[c]^4))
		path = append(path, c)
	}
	slices.Reverse(path)
	return path
}

func (s *search) clear() {
	for _, c := range s.touched {
		s.cost[c] = 0
	}
	s.touched = s.touched[:0]
	s.open = s.open[:0]
}

// Route returns the cells of the march that costs the least stamina, without
// the cell it starts in unless that is the goal. It is nil if there is none.
func (m *Map) Route(from, to Cell) []Cell {
	if !m.Connected(from, to) {
		return nil
	}
	path := cheapest(from, to, func(a, b Cell, way int) uint32 {
		if m.Weight(b) == 0 || way&1 == 1 && !m.CanStep(a, b) {
			return 0
		}
		return uint32(m.Weight(a) + m.Weight(b)) // half of the step lies in each
	}, 2*uint32(RoadWeight), math.MaxUint32)
	return path[min(1, len(path)-1):]
}

// minHeap orders cells by priority. container/heap would box every entry.
type minHeap []uint64

func (f *minHeap) push(priority uint32, c Cell) {
	h := append(*f, uint64(priority)<<32|uint64(c))
	for i := len(h) - 1; i > 0 && h[(i-1)/2] > h[i]; i = (i - 1) / 2 {
		h[i], h[(i-1)/2] = h[(i-1)/2], h[i]
	}
	*f = h
}

func (f *minHeap) pop() (priority uint32, c Cell) {
	h := *f
	top := h[0]
	n := len(h) - 1
	h[0] = h[n]
	*f = h[:n]
	for i := 0; 2*i+1 < n; {
		child := 2*i + 1
		if child+1 < n && h[child+1] < h[child] {
			child++
		}
		if h[i] <= h[child] {
			break
		}
		h[i], h[child] = h[child], h[i]
		i = child
	}
	return uint32(top >> 32), Cell(top)
}
