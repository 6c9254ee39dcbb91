package vk_test

import (
	"image/color"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/internal/test/testbed"
	"tickmarch/render"
	"tickmarch/render/vk"
)

func partOf(mesh *render.Mesh, tint color.RGBA, lower bool) render.Part {
	return render.Part{Meshes: [...]*render.Mesh{mesh, mesh, mesh}, Tint: tint, Lower: lower}
}

// sliders has a red upper part and a green lower one. Its second clip moves both from 0 to 16 along x.
func sliders(t *testing.T) *render.Cast {
	pose := func(x float32) render.Pose { return render.Pose{at(x, 4, 0, 2).Transform, at(x, -4, 0, 2).Transform} }
	cast, err := render.NewCast(render.Puppet{}, render.Puppet{
		Parts: []render.Part{partOf(square(t, white), red, false), partOf(square(t, white), green, true)},
		Clips: []render.Clip{{pose(0)}, {pose(0), pose(8), pose(16)}},
	})
	testbed.Must(t, err)
	return cast
}

// One renderer serves all of a level's checks, since compiling its pipelines takes longer than they do.
func TestACrowdIsDrawnAtEveryLevel(t *testing.T) {
	for _, quality := range levels {
		s := newStage(t, quality)
		checkPosedTurnedAndOverlaid(t, s, quality)
		checkFarFiguresAreImpostors(t, s, quality)
		if quality != render.Low {
			checkShadowFollowsThePose(t, s, quality)
		}
	}
}

func checkPosedTurnedAndOverlaid(t *testing.T, s *stage, quality render.Quality) {
	east := render.Figure{
		Puppet: 1, At: mgl32.Vec3{0, 16, -32}, Facing: mgl32.Vec3{1, 0, 0},
		Upper: render.CueAt(1, 0.75), Lower: render.CueAt(1, 0.25),
	}
	north := render.Figure{
		Puppet: 1, At: mgl32.Vec3{-16, -28, -32}, Facing: mgl32.Vec3{0, 2, 0},
		Upper: render.CueAt(1, 1), Lower: render.CueAt(1, 0.25), Overlay: color.RGBA{B: 255, A: 255},
	}
	lacking := []render.Figure{{Puppet: 2}, {Puppet: 0}, {Puppet: 1, Lower: render.Cue{Clip: 2}}}
	s.Scene.Crowd = render.Crowd{Cast: sliders(t), Figures: append(lacking, east, north)}
	p := s.picture()
	upper, lower := p.RGBAAt(12, -20), p.RGBAAt(4, -12)
	overlaid := p.RGBAAt(-24, -4)
	if upper.R < 150 || upper.G > 99 || lower.G < 150 || lower.R > 99 || overlaid.B < 150 || overlaid.R > 99 {
		t.Errorf("%s: the parts are %v and %v, and the overlaid one is %v", quality, upper, lower, overlaid)
	}
	s.picture()
	if sent := s.Insides().Uploaded; sent != 0 {
		t.Errorf("%s: a second frame sent %d bytes", quality, sent)
	}
}

func checkShadowFollowsThePose(t *testing.T, s *stage, quality render.Quality) {
	s.outdoors(mgl32.Vec3{1, 0, 1})
	s.add(render.Model{Mesh: square(t, grey)}, at(0, 0, -32, 40))
	f := render.Figure{Puppet: 1, At: mgl32.Vec3{0, 0, -20}, Facing: mgl32.Vec3{1, 0, 0}, Upper: render.CueAt(1, 1)}
	s.Scene.Crowd = render.Crowd{Cast: sliders(t), Figures: []render.Figure{f}}
	p := s.picture()
	if shade, unposed := p.RGBAAt(4, -4), p.RGBAAt(-12, -4); int(shade.G) > int(unposed.G)-30 {
		t.Errorf("%s: the floor is %v in the shadow, and %v where the first pose's would be", quality, shade, unposed)
	}
}

