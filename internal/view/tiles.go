package view

import (
	"image"
	"sync"
	"sync/atomic"

	"tickmarch/internal/art"
	"tickmarch/render"
	"tickmarch/sim"
)

// baseAcross is the number of tiles across the map at scale 1. Those are always
// there, for the overview and to stand in for any tile that is not baked yet.
const baseAcross = sim.MapSide / art.TileSide

// bakedTile is a place in the cache. While busy is set, the baker owns look and the texture.
type bakedTile struct {
	art.Tile
	texture *render.Texture
	used    uint64 // the last frame that wanted it
	busy    atomic.Bool
	look    atomic.Int32 // what the texture shows, plus one; zero for nothing
}

type order struct {
	tile     *bakedTile
	worldMap *sim.Map
	look     art.Look
}

// tiles caches map tiles, and has a goroutine bake those that are missing.
type tiles struct {
	base  [baseAcross * baseAcross]bakedTile
	cache []*bakedTile

	orders  chan order
	baking  sync.WaitGroup
	failure atomic.Pointer[func()] // repeats a panic of the baker's on the loop's goroutine

	worldMap *sim.Map
	look     art.Look
	frame    uint64
	complete bool
}

func newTileTexture() *render.Texture {
	return render.NewTexture(image.NewRGBA(image.Rect(0, 0, art.TileSide, art.TileSide)))
}

func newTiles() *tiles {
	t := &tiles{orders: make(chan order, 4)}
	for i := range t.base {
		t.base[i].Tile, t.base[i].texture = art.Tile{Scale: 1, X: i % baseAcross, Y: i / baseAcross}, newTileTexture()
	}
	go func() {
		painter := art.NewTilePainter()
		for o := range t.orders {
			t.bake(painter, o)
		}
	}()
	return t
}

func (t *tiles) bake(painter *art.TilePainter, o order) {
	defer t.baking.Done()
	defer func() {
		if cause := recover(); cause != nil {
			again := func() { panic(cause) }
			t.failure.Store(&again)
		}
	}()
	picture := painter.Paint(o.worldMap, o.tile.Tile, o.look)
	o.tile.texture.Edit(func(dst *image.RGBA) { copy(dst.Pix, picture.Pix) })
	o.tile.look.Store(int32(o.look) + 1)
	o.tile.busy.Store(false)
}

func (t *tiles) close() {
	t.baking.Wait()
	close(t.orders)
}

func (t *tiles) reset(worldMap *sim.Map, look art.Look) {
	t.baking.Wait()
	t.worldMap, t.look, t.complete = worldMap, look, true
	for _, tile := range t.cache {
		tile.Tile = art.Tile{}
	}
	for i := range t.base {
		t.base[i].look.Store(0)
		t.refresh(&t.base[i])
	}
}

func (t *tiles) begin(look art.Look, complete bool) {
	if again := t.failure.Swap(nil); again != nil {
		(*again)()
	}
	t.look, t.complete = look, complete
	if t.frame++; complete {
		t.baking.Wait()
	}
}

// reserve makes room for what one frame can show, what the last zoom showed, and a border.
func (t *tiles) reserve(width, height int) {
	for len(t.cache) < 2*(width/art.TileSide+4)*(height/art.TileSide+4) {
		t.cache = append(t.cache, &bakedTile{texture: newTileTexture()})
	}
}

func (t *tiles) find(name art.Tile) *bakedTile {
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
func (t *tiles) peek(name art.Tile) *render.Texture {
	tile := t.find(name)
	if tile == nil || tile.look.Load() == 0 {
		return nil
	}
	tile.used = t.frame
	return tile.texture
}

// get is peek, after ordering the tile if it is missing or out of season.
func (t *tiles) get(name art.Tile) *render.Texture {
	tile := t.find(name)
	if tile == nil {
		if tile = t.leastUsed(); tile == nil {
			return nil
		}
		tile.Tile = name
		tile.look.Store(0)
	}
	tile.used = t.frame
	t.refresh(tile)
	return t.peek(name)
}

func (t *tiles) leastUsed() (oldest *bakedTile) {
	for _, tile := range t.cache {
		if tile.used < t.frame && !tile.busy.Load() && (oldest == nil || tile.used < oldest.used) {
			oldest = tile
		}
	}
	return oldest
}

func (t *tiles) refresh(tile *bakedTile) {
	if tile.busy.Load() || tile.look.Load() == int32(t.look)+1 || len(t.orders) == cap(t.orders) {
		return
	}
	tile.busy.Store(true)
	t.baking.Add(1)
	if t.orders <- (order{tile, t.worldMap, t.look}); t.complete {
		t.baking.Wait()
	}
}
