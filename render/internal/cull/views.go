package cull

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// A view is the camera's, or that of a shadow cascade.
const (
	CameraView      = 0
	FirstShadowView = 1
	Views           = FirstShadowView + MaxCascades
)

// boundsSlack makes a bounding sphere a tenth larger, for shear and for wind.
const boundsSlack = 1.1

type sphere struct {
	centre mgl32.Vec3
	radius float32
}

// enclose grows the sphere until it holds another, and reports whether it had to.
func (s *sphere) enclose(centre mgl32.Vec3, radius float32) (grown bool) {
	const rounding = 1.001
	way := centre.Sub(s.centre)
	apart := sqrt(dot(&way, &way))
	switch {
	case !(apart+radius > s.radius*rounding):
		return false
	case apart+s.radius <= radius:
		*s = sphere{centre, radius}
	default:
		wider := (s.radius + apart + radius) / 2
		*s = sphere{s.centre.Add(way.Mul((wider - s.radius) / apart)), wider}
	}
	return true
}

// placed holds the sphere after a transform and an offset.
func (s sphere) placed(m *mgl32.Mat4, offset *mgl32.Vec3) sphere {
	c := &s.centre
	return sphere{mgl32.Vec3{
		m[0]*c[0] + m[4]*c[1] + m[8]*c[2] + m[12] + offset[0],
		m[1]*c[0] + m[5]*c[1] + m[9]*c[2] + m[13] + offset[1],
		m[2]*c[0] + m[6]*c[1] + m[10]*c[2] + m[14] + offset[2],
	}, s.radius * scaleOf(m)}
}

// scaleOf is how much a transform may enlarge a bounding sphere.
func scaleOf(m *mgl32.Mat4) float32 {
	x := m[0]*m[0] + m[1]*m[1] + m[2]*m[2]
	y := m[4]*m[4] + m[5]*m[5] + m[6]*m[6]
	z := m[8]*m[8] + m[9]*m[9] + m[10]*m[10]
	return boundsSlack * sqrt(max(x, y, z))
}

// frustum is the four sides of what a camera sees, facing outwards.
type frustum [4]mgl32.Vec4

func newFrustum(viewProjection mgl32.Mat4) (f frustum) {
	x, y, _, w := viewProjection.Rows()
	for i, side := range (frustum{w.Add(x), w.Sub(x), w.Add(y), w.Sub(y)}) {
		f[i] = side.Mul(-1 / side.Vec3().Len())
	}
	return f
}

// outside is how far a point lies beyond the side that it is furthest beyond. It is negative within.
func (f *frustum) outside(p *mgl32.Vec3) float32 {
	beyond := func(side *mgl32.Vec4) float32 { return side[0]*p[0] + side[1]*p[1] + side[2]*p[2] + side[3] }
	return max(beyond(&f[0]), beyond(&f[1]), beyond(&f[2]), beyond(&f[3]))
}

// excludes reports whether a sphere lies wholly beyond a side. It is quicker than outside.
func (f *frustum) excludes(centre *mgl32.Vec3, radius float32) bool {
	for i := range f {
		if side := &f[i]; side[0]*centre[0]+side[1]*centre[1]+side[2]*centre[2]+side[3] > radius {
			return true
		}
	}
	return false
}

// volumes is what each view of a frame takes in.
type volumes struct {
	camera  frustum
	shadows Cascades
}

// count is the number of views that draw a model.
func (v *volumes) count(castsShadow bool) int {
	if castsShadow {
		return FirstShadowView + v.shadows.Count
	}
	return FirstShadowView
}

// outside sets how far a point lies outside each of the first views. No distance changes faster than the point
// moves, so those of a sphere's centre bound those of all its points. A NaN fails every test for being outside,
// which leaves it to the device.
func (v *volumes) outside(distances *[Views]float32, views int, p *mgl32.Vec3) {
	distances[CameraView] = v.camera.outside(p)
	if views == FirstShadowView {
		return
	}
	inLight := v.shadows.inLight(*p)
	for view := FirstShadowView; view < views; view++ {
		distances[view] = v.shadows.each[view-FirstShadowView].outside(inLight)
	}
}

func (v *volumes) outsideOf(view int, p *mgl32.Vec3) float32 {
	if view == CameraView {
		return v.camera.outside(p)
	}
	return v.shadows.each[view-FirstShadowView].outside(v.shadows.inLight(*p))
}

func length(x, y float32) float32 { return sqrt(x*x + y*y) }

func dot(a, b *mgl32.Vec3) float32 { return a[0]*b[0] + a[1]*b[1] + a[2]*b[2] }

func abs(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }
