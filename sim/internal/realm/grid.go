package realm

import (
	"iter"

	"tickmarch/sim/internal/land"
)

const squareCount = land.SquaresAcross * land.SquaresAcross

// Grid knows which parties are where, for the eye. It is derived from the
// parties, and the order of its lists is not, so no rule may depend on it.
type Grid struct {
	InCell   [land.CellCount]int32
	InSquare [squareCount]int32
	// links holds a ring for each square: first one node for each square, then one for each party.
	links []struct{ previous, next uint32 }
}

func newGrid(parties []Party) *Grid {
	g := &Grid{links: make([]struct{ previous, next uint32 }, squareCount+len(parties))}
	for square := range uint32(squareCount) {
		g.links[square].previous, g.links[square].next = square, square
	}
	for id := range parties {
		c := parties[id].Pos.Cell()
		g.InCell[c]++
		g.insert(uint32(squareCount+id), land.Square(c))
	}
	return g
}

func (g *Grid) insert(node uint32, square uint16) {
	next := g.links[square].next
	g.links[node].previous, g.links[node].next = uint32(square), next
	g.links[square].next, g.links[next].previous = node, node
	g.InSquare[square]++
}

// move reports whether the party entered another square.
func (g *Grid) move(id int, from, to land.Cell) bool {
	g.InCell[from]--
	g.InCell[to]++
	left, entered := land.Square(from), land.Square(to)
	if left == entered {
		return false
	}
	node := uint32(squareCount + id)
	link := g.links[node]
	g.links[link.previous].next, g.links[link.next].previous = link.next, link.previous
	g.InSquare[left]--
	g.insert(node, entered)
	return true
}

// Parties yields the parties in a square.
func (g *Grid) Parties(square uint16) iter.Seq[int] {
	return func(yield func(int) bool) {
		for node := g.links[square].next; node >= squareCount && yield(int(node-squareCount)); {
			node = g.links[node].next
		}
	}
}
