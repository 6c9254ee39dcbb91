// Package geom has the coordinates, transforms and triangle lists of the 3D scene.
package geom

import (
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/internal/art/mathf"
	"tickmarch/render"
	"tickmarch/sim"
)

// Yaw is the angle of a direction in the scene, anticlockwise from east.
func Yaw(facing sim.Vec) float32 { return float32(math.Atan2(-float64(facing.Y), float64(facing.X))) }

type vec = mgl32.Vec3

// Offset turns a displacement and a height of the world into the scene's space:
// tiles, with x east, y north and z up.
func Offset(way sim.Vec, rise int32) mgl32.Vec3 {
	const tile = sim.TileUnits
	return vec{float32(way.X) / tile, -float32(way.Y) / tile, float32(rise) / tile}
}

// Triangles is a list that shapes are added to.
type Triangles []render.Vertex3D

// Facet adds a triangle with a colour for each corner, anticlockwise from outside.
func (t *Triangles) Facet(corners [3]vec, colors [3]color.RGBA, material render.Material) {
	n := corners[1].Sub(corners[0]).Cross(corners[2].Sub(corners[0]))
	n = n.Mul(127 / (n.Len() + 1e-9))
	for i := range corners {
		normal := [3]int8{int8(n[0]), int8(n[1]), int8(n[2])}
		*t = append(*t, render.Vertex3D{Position: corners[i], Normal: normal, Material: material, Color: colors[i]})
	}
}

// Unlit is a vertex that needs no normal.
func Unlit(at vec, c color.RGBA) render.Vertex3D { return render.Vertex3D{Position: at, Color: c} }

// Halo adds an unlit disc whose colour changes from its centre to its rim.
func (t *Triangles) Halo(centre, right, up mgl32.Vec3, sides int, inner, rim color.RGBA) {
	last := centre.Add(right)
	for i := 1; i <= sides; i++ {
		sin, cos := mathf.SinCos(float32(i) * 2 * math.Pi / float32(sides))
		next := centre.Add(right.Mul(cos)).Add(up.Mul(sin))
		*t = append(*t, Unlit(centre, inner), Unlit(last, rim), Unlit(next, rim))
		last = next
	}
}

// Spark adds a Halo that faces the camera.
func (t *Triangles) Spark(centre mgl32.Vec3, radius float32, sides int, inner, rim color.RGBA) {
	right := centre.Cross(vec{0, 0.001, 1}).Normalize()
	t.Halo(centre, right.Mul(radius), right.Cross(centre).Normalize().Mul(radius), sides, inner, rim)
}
