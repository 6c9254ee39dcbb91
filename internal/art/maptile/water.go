package maptile

import (
	"tickmarch/internal/art/mathf"
	"tickmarch/internal/art/paint"
	"tickmarch/sim"
)

// bankWidth is how far from the water a river colours the land, in cells.
const bankWidth = 0.2

// surveyRivers finds how far each pixel lies from a river's edge, up to bankWidth. It is negative in the water.
func (p *Painter) surveyRivers() {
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
				p.carve(centre.Add(from), centre.Add(to), p.halfWidth(fromWidth), p.halfWidth(toWidth))
				from, fromWidth = to, toWidth
			}
		})
	}
}

// halfWidth adds a little from afar, where a brook would be lost between pixels.
func (p *Painter) halfWidth(width float32) float32 { return width/2 + 0.22/p.scale }

// carve adds a straight piece of river. Its ends are in cells from the tile's corner.
func (p *Painter) carve(from, to paint.Point, fromHalf, toHalf float32) {
	pixel := 1 / p.scale
	margin := max(fromHalf, toHalf) + bankWidth
	span := func(a, b float32) (first, end int) {
		return max(mathf.Floor((min(a, b)-margin)*p.scale), 0), min(mathf.Floor((max(a, b)+margin)*p.scale)+1, Side)
	}
	left, right := span(from.X, to.X)
	top, bottom := span(from.Y, to.Y)
	way := to.Sub(from)
	inverse := 1 / (way.Dot(way) + 1e-9)
	for py := top; py < bottom; py++ {
		for px := left; px < right; px++ {
			here := pt((float32(px)+0.5)*pixel, (float32(py)+0.5)*pixel).Sub(from)
			t := mathf.Clamp01(here.Dot(way) * inverse)
			d := here.Sub(way.Mul(t)).Len() - mathf.Lerp(fromHalf, toHalf, t)
			if nearest := &p.fromRiver[py*Side+px]; d < *nearest {
				*nearest = d
			}
		}
	}
}

// flooded reports whether a point of a dry cell is in or at a river, which may swing a little past its own cells.
func (p *Painter) flooded(c sim.Cell, at paint.Point) (wet bool) {
	dx, dy := 1, 1
	if at.X < 0 {
		dx = -1
	}
	if at.Y < 0 {
		dy = -1
	}
	for _, step := range [...][2]int{{dx, 0}, {0, dy}} {
		near := c.Offset(step[0], step[1])
		if p.worldMap.At(near).Terrain != sim.River {
			continue
		}
		here := at.Sub(pt(float32(step[0]), float32(step[1])))
		p.rivers[near].eachChannel(func(ch channel) {
			middle, width := ch.at(0.5)
			wet = wet || min(here.FromLine(ch.from, middle), here.FromLine(middle, ch.to)) < width/2+0.2
		})
	}
	return wet
}

// paintBridge lays a deck from the middle of the river towards each road.
func (p *Painter) paintBridge(s site) {
	span := p.rivers[s.cell].width/2 + 0.2
	half := s.atLeast(0.2, 2)
	deck, parapet := paint.Hex(0xd9d0bf), paint.Hex(0x6a645e)
	if span < 0.42 { // planks will do for a brook
		deck, parapet = paint.Hex(0xb98d58), paint.Timber
	}
	eachHalf := func(draw func(end, side paint.Point)) {
		for way := 0; way < 8; way += 2 {
			if s.info.Roads&(1<<way) != 0 {
				draw(compass[way].Mul(span), compass[(way+2)%8].Mul(half))
			}
		}
	}
	eachHalf(func(end, _ paint.Point) {
		along := end.Mul(0.45)
		centre := along.Mul(0.8).Add(pt(0.06, 0.08))
		s.Oval(centre, max(mathf.Abs(along.X), half), max(mathf.Abs(along.Y), half), paint.Shadow, 0.2)
	})
	eachHalf(func(end, side paint.Point) {
		start := end.Mul(-0.2)
		s.Polygon(deck.Mix(paint.SnowWhite, s.snow*0.4), start.Sub(side), end.Sub(side), end.Add(side), start.Add(side))
	})
	eachHalf(func(end, side paint.Point) {
		for joint := float32(0.125); joint < 1 && p.scale >= 24; joint += 0.25 {
			s.Line(end.Mul(joint).Sub(side), end.Mul(joint).Add(side), 0.02, deck.Times(0.82))
		}
	})
	eachHalf(func(end, side paint.Point) {
		for _, edge := range [...]paint.Point{side, side.Mul(-1)} {
			s.Line(edge, end.Add(edge), s.atLeast(0.06, 1), parapet)
			s.Disc(end.Add(edge), 0.05, parapet.Times(0.85))
		}
	})
}
