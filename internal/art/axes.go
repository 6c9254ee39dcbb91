package art

import "github.com/go-gl/mathgl/mgl32"

// axes are a place, a bearing and a size. Changing them costs far less than a product of matrices.
type axes struct{ x, y, z, origin vec }

func axesAt(origin vec) axes { return axes{vec{1, 0, 0}, vec{0, 1, 0}, vec{0, 0, 1}, origin} }

func weighted(a *vec, ka float32, b *vec, kb float32) vec {
	return vec{a[0]*ka + b[0]*kb, a[1]*ka + b[1]*kb, a[2]*ka + b[2]*kb}
}

func (a *axes) at(v vec) vec {
	return vec{
		a.x[0]*v[0] + a.y[0]*v[1] + a.z[0]*v[2] + a.origin[0],
		a.x[1]*v[0] + a.y[1]*v[1] + a.z[1]*v[2] + a.origin[1],
		a.x[2]*v[0] + a.y[2]*v[1] + a.z[2]*v[2] + a.origin[2],
	}
}

func (a axes) moved(x, y, z float32) axes {
	a.origin = a.at(vec{x, y, z})
	return a
}

func (a axes) stretched(x, y, z float32) axes {
	return axes{a.x.Mul(x), a.y.Mul(y), a.z.Mul(z), a.origin}
}

func (a axes) scaled(k float32) axes { return a.stretched(k, k, k) }

// turned turns left.
func (a axes) turned(angle float32) axes {
	sin, cos := SinCos(angle)
	return axes{weighted(&a.x, cos, &a.y, sin), weighted(&a.x, -sin, &a.y, cos), a.z, a.origin}
}

// tilted leans what is upright towards +x.
func (a axes) tilted(angle float32) axes {
	sin, cos := SinCos(angle)
	return axes{weighted(&a.x, cos, &a.z, -sin), a.y, weighted(&a.x, sin, &a.z, cos), a.origin}
}

// rolled leans what is upright towards -y.
func (a axes) rolled(angle float32) axes {
	sin, cos := SinCos(angle)
	return axes{a.x, weighted(&a.y, cos, &a.z, sin), weighted(&a.y, -sin, &a.z, cos), a.origin}
}

// pointed leans what is upright along a way.
func (a axes) pointed(way vec) axes {
	return a.turned(atan2(way[1], way[0])).tilted(atan2(way.Vec2().Len(), way[2]))
}

// sloped lays what is level on a slope, which rises so much eastwards and northwards. What is upright stays so.
func (a axes) sloped(slope mgl32.Vec2) axes {
	a.x[2] += slope.Dot(a.x.Vec2())
	a.y[2] += slope.Dot(a.y.Vec2())
	return a
}

func (a *axes) matrix() mgl32.Mat4 {
	return mgl32.Mat4{a.x[0], a.x[1], a.x[2], 0, a.y[0], a.y[1], a.y[2], 0, a.z[0], a.z[1], a.z[2], 0, a.origin[0], a.origin[1], a.origin[2], 1}
}
