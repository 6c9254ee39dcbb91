package maptile

import (
	"math/bits"

	"tickmarch/internal/art/mathf"
	"tickmarch/internal/art/paint"
	"tickmarch/internal/art/theme"
	"tickmarch/sim"
)

// site is a cell of the tile being painted, with a brush whose origin is its centre and whose unit is its side.
type site struct {
	paint.Brush
	cell sim.Cell
	info sim.CellInfo
	snow float32
}

// paintFeatures paints layer by layer, and each from north to south, so that nearer things overlap.
func (p *Painter) paintFeatures() {
	p.paintLayer((*Painter).paintFlats)
	p.paintYards()
	p.paintLayer((*Painter).paintVerge)
	p.paintLayer((*Painter).paintRoad)
	p.paintLayer((*Painter).paintStanding)
	p.paintSettlements()
}

func (p *Painter) paintLayer(layer func(*Painter, site)) {
	whole := paint.Brush{Canvas: p.canvas, Unit: p.scale}
	for i := range p.cellsAcross * p.cellsAcross {
		x, y := p.left+i%p.cellsAcross, p.top+i/p.cellsAcross
		c := sim.CellAt(x, y)
		if info := p.worldMap.At(c); info.Terrain != sim.Sea {
			layer(p, site{whole.At(p.centreOf(x, y), 1), c, info, p.patches[i].snow})
		}
	}
}

// compass is the way to each of sim.Neighbour's cells.
var compass = [8]paint.Point{pt(1, 0), pt(1, 1), pt(0, 1), pt(-1, 1), pt(-1, 0), pt(-1, -1), pt(0, -1), pt(1, -1)}

func edge(way int) paint.Point { return pt(compass[way].X/2, compass[way].Y/2) }

// atLeast widens a stroke that would be thinner than so many pixels.
func (s site) atLeast(width, pixels float32) float32 { return max(width, pixels/s.Unit) }

func (p *Painter) paintFlats(s site) {
	d := mathf.DiceAt(s.cell.X(), s.cell.Y(), 1)
	switch {
	case s.info.Terrain == sim.Field:
		tillage := p.tillageOf(s.cell)
		crop := tillage.Color(p.palette.Crops[int(d.Roll()*3)]).Mix(paint.SnowWhite, s.snow*0.8)
		s.Box(-0.47, -0.47, 0.47, 0.47, crop)
		if tillage.Fenced() {
			s.paintFence()
		}
		across := d.Roll() < 0.5
		for furrow := float32(-0.3); furrow < 0.4 && p.scale >= 12; furrow += 0.2 {
			if across {
				s.Line(pt(-0.4, furrow), pt(0.4, furrow), 0.05, crop.Times(0.85))
			} else {
				s.Line(pt(furrow, -0.4), pt(furrow, 0.4), 0.05, crop.Times(0.85))
			}
		}
	case s.info.Terrain == sim.Swamp && p.scale >= 4 && d.Roll() < 0.6:
		s.Alpha = 0.3
		water := paint.Hex(0x47706e).Mix(paint.SnowWhite, s.snow*0.6)
		s.Oval(pt(d.Between(-0.3, 0.3), d.Between(-0.3, 0.3)), d.Between(0.25, 0.5), d.Between(0.14, 0.24), water, 0.9)
	case s.info.Terrain == sim.Desert && p.scale >= 6 && d.Roll() < 0.25:
		dune := s.At(pt(d.Between(-0.3, 0.3), d.Between(-0.3, 0.3)), d.Between(0.7, 1.3))
		dune.Curve(pt(-0.6, 0.15), pt(-0.05, -0.3), pt(0.6, 0.1), 0.09, paint.Hex(0xc9a261))
		dune.Curve(pt(-0.55, 0.04), pt(-0.05, -0.38), pt(0.3, -0.12), 0.07, paint.Hex(0xf0d79d))
	}
}

var roadColor, vergeColor = paint.Hex(0xe6cf9e), paint.Hex(0x8a7449)

// roadMiddle is where a cell's roads meet. One that only passes through cuts its corner.
func roadMiddle(roads uint8) paint.Point {
	if bits.OnesCount8(roads) != 2 {
		return paint.Point{}
	}
	return edge(bits.TrailingZeros8(roads)).Add(edge(bits.Len8(roads) - 1)).Mul(0.25)
}

func (s site) strokeRoad(width float32, c paint.RGB) {
	if roads := s.info.Roads; bits.OnesCount8(roads) == 2 {
		s.Curve(edge(bits.TrailingZeros8(roads)), paint.Point{}, edge(bits.Len8(roads)-1), width, c)
		return
	}
	for way := range compass {
		if s.info.Roads&(1<<way) != 0 {
			s.Line(paint.Point{}, edge(way), width, c)
		}
	}
}

func (p *Painter) paintVerge(s site) {
	if s.info.Roads != 0 && p.scale >= 4 {
		s.strokeRoad(s.atLeast(0.24, 1.8)+s.atLeast(0.08, 1.4), vergeColor)
	}
}

func (p *Painter) paintRoad(s site) {
	switch {
	case s.info.Roads == 0:
	case p.scale < 4:
		s.strokeRoad(s.atLeast(0, 0.55+p.scale*0.25), paint.Hex(0xdcc08c).Mix(paint.Timber, s.snow*0.5))
	default:
		s.strokeRoad(s.atLeast(0.24, 1.8), roadColor)
	}
}

