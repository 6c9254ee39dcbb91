package render_test

import (
	"image/color"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/render"
)

// armed looks some way with a sword and a lantern, in a world that has a bar over a point to the west.
func armed(yaw, pitch float32, late *render.LateLook) *render.Frame {
	f := street(0, 0, 9, 1)
	f.Look = render.Look{Yaw: float64(yaw), Pitch: float64(pitch)}
	f.Late = late
	s := &f.Scene
	head := mgl32.HomogRotate3DZ(yaw).Mul4(mgl32.HomogRotate3DY(-pitch))
	s.ViewProjection = looking(0).Mul4(head.Transpose())
	s.Yaw, s.Pitch = yaw, pitch
	sword := render.Instance{Transform: head.Mul4(mgl32.Translate3D(1, -1, -1))}
	s.AddMoving(8, render.Model{Mesh: blendMesh}, head.Col(0).Vec3(), sword)
	s.Groups[2].Held = true
	s.Lamps[0] = render.Lamp{At: mgl32.Rotate3DZ(yaw).Mul3x1(mgl32.Vec3{3, 0, 1}), Range: 70, Held: true}
	s.Light.LampAt, s.Light.LampHeld = s.Lamps[0].At, true
	x, y := f.PinInScene(9, mgl32.Vec3{-30, 2, 4})
	f.Fill(render.Rect{X: x, Y: y, W: 8, H: 8}, color.RGBA{A: 255})
	f.Unpin()
	f.Fill(render.Rect{X: 5, W: 8, H: 8}, color.RGBA{A: 255})
	return f
}

func TestALateLookGivesThePictureOfAFrameThatLookedThatWay(t *testing.T) {
	late := new(render.LateLook)
	late.Store(render.Look{Yaw: 3, Pitch: 0.25, At: 77})
	want := armed(3, 0.25, nil)
	to := armed(0.5, -1, late)
	for name, from := range map[string]*render.Frame{"blended": armed(-2, 0.5, late), "alone": nil} {
		got := new(render.Blender).Blend(from, to, 0.3)
		g, w := &got.Scene, &want.Scene
		if !g.ViewProjection.ApproxFuncEqual(w.ViewProjection, nearly) || got.InputAt != 77 {
			t.Errorf("%s: as of %v the camera is\n%v", name, got.InputAt, g.ViewProjection)
		}
		for i := range g.Instances {
			if !g.Instances[i].Transform.ApproxFuncEqual(w.Instances[i].Transform, nearly) {
				t.Errorf("%s: instance %d is\n%v", name, i, g.Instances[i].Transform)
			}
		}
		corner := func(f *render.Frame, quad int) mgl32.Vec3 {
			return mgl32.Vec3{f.Vertices[6*quad].X / 100, f.Vertices[6*quad].Y / 100}
		}
		for what, pair := range map[string][2]mgl32.Vec3{
			"the sword":     {g.Groups[2].Offset, w.Groups[2].Offset},
			"the lantern":   {g.Lamps[0].At, w.Lamps[0].At},
			"the only lamp": {g.Light.LampAt, w.Light.LampAt},
			"the town lamp": {g.Lamps[1].At, w.Lamps[1].At},
			"the bar":       {corner(got, 0), corner(want, 0)},
			"the panel":     {corner(got, 1), corner(want, 1)},
		} {
			if !pair[0].ApproxFuncEqual(pair[1], nearly) {
				t.Errorf("%s: %s is at %v, want %v", name, what, pair[0], pair[1])
			}
		}
	}
}

func TestATurnThatIsNotTheMousesIsStillBlended(t *testing.T) {
	late := new(render.LateLook)
	late.Store(render.Look{Yaw: 1})
	from, to := armed(0, 0, late), armed(0.2, 0, late)
	to.Look = from.Look
	got := new(render.Blender).Blend(from, to, 0.5).Scene.ViewProjection
	if !got.ApproxFuncEqual(armed(1.1, 0, nil).Scene.ViewProjection, nearly) {
		t.Errorf("the camera is\n%v", got)
	}
}

func TestADragIsShownWholeAndAPanBlendedAsFarAsTheGroundReaches(t *testing.T) {
	from, to := mapFrame(0, 2, 50), mapFrame(9, 2, 50) // 10 pixels by the mouse, and 8 by a key
	to.Look.DragX = -10
	to.Late = new(render.LateLook)
	to.Plane.Ground = render.Rect{X: -40, W: 720, H: 360}
	for drag, town := range map[float64]float32{-10: 186, -25: 171, 10: 206, -500: 142, 500: 222} {
		to.Late.Store(render.Look{DragX: drag})
		checkQuads(t, new(render.Blender).Blend(from, to, 0.5), map[int][2]float32{
			groundQuad: {town, town + 20}, townQuad: {town, town + 8}, panelQuad: {5, 13},
		})
	}
}

func TestRewindingMovesThingsAndLeavesThePlane(t *testing.T) {
	var b render.Blender
	from, to := mapFrame(0, 2, 50), mapFrame(5, 2, 58)
	b.Rewind(to, from, 0.25)
	checkQuads(t, to, map[int][2]float32{groundQuad: {190, 210}, townQuad: {190, 198}, partyQuad: {94, 102}})
	checkQuads(t, b.Blend(from, to, 0), map[int][2]float32{partyQuad: {100, 108}})

	scene := street(4, 0, 14, 1)
	b.Rewind(scene, street(0, 0, 10, 1), 0.25)
	if got := walkerOf(&scene.Scene); !got.ApproxFuncEqual(walkerOf(&street(1, 0, 11, 1).Scene), nearly) {
		t.Errorf("the walker is\n%v", got)
	}
}

func TestALateLookAllocatesNothing(t *testing.T) {
	var b render.Blender
	late := new(render.LateLook)
	from, to := armed(0, 0, late), armed(1, 1, late)
	if n := testing.AllocsPerRun(20, func() { b.Blend(from, to, 0.5) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}
