package art

import (
	"math"

	"tickmarch/sim"
)

func (c *chunk) addProp(prop sim.Prop) {
	d := diceAt(int(prop.Variant), 0, 5)
	s := sculptAt(c.out, Offset(c.origin.To(prop.Pos), c.worldMap.Footing(prop.Pos)))
	radius := float32(prop.Radius) / sim.TileUnits
	snow := c.snow
	if c.worldMap.Ground(prop.Pos).Cover == sim.Snow {
		snow = 1
	}
	switch prop.Kind {
	case sim.House:
		c.addHouse(s.turned(float32(prop.Variant%4)*math.Pi/2), &d, radius, snow)
		return
	case sim.Tower:
		addTower(s, radius, snow)
		return
	}
	s = s.turned(d.roll() * 6)
	size := d.between(0.85, 1.3)
	sides := 6
	if c.detail == Far {
		sides = 4
	}
	switch prop.Kind {
	case sim.Oak:
		leaf := c.palette.leaves[prop.Variant%3].Times(size/4+0.85).Mix(snowWhite, snow*0.6)
		s = s.scaled(size)
		s.lathe(sides/2+1, timber, ring{1.5, -2}, ring{0.8, 13})
		s.lathe(sides, leaf, ring{0, 10}, ring{9, 14}, ring{8, 22}, ring{0, 27})
		if c.detail != Far {
			s.moved(5, 3, 0).lathe(5, leaf.Times(1.1), ring{0, 9.5}, ring{5.5, 13}, ring{4.5, 17}, ring{0, 20})
		}
	case sim.Pine:
		green := pineGreen.Times(size/2 + 0.7)
		s = s.scaled(size)
		s.lathe(sides/2+1, timber.Times(0.85), ring{1.3, -2}, ring{0.9, 10})
		s.lathe(sides, green.Mix(snowWhite, snow*0.25), ring{0, 9}, ring{8.5, 8}, ring{0, 25})
		s.lathe(sides, green.Times(1.1).Mix(snowWhite, snow*0.5), ring{6.4, 17}, ring{0, 31})
		s.lathe(sides, green.Times(1.2).Mix(snowWhite, snow*0.8), ring{4.2, 25}, ring{0, 38})
	case sim.DeadTree:
		bark := Hex(0x574c40)
		s.lathe(4, bark, ring{1.7, -2}, ring{0, 24 * size})
		for limb := range 3 {
			s.moved(0, 0, 7+float32(limb)*3.5).turned(float32(limb)*2.2).tilted(0.9).lathe(3, bark, ring{0.7, 0}, ring{0, 10})
		}
	case sim.Cactus:
		green := Hex(0x5c8a4c)
		s.lathe(5, green, ring{1.3, -1}, ring{1.3, 12 * size}, ring{0, 13 * size})
		for _, side := range [2]float32{-1, 1} {
			arm := s.moved(0, 0, 5+side)
			arm.box(vec{min(0, side*3.4), -0.6, 0}, vec{max(0, side*3.4), 0.6, 1.2}, green)
			arm.moved(side*3, 0, 0).lathe(4, green, ring{0.8, 0}, ring{0.8, 4.5}, ring{0, 5.2})
		}
	case sim.Rock:
		s.tilted(0.15).lathe(5, stone.Times(size/4+0.75).Mix(snowWhite, snow*0.4), ring{radius * 1.15, -3}, ring{radius * 0.85, radius * size * 0.9}, ring{0, radius * size * 1.3})
	case sim.Haystack:
		s.lathe(sides+1, thatch.Times(1.1).Mix(snowWhite, snow*0.6), ring{radius, -1}, ring{radius * 0.9, radius}, ring{0, radius * 2.1})
	}
}

func (c *chunk) addHouse(s sculptor, d *dice, half, snow float32) {
	eaves := d.between(10, 12)
	wall := plaster.Mix(Hex(0xdcb98c), d.roll()*0.7)
	storeys := 1
	if d.roll() < 0.4 {
		storeys = 2
		eaves += 8
	}
	roof := roofs[int(d.roll()*4)].Mix(snowWhite, snow*0.85)
	ridge := eaves + half*0.85
	over := half + 1.5
	s.walls(vec{-half, -half, -4}, vec{half, half, eaves}, wall)
	for range 2 {
		s = s.turned(math.Pi)
		s.face(wall, vec{half, -half, eaves}, vec{half, half, eaves}, vec{half, 0, ridge})
		slope := [4]vec{{-over, -over, eaves - 1.1}, {over, -over, eaves - 1.1}, {over, 0, ridge + 0.2}, {-over, 0, ridge + 0.2}}
		s.face(roof, slope[0], slope[1], slope[2], slope[3])
		s.face(timber, slope[3], slope[2], slope[1], slope[0])
	}
	s.walls(vec{half / 3, 2, eaves}, vec{half/3 + 2.4, 4.4, ridge + 2.5}, stone)
	for side := range 4 {
		front := s.turned(float32(side)*math.Pi/2).moved(0, -half-0.15, 0)
		for storey := range storeys {
			for _, x := range [2]float32{-half * 0.55, half * 0.55} {
				front.shining().moved(0, -0.15, 0).panel(x-1.3, 4.5+8*float32(storey), x+1.3, 7.7+8*float32(storey), Hex(0x3b4a5c))
			}
		}
		if side%2 == 0 {
			front.moved(0, -0.15, 0).panel(-1.8, -1, 1.8, 7.5, timber)
		}
		if c.detail != Far {
			front.panel(-half, -4, half, 1.6, stone)
			front.panel(-half, 9, half, 9.9, timber)
			front.panel(-half-0.15, 1.6, -half+0.9, eaves, timber)
			front.panel(half-0.9, 1.6, half+0.15, eaves, timber)
		}
	}
}

// panel adds an upright rectangle that faces -y.
func (s sculptor) panel(left, bottom, right, top float32, c RGB) {
	s.face(c, vec{left, 0, bottom}, vec{right, 0, bottom}, vec{right, 0, top}, vec{left, 0, top})
}

func addTower(s sculptor, half, snow float32) {
	const top = 42
	s.walls(vec{-half, -half, -4}, vec{half, half, top}, Hex(0xb8b2a6))
	s.box(vec{-half - 1, -half - 1, top}, vec{half + 1, half + 1, top + 3}, stone)
	s.turned(math.Pi/4).lathe(4, roofs[3].Mix(snowWhite, snow*0.7), ring{half * 1.5, top + 3}, ring{0, top + 24})
	for side := range 4 {
		front := s.turned(float32(side)*math.Pi/2).moved(0, -half-0.3, 0)
		front.shining().panel(-1, 18, 1, 23, shadow)
		front.shining().panel(-1.4, 32, 1.4, 38, shadow)
		front.panel(-2.2, -1, 2.2, 8, timber)
	}
}
