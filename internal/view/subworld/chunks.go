package subworld

import (
	"math"
	"slices"

	"tickmarch/internal/art/models"
	"tickmarch/internal/art/terrain"
	"tickmarch/internal/art/theme"
	"tickmarch/internal/view/worker"
	"tickmarch/render"
	"tickmarch/sim"
)

const (
	// maxChunkOrders also bounds what arrives in a frame, and so its uploads: under 2 MiB of the fullest chunks.
	maxChunkOrders = 32
	// maxRemodels is lower, because a chunk that is being rebuilt holds two meshes until the new one is ready.
	maxRemodels = 8

	// searchStride is how many tiles the player may walk before the chunks are searched again, once all are as they
	// should be. It is well within the lead by which they are ordered.
	searchStride = 4

	// leastClear is the initial value of chunks.clear, in tiles.
	leastClear = 1
	// clearEase is the share of the way to the nearest missing chunk by which that range grows in a frame.
	clearEase = 0.125

	// maxGroups and maxInstances are room enough for a frame's figures, so that meeting a crowd allocates nothing.
	maxGroups    = 2048
	maxInstances = 4096
)

// chunkOrder has a model that no frame lists, so the builder never changes what is being drawn.
type chunkOrder struct {
	terrain.ChunkPlan
	worldMap *sim.Map
	model    *chunkModel
}

// chunks keeps the meshes all round the player, and has a worker model those that are missing.
type chunks struct {
	ranges
	grid    chunkGrid
	pool    *modelPool
	library *models.Library
	builder *worker.Worker[chunkOrder]

	worldMap *sim.Map
	look     theme.Look
	skyline  sim.Skyline
	clear    float32 // how far scenery is drawn just now, which is always short of any missing chunk

	marketsOpen bool
	// settledAt is where the last search found nothing to release or to order, if settled is set.
	settledAt sim.Pos
	settled   bool
}

func newChunks() *chunks {
	modeller := terrain.NewChunkModeller()
	return &chunks{library: models.SharedLibrary(), builder: worker.New(maxChunkOrders, func(o chunkOrder) {
		o.model.mesh.Set(modeller.Model(o.worldMap, o.ChunkPlan, o.model.props))
	})}
}

func (c *chunks) reset(worldMap *sim.Map) {
	c.builder.Finish(c.accept)
	c.releaseAll()
	c.worldMap = worldMap
}

// begin starts a frame, above or below, and takes in what the builder has done.
func (c *chunks) begin(r ranges, look theme.Look) {
	if r != c.ranges {
		c.resize(r)
	}
	c.settled = c.settled && look == c.look
	c.look = look
	c.pool.nextFrame()
	c.builder.Collect(c.accept)
}

func (c *chunks) resize(r ranges) {
	c.reset(c.worldMap)
	c.ranges = r
	c.grid = newChunkGrid(r.sight)
	const inTransit = 3 * maxChunkOrders // on order, or cooling
	radius := r.kept()/terrain.ChunkTiles + 0.5
	c.pool = newModelPool(int(math.Pi*radius*radius) + inTransit)
}

// setSkyline has the chunks of home's cell modelled again if its works have changed.
func (c *chunks) setSkyline(s sim.Skyline) {
	c.settled = c.settled && s == c.skyline
	c.skyline = s
}

// skylineAt is zero outside home's cell.
func (c *chunks) skylineAt(origin sim.Pos) sim.Skyline {
	if !c.skyline.Campaign {
		return sim.Skyline{}
	}
	built := c.worldMap.With(c.skyline)
	return built.Skyline(origin.Cell())
}

// follow releases the chunks that the player has left, and orders those that are missing or out of date.
func (c *chunks) follow(player sim.Pos) {
	if c.settled && c.settledAt.To(player).Len() < searchStride*sim.TileUnits {
		return
	}
	c.releaseFar(player)
	c.orderMissing(player)
	c.orderRemodels(player)
	c.moveClear(player)
	c.settledAt = player
	c.settled = c.builder.Pending() == 0 && c.whole()
}

// complete waits until every chunk has exactly the level of detail that its distance calls for.
func (c *chunks) complete(player sim.Pos) {
	c.builder.Finish(c.accept)
	c.releaseFar(player)
	for origin, distance := range c.grid.around(player, c.ordered()) {
		if c.builder.Full() {
			c.builder.Finish(c.accept)
		}
		if place := c.grid.at(origin); place.model == nil || place.ChunkPlan != c.wanted(origin, distance) {
			c.order(origin, distance)
		}
	}
	c.builder.Finish(c.accept)
	c.clear = c.sight
	c.settled = false
}

func (c *chunks) orderMissing(player sim.Pos) {
	for origin, distance := range c.grid.around(player, c.ordered()) {
		if c.builder.Full() {
			return
		}
		if place := c.grid.at(origin); place.model == nil && !place.ordered {
			c.order(origin, distance)
		}
	}
}

