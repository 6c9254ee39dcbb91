package art

import "tickmarch/sim"

// Each building is about one unit wide, stands on its brush's origin, and is lit from the left.

// fineUnit is the least size of a building, in pixels, at which its small parts are worth painting.
const fineUnit = 14

func castShadow(b brush, width float32) {
	b.oval(point{width * 0.25, 0}, width*0.66, width*0.2, shadow, 0.3)
}

// block is a box with a lit and a shaded face.
func block(b brush, left, top, right, bottom float32, c RGB) {
	b.box(left, top, right, bottom, c.Times(0.72))
	b.box(left, top, lerp(left, right, 0.6), bottom, c)
}

func (t builder) cone(b brush, foot point, half, height float32, c RGB) {
	top, left := foot.minus(point{0, height}), foot.minus(point{half, 0})
	b.polygon(t.snowed(c.Times(0.75), 0.3), top, foot.plus(point{half, 0}), left)
	b.polygon(t.snowed(c.Times(1.12), 0.5), top, foot.plus(point{half * 0.2, 0}), left)
}

func dome(b brush, centre point, radius float32, c RGB) {
	b.line(centre, centre.minus(point{0, radius * 1.45}), radius*0.16, Gold)
	b.disc(centre, radius, c.Times(0.8))
	b.disc(centre.minus(point{radius * 0.16, radius * 0.12}), radius*0.78, c.Times(1.15))
}

func battlements(b brush, left, right, top float32, merlons int, c RGB) {
	step := (right - left) / float32(2*merlons-1)
	for i := range merlons {
		x := left + 2*step*float32(i)
		b.box(x, top-step*0.9, x+step, top+0.02, c)
	}
}

func (t builder) flag(b brush, foot point, height float32) {
	top := foot.minus(point{0, height})
	b.line(foot, top, height*0.07, windowDark)
	b.polygon(t.banner, top, top.plus(point{height * 0.85, height * 0.24}), top.plus(point{0, height * 0.5}))
}

func (t builder) paintHouse(b brush, d *dice) {
	roof := t.roofs[0].Mix(t.roofs[1], d.roll()).Times(d.between(0.92, 1.08))
	walls := t.walls.Times(d.between(0.92, 1.02))
	eaves := float32(-0.44)
	if d.roll() < 0.4 && t.town { // a second storey
		eaves = -0.68
	}
	castShadow(b, 1)
	switch shape := d.roll(); {
	case t.climate == arid:
		paintFlatRoofed(b, eaves-0.08, walls, roof)
	case shape < 0.6:
		t.paintGabled(b, eaves, walls, roof)
	default:
		t.paintHipped(b, eaves, walls, roof)
	}
	b.box(0.18, -0.33, 0.34, -0.17, windowDark)
	if b.unit < fineUnit/2 {
		return
	}
	b.box(-0.3, -0.28, -0.13, 0, timber.Times(0.8))
	if eaves < -0.5 && b.unit >= fineUnit {
		b.line(point{-0.47, -0.39}, point{0.47, -0.39}, 0.04, timber)
		b.box(-0.29, -0.62, -0.15, -0.48, windowDark)
	}
}

func paintFlatRoofed(b brush, eaves float32, walls, roof RGB) {
	b.box(-0.46, eaves, 0.46, 0, walls.Times(0.8))
	b.box(0.38, eaves, 0.46, 0, walls.Times(0.62))
	b.box(-0.46, eaves-0.34, 0.46, eaves, walls.Times(1.05))
	b.box(-0.38, eaves-0.27, 0.38, eaves-0.06, roof)
}

func (t builder) paintGabled(b brush, eaves float32, walls, roof RGB) {
	ridge := eaves - 0.42
	b.box(-0.5, eaves, 0.5, 0, walls.Times(0.76))
	b.polygon(walls, point{-0.5, 0}, point{-0.5, eaves}, point{-0.22, ridge + 0.04}, point{0.06, eaves}, point{0.06, 0})
	b.polygon(roof.Times(0.7), point{-0.24, ridge}, point{0.34, ridge}, point{0.61, eaves + 0.08}, point{0.07, eaves + 0.08})
	b.polygon(t.snowed(roof, 0.78), point{-0.24, ridge - 0.02}, point{0.34, ridge - 0.02}, point{0.55, eaves - 0.01}, point{0.03, eaves - 0.01})
	b.line(point{-0.24, ridge + 0.02}, point{-0.54, eaves + 0.02}, 0.09, roof.Times(0.8))
	if b.unit >= fineUnit {
		b.box(0.16, ridge-0.14, 0.27, ridge+0.08, stone.Times(0.85))
	}
}

