package art

import (
	"math/bits"

	"tickmarch/sim"
)

// site is a cell of the tile being painted, with a brush whose origin is its centre and whose unit is its side.
type site struct {
	brush
	cell sim.Cell
	info sim.CellInfo
	snow float32
}

// paintFeatures paints layer by layer, and each from north to south, so that nearer things overlap.
func (p *TilePainter) paintFeatures() {
	p.paintLayer((*TilePainter).paintFlats)
	p.paintYards()
	p.paintLayer((*TilePainter).paintVerge)
	p.paintLayer((*TilePainter).paintRoad)
	p.paintLayer((*TilePainter).paintStanding)
	p.paintSettlements()
}

func (p *TilePainter) paintLayer(paint func(*TilePainter, site)) {
	whole := brush{canvas: p.canvas, unit: p.scale}
	for i := range p.cellsAcross * p.cellsAcross {
		x, y := p.left+i%p.cellsAcross, p.top+i/p.cellsAcross
		c := sim.CellAt(x, y)
		if info := p.worldMap.At(c); info.Terrain != sim.Sea {
			paint(p, site{whole.at(p.centreOf(x, y), 1), c, info, p.patches[i].snow})
		}
	}
}

// compass is the way to each of sim.Neighbour's cells.
var compass = [8]point{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}

func edge(way int) point { return point{compass[way].x / 2, compass[way].y / 2} }

// atLeast widens a stroke that would be thinner than so many pixels.
func (s site) atLeast(width, pixels float32) float32 { return max(width, pixels/s.unit) }

func (p *TilePainter) paintFlats(s site) {
	d := diceAt(s.cell.X(), s.cell.Y(), 1)
	switch {
	case s.info.Terrain == sim.Field:
		crop := p.palette.crops[int(d.roll()*3)].Mix(snowWhite, s.snow*0.8)
		s.box(-0.47, -0.47, 0.47, 0.47, crop)
		across := d.roll() < 0.5
		for furrow := float32(-0.3); furrow < 0.4 && p.scale >= 12; furrow += 0.2 {
			if across {
				s.line(point{-0.4, furrow}, point{0.4, furrow}, 0.05, crop.Times(0.85))
			} else {
				s.line(point{furrow, -0.4}, point{furrow, 0.4}, 0.05, crop.Times(0.85))
			}
		}
	case s.info.Terrain == sim.Swamp && p.scale >= 4 && d.roll() < 0.6:
		s.alpha = 0.3
		s.oval(point{d.between(-0.3, 0.3), d.between(-0.3, 0.3)}, d.between(0.25, 0.5), d.between(0.14, 0.24), Hex(0x47706e).Mix(snowWhite, s.snow*0.6), 0.9)
	case s.info.Terrain == sim.Desert && p.scale >= 6 && d.roll() < 0.25:
		dune := s.at(point{d.between(-0.3, 0.3), d.between(-0.3, 0.3)}, d.between(0.7, 1.3))
		dune.curve(point{-0.6, 0.15}, point{-0.05, -0.3}, point{0.6, 0.1}, 0.09, Hex(0xc9a261))
		dune.curve(point{-0.55, 0.04}, point{-0.05, -0.38}, point{0.3, -0.12}, 0.07, Hex(0xf0d79d))
	}
}

var roadColor, vergeColor = Hex(0xe6cf9e), Hex(0x8a7449)

// roadMiddle is where a cell's roads meet. One that only passes through cuts its corner.
func roadMiddle(roads uint8) point {
	if bits.OnesCount8(roads) != 2 {
		return point{}
	}
	return edge(bits.TrailingZeros8(roads)).plus(edge(bits.Len8(roads) - 1)).times(0.25)
}

func (s site) strokeRoad(width float32, c RGB) {
	if roads := s.info.Roads; bits.OnesCount8(roads) == 2 {
		s.curve(edge(bits.TrailingZeros8(roads)), point{}, edge(bits.Len8(roads)-1), width, c)
		return
	}
	for way := range compass {
		if s.info.Roads&(1<<way) != 0 {
			s.line(point{}, edge(way), width, c)
		}
	}
}

func (p *TilePainter) paintVerge(s site) {
	if s.info.Roads != 0 && p.scale >= 4 {
		s.strokeRoad(s.atLeast(0.24, 1.8)+s.atLeast(0.08, 1.4), vergeColor)
	}
}

func (p *TilePainter) paintRoad(s site) {
	switch {
	case s.info.Roads == 0:
	case p.scale < 4:
		s.strokeRoad(s.atLeast(0, 0.55+p.scale*0.25), Hex(0xdcc08c).Mix(timber, s.snow*0.5))
	default:
		s.strokeRoad(s.atLeast(0.24, 1.8), roadColor)
	}
}

