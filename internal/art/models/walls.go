package models

import (
	"math"

	"tickmarch/internal/art/mathf"
	"tickmarch/internal/art/paint"
	"tickmarch/render"
)

// A defence is modelled with its outside towards -y, and its stone in white. A wall has the
// same mesh at both levels of detail that high and medium use, since it is drawn near and far at once.
const (
	SpanHalf     = 9 // of a piece of wall
	wallHalf     = 2.5
	wallTop      = 19
	merlonHeight = 3
	TurretRadius = 8
	TurretTop    = 33
	gateHalf     = 14
	gateTop      = 27
	foundation   = -9 // deep enough for any slope

	stakeTop     = 13
	platformTop  = 19 // of a watchtower
	WatchEaves   = 27
	lintelHeight = 17
)

var (
	logColors = [...]rgb{hex(0x8a6238), hex(0x77532f), hex(0x987044)}
	cutWood   = hex(0xd2b07a)
)

// merlons stand along the outer edge of a wall's top.
func (s sculptor) merlons(half, top float32, count int) {
	pitch := 2 * half / float32(count)
	for i := range count {
		x := (float32(i)+0.5)*pitch - half
		low, high := vec{x - pitch*0.3, -wallHalf, top}, vec{x + pitch*0.3, 1.2 - wallHalf, top + merlonHeight}
		if s.lod == Coarse {
			s.sheet(white, low, vec{high[0], low[1], top}, vec{high[0], low[1], high[2]}, vec{low[0], low[1], high[2]})
		} else {
			s.walls(low, high, white)
			s.lid(low, high, white)
		}
	}
}

// lid adds the top of a box.
func (s sculptor) lid(low, high vec, c rgb) {
	s.face(c, vec{low[0], low[1], high[2]}, vec{high[0], low[1], high[2]}, high, vec{low[0], high[1], high[2]})
}

// bothFaces are the outside and the inside of a wall that is twice so thick.
func (s sculptor) bothFaces(half float32) [2]sculptor {
	return [2]sculptor{s.moved(0, -half, 0), s.turned(math.Pi).moved(0, -half, 0)}
}

func sculptRampart(s sculptor) {
	s = s.of(render.Masonry)
	for _, face := range s.bothFaces(wallHalf) {
		face.panel(-SpanHalf, foundation, SpanHalf, wallTop, white.Times(0.93))
		if s.lod != Coarse {
			const x = SpanHalf
			face.face(white.Times(0.78), vec{-x, -1.4, -4}, vec{x, -1.4, -4}, vec{x, 0, 4}, vec{-x, 0, 4})
			band := face.of(render.Matte).moved(0, -0.15, 0)
			band.panel(-SpanHalf, wallTop-3.6, SpanHalf, wallTop-2.8, white.Times(0.68))
		}
	}
	s.merlons(SpanHalf, wallTop, s.count(3, 3, 2))
	if s.lod != Coarse {
		s.lid(vec{-SpanHalf, -wallHalf, 0}, vec{SpanHalf, wallHalf, wallTop}, white)
		s.of(render.Matte).moved(0, -wallHalf-0.15, 0).panel(-0.35, 10, 0.35, 13.5, paint.Shadow)
	}
}

func sculptTurret(s sculptor) {
	const r, top = TurretRadius, TurretTop
	masonry := s.of(render.Masonry)
	if s.lod == Coarse {
		masonry.barrel(5, white, ring{r, foundation}, ring{r, top + merlonHeight/2})
		return
	}
	const sides = 12
	masonry.barrel(sides, white, ring{r + 0.8, foundation}, ring{r - 0.3, 5}, ring{r - 0.5, top - 6},
		ring{r + 0.7, top - 4}, ring{r + 0.7, top}, ring{0, top})
	for i := range sides / 2 {
		face := s.turned((2*float32(i) + 0.5) * 2 * math.Pi / sides)
		face.of(render.Masonry).walls(vec{-2.2, -r - 0.4, top}, vec{2.2, 0.8 - r, top + merlonHeight}, white)
		face.moved(0, 0.5-r, 13+float32(i%2)*8).of(render.Window).panel(-0.5, 0, 0.5, 3.6, glassColor)
	}
}

// sculptTurretRoof covers the merlons.
func sculptTurretRoof(s sculptor) {
	const r, eaves = TurretRadius + 2.2, TurretTop + 1
	if s.lod == Coarse {
		s.of(render.Shingle).barrel(5, white, ring{r, eaves}, ring{0, eaves + 18})
		return
	}
	roof := s.of(render.Shingle)
	roof.barrel(12, white, ring{0, eaves}, ring{r, eaves}, ring{r * 0.82, eaves + 3.5}, ring{0, eaves + 19})
}

// sculptGateway is an arch, whose ends go into the turrets.
func sculptGateway(s sculptor) {
	const half = gateHalf + 1
	const springing, rise = 9, 11
	masonry := s.of(render.Masonry)
	pieces := s.count(8, 8, 4)
	arch := func(i int, y float32) vec {
		sin, cos := mathf.SinCos(float32(i) * math.Pi / float32(pieces))
		return vec{-cos * half, y, springing + sin*rise}
	}
	for i := range pieces {
		a, b := arch(i, 0), arch(i+1, 0)
		for _, face := range masonry.bothFaces(wallHalf) {
			face.face(white.Times(0.93), a, b, vec{b[0], 0, gateTop}, vec{a[0], 0, gateTop})
		}
		if s.lod != Coarse {
			soffit := white.Times(0.7)
			masonry.face(soffit, arch(i, -wallHalf), arch(i, wallHalf), arch(i+1, wallHalf), arch(i+1, -wallHalf))
		}
	}
	masonry.merlons(half, gateTop, s.count(5, 5, 3))
	if s.lod == Coarse {
		return
	}
	masonry.lid(vec{-half, -wallHalf, 0}, vec{half, wallHalf, gateTop}, white)
	for i := range 11 { // the portcullis, raised
		x := float32(i-5) * 2
		s.sheet(paint.Shadow,
			vec{x - 0.25, 0, 21}, vec{x - 0.25, 0, 16}, vec{x, 0, 15}, vec{x + 0.25, 0, 16}, vec{x + 0.25, 0, 21})
	}
	s.board(-12, 16.8, 12, 17.3, paint.Shadow)
	s.gateLanterns(wallHalf, gateHalf-1.4, 12)
}

func (s sculptor) gateLanterns(depth, aside, height float32) {
	for _, face := range s.bothFaces(depth) {
		for _, x := range [2]float32{-aside, aside} {
			face.moved(x, -0.9, height).stretched(1.6, 1.6, 1.6).lantern()
			face.walls(vec{x - 0.1, -1, height + 2}, vec{x + 0.1, 0, height + 3.6}, paint.Shadow)
		}
	}
}

// sculptHangings is the settlement's colours, on both faces of a gateway.
func sculptHangings(s sculptor) {
	for _, face := range s.bothFaces(wallHalf + 0.3) {
		for _, x := range [2]float32{-9, 9} {
			cloth := face.moved(x, 0, gateTop-1)
			cloth.face(white, vec{-1.8, 0, 0}, vec{-1.8, 0, -5.5}, vec{0, 0, -7.5}, vec{1.8, 0, -5.5}, vec{1.8, 0, 0})
		}
	}
}

func sculptPalisade(s sculptor) {
	const count = 8
	const pitch = 2.0 * SpanHalf / count
	if s.lod == Coarse {
		s.board(-SpanHalf, foundation, SpanHalf, stakeTop-2, logColors[0])
	}
	for i := range count {
		stake := s.moved((float32(i)+0.5)*pitch-SpanHalf, 0, 0)
		top := stakeTop + 0.5*float32(i*5%3)
		if s.lod == Coarse {
			wood := logColors[i%3].Mix(cutWood, 0.3)
			stake.sheet(wood, vec{-pitch / 2, 0, stakeTop - 2}, vec{pitch / 2, 0, stakeTop - 2}, vec{0, 0, top})
			continue
		}
		stake.barrel(4, logColors[i%3], ring{pitch * 0.55, foundation}, ring{pitch * 0.53, top - 2.2})
		stake.barrel(4, cutWood, ring{pitch * 0.53, top - 2.2}, ring{0, top})
	}
	if s.lod != Coarse {
		s.box(vec{-SpanHalf, 0.6, 8}, vec{SpanHalf, 1.5, 8.9}, beamColor)
	}
}

// sculptWatchtower has a radius of 4 at its foot, and lacks its roof.
func sculptWatchtower(s sculptor) {
	const posts = 4.2
	s.barrel(s.count(8, 8, 4), logColors[1], ring{4.2, foundation}, ring{3.8, platformTop - 2}, ring{5.6, platformTop})
	sides := s.count(8, 8, 4)
	s.barrel(sides, logColors[2], ring{5.6, platformTop}, ring{5.6, platformTop + 3.5}, ring{0, platformTop + 3.5})
	for i := range 4 {
		post := s.turned(float32(i)*math.Pi/2).moved(posts, 0, 0)
		post.barrel(3, beamColor, ring{0.55, platformTop + 3}, ring{0.55, WatchEaves + 1})
	}
	for i := range s.count(3, 3, 0) {
		z := 3 + 5*float32(i)
		s.barrel(8, beamColor, ring{4.25 - z*0.015, z}, ring{4.25 - z*0.015, z + 0.7})
	}
}

func sculptTimberGateway(s sculptor) {
	const half = gateHalf + 1
	s.box(vec{-half, -0.7, lintelHeight - 1.4}, vec{half, 0.7, lintelHeight}, logColors[1])
	s.box(vec{-half, -0.6, lintelHeight + 3}, vec{half, 0.6, lintelHeight + 4}, logColors[0])
	if s.lod == Coarse {
		return
	}
	for _, side := range [2]float32{-1, 1} {
		s.rod(4, vec{side * half, 0, 10}, vec{side * (half - 7), 0, lintelHeight - 1}, 0.6, 0.6, beamColor)
		for _, x := range [2]float32{2, 8} {
			s.rod(4, vec{side * x, 0, lintelHeight}, vec{side * (x + 4), 0, lintelHeight + 3}, 0.4, 0.4, beamColor)
		}
	}
	s.gateLanterns(0.3, gateHalf-5, 12)
}
