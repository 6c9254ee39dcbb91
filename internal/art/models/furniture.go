package models

import (
	"math"

	"tickmarch/internal/art/mathf"
	"tickmarch/internal/art/paint"
	"tickmarch/render"
	"tickmarch/sim"
)

// clutter stands against a wall, within the tile and a half that a body keeps from it.
func (s sculptor) clutter(side int) {
	switch side {
	case 0:
		s.moved(10.1, -0.8, 0).cask()
	case 1:
		for i := range 12 {
			row := float32(i / 5)
			log := s.moved(float32(i%5)*1.05+row*0.52-2.4, 0, 0.5+row*0.92).rolled(math.Pi / 2)
			log.barrel(5, paint.BarkColor, ring{0.55, 0}, ring{0.55, 1.4})
			log.barrel(5, hex(0xd2b080), ring{0.55, 1.4}, ring{0, 1.45})
		}
	case 2:
		s.fence(-10.5, 10.5)
	case 3:
		s.moved(-1.6, -0.8, 0).cask()
		s.box(vec{-0.2, -1.45, -1}, vec{2.2, 0, 1.9}, paint.Timber.Times(1.5))
		s.box(vec{0.3, -1.3, 1.9}, vec{1.8, 0, 3.2}, paint.Timber.Times(1.3))
	}
}

func (s sculptor) cask() {
	wood := paint.Timber.Times(1.35)
	s.barrel(8, wood, ring{0.7, -0.6}, ring{1.05, 1}, ring{1.05, 1.8}, ring{0.82, 2.8}, ring{0, 2.7})
	for _, z := range [2]float32{0.8, 1.8} {
		s.barrel(8, paint.Shadow.Times(2), ring{1.09, z}, ring{1.09, z + 0.2})
	}
}

// fence keeps a strip of flowers along a wall.
func (s sculptor) fence(from, to float32) {
	for x := from; x <= to; x += 1.5 {
		s.moved(x, -1.3, 0).barrel(4, paint.Plaster, ring{0.3, -1}, ring{0.3, 2.4}, ring{0, 2.9})
	}
	s.box(vec{from, -1.25, 1.5}, vec{to, -1.1, 1.9}, paint.Plaster.Times(0.9))
}

func (s sculptor) windowBox() {
	s.box(vec{-1.7, -1, -1.1}, vec{1.7, 0, -0.35}, paint.Timber.Times(1.2))
	for i := range 5 {
		c := paint.Hexes(0xd8443c, 0x58944a, 0xf0a8c0, 0x58944a, 0xf2cc48)[i]
		s.moved(float32(i)*0.66-1.32, -0.65, -0.2).lump(4, 0.2, c, ring{0.3, -0.2}, ring{0.5, 0.2}, ring{0, 0.55})
	}
}

// lantern stands on the origin, and shines with the windows.
func (s sculptor) lantern() {
	s = s.turned(math.Pi / 4)
	s.of(render.Window).barrel(4, hex(0xd8c890), ring{0, 0}, ring{0.36, 0}, ring{0.52, 0.85})
	s.barrel(4, paint.Shadow, ring{0, 0.85}, ring{0.68, 0.85}, ring{0, 1.35})
}

const LampPostHeight = 11

func sculptLampPost(s sculptor) {
	s.of(render.Masonry).barrel(s.count(6, 4, 3), paint.Ashlar, ring{1.3, -1}, ring{1.1, 1.8}, ring{0, 2.1})
	s.barrel(4, beamColor, ring{0.42, 1.8}, ring{0.28, LampPostHeight})
	s.moved(0, 0, LampPostHeight).stretched(1.8, 1.8, 1.8).lantern()
}

// sculptWell has a radius of 4.
func sculptWell(s sculptor) {
	sides := s.count(10, 6, 4)
	s.of(render.Masonry).barrel(sides, paint.Ashlar, ring{4, -1}, ring{3.9, 3}, ring{3, 3}, ring{3, 1.6})
	s.barrel(sides, paint.DeepSea.Times(0.6), ring{3, 1.6}, ring{0, 1.6})
	for side := range 2 {
		half := s.turned(float32(side) * math.Pi)
		half.walls(vec{3.1, -0.35, 3}, vec{3.8, 0.35, 10.6}, beamColor)
		roof := half.of(render.Shingle)
		roof.sheet(paint.Roofs[0], vec{-4.6, -3.6, 8.4}, vec{4.6, -3.6, 8.4}, vec{4.6, 0, 11.2}, vec{-4.6, 0, 11.2})
	}
	if s.lod == Fine {
		s.rod(6, vec{-3.4, 0, 7}, vec{3.4, 0, 7}, 0.4, 0.4, paint.Timber)
		s.rod(3, vec{0, 0, 5}, vec{0, 0, 7}, 0.07, 0.07, paint.Thatch)
		s.barrel(6, paint.Timber.Times(1.3), ring{0, 3.9}, ring{0.55, 3.9}, ring{0.75, 5}, ring{0, 4.8})
	}
}

