package render_test

import (
	"image/color"
	"math"
	"reflect"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/render"
)

// The quads of a mapFrame.
const (
	groundQuad = iota
	townQuad
	partyQuad
	panelQuad
)

// mapFrame has ground and a town at 100 units, a party, and a panel at pixel 5.
func mapFrame(left, scale, party float64) *render.Frame {
	f := new(render.Frame)
	f.Reset(640, 360)
	f.Shot = 1
	f.Plane = render.Plane{X: left, Scale: scale}
	quad := func(x, width float64) {
		f.Fill(render.Rect{X: float32(x), W: float32(width), H: 8}, color.RGBA{A: 255})
	}
	f.Lay()
	quad((100-left)*scale, 10*scale)
	for id, at := range []float64{100, party} {
		f.Pin(uint64(id), float32((at-left)*scale), 0)
		quad((at-left)*scale, 8)
	}
	f.Unpin()
	quad(5, 8)
	return f
}

func checkQuads(t *testing.T, f *render.Frame, want map[int][2]float32) {
	t.Helper()
	for quad, edges := range want {
		if got := [2]float32{f.Vertices[6*quad].X, f.Vertices[6*quad+1].X}; got != edges {
			t.Errorf("quad %d spans %v, want %v", quad, got, edges)
		}
	}
}

func TestAPanGoesByWholePixelsAndLeavesTheInterface(t *testing.T) {
	got := new(render.Blender).Blend(mapFrame(0, 2, 50), mapFrame(3.5, 2, 52), 0.25)
	checkQuads(t, got, map[int][2]float32{
		groundQuad: {198, 218}, townQuad: {198, 206}, partyQuad: {99, 107}, panelQuad: {5, 13},
	})
	if got.Plane.X != 1 {
		t.Errorf("the picture begins at %v", got.Plane.X)
	}
}

func TestAZoomKeepsItsPivotAndTheSizeOfPins(t *testing.T) {
	got := new(render.Blender).Blend(mapFrame(0, 2, 90), mapFrame(50, 4, 90), 0.5)
	checkQuads(t, got, map[int][2]float32{groundQuad: {200, 230}, townQuad: {200, 208}, partyQuad: {170, 178}})
}

func TestAPinThatLeapsIsNotSweptAcross(t *testing.T) {
	got := new(render.Blender).Blend(mapFrame(0, 2, 10), mapFrame(0, 2, 300), 0.5)
	checkQuads(t, got, map[int][2]float32{partyQuad: {600, 608}})
}

func TestFramesThatDoNotFollowOnAreNotBlended(t *testing.T) {
	for name, part := range map[string]func(from, to *render.Frame){
		"another shot": func(_, to *render.Frame) { to.Shot++ },
		"no shot":      func(from, to *render.Frame) { from.Shot, to.Shot = 0, 0 },
		"a resize":     func(from, _ *render.Frame) { from.Width++ },
	} {
		from, to := mapFrame(0, 2, 50), mapFrame(9, 2, 52)
		part(from, to)
		if !reflect.DeepEqual(new(render.Blender).Blend(from, to, 0.5), to) {
			t.Errorf("%s was blended", name)
		}
	}
}

var blendMesh = render.NewMesh(1)

// street has still trees and a lamp at x = 20, a walker, a spark and a lantern that goes with the camera.
func street(camera, yaw, walker float32, trees int) *render.Frame {
	f := new(render.Frame)
	f.Reset(640, 360)
	f.Shot = 1
	s := &f.Scene
	s.ViewProjection = looking(yaw)
	east := float32(math.Mod(float64(camera)+render.PatternPeriod, render.PatternPeriod))
	s.Atmosphere = render.Atmosphere{Haze: 500, Origin: mgl32.Vec3{east, 0, 0}}
	still := mgl32.Vec3{20 - camera, 0, 0}
	s.Meshes = []render.Placed{{Mesh: blendMesh, Offset: still}}
	s.Add(render.Model{Mesh: blendMesh}, still, make([]render.Instance, trees)...)
	turned := render.Instance{Transform: mgl32.HomogRotate3DZ(yaw)}
	s.AddMoving(7, render.Model{Mesh: blendMesh}, mgl32.Vec3{walker - camera, 0, 0}, turned)
	spark := render.Vertex3D{Position: mgl32.Vec3{walker - camera, 0, 0}}
	s.Glow = []render.Vertex3D{spark, spark, spark}
	s.Lamps = []render.Lamp{{At: mgl32.Vec3{0, 0, 1}, Range: 70}, {At: still, Range: 30}}
	return f
}

func looking(yaw float32) mgl32.Mat4 {
	ahead := mgl32.Rotate3DZ(yaw).Col(0)
	return mgl32.Perspective(1, 2, 0.4, 900).Mul4(mgl32.LookAtV(mgl32.Vec3{}, ahead, mgl32.Vec3{0, 0, 1}))
}

