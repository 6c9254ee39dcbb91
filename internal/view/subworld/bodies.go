package subworld

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/internal/art"
	"tickmarch/internal/art/figures"
	"tickmarch/internal/art/geom"
	"tickmarch/internal/art/mathf"
	"tickmarch/internal/art/models"
	"tickmarch/internal/art/paint"
	"tickmarch/render"
	"tickmarch/sim"
)

const (
	// skirmish is the most bodies among which each has its health bar and its blob of shadow, at any distance.
	skirmish = 48
	// Among more, only those within these many tiles have them.
	barReach, blobReach = 20, 44
	// slopeReach is how far off the fallen are laid along the slope, which takes a look at the ground for each.
	slopeReach = 70
	// usualFigures is room for all that is no body or arrow.
	usualFigures = 512
)

// drawBodies lists every body within sight, all round. The renderer culls them, and chooses their detail.
func (v *Subworld) drawBodies(f *render.Frame, w *sim.Reader, e *eye, kit *art.Kit) {
	reach := min(v.chunks.sight, v.chunks.clear)
	v.bodies = w.AppendBodies(v.bodies[:0], int32(reach)*sim.TileUnits)
	v.arrows = slices.Grow(v.arrows[:0], len(v.bodies)/4) // so that the first volley allocates nothing
	crowd := &f.Scene.Crowd
	crowd.Cast = figures.Cast()
	crowd.Figures = slices.Grow(crowd.Figures, cap(v.bodies)+cap(v.arrows)+usualFigures)
	bars, blobs := reach, reach
	if len(v.bodies) > skirmish {
		bars, blobs = barReach, blobReach
	}
	for i := range v.bodies {
		body := &v.bodies[i]
		feet := e.offset(body.Pos, body.Z)
		distance := mathf.Sqrt(feet[0]*feet[0] + feet[1]*feet[1])
		if distance < brushingPast && !body.Fallen {
			continue
		}
		// Only the last tenth of sight shrinks, so that at low the hosts of a battle begin within view of each other.
		size, slope := mathf.Ramp(reach, 0.9*reach, distance), float32(0)
		if body.Fallen && distance < slopeReach {
			slope = v.slopeAhead(body) * mathf.Ramp(slopeReach, slopeReach*0.7, distance)
		}
		figures.AddBody(crowd, body, feet, size, slope)
		if body.Fallen {
			continue
		}
		if distance < blobs && (e.turnsLate || e.faces(feet.Vec2(), 3)) {
			v.addBlobShadow(&f.Scene, feet, 3*models.Growth(distance, blobs))
		}
		if body.Hunting {
			addDrawGlint(&f.Scene, feet, body)
		}
		if distance < bars && body.Health < body.FullHealth {
			drawHealth(f, kit, feet, body)
		}
	}
}

// slopeAhead is the rise of the ground for each tile, the way that a body faces.
func (v *Subworld) slopeAhead(body *sim.BodyInfo) float32 {
	const behind = 4 // where its head comes to lie
	head := body.Pos.Plus(body.Facing.Times(-behind * sim.TileUnits))
	return max(-1, min(float32(body.Z-v.worldMap.Footing(head))/(behind*sim.TileUnits), 1))
}

func drawHealth(f *render.Frame, kit *art.Kit, feet mgl32.Vec3, body *sim.BodyInfo) {
	height := float32(10)
	if body.Kind == sim.Chief || body.Kind == sim.Warlord {
		height = 13
	}
	x, y := f.PinInScene(uint64(body.ID)<<kindBits|bodyID, feet.Add(mgl32.Vec3{0, 0, height}))
	bar := render.Rect{X: x - kit.Px(56)/2, Y: y, W: kit.Px(56), H: kit.Px(6)}
	f.Fill(render.Rect{X: bar.X - 1, Y: bar.Y - 1, W: bar.W + 2, H: bar.H + 2}, paint.RGB{}.WithAlpha(0.7))
	bar.W *= float32(body.Health) / float32(body.FullHealth)
	fill := paint.Hex(0x60d070)
	if body.Hostile {
		fill = paint.Hex(0xe04a3c)
	}
	f.Fill(bar, fill.Solid())
}

// drawBaggage has the mules stand in rows to the cart's left, and an escorted wagon to its right.
func (v *Subworld) drawBaggage(scene *render.Scene, baggage *sim.BaggageInfo, e *eye) {
	yaw, things := geom.Yaw(baggage.Facing), uint64(0)
	add := func(kind figures.Baggage, place mgl32.Vec2, turn, bulk float32) {
		things++
		if s, seen := v.placeFigure(e, things<<kindBits|baggageID, beside(baggage.Pos, yaw, place), yaw+turn); seen {
			figures.AddBaggage(&scene.Crowd, s, kind)
			v.addBlobShadow(scene, s.Feet, bulk*s.Size)
		}
	}
	add(figures.Cart, mgl32.Vec2{}, 0, 5.5)
	if baggage.Caravan {
		add(figures.EscortedWagon, mgl32.Vec2{-2, -11}, 0, 6.5)
	}
	for i := range baggage.Mules {
		add(figures.Mule, mgl32.Vec2{3 - 9*float32(i/2), 7 + 4.5*float32(i%2)}, 0.25*float32(i%3-1), 3.5)
	}
}
