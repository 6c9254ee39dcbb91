package art

import (
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/render"
	"tickmarch/sim"
)

type vec = mgl32.Vec3

// Offset turns a displacement and a height of the world into the scene's space:
// tiles, with x east, y north and z up.
func Offset(way sim.Vec, rise int32) mgl32.Vec3 {
	return vec{float32(way.X), -float32(way.Y), float32(rise)}.Mul(1.0 / sim.TileUnits)
}

// Triangles is a list that shapes are added to.
type Triangles []render.Vertex3D

// sculptor adds flat-shaded shapes to a list, in coordinates of its own.
type sculptor struct {
	out      *Triangles
	place    mgl32.Mat4
	material render.Material
}

func sculptAt(out *Triangles, at vec) sculptor {
	return sculptor{out: out, place: mgl32.Translate3D(at[0], at[1], at[2])}
}

func (s sculptor) then(m mgl32.Mat4) sculptor { s.place = s.place.Mul4(m); return s }

func (s sculptor) moved(x, y, z float32) sculptor { return s.then(mgl32.Translate3D(x, y, z)) }
func (s sculptor) scaled(k float32) sculptor      { return s.then(mgl32.Scale3D(k, k, k)) }

// turned turns left. tilted leans what is upright towards +x, and rolled towards -y.
func (s sculptor) turned(angle float32) sculptor { return s.then(mgl32.HomogRotate3DZ(angle)) }
func (s sculptor) tilted(angle float32) sculptor { return s.then(mgl32.HomogRotate3DY(angle)) }
func (s sculptor) rolled(angle float32) sculptor { return s.then(mgl32.HomogRotate3DX(angle)) }

func (s sculptor) shining() sculptor { s.material = render.Window; return s }

func (s *sculptor) at(v vec) vec {
	m := &s.place
	return vec{m[0]*v[0] + m[4]*v[1] + m[8]*v[2] + m[12], m[1]*v[0] + m[5]*v[1] + m[9]*v[2] + m[13], m[2]*v[0] + m[6]*v[1] + m[10]*v[2] + m[14]}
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
func (s *sculptor) face(c RGB, corners ...vec) {
	solid := c.Solid()
	first := s.at(corners[0])
	last := s.at(corners[1])
	for _, corner := range corners[2:] {
		next := s.at(corner)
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

// ring is a circle around the upright axis. A radius of 0 closes a lathe's shape.
type ring struct{ radius, z float32 }

// lathe joins rings, from the lowest up. Each is turned half a side against the last, which gives facets.
func (s sculptor) lathe(sides int, c RGB, rings ...ring) {
	corner := func(level, i int) vec {
		sin, cos := SinCos((float32(i) + float32(level)/2) * 2 * math.Pi / float32(sides))
		return vec{cos * rings[level].radius, sin * rings[level].radius, rings[level].z}
	}
	for level := range len(rings) - 1 {
		for i := range sides {
			shade := c.Times(0.95 + 0.05*float32((i*2+level)%3))
			if rings[level].radius > 0 {
				s.face(shade, corner(level, i), corner(level, i+1), corner(level+1, i))
			}
			if rings[level+1].radius > 0 {
				s.face(shade, corner(level, i+1), corner(level+1, i+1), corner(level+1, i))
			}
		}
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
