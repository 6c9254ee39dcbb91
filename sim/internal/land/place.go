package land

import (
	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/fixed"
)

// The map is Side cells square and wraps. A Pos spans it exactly once, so
// positions wrap by overflowing.
const (
	Side      = 1024
	CellCount = Side * Side
	CellShift = 22
	CellUnits = 1 << CellShift
	TileShift = CellShift - 10
	TileUnits = 1 << TileShift
)

// Cell is a square of the map.
type Cell uint32

// CellAt wraps x and y onto the map.
func CellAt(x, y int) Cell { return Cell(y&(Side-1)*Side + x&(Side-1)) }

// X is the cell's column, growing eastwards.
func (c Cell) X() int { return int(c % Side) }

// Y is the cell's row, growing southwards.
func (c Cell) Y() int { return int(c / Side) }

// Offset returns the cell so many columns and rows away.
func (c Cell) Offset(dx, dy int) Cell { return CellAt(c.X()+dx, c.Y()+dy) }

// To returns the shortest way to another cell, in columns and rows.
func (c Cell) To(other Cell) (dx, dy int) {
	wrap := func(d int) int { return (d+Side/2)&(Side-1) - Side/2 }
	return wrap(other.X() - c.X()), wrap(other.Y() - c.Y())
}

// Centre is the middle of the cell.
func (c Cell) Centre() Pos {
	return Pos{uint32(c%Side)<<CellShift | CellUnits/2, uint32(c/Side)<<CellShift | CellUnits/2}
}

// Pos is a point of the world, in units of 2^-22 of a cell or 2^-12 of a tile.
type Pos struct{ X, Y uint32 }

// Cell is the cell that p lies in.
func (p Pos) Cell() Cell { return Cell(p.Y>>CellShift*Side + p.X>>CellShift) }

// Plus returns p displaced by v.
func (p Pos) Plus(v fixed.Vec) Pos { return Pos{p.X + uint32(v.X), p.Y + uint32(v.Y)} }

// To returns the shortest way to another point.
func (p Pos) To(other Pos) fixed.Vec {
	return fixed.Vec{X: int32(other.X - p.X), Y: int32(other.Y - p.Y)}
}

// DescribePos describes a position to a codec.
func DescribePos(c *codec.Codec, p *Pos) {
	codec.Int(c, &p.X)
	codec.Int(c, &p.Y)
}

// Compass holds the eight ways out of a cell, clockwise from east. The odd ones
// are diagonal, and way^4 is the opposite of way.
var Compass = [8]struct{ X, Y int }{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}

// Neighbour is the next cell along a way of the compass.
func Neighbour(c Cell, way int) Cell { return c.Offset(Compass[way].X, Compass[way].Y) }

// wayTo returns the way to a neighbouring cell, or -1.
func wayTo(from, to Cell) int {
	for way := range Compass {
		if Neighbour(from, way) == to {
			return way
		}
	}
	return -1
}

// Apart is the number of king's moves between two cells.
func Apart(a, b Cell) int {
	dx, dy := a.To(b)
	return max(fixed.Abs(dx), fixed.Abs(dy))
}