func (p *TilePainter) paintStanding(s site) {
	d := diceAt(s.cell.X(), s.cell.Y(), 3)
	spot := func(size float32) brush {
		at := point{d.between(-0.42, 0.42), d.between(-0.3, 0.5)}
		if p.scale >= 8 && p.flooded(s.cell, at) {
			at = at.times(-0.3)
		}
		return s.at(at, size*d.between(0.85, 1.15))
	}
	switch terrain := s.info.Terrain; {
	case terrain == sim.River && s.info.Roads != 0 && p.scale >= 4:
		p.paintBridge(s)
	case s.info.Roads != 0 || p.scale < treeScale:
	case terrain == sim.Mountain && d.roll() < 0.2 && !p.nearRoad(s.cell):
		high := clamp01((float32(s.info.Height) - 100) / 120)
		paintPeak(spot(1.3+high*1.2), &d, max(high, s.snow))
	case terrain == sim.Forest:
		pines := noise(float32(s.cell.X())/8, float32(s.cell.Y())/8+9)*0.8 + float32(s.info.Height)/300
		for range 1 + int(min(p.scale/12, 1)+d.roll()*0.5) {
			p.palette.paintTree(spot(0.9), &d, d.roll() < pines, s.snow)
		}
	case p.scale < 6:
	case terrain == sim.Open && d.roll() < 0.03+noise(float32(s.cell.X())/4+50, float32(s.cell.Y())/4)*0.06:
		p.palette.paintTree(spot(0.8), &d, false, s.snow)
	case terrain == sim.Snow && d.roll() < noise(float32(s.cell.X())/4, float32(s.cell.Y())/4)*0.5:
		p.palette.paintTree(spot(0.9), &d, true, 1)
	case terrain == sim.Swamp && d.roll() < 0.5, terrain == sim.Open && p.scale >= 16 && s.snow < 0.3 && d.roll() < 0.35:
		tuft := spot(0.22)
		c := p.palette.ground[terrain].Times(0.8)
		for lean := float32(-0.5); lean < 0.6; lean += 0.5 {
			tuft.line(point{lean / 2, 0}, point{lean, -0.8}, 0.17, c)
		}
	}
}

// nearRoad looks where a peak would be drawn over.
func (p *TilePainter) nearRoad(c sim.Cell) bool {
	for i := range 9 {
		if near := p.worldMap.At(c.Offset(i%3-1, -i/3)); near.Roads != 0 || near.Terrain == sim.River {
			return true
		}
	}
	return false
}

var shadow = Hex(0x14202c)

func (p *palette) paintTree(b brush, d *dice, pine bool, snow float32) {
	b.oval(point{0.14, 0.02}, 0.42, 0.18, shadow, 0.25)
	b.line(point{}, point{0, -0.3}, 0.1, timber)
	if pine {
		green := pineGreen.Times(d.between(0.9, 1.2))
		for tier := float32(0); tier < 2; tier++ {
			top := -0.8 - tier*0.3
			bottom := -0.14 - tier*0.36
			half := 0.38 - tier*0.1
			b.polygon(green.Times(0.8), point{0, top}, point{half, bottom}, point{-half, bottom})
			b.polygon(green.Times(1.2).Mix(snowWhite, snow*0.7), point{0, top}, point{0, bottom - 0.03}, point{-half, bottom})
		}
		return
	}
	leaf := p.leaves[int(d.roll()*3)].Times(d.between(0.92, 1.08))
	b.oval(point{0, -0.48}, 0.42, 0.38, leaf.Times(0.72), 1)
	b.oval(point{-0.06, -0.55}, 0.33, 0.29, leaf.Mix(snowWhite, snow*0.45), 1)
	b.oval(point{-0.14, -0.64}, 0.17, 0.14, leaf.Times(1.22).Mix(snowWhite, snow), 0.8)
}

func paintPeak(b brush, d *dice, snow float32) {
	top, foot := point{d.between(-0.15, 0.15), d.between(-1.15, -0.85)}, point{d.between(-0.05, 0.25), 0.2}
	left, right := point{-0.85, 0.05}, point{0.85, 0.05}
	lit, dark := Hex(0xb5ab98).Times(d.between(0.92, 1.05)), Hex(0x696a74).Times(d.between(0.92, 1.05))
	b.oval(point{0.3, 0.05}, 0.85, 0.24, shadow, 0.2)
	b.polygon(dark, top, right, foot, left)
	b.polygon(lit, top, foot, left)
	if snow > 0.25 {
		down := func(to point, share float32) point {
			return point{lerp(top.x, to.x, share*snow), lerp(top.y, to.y, share*snow)}
		}
		b.polygon(Hex(0xb9c6dc), top, down(right, 0.5), down(foot, 0.62), down(left, 0.4))
		b.polygon(Hex(0xfbfdff), top, down(foot, 0.62), down(left, 0.46))
	}
}
