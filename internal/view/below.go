package view

import (
	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/internal/art"
	"tickmarch/render"
	"tickmarch/sim"
)

const mostFigures = 64

func (v *View) drawBelow(f *render.Frame, w *sim.World, kit *art.Kit) {
	avatar := w.Avatar()
	light := art.DaylightAt(w.Tick())
	scene := &f.Scene
	e := newEye(f, w, &avatar, v.chunks.sight)
	f.Clear = light.Horizon.Solid()
	scene.ViewProjection = e.project
	scene.Light = render.Light{
		ToSun: light.ToLight(), Sun: light.Direct.Solid(), Ambient: light.Ambient.Solid(), Fog: f.Clear, Sight: v.chunks.fog,
		Lamp: art.Hex(0xffb068).Light(light.Night * 0.7), LampAt: mgl32.Vec3{0, 0, 1}, LampRange: 70, Windows: uint8(255 * light.Night),
	}
	v.chunks.place(scene, &e)
	(*art.Triangles)(&scene.Sky).AddSky(&light, w.Tick(), v.worldMap, e.pos)
	if !w.Dead() {
		(*art.Triangles)(&scene.Solid).AddSword(e.lens, e.yaw, e.pitch, art.Share(avatar.Cooldowns[sim.Swing]), art.Gait(avatar.Stride))
	}
	v.drawBodies(f, w, &e, kit)
	v.drawBolts(scene, w, &e)
}

func (v *View) drawBodies(f *render.Frame, w *sim.World, e *eye, kit *art.Kit) {
	v.bodies = w.AppendBodies(v.bodies[:0], int32(v.chunks.fog*0.8)*sim.TileUnits)
	drawn := 0
	for _, body := range v.bodies {
		if drawn == mostFigures || !e.faces(e.offset(body.Pos, 0).Vec2(), 8) {
			continue
		}
		drawn++
		feet := e.offset(body.Pos, v.worldMap.Footing(body.Pos))
		if feet.Vec2().Len() < 2 { // a villager brushing past
			continue
		}
		(*art.Triangles)(&f.Scene.Solid).AddBody(body, feet)
		(*art.Triangles)(&f.Scene.Glow).Halo(feet.Add(mgl32.Vec3{0, 0, 0.35}), mgl32.Vec3{3, 0, 0}, mgl32.Vec3{0, 3, 0}, 8, art.RGB{}.WithAlpha(0.5), art.RGB{}.WithAlpha(0))
		if body.Health > 0 && body.Health < body.FullHealth {
			drawHealth(f, kit, e.project.Mul4x1(feet.Add(mgl32.Vec3{0, 0, 9}).Vec4(1)), float32(body.Health)/float32(body.FullHealth))
		}
	}
}

func drawHealth(f *render.Frame, kit *art.Kit, clip mgl32.Vec4, share float32) {
	if clip.W() < nearPlane {
		return
	}
	bar := render.Rect{W: kit.Px(56), H: kit.Px(6)}
	bar.X, bar.Y = (1+clip.X()/clip.W())*float32(f.Width)/2-bar.W/2, (1-clip.Y()/clip.W())*float32(f.Height)/2
	f.Fill(render.Rect{X: bar.X - 1, Y: bar.Y - 1, W: bar.W + 2, H: bar.H + 2}, art.RGB{}.WithAlpha(0.7))
	bar.W *= share
	f.Fill(bar, art.Hex(0xe04a3c).Solid())
}

func (v *View) drawBolts(scene *render.Scene, w *sim.World, e *eye) {
	v.bolts = w.AppendBolts(v.bolts[:0])
	blue := art.Hex(0x58b4ff)
	glow := (*art.Triangles)(&scene.Glow)
	for _, bolt := range v.bolts {
		at := e.offset(bolt.Pos, bolt.Z)
		strength := float32(1)
		radius := float32(2.6)
		if bolt.Burst.Left > 0 {
			strength = art.Share(bolt.Burst)
			radius = 7 - 4*strength
		}
		radius = min(radius, at.Len()/3) // filling the picture would blind the player, and a software device
		glow.Spark(at, radius, 10, blue.Light(strength), blue.Light(0))
		glow.Spark(at, radius/3, 8, art.White.Light(strength), blue.Light(strength/2))
		scene.Light.Lamp = blue.Light(strength * 0.8)
		scene.Light.LampAt = at
	}
}
