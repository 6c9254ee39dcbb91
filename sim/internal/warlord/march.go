package warlord

import (
	"tickmarch/sim/clock"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/land"
)

// Road is the way by which the host comes: the longest that leads to home.
type Road struct {
	cells    []land.Cell
	backward bool // home is the last of the cells
}

// RoadTo finds the host's. Where home has none, the host comes from the next cell.
func RoadTo(m *land.Map) Road {
	home := m.CapitalCell()
	best := Road{cells: []land.Cell{home, home.Offset(1, 0)}}
	for _, r := range m.Roads {
		if (r.From == m.Capital || r.To == m.Capital) && len(r.Cells) > len(best.cells) {
			best = Road{r.Cells, r.To == m.Capital}
		}
	}
	return best
}

// cell is so many along the road from home.
func (r Road) cell(along int) land.Cell {
	along = min(along, len(r.cells)-1)
	if r.backward {
		along = len(r.cells) - 1 - along
	}
	return r.cells[along]
}

// Way is that in which the road leaves home.
func (r Road) Way() fixed.Vec { return r.cell(0).Centre().To(r.cell(1).Centre()) }

// Place is where the host is with so many ticks of its march left, and the way that it faces. It ends beside home.
func (r Road) Place(left clock.Tick) (at land.Pos, heading fixed.Vec) {
	const whole = design.HostMarchDays * clock.TicksPerDay
	gone := int64(max(len(r.cells)-3, 0)) * int64(min(left, whole))
	along := 1 + int(gone/whole)
	near, far := r.cell(along).Centre(), r.cell(along+1).Centre()
	way := near.To(far)
	part := func(n int32) int32 { return int32(int64(n) * (gone % whole) / whole) }
	return near.Plus(fixed.Vec{X: part(way.X), Y: part(way.Y)}), far.To(near)
}