func (t builder) paintHipped(b brush, eaves float32, walls, roof RGB) {
	ridge := eaves - 0.38
	b.box(-0.46, eaves, 0.46, 0, walls.Times(0.92))
	b.polygon(roof.Times(0.72), point{-0.32, ridge}, point{0.32, ridge}, point{0.56, eaves + 0.07}, point{-0.56, eaves + 0.07})
	b.polygon(t.snowed(roof.Times(1.1), 0.78), point{-0.32, ridge}, point{0.3, ridge}, point{0.38, eaves}, point{-0.53, eaves})
}

func (t builder) paintChurch(b brush) {
	castShadow(b, 1.1)
	if t.climate == arid {
		dome(b, point{0.12, -0.55}, 0.32, t.spires)
		block(b, -0.3, -0.48, 0.52, 0, t.walls)
		dome(b, point{-0.4, -1.12}, 0.12, t.spires)
		block(b, -0.5, -1.08, -0.3, 0, t.walls)
		b.box(-0.54, -0.86, -0.26, -0.8, t.masonry.Times(0.7))
	} else {
		b.box(-0.2, -0.45, 0.52, 0, t.masonry.Times(0.88))
		b.polygon(t.snowed(t.spires, 0.7), point{-0.2, -0.74}, point{0.42, -0.74}, point{0.58, -0.42}, point{-0.2, -0.42})
		block(b, -0.5, -0.92, -0.14, 0, t.masonry.Times(1.08))
		b.line(point{-0.32, -1.4}, point{-0.32, -1.68}, 0.035, Gold)
		b.line(point{-0.39, -1.6}, point{-0.25, -1.6}, 0.035, Gold)
		t.cone(b, point{-0.32, -0.9}, 0.23, 0.62, t.spires)
		b.line(point{-0.34, -0.76}, point{-0.34, -0.66}, 0.09, windowDark)
		b.line(point{-0.34, -0.17}, point{-0.34, -0.06}, 0.14, timber)
	}
	for _, x := range [...]float32{0.04, 0.26} {
		b.line(point{x, -0.29}, point{x, -0.16}, 0.09, windowDark)
	}
}

func (t builder) paintMill(b brush, d *dice) {
	castShadow(b, 0.8)
	b.polygon(t.walls.Times(0.74), point{-0.2, -0.85}, point{0.2, -0.85}, point{0.34, 0}, point{-0.34, 0})
	b.polygon(t.walls, point{-0.2, -0.85}, point{0.05, -0.85}, point{0.08, 0}, point{-0.34, 0})
	t.cone(b, point{0, -0.82}, 0.28, 0.32, t.roofs[0])
	b.box(-0.12, -0.24, 0.04, 0, timber)
	hub, turn := point{0, -0.8}, d.between(0.4, 1.1)
	for sail := range 4 {
		sin, cos := SinCos(turn + float32(sail)*1.5708)
		root, tip := hub.plus(point{cos, sin}.times(0.18)), hub.plus(point{cos, sin}.times(0.72))
		cloth := point{-sin, cos}.times(0.18)
		b.polygon(Hex(0xfaf5e6), root, tip, tip.plus(cloth), root.plus(cloth))
		b.line(hub, tip, 0.055, timber)
	}
}

// paintTower paints one of a height in its own widths.
func (t builder) paintTower(b brush, height float32) {
	castShadow(b, 0.9)
	if t.defence == sim.Palisade {
		block(b, -0.4, -height, 0.4, 0, Hex(0x9a7244))
		t.cone(b, point{0, -height}, 0.62, 0.6, t.roofs[0])
		return
	}
	block(b, -0.42, -height, 0.42, 0, t.masonry)
	if t.crenellated {
		block(b, -0.52, -height-0.1, 0.52, 0.2-height, t.masonry.Times(1.08))
		battlements(b, -0.52, 0.52, -height-0.1, 3, t.masonry.Times(1.02))
	} else {
		t.cone(b, point{0, 0.04 - height}, 0.58, 0.95, t.spires)
	}
	b.box(-0.16, 0.36-height, 0.02, 0.7-height, windowDark)
}

