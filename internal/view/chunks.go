package view

import (
	"math"
	"slices"

	"tickmarch/internal/art"
	"tickmarch/render"
	"tickmarch/sim"
)

const (
	// mostChunkOrders also bounds what arrives in a frame, and so its uploads: under 2 MiB of the fullest chunks.
	mostChunkOrders = 32
	// mostRemodels is less, since those chunks have a mesh that will do and hold two until the new one is in.
	mostRemodels = 8

	// thickestFog is the least sight, in tiles. The shader divides by it.
	thickestFog = 1
	// fogEase is the share of the way to the nearest missing chunk by which the fog lifts in a frame.
	fogEase = 0.125
)

// chunkOrder has a mesh that no frame lists, so the builder never changes what is being drawn.
type chunkOrder struct {
	chunkContent
	worldMap *sim.Map
	mesh     *render.Mesh
}

// chunks keeps the meshes all round the player, and has a worker model those that are missing.
type chunks struct {
	ranges
	grid    chunkGrid
	pool    *meshPool
	builder *worker[chunkOrder]

	worldMap *sim.Map
	look     art.Look
	fog      float32 // the sight for now, which ends before any missing chunk
}

func newChunks() *chunks {
	scratch := make(art.Triangles, 0, 3*art.ChunkTriangles)
	return &chunks{builder: newWorker(mostChunkOrders, func(o chunkOrder) {
		scratch = scratch[:0]
		scratch.AddChunk(o.worldMap, o.origin, o.look, o.detail)
		o.mesh.Set(scratch)
	})}
}

func (c *chunks) reset(worldMap *sim.Map) {
	c.builder.finish(c.accept)
	c.releaseAll()
	c.worldMap = worldMap
}

// begin starts a frame, above or below, and takes in what the builder has done.
func (c *chunks) begin(r ranges, look art.Look) {
	if r != c.ranges {
		c.resize(r)
	}
	c.look = look
	c.pool.nextFrame()
	c.builder.collect(c.accept)
}

func (c *chunks) resize(r ranges) {
	c.reset(c.worldMap)
	c.ranges = r
	c.grid = newChunkGrid(r.sight)
	const inTransit = 3 * mostChunkOrders // on order, or cooling
	radius := r.kept()/art.ChunkTiles + 0.5
	c.pool = newMeshPool(int(math.Pi*radius*radius) + inTransit)
}

// follow orders what a player needs next, and keeps what is missing behind the fog.
func (c *chunks) follow(player sim.Pos) {
	c.releaseFar(player)
	c.orderMissing(player)
	c.orderRemodels(player)
	c.moveFog(player)
}

// complete waits for every chunk to be just as its distance asks, whatever came before.
func (c *chunks) complete(player sim.Pos) {
	c.builder.finish(c.accept)
	c.releaseFar(player)
	for origin, distance := range c.grid.around(player, c.ordered()) {
		if c.builder.full() {
			c.builder.finish(c.accept)
		}
		if place := c.grid.at(origin); place.mesh == nil || place.chunkContent != c.wanted(origin, distance) {
			c.order(origin, distance)
		}
	}
	c.builder.finish(c.accept)
	c.fog = c.sight
}

func (c *chunks) orderMissing(player sim.Pos) {
	for origin, distance := range c.grid.around(player, c.ordered()) {
		if c.builder.full() {
			return
		}
		if place := c.grid.at(origin); place.mesh == nil && !place.ordered {
			c.order(origin, distance)
		}
	}
}

func (c *chunks) orderRemodels(player sim.Pos) {
	for origin, distance := range c.grid.around(player, c.ordered()) {
		if c.builder.pending >= mostRemodels {
			return
		}
		if place := c.grid.at(origin); !place.ordered && (place.look != c.look || !c.suits(place.detail, distance)) {
			c.order(origin, distance)
		}
	}
}

func (c *chunks) wanted(origin sim.Pos, distance float32) chunkContent {
	return chunkContent{origin, c.look, c.detailAt(distance)}
}

func (c *chunks) order(origin sim.Pos, distance float32) {
	c.grid.at(origin).ordered = true
	c.builder.order(chunkOrder{c.wanted(origin, distance), c.worldMap, c.pool.take()})
}

// accept takes in a chunk even if the player has gone. It is then released before anything is listed.
func (c *chunks) accept(o chunkOrder) {
	place := c.grid.at(o.origin)
	c.release(place)
	*place = chunk{chunkContent: o.chunkContent, mesh: o.mesh}
}

func (c *chunks) release(place *chunk) {
	if place.mesh != nil {
		c.pool.release(place.mesh)
		place.mesh = nil
	}
}

// releaseFar leaves each place near the player with its own chunk or with none.
func (c *chunks) releaseFar(player sim.Pos) {
	for i := range c.grid.places {
		if place := &c.grid.places[i]; place.mesh != nil && chunkMiddle(player, place.origin).Len() > c.kept() {
			c.release(place)
		}
	}
}

func (c *chunks) releaseAll() {
	for i := range c.grid.places {
		c.release(&c.grid.places[i])
	}
	c.fog = thickestFog
}

// moveFog closes in at once, and lifts gently.
func (c *chunks) moveFog(player sim.Pos) {
	limit := c.sight
	for origin, distance := range c.grid.around(player, c.drawn()) {
		if c.grid.at(origin).mesh == nil {
			limit = min(limit, distance-chunkRadius)
		}
	}
	lifted := c.fog + (limit-c.fog)*fogEase + 1 // the last tile lets it arrive
	c.fog = max(min(lifted, limit), thickestFog)
}

// place adds the chunks in view to a scene, nearest first so that the depth test saves the most.
// The others are spares, which makes turning round cost no upload.
func (c *chunks) place(scene *render.Scene, e *eye) {
	scene.Meshes = slices.Grow(scene.Meshes, c.pool.size)
	scene.Spare = slices.Grow(scene.Spare, c.pool.size)
	for origin, distance := range c.grid.around(e.pos, c.kept()) {
		switch mesh := c.grid.at(origin).mesh; {
		case mesh == nil:
		case distance <= c.drawn() && e.faces(chunkMiddle(e.pos, origin), chunkRadius):
			scene.Meshes = append(scene.Meshes, render.Placed{Mesh: mesh, Offset: e.offset(origin, 0)})
		default:
			scene.Spare = append(scene.Spare, mesh)
		}
	}
}

// spareAll keeps the chunks on the device while something else is shown.
func (c *chunks) spareAll(scene *render.Scene) {
	for i := range c.grid.places {
		if mesh := c.grid.places[i].mesh; mesh != nil {
			scene.Spare = append(scene.Spare, mesh)
		}
	}
}
