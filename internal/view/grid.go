package view

import (
	"cmp"
	"iter"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/internal/art"
	"tickmarch/sim"
)

const (
	chunkUnits = art.ChunkTiles * sim.TileUnits
	// chunkRadius reaches from a chunk's middle past the crown of a tree in its corner.
	chunkRadius = art.ChunkTiles*0.71 + 20
)

// chunk is a place in the grid.
type chunk struct {
	art.ChunkPlan
	model   *chunkModel // nil while the chunk is missing
	ordered bool
}

// chunkGrid has a place for each chunk around the player. It wraps, so that a
// chunk coming into sight takes the place of one that left opposite.
type chunkGrid struct {
	across int
	places []chunk
	steps  [][2]int // offsets in chunks, nearest first
}

func newChunkGrid(sight float32) chunkGrid {
	g := chunkGrid{across: 1}
	reach := int(sight/art.ChunkTiles) + 2 // takes in the lead and the slack
	for g.across <= 2*reach {              // a power of two also fits the world's own wrapping
		g.across *= 2
	}
	g.places = make([]chunk, g.across*g.across)
	for y := -reach; y <= reach; y++ {
		for x := -reach; x <= reach; x++ {
			g.steps = append(g.steps, [2]int{x, y})
		}
	}
	slices.SortFunc(g.steps, func(a, b [2]int) int { return cmp.Compare(a[0]*a[0]+a[1]*a[1], b[0]*b[0]+b[1]*b[1]) })
	return g
}

func (g *chunkGrid) at(origin sim.Pos) *chunk {
	x, y := int(origin.X/chunkUnits)%g.across, int(origin.Y/chunkUnits)%g.across
	return &g.places[y*g.across+x]
}

// around yields the origin and distance of each chunk whose middle is within
// a radius, outwards from the chunk that holds the centre.
func (g *chunkGrid) around(centre sim.Pos, radius float32) iter.Seq2[sim.Pos, float32] {
	return func(yield func(sim.Pos, float32) bool) {
		home := sim.Pos{X: centre.X - centre.X%chunkUnits, Y: centre.Y - centre.Y%chunkUnits}
		for _, step := range g.steps {
			origin := home.Plus(sim.Vec{X: int32(step[0]) * chunkUnits, Y: int32(step[1]) * chunkUnits})
			distance := chunkMiddle(centre, origin).Len()
			if distance <= radius && !yield(origin, distance) {
				return
			}
		}
	}
}

// chunkMiddle is the way from a point to the middle of a chunk, in tiles.
func chunkMiddle(from, origin sim.Pos) mgl32.Vec2 {
	return art.Offset(from.To(origin), 0).Vec2().Add(mgl32.Vec2{art.ChunkTiles / 2, -art.ChunkTiles / 2})
}
