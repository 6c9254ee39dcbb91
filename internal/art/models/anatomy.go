package models

import (
	"math"

	"tickmarch/internal/art/mathf"
	"tickmarch/internal/art/paint"
	"tickmarch/render"
	"tickmarch/sim"
)

// sculptLimb hangs from the origin, 1 long, and tapers from a radius of 1.
func sculptLimb(s sculptor) {
	if s.lod == Fine {
		s.lathe(6, white, ring{0, -1.1}, ring{0.72, -1}, ring{1, -0.12}, ring{0.7, 0.1}, ring{0, 0.16})
		return
	}
	s.lathe(s.count(0, 4, 3), white, ring{0.8, -1.05}, ring{0.98, 0.08})
}

// sculptKnob is a hand, a boot or a sack.
func sculptKnob(s sculptor) {
	if s.lod == Fine {
		s.lathe(5, white, ring{0, -1}, ring{0.95, -0.55}, ring{0.95, 0.5}, ring{0, 1})
		return
	}
	s.lathe(4, white, ring{0, -1.1}, ring{1.15, 0}, ring{0, 1.1})
}

// sculptTorso has its origin at the hips.
func sculptTorso(s sculptor) {
	s = s.stretched(0.68, 1, 1)
	if s.lod != Fine {
		s.barrel(s.count(0, 6, 4), white, ring{1.2, -0.8}, ring{0.9, 0.5}, ring{1.25, 2.1}, ring{0, 2.6})
		return
	}
	s.lathe(8, white,
		ring{0, -0.5}, ring{1.22, -0.85}, ring{0.88, 0.5}, ring{1.12, 1.5}, ring{1.2, 2.1}, ring{0.4, 2.5})
	s.barrel(8, hex(0x54402e), ring{1.02, 0.25}, ring{0.98, 0.68})
}

// The head and what it wears have their origin in its middle.
func sculptHead(s sculptor) {
	s.ball(0.68, 0.64, 0.8, 0, white)
	for _, y := range [2]float32{-0.25, 0.25} {
		s.moved(0.66, y, 0).turned(math.Pi/2).panel(-0.07, 0.02, 0.07, 0.22, paint.Shadow)
	}
	if s.lod == Fine {
		s.barrel(5, white.Times(0.85), ring{0.34, -1.1}, ring{0.3, -0.5})
		s.moved(0.58, 0, -0.08).tilted(1.9).barrel(3, white.Times(0.95), ring{0.17, 0}, ring{0, 0.3})
	}
}

func sculptHair(s sculptor) {
	s.moved(-0.16, 0, 0.22).tilted(-0.5).ball(0.72, 0.74, 0.74, 0.05, white)
}

func sculptHat(s sculptor) {
	s = s.tilted(-0.12)
	if s.lod == Fine {
		s.lathe(8, white, ring{0, 0.5}, ring{1.4, 0.38}, ring{0.68, 0.66}, ring{0.5, 1.15}, ring{0, 1.25})
		return
	}
	s.lathe(6, white, ring{0, 0.45}, ring{1.4, 0.45}, ring{0, 1.3})
}

// sculptHood leaves a slit for the eyes.
func sculptHood(s sculptor) {
	sides := s.count(7, 5, 4)
	hood := s.moved(-0.12, 0, 0).tilted(-0.3)
	hood.lathe(sides, white, ring{0.6, -0.4}, ring{0.88, 0.25}, ring{0.55, 0.85}, ring{0, 1.35})
	s.lathe(sides, white.Times(0.85), ring{1.35, -1.35}, ring{0.78, -0.7}, ring{0.84, -0.1})
}

func sculptHelmet(s sculptor) {
	s.of(render.Metal).lathe(s.count(8, 5, 5), white, ring{0.84, 0.28}, ring{0.62, 0.85}, ring{0, 1.3})
	if s.lod == Fine {
		s.of(render.Metal).box(vec{0.72, -0.07, -0.2}, vec{0.8, 0.07, 0.4}, white)
	}
	s.moved(-0.25, 0, 0).lathe(s.count(6, 5, 4), white.Times(0.6), ring{0.9, -0.85}, ring{0.68, 0.35})
}

const SpearLength = 9

// Tools and arms stand upright, and are held at the origin.
func sculptSpear(s sculptor) {
	s.barrel(s.count(5, 3, 3), paint.Timber.Times(1.3), ring{0.13, -3}, ring{0.11, SpearLength})
	metal := s.of(render.Metal)
	metal.barrel(s.count(4, 3, 3), paint.Steel,
		ring{0, SpearLength - 0.2}, ring{0.26, SpearLength + 0.2}, ring{0, SpearLength + 1.4})
}

