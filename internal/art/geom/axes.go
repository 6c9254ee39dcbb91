package geom

import (
	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/internal/art/mathf"
)

// Axes are a place, a bearing and a size. Changing them costs far less than a product of matrices.
type Axes struct{ x, y, z, Origin vec }

func AxesAt(origin vec) Axes { return Axes{vec{1, 0, 0}, vec{0, 1, 0}, vec{0, 0, 1}, origin} }

func Weighted(a *vec, ka float32, b *vec, kb float32) vec {
	return vec{a[0]*ka + b[0]*kb, a[1]*ka + b[1]*kb, a[2]*ka + b[2]*kb}
}

func (a *Axes) At(v vec) vec {
	return vec{
		a.x[0]*v[0] + a.y[0]*v[1] + a.z[0]*v[2] + a.Origin[0],
		a.x[1]*v[0] + a.y[1]*v[1] + a.z[1]*v[2] + a.Origin[1],
		a.x[2]*v[0] + a.y[2]*v[1] + a.z[2]*v[2] + a.Origin[2],
	}
}

func (a Axes) Moved(x, y, z float32) Axes {
	a.Origin = a.At(vec{x, y, z})
	return a
}

func (a Axes) Stretched(x, y, z float32) Axes {
	return Axes{a.x.Mul(x), a.y.Mul(y), a.z.Mul(z), a.Origin}
}

func (a Axes) Scaled(k float32) Axes { return a.Stretched(k, k, k) }

// Turned turns left.
func (a Axes) Turned(angle float32) Axes {
	sin, cos := mathf.SinCos(angle)
	return Axes{Weighted(&a.x, cos, &a.y, sin), Weighted(&a.x, -sin, &a.y, cos), a.z, a.Origin}
}

// Tilted leans what is upright towards +x.
func (a Axes) Tilted(angle float32) Axes {
	sin, cos := mathf.SinCos(angle)
	return Axes{Weighted(&a.x, cos, &a.z, -sin), a.y, Weighted(&a.x, sin, &a.z, cos), a.Origin}
}

// Rolled leans what is upright towards -y.
func (a Axes) Rolled(angle float32) Axes {
	sin, cos := mathf.SinCos(angle)
	return Axes{a.x, Weighted(&a.y, cos, &a.z, sin), Weighted(&a.y, -sin, &a.z, cos), a.Origin}
}

// Pointed leans what is upright along a way.
func (a Axes) Pointed(way vec) Axes {
	return a.Turned(mathf.Atan2(way[1], way[0])).Tilted(mathf.Atan2(way.Vec2().Len(), way[2]))
}

// Sloped lays what is level on a slope, which rises so much eastwards and northwards. What is upright stays so.
func (a Axes) Sloped(slope mgl32.Vec2) Axes {
	a.x[2] += slope.Dot(a.x.Vec2())
	a.y[2] += slope.Dot(a.y.Vec2())
	return a
}

func (a *Axes) Matrix() mgl32.Mat4 {
	return mgl32.Mat4{a.x[0], a.x[1], a.x[2], 0, a.y[0], a.y[1], a.y[2], 0, a.z[0], a.z[1], a.z[2], 0, a.Origin[0], a.Origin[1], a.Origin[2], 1}
}
