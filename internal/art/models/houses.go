package models

import (
	"math"

	"tickmarch/internal/art/geom"
	"tickmarch/internal/art/mathf"
	"tickmarch/internal/art/paint"
	"tickmarch/render"
)

// HouseHalf is half the side at which a house is modelled. Its door faces -y.
const HouseHalf = 11.5

var (
	glassColor = hex(0x34465c)
	beamColor  = hex(0x553a26)
)

// HouseStyle is one kind of house.
type HouseStyle struct {
	eaves, Ridge float32
	stoneTop     float32 // how high the masonry reaches
	upstairs     bool    // a second storey juts over the first
	gabled       bool    // the gable faces the street
	shutters     rgb
}

var (
	CottageStyle   = HouseStyle{eaves: 11, Ridge: 21.5, stoneTop: 2.2, shutters: hex(0x4f7f5a)}
	TownhouseStyle = HouseStyle{
		eaves: 19.5, Ridge: 32, stoneTop: 10.5, upstairs: true, gabled: true, shutters: hex(0x3f6a94),
	}
	HallStyle = HouseStyle{eaves: 19, Ridge: 28.5, stoneTop: 2.8, upstairs: true, shutters: hex(0x9c4432)}
)

const storeyHeight = 10.5

// upperHalf is half the side at the eaves.
func (h HouseStyle) upperHalf() float32 {
	if h.upstairs {
		return HouseHalf + 0.7
	}
	return HouseHalf
}

// alongRidge turns x along the ridge.
func (h HouseStyle) alongRidge(s sculptor) sculptor {
	if h.gabled {
		return s.turned(math.Pi / 2)
	}
	return s
}

func (h HouseStyle) sculptWalls(s sculptor) {
	const half = HouseHalf
	upper := h.upperHalf()
	s.of(render.Masonry).walls(vec{-half, -half, -4}, vec{half, half, h.stoneTop}, paint.Ashlar.Times(0.92))
	if h.stoneTop < storeyHeight {
		s.walls(vec{-half, -half, h.stoneTop}, vec{half, half, min(h.eaves, storeyHeight+0.5)}, paint.Plaster)
	}
	if h.upstairs {
		s.walls(vec{-upper, -upper, storeyHeight}, vec{upper, upper, h.eaves}, paint.Plaster)
		const z = storeyHeight
		s.face(beamColor, vec{-upper, -upper, z}, vec{-upper, upper, z}, vec{upper, upper, z}, vec{upper, -upper, z})
	}
	for end := range 2 {
		h.gable(h.alongRidge(s).turned((float32(end)+0.5)*math.Pi).moved(0, -upper, 0))
	}
	h.chimney(s.in(h.Hearth(s.place)))
	for side := range 4 {
		facing := s.turned(float32(side) * math.Pi / 2)
		h.groundFloor(facing.moved(0, -half, 0), side)
		if h.upstairs {
			h.upperFloor(facing.moved(0, -upper, 0))
		}
	}
}

func (h HouseStyle) gable(wall sculptor) {
	half := h.upperHalf()
	wall.face(paint.Plaster, vec{-half, 0, h.eaves}, vec{half, 0, h.eaves}, vec{0, 0, h.Ridge})
	if wall.lod != Fine {
		return
	}
	collar := mathf.Lerp(h.eaves, h.Ridge, 0.55)
	wall.beam(-half*0.45, collar, half*0.45, collar)
	wall.beam(0, collar, 0, h.Ridge-0.6)
	for _, side := range [2]float32{-1, 1} {
		wall.beam(side*half*0.36, h.eaves, side*half*0.36, collar)
	}
	wall.moved(0, 0, h.eaves+1.4).window(1.1, 2.6)
}

// Hearth is the foot of the chimney of a house that stands at a place.
func (h HouseStyle) Hearth(foot geom.Axes) geom.Axes {
	return h.alongRidge(sculptor{place: foot}).place.Moved(HouseHalf/2, 3.4, 0)
}

func (h HouseStyle) chimney(s sculptor) {
	s.of(render.Masonry).walls(vec{-1.3, -1.3, h.eaves}, vec{1.3, 1.3, h.Ridge + 2.4}, paint.Ashlar.Times(0.8))
	if s.lod == Fine {
		s.box(vec{-1.6, -1.6, h.Ridge + 2.4}, vec{1.6, 1.6, h.Ridge + 3.1}, paint.Stone.Times(0.8))
		s.barrel(6, paint.Roofs[0], ring{0.7, h.Ridge + 3.1}, ring{0.55, h.Ridge + 4.3}, ring{0, h.Ridge + 4})
	}
}