func sculptHoe(s sculptor) {
	s.barrel(s.count(5, 3, 3), paint.Timber.Times(1.4), ring{0.11, -1.5}, ring{0.11, 4.4})
	s.sheet(paint.Stone, vec{0, -0.2, 4.4}, vec{1.1, -0.45, 4.2}, vec{1.1, 0.45, 4.2}, vec{0, 0.2, 4.4})
}

// sculptShield faces +y.
func sculptShield(s sculptor) {
	s.sheet(white, vec{-1, 0, 1.1}, vec{1, 0, 1.1}, vec{0.9, 0, -0.3}, vec{0, 0, -1.6}, vec{-0.9, 0, -0.3})
	if s.lod == Fine {
		s.of(render.Metal).rolled(-math.Pi/2).barrel(6, white.Times(0.6), ring{0.4, 0}, ring{0, 0.3})
	}
}

func sculptBanner(s sculptor) { s.flag(paint.PartyColors[sim.Lord], paint.Gold) }

// sculptStandard is meant to be tinted.
func sculptStandard(s sculptor) { s.flag(white, white.Times(0.25)) }

// flag flies along z from its staff, which lies along x, since it is height that sways.
func (s sculptor) flag(field, band rgb) {
	s = s.of(render.Foliage)
	folds := s.count(5, 2, 2)
	edge := func(x float32, fold int) vec {
		along := float32(fold) / float32(folds)
		wave, _ := mathf.SinCos(along * 7)
		return vec{x * (1 - 0.35*along), wave * 0.45, along * 6}
	}
	for fold := range folds {
		for stripe, c := range [...]rgb{field, band, field} {
			from, to := [...]float32{-1.8, -0.4, 0.4}[stripe], [...]float32{-0.4, 0.4, 1.8}[stripe]
			s.sheet(c, edge(from, fold), edge(to, fold), edge(to, fold+1), edge(from, fold+1))
		}
	}
}

// sculptFlank is a beast's trunk, from -1 at the rump to 1 at the chest.
func sculptFlank(s sculptor) {
	s = s.tilted(math.Pi / 2)
	if s.lod == Fine {
		s.lathe(7, white, ring{0, -1.08}, ring{0.72, -0.92}, ring{0.92, -0.55}, ring{0.84, -0.05},
			ring{1.04, 0.55}, ring{0.75, 0.95}, ring{0, 1.1})
		return
	}
	s.lathe(5, white, ring{0, -1.1}, ring{0.9, -0.8}, ring{1.05, 0.75}, ring{0, 1.15})
}

// muzzle is a beast's head, which points along x, with its eyes and ears.
func (s sculptor) muzzle(skull, snout, length, ear float32, eyes rgb, glint render.Material) {
	along := s.tilted(math.Pi / 2)
	along.lathe(s.count(6, 4, 4), white,
		ring{0, -skull * 0.8}, ring{skull, 0}, ring{snout * 1.3, length * 0.5}, ring{snout, length})
	nose := along.turned(3 * math.Pi / float32(s.count(6, 4, 4)))
	nose.lathe(s.count(6, 4, 4), white.Times(0.3), ring{snout, length}, ring{0, length + snout*0.5})
	for _, side := range [2]float32{-1, 1} {
		root := s.moved(-0.1, side*skull*0.55, skull*0.6).rolled(-side * 0.3)
		root.lathe(3, white.Times(0.7), ring{0.34, 0}, ring{0, ear})
		socket := s.of(glint).moved(length*0.24, side*skull*0.62, skull*0.42)
		socket.lathe(3, eyes, ring{0, -0.15}, ring{0.17, 0}, ring{0, 0.15})
	}
}

func sculptWolfHead(s sculptor)  { s.muzzle(0.9, 0.28, 2.1, 1.1, hex(0xffd83a), render.Window) }
func sculptHorseHead(s sculptor) { s.muzzle(0.82, 0.45, 2.7, 1, paint.Shadow, render.Matte) }

func sculptBoarHead(s sculptor) {
	s.muzzle(1.25, 0.48, 2.3, 0.9, hex(0xffd83a), render.Window)
	for _, side := range [2]float32{-1, 1} {
		s.of(render.Metal).rod(3, vec{1.7, side * 0.5, -0.3}, vec{2.3, side * 0.85, 0.9}, 0.2, 0, white)
	}
}