func (c *chunks) orderRemodels(player sim.Pos) {
	for origin, distance := range c.grid.around(player, c.ordered()) {
		if c.builder.Pending() >= maxRemodels {
			return
		}
		place := c.grid.at(origin)
		outdated := place.Look != c.look || place.Skyline != c.skylineAt(origin)
		if !place.ordered && (outdated || !c.suits(place.Detail, distance)) {
			c.order(origin, distance)
		}
	}
}

func (c *chunks) wanted(origin sim.Pos, distance float32) terrain.ChunkPlan {
	return terrain.ChunkPlan{
		Origin: origin, Look: c.look, Detail: c.detailAt(distance), Lush: c.lush, Skyline: c.skylineAt(origin),
	}
}

func (c *chunks) order(origin sim.Pos, distance float32) {
	c.grid.at(origin).ordered = true
	c.builder.Order(chunkOrder{c.wanted(origin, distance), c.worldMap, c.pool.take()})
}

// accept takes in a chunk even if the player has gone. It is then released before anything is listed.
func (c *chunks) accept(o chunkOrder) {
	place := c.grid.at(o.Origin)
	c.release(place)
	props := o.model.props
	*place = chunk{
		ChunkPlan: o.ChunkPlan, model: o.model, ground: o.model.mesh, cluster: props.Cluster,
		level: props.Level, hasChimneys: len(props.Chimneys) > 0, hasFires: len(props.Fires) > 0,
	}
}

func (c *chunks) release(place *chunk) {
	if place.model != nil {
		c.pool.release(place.model)
		*place = chunk{ChunkPlan: place.ChunkPlan, ordered: place.ordered}
	}
}

// releaseFar leaves each place near the player with its own chunk or with none.
func (c *chunks) releaseFar(player sim.Pos) {
	for i := range c.grid.places {
		if place := &c.grid.places[i]; place.model != nil && length(chunkMiddle(player, place.Origin)) > c.kept() {
			c.release(place)
		}
	}
}

func (c *chunks) releaseAll() {
	for i := range c.grid.places {
		c.release(&c.grid.places[i])
	}
	c.clear = leastClear
	c.settled = false
}

// moveClear shrinks the clear range at once but grows it gradually, so that scenery does not pop in.
func (c *chunks) moveClear(player sim.Pos) {
	limit := c.sight
	for origin, distance := range c.grid.around(player, c.drawn()) {
		if c.grid.at(origin).model == nil {
			limit = min(limit, distance-chunkRadius)
		}
	}
	opened := c.clear + (limit-c.clear)*clearEase + 1 // the extra tile makes it reach the limit
	c.clear = max(min(opened, limit), leastClear)
}

// whole reports whether no chunk within sight is missing.
func (c *chunks) whole() bool { return c.clear == c.sight }

// place adds the chunks in view to a scene, nearest first so that the depth test saves the most, and those
// that cast shadows into it, without their ground if it is level. The rest are spares, so turning costs no upload.
func (c *chunks) place(scene *render.Scene, e *eye) {
	scene.Meshes = slices.Grow(scene.Meshes, c.pool.size)
	scene.Spare = slices.Grow(scene.Spare, c.pool.size)
	scene.Groups = slices.Grow(scene.Groups, maxGroups)
	scene.Instances = slices.Grow(scene.Instances, maxInstances)
	scene.Clusters = slices.Grow(scene.Clusters, c.pool.size)
	reach := c.reach(min(c.clear, c.sight-edgeMargin))
	scene.Props = c.library.AppendProps(scene.Props, c.lods, reach, c.marketsOpen)
	c.choose(scene, e)
	for origin, distance := range c.grid.around(e.pos, c.drawn()) {
		place := c.grid.at(origin)
		if !place.listsProps {
			continue
		}
		offset := e.offset(origin, 0)
		if place.listsGround {
			scene.Meshes = append(scene.Meshes, render.Placed{Mesh: place.ground, Offset: offset})
		}
		placed := render.PlacedCluster{Cluster: place.cluster, Offset: offset, Distant: distance >= c.fine}
		scene.Clusters = append(scene.Clusters, placed)
	}
}

// choose decides what is listed of each chunk, and adds the spares. It walks the grid in the order of its memory,
// which after a wait on the beat is much faster than walking outwards from the player.
func (c *chunks) choose(scene *render.Scene, e *eye) {
	drawn := c.drawn()
	for i := range c.grid.places {
		place := &c.grid.places[i]
		if place.model == nil {
			continue
		}
		middle := chunkMiddle(e.pos, place.Origin)
		inReach := middle[0]*middle[0]+middle[1]*middle[1] <= drawn*drawn
		seen := inReach && (e.turnsLate || e.faces(middle, chunkRadius))
		place.listsProps = seen || inReach && c.casts(middle, &scene.Light.ToSun)
		place.listsGround = seen || place.listsProps && !place.level
		if !place.listsGround {
			scene.Spare = append(scene.Spare, place.ground)
		}
	}
}

// spareAll keeps the chunks on the device while something else is shown.
func (c *chunks) spareAll(scene *render.Scene) {
	for i := range c.grid.places {
		if model := c.grid.places[i].model; model != nil {
			scene.Spare = append(scene.Spare, model.mesh)
		}
	}
}