func (h HouseStyle) groundFloor(wall sculptor, side int) {
	if h.stoneTop < storeyHeight {
		wall.framing(HouseHalf, h.stoneTop, min(h.eaves, storeyHeight)-0.4, false)
	}
	for _, x := range [2]float32{-6.6, 6.6} {
		sill := wall.moved(x, 0, 4.4)
		sill.window(1.4, 3.4)
		if wall.lod == Fine {
			sill.shutters(h.shutters)
		}
		if wall.lod == Fine && side == 0 {
			sill.windowBox()
		}
	}
	if side == 0 {
		wall.door()
	}
	if wall.lod == Fine {
		wall.clutter(side)
	}
}

func (h HouseStyle) upperFloor(wall sculptor) {
	wall.framing(h.upperHalf(), storeyHeight+0.4, h.eaves-0.4, true)
	for i := range wall.count(3, 2, 2) {
		wall.moved([...]float32{-6, 6, 0}[i], 0, storeyHeight+3).window(1.3, 3.2)
	}
}

// framing is the timbers of one storey of a wall.
func (s sculptor) framing(half, bottom, top float32, braced bool) {
	switch s.lod {
	case Coarse:
		return
	case Plain:
		flat := s.moved(0, -0.12, 0)
		flat.panel(-half, top-0.5, half, top+0.4, beamColor)
		flat.panel(-half-0.12, bottom, -half+0.8, top, beamColor)
		flat.panel(half-0.8, bottom, half+0.12, top, beamColor)
		return
	}
	s.box(vec{-half - 0.3, -0.3, bottom - 0.4}, vec{-half + 0.7, 0.7, top + 0.4}, beamColor)
	s.beam(-half, top, half, top)
	if braced {
		s.beam(-half, bottom, half, bottom)
	}
	for _, side := range [2]float32{-1, 1} {
		s.beam(side*3, bottom, side*3, top)
		if braced {
			s.beam(side*8.4, bottom, side*(half-0.5), top)
		}
	}
}

// beam is a timber between two points of a wall.
func (s sculptor) beam(x0, z0, x1, z1 float32) {
	way := vec{x1 - x0, 0, z1 - z0}
	proud := 0.2 + 0.05*way.Normalize()[2] // timbers that cross must not share a plane
	timber := s.moved(x0, 0, z0).tilted(mathf.Atan2(way[0], way[2]))
	timber.walls(vec{-0.36, -proud, 0}, vec{0.36, 0.1, way.Len()}, beamColor)
}

// window stands on the origin.
func (s sculptor) window(half, height float32) {
	s.of(render.Window).moved(0, -0.16, 0).panel(-half, 0, half, height, glassColor)
	if s.lod != Fine {
		return
	}
	s.moved(0, -0.08, 0).panel(-half-0.3, 0, half+0.3, height+0.3, beamColor)
	s.box(vec{-half - 0.45, -0.55, -0.35}, vec{half + 0.45, 0, 0}, beamColor.Times(1.2))
	bars := s.moved(0, -0.24, 0)
	bars.panel(-0.11, 0, 0.11, height, beamColor)
	bars.panel(-half, height*0.55, half, height*0.55+0.22, beamColor)
}

func (s sculptor) shutters(c rgb) {
	s.box(vec{-2.95, -0.3, 0}, vec{-1.7, 0, 3.5}, c)
	s.box(vec{1.7, -0.3, 0}, vec{2.95, 0, 3.5}, c)
}

func (s sculptor) door() {
	s.moved(0, -0.3, 0).panel(-1.9, -1, 1.9, 7.8, paint.Timber.Times(1.15))
	if s.lod != Fine {
		return
	}
	for _, x := range [...]float32{-0.95, 0, 0.95} {
		s.moved(x, -0.34, 0).panel(-0.05, 0, 0.05, 7.8, beamColor)
	}
	s.moved(1.35, -0.45, 3.9).of(render.Metal).barrel(4, paint.Gold, ring{0, -0.22}, ring{0.22, 0}, ring{0, 0.22})
	s.box(vec{-2.5, -0.5, -1}, vec{-1.9, 0, 7.8}, beamColor)
	s.box(vec{1.9, -0.5, -1}, vec{2.5, 0, 7.8}, beamColor)
	s.box(vec{-2.8, -0.6, 7.8}, vec{2.8, 0, 8.5}, beamColor)
	s.box(vec{-2.8, -1.4, -2}, vec{2.8, 0, 0.45}, paint.Stone)
	s.box(vec{-0.1, -1.5, 9.75}, vec{0.1, 0, 9.95}, paint.Shadow)
	s.moved(0, -1.25, 8.55).lantern()
}

