package art

import "tickmarch/sim"

// bankWidth is how far from the water a river colours the land, in cells.
const bankWidth = 0.2

// surveyRivers finds how far each pixel lies from a river's edge, up to bankWidth. It is negative in the water.
func (p *TilePainter) surveyRivers() {
	for i := range p.fromRiver {
		p.fromRiver[i] = bankWidth
	}
	pieces := min(int(p.scale/8)+2, 6)
	for _, c := range p.riverCells {
		centre := p.centreOf(c.X, c.Y)
		p.rivers[sim.CellAt(c.X, c.Y)].eachChannel(func(ch channel) {
			from, fromWidth := ch.at(0)
			for i := 1; i <= pieces; i++ {
				to, toWidth := ch.at(float32(i) / float32(pieces))
				p.carve(centre.plus(from), centre.plus(to), p.halfWidth(fromWidth), p.halfWidth(toWidth))
				from, fromWidth = to, toWidth
			}
		})
	}
}

// halfWidth adds a little from afar, where a brook would be lost between pixels.
func (p *TilePainter) halfWidth(width float32) float32 { return width/2 + 0.22/p.scale }

// carve adds a straight piece of river. Its ends are in cells from the tile's corner.
func (p *TilePainter) carve(from, to point, fromHalf, toHalf float32) {
	pixel := 1 / p.scale
	margin := max(fromHalf, toHalf) + bankWidth
	span := func(a, b float32) (first, end int) {
		return max(floor((min(a, b)-margin)*p.scale), 0), min(floor((max(a, b)+margin)*p.scale)+1, TileSide)
	}
	left, right := span(from.x, to.x)
	top, bottom := span(from.y, to.y)
	way := to.minus(from)
	inverse := 1 / (way.dot(way) + 1e-9)
	for py := top; py < bottom; py++ {
		for px := left; px < right; px++ {
			here := point{(float32(px) + 0.5) * pixel, (float32(py) + 0.5) * pixel}.minus(from)
			t := clamp01(here.dot(way) * inverse)
			d := here.minus(way.times(t)).length() - lerp(fromHalf, toHalf, t)
			if nearest := &p.fromRiver[py*TileSide+px]; d < *nearest {
				*nearest = d
			}
		}
	}
}

// flooded reports whether a point of a dry cell is in or at a river, which may swing a little past its own cells.
func (p *TilePainter) flooded(c sim.Cell, at point) (wet bool) {
	dx, dy := 1, 1
	if at.x < 0 {
		dx = -1
	}
	if at.y < 0 {
		dy = -1
	}
	for _, step := range [...][2]int{{dx, 0}, {0, dy}} {
		near := c.Offset(step[0], step[1])
		if p.worldMap.At(near).Terrain != sim.River {
			continue
		}
		here := at.minus(point{float32(step[0]), float32(step[1])})
		p.rivers[near].eachChannel(func(ch channel) {
			middle, width := ch.at(0.5)
			wet = wet || min(here.fromLine(ch.from, middle), here.fromLine(middle, ch.to)) < width/2+0.2
		})
	}
	return wet
}

// paintBridge lays a deck from the middle of the river towards each road.
func (p *TilePainter) paintBridge(s site) {
	span := p.rivers[s.cell].width/2 + 0.2
	half := s.atLeast(0.2, 2)
	deck, parapet := Hex(0xd9d0bf), Hex(0x6a645e)
	if span < 0.42 { // planks will do for a brook
		deck, parapet = Hex(0xb98d58), timber
	}
	eachHalf := func(paint func(end, side point)) {
		for way := 0; way < 8; way += 2 {
			if s.info.Roads&(1<<way) != 0 {
				paint(compass[way].times(span), compass[(way+2)%8].times(half))
			}
		}
	}
	eachHalf(func(end, _ point) {
		along := end.times(0.45)
		s.oval(along.times(0.8).plus(point{0.06, 0.08}), max(abs(along.x), half), max(abs(along.y), half), shadow, 0.2)
	})
	eachHalf(func(end, side point) {
		start := end.times(-0.2)
		s.polygon(deck.Mix(snowWhite, s.snow*0.4), start.minus(side), end.minus(side), end.plus(side), start.plus(side))
	})
	eachHalf(func(end, side point) {
		for joint := float32(0.125); joint < 1 && p.scale >= 24; joint += 0.25 {
			s.line(end.times(joint).minus(side), end.times(joint).plus(side), 0.02, deck.Times(0.82))
		}
	})
	eachHalf(func(end, side point) {
		for _, edge := range [...]point{side, side.times(-1)} {
			s.line(edge, end.plus(edge), s.atLeast(0.06, 1), parapet)
			s.disc(end.plus(edge), 0.05, parapet.Times(0.85))
		}
	})
}
