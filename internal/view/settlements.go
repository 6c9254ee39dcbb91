package view

import (
	"tickmarch/internal/art"
	"tickmarch/internal/art/icons"
	"tickmarch/internal/art/maptile"
	"tickmarch/internal/art/paint"
	"tickmarch/render"
	"tickmarch/sim"
)

// litSettlement is the windows of a settlement, found when a night first shows it at its present size.
type litSettlement struct {
	maptile.Lights
	found bool
}

// takeCensus follows the people, and has the tiles of a settlement baked again when it changes size.
func (v *View) takeCensus(w *sim.World) {
	for i := range v.worldMap.Settlements() {
		size := maptile.SizeOf(w.Town(i).People)
		if size == v.tiles.census[i] {
			continue
		}
		v.tiles.census[i] = size
		v.lit[i].found = false
		_, cell := v.worldMap.Settlement(i)
		v.tiles.outdate(cell)
	}
}

// settlementRadius is how far a settlement is drawn from its centre, in pixels.
func (v *View) settlementRadius(i int) float32 {
	return maptile.FootprintOf(v.worldMap, i, v.tiles.census[i]).Radius(v.Camera.scale)
}

// drawWindows lights the houses of a settlement whose centre is at a pixel.
func (v *View) drawWindows(f *render.Frame, kit *art.Kit, i int, x, y, night float32) {
	scale := v.Camera.scale
	if scale < maptile.DetailScale {
		return
	}
	lit := &v.lit[i]
	if !lit.found {
		*lit = litSettlement{maptile.LightsOf(v.worldMap, i, v.tiles.census[i]), true}
	}
	lit.Each(scale, func(dx, dy float32) {
		kit.Icon(f, icons.Glow, x+dx, y+dy, 4+scale*0.3, paint.Hex(0xffd98a).Light(night))
	})
}
