package maptile

import (
	"tickmarch/internal/art/mathf"
	"tickmarch/internal/art/paint"
	"tickmarch/internal/art/theme"
	"tickmarch/sim"
)

// fineUnit is the least size of a building, in pixels, at which its small parts are worth painting.
const fineUnit = 14

func castShadow(b paint.Brush, width float32) {
	b.Oval(pt(width*0.25, 0), width*0.66, width*0.2, paint.Shadow, 0.3)
}

// block is a box with a lit and a shaded face.
func block(b paint.Brush, left, top, right, bottom float32, c paint.RGB) {
	b.Box(left, top, right, bottom, c.Times(0.72))
	b.Box(left, top, mathf.Lerp(left, right, 0.6), bottom, c)
}

func (t builder) cone(b paint.Brush, foot paint.Point, half, height float32, c paint.RGB) {
	top, left := foot.Sub(pt(0, height)), foot.Sub(pt(half, 0))
	b.Polygon(t.snowed(c.Times(0.75), 0.3), top, foot.Add(pt(half, 0)), left)
	b.Polygon(t.snowed(c.Times(1.12), 0.5), top, foot.Add(pt(half*0.2, 0)), left)
}

func dome(b paint.Brush, centre paint.Point, radius float32, c paint.RGB) {
	b.Line(centre, centre.Sub(pt(0, radius*1.45)), radius*0.16, paint.Gold)
	b.Disc(centre, radius, c.Times(0.8))
	b.Disc(centre.Sub(pt(radius*0.16, radius*0.12)), radius*0.78, c.Times(1.15))
}

func battlements(b paint.Brush, left, right, top float32, merlons int, c paint.RGB) {
	step := (right - left) / float32(2*merlons-1)
	for i := range merlons {
		x := left + 2*step*float32(i)
		b.Box(x, top-step*0.9, x+step, top+0.02, c)
	}
}

func (t builder) flag(b paint.Brush, foot paint.Point, height float32) {
	top := foot.Sub(pt(0, height))
	b.Line(foot, top, height*0.07, paint.WindowDark)
	b.Polygon(t.Banner, top, top.Add(pt(height*0.85, height*0.24)), top.Add(pt(0, height*0.5)))
}

func (t builder) paintHouse(b paint.Brush, d *mathf.Dice) {
	roof := t.Roofs[0].Mix(t.Roofs[1], d.Roll()).Times(d.Between(0.92, 1.08))
	walls := t.Walls.Times(d.Between(0.92, 1.02))
	eaves := float32(-0.44)
	if d.Roll() < 0.4 && t.Town { // a second storey
		eaves = -0.68
	}
	castShadow(b, 1)
	switch shape := d.Roll(); {
	case t.Climate == theme.Arid:
		paintFlatRoofed(b, eaves-0.08, walls, roof)
	case shape < 0.6:
		t.paintGabled(b, eaves, walls, roof)
	default:
		t.paintHipped(b, eaves, walls, roof)
	}
	b.Box(0.18, -0.33, 0.34, -0.17, paint.WindowDark)
	if b.Unit < fineUnit/2 {
		return
	}
	b.Box(-0.3, -0.28, -0.13, 0, paint.Timber.Times(0.8))
	if eaves < -0.5 && b.Unit >= fineUnit {
		b.Line(pt(-0.47, -0.39), pt(0.47, -0.39), 0.04, paint.Timber)
		b.Box(-0.29, -0.62, -0.15, -0.48, paint.WindowDark)
	}
}

func paintFlatRoofed(b paint.Brush, eaves float32, walls, roof paint.RGB) {
	b.Box(-0.46, eaves, 0.46, 0, walls.Times(0.8))
	b.Box(0.38, eaves, 0.46, 0, walls.Times(0.62))
	b.Box(-0.46, eaves-0.34, 0.46, eaves, walls.Times(1.05))
	b.Box(-0.38, eaves-0.27, 0.38, eaves-0.06, roof)
}

func (t builder) paintGabled(b paint.Brush, eaves float32, walls, roof paint.RGB) {
	ridge := eaves - 0.42
	b.Box(-0.5, eaves, 0.5, 0, walls.Times(0.76))
	b.Polygon(walls, pt(-0.5, 0), pt(-0.5, eaves), pt(-0.22, ridge+0.04), pt(0.06, eaves), pt(0.06, 0))
	b.Polygon(roof.Times(0.7), pt(-0.24, ridge), pt(0.34, ridge), pt(0.61, eaves+0.08), pt(0.07, eaves+0.08))
	snowy := t.snowed(roof, 0.78)
	b.Polygon(snowy, pt(-0.24, ridge-0.02), pt(0.34, ridge-0.02), pt(0.55, eaves-0.01), pt(0.03, eaves-0.01))
	b.Line(pt(-0.24, ridge+0.02), pt(-0.54, eaves+0.02), 0.09, roof.Times(0.8))
	if b.Unit >= fineUnit {
		b.Box(0.16, ridge-0.14, 0.27, ridge+0.08, paint.Stone.Times(0.85))
	}
}

