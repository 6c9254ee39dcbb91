package mapview

import (
	"image"

	"tickmarch/internal/art/maptile"
	"tickmarch/internal/art/theme"
	"tickmarch/internal/view/worker"
	"tickmarch/render"
	"tickmarch/sim"
)

// baseAcross is the number of tiles across the map at scale 1. Those are always
// there, for the overview and to stand in for any tile that is not baked yet.
const baseAcross = sim.MapSide / maptile.Side

// maxTileOrders is small so that the baker is soon done with what a moving camera has left behind.
const maxTileOrders = 5

// bakedTile is a place in the cache.
type bakedTile struct {
	maptile.Tile
	texture  *render.Texture
	used     uint64 // the last frame that wanted it
	ordered  bool   // the baker has the texture
	baked    bool   // the texture shows this tile, as of look
	look     theme.Look
	outdated bool // a settlement in it has changed size since it was ordered
}

type tileOrder struct {
	tile     *bakedTile
	worldMap *sim.Map
	census   maptile.Census
	skyline  sim.Skyline
	look     theme.Look
}

// done runs on the loop, once the order is baked.
func (o tileOrder) done() {
	o.tile.ordered = false
	o.tile.baked = true
	o.tile.look = o.look
}

// tiles caches map tiles, and has a worker bake those that are missing.
type tiles struct {
	base  [baseAcross * baseAcross]bakedTile
	cache []*bakedTile
	baker *worker.Worker[tileOrder]

	worldMap *sim.Map
	census   maptile.Census
	skyline  sim.Skyline
	look     theme.Look
	frame    uint64
	complete bool
}

func newTileTexture() *render.Texture {
	return render.NewTexture(image.NewRGBA(image.Rect(0, 0, maptile.Side, maptile.Side)))
}

func newTiles() *tiles {
	painter := maptile.NewPainter()
	t := &tiles{baker: worker.New(maxTileOrders, func(o tileOrder) {
		painter.Skyline = o.skyline
		picture := painter.Paint(o.worldMap, &o.census, o.tile.Tile, o.look)
		o.tile.texture.Edit(func(dst *image.RGBA) { copy(dst.Pix, picture.Pix) })
	})}
	for i := range t.base {
		name := maptile.Tile{Scale: 1, X: i % baseAcross, Y: i / baseAcross}
		t.base[i] = bakedTile{Tile: name, texture: newTileTexture()}
	}
	return t
}

func (t *tiles) reset(worldMap *sim.Map, look theme.Look) {
	t.worldMap = worldMap
	t.begin(look, true)
	for _, tile := range t.cache {
		tile.Tile = maptile.Tile{}
	}
	for i := range t.base {
		t.base[i].baked = false
		t.refresh(&t.base[i])
	}
}

func (t *tiles) begin(look theme.Look, complete bool) {
	t.look = look
	t.complete = complete
	t.frame++
	if complete {
		t.baker.Finish(tileOrder.done)
	} else {
		t.baker.Collect(tileOrder.done)
	}
}

// reserve makes room for what one frame can show, what the last zoom showed, and a border.
func (t *tiles) reserve(width, height int) {
	for len(t.cache) < 2*(width/maptile.Side+4)*(height/maptile.Side+4) {
		t.cache = append(t.cache, &bakedTile{texture: newTileTexture()})
	}
}

func (t *tiles) find(name maptile.Tile) *bakedTile {
	if name.Scale == 1 {
		return &t.base[name.Y*baseAcross+name.X]
	}
	for _, tile := range t.cache {
		if tile.Tile == name {
			return tile
		}
	}
	return nil
}

// peek returns a tile's texture, perhaps of another season, or nil.
func (t *tiles) peek(name maptile.Tile) *render.Texture {
	tile := t.find(name)
	if tile == nil || !tile.baked {
		return nil
	}
	tile.used = t.frame
	return tile.texture
}

// get is peek, after ordering the tile if it is missing or out of season.
func (t *tiles) get(name maptile.Tile) *render.Texture {
	tile := t.find(name)
	if tile == nil {
		tile = t.leastUsed()
		if tile == nil {
			return nil
		}
		tile.Tile = name
		tile.baked = false
	}
	tile.used = t.frame
	t.refresh(tile)
	return t.peek(name)
}

func (t *tiles) leastUsed() (oldest *bakedTile) {
	for _, tile := range t.cache {
		if tile.used < t.frame && !tile.ordered && (oldest == nil || tile.used < oldest.used) {
			oldest = tile
		}
	}
	return oldest
}

// outdate has the tiles that show a settlement baked again. Until then they are drawn as they are.
func (t *tiles) outdate(settlement sim.Cell) {
	for _, tile := range t.cache {
		if tile.Shows(settlement) {
			tile.outdated = true
		}
	}
}

func (t *tiles) refresh(tile *bakedTile) {
	if tile.ordered || tile.baked && tile.look == t.look && !tile.outdated || t.baker.Full() {
		return
	}
	tile.ordered = true
	tile.outdated = false
	t.baker.Order(tileOrder{tile, t.worldMap, t.census, t.skyline, t.look})
	if t.complete {
		t.baker.Finish(tileOrder.done)
	}
}
