package geom

import (
	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/internal/art/mathf"
)

// Axes is an affine transform: three basis vectors and an origin. It is cheaper to change than a matrix.
type Axes struct{ x, y, z, Origin vec }

func AxesAt(origin vec) Axes { return Axes{vec{1, 0, 0}, vec{0, 1, 0}, vec{0, 0, 1}, origin} }

// Weighted is a*ka + b*kb.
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

// Turned rotates about z, anticlockwise.
func (a Axes) Turned(angle float32) Axes {
	sin, cos := mathf.SinCos(angle)
	return Axes{Weighted(&a.x, cos, &a.y, sin), Weighted(&a.x, -sin, &a.y, cos), a.z, a.Origin}
}

// Tilted rotates about y, so that z leans towards +x.
func (a Axes) Tilted(angle float32) Axes {
	sin, cos := mathf.SinCos(angle)
	return Axes{Weighted(&a.x, cos, &a.z, -sin), a.y, Weighted(&a.x, sin, &a.z, cos), a.Origin}
}

// Rolled rotates about x, so that z leans towards -y.
func (a Axes) Rolled(angle float32) Axes {
	sin, cos := mathf.SinCos(angle)
	return Axes{a.x, Weighted(&a.y, cos, &a.z, sin), Weighted(&a.y, -sin, &a.z, cos), a.Origin}
}

// Pointed rotates z onto a direction.
func (a Axes) Pointed(way vec) Axes {
	return a.Turned(mathf.Atan2(way[1], way[0])).Tilted(mathf.Atan2(way.Vec2().Len(), way[2]))
}

// Sloped shears x and y onto a slope, given as the rise per tile eastwards and northwards. Z stays vertical.
func (a Axes) Sloped(slope mgl32.Vec2) Axes {
	a.x[2] += slope.Dot(a.x.Vec2())
	a.y[2] += slope.Dot(a.y.Vec2())
	return a
}

func (a *Axes) Matrix() mgl32.Mat4 {
	return mgl32.Mat4FromCols(a.x.Vec4(0), a.y.Vec4(0), a.z.Vec4(0), a.Origin.Vec4(1))
}