func (h HouseStyle) sculptRoof(s sculptor) {
	half := h.upperHalf()
	over := half + 1.7
	pitch := (h.Ridge - h.eaves) / half
	for side := range 2 {
		slope := h.alongRidge(s).turned(float32(side)*math.Pi).moved(0, 0, h.Ridge).rolled(mathf.Atan2(pitch, 1))
		length := over * mathf.Sqrt(1+pitch*pitch)
		if s.lod != Fine {
			left, right := vec{-over, -length, 0.3}, vec{over, -length, 0.3}
			slope.of(render.Shingle).face(white, left, right, vec{over, 0.3, 0.3}, vec{-over, 0.3, 0.3})
			slope.face(white.Times(0.5), vec{-over, 0, 0.3}, vec{over, 0, 0.3}, right, left)
			continue
		}
		const courses = 5
		for i := range courses {
			course := slope.moved(0, -length*float32(i)/courses, 0).rolled(-0.09)
			shade := white.Times(1 - 0.05*float32(i%2))
			course.of(render.Shingle).box(vec{-over, -length/courses - 0.3, 0}, vec{over, 0.2, 0.5}, shade)
		}
		for _, x := range [2]float32{-over - 0.15, over - 0.45} {
			slope.box(vec{x, -length - 0.2, -0.6}, vec{x + 0.6, 0.3, 0.3}, white.Times(0.45))
		}
	}
	if s.lod == Fine {
		crest := h.alongRidge(s).moved(-over-0.3, 0, h.Ridge+0.45).tilted(math.Pi / 2)
		crest.barrel(5, white.Times(0.8), ring{0, 0}, ring{0.7, 0}, ring{0.7, 2*over + 0.6}, ring{0, 2*over + 0.6})
	}
}

// A tower is modelled at its own size.
const (
	TowerHalf = 9
	towerTop  = 44
)

func sculptTower(s sculptor) {
	const half, top = TowerHalf, towerTop
	masonry := s.of(render.Masonry)
	masonry.walls(vec{-half, -half, -4}, vec{half, half, top}, paint.Ashlar)
	masonry.box(vec{-half - 1.2, -half - 1.2, top}, vec{half + 1.2, half + 1.2, top + 3}, paint.Ashlar.Times(0.9))
	for side := range 4 {
		wall := s.turned(float32(side)*math.Pi/2).moved(0, -half, 0)
		wall.moved(0, 0, 17).window(0.9, 4.5)
		wall.moved(0, 0, 34).window(1.4, 5.5)
		if side == 0 {
			wall.door()
		}
		if s.lod == Fine {
			wall.towerTrim(side)
		}
	}
}

func (s sculptor) towerTrim(side int) {
	const half, top = TowerHalf, towerTop
	masonry := s.of(render.Masonry)
	masonry.box(vec{-half - 0.7, -0.7, -4}, vec{-half + 1.8, 1.8, 27}, paint.Ashlar.Times(0.86))
	for _, z := range [2]float32{12.5, 30} {
		s.box(vec{-half - 0.4, -0.4, z}, vec{half, 0, z + 0.9}, paint.Ashlar.Times(0.8))
	}
	for i := range 5 {
		x := float32(i)*4.08 - half - 1.2
		masonry.box(vec{x, -1.2, top + 3}, vec{x + 2.3, 0, top + 5.2}, paint.Ashlar.Times(0.9))
		s.box(vec{x + 1.5, -0.9, top - 1.8}, vec{x + 2.6, 0, top}, paint.Ashlar.Times(0.75))
	}
	if side%2 == 1 {
		return
	}
	for _, x := range [2]float32{-4.4, 4.4} {
		cloth := s.moved(x, -0.3, 29.5)
		cloth.face(hex(0xa8322e), vec{-1.6, 0, 0}, vec{-1.6, 0, -10}, vec{0, 0, -12}, vec{1.6, 0, -10}, vec{1.6, 0, 0})
		cloth.face(paint.Gold, vec{0, -0.1, -3}, vec{-1, -0.1, -5}, vec{0, -0.1, -7}, vec{1, -0.1, -5})
	}
}

func sculptSpire(s sculptor) {
	const base = towerTop + 3
	roof := s.of(render.Shingle).turned(math.Pi / 4)
	if s.lod != Fine {
		roof.barrel(4, white, ring{TowerHalf * 1.35, base}, ring{0, base + 23})
		return
	}
	roof.barrel(4, white, ring{TowerHalf * 1.35, base}, ring{TowerHalf * 0.8, base + 7}, ring{0, base + 24})
	s.rod(4, vec{0, 0, base + 22}, vec{0, 0, base + 30}, 0.25, 0.15, paint.Shadow)
	s.sheet(white, vec{0, 0, base + 27}, vec{6, 1, base + 28}, vec{0, 0, base + 29.6})
}