func sculptOxHead(s sculptor) {
	s.muzzle(1.05, 0.6, 2.1, 0.5, paint.Shadow, render.Matte)
	for _, side := range [2]float32{-1, 1} {
		bend := vec{0, side * 1.6, 1}
		s.rod(4, vec{0, side * 0.6, 0.6}, bend, 0.26, 0.2, white)
		s.rod(4, bend, vec{0.3, side * 1.7, 2}, 0.2, 0, white)
	}
}

// The player's blade runs up z between these heights, from a gloved hand.
const (
	bladeRoot  = 0.18
	bladePoint = 3.5
)

func sculptSword(s sculptor) {
	blade := s.of(render.Metal).stretched(0.3, 1, 1)
	blade.barrel(4, paint.Steel, ring{0.22, bladeRoot}, ring{0.18, 2.95}, ring{0, bladePoint})
	s.hilt(paint.Gold.Times(0.8))
}

// sculptFineSword has a blued blade of a leaf's shape, inlaid with gold, and a stone in its guard.
func sculptFineSword(s sculptor) {
	metal := s.of(render.Metal)
	blade := metal.stretched(0.25, 1, 1)
	blade.barrel(4, hex(0xb4d4ff), ring{0.3, bladeRoot}, ring{0.21, 0.8}, ring{0.3, 2.6}, ring{0, bladePoint + 0.2})
	metal.barrel(4, paint.Gold, ring{0.11, bladeRoot}, ring{0.09, 2}, ring{0, 2.7})
	metal.moved(0, 0, 0.12).ball(0.2, 0.17, 0.2, 0, hex(0xe02848))
	s.hilt(paint.Gold)
}

// hilt is a sword's guard, grip and pommel, in a gloved hand.
func (s sculptor) hilt(brass rgb) {
	glove := hex(0x7a5436)
	metal := s.of(render.Metal)
	guard := metal.moved(0, 0, 0.1).rolled(math.Pi / 2)
	guard.barrel(4, brass, ring{0, -0.7}, ring{0.11, -0.62}, ring{0.07, -0.45}, ring{0.13, 0},
		ring{0.07, 0.45}, ring{0.11, 0.62}, ring{0, 0.7})
	metal.moved(0, 0, -0.9).lathe(6, brass, ring{0, -0.16}, ring{0.17, 0}, ring{0, 0.16})
	s.barrel(5, beamColor, ring{0.1, -0.85}, ring{0.1, 0.05})
	s.moved(-0.14, -0.08, -0.4).ball(0.33, 0.27, 0.36, 0, glove)
	for finger := range 4 {
		knuckle := s.moved(0.03, 0.07, -0.14-0.155*float32(finger))
		knuckle.lathe(5, glove.Times(1.12), ring{0, -0.12}, ring{0.23, 0}, ring{0, 0.12})
	}
	s.rod(5, vec{-0.3, 0.05, -0.35}, vec{-0.04, 0.2, -0.08}, 0.13, 0.08, glove.Times(1.2))
}

// A bow is held at the origin, stands upright and shoots along +x. Its tips lie behind the grip.
const (
	BowHalf     = 2.7
	BowBend     = 0.9
	ArrowLength = 3.6
)

func sculptBow(s sculptor) {
	pieces := s.count(4, 3, 2)
	wood := hex(0xc89858)
	for _, side := range [2]float32{-1, 1} {
		at := func(piece int) vec {
			along := float32(piece) / float32(pieces)
			return vec{-BowBend * along * along, 0, side * BowHalf * along}
		}
		for piece := range pieces {
			s.rod(s.count(5, 3, 3), at(piece), at(piece+1), 0.2-0.03*float32(piece), 0.17-0.03*float32(piece), wood)
		}
	}
}

// sculptArrow points up z from its nock. It is stout, to be seen coming.
func sculptArrow(s sculptor) {
	s.barrel(3, hex(0xe8d8b0), ring{0.09, 0}, ring{0.09, ArrowLength - 0.5})
	if s.lod == Coarse {
		return
	}
	head := s.of(render.Metal)
	head.barrel(4, paint.Steel, ring{0, ArrowLength - 0.7}, ring{0.22, ArrowLength - 0.5}, ring{0, ArrowLength})
	for vane := range 3 {
		fletching := s.turned(float32(vane) * 2.1)
		fletching.sheet(hex(0xff6030), vec{0, 0, 0.1}, vec{0.36, 0, 0}, vec{0.32, 0, 0.6}, vec{0, 0, 1})
	}
}
