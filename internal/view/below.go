package view

import (
	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/internal/art"
	"tickmarch/internal/art/figures"
	"tickmarch/internal/art/geom"
	"tickmarch/internal/art/mathf"
	"tickmarch/internal/art/models"
	"tickmarch/internal/art/paint"
	"tickmarch/internal/art/terrain"
	"tickmarch/internal/art/theme"
	"tickmarch/render"
	"tickmarch/sim"
)

const mostFigures = 64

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

// updateBelow brings up to date what is kept from frame to frame.
func (v *View) updateBelow(w *sim.World, o Options) {
	v.chunks.begin(rangesFor(o.Quality), theme.LookAt(w.Tick()))
	if !w.Below() {
		v.chunks.releaseAll()
		v.company.forget()
		return
	}
	v.chunks.marketsOpen = w.Tick().Hour() >= sim.Dawn && w.Tick().Hour() < sim.Dusk
	player := w.Player().Pos
	if o.Complete {
		v.chunks.complete(player)
	} else {
		v.chunks.follow(player)
	}
	v.horizon.follow(v.worldMap, terrain.HorizonPlan{Middle: player, Look: v.chunks.look, Sight: v.chunks.sight, Lush: v.chunks.lush}, o.Complete)
	v.company.update(w, o.Complete)
}

func (v *View) drawBelow(f *render.Frame, w *sim.World, kit *art.Kit, eyes Eyes) {
	avatar := w.Avatar()
	scene := &f.Scene
	e := newEye(f, w, &avatar, v.chunks.sight, eyes)
	scene.ViewProjection = e.project
	night := v.drawAir(f, w, &e)
	v.lamps.begin(scene, &e, night)
	v.chunks.place(scene, &e)
	v.horizon.place(scene, &e, !v.chunks.whole())
	if !w.Dead() {
		v.poser.AddSword(scene, figures.Placement{ID: swordID, Yaw: e.yaw, Size: 1, LOD: v.chunks.figureGrade()}, gripOf(&avatar, &e, night))
	}
	v.drawBodies(f, w, &e, kit)
	v.drawCompany(scene, w, &e)
	v.drawFire(scene, w, &e, night)
	v.drawBolts(scene, w, &e)
	v.drawArrows(scene, w, &e)
	v.findThreats(w, &e)
	v.lamps.finish(scene, v.chunks, &e, night)
}

// figureReach is how far off figures are drawn.
func (v *View) figureReach() float32 { return min(v.chunks.sight*0.9, v.chunks.clear) }

// shows reports whether a figure at a point, or its shadow, may be seen.
func (v *View) shows(scene *render.Scene, e *eye, at mgl32.Vec2, radius float32) bool {
	return at.Len() < v.figureReach()+radius && (e.faces(at, radius) || v.chunks.casts(at, &scene.Light.ToSun))
}

// stand puts a figure on the ground, and reports whether it is to be drawn.
func (v *View) stand(e *eye, id uint64, at sim.Pos, yaw float32) (_ figures.Placement, seen bool) {
	const brushingPast = 2
	feet := e.offset(at, v.worldMap.Footing(at))
	distance := feet.Vec2().Len()
	s := figures.Placement{ID: id, Feet: feet, Yaw: yaw, Size: models.Growth(distance, v.figureReach()), LOD: v.chunks.figureGrade()}
	return s, distance >= brushingPast && s.Size > 0.02
}

// addBlob stands in for a shadow where the renderer draws none.
func (v *View) addBlob(scene *render.Scene, s *figures.Placement, radius float32) {
	radius *= s.Size
	if !v.chunks.lush && radius > 0 {
		(*geom.Triangles)(&scene.Glow).Halo(s.Feet.Add(mgl32.Vec3{0, 0, 0.35}), mgl32.Vec3{radius, 0, 0}, mgl32.Vec3{0, radius, 0}, 8, paint.RGB{}.WithAlpha(0.5), paint.RGB{}.WithAlpha(0))
	}
}

func (v *View) drawBodies(f *render.Frame, w *sim.World, e *eye, kit *art.Kit) {
	v.bodies = w.AppendBodies(v.bodies[:0], int32(v.figureReach())*sim.TileUnits)
	drawn := 0
	for i := range v.bodies {
		body := &v.bodies[i]
		if drawn == mostFigures || !v.shows(&f.Scene, e, e.offset(body.Pos, 0).Vec2(), 8) {
			continue
		}
		s, seen := v.stand(e, (uint64(body.ID)<<8|uint64(body.Kind))<<kindBits|bodyID, body.Pos, geom.Yaw(body.Facing))
		if !seen {
			continue
		}
		drawn++
		v.poser.AddBody(&f.Scene, s, body)
		v.addBlob(&f.Scene, &s, 3)
		addDrawGlint(&f.Scene, &s, body)
		if body.Health > 0 && body.Health < body.FullHealth {
			drawHealth(f, kit, s.ID, e.project.Mul4x1(s.Feet.Add(mgl32.Vec3{0, 0, 9}).Vec4(1)), body)
		}
	}
}

func drawHealth(f *render.Frame, kit *art.Kit, id uint64, clip mgl32.Vec4, body *sim.BodyInfo) {
	if clip.W() < nearPlane {
		return
	}
	bar := render.Rect{W: kit.Px(56), H: kit.Px(6)}
	bar.X, bar.Y = (1+clip.X()/clip.W())*float32(f.Width)/2-bar.W/2, (1-clip.Y()/clip.W())*float32(f.Height)/2
	f.Pin(id, bar.X, bar.Y)
	f.Fill(render.Rect{X: bar.X - 1, Y: bar.Y - 1, W: bar.W + 2, H: bar.H + 2}, paint.RGB{}.WithAlpha(0.7))
	bar.W *= float32(body.Health) / float32(body.FullHealth)
	fill := paint.Hex(0x60d070)
	if body.Hostile {
		fill = paint.Hex(0xe04a3c)
	}
	f.Fill(bar, fill.Solid())
}

func (v *View) drawBolts(scene *render.Scene, w *sim.World, e *eye) {
	v.bolts = w.AppendBolts(v.bolts[:0])
	blue := paint.Hex(0x58b4ff)
	glow := (*geom.Triangles)(&scene.Glow)
	for i, bolt := range v.bolts {
		at := e.offset(bolt.Pos, bolt.Z)
		strength := float32(1)
		radius := float32(2.6)
		if bolt.Burst.Left > 0 {
			strength = mathf.Share(bolt.Burst)
			radius = 7 - 4*strength
		}
		radius = max(min(radius, at.Len()/3), 0.01) // filling the picture would blind the player, and a software device
		glow.Spark(at, radius, 10, blue.Light(strength), blue.Light(0))
		glow.Spark(at, radius/3, 8, paint.White.Light(strength), blue.Light(strength/2))
		// Bolts have no names, so the count is part of the ID: when one ends, the next is not taken for it.
		id := uint64(len(v.bolts)<<16|i)<<kindBits | boltID
		v.poser.AddBolt(scene, figures.Placement{ID: id, Feet: at, Size: radius / 3 * strength, LOD: v.chunks.figureGrade()})
		v.lamps.addBolt(scene, render.Lamp{At: at, Color: blue.Light(strength * 0.8), Range: 60})
	}
}
