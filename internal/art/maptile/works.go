package maptile

import (
	"tickmarch/internal/art/paint"
	"tickmarch/internal/art/theme"
	"tickmarch/sim"
)

var scaffoldColor = paint.Hex(0xf0d496)

// addWorks keeps room for home's works from the start, so that no house moves when one is built.
func (p *plan) addWorks() {
	if p.skyline.Campaign {
		p.place(granaryPiece, pt(0.42*p.radius, 0.45*p.radius), 0.8)
		p.place(barracksPiece, pt(-0.42*p.radius, 0.45*p.radius), 0.8)
	}
}

// addScaffolds stands some along the wall that is being built.
func (p *plan) addScaffolds() {
	for i := 0; p.skyline.Rising[sim.Walls] && i < p.sides; i++ {
		if at := p.corners[i].Add(p.corners[(i+1)%p.sides]).Mul(0.5); p.fromRoad(at) > 0.3 {
			p.add(scaffoldPiece, at.Add(pt(0, 0.1)), paint.Point{}, 0.5)
		}
	}
}

func paintScaffold(b paint.Brush) {
	for _, stroke := range [...]struct {
		width float32
		color paint.RGB
	}{{0.14, paint.Timber}, {0.07, scaffoldColor}} {
		for _, x := range [...]float32{-0.45, 0, 0.45} {
			b.Line(pt(x, 0), pt(x, -0.95), stroke.width, stroke.color)
		}
		for _, y := range [...]float32{-0.35, -0.75} {
			b.Line(pt(-0.55, y), pt(0.55, y), stroke.width, stroke.color)
		}
	}
}

// paintGranary paints a low grey barn, then a tall one, and then two.
func (t builder) paintGranary(b paint.Brush) {
	barn := func(b paint.Brush, eaves float32, planks, roof paint.RGB) {
		t.paintHipped(b, eaves, planks, roof)
		b.Box(-0.16, -0.3, 0.16, 0, paint.Timber.Times(0.7))
	}
	planks, roof := paint.Hex(0xc79a5a), paint.Gold.Times(0.9)
	castShadow(b, 1)
	switch t.skyline.Levels[sim.Granary] {
	case 0:
		barn(b.At(paint.Point{}, 0.8), -0.4, paint.Stone, paint.Thatch.Times(0.6))
	case 1:
		barn(b, -0.6, planks, roof)
	default:
		barn(b.At(pt(0.28, -0.2), 0.85), -0.95, planks, roof)
		barn(b.At(pt(-0.2, 0), 0.85), -0.7, planks, roof)
	}
	if t.skyline.Rising[sim.Granary] {
		paintScaffold(b.At(pt(0.15, 0), 0.7))
	}
}

// paintBarracks paints a drill yard, with a flag for each muster.
func (t builder) paintBarracks(b paint.Brush) {
	if t.skyline.Finished().Levels[sim.Militia] == 0 {
		return
	}
	castShadow(b, 1)
	t.paintHipped(b, -0.4, t.Walls, paint.Livery)
	b.Box(-0.1, -0.26, 0.1, 0, paint.Timber)
	for i := range t.skyline.Levels[sim.Militia] {
		t.flag(b, pt(float32(i)*0.34-0.34, -0.72), 0.42)
	}
	for i := 0; t.skyline.Rising[sim.Militia] && i < 4; i++ { // the spears of those who drill
		x := float32(i)*0.24 - 0.36
		b.Line(pt(x, 0.2), pt(x, -0.35), 0.05, paint.Steel)
		b.Line(pt(x, 0.2), pt(x, 0), 0.14, paint.Livery)
	}
}

// tillageOf is Ordinary for any field but home's, and at a scale whose tiles are never baked again for it.
func (p *Painter) tillageOf(field sim.Cell) theme.Tillage {
	const fieldReach = 2
	_, home := p.worldMap.Settlement(p.worldMap.Capital())
	dx, dy := home.To(field)
	if p.scale < buildingScale || max(dx, -dx, dy, -dy) > fieldReach {
		return theme.Ordinary
	}
	return theme.TillageOf(p.Skyline, dx >= 0)
}

func (s site) paintFence() {
	corners := [...]paint.Point{pt(-0.47, -0.47), pt(0.47, -0.47), pt(0.47, 0.47), pt(-0.47, 0.47)}
	for i, from := range corners {
		s.Line(from, corners[(i+1)%len(corners)], s.atLeast(0.06, 1), paint.Timber)
	}
}
