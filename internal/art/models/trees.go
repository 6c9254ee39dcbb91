package models

import (
	"math"

	"tickmarch/internal/art/mathf"
	"tickmarch/internal/art/paint"
	"tickmarch/render"
)

// oakClumps are the masses of an oak's leaves, largest first. A bough leads to each.
var oakClumps = [...]struct {
	at     vec
	radius float32
}{
	{vec{0, 0, 21.5}, 7.6}, {vec{6.5, 2, 16}, 5.4}, {vec{-5, 5, 17}, 5.2}, {vec{-3, -6.2, 15.8}, 5.4},
	{vec{3.8, -4.4, 20.5}, 4.6}, {vec{1.8, 6, 21.5}, 4.3}, {vec{-5.8, -1, 22}, 4.2}, {vec{1, 0.5, 26.5}, 4.2},
}

func sculptOakTrunk(s sculptor) {
	if s.lod != Fine {
		s.lathe(s.count(0, 4, 3), paint.BarkColor, ring{1.5, -2}, ring{0.8, 14})
		return
	}
	s.lump(7, 0.1, paint.BarkColor, ring{2.9, -2}, ring{1.5, 1.2}, ring{1.2, 5}, ring{1.25, 9}, ring{0.6, 18})
	for i, clump := range oakClumps[1:4] {
		s.rod(5, vec{0, 0, 7.5 + float32(i)}, clump.at, 0.85, 0.35, paint.BarkColor)
	}
}

func sculptOakCrown(s sculptor) {
	s = s.of(render.Foliage)
	if s.lod == Fine {
		for i, clump := range oakClumps {
			r := clump.radius
			shade := white.Times(1 - 0.05*float32(i%3))
			s.moved(clump.at[0], clump.at[1], clump.at[2]).turned(float32(i)).ball(r, r, r*0.8, 0.13, shade)
		}
	} else {
		s.lump(s.count(0, 6, 4), 0.08, white, ring{0, 11}, ring{9.6, 15}, ring{8, 24}, ring{0, 29})
	}
	if s.lod == Plain {
		s.moved(6, 2, 16).ball(5.4, 5.4, 4.6, 0.1, white)
	}
	s.darkenBelow(11, 25, 0.68)
}

func sculptBirchTrunk(s sculptor) {
	pale := hex(0xe4dfd0)
	s.barrel(s.count(6, 4, 3), pale, ring{1.15, -2}, ring{0.4, 24})
	for i := range s.count(7, 0, 0) {
		z := 1 + float32(i)*1.9
		r := 1.12 - 0.029*z
		scar := s.turned(float32(i) * 2 * math.Pi / 3)
		scar.face(hex(0x3c3833),
			vec{r, 0, z}, vec{r / 2, r * 0.87, z + 0.15}, vec{r / 2, r * 0.87, z + 0.4}, vec{r, 0, z + 0.5})
	}
}

func sculptBirchCrown(s sculptor) {
	s = s.of(render.Foliage)
	if s.lod != Fine {
		s.lump(s.count(0, 6, 4), 0.08, white, ring{0, 11}, ring{6.2, 16}, ring{4.8, 26}, ring{0, 33})
	}
	for i := range s.count(7, 0, 0) {
		up := float32(i) / 6
		r := 4.6 - 1.4*up
		shade := white.Times(1 - 0.05*float32(i%3))
		s.turned(float32(i)*2.4).moved(3.3*(1-up*up), 0, 15+14*up).ball(r, r, r*1.1, 0.14, shade)
	}
	s.darkenBelow(11, 27, 0.72)
}

func sculptBareTree(s sculptor) {
	d := mathf.DiceAt(3, 1, 4)
	s.lump(s.count(6, 4, 3), 0.08, white, ring{1.8, -2}, ring{1.1, 9}, ring{0, 27})
	for limb := range s.count(7, 5, 4) {
		up := float32(limb)
		s.turned(up*2.4).moved(0, 0, 7+up*1.6).tilted(1-up*0.07).branch(&d, 12-up*0.7, s.count(2, 1, 0))
	}
}

func (s sculptor) branch(d *mathf.Dice, length float32, forks int) {
	s.barrel(3, white, ring{length * 0.05, 0}, ring{0, length})
	if forks == 0 {
		return
	}
	for twig := range s.count(3, 2, 0) {
		fork := s.moved(0, 0, length*d.Between(0.3, 0.65)).turned(float32(twig)*2.2 + 2).tilted(d.Between(0.5, 0.9))
		fork.branch(d, length*0.58, forks-1)
	}
}

