package vk

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/render"
)

type sphere struct {
	centre mgl32.Vec3
	radius float32
}

func boundsOf(vertices []render.Vertex3D) sphere {
	if len(vertices) == 0 {
		return sphere{}
	}
	low, high := vertices[0].Position, vertices[0].Position
	for i := range vertices {
		for axis, value := range &vertices[i].Position {
			if value < low[axis] {
				low[axis] = value
			} else if value > high[axis] {
				high[axis] = value
			}
		}
	}
	return sphere{low.Add(high).Mul(0.5), high.Sub(low).Len() / 2}
}

// placed holds the sphere after a transform, with a tenth to spare for shear and wind.
func (s sphere) placed(m *mgl32.Mat4, offset mgl32.Vec3) sphere {
	c := s.centre
	stretch := max(m[0]*m[0]+m[1]*m[1]+m[2]*m[2], m[4]*m[4]+m[5]*m[5]+m[6]*m[6], m[8]*m[8]+m[9]*m[9]+m[10]*m[10])
	return sphere{mgl32.Vec3{
		m[0]*c[0] + m[4]*c[1] + m[8]*c[2] + m[12] + offset[0],
		m[1]*c[0] + m[5]*c[1] + m[9]*c[2] + m[13] + offset[1],
		m[2]*c[0] + m[6]*c[1] + m[10]*c[2] + m[14] + offset[2],
	}, s.radius * 1.1 * float32(math.Sqrt(float64(stretch)))}
}

// frustum is the four sides of what a camera sees, facing inwards.
type frustum [4]mgl32.Vec4

func newFrustum(viewProjection mgl32.Mat4) (f frustum) {
	x, y, _, w := viewProjection.Rows()
	for i, side := range (frustum{w.Add(x), w.Sub(x), w.Add(y), w.Sub(y)}) {
		f[i] = side.Mul(1 / side.Vec3().Len())
	}
	return f
}

// touches is asked this way round so that a NaN is left to the device.
func (f *frustum) touches(s sphere) bool {
	for i := range f {
		if f[i][0]*s.centre[0]+f[i][1]*s.centre[1]+f[i][2]*s.centre[2]+f[i][3] < -s.radius {
			return false
		}
	}
	return true
}
