package realm

import "tickmarch/sim/internal/land"

const cellsInSquare = land.SquareSide * land.SquareSide

// Grid counts the parties in each cell and each square, for the eye. A party is
// filed anew when it thinks, so the grid can be a think behind and no rule may read it.
type Grid struct {
	Cells    []land.Cell // by party, where it is filed
	InSquare [land.SquaresAcross * land.SquaresAcross]int32
	inCell   [land.CellCount]int32 // square by square, so that a road crosses few cache lines
}

func place(c land.Cell) int {
	return int(land.Square(c))*cellsInSquare + c.Y()%land.SquareSide*land.SquareSide + c.X()%land.SquareSide
}

// InCell counts the parties in a cell.
func (g *Grid) InCell(c land.Cell) int32 { return g.inCell[place(c)] }

func newGrid(parties []Party) *Grid {
	g := &Grid{Cells: make([]land.Cell, len(parties))}
	g.InSquare[0], g.inCell[0] = int32(len(parties)), int32(len(parties))
	g.file(0, parties)
	return g
}

// file is a pass of its own, after the thinks: in so tight a loop its cache misses overlap.
func (g *Grid) file(first int, parties []Party) {
	cells := g.Cells[first : first+len(parties)]
	for i := range parties {
		from, to := place(cells[i]), place(parties[i].Pos.Cell())
		cells[i] = parties[i].Pos.Cell()
		g.inCell[from]--
		g.inCell[to]++
		g.InSquare[from/cellsInSquare]--
		g.InSquare[to/cellsInSquare]++
	}
}
