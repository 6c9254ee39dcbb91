package mapview

import (
	"math"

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

// takeCensus reads the populations, and has the tiles of a settlement baked again when it changes size,
// or home when its works do.
func (v *Map) takeCensus(w *sim.Reader) {
	if skyline := w.Skyline(); skyline != v.tiles.skyline {
		v.tiles.skyline = skyline
		v.repaint(v.worldMap.Capital())
	}
	for i := range v.worldMap.Settlements() {
		size := maptile.SizeOf(w.Town(i).People)
		if size != v.tiles.census[i] {
			v.tiles.census[i] = size
			v.repaint(i)
		}
	}
}

func (v *Map) repaint(settlement int) {
	v.lit[settlement].found = false
	_, cell := v.worldMap.Settlement(settlement)
	v.tiles.outdate(cell)
}

// settlementRadius is how far a settlement is drawn from its centre, in pixels.
func (v *Map) settlementRadius(i int) float32 {
	return maptile.FootprintOf(v.worldMap, i, v.tiles.census[i]).Radius(v.Camera.scale)
}

// drawWindows lights the houses of a settlement whose centre is at a pixel.
func (v *Map) drawWindows(f *render.Frame, kit *art.Kit, i int, x, y, night float32) {
	scale := v.Camera.scale
	if scale < maptile.DetailScale {
		return
	}
	lit := &v.lit[i]
	if !lit.found {
		built := v.worldMap.With(v.tiles.skyline)
		*lit = litSettlement{maptile.LightsOf(&built, i, v.tiles.census[i]), true}
	}
	lit.Each(scale, func(dx, dy float32) {
		kit.Icon(f, icons.Glow, x+dx, y+dy, 4+scale*0.3, paint.Hex(0xffd98a).Light(night))
	})
}

// eachSettlement visits those in sight.
func (v *Map) eachSettlement(visit func(i int, town bool, x, y float32)) {
	for i := range v.worldMap.Settlements() {
		_, cell := v.worldMap.Settlement(i)
		if x, y := v.Camera.Pixel(cell.Centre()); v.Camera.sees(x, y, 80+3*v.Camera.scale) {
			visit(i, v.worldMap.At(cell).Terrain == sim.Town, x, y)
		}
	}
}

func (v *Map) drawLamps(f *render.Frame, kit *art.Kit, night float32) {
	if night == 0 {
		return
	}
	v.eachSettlement(func(i int, town bool, x, y float32) {
		radius := v.settlementRadius(i)
		kit.Icon(f, icons.Glow, x, y, min(radius*5+4, radius*2+120), paint.Hex(0xff9c40).Light(night*0.85))
		v.drawWindows(f, kit, i, x, y, night)
	})
}

// SettlementAt returns the settlement drawn at a pixel.
func (v *Map) SettlementAt(x, y float32) (found int, ok bool) {
	v.eachSettlement(func(i int, town bool, px, py float32) {
		if float32(math.Hypot(float64(px-x), float64(py-y))) < v.settlementRadius(i)+2 {
			found, ok = i, true
		}
	})
	return found, ok
}
