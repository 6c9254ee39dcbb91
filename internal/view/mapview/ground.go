package mapview

import (
	"image/color"
	"math"

	"tickmarch/internal/art"
	"tickmarch/internal/art/icons"
	"tickmarch/internal/art/maptile"
	"tickmarch/internal/art/paint"
	"tickmarch/render"
	"tickmarch/sim"
)

// maxTilePixels is the widest picture that gets tiles at full resolution, which bounds their memory.
const maxTilePixels = 4096

// layer is the tiles of one scale, as the camera sees them.
type layer struct {
	scale     float32
	side      float64 // of a tile, in the frame's pixels
	left, top float64
}

func (c *Camera) layer(level int) layer {
	l := layer{scale: scales[level], side: maptile.Side * float64(c.scale) / float64(scales[level])}
	l.left, l.top = c.corner()
	return l
}

// each visits the tiles that a rectangle of the frame touches, with the part of
// the rectangle that each covers and the texels that show there.
func (l layer) each(r render.Rect, visit func(name maptile.Tile, src, dst render.Rect)) {
	across := int(l.scale * sim.MapSide / maptile.Side)
	wrap := func(i float64) int { return (int(i)%across + across) % across }
	texels := float32(maptile.Side / l.side)
	for y := math.Floor((l.top + float64(r.Y)) / l.side); float32(y*l.side-l.top) < r.Y+r.H; y++ {
		for x := math.Floor((l.left + float64(r.X)) / l.side); float32(x*l.side-l.left) < r.X+r.W; x++ {
			left, top := float32(x*l.side-l.left), float32(y*l.side-l.top)
			dst := render.Rect{X: max(left, r.X), Y: max(top, r.Y)}
			dst.W = min(float32((x+1)*l.side-l.left), r.X+r.W) - dst.X
			dst.H = min(float32((y+1)*l.side-l.top), r.Y+r.H) - dst.Y
			src := render.Rect{X: dst.X - left, Y: dst.Y - top, W: dst.W, H: dst.H}
			src = render.Rect{X: src.X * texels, Y: src.Y * texels, W: src.W * texels, H: src.H * texels}
			visit(maptile.Tile{Scale: l.scale, X: wrap(x), Y: wrap(y)}, src, dst)
		}
	}
}

func (v *Map) drawGround(f *render.Frame, area render.Rect, tint color.RGBA) {
	level := v.Camera.level()
	width, height := f.Width, f.Height
	for max(width, height) > maxTilePixels {
		width, height = width/2, height/2
		level = max(level-2, 0)
	}
	v.tiles.reserve(width, height)
	f.Lay()
	l := v.Camera.layer(level)
	effect := render.CrispGround
	if l.side != maptile.Side && v.Camera.scale == scales[v.Camera.level()] {
		effect = render.SmoothGround // not while zooming, when nobody can see it and the baker needs the time
	}
	order := func(name maptile.Tile, _, _ render.Rect) { v.tiles.get(name) }
	if f.Plane.Margin > 0 { // what is in sight is baked first
		l.each(render.Rect{W: float32(f.Width), H: float32(f.Height)}, order)
	}
	l.each(area, func(name maptile.Tile, src, dst render.Rect) {
		if texture := v.tiles.get(name); texture != nil {
			f.Blit(effect, texture, src, dst, tint)
		} else {
			v.drawStandIn(f, dst, level, tint)
		}
	})
	if !v.tiles.complete { // get ready for panning
		const border = maptile.Side / 2
		around := render.Rect{X: -border, Y: -border, W: float32(f.Width) + 2*border, H: float32(f.Height) + 2*border}
		l.each(around, order)
	}
}

// drawStandIn fills a rectangle from the nearest level that has all of it baked.
func (v *Map) drawStandIn(f *render.Frame, r render.Rect, level int, tint color.RGBA) {
	best := 0
	for other := min(level+2, ZoomLevels-1); other > 0 && best == 0; other-- {
		best = other
		v.Camera.layer(other).each(r, func(name maptile.Tile, _, _ render.Rect) {
			if v.tiles.peek(name) == nil {
				best = 0
			}
		})
	}
	v.Camera.layer(best).each(r, func(name maptile.Tile, src, dst render.Rect) {
		f.Blit(render.CrispGround, v.tiles.peek(name), src, dst, tint)
	})
}

// overviewBox is where the overview shows the map.
func overviewBox(width, height float32) render.Rect {
	side := float32(int(min(width, height)*0.94) / baseAcross * baseAcross)
	return render.Rect{X: float32(int(width-side) / 2), Y: float32(int(height-side) / 2), W: side, H: side}
}

// OverviewPosAt is the point of the map at a pixel of the overview.
func (v *Map) OverviewPosAt(x, y float32) (sim.Pos, bool) {
	box := overviewBox(v.Camera.viewport[0], v.Camera.viewport[1])
	return sim.CellAt(int((x-box.X)/box.W*sim.MapSide), int((y-box.Y)/box.H*sim.MapSide)).Centre(), box.Contains(x, y)
}

// DrawOverview adds the whole map to a frame.
func (v *Map) DrawOverview(f *render.Frame, w *sim.Reader, kit *art.Kit) {
	f.Clear = paint.Hex(0x10151d).Solid()
	box := overviewBox(float32(f.Width), float32(f.Height))
	side := box.W / baseAcross
	for i := range baseAcross * baseAcross {
		name := maptile.Tile{Scale: 1, X: i % baseAcross, Y: i / baseAcross}
		dst := render.Rect{X: box.X + side*float32(name.X), Y: box.Y + side*float32(name.Y), W: side, H: side}
		src := render.Rect{W: maptile.Side, H: maptile.Side}
		f.Blit(render.SmoothGround, v.tiles.get(name), src, dst, paint.White.Solid())
	}
	mark := func(icon icons.Icon, p sim.Pos, size float32, c paint.RGB) {
		kit.Icon(f, icon, box.X+float32(p.X)/(1<<32)*box.W, box.Y+float32(p.Y)/(1<<32)*box.H, kit.Px(size), c.Solid())
	}
	for i := 0; i < len(v.legs); i += 6 {
		mark(icons.Dot, v.legs[i].Cell.Centre(), 5, paint.Gold)
	}
	for _, m := range v.marks.list {
		mark(m.Icon(), m.Cell.Centre(), 16, paint.White)
	}
	mark(icons.Ring, v.Camera.centre, 34, paint.White)
	mark(icons.Player, w.Player().Pos, 22, paint.White)
}