func sculptPine(s sculptor)      { s.pine(0) }
func sculptSnowyPine(s sculptor) { s.pine(1) }

func (s sculptor) pine(snow float32) {
	s.lathe(s.count(6, 4, 3), paint.BarkColor.Times(0.85), ring{1.5, -2}, ring{0.8, 11})
	s = s.of(render.Foliage)
	tiers := s.count(6, 3, 3)
	for tier := range tiers {
		up := float32(tier) / float32(tiers)
		radius := 8.8 * (1 - up*0.82)
		skirt := 8 + 27*up
		top := min(skirt+float32(s.count(10, 16, 16)), 39)
		green := hex(0x35704c).Mix(hex(0x5c9658), up*0.8)
		bough := s.moved(0, 0, skirt).turned(float32(tier))
		if s.lod != Fine {
			if tier == 0 {
				bough.lathe(s.count(0, 6, 4), green.Times(0.7), ring{0, 1}, ring{radius, 0})
			}
			needles := green.Mix(paint.SnowWhite, snow*(0.3+0.7*up))
			bough.lathe(s.count(0, 6, 4), needles, ring{radius, 0}, ring{0, top - skirt})
			continue
		}
		bough.pineTier(radius, top-skirt, green, green.Times(1.08).Mix(paint.SnowWhite, snow))
	}
}

// pineTier is a cone whose rim is a star of drooping boughs.
func (s sculptor) pineTier(radius, height float32, rim, top rgb) {
	const points = 14
	d := mathf.DiceAt(int(radius*10), 2, 7)
	var outer, inner [points]vec
	for i := range outer {
		sin, cos := mathf.SinCos(float32(i) * 2 * math.Pi / points)
		notch := float32(i % 2)
		r := radius * d.Between(0.92, 1.08) * (1 - 0.24*notch)
		outer[i] = vec{cos * r, sin * r, notch*1.1 - d.Roll()*0.6}
		inner[i] = outer[i].Mul(0.8).Add(vec{0, 0, height * 0.16})
	}
	for i := range outer {
		next := (i + 1) % points
		s.face(rim.Times(0.7), outer[next], outer[i], vec{0, 0, 2})
		s.face(rim, outer[i], outer[next], inner[next], inner[i])
		s.face(top, inner[i], inner[next], vec{0, 0, height})
	}
}

func sculptCactus(s sculptor) {
	green := hex(0x5c8a4c)
	s.barrel(s.count(8, 5, 4), green, ring{1.2, -1}, ring{1.4, 11.5}, ring{0, 13})
	for _, side := range [2]float32{-1, 1} {
		elbow := vec{side * 3.2, 0, 6 + side}
		s.rod(s.count(6, 3, 3), vec{0, 0, 4.8 + side}, elbow, 0.8, 0.8, green)
		arm := s.moved(elbow[0], 0, elbow[2])
		arm.barrel(s.count(6, 4, 3), green, ring{0, -0.9}, ring{0.9, 0}, ring{0.85, 3.8}, ring{0, 4.6})
	}
}

// sculptRock has a radius of 1.
func sculptRock(s sculptor) {
	if s.lod != Fine {
		s.lump(5, 0.1, white, ring{1.15, -0.8}, ring{0.85, 0.9}, ring{0, 1.3})
		return
	}
	s.lump(6, 0.22, white, ring{1.1, -0.9}, ring{1, 0.35}, ring{0.7, 1.15}, ring{0, 1.3})
	s.moved(0.7, 0.35, 0.1).ball(0.45, 0.4, 0.5, 0.18, white.Times(0.9))
	s.moved(-0.5, -0.7, 0).ball(0.4, 0.35, 0.34, 0.18, white.Times(0.94))
	s.darkenBelow(-0.2, 0.9, 0.78)
}

// sculptHaystack has a radius of 1.
func sculptHaystack(s sculptor) {
	if s.lod != Fine {
		s.lathe(s.count(0, 7, 5), white, ring{1, -0.3}, ring{0.9, 1}, ring{0, 2.1})
		return
	}
	s.lump(10, 0.04, white,
		ring{0.9, -0.3}, ring{1, 0.6}, ring{0.86, 1.15}, ring{0.94, 1.1}, ring{0.5, 1.75}, ring{0, 2.1})
	s.rod(4, vec{0, 0, 2}, vec{0.05, 0, 2.7}, 0.05, 0.04, paint.Timber)
	s.darkenBelow(0, 1.4, 0.8)
}
