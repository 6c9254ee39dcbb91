package subworld

import (
	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/internal/art"
	"tickmarch/internal/art/figures"
	"tickmarch/internal/art/geom"
	"tickmarch/internal/art/models"
	"tickmarch/internal/art/paint"
	"tickmarch/render"
	"tickmarch/sim"
)

const maxFigures = 64

// Each moving thing has an ID whose lowest bits are its kind.
const (
	swordID uint64 = iota + 1
	bodyID
	boltID
	memberID
	arrowID
	fireID

	kindBits = 3
)

// figureReach is how far off figures are drawn.
func (v *Subworld) figureReach() float32 { return min(v.chunks.sight*0.9, v.chunks.clear) }

// shows reports whether a figure at a point, or its shadow, may be seen.
func (v *Subworld) shows(scene *render.Scene, e *eye, at mgl32.Vec2, radius float32) (sector, bool) {
	sector, listed := e.sectorOf(e.faces(at, radius) || v.chunks.casts(at, &scene.Light.ToSun))
	return sector, listed && at.Len() < v.figureReach()+radius
}

// placeFigure puts a figure on the ground, and reports whether it is to be drawn.
func (v *Subworld) placeFigure(e *eye, id uint64, at sim.Pos, yaw float32) (_ figures.Placement, seen bool) {
	const brushingPast = 2
	feet := e.offset(at, v.worldMap.Footing(at))
	distance := feet.Vec2().Len()
	size := models.Growth(distance, v.figureReach())
	s := figures.Placement{ID: id, Feet: feet, Yaw: yaw, Size: size, LOD: v.chunks.figureLOD()}
	return s, distance >= brushingPast && s.Size > 0.02
}

// addBlobShadow stands in for a shadow where the renderer draws none.
func (v *Subworld) addBlobShadow(scene *render.Scene, s *figures.Placement, radius float32) {
	radius *= s.Size
	if !v.chunks.lush && radius > 0 {
		east, north := mgl32.Vec3{radius, 0, 0}, mgl32.Vec3{0, radius, 0}
		black := paint.RGB{}
		glowOf(scene).Halo(s.Feet.Add(mgl32.Vec3{0, 0, 0.35}), east, north, 8, black.WithAlpha(0.5), black.WithAlpha(0))
	}
}

func (v *Subworld) drawBodies(f *render.Frame, w *sim.Reader, e *eye, kit *art.Kit) {
	v.bodies = w.AppendBodies(v.bodies[:0], int32(v.figureReach())*sim.TileUnits)
	var drawn [sectors]int
	for i := range v.bodies {
		body := &v.bodies[i]
		sector, shown := v.shows(&f.Scene, e, e.offset(body.Pos, 0).Vec2(), 8)
		if !shown || drawn[sector] == maxFigures {
			continue
		}
		id := (uint64(body.ID)<<8|uint64(body.Kind))<<kindBits | bodyID
		s, seen := v.placeFigure(e, id, body.Pos, geom.Yaw(body.Facing))
		if !seen {
			continue
		}
		drawn[sector]++
		v.poser.AddBody(&f.Scene, s, body)
		v.addBlobShadow(&f.Scene, &s, 3)
		addDrawGlint(&f.Scene, &s, body)
		if body.Health > 0 && body.Health < body.FullHealth {
			drawHealth(f, kit, &s, body)
		}
	}
}

func drawHealth(f *render.Frame, kit *art.Kit, s *figures.Placement, body *sim.BodyInfo) {
	x, y := f.PinInScene(s.ID, s.Feet.Add(mgl32.Vec3{0, 0, 9}))
	bar := render.Rect{X: x - kit.Px(56)/2, Y: y, W: kit.Px(56), H: kit.Px(6)}
	f.Fill(render.Rect{X: bar.X - 1, Y: bar.Y - 1, W: bar.W + 2, H: bar.H + 2}, paint.RGB{}.WithAlpha(0.7))
	bar.W *= float32(body.Health) / float32(body.FullHealth)
	fill := paint.Hex(0x60d070)
	if body.Hostile {
		fill = paint.Hex(0xe04a3c)
	}
	f.Fill(bar, fill.Solid())
}
