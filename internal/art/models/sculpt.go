package models

import (
	"image/color"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/internal/art/geom"
	"tickmarch/internal/art/mathf"
	"tickmarch/internal/art/paint"
	"tickmarch/render"
)

// Every model uses these on most lines, so they have short names.
type (
	vec = mgl32.Vec3
	rgb = paint.RGB
)

var white, hex = paint.White, paint.Hex

// sculptor adds flat-shaded shapes to a list, in coordinates of its own.
type sculptor struct {
	out      *geom.Triangles
	place    geom.Axes
	material render.Material
	lod      LOD
}

func (s sculptor) in(place geom.Axes) sculptor {
	s.place = place
	return s
}

func (s sculptor) moved(x, y, z float32) sculptor     { return s.in(s.place.Moved(x, y, z)) }
func (s sculptor) stretched(x, y, z float32) sculptor { return s.in(s.place.Stretched(x, y, z)) }
func (s sculptor) turned(angle float32) sculptor      { return s.in(s.place.Turned(angle)) }
func (s sculptor) tilted(angle float32) sculptor      { return s.in(s.place.Tilted(angle)) }
func (s sculptor) rolled(angle float32) sculptor      { return s.in(s.place.Rolled(angle)) }

func (s sculptor) of(material render.Material) sculptor {
	s.material = material
	return s
}

// count picks a number of sides or pieces by the level of detail.
func (s sculptor) count(fine, plain, coarse int) int {
	return [lodCount]int{Fine: fine, Plain: plain, Coarse: coarse}[s.lod]
}

// face adds a convex polygon, anticlockwise from outside.
func (s sculptor) face(c rgb, corners ...vec) {
	solid := c.Solid()
	first := s.place.At(corners[0])
	last := s.place.At(corners[1])
	for _, corner := range corners[2:] {
		next := s.place.At(corner)
		s.out.Facet([3]vec{first, last, next}, [3]color.RGBA{solid, solid, solid}, s.material)
		last = next
	}
}

// walls adds the four sides of a box.
func (s sculptor) walls(low, high vec, c rgb) {
	ring := [5][2]float32{{low[0], low[1]}, {high[0], low[1]}, {high[0], high[1]}, {low[0], high[1]}, {low[0], low[1]}}
	for i, a := range ring[:4] {
		b := ring[i+1]
		s.face(c, vec{a[0], a[1], low[2]}, vec{b[0], b[1], low[2]}, vec{b[0], b[1], high[2]}, vec{a[0], a[1], high[2]})
	}
}

func (s sculptor) box(low, high vec, c rgb) {
	s.walls(low, high, c)
	s.lid(low, high, c)
	s.face(c, low, vec{low[0], high[1], low[2]}, vec{high[0], high[1], low[2]}, vec{high[0], low[1], low[2]})
}

// sheet adds a convex polygon that is seen from both sides.
func (s sculptor) sheet(c rgb, corners ...vec) {
	s.face(c, corners...)
	back := slices.Clone(corners)
	slices.Reverse(back)
	s.face(c, back...)
}

// panel adds an upright rectangle that faces -y.
func (s sculptor) panel(left, bottom, right, top float32, c rgb) {
	s.face(c, vec{left, 0, bottom}, vec{right, 0, bottom}, vec{right, 0, top}, vec{left, 0, top})
}

// board is a panel that is seen from both sides.
func (s sculptor) board(left, bottom, right, top float32, c rgb) {
	s.sheet(c, vec{left, 0, bottom}, vec{right, 0, bottom}, vec{right, 0, top}, vec{left, 0, top})
}

// ring is a circle around the upright axis. A radius of 0 closes a lathe's shape.
type ring struct{ radius, z float32 }

// lathe joins rings, from the lowest up. Each is turned half a side against the last, which gives facets.
func (s sculptor) lathe(sides int, c rgb, rings ...ring) { s.spin(sides, 0.5, 0, c, rings) }

// barrel is a lathe whose edges run straight.
func (s sculptor) barrel(sides int, c rgb, rings ...ring) { s.spin(sides, 0, 0, c, rings) }

// lump is a lathe whose corners stray by a share of their ring's radius.
func (s sculptor) lump(sides int, rough float32, c rgb, rings ...ring) {
	s.spin(sides, 0.5, rough, c, rings)
}

func (s sculptor) spin(sides int, twist, rough float32, c rgb, rings []ring) {
	salt := int(s.place.Origin.Dot(vec{17, 29, 43}))
	corner := func(level, i int) vec {
		d := mathf.DiceAt(level, i%sides, salt)
		stray := vec{d.Between(-1, 1), d.Between(-1, 1), d.Between(-0.7, 0.7)}.Mul(rough * rings[level].radius)
		sin, cos := mathf.SinCos((float32(i%sides) + float32(level)*twist) * 2 * math.Pi / float32(sides))
		return vec{cos * rings[level].radius, sin * rings[level].radius, rings[level].z}.Add(stray)
	}
	for level := range len(rings) - 1 {
		for i := range sides {
			shade := c.Times(0.94 + 0.03*float32((i*2+level)%3))
			if rings[level].radius > 0 {
				s.face(shade, corner(level, i), corner(level, i+1), corner(level+1, i))
			}
			if rings[level+1].radius > 0 {
				s.face(shade, corner(level, i+1), corner(level+1, i+1), corner(level+1, i))
			}
		}
	}
}

// ball adds a rough ball of radius 1, stretched.
func (s sculptor) ball(x, y, z, rough float32, c rgb) {
	s = s.stretched(x, y, z)
	if s.lod == Fine {
		s.lump(7, rough, c, ring{0, -0.95}, ring{0.75, -0.65}, ring{1, 0.02}, ring{0.72, 0.68}, ring{0, 1})
		return
	}
	s.lump(s.count(0, 5, 4), rough, c, ring{0, -1}, ring{1, -0.45}, ring{0.92, 0.5}, ring{0, 1})
}

// rod joins two points, tapering from one radius to another.
func (s sculptor) rod(sides int, from, to vec, thick, thin float32, c rgb) {
	way := to.Sub(from)
	s.in(s.place.Moved(from[0], from[1], from[2]).Pointed(way)).barrel(sides, c, ring{thick, 0}, ring{thin, way.Len()})
}

// darkenBelow shades what has been added so far, down to a share of its colour at the lower height.
func (s sculptor) darkenBelow(low, high, share float32) {
	for i := range *s.out {
		v := &(*s.out)[i]
		shade := mathf.Lerp(share, 1, mathf.Ramp(low, high, v.Position[2]))
		v.Color = paint.Bytes(v.Color).Times(shade / 255).Solid()
	}
}