func checkFarFiguresAreImpostors(t *testing.T, s *stage, quality render.Quality) {
	upright := func(turn float32) mgl32.Mat4 {
		return mgl32.HomogRotate3DY(mgl32.DegToRad(turn)).Mul4(mgl32.Scale3D(8, 8, 1))
	}
	cast, err := render.NewCast(render.Puppet{
		Parts:    []render.Part{partOf(square(t, white), red, false), partOf(square(t, white), green, false)},
		Clips:    []render.Clip{{{upright(90), upright(-90)}}}, // its front is red
		Impostor: true,
	})
	testbed.Must(t, err)
	s.clear()
	look := mgl32.LookAtV(mgl32.Vec3{}, mgl32.Vec3{0, 1, 0}, mgl32.Vec3{0, 0, 1})
	s.Scene.ViewProjection = mgl32.Perspective(0.1, 1, 1, 2000).Mul4(look)
	figures := make([]render.Figure, 1024) // the rest are behind the camera
	for i := range figures {
		figures[i].At[1] = -900
	}
	s.Scene.Crowd = render.Crowd{Cast: cast, Figures: figures}
	s.picture()
	without := s.Status().Triangles
	figures[0] = render.Figure{At: mgl32.Vec3{-16, 640, 0}, Facing: mgl32.Vec3{0, -1, 0}}
	figures[1] = render.Figure{At: mgl32.Vec3{16, 640, 0}, Facing: mgl32.Vec3{0, 1, 0}}
	p := s.picture()
	front, back := p.RGBAAt(-16, 0), p.RGBAAt(16, 0)
	added := s.Status().Triangles - without
	if front.R < 100 || front.G > 50 || back.G < 100 || back.R > 50 || added != 4 {
		t.Errorf("%s: the front is %v and the back %v, in %d triangles", quality, front, back, added)
	}
	if lit := width(p, 0); (lit < 30 || lit > 38) && !quality.Features().Bloom {
		t.Errorf("%s: two that are 16 wide cover %d pixels", quality, lit)
	}
}

func TestACrowdWithoutACastIsRefused(t *testing.T) {
	s := newStage(t, render.Low)
	one := make([]render.Figure, 1)
	for _, crowd := range []render.Crowd{{Figures: one}, {Cast: &render.Cast{}, Figures: one}, {Cast: &render.Cast{}}} {
		s.Scene.Crowd = crowd
		if err := s.Draw(&s.Frame); err == nil {
			t.Error("it was drawn")
		}
	}
}

func castWithImpostor(t *testing.T) *render.Cast {
	cast, err := render.NewCast(render.Puppet{
		Parts: []render.Part{partOf(square(t, white), red, false)},
		Clips: []render.Clip{{{mgl32.Ident4()}}}, Impostor: true,
	})
	testbed.Must(t, err)
	return cast
}

func TestACastWithNoFigureIsNotSentOnceMemoryHasBeenShort(t *testing.T) {
	r := offscreen(t)
	uploadAfterShortage := func(cast *render.Cast) int {
		frame := outdoorFrame(r, wall(400_000, red)) // more than a block
		frame.Scene.Crowd.Cast = cast
		r.Inject(vk.NoMemory, 1)
		testbed.Must(t, r.Draw(frame))
		testbed.Equal(t, "the faults that did not strike", r.Inject(vk.NoMemory, 0), 0)
		return r.Insides().Uploaded
	}
	testbed.Equal(t, "the bytes sent", uploadAfterShortage(castWithImpostor(t)), uploadAfterShortage(nil))
	frame := blankFrame(r)
	testbed.Must(t, r.Draw(frame))
	frame.Scene.Crowd.Cast = castWithImpostor(t)
	for i := range 300 { // longer than a shortage is remembered for the quality's sake
		testbed.Must(t, r.Draw(frame))
		if sent := r.Insides().Uploaded; sent != 0 {
			t.Fatalf("frame %d after the shortage sent %d bytes", i, sent)
		}
	}
}

func TestACastIsSentBeforeItsFirstFigure(t *testing.T) {
	r := offscreen(t)
	frame := litFrame(r)
	testbed.Must(t, r.Draw(frame))
	cast := castWithImpostor(t)
	frame.Reset(frame.Width, frame.Height)
	frame.Scene.Crowd.Cast = cast
	width, height := cast.Impostors().Texture.Size()
	whole := 4*width*height + 48*len(cast.Bones())
	for _, want := range []int{whole, 0} {
		testbed.Must(t, r.Draw(frame))
		if sent := r.Insides().Uploaded; sent != want {
			t.Errorf("a frame with no figure sent %d bytes, want %d", sent, want)
		}
	}
}