func walkerOf(s *render.Scene) mgl32.Mat4 {
	offset := s.Groups[1].Offset
	return mgl32.Translate3D(offset.Elem()).Mul4(s.Instances[len(s.Instances)-1].Transform)
}

func nearly(a, b float32) bool { return math.Abs(float64(a-b)) < 1e-3 }

func TestASceneBetweenTwoIsThatOfTheInstantBetween(t *testing.T) {
	from, to := street(-1, 0.2, 10, 3), street(2, 0.8, 14, 5) // across the end of the patterns
	from.Seconds, to.Seconds = 63.75, 0.75
	frame := new(render.Blender).Blend(from, to, 0.5)
	got, want := &frame.Scene, &street(0.5, 0.5, 12, 5).Scene
	if !got.ViewProjection.ApproxFuncEqual(want.ViewProjection, nearly) ||
		!walkerOf(got).ApproxFuncEqual(walkerOf(want), nearly) {
		t.Errorf("the camera is\n%vand the walker\n%v", got.ViewProjection, walkerOf(got))
	}
	for name, pair := range map[string][2]mgl32.Vec3{
		"the mesh":    {got.Meshes[0].Offset, want.Meshes[0].Offset},
		"the trees":   {got.Groups[0].Offset, want.Groups[0].Offset},
		"the lantern": {got.Lamps[0].At, want.Lamps[0].At}, "the lamp": {got.Lamps[1].At, want.Lamps[1].At},
		"the spark":   {got.Glow[0].Position, want.Glow[0].Position},
		"the origin":  {got.Atmosphere.Origin, want.Atmosphere.Origin},
		"the seconds": {{frame.Seconds}, {0.25}},
	} {
		if !pair[0].ApproxFuncEqual(pair[1], nearly) {
			t.Errorf("%s: got %v, want %v", name, pair[0], pair[1])
		}
	}
}

func TestTheSkyIsBlendedButTheSunIsNotSweptToTheMoon(t *testing.T) {
	from, to := street(0, 0, 9, 1), street(0, 0, 9, 1)
	from.Scene.Atmosphere.Zenith.B, to.Scene.Atmosphere.Zenith.B = 100, 200
	from.Scene.Light.ToSun, to.Scene.Light.ToSun = mgl32.Vec3{1, 0, 0}, mgl32.Vec3{-1, 0, 0}
	got := new(render.Blender).Blend(from, to, 0.25).Scene
	if got.Atmosphere.Zenith.B != 125 || got.Light.ToSun != to.Scene.Light.ToSun {
		t.Errorf("the zenith is %v, and the light comes from %v", got.Atmosphere.Zenith, got.Light.ToSun)
	}
}

func TestABodyThatJumpsAndACameraThatTurnsRoundDoSoAtOnce(t *testing.T) {
	to := street(0, math.Pi, 40, 1)
	got := &new(render.Blender).Blend(street(0, 0, 10, 1), to, 0.5).Scene
	if got.ViewProjection != to.Scene.ViewProjection || walkerOf(got) != walkerOf(&to.Scene) {
		t.Errorf("the camera is\n%vand the walker\n%v", got.ViewProjection, walkerOf(got))
	}
}

func TestEqualFramesBlendToTheVerySamePicture(t *testing.T) {
	for _, f := range []*render.Frame{mapFrame(1.0/3, 3, 50.1), street(0.1, 0.7, 9.3, 2)} {
		if got := new(render.Blender).Blend(f, f, 0.37); !reflect.DeepEqual(got, f) {
			t.Errorf("got %+v\nwant %+v", got, f)
		}
	}
}

func TestSteadyBlendingAllocatesNothing(t *testing.T) {
	var b render.Blender
	frames := []*render.Frame{mapFrame(0, 2, 50), mapFrame(3, 2, 52), street(0, 0, 9, 99), street(1, 0.1, 10, 99)}
	if n := testing.AllocsPerRun(20, func() {
		b.Blend(frames[0], frames[1], 0.5)
		b.Blend(frames[2], frames[3], 0.5)
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func BenchmarkBlending12000InstancesOfWhich1000Move(b *testing.B) {
	frames := [...]*render.Frame{street(0, 0, 9, 11_000), street(1, 0.1, 10, 11_000)}
	for i, f := range frames {
		limb := render.Instance{Transform: mgl32.HomogRotate3DZ(0.1 * float32(i))}
		for id := range uint64(250) {
			f.Scene.AddMoving(100+id, render.Model{Mesh: blendMesh}, mgl32.Vec3{}, limb, limb, limb, limb)
		}
	}
	var blender render.Blender
	for b.Loop() {
		blender.Blend(frames[0], frames[1], 0.5)
	}
}
