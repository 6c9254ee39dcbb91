package models

import (
	"math"

	"tickmarch/internal/art/paint"
	"tickmarch/render"
)

// sculptCrest stands on a head, and marks the player's side. It is thick, so that it shows from the front too.
func sculptCrest(s sculptor) {
	plume := s.moved(-0.1, 0, 0.8).tilted(-0.3).stretched(1, 0.36, 1)
	plume.barrel(s.count(6, 4, 4), white, ring{0.35, 0}, ring{0.85, 0.95}, ring{0, 1.35})
}

// sculptHorns mark the enemy.
func sculptHorns(s sculptor) {
	for _, side := range [2]float32{-1, 1} {
		root := vec{0, side * 0.5, 0.45}
		bend, tip := vec{0.1, side * 1.35, 0.85}, vec{0.3, side * 1.45, 1.95}
		if s.lod == Coarse {
			s.rod(3, root, vec{0.2, side * 1.7, 1.8}, 0.42, 0, white)
			continue
		}
		s.rod(s.count(5, 3, 3), root, bend, 0.32, 0.26, white)
		s.rod(s.count(5, 3, 3), bend.Sub(vec{0, side * 0.08, 0.15}), tip, 0.28, 0, white)
	}
}

// sculptTallShield faces +y, and has the player's colours.
func sculptTallShield(s sculptor) {
	const half, top = 1.35, 2
	s.sheet(paint.Livery,
		vec{-half, 0, top}, vec{half, 0, top}, vec{half, 0, -1.5}, vec{0, 0, -2.7}, vec{-half, 0, -1.5})
	front := s.moved(0, 0.05, 0).turned(math.Pi)
	front.panel(-0.24, -2.3, 0.24, top, paint.Gold)
	front.moved(0, -0.02, 0).panel(-half, 0.5, half, 0.98, paint.Gold)
}

// sculptRoundShield faces +y, and has the enemy's colours.
func sculptRoundShield(s sculptor) {
	s = s.rolled(-math.Pi / 2)
	sides := s.count(10, 8, 6)
	s.barrel(sides, paint.Timber.Times(0.6), ring{0, 0}, ring{1.9, 0})
	s.barrel(sides, paint.OutlawRed, ring{1.9, 0}, ring{0, 0.4})
	s.barrel(s.count(6, 4, 4), paint.Shadow.Times(1.6), ring{0.75, 0.24}, ring{0, 0.9})
}

// sculptGreatsword is broad, so that a wind-up can be read from far off.
func sculptGreatsword(s sculptor) {
	blade := s.of(render.Metal).turned(0.8).stretched(1, 0.3, 1)
	if s.lod == Coarse {
		blade.barrel(3, paint.Steel, ring{0.55, 0.3}, ring{0, 5})
		return
	}
	blade.barrel(4, paint.Steel, ring{0.36, 0.4}, ring{0.36, 4}, ring{0, 4.8})
	s.turned(0.8).box(vec{-0.75, -0.12, 0.28}, vec{0.75, 0.12, 0.5}, beamColor)
}

func sculptAxe(s sculptor) {
	s.barrel(s.count(5, 3, 3), paint.Timber, ring{0.16, -1}, ring{0.14, 4.8})
	for _, turn := range [2]float32{0.8, 0.8 + math.Pi} {
		bit := s.of(render.Metal).turned(turn)
		bit.sheet(paint.Steel, vec{0, 0, 3.6}, vec{1.3, 0, 2.8}, vec{1.55, 0, 3.9}, vec{1.3, 0, 5}, vec{0, 0, 4.2})
	}
}

// The quiver and the cape have their origin at the hips.
func sculptQuiver(s sculptor) {
	s = s.moved(-0.95, 0.3, 0.2).rolled(0.45)
	s.barrel(s.count(5, 3, 3), beamColor.Times(1.3), ring{0.34, 0}, ring{0.42, 2.6})
	s.barrel(s.count(5, 3, 3), paint.Sailcloth, ring{0.25, 2.6}, ring{0.55, 3.7}, ring{0, 3.7})
}

func sculptCape(s sculptor) {
	for _, side := range [2]float32{-1, 1} {
		s.sheet(white, vec{-0.8, 0, 2.4}, vec{-0.3, side * 1.5, 2.3}, vec{-1.1, side * 2.1, -2.6}, vec{-1.9, 0, -2.8})
	}
}

// sculptCart is open and laden, and has its axle under the origin.
func sculptCart(s sculptor) {
	s.box(vec{-3.6, -2.3, 2.2}, vec{3.6, 2.3, 4}, paint.Timber.Times(1.4))
	for _, y := range [2]float32{-1.7, 1.7} {
		s.rod(3, vec{3.6, y, 2.8}, vec{9.5, y, 0.1}, 0.22, 0.16, paint.Timber)
	}
	for i := range s.count(6, 6, 4) {
		spot := s.moved(float32(i/2)*2.2-2.2, float32(i%2)*2.1-1.05, 3.3).tilted(0.12 * float32(i%3-1))
		spot.sack(burlap.Times(1.05 - 0.08*float32(i%3)))
	}
	s.rod(3, vec{-3.4, 2.1, 4}, vec{-3.4, 2.1, 16}, 0.16, 0.12, paint.Timber)
	s.sheet(paint.Livery, vec{-3.4, 2.1, 16}, vec{-3.4, 2.1, 13.4}, vec{-8, 0.2, 14.6})
}

func sculptSack(s sculptor) { s.sack(burlap) }
