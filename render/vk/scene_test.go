package vk_test

import (
	"fmt"
	"image"
	"image/color"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/internal/test/testbed"
	"tickmarch/render"
	"tickmarch/render/vk"
)

var (
	red, green = color.RGBA{R: 255, A: 255}, color.RGBA{G: 255, A: 255}
	grey       = color.RGBA{150, 150, 150, 255}
	levels     = []render.Quality{render.Low, render.Medium, render.High}
)

const side = 64

// square is two indexed triangles, of side 2, that face up.
func square(t *testing.T, c color.RGBA) *render.Mesh {
	g := render.Geometry{UVs: []mgl32.Vec2{{0, 1}, {1, 1}, {1, 0}, {0, 0}}, Indices: []uint32{0, 1, 2, 0, 2, 3}}
	for _, corner := range []mgl32.Vec3{{-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, 1, 0}} {
		g.Vertices = append(g.Vertices, render.Vertex3D{Position: corner, Normal: [3]int8{0, 0, 127}, Color: c})
	}
	mesh := render.NewMesh(2)
	testbed.Must(t, mesh.SetGeometry(g))
	return mesh
}

// triangle is blue, and faces up.
func triangle(material render.Material, blue uint8, corners ...mgl32.Vec3) *render.Mesh {
	v := render.Vertex3D{Normal: [3]int8{0, 0, 127}, Material: material, Color: color.RGBA{B: blue, A: 255}}
	var vertices []render.Vertex3D
	for _, v.Position = range corners {
		vertices = append(vertices, v)
	}
	mesh := render.NewMesh(1)
	mesh.Set(vertices)
	return mesh
}

// stage is a camera that looks straight down, with north up. At a depth of 32, a unit is a pixel.
type stage struct {
	*vk.Renderer
	render.Frame
	t *testing.T
}

func newStage(t *testing.T, quality render.Quality) *stage {
	s := &stage{Renderer: open(t, vk.Config{Width: side, Height: side, Quality: quality}, vk.Quirks{}), t: t}
	s.clear()
	return s
}

func (s *stage) clear() {
	s.Reset(side, side)
	s.Scene.ViewProjection = mgl32.Perspective(mgl32.DegToRad(90), 1, 1, 500)
}

func (s *stage) outdoors(toSun mgl32.Vec3) {
	s.clear()
	s.Scene.Light = render.Light{
		ToSun: toSun.Normalize(), Sun: color.RGBA{120, 120, 120, 255}, Ambient: color.RGBA{130, 130, 130, 255},
	}
}

func at(x, y, z, radius float32) render.Instance {
	return render.Instance{Transform: mgl32.Translate3D(x, y, z).Mul4(mgl32.Scale3D(radius, radius, 1))}
}

func (s *stage) add(model render.Model, instances ...render.Instance) {
	s.Scene.Add(model, mgl32.Vec3{}, instances...)
}

// picture has its origin in the middle.
func (s *stage) picture() *image.RGBA {
	picture, err := s.Capture(&s.Frame)
	testbed.Must(s.t, err)
	picture.Rect = picture.Rect.Sub(image.Pt(side/2, side/2))
	return picture
}

func TestInstancesAreMovedTintedCulledAndDrawnInOneCallUnderTheDefaultLight(t *testing.T) {
	s := newStage(t, render.Low)
	model := render.Model{Mesh: square(t, white)}
	tinted := at(0, 20, 0, 4)
	tinted.Tint = red
	s.add(model, at(-20, 0, -32, 4), at(900, 0, -32, 4))
	s.Scene.Add(model, mgl32.Vec3{20, 0, -32}, tinted)
	s.add(render.Model{Mesh: square(t, green)}, at(0, 900, -32, 4))
	p := s.picture()
	plain, reddened := p.RGBAAt(-20, 0), p.RGBAAt(20, -20)
	if plain.G < 200 || reddened.R < 200 || reddened.G != 0 || p.RGBAAt(0, 0).R != 0 {
		t.Errorf("they are %v and %v", plain, reddened)
	}
	testbed.Must(t, s.Draw(&s.Frame))
	if draws := s.Status().Draws; draws != 1 {
		t.Errorf("it took %d draws", draws)
	}
}

func TestAStretchedInstanceIsLitByItsTrueNormal(t *testing.T) {
	s := newStage(t, render.Low)
	s.Scene.Light = render.Light{ToSun: mgl32.Vec3{0, 0, 1}, Sun: white}
	// A slope of 45 degrees, stretched until it is nearly level.
	slope := at(0, 0, -32, 20).Transform.Mul4(mgl32.HomogRotate3DY(0.785))
	s.add(render.Model{Mesh: square(t, white)}, render.Instance{Transform: slope})
	if got := s.picture().RGBAAt(0, 0); got.R < 250 {
		t.Errorf("it is lit to %v", got)
	}
}

