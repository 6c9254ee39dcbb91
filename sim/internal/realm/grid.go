package realm

import "tickmarch/sim/internal/land"

const cellsInSquare = land.SquareSide * land.SquareSide

// Grid counts the parties in each cell and each square, where their last thinks
// left them. It serves only the eye: no rule reads it, and it is brought up to
// date when it is asked for, at the cost of the cohorts that have thought since.
type Grid struct {
	slots    []slot // by party, where it is filed
	pinned   []bool // by party: moved by another since its think, so it stays filed where it was
	stale    [ThinkTicks]bool
	inSquare [land.SquaresAcross * land.SquaresAcross]int32
	inCell   [land.CellCount]int32
}

// slot numbers the cells square by square, so that a road crosses few cache lines.
type slot uint32

func slotOf(c land.Cell) slot {
	const side = land.SquareSide
	const row = side * land.Side // of squares
	return slot(c&^(row-1)|c&(land.Side-side)*side|c/land.Side%side*side|c%side) % land.CellCount
}

func (s slot) square() uint16 { return uint16(s / cellsInSquare) }

func newGrid(parties int) *Grid {
	g := &Grid{slots: make([]slot, parties), pinned: make([]bool, parties)}
	g.inSquare[0] = int32(parties)
	g.inCell[0] = int32(parties)
	for cohort := range g.stale {
		g.stale[cohort] = true
	}
	return g
}

// InCell counts the parties in a cell.
func (g *Grid) InCell(c land.Cell) int { return int(g.inCell[slotOf(c)]) }

// InSquare counts the parties in the square that holds a cell.
func (g *Grid) InSquare(c land.Cell) int { return int(g.inSquare[land.Square(c)]) }

// SquareOf returns the north-western cell of the square in which a party is counted.
func (g *Grid) SquareOf(id int) (x, y int) {
	square := int(g.slots[id].square())
	return square % land.SquaresAcross * land.SquareSide, square / land.SquaresAcross * land.SquareSide
}

// Grid returns the counts, which hold until the next think.
func (r *Realm) Grid() *Grid {
	if r.grid.stale != [ThinkTicks]bool{} {
		r.refile()
	}
	return r.grid
}

func (r *Realm) refile() {
	for cohort, stale := range r.grid.stale {
		if !stale {
			continue
		}
		first, end := r.cohort(cohort)
		for start := first; start < end; start += fileBatch {
			r.grid.file(start, r.Parties[start:min(start+fileBatch, end)])
		}
		r.grid.stale[cohort] = false
	}
}

// Recount is for when the state has been replaced by another with as many parties.
func (r *Realm) Recount() {
	for cohort := range ThinkTicks {
		first, end := r.cohort(cohort)
		r.grid.invalidate(cohort, first, end)
	}
}

// invalidate notes that a cohort has thought.
func (g *Grid) invalidate(cohort, first, end int) {
	g.stale[cohort] = true
	clear(g.pinned[first:end])
}

// pin is for a party that is about to be moved out of its turn. Without it,
// the counts would depend on whether anyone had asked since the party thought.
func (r *Realm) pin(id int) {
	r.grid.file(id, r.Parties[id:id+1])
	r.grid.pinned[id] = true
}

const fileBatch = 256

// file takes at most fileBatch parties. It lists the moves first, without branching on
// them, since most parties stay in their cell and the processor cannot guess which.
func (g *Grid) file(first int, parties []Party) {
	var moves [fileBatch]struct{ from, to slot }
	slots := g.slots[first:][:len(parties)]
	pinned := g.pinned[first:][:len(parties)]
	count := uint(0)
	for i := range parties {
		if pinned[i] {
			continue
		}
		from := slots[i]
		to := slotOf(parties[i].Pos.Cell())
		slots[i] = to
		moves[count%fileBatch].from = from
		moves[count%fileBatch].to = to
		if from != to {
			count++
		}
	}
	for _, move := range moves[:count] {
		g.inCell[move.from%land.CellCount]--
		g.inCell[move.to%land.CellCount]++
		g.inSquare[move.from.square()]--
		g.inSquare[move.to.square()]++
	}
}
