package subworld

import (
	"cmp"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/internal/art/figures"
	"tickmarch/internal/art/geom"
	"tickmarch/internal/art/mathf"
	"tickmarch/render"
	"tickmarch/sim"
)

const (
	usualView   = 62                 // degrees across the shorter side
	tallestView = 90 * math.Pi / 180 // from top to bottom; more would stretch the edges
	nearPlane   = 0.4
)

// eye is the camera below. The scene is built around it, so it stands at the origin.
type eye struct {
	pos        sim.Pos
	height     int32
	yaw, pitch float32
	ahead      mgl32.Vec2
	spread     mgl32.Vec2 // the cosine and sine of the angle to each side of ahead within which the ground can be seen
	project    mgl32.Mat4
	lens       mgl32.Vec2 // half the picture's width and height, at a distance of 1
	widened    float32    // by what share that is more than in the usual view
	turnsLate  bool       // the picture may be turned any way before it is shown
}

// sector is which side of the picture's edge a thing is on. Each has a budget of its own, so that
// what is listed only for a late turn takes no room from what is in view.
type sector int

const (
	inView sector = iota
	outOfView
	sectors
)

// sectorOf also reports whether things in that sector are listed.
func (e *eye) sectorOf(seen bool) (_ sector, listed bool) {
	if seen {
		return inView, true
	}
	return outOfView, e.turnsLate
}

// Eyes is the player's camera settings. The zero value is the default.
type Eyes struct {
	FieldOfView int  // degrees across the picture's shorter side
	Steady      bool // the head does not bob
}

func newEye(f *render.Frame, w *sim.Reader, a *sim.AvatarInfo, sight float32, eyes Eyes) eye {
	e := eye{pos: w.Player().Pos, height: a.Eye, yaw: geom.Yaw(a.Facing)}
	e.pitch = float32(math.Atan(float64(a.Pitch) / sim.DirectionUnits))
	switch {
	case w.Dead() || a.Dropped:
		e.height -= 3 * sim.TileUnits
	case !a.Airborne && !eyes.Steady:
		e.height += int32(figures.Gait(2*a.Stride) * sim.TileUnits / 8)
	}
	sinYaw, cosYaw := mathf.SinCos(e.yaw)
	sinPitch, cosPitch := mathf.SinCos(e.pitch)
	aspect := float32(f.Width) / float32(f.Height)
	tall := verticalView(aspect, cmp.Or(eyes.FieldOfView, usualView))
	halfHeight := float32(math.Tan(tall / 2))
	e.lens = mgl32.Vec2{halfHeight * aspect, halfHeight}
	e.widened = halfHeight/float32(math.Tan(verticalView(aspect, usualView)/2)) - 1
	e.ahead = mgl32.Vec2{cosYaw, sinYaw}
	e.spread = mgl32.Vec2{cosPitch - halfHeight*max(sinPitch, -sinPitch), halfHeight * aspect}.Normalize()
	look := mgl32.LookAtV(mgl32.Vec3{}, mgl32.Vec3{cosYaw * cosPitch, sinYaw * cosPitch, sinPitch}, mgl32.Vec3{0, 0, 1})
	e.project = mgl32.Perspective(float32(tall), aspect, nearPlane, 2*sight).Mul4(look)
	return e
}

// verticalView opens up in a portrait picture, which would otherwise show a slit.
func verticalView(aspect float32, degrees int) float64 {
	fieldOfView := float64(degrees) * math.Pi / 180
	if aspect >= 1 {
		return fieldOfView
	}
	return min(2*math.Atan(math.Tan(fieldOfView/2)/float64(aspect)), tallestView)
}

func (e *eye) offset(p sim.Pos, height int32) mgl32.Vec3 {
	return geom.Offset(e.pos.To(p), height-e.height)
}

// faces reports whether a circle on the ground may be in view.
func (e *eye) faces(centre mgl32.Vec2, radius float32) bool {
	ahead := centre[0]*e.ahead[0] + centre[1]*e.ahead[1]
	aside := float32(math.Abs(float64(centre[0]*e.ahead[1] - centre[1]*e.ahead[0])))
	if ahead*e.spread[0]+aside*e.spread[1] < 0 && e.spread[0] > 0 { // the nearest point in view is the eye itself
		return length(centre) <= radius
	}
	return aside*e.spread[0]-ahead*e.spread[1] < radius
}