func TestATextureColoursAMeshAndCutsHoles(t *testing.T) {
	texture := plainTexture(8, 8, red)
	texture.Edit(func(pixels *image.RGBA) { clear(pixels.Pix[len(pixels.Pix)/2:]) })
	for _, quality := range levels {
		s := newStage(t, quality)
		s.outdoors(mgl32.Vec3{0, 0, 1})
		s.add(render.Model{Mesh: square(t, white), Texture: texture, Shadowless: true}, at(0, 0, -32, 20))
		s.add(render.Model{Mesh: square(t, green)}, at(0, 0, -40, 40))
		p := s.picture()
		north, south := p.RGBAAt(0, -10), p.RGBAAt(0, 10)
		if north.R < 200 || north.G > 110 || south.G < 200 || south.R > 110 {
			t.Errorf("%s: the north is %v and the south %v", quality, north, south)
		}
	}
}

func TestABackdropLiesBehindAllElseHoweverNearOrFar(t *testing.T) {
	for _, quality := range levels {
		for _, depth := range []float32{20, 20_000} {
			s := newStage(t, quality)
			s.outdoors(mgl32.Vec3{0, 0, 1})
			s.add(render.Model{Mesh: square(t, green), Backdrop: true}, at(0, 0, -depth, depth))
			s.add(render.Model{Mesh: square(t, red)}, at(0, 0, -400, 100))
			if p := s.picture(); p.RGBAAt(0, 0).R < 200 || p.RGBAAt(20, 0).G < 200 {
				t.Errorf("%s, at %v: the middle is %v and the side %v", quality, depth, p.RGBAAt(0, 0), p.RGBAAt(20, 0))
			}
		}
	}
}

func TestAGlowShowsInFrontOfTheGroundWhenThereIsABackdrop(t *testing.T) {
	for _, quality := range levels {
		s := newStage(t, quality)
		s.outdoors(mgl32.Vec3{0, 0, 1})
		s.add(render.Model{Mesh: square(t, green), Backdrop: true}, at(0, 0, -900, 900))
		s.add(render.Model{Mesh: square(t, red)}, at(0, 0, -32, 40))
		glow := render.Vertex3D{Color: color.RGBA{B: 255, A: 255}}
		for _, glow.Position = range []mgl32.Vec3{{-9, -9, -31}, {9, -9, -31}, {0, 9, -31}} {
			s.Scene.Glow = append(s.Scene.Glow, glow)
		}
		if middle := s.picture().RGBAAt(0, 0); middle.B < 150 {
			t.Errorf("%s: the middle is %v", quality, middle)
		}
	}
}

func TestAShadowLiesAwayFromTheSunEvenIfWhatCastsItIsOutOfView(t *testing.T) {
	for _, quality := range levels {
		s := newStage(t, quality)
		ground, roof := render.Model{Mesh: square(t, grey)}, render.Model{Mesh: square(t, grey)}
		for _, east := range []float32{1, -1} {
			for _, roof.Shadowless = range []bool{false, true} {
				s.outdoors(mgl32.Vec3{east, 0, 1})
				s.add(ground, at(0, 0, -32, 40))
				s.add(roof, at(east*25, 0, 8, 5)) // behind the camera
				p := s.picture()
				away, towards := int(p.RGBAAt(int(-east*15), 0).G), int(p.RGBAAt(int(east*15), 0).G)
				shaded := away < towards*3/4
				if shaded != (quality != render.Low && !roof.Shadowless) || away > towards+3 {
					t.Errorf("%s, sun %v east, shadowless %t: %d away from it, and %d towards",
						quality, east, roof.Shadowless, away, towards)
				}
			}
		}
	}
}

func TestEdgesHaveColoursInBetweenAboveLow(t *testing.T) {
	for _, quality := range levels {
		s := newStage(t, quality)
		s.outdoors(mgl32.Vec3{0, 0, 1})
		turned := at(0, 0, -32, 16).Transform.Mul4(mgl32.HomogRotate3DZ(0.3))
		s.add(render.Model{Mesh: square(t, grey)}, render.Instance{Transform: turned})
		p := s.picture()
		between, inside := 0, p.RGBAAt(0, 0).G
		for i := 1; i < len(p.Pix); i += 4 {
			if p.Pix[i] > inside/5 && p.Pix[i] < inside/5*4 {
				between++
			}
		}
		if quality == render.Low && between > 0 || quality != render.Low && between < 40 {
			t.Errorf("%s has %d pixels in between", quality, between)
		}
	}
}