func (t builder) paintKeep(b brush, d *dice) {
	castShadow(b, 1.1)
	top := d.between(-0.92, -0.76)
	if t.capital {
		t.flag(b, point{0, top - 0.5}, 0.3)
		t.paintTower(b.at(point{0, top + 0.2}, 0.24), 2.1)
		t.paintTower(b.at(point{-0.28, -0.3}, 0.2), 3.2)
		t.paintTower(b.at(point{0.28, -0.3}, 0.2), 2.8)
	} else {
		t.flag(b, point{0, top}, 0.42)
	}
	block(b, -0.24, top, 0.24, 0, t.masonry)
	battlements(b, -0.24, 0.24, top, 4, t.masonry.Times(0.95))
	b.box(-0.44, -0.38, 0.44, 0, t.masonry.Times(0.86))
	battlements(b, -0.44, 0.44, -0.38, 7, t.masonry.Times(0.8))
	for _, side := range [...]float32{-1, 1} {
		t.paintTower(b.at(point{side * 0.42, 0.02}, 0.25), 2.1)
		b.line(point{side * 0.09, -0.66}, point{side * 0.09, -0.57}, 0.05, windowDark)
		b.box(side*0.2-0.04, -0.33, side*0.2+0.04, -0.14, t.banner)
	}
	b.disc(point{0, -0.15}, 0.085, windowDark)
	b.box(-0.085, -0.15, 0.085, 0, windowDark)
}

// paintWall paints from -way to way, in cells.
func (t builder) paintWall(b brush, way point) {
	if way.x < 0 {
		way = way.times(-1)
	}
	if t.defence == sim.Palisade {
		t.paintStakes(b, way)
		return
	}
	rise := point{0, -0.14 - t.radius*0.06}
	from, to := way.times(-1.15), way.times(1.15) // overlapping, so that no joint shows
	face := t.masonry.Times(0.72 + 0.14*way.y/way.length())
	b.line(from, to, 0.1, face.Times(0.8))
	b.polygon(face, from.plus(rise), to.plus(rise), to.plus(point{0, 0.02}), from.plus(point{0, 0.02}))
	b.line(from.plus(rise), to.plus(rise), 0.1, t.snowed(t.masonry.Times(1.04), 0.7))
	if b.unit >= 2*fineUnit {
		b.at(rise, 1).box(-0.035, -0.03, 0.035, 0.055, face.Times(1.12))
	}
}

func (t builder) paintStakes(b brush, way point) {
	if way.y < 0 {
		way = way.times(-1)
	}
	for i, c := range [...]RGB{Hex(0x8a6238), Hex(0x6f4c2c), Hex(0xa07848)} {
		foot := way.times(float32(i-1) * 0.667)
		top := foot.minus(point{0, 0.19 + 0.015*float32(i%2)})
		b.line(foot, top, 0.075, c)
		b.disc(top, 0.03, t.snowed(Hex(0xd2b07a), 1))
	}
}

func paintStall(b brush, d *dice) {
	castShadow(b, 1)
	b.box(-0.42, -0.6, 0.42, 0, timber)
	b.box(-0.55, -0.9, 0.55, -0.42, White.Times(0.95))
	stripes := bannerColors[int(d.roll()*2)]
	for x := float32(-0.55); x < 0.5; x += 0.44 {
		b.box(x, -0.9, x+0.22, -0.42, stripes)
	}
}

func (t builder) paintGardenTree(b brush, d *dice) {
	if t.climate != arid {
		t.palette.paintTree(b.at(point{}, 1.3), d, t.climate == frozen, t.snow)
		return
	}
	castShadow(b, 0.7)
	crown := point{d.between(-0.2, 0.2), -1.15}
	b.curve(point{}, point{-0.1, -0.6}, crown, 0.12, timber.Times(1.2))
	for i, frond := range [...]point{{-0.6, 0.25}, {0.6, 0.25}, {-0.45, -0.2}, {0.45, -0.2}} {
		b.curve(crown, crown.plus(point{frond.x * 0.6, frond.y - 0.35}), crown.plus(frond), 0.16, Hex(0x3f8a45).Times(0.9+0.1*float32(i)))
	}
}