func (p *Painter) paintStanding(s site) {
	d := mathf.DiceAt(s.cell.X(), s.cell.Y(), 3)
	spot := func(size float32) paint.Brush {
		at := pt(d.Between(-0.42, 0.42), d.Between(-0.3, 0.5))
		if p.scale >= 8 && p.flooded(s.cell, at) {
			at = at.Mul(-0.3)
		}
		return s.At(at, size*d.Between(0.85, 1.15))
	}
	switch terrain := s.info.Terrain; {
	case terrain == sim.River && s.info.Roads != 0 && p.scale >= 4:
		p.paintBridge(s)
	case s.info.Roads != 0 || p.scale < treeScale:
	case terrain == sim.Mountain && d.Roll() < 0.2 && !p.nearRoad(s.cell):
		high := mathf.Clamp01((float32(s.info.Height) - 100) / 120)
		paintPeak(spot(1.3+high*1.2), &d, max(high, s.snow))
	case terrain == sim.Forest:
		pines := mathf.Noise(float32(s.cell.X())/8, float32(s.cell.Y())/8+9)*0.8 + float32(s.info.Height)/300
		for range 1 + int(min(p.scale/12, 1)+d.Roll()*0.5) {
			paintTree(&p.palette, spot(0.9), &d, d.Roll() < pines, s.snow)
		}
	case p.scale < 6:
	case terrain == sim.Open && d.Roll() < 0.03+mathf.Noise(float32(s.cell.X())/4+50, float32(s.cell.Y())/4)*0.06:
		paintTree(&p.palette, spot(0.8), &d, false, s.snow)
	case terrain == sim.Snow && d.Roll() < mathf.Noise(float32(s.cell.X())/4, float32(s.cell.Y())/4)*0.5:
		paintTree(&p.palette, spot(0.9), &d, true, 1)
	case terrain == sim.Swamp && d.Roll() < 0.5,
		terrain == sim.Open && p.scale >= 16 && s.snow < 0.3 && d.Roll() < 0.35:
		tuft := spot(0.22)
		c := p.palette.Ground[terrain].Times(0.8)
		for lean := float32(-0.5); lean < 0.6; lean += 0.5 {
			tuft.Line(pt(lean/2, 0), pt(lean, -0.8), 0.17, c)
		}
	}
}

// nearRoad looks where a peak would be drawn over.
func (p *Painter) nearRoad(c sim.Cell) bool {
	for i := range 9 {
		if near := p.worldMap.At(c.Offset(i%3-1, -i/3)); near.Roads != 0 || near.Terrain == sim.River {
			return true
		}
	}
	return false
}

func paintTree(p *theme.Palette, b paint.Brush, d *mathf.Dice, pine bool, snow float32) {
	b.Oval(pt(0.14, 0.02), 0.42, 0.18, paint.Shadow, 0.25)
	b.Line(paint.Point{}, pt(0, -0.3), 0.1, paint.Timber)
	if pine {
		green := paint.PineGreen.Times(d.Between(0.9, 1.2))
		for tier := float32(0); tier < 2; tier++ {
			top := -0.8 - tier*0.3
			bottom := -0.14 - tier*0.36
			half := 0.38 - tier*0.1
			b.Polygon(green.Times(0.8), pt(0, top), pt(half, bottom), pt(-half, bottom))
			lit := green.Times(1.2).Mix(paint.SnowWhite, snow*0.7)
			b.Polygon(lit, pt(0, top), pt(0, bottom-0.03), pt(-half, bottom))
		}
		return
	}
	leaf := p.Leaves[int(d.Roll()*3)].Times(d.Between(0.92, 1.08))
	b.Oval(pt(0, -0.48), 0.42, 0.38, leaf.Times(0.72), 1)
	b.Oval(pt(-0.06, -0.55), 0.33, 0.29, leaf.Mix(paint.SnowWhite, snow*0.45), 1)
	b.Oval(pt(-0.14, -0.64), 0.17, 0.14, leaf.Times(1.22).Mix(paint.SnowWhite, snow), 0.8)
}

func paintPeak(b paint.Brush, d *mathf.Dice, snow float32) {
	top, foot := pt(d.Between(-0.15, 0.15), d.Between(-1.15, -0.85)), pt(d.Between(-0.05, 0.25), 0.2)
	left, right := pt(-0.85, 0.05), pt(0.85, 0.05)
	lit, dark := paint.Hex(0xb5ab98).Times(d.Between(0.92, 1.05)), paint.Hex(0x696a74).Times(d.Between(0.92, 1.05))
	b.Oval(pt(0.3, 0.05), 0.85, 0.24, paint.Shadow, 0.2)
	b.Polygon(dark, top, right, foot, left)
	b.Polygon(lit, top, foot, left)
	if snow > 0.25 {
		down := func(to paint.Point, share float32) paint.Point {
			return pt(mathf.Lerp(top.X, to.X, share*snow), mathf.Lerp(top.Y, to.Y, share*snow))
		}
		b.Polygon(paint.Hex(0xb9c6dc), top, down(right, 0.5), down(foot, 0.62), down(left, 0.4))
		b.Polygon(paint.Hex(0xfbfdff), top, down(foot, 0.62), down(left, 0.46))
	}
}