func TestSeveralLampsShineAndAFlameBloomsOnlyAtHigh(t *testing.T) {
	for _, quality := range levels[1:] {
		s := newStage(t, quality)
		s.outdoors(mgl32.Vec3{0, 0, 1})
		s.Scene.Light = render.Light{Ambient: color.RGBA{A: 255}}
		s.Scene.Lamps = []render.Lamp{
			{At: mgl32.Vec3{-20, 0, -29}, Color: red, Range: 10},
			{At: mgl32.Vec3{20, 0, -29}, Color: green, Range: 10},
		}
		s.add(render.Model{Mesh: square(t, grey)}, at(0, 0, -32, 40))
		flame := triangle(render.Flame, 255, mgl32.Vec3{-3, 14, -31}, mgl32.Vec3{3, 14, -31}, mgl32.Vec3{0, 20, -31})
		s.add(render.Model{Mesh: flame})
		p := s.picture()
		if west, east := p.RGBAAt(-20, 0), p.RGBAAt(20, 0); west.R < 100 || west.G > 20 || east.G < 100 || east.R > 20 {
			t.Errorf("%s: the lamps give %v and %v", quality, west, east)
		}
		if halo := p.RGBAAt(0, -10).B; halo > 15 != (quality == render.High) || p.RGBAAt(0, -16).B < 240 {
			t.Errorf("%s: the flame is %v, and beside it the blue is %d", quality, p.RGBAAt(0, -16), halo)
		}
	}
}

func TestOnlyAtHighTheGroundIsDarkerBesideAWallAndLeavesMove(t *testing.T) {
	leaf := render.NewMesh(1)
	leaf.Set([]render.Vertex3D{
		{Position: mgl32.Vec3{-8, 0, 9}, Material: render.Foliage, Color: green},
		{Position: mgl32.Vec3{0, 0, 9}, Material: render.Foliage, Color: green},
		{Position: mgl32.Vec3{-4, 8, 9}, Material: render.Foliage, Color: green},
	})
	for _, quality := range levels[1:] {
		s := newStage(t, quality)
		s.outdoors(mgl32.Vec3{0, 0, 1})
		s.Scene.Atmosphere.Wind = 1
		plane := render.Model{Mesh: square(t, grey), Shadowless: true}
		upright := mgl32.Translate3D(5, 0, -12).Mul4(mgl32.HomogRotate3DY(-1.57)).Mul4(mgl32.Scale3D(6, 40, 1))
		s.add(plane, at(0, 0, -12, 40), render.Instance{Transform: upright})
		before := s.picture()
		beside, open := before.RGBAAt(11, 0).G, before.RGBAAt(-11, 0).G
		if beside+5 < open != (quality == render.High) {
			t.Errorf("%s: the ground is %d beside the wall and %d in the open", quality, beside, open)
		}
		s.add(render.Model{Mesh: leaf, Sway: 0.2}, at(0, 0, -20, 1))
		first := s.picture()
		s.Seconds = 1.5
		if moved := string(first.Pix) != string(s.picture().Pix); moved != (quality == render.High) {
			t.Errorf("%s: the leaf moved: %t", quality, moved)
		}
	}
}

func TestWaterReflectsTheSky(t *testing.T) {
	s := newStage(t, render.Medium)
	s.outdoors(mgl32.Vec3{0, 1, 1})
	s.Scene.Atmosphere.Zenith = red
	for material, reflects := range map[render.Material]bool{render.Matte: false, render.Water: true} {
		pond := triangle(material, 99, mgl32.Vec3{-99, -99, -32}, mgl32.Vec3{99, -99, -32}, mgl32.Vec3{0, 99, -32})
		s.Scene.Meshes = []render.Placed{{Mesh: pond}}
		if got := s.picture().RGBAAt(0, 10); got.R > 40 != reflects {
			t.Errorf("material %d under a red sky is %v", material, got)
		}
	}
}

func TestTheQualityCanChangeAndEverySceneHeedsIt(t *testing.T) {
	s := newStage(t, render.High)
	testbed.Fails(t, s.SetQuality("best"), "best")
	model := render.Model{Mesh: square(t, grey)}
	for _, haze := range []float32{0, 1e6} {
		pictures := map[string]bool{}
		for _, quality := range levels {
			testbed.Must(t, s.SetQuality(quality))
			s.outdoors(mgl32.Vec3{0, 1, 1})
			s.Scene.Atmosphere.Haze = haze
			s.add(model, render.Instance{Transform: at(0, 0, -32, 16).Transform.Mul4(mgl32.HomogRotate3DZ(0.3))})
			pictures[string(s.picture().Pix)] = true
			if s.Status().Quality != quality {
				t.Errorf("%s is reported as %s", quality, s.Status().Quality)
			}
		}
		if len(pictures) != len(levels) {
			t.Errorf("with a haze of %v there are %d pictures", haze, len(pictures))
		}
	}
}

