package art

import (
	"image/color"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/render"
	"tickmarch/sim"
)

type vec = mgl32.Vec3

// Offset turns a displacement and a height of the world into the scene's space:
// tiles, with x east, y north and z up.
func Offset(way sim.Vec, rise int32) mgl32.Vec3 {
	const tile = sim.TileUnits
	return vec{float32(way.X) / tile, -float32(way.Y) / tile, float32(rise) / tile}
}

// Triangles is a list that shapes are added to.
type Triangles []render.Vertex3D

func atan2(y, x float32) float32 { return float32(math.Atan2(float64(y), float64(x))) }

// sculptor adds flat-shaded shapes to a list, in coordinates of its own.
type sculptor struct {
	out      *Triangles
	place    axes
	material render.Material
	grade    Grade
}

func (s sculptor) in(place axes) sculptor {
	s.place = place
	return s
}

func (s sculptor) moved(x, y, z float32) sculptor     { return s.in(s.place.moved(x, y, z)) }
func (s sculptor) stretched(x, y, z float32) sculptor { return s.in(s.place.stretched(x, y, z)) }
func (s sculptor) turned(angle float32) sculptor      { return s.in(s.place.turned(angle)) }
func (s sculptor) tilted(angle float32) sculptor      { return s.in(s.place.tilted(angle)) }
func (s sculptor) rolled(angle float32) sculptor      { return s.in(s.place.rolled(angle)) }

func (s sculptor) of(material render.Material) sculptor {
	s.material = material
	return s
}

// count picks a number of sides or pieces by the grade.
func (s sculptor) count(fine, plain, coarse int) int {
	return [gradeCount]int{Fine: fine, Plain: plain, Coarse: coarse}[s.grade]
}

// facet adds a triangle with a colour for each corner, anticlockwise from outside.
func (t *Triangles) facet(corners [3]vec, colors [3]color.RGBA, material render.Material) {
	n := corners[1].Sub(corners[0]).Cross(corners[2].Sub(corners[0]))
	n = n.Mul(127 / (n.Len() + 1e-9))
	for i := range corners {
		*t = append(*t, render.Vertex3D{Position: corners[i], Normal: [3]int8{int8(n[0]), int8(n[1]), int8(n[2])}, Material: material, Color: colors[i]})
	}
}

// face adds a convex polygon, anticlockwise from outside.
func (s sculptor) face(c RGB, corners ...vec) {
	solid := c.Solid()
	first := s.place.at(corners[0])
	last := s.place.at(corners[1])
	for _, corner := range corners[2:] {
		next := s.place.at(corner)
		s.out.facet([3]vec{first, last, next}, [3]color.RGBA{solid, solid, solid}, s.material)
		last = next
	}
}

// walls adds the four sides of a box.
func (s sculptor) walls(low, high vec, c RGB) {
	ring := [5][2]float32{{low[0], low[1]}, {high[0], low[1]}, {high[0], high[1]}, {low[0], high[1]}, {low[0], low[1]}}
	for i, a := range ring[:4] {
		b := ring[i+1]
		s.face(c, vec{a[0], a[1], low[2]}, vec{b[0], b[1], low[2]}, vec{b[0], b[1], high[2]}, vec{a[0], a[1], high[2]})
	}
}

func (s sculptor) box(low, high vec, c RGB) {
	s.walls(low, high, c)
	s.face(c, vec{low[0], low[1], high[2]}, vec{high[0], low[1], high[2]}, high, vec{low[0], high[1], high[2]})
	s.face(c, low, vec{low[0], high[1], low[2]}, vec{high[0], high[1], low[2]}, vec{high[0], low[1], low[2]})
}

// sheet adds a convex polygon that is seen from both sides.
func (s sculptor) sheet(c RGB, corners ...vec) {
	s.face(c, corners...)
	back := slices.Clone(corners)
	slices.Reverse(back)
	s.face(c, back...)
}

// panel adds an upright rectangle that faces -y.
func (s sculptor) panel(left, bottom, right, top float32, c RGB) {
	s.face(c, vec{left, 0, bottom}, vec{right, 0, bottom}, vec{right, 0, top}, vec{left, 0, top})
}

// ring is a circle around the upright axis. A radius of 0 closes a lathe's shape.
type ring struct{ radius, z float32 }

// lathe joins rings, from the lowest up. Each is turned half a side against the last, which gives facets.
func (s sculptor) lathe(sides int, c RGB, rings ...ring) { s.spin(sides, 0.5, 0, c, rings) }

// barrel is a lathe whose edges run straight.
func (s sculptor) barrel(sides int, c RGB, rings ...ring) { s.spin(sides, 0, 0, c, rings) }

// lump is a lathe whose corners stray by a share of their ring's radius.
func (s sculptor) lump(sides int, rough float32, c RGB, rings ...ring) {
	s.spin(sides, 0.5, rough, c, rings)
}

func (s sculptor) spin(sides int, twist, rough float32, c RGB, rings []ring) {
	salt := int(s.place.origin.Dot(vec{17, 29, 43}))
	corner := func(level, i int) vec {
		d := diceAt(level, i%sides, salt)
		stray := vec{d.between(-1, 1), d.between(-1, 1), d.between(-0.7, 0.7)}.Mul(rough * rings[level].radius)
		sin, cos := SinCos((float32(i%sides) + float32(level)*twist) * 2 * math.Pi / float32(sides))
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
func (s sculptor) ball(x, y, z, rough float32, c RGB) {
	s = s.stretched(x, y, z)
	if s.grade == Fine {
		s.lump(7, rough, c, ring{0, -0.95}, ring{0.75, -0.65}, ring{1, 0.02}, ring{0.72, 0.68}, ring{0, 1})
		return
	}
	s.lump(s.count(0, 5, 4), rough, c, ring{0, -1}, ring{1, -0.45}, ring{0.92, 0.5}, ring{0, 1})
}

// rod joins two points, tapering from one radius to another.
func (s sculptor) rod(sides int, from, to vec, thick, thin float32, c RGB) {
	way := to.Sub(from)
	s.in(s.place.moved(from[0], from[1], from[2]).pointed(way)).barrel(sides, c, ring{thick, 0}, ring{thin, way.Len()})
}

// darkenBelow shades what has been added so far, down to a share of its colour at the lower height.
func (s sculptor) darkenBelow(low, high, share float32) {
	for i := range *s.out {
		v := &(*s.out)[i]
		v.Color = RGB{float32(v.Color.R), float32(v.Color.G), float32(v.Color.B)}.Times(lerp(share, 1, ramp(low, high, v.Position[2])) / 255).Solid()
	}
}

// Halo adds an unlit disc whose colour changes from its centre to its rim.
func (t *Triangles) Halo(centre, right, up mgl32.Vec3, sides int, inner, rim color.RGBA) {
	last := centre.Add(right)
	for i := 1; i <= sides; i++ {
		sin, cos := SinCos(float32(i) * 2 * math.Pi / float32(sides))
		next := centre.Add(right.Mul(cos)).Add(up.Mul(sin))
		*t = append(*t, render.Vertex3D{Position: centre, Color: inner}, render.Vertex3D{Position: last, Color: rim}, render.Vertex3D{Position: next, Color: rim})
		last = next
	}
}

// Spark adds a Halo that faces the camera.
func (t *Triangles) Spark(centre mgl32.Vec3, radius float32, sides int, inner, rim color.RGBA) {
	right := centre.Cross(vec{0, 0.001, 1}).Normalize()
	t.Halo(centre, right.Mul(radius), right.Cross(centre).Normalize().Mul(radius), sides, inner, rim)
}
