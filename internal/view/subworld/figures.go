package subworld

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/internal/art/figures"
	"tickmarch/internal/art/models"
	"tickmarch/internal/art/paint"
	"tickmarch/render"
	"tickmarch/sim"
)

// brushingPast is the distance in tiles within which a figure would only fill the picture.
const brushingPast = 2

// Each moving thing has an ID whose lowest bits are its kind.
const (
	swordID uint64 = iota + 1
	bodyID
	boltID
	memberID
	arrowID
	fireID
	baggageID

	kindBits = 3
)

// figureReach is how far off figures are drawn.
func (v *Subworld) figureReach() float32 { return min(v.chunks.sight*0.9, v.chunks.clear) }

// shows reports whether a figure at a point, or its shadow, may be seen.
func (v *Subworld) shows(scene *render.Scene, e *eye, at mgl32.Vec2, radius float32) (sector, bool) {
	sector, listed := e.sectorOf(e.faces(at, radius) || v.chunks.casts(at, &scene.Light.ToSun))
	return sector, listed && at.Len() < v.figureReach()+radius
}

// beside is the point that lies so many tiles ahead of another and to its left.
func beside(from sim.Pos, yaw float32, place mgl32.Vec2) sim.Pos {
	way := mgl32.Rotate2D(yaw).Mul2x1(place).Mul(sim.TileUnits)
	return from.Plus(sim.Vec{X: int32(way.X()), Y: -int32(way.Y())})
}

// placeFigure puts a figure on the ground, and reports whether it is to be drawn.
func (v *Subworld) placeFigure(e *eye, id uint64, at sim.Pos, yaw float32) (_ figures.Placement, seen bool) {
	feet := e.offset(at, v.worldMap.Footing(at))
	distance := feet.Vec2().Len()
	size := models.Growth(distance, v.figureReach())
	s := figures.Placement{ID: id, Feet: feet, Yaw: yaw, Size: size, LOD: v.chunks.figureLOD()}
	return s, distance >= brushingPast && s.Size > 0.02
}

// addBlobShadow stands in for a shadow where the renderer draws none.
func (v *Subworld) addBlobShadow(scene *render.Scene, feet mgl32.Vec3, radius float32) {
	if !v.chunks.lush && radius > 0 {
		east, north := mgl32.Vec3{radius, 0, 0}, mgl32.Vec3{0, radius, 0}
		black := paint.RGB{}
		glowOf(scene).Halo(feet.Add(mgl32.Vec3{0, 0, 0.35}), east, north, 8, black.WithAlpha(0.5), black.WithAlpha(0))
	}
}

// sortFigures puts figures in the order that blending needs.
func sortFigures(list []render.Figure) {
	slices.SortFunc(list, func(a, b render.Figure) int { return cmp.Compare(a.ID, b.ID) })
}
