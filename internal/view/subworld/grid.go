package subworld

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/internal/art/geom"
	"tickmarch/internal/art/terrain"
	"tickmarch/render"
	"tickmarch/sim"
)

const (
	chunkUnits = terrain.ChunkTiles * sim.TileUnits
	// chunkRadius reaches from a chunk's middle past the crown of a tree in its corner.
	chunkRadius = terrain.ChunkTiles*0.71 + 20
)

// chunk is a place in the grid.
type chunk struct {
	terrain.ChunkPlan
	model                   *chunkModel // nil while the chunk is missing
	ordered                 bool
	listsProps, listsGround bool // in the frame at hand

	// These repeat the model's, so that a frame's walks over the grid touch no other memory.
	ground                       *render.Mesh
	cluster                      *render.Cluster
	level, hasChimneys, hasFires bool
}

// chunkGrid has a place for each chunk around the player. It wraps, so that a
// chunk coming into sight takes the place of one that left opposite.
type chunkGrid struct {
	across int
	places []chunk
	steps  []step // nearest first
}

// step leads from one chunk to another.
type step struct {
	way    sim.Vec
	tiles  mgl32.Vec2 // the same, in the scene's axes
	length float32
}

func newChunkGrid(sight float32) chunkGrid {
	g := chunkGrid{across: 1}
	reach := int(sight/terrain.ChunkTiles) + 2 // takes in the lead and the slack
	for g.across <= 2*reach {                  // a power of two also fits the world's own wrapping
		g.across *= 2
	}
	g.places = make([]chunk, g.across*g.across)
	for y := -reach; y <= reach; y++ {
		for x := -reach; x <= reach; x++ {
			way := sim.Vec{X: int32(x) * chunkUnits, Y: int32(y) * chunkUnits}
			tiles := geom.Offset(way, 0).Vec2()
			g.steps = append(g.steps, step{way, tiles, length(tiles)})
		}
	}
	slices.SortFunc(g.steps, func(a, b step) int { return cmp.Compare(a.length, b.length) })
	return g
}

func (g *chunkGrid) at(origin sim.Pos) *chunk {
	x, y := int(origin.X/chunkUnits)&(g.across-1), int(origin.Y/chunkUnits)&(g.across-1)
	return &g.places[y*g.across+x]
}

// around yields the origin and distance of each chunk whose middle is within
// a radius, outwards from the chunk that holds the centre.
func (g *chunkGrid) around(centre sim.Pos, radius float32) iter.Seq2[sim.Pos, float32] {
	return func(yield func(sim.Pos, float32) bool) {
		home := sim.Pos{X: centre.X - centre.X%chunkUnits, Y: centre.Y - centre.Y%chunkUnits}
		middle := chunkMiddle(centre, home)
		last := radius + length(middle)
		for i := 0; i < len(g.steps) && g.steps[i].length <= last; i++ {
			s := &g.steps[i]
			distance := length(mgl32.Vec2{middle[0] + s.tiles[0], middle[1] + s.tiles[1]})
			if distance <= radius && !yield(home.Plus(s.way), distance) {
				return
			}
		}
	}
}

// length is several times as fast as Vec2.Len, which guards against overflow.
func length(v mgl32.Vec2) float32 { return float32(math.Sqrt(float64(v[0]*v[0] + v[1]*v[1]))) }

// chunkMiddle is the way from a point to the middle of a chunk, in tiles.
func chunkMiddle(from, origin sim.Pos) mgl32.Vec2 {
	way := from.To(origin)
	const half = terrain.ChunkTiles / 2
	return mgl32.Vec2{float32(way.X)/sim.TileUnits + half, -float32(way.Y)/sim.TileUnits - half}
}