func (t builder) paintHipped(b paint.Brush, eaves float32, walls, roof paint.RGB) {
	ridge := eaves - 0.38
	b.Box(-0.46, eaves, 0.46, 0, walls.Times(0.92))
	b.Polygon(roof.Times(0.72), pt(-0.32, ridge), pt(0.32, ridge), pt(0.56, eaves+0.07), pt(-0.56, eaves+0.07))
	b.Polygon(t.snowed(roof.Times(1.1), 0.78), pt(-0.32, ridge), pt(0.3, ridge), pt(0.38, eaves), pt(-0.53, eaves))
}

func (t builder) paintChurch(b paint.Brush) {
	castShadow(b, 1.1)
	if t.Climate == theme.Arid {
		dome(b, pt(0.12, -0.55), 0.32, t.Spires)
		block(b, -0.3, -0.48, 0.52, 0, t.Walls)
		dome(b, pt(-0.4, -1.12), 0.12, t.Spires)
		block(b, -0.5, -1.08, -0.3, 0, t.Walls)
		b.Box(-0.54, -0.86, -0.26, -0.8, t.Masonry.Times(0.7))
	} else {
		b.Box(-0.2, -0.45, 0.52, 0, t.Masonry.Times(0.88))
		b.Polygon(t.snowed(t.Spires, 0.7), pt(-0.2, -0.74), pt(0.42, -0.74), pt(0.58, -0.42), pt(-0.2, -0.42))
		block(b, -0.5, -0.92, -0.14, 0, t.Masonry.Times(1.08))
		b.Line(pt(-0.32, -1.4), pt(-0.32, -1.68), 0.035, paint.Gold)
		b.Line(pt(-0.39, -1.6), pt(-0.25, -1.6), 0.035, paint.Gold)
		t.cone(b, pt(-0.32, -0.9), 0.23, 0.62, t.Spires)
		b.Line(pt(-0.34, -0.76), pt(-0.34, -0.66), 0.09, paint.WindowDark)
		b.Line(pt(-0.34, -0.17), pt(-0.34, -0.06), 0.14, paint.Timber)
	}
	for _, x := range [...]float32{0.04, 0.26} {
		b.Line(pt(x, -0.29), pt(x, -0.16), 0.09, paint.WindowDark)
	}
}

func (t builder) paintMill(b paint.Brush, d *mathf.Dice) {
	castShadow(b, 0.8)
	b.Polygon(t.Walls.Times(0.74), pt(-0.2, -0.85), pt(0.2, -0.85), pt(0.34, 0), pt(-0.34, 0))
	b.Polygon(t.Walls, pt(-0.2, -0.85), pt(0.05, -0.85), pt(0.08, 0), pt(-0.34, 0))
	t.cone(b, pt(0, -0.82), 0.28, 0.32, t.Roofs[0])
	b.Box(-0.12, -0.24, 0.04, 0, paint.Timber)
	hub, turn := pt(0, -0.8), d.Between(0.4, 1.1)
	for sail := range 4 {
		sin, cos := mathf.SinCos(turn + float32(sail)*1.5708)
		root, tip := hub.Add(pt(cos, sin).Mul(0.18)), hub.Add(pt(cos, sin).Mul(0.72))
		cloth := pt(-sin, cos).Mul(0.18)
		b.Polygon(paint.Hex(0xfaf5e6), root, tip, tip.Add(cloth), root.Add(cloth))
		b.Line(hub, tip, 0.055, paint.Timber)
	}
}

// paintTower paints a tower whose height is given as a multiple of its width.
func (t builder) paintTower(b paint.Brush, height float32) {
	castShadow(b, 0.9)
	const gateHeight = 1.5 // The taller are a keep's, which is of stone in a capital whatever its walls are.
	if t.Defence == sim.Palisade && (!t.Capital || height <= gateHeight) {
		block(b, -0.4, -height, 0.4, 0, paint.Hex(0x9a7244))
		t.cone(b, pt(0, -height), 0.62, 0.6, t.Roofs[0])
		return
	}
	block(b, -0.42, -height, 0.42, 0, t.Masonry)
	if t.Crenellated {
		block(b, -0.52, -height-0.1, 0.52, 0.2-height, t.Masonry.Times(1.08))
		battlements(b, -0.52, 0.52, -height-0.1, 3, t.Masonry.Times(1.02))
	} else {
		t.cone(b, pt(0, 0.04-height), 0.58, 0.95, t.Spires)
	}
	b.Box(-0.16, 0.36-height, 0.02, 0.7-height, paint.WindowDark)
}

