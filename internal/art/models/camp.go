package models

import (
	"math"

	"tickmarch/internal/art/mathf"
	"tickmarch/internal/art/paint"
	"tickmarch/render"
	"tickmarch/sim"
)

// sculptShelter is a ridge tent of patched hides, 12 wide and 10 deep.
func sculptShelter(s sculptor) {
	const half, depth = 6.6, 5
	const hem, ridge = -1.2, 10
	for end := range 2 {
		side := s.turned(float32(end) * math.Pi)
		const end = depth + 0.6
		side.sheet(white, vec{half, -end, hem}, vec{half, end, hem}, vec{0, end, ridge}, vec{0, -end, ridge})
		side.face(white.Times(0.85), vec{-half, -depth, hem}, vec{half, -depth, hem}, vec{0, -depth, ridge})
		if s.lod == Coarse {
			continue
		}
		for _, lean := range [2]float32{-1, 1} {
			foot := vec{lean * half, -depth - 0.6, hem}
			side.rod(s.count(5, 3, 0), foot, vec{-lean * 1.3, -depth - 0.6, ridge + 2.2}, 0.3, 0.22, paint.BarkColor)
		}
		onSlope := func(y, up float32) vec { return vec{half*(1-up) + 0.12, y, mathf.Lerp(hem, ridge, up)} }
		side.face(white.Times(0.68), onSlope(-3, 0.3), onSlope(-0.4, 0.27), onSlope(-0.2, 0.52), onSlope(-2.8, 0.55))
		side.face(white.Times(0.8), onSlope(1.4, 0.55), onSlope(3.8, 0.58), onSlope(3.6, 0.8), onSlope(1.5, 0.76))
	}
	s.moved(0, -depth-0.1, 0).face(paint.Shadow, vec{-2.4, 0, hem}, vec{2.4, 0, hem}, vec{0, 0, ridge - 2.2})
}

// sculptHoard has a radius of 5. Its flag stands tall, to show over a rise of the ground.
func sculptHoard(s sculptor) {
	const pole = 34
	s.moved(0, -2.6, 0).chest()
	for i := range s.count(7, 5, 3) {
		spot := s.turned(math.Pi/2+float32((i+1)/2*(1-i%2*2))*0.68).moved(3.5, 0, 0).tilted(-0.15)
		spot.stretched(1.15, 1.15, 1.2).sack(burlap.Times(1.05 - 0.08*float32(i%3)))
	}
	s.moved(0, 0.6, 0).crate(1.7)
	s.moved(0.2, 0.3, 3.5).sack(burlap)
	s.rod(s.count(5, 3, 3), vec{0, 2.6, -1}, vec{0, 2.6, pole}, 0.45, 0.25, paint.BarkColor)
	flag := s.moved(0, 2.6, pole-0.5)
	red := paint.PartyColors[sim.Bandits]
	flag.sheet(red, vec{0, 0, 0}, vec{0, 0, -3.2}, vec{6.5, 1, -3.4}, vec{10, 2, -0.8})
	flag.sheet(red.Times(0.85), vec{0, 0, -3.2}, vec{0, 0, -6.4}, vec{9, 0.4, -6.6}, vec{6.5, 1, -3.4})
}

func (s sculptor) chest() {
	const half, depth = 2.3, 1.4
	const top = 2.2
	wood := hex(0x7a3f26)
	s.box(vec{-half, -depth, -0.6}, vec{half, depth, top}, wood)
	lid := s.moved(0, depth, top).rolled(-1.15)
	lid.box(vec{-half, -2 * depth, 0}, vec{half, 0, 0.6}, wood.Times(1.15))
	gold := s.of(render.Metal)
	gold.moved(0, 0, top).stretched(1.6, 1, 1).barrel(s.count(8, 4, 4), paint.Gold, ring{1.3, 0}, ring{0, 0.9})
	for _, x := range [...]float32{-1.6, 1.6} {
		s.moved(x, -depth-0.06, 0).panel(-0.22, -0.6, 0.22, top, paint.Shadow.Times(2))
	}
	gold.moved(0, -depth-0.06, 0).panel(-0.35, 1.1, 0.35, 1.9, paint.Gold)
}

// sculptStakes is 16 wide, and leans outwards.
func sculptStakes(s sculptor) {
	const count = 8
	sides := s.count(5, 3, 3)
	for i := range count {
		length := 8 + 0.9*float32(i*5%3)
		stake := s.moved(float32(i)*2-7, 0.5, 0).rolled(0.22 + 0.1*float32(i*7%3)).tilted(0.06 * float32(i%3-1))
		stake.barrel(sides, logColors[i%3], ring{0.7, -4}, ring{0.6, length - 2})
		stake.barrel(sides, cutWood, ring{0.6, length - 2}, ring{0, length})
	}
	s.rod(sides, vec{-8, 0.3, 3.2}, vec{8, 0.3, 3.6}, 0.35, 0.35, beamColor)
}

// sculptHummock has a level top of radius 1, at the origin.
func sculptHummock(s sculptor) {
	s.of(render.Soil).barrel(7, white, ring{1.9, -4}, ring{1, 0}, ring{0, 0})
}

func sculptStump(s sculptor) {
	s.barrel(6, paint.BarkColor, ring{2, -1.5}, ring{1.3, 0.8}, ring{1.2, 3})
	s.barrel(6, cutWood, ring{1.2, 3}, ring{0, 3.2})
}
