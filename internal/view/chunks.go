package view

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/internal/art"
	"tickmarch/render"
	"tickmarch/sim"
)

const (
	chunkUnits = art.ChunkTiles * sim.TileUnits
	// chunkRadius reaches from a chunk's middle past the crown of a tree in its corner.
	chunkRadius = art.ChunkTiles*0.71 + 12
	// remodelsPerFrame bounds the time spent on chunks that already have a mesh that will do.
	remodelsPerFrame = 6
)

// ranges are distances in tiles: to where each level of detail reaches, and so to where the fog is whole.
type ranges struct{ near, middle, sight float32 }

var (
	softwareRanges = ranges{near: 72, middle: 160, sight: 320}
	hardwareRanges = ranges{near: 170, middle: 420, sight: 900}
)

type chunkContent struct {
	origin sim.Pos
	look   art.Look
	detail art.Detail
}

type chunk struct {
	chunkContent
	built bool
	mesh  *render.Mesh
}

// chunks keeps the meshes around the player in a grid that wraps, so that a
// chunk coming into sight takes the place of the one that left opposite.
type chunks struct {
	ranges
	across  int
	grid    []chunk
	around  [][2]int // offsets in chunks, nearest first, so that the depth test saves the most
	scratch art.Triangles
}

func newChunks(software bool) *chunks {
	c := &chunks{ranges: hardwareRanges, across: 1}
	if software {
		c.ranges = softwareRanges
	}
	reach := int(c.sight/art.ChunkTiles) + 2
	for c.across <= 2*reach { // a power of two also fits the world's own wrapping
		c.across *= 2
	}
	for y := -reach; y <= reach; y++ {
		for x := -reach; x <= reach; x++ {
			c.around = append(c.around, [2]int{x, y})
		}
	}
	slices.SortFunc(c.around, func(a, b [2]int) int { return cmp.Compare(a[0]*a[0]+a[1]*a[1], b[0]*b[0]+b[1]*b[1]) })
	c.grid, c.scratch = make([]chunk, c.across*c.across), make(art.Triangles, 0, 3*art.ChunkTriangles)
	for i := range c.grid {
		c.grid[i].mesh = render.NewMesh(art.ChunkTriangles)
	}
	return c
}

func (c *chunks) reset() {
	for i := range c.grid {
		c.grid[i].built = false
	}
}

func (c *chunks) detailAt(distance float32) art.Detail {
	switch {
	case distance < c.near:
		return art.Near
	case distance < c.middle:
		return art.Middle
	}
	return art.Far
}

// place adds the chunks in sight to a scene, and models those that are missing.
func (c *chunks) place(scene *render.Scene, worldMap *sim.Map, e *eye, look art.Look, complete bool) {
	home := sim.Pos{X: e.pos.X - e.pos.X%chunkUnits, Y: e.pos.Y - e.pos.Y%chunkUnits}
	for i := range c.grid {
		scene.Spare = append(scene.Spare, c.grid[i].mesh)
	}
	remodels := 0
	for _, step := range c.around {
		origin := home.Plus(sim.Vec{X: int32(step[0]) * chunkUnits, Y: int32(step[1]) * chunkUnits})
		offset := e.offset(origin, 0)
		middle := offset.Vec2().Add(mgl32.Vec2{art.ChunkTiles / 2, -art.ChunkTiles / 2})
		if middle.Len() > c.sight+art.ChunkTiles/2 || !e.faces(middle, chunkRadius) {
			continue
		}
		slot := &c.grid[int(origin.Y/chunkUnits)%c.across*c.across+int(origin.X/chunkUnits)%c.across]
		want := chunkContent{origin, look, c.detailAt(middle.Len())}
		if missing := !slot.built || slot.origin != origin; missing || slot.chunkContent != want && (complete || remodels < remodelsPerFrame) {
			remodels++
			c.scratch = c.scratch[:0]
			c.scratch.AddChunk(worldMap, origin, look, want.detail)
			slot.mesh.Set(c.scratch)
			slot.chunkContent, slot.built = want, true
		}
		scene.Meshes = append(scene.Meshes, render.Placed{Mesh: slot.mesh, Offset: offset})
	}
}