func (t builder) paintKeep(b paint.Brush, d *mathf.Dice) {
	castShadow(b, 1.1)
	top := d.Between(-0.92, -0.76)
	if t.Capital {
		t.flag(b, pt(0, top-0.5), 0.3)
		t.paintTower(b.At(pt(0, top+0.2), 0.24), 2.1)
		t.paintTower(b.At(pt(-0.28, -0.3), 0.2), 3.2)
		t.paintTower(b.At(pt(0.28, -0.3), 0.2), 2.8)
	} else {
		t.flag(b, pt(0, top), 0.42)
	}
	block(b, -0.24, top, 0.24, 0, t.Masonry)
	battlements(b, -0.24, 0.24, top, 4, t.Masonry.Times(0.95))
	b.Box(-0.44, -0.38, 0.44, 0, t.Masonry.Times(0.86))
	battlements(b, -0.44, 0.44, -0.38, 7, t.Masonry.Times(0.8))
	for _, side := range [...]float32{-1, 1} {
		t.paintTower(b.At(pt(side*0.42, 0.02), 0.25), 2.1)
		b.Line(pt(side*0.09, -0.66), pt(side*0.09, -0.57), 0.05, paint.WindowDark)
		b.Box(side*0.2-0.04, -0.33, side*0.2+0.04, -0.14, t.Banner)
	}
	b.Disc(pt(0, -0.15), 0.085, paint.WindowDark)
	b.Box(-0.085, -0.15, 0.085, 0, paint.WindowDark)
}

// paintWall paints from -way to way, in cells.
func (t builder) paintWall(b paint.Brush, way paint.Point) {
	if way.X < 0 {
		way = way.Mul(-1)
	}
	if t.Defence == sim.Palisade {
		t.paintStakes(b, way)
		return
	}
	rise := pt(0, -0.14-t.radius*0.06)
	from, to := way.Mul(-1.15), way.Mul(1.15) // overlapping, so that no joint shows
	face := t.Masonry.Times(0.72 + 0.14*way.Y/way.Len())
	b.Line(from, to, 0.1, face.Times(0.8))
	b.Polygon(face, from.Add(rise), to.Add(rise), to.Add(pt(0, 0.02)), from.Add(pt(0, 0.02)))
	b.Line(from.Add(rise), to.Add(rise), 0.1, t.snowed(t.Masonry.Times(1.04), 0.7))
	if b.Unit >= 2*fineUnit {
		b.At(rise, 1).Box(-0.035, -0.03, 0.035, 0.055, face.Times(1.12))
	}
}

func (t builder) paintStakes(b paint.Brush, way paint.Point) {
	if way.Y < 0 {
		way = way.Mul(-1)
	}
	for i, c := range [...]paint.RGB{paint.Hex(0x8a6238), paint.Hex(0x6f4c2c), paint.Hex(0xa07848)} {
		foot := way.Mul(float32(i-1) * 0.667)
		top := foot.Sub(pt(0, 0.19+0.015*float32(i%2)))
		b.Line(foot, top, 0.075, c)
		b.Disc(top, 0.03, t.snowed(paint.Hex(0xd2b07a), 1))
	}
}

func paintStall(b paint.Brush, d *mathf.Dice) {
	castShadow(b, 1)
	b.Box(-0.42, -0.6, 0.42, 0, paint.Timber)
	b.Box(-0.55, -0.9, 0.55, -0.42, paint.White.Times(0.95))
	stripes := theme.BannerColors[int(d.Roll()*2)]
	for x := float32(-0.55); x < 0.5; x += 0.44 {
		b.Box(x, -0.9, x+0.22, -0.42, stripes)
	}
}

func (t builder) paintGardenTree(b paint.Brush, d *mathf.Dice) {
	if t.Climate != theme.Arid {
		paintTree(t.palette, b.At(paint.Point{}, 1.3), d, t.Climate == theme.Frozen, t.snow)
		return
	}
	castShadow(b, 0.7)
	crown := pt(d.Between(-0.2, 0.2), -1.15)
	b.Curve(paint.Point{}, pt(-0.1, -0.6), crown, 0.12, paint.Timber.Times(1.2))
	for i, frond := range [...]paint.Point{pt(-0.6, 0.25), pt(0.6, 0.25), pt(-0.45, -0.2), pt(0.45, -0.2)} {
		green := paint.Hex(0x3f8a45).Times(0.9 + 0.1*float32(i))
		b.Curve(crown, crown.Add(pt(frond.X*0.6, frond.Y-0.35)), crown.Add(frond), 0.16, green)
	}
}
