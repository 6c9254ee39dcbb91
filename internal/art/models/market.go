package models

import (
	"math"

	"tickmarch/internal/art/paint"
)

// A stall is modelled with its counter towards -y.
const (
	StallHalf   = 6
	StallDepth  = 3.5 // half of it
	counterTop  = 3
	awningFront = 8.6
	awningBack  = 11.4
)

var (
	burlap     = hex(0xc9ad78)
	grainColor = hex(0xecc85a)
	plankColor = paint.Timber.Times(1.45)
)

// awning adds bands of the cloth, each with its scallop.
func (s sculptor) awning(first, step int, c rgb) {
	const half = StallHalf + 0.7
	const front, back = -StallDepth - 1.8, StallDepth + 0.3
	bands := s.count(7, 5, 5)
	width := 2 * half / float32(bands)
	for band := first; band < bands; band += step {
		left := float32(band)*width - half
		right := left + width
		s.sheet(c, vec{left, front, awningFront}, vec{right, front, awningFront},
			vec{right, back, awningBack}, vec{left, back, awningBack})
		hem := s.moved(0, front, awningFront)
		if s.lod == Fine {
			hem.sheet(c, vec{left, 0, 0}, vec{left, 0, -0.9}, vec{left + width*0.3, 0, -1.4},
				vec{right - width*0.3, 0, -1.4}, vec{right, 0, -0.9}, vec{right, 0, 0})
		} else {
			hem.panel(left, -1.2, right, 0, c)
		}
	}
}

func sculptStall(s sculptor) {
	const half, depth = StallHalf, StallDepth
	low, high := vec{-half, 0.8 - depth, -1.5}, vec{half, depth, counterTop}
	s.walls(low, high, plankColor.Times(0.85))
	s.lid(low, high, plankColor)
	s.moved(0, depth, 0).board(-half, counterTop, half, awningBack-0.3, paint.Sailcloth.Times(0.72))
	// The stripes cast no shadow, so the finest awning has all its bands.
	s.awning(s.count(0, 1, 1), s.count(1, 2, 2), paint.Sailcloth)
	for _, x := range [2]float32{0.3 - half, half - 0.3} {
		post := s.moved(x, 0.4-depth, 0)
		if s.lod == Fine {
			post.barrel(4, beamColor, ring{0.35, -1.5}, ring{0.3, awningFront + 0.5})
		} else {
			post.board(-0.3, -1.5, 0.3, awningFront+0.5, beamColor)
		}
	}
	if s.lod != Fine {
		return
	}
	edging := plankColor.Times(1.15)
	s.box(vec{-half - 0.2, 0.5 - depth, counterTop - 0.35}, vec{half + 0.2, 1 - depth, counterTop + 0.05}, edging)
	for i := range 7 {
		x := float32(i-3) * 1.5
		s.moved(x, 0.75-depth, 0).panel(-0.06, -1, 0.06, counterTop, beamColor)
	}
	for _, x := range [2]float32{0.3 - half, half - 0.3} {
		s.moved(x, depth, 0).barrel(4, beamColor, ring{0.35, -1.5}, ring{0.3, awningBack - 0.2})
	}
	s.moved(half-0.3, -depth-0.5, 5.6).lantern()
	s.box(vec{half - 0.4, -depth - 0.6, 6.9}, vec{half - 0.2, 0.4 - depth, 7.1}, paint.Shadow)
}

func sculptStripes(s sculptor) {
	s.moved(0, -0.05, 0.04).awning(0, 2, white)
	if s.lod == Fine {
		s.moved(0, 0.05, -0.04).awning(0, 2, white)
	}
}

func sculptShutters(s sculptor) {
	const half = StallHalf - 0.3
	front := s.moved(0, 0.7-StallDepth, 0)
	boards := s.count(6, 2, 1)
	width := 2 * half / float32(boards)
	for i := range boards {
		shade := plankColor.Times(0.72 + 0.1*float32(i%2))
		front.panel(float32(i)*width-half, counterTop, float32(i+1)*width-half, awningFront+0.6, shade)
	}
	front.moved(0, -0.15, 0).panel(-half, 5.2, half, 5.9, beamColor)
	for _, x := range [2]float32{-half, half} {
		s.sheet(plankColor.Times(0.75), vec{x, 0.7 - StallDepth, counterTop}, vec{x, StallDepth, counterTop},
			vec{x, StallDepth, awningBack - 0.3}, vec{x, 0.7 - StallDepth, awningFront + 0.6})
	}
}

// sack stands on the origin, tied at the neck.
func (s sculptor) sack(c rgb) {
	if s.lod != Fine {
		s.turned(math.Pi/6).barrel(3, c, ring{1.3, -0.3}, ring{1.45, 1.9}, ring{0, 3})
		return
	}
	s.lump(7, 0.07, c,
		ring{0.85, -0.3}, ring{1.2, 0.7}, ring{1.05, 1.9}, ring{0.3, 2.6}, ring{0.55, 3.1}, ring{0, 2.95})
}

