package models

import (
	"math"

	"tickmarch/internal/art/paint"
	"tickmarch/render"
)

// scaffoldTop is the height of a scaffold's poles. It is as wide as a piece of wall, and stands in front of its origin.
const scaffoldTop = 22

var barnWood = hex(0xb08a56)

// sculptBarn is a store of planks on a stone foot, which fits under a hall's roof. Its doors face -y.
func sculptBarn(s sculptor) {
	const half, floor = HouseHalf, 3.5
	eaves, upper := HallStyle.eaves, HallStyle.upperHalf()
	s.of(render.Masonry).walls(vec{-half, -half, -4}, vec{half, half, floor}, paint.Ashlar.Times(0.9))
	planks := s.count(9, 9, 1)
	for side := range 4 {
		wall := s.turned(float32(side)*math.Pi/2).moved(0, -half, 0)
		for i := range planks {
			left, width := 2*half*float32(i)/float32(planks)-half, 2*half/float32(planks)
			wall.panel(left, floor, left+width, eaves+0.8, barnWood.Times(0.88+0.07*float32(i*5%3)))
		}
		if side%2 == 1 {
			wall.face(barnWood.Times(0.8), vec{-upper, 0, eaves}, vec{upper, 0, eaves}, vec{0, 0, HallStyle.Ridge})
		}
		if s.lod != Coarse {
			wall.barnDoors()
		}
	}
}

func (s sculptor) barnDoors() {
	const half, top = 4.6, 12
	s.moved(0, -0.1, 0).panel(-half, 0, half, top, hex(0x7a3f26))
	s.moved(0, -0.1, 0).panel(-1.6, top+2, 1.6, top+5.5, paint.Shadow)
	for _, x := range [...]float32{-half, 0, half} {
		s.rod(4, vec{x, -0.2, 0}, vec{x, -0.2, top}, 0.35, 0.35, cutWood)
		s.rod(4, vec{x, -0.2, 0}, vec{-x, -0.2, top}, 0.3, 0.3, cutWood)
	}
	s.rod(4, vec{-half, -0.2, top}, vec{half, -0.2, top}, 0.35, 0.35, cutWood)
}

// sculptSacks is a heap, to stand against a wall.
func sculptSacks(s sculptor) {
	for i := range s.count(5, 5, 3) {
		s.moved(float32(i%3)*2-2+float32(i/3), 0, float32(i/3)*2.2).sack(burlap.Times(1.05 - 0.08*float32(i%3)))
	}
}

func sculptScaffold(s sculptor) {
	const near, far = -0.6, -3.6
	sides := s.count(4, 3, 3)
	for _, x := range [...]float32{1 - SpanHalf, 0, SpanHalf - 1} {
		for _, y := range [...]float32{near, far} {
			s.rod(sides, vec{x, y, foundation}, vec{x, y, scaffoldTop}, 0.4, 0.3, cutWood)
		}
	}
	for _, z := range [...]float32{10, 18} {
		s.box(vec{-SpanHalf, far, z}, vec{SpanHalf, near, z + 0.5}, barnWood)
	}
	s.rod(sides, vec{1 - SpanHalf, far, 10}, vec{0, far, 18}, 0.25, 0.25, logColors[2])
	s.rod(sides, vec{SpanHalf - 1, far, 10}, vec{0, far, 18}, 0.25, 0.25, logColors[2])
}

// sculptPlankWalk is where archers stand, behind a piece of palisade.
func sculptPlankWalk(s sculptor) {
	const top, back = 10, 4.5
	s.box(vec{-SpanHalf, 1, top - 0.6}, vec{SpanHalf, back, top}, barnWood)
	for _, x := range [...]float32{-SpanHalf / 2.0, SpanHalf / 2.0} {
		s.rod(3, vec{x, 1, top - 5}, vec{x, back - 0.4, top - 0.5}, 0.4, 0.4, beamColor)
	}
}

// sculptFlagpole is a tall flag, whose cloth takes the tint.
func sculptFlagpole(s sculptor) {
	const top = 38
	s.rod(s.count(5, 3, 3), vec{0, 0, -1}, vec{0, 0, top}, 0.45, 0.25, paint.BarkColor)
	// The cloth bends, so that it is never seen edge on.
	s.sheet(white, vec{0, 0, top}, vec{0, 0, top - 6}, vec{4.5, 0, top - 6}, vec{4.5, 0, top})
	s.sheet(white.Times(0.85), vec{4.5, 0, top}, vec{4.5, 0, top - 6}, vec{6.5, -5, top - 3.5})
}

// sculptHurdle is a piece of fence, as long as a square of the ground.
func sculptHurdle(s sculptor) {
	const half = 4
	s.rod(3, vec{-half, 0, -1}, vec{-half, 0, 4}, 0.35, 0.3, logColors[1])
	for _, z := range [...]float32{1.6, 3.2} {
		s.rod(3, vec{-half, 0, z}, vec{half, 0, z}, 0.22, 0.22, cutWood)
	}
}