// sculptParapet runs from the origin to 1 along x, and is 1 high and 2 thick.
func sculptParapet(s sculptor) {
	s.of(render.Masonry).box(vec{0, -1, -1}, vec{1, 1, 1}, white)
	if s.lod == Fine {
		s.box(vec{-0.02, -1.3, 1}, vec{1.02, 1.3, 1.13}, white.Times(0.88))
	}
}

// sculptWagon faces +x, and lacks its wheels.
func sculptWagon(s sculptor) {
	s.box(vec{-5, -2.4, 2.2}, vec{5.6, 2.4, 4.4}, paint.Timber.Times(1.3))
	for _, y := range [2]float32{-1.9, 1.9} {
		s.rod(3, vec{5.6, y, 3}, vec{13, y, 4}, 0.2, 0.16, paint.Timber)
	}
	arches := s.count(7, 4, 3)
	hoop := func(x float32, i int) vec {
		sin, cos := mathf.SinCos(float32(i) * math.Pi / float32(arches))
		return vec{x, cos * 2.6, 4.4 + mathf.Sqrt(max(sin, 0))*4.4}
	}
	for i := range arches {
		for bay := range s.count(3, 1, 1) {
			length := 8.4 / float32(s.count(3, 1, 1))
			x := float32(bay)*length - 5.2
			cloth := paint.Sailcloth.Mix(paint.PartyColors[sim.Caravan], float32(bay%2)*0.8)
			s.sheet(cloth, hoop(x, i), hoop(x, i+1), hoop(x+length, i+1), hoop(x+length, i))
		}
	}
	if s.lod == Fine {
		s.moved(-3.6, -0.9, 5).ball(1.2, 1.1, 1.2, 0.1, paint.Thatch)
		s.moved(-3.6, 1.1, 3.8).cask()
	}
}

// sculptWheel has a radius of 1, and turns about z.
func sculptWheel(s sculptor) {
	if s.lod != Fine {
		s.barrel(6, paint.Timber, ring{0, -0.15}, ring{1, 0}, ring{0, 0.15})
		return
	}
	s.barrel(10, paint.Timber.Times(0.8), ring{0.8, -0.1}, ring{1, -0.1}, ring{1, 0.1}, ring{0.8, 0.1}, ring{0.8, -0.1})
	for spoke := range 3 {
		s.turned(float32(spoke)*math.Pi/3).box(vec{-0.85, -0.06, -0.06}, vec{0.85, 0.06, 0.06}, paint.Timber.Times(1.4))
	}
}

// sculptTent opens towards +x.
func sculptTent(s sculptor) {
	sides := s.count(10, 5, 5)
	s.turned(math.Pi/float32(sides)).barrel(sides, paint.Sailcloth, ring{6, -2}, ring{5.4, 5})
	front := float32(s.count(56, 48, 48)) / 10
	s.face(paint.Shadow, vec{front + 0.2, -1.4, -1}, vec{front + 0.2, 1.4, -1}, vec{front - 0.2, 0, 4.6})
}

func sculptTentRoof(s sculptor) {
	sides := s.count(10, 5, 5)
	s.turned(math.Pi/float32(sides)).barrel(sides, white, ring{0, 4.6}, ring{6, 4.4}, ring{2.4, 7.8}, ring{0, 11})
	s.sheet(white, vec{0, 0, 11}, vec{-2.6, 0.4, 11.8}, vec{0, 0, 12.4})
}

func sculptHearth(s sculptor) {
	for i := range s.count(9, 0, 0) {
		spot := s.turned(float32(i)*2*math.Pi/9).moved(2.1, 0, 0)
		spot.lump(4, 0.2, paint.Stone, ring{0.75, -0.5}, ring{0.55, 0.5}, ring{0, 0.65})
	}
	for i := range s.count(5, 3, 3) {
		s.turned(float32(i)*2.4).rod(4, vec{1.6, 0, 0}, vec{-0.1, 0, 1.3}, 0.3, 0.22, beamColor.Times(0.7))
	}
}

// sculptFlame is 1 high and wide, and takes its colour from a tint.
func sculptFlame(s sculptor) {
	s.of(render.Flame).lump(5, 0.15, white, ring{0, 0}, ring{0.5, 0.25}, ring{0.26, 0.6}, ring{0, 1})
}