// heaped is an open sack or basket, with what it holds.
func (s sculptor) heaped(height float32, outside, inside rgb) {
	sides := s.count(8, 4, 4)
	if s.lod == Fine {
		s.barrel(sides, outside, ring{1, -0.3}, ring{1.3, height})
	} else {
		s.barrel(sides, outside, ring{0, -3 * height}, ring{1.3, height})
	}
	s.barrel(sides, inside, ring{1.3, height}, ring{0, height + 0.9})
}

func (s sculptor) crate(half float32) {
	low, high := vec{-half, -half, -0.4}, vec{half, half, 2 * half}
	s.walls(low, high, plankColor)
	s.lid(low, high, plankColor.Times(1.12))
	for side := range s.count(4, 0, 0) {
		face := s.turned(float32(side)*math.Pi/2).moved(0, -half-0.05, 0)
		face.panel(-half, 2*half-0.4, half, 2*half, paint.Timber)
		face.panel(-half, -0.4, half, 0.4, paint.Timber)
		brace := face.moved(0, -0.02, 0)
		brace.face(paint.Timber,
			vec{-half, 0, 0.2}, vec{0.6 - half, 0, 0.2}, vec{half, 0, 2*half - 0.2}, vec{half - 0.6, 0, 2*half - 0.2})
	}
}

// onCounter is one of four places along the counter. atFoot is on the ground before it, where no body can walk.
func (s sculptor) onCounter(i int) sculptor  { return s.moved(float32(i)*2.8-4.2, -1.2, counterTop) }
func (s sculptor) atFoot(x float32) sculptor { return s.moved(x, -StallDepth-0.3, 0) }

func sculptGrain(s sculptor) {
	for i := range 4 {
		if i%3 == 0 {
			s.onCounter(i).sack(burlap)
		} else {
			s.onCounter(i).heaped(1.1, burlap.Times(0.9), grainColor)
		}
	}
	s.atFoot(-3.8).sack(burlap.Times(1.08))
	if s.lod == Fine {
		s.atFoot(3.4).heaped(2, burlap, grainColor)
		s.atFoot(-1.6).tilted(-0.15).sack(burlap.Times(0.92))
		for i := range 3 {
			s.moved(float32(i)*2.6-2.6, 1.8, counterTop).stretched(1.15, 1.15, 1.2).sack(burlap.Times(0.85))
		}
	}
}

func sculptProduce(s sculptor) {
	for i, c := range paint.Hexes(0xd0402c, 0x78b04a, 0xf09a30, 0x7c4a8c) {
		s.onCounter(i).heaped(0.8, paint.Thatch.Times(0.8), c)
		if s.lod == Fine {
			for fruit := range 5 {
				s.onCounter(i).turned(float32(fruit)*1.26).moved(0.7, 0, 1.3).ball(0.42, 0.42, 0.4, 0, c.Times(1.1))
			}
			drying := s.onCounter(i).moved(0, 1.5, 3)
			drying.barrel(5, c.Mix(paint.Thatch, 0.5), ring{0, 0}, ring{0.5, 0.6}, ring{0.06, 2}, ring{0.06, 3.7})
		}
	}
	if s.lod == Fine {
		s.atFoot(-3.6).crate(1)
		s.atFoot(3.2).heaped(1.5, paint.Thatch.Times(0.8), hex(0x78b04a))
	}
}

func sculptPottery(s sculptor) {
	pot := func(at sculptor, size float32, c rgb) {
		at = at.stretched(size, size, size)
		if s.lod == Fine {
			at.barrel(8, c, ring{0.5, -0.1}, ring{1, 1}, ring{0.85, 1.7}, ring{0.4, 2.2}, ring{0.6, 2.6}, ring{0, 2.3})
		} else {
			at.barrel(4, c, ring{0, -1.2}, ring{1.1, 1.2}, ring{0, 2.6})
		}
	}
	for i, c := range [...]rgb{paint.Roofs[2], hex(0x4a7fb0), paint.Plaster, paint.Roofs[0]} {
		pot(s.onCounter(i), 1-0.25*float32(i%2), c)
	}
	if s.lod == Fine {
		pot(s.atFoot(-3.8), 1.25, paint.Roofs[2])
		s.atFoot(3.6).crate(1)
	}
}

// sculptCrates has a radius of 4.
func sculptCrates(s sculptor) {
	s.moved(-1.5, 1, 0).crate(1.6)
	s.moved(1.8, 1.2, 0).turned(0.3).crate(1.3)
	s.moved(0, -2.2, 0).sack(burlap)
	if s.lod == Fine {
		s.moved(-1.1, 1, 3.5).turned(0.5).crate(1.1)
		s.moved(-2.2, -1.9, 0).tilted(0.15).sack(burlap.Times(0.9))
		s.moved(2.4, -1.7, 0.3).stretched(1.15, 1.15, 1.15).cask()
	}
}
