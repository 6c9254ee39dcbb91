package models

import (
	"math"

	"tickmarch/internal/art/mathf"
	"tickmarch/internal/art/paint"
	"tickmarch/render"
)

// TurfRadius is how far a patch of grass, wheat or flowers spreads.
const TurfRadius = 2.6

// blade adds a leaf that is seen from both sides, and lit like the ground that it grows from.
func (s sculptor) blade(width float32, tip vec, root, top rgb) {
	corner := func(at vec, c rgb) render.Vertex3D {
		up := [3]int8{0, 0, 127}
		return render.Vertex3D{Position: s.place.At(at), Normal: up, Material: render.Foliage, Color: c.Solid()}
	}
	left := corner(vec{0, -width, -0.1}, root)
	right := corner(vec{0, width, -0.1}, root)
	*s.out = append(*s.out, left, right, corner(tip, top), right, left, corner(tip, top))
}

// strewn is somewhere in a patch, facing any way.
func (s sculptor) strewn(d *mathf.Dice) sculptor {
	return s.turned(d.Roll()*2*math.Pi).moved(TurfRadius*mathf.Sqrt(d.Roll()), 0, 0).turned(d.Roll() * 2 * math.Pi)
}

func sculptGrass(s sculptor) {
	d := mathf.DiceAt(1, 1, 9)
	for range s.count(7, 2, 2) {
		tuft := s.strewn(&d)
		height := d.Between(0.9, 1.6)
		for leaf := range s.count(4, 3, 3) {
			tip := vec{d.Between(0.2, 0.7), 0, height * d.Between(0.7, 1.1)}
			tuft.turned(float32(leaf)*1.9).moved(0.12, 0, 0).blade(0.16, tip, white.Times(0.82), white)
		}
	}
}

func sculptWheat(s sculptor) {
	d := mathf.DiceAt(2, 1, 9)
	for range s.count(24, 3, 3) {
		stalk := s.strewn(&d)
		tip := vec{d.Between(0, 0.5), 0, d.Between(2.2, 3.1)}
		stalk.blade(0.11, tip, white.Times(0.68), white.Times(0.9))
		if s.lod == Fine {
			ear := stalk.of(render.Foliage).moved(tip[0], 0, tip[2]).tilted(tip[0])
			ear.barrel(3, white, ring{0, -0.4}, ring{0.09, -0.15}, ring{0, 0.4})
		}
	}
}

func flowers(petals rgb) func(sculptor) {
	return func(s sculptor) { s.flowers(petals) }
}

func (s sculptor) flowers(petals rgb) {
	d := mathf.DiceAt(3, 1, 9)
	for range s.count(5, 1, 1) {
		stem := s.strewn(&d)
		tip := vec{0.2, 0, d.Between(1.1, 1.8)}
		stem.blade(0.07, tip, hex(0x74a850), hex(0x8cc060))
		head := stem.of(render.Foliage).moved(tip[0], 0, tip[2]).tilted(0.4)
		head.barrel(s.count(5, 3, 3), petals, ring{0, -0.16}, ring{0.28, 0.04}, ring{0, 0})
		if s.lod == Fine {
			head.barrel(3, hex(0xffc83a), ring{0.11, 0.02}, ring{0, 0.12})
		}
	}
}

func sculptToadstools(s sculptor) {
	for i, size := range [...]float32{1, 0.7, 0.5} {
		one := s.turned(float32(i)*2.3).moved(0.7, 0, 0).stretched(size, size, size)
		one.barrel(5, paint.Plaster, ring{0.2, -0.2}, ring{0.14, 0.8})
		one.lathe(6, hex(0xc4482f), ring{0, 0.7}, ring{0.6, 0.68}, ring{0.38, 1.02}, ring{0, 1.12})
	}
}

func sculptFern(s sculptor) {
	d := mathf.DiceAt(4, 1, 9)
	s = s.of(render.Foliage)
	for i := range s.count(9, 4, 3) {
		frond := s.turned(float32(i) * 2.4)
		out, up := d.Between(2, 3.2), d.Between(1.5, 2.5)
		left, right := vec{out * 0.5, 0.45, up}, vec{out * 0.5, -0.45, up}
		frond.sheet(white.Times(0.85), vec{}, right, left)
		frond.sheet(white, right, vec{out, 0, up * 0.8}, left)
	}
	for i := range *s.out {
		(*s.out)[i].Normal = [3]int8{0, 0, 127} // fronds are thin, and as bright from below
	}
}

func sculptBush(s sculptor) {
	s = s.of(render.Foliage)
	if s.lod == Fine {
		s.moved(0, 0, 1.2).ball(2.2, 2.2, 1.9, 0.16, white)
		s.moved(1.9, 0.6, 0.7).ball(1.5, 1.5, 1.3, 0.16, white.Times(0.92))
		s.moved(-1.2, -1.4, 0.6).ball(1.4, 1.4, 1.2, 0.16, white.Times(0.96))
	} else {
		s.lump(5, 0.2, white, ring{1.2, -0.4}, ring{2, 1.3}, ring{0, 2.6})
		s.moved(1.7, 0.6, 0).lump(4, 0.2, white, ring{0.8, -0.4}, ring{1.4, 0.8}, ring{0, 1.7})
	}
	s.darkenBelow(-0.3, 2.4, 0.66)
}

// sculptStones are low enough to step over.
func sculptStones(s sculptor) {
	d := mathf.DiceAt(5, 1, 9)
	for i := range s.count(4, 1, 1) {
		size := 1.3 / (1 + float32(i)*0.7)
		s.strewn(&d).stretched(size*1.3, size, size).lump(5, 0.2, white, ring{1.1, -0.4}, ring{0.75, 0.5}, ring{0, 0.7})
	}
}

// sculptGarden is a bed of cabbages, inside an edging that is ankle high.
func sculptGarden(s sculptor) {
	s.of(render.Soil).box(vec{-6, -4, -1}, vec{6, 4, 0.5}, hex(0x5f4630))
	for side := range 4 {
		long, out := float32(6-side%2*2), float32(4+side%2*2)
		edging := s.turned(float32(side) * math.Pi / 2)
		edging.box(vec{-long - 0.3, -out - 0.3, -1}, vec{long, -out, 0.8}, paint.Timber.Times(1.25))
	}
	for i := range 15 {
		c := [...]rgb{hex(0x78b058), hex(0xd9822b), hex(0x4f8c55)}[i/5]
		cabbage := s.moved(float32(i%5)*2.2-4.4, float32(i/5)*2.4-2.4, 0.9)
		cabbage.lump(5, 0.15, c, ring{0.5, -0.5}, ring{0.8, 0.1}, ring{0, 0.6})
	}
}

// sculptSapling is a pine at its own size, with fewer boughs.
func sculptSapling(s sculptor) {
	s.lod = Plain
	s.pine(0)
}

// sculptTwigs is a bush in winter.
func sculptTwigs(s sculptor) {
	d := mathf.DiceAt(6, 1, 9)
	for i := range s.count(7, 4, 4) {
		shoot := s.turned(float32(i)*2.4).moved(0.3, 0, -0.3).tilted(d.Between(0.15, 0.7))
		shoot.branch(&d, d.Between(2.6, 3.8), s.count(1, 0, 0))
	}
}