func TestWithoutAnAtmosphereTheAirIsClearAndTheSkyHasTheFramesColour(t *testing.T) {
	for _, quality := range levels {
		s := newStage(t, quality)
		s.Clear = color.RGBA{B: 200, A: 255}
		s.add(render.Model{Mesh: square(t, green)}, at(200, 0, -400, 100))
		p := s.picture()
		if far, sky := p.RGBAAt(16, 0), p.RGBAAt(-16, 0); far.G < 200 || far.B > 60 || sky.B < 150 || sky.G > 60 {
			t.Errorf("%s: a far square is %v, and the sky %v", quality, far, sky)
		}
		s.Scene.Atmosphere.Haze = 50
		if hazy := s.picture().RGBAAt(16, 0); hazy.G > 100 || hazy.B < 150 {
			t.Errorf("%s: in a haze the square is %v", quality, hazy)
		}
	}
}

func TestASteadySceneAllocatesNothingAndEachPassThatRanIsTimed(t *testing.T) {
	for _, quality := range levels {
		s := newStage(t, quality)
		s.outdoors(mgl32.Vec3{0, 1, 1})
		s.add(render.Model{Mesh: square(t, grey)}, at(0, 0, -32, 40), at(0, 0, -20, 4))
		draw := func() { testbed.Must(t, s.Draw(&s.Frame)) }
		for range 4 {
			draw()
		}
		if allocs := testing.AllocsPerRun(5, draw); allocs != 0 {
			t.Errorf("%s: %v allocations", quality, allocs)
		}
		gpu := s.Status().GPU
		ran := fmt.Sprint(gpu.Shadows > 0, gpu.Scene > 0, gpu.Effects > 0, gpu.Layers > 0)
		aboveLow := quality != render.Low
		if ran != fmt.Sprint(aboveLow, aboveLow, quality == render.High, aboveLow) {
			t.Errorf("%s: the times are %+v", quality, gpu)
		}
	}
}

func TestABadGroupIsAnError(t *testing.T) {
	s := newStage(t, render.Low)
	mesh := square(t, grey)
	for cause, group := range map[string]render.Group{
		"NewMesh": {}, "count of 1": {Model: render.Model{Mesh: mesh}, Count: 1},
		"texture of 0x0": {Model: render.Model{Mesh: mesh, Texture: new(render.Texture)}},
	} {
		s.Scene.Groups = []render.Group{group}
		testbed.Fails(t, s.Draw(&s.Frame), "group 0", cause)
	}
}

func TestASpriteShowsNothingOfItsNeighboursAndMayBeMirroredAtTheEdge(t *testing.T) {
	s := newStage(t, render.Low)
	sheet := plainTexture(4, 4, green)
	sheet.Edit(func(pixels *image.RGBA) {
		pixels.SetRGBA(1, 1, red)
		pixels.SetRGBA(2, 1, color.RGBA{B: 255, A: 255})
	})
	s.Sprite(sheet, image.Rect(1, 1, 3, 2), render.Rect{X: side + 8, W: -side - 8, H: side}, white)
	p := s.picture()
	for i := 1; i < len(p.Pix); i += 4 {
		if p.Pix[i] != 0 {
			t.Fatalf("pixel %d has a green of %d", i/4, p.Pix[i])
		}
	}
	if left, right := p.RGBAAt(-32, 0), p.RGBAAt(31, 0); left.B != 255 || right.R != 255 {
		t.Errorf("it runs from %v to %v", left, right)
	}
}

func TestTheTenthHourLooksLikeTheFirst(t *testing.T) {
	s := newStage(t, render.High)
	pond := wall(1, grey)
	geometry, _ := pond.AppendTo(render.Geometry{})
	vertices := geometry.Vertices
	for i := range vertices {
		vertices[i].Material = render.Water
	}
	pond.Set(vertices)
	pictureAt := func(seconds float32) string {
		s.outdoors(mgl32.Vec3{0, 0.1, 1})
		s.Seconds = seconds
		s.add(render.Model{Mesh: pond}, at(0, 0, -32, 40))
		return string(s.picture().Pix)
	}
	if first := pictureAt(1.5); pictureAt(563*64+1.5) != first || pictureAt(2.5) == first {
		t.Error("the waves are others after ten hours, or never move")
	}
}
