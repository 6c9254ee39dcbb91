package view

import (
	"image"
	"slices"
	"testing"

	"tickmarch/internal/art"
	"tickmarch/internal/art/mathf"
	"tickmarch/internal/test/testbed"
	"tickmarch/render"
	"tickmarch/sim"
)

// rig is a view of the test world.
type rig struct {
	*View
	t       *testing.T
	world   *sim.World
	frame   render.Frame
	options Options
}

func newRig(t *testing.T) *rig {
	kit, err := art.NewKit(1)
	testbed.Must(t, err)
	r := &rig{View: New(), t: t, world: testbed.World(t), options: Options{Kit: kit, Quality: render.Low}}
	t.Cleanup(r.Close)
	r.Show(&r.world.Reader)
	return r
}

func (r *rig) apply(c sim.Command) { testbed.Must(r.t, r.world.Apply(c)) }

func (r *rig) draw() {
	r.frame.Reset(640, 360)
	r.Draw(&r.frame, &r.world.Reader, r.options)
}

func (r *rig) drawComplete() {
	r.options.Complete = true
	r.draw()
	r.options.Complete = false
}

func (r *rig) listed() int { return len(r.frame.Scene.Meshes) + len(r.frame.Scene.Spare) }

// turn draws a frame that may be blended, and returns the one before.
func (r *rig) turn() *render.Frame {
	last := new(render.Frame)
	last.CopyFrom(&r.frame)
	r.options.Blended = true
	r.draw()
	return last
}

// steady ends the zoom with which a camera begins.
func (r *rig) steady() {
	r.drawComplete()
	r.turn()
}

// bare counts the pixels that no ground covers.
func bare(f *render.Frame) (pixels int) {
	covered := image.NewAlpha(image.Rect(0, 0, f.Width, f.Height))
	vertices := f.Vertices
	for _, batch := range f.Batches {
		ground := batch.Effect == render.CrispGround || batch.Effect == render.SmoothGround
		for i := 0; i < batch.Count && ground; i += 6 {
			from, to := vertices[i], vertices[i+2]
			quad := image.Rect(int(from.X+0.5), int(from.Y+0.5), int(to.X+0.5), int(to.Y+0.5)).Intersect(covered.Rect)
			for y := quad.Min.Y; y < quad.Max.Y; y++ {
				for x := quad.Min.X; x < quad.Max.X; x++ {
					covered.Pix[covered.PixOffset(x, y)] = 1
				}
			}
		}
		vertices = vertices[batch.Count:]
	}
	for _, is := range covered.Pix {
		pixels += 1 - int(is)
	}
	return pixels
}

func TestGroundCoversEveryPictureBetweenTwoTurns(t *testing.T) {
	r := newRig(t)
	for name, move := range map[string]func(*Camera){
		"a diagonal pan": func(c *Camera) { c.Pan(40, -25) },
		"a pan back":     func(c *Camera) { c.Pan(-200, 90) },
		"zooming in":     func(c *Camera) { c.ZoomAt(1, 200, 300) },
		"zooming out":    func(c *Camera) { c.ZoomAt(-1, 600, 10) },
	} {
		r.Camera.SetZoom(8)
		r.Camera.LookAt(sim.CellAt(500, 500).Centre())
		r.steady()
		for range 3 {
			move(&r.Camera)
			last := r.turn()
			for _, share := range []float32{0, 0.3, 0.8} {
				picture := new(render.Blender).Blend(last, &r.frame, share)
				if n := bare(picture); n > 0 || picture.Plane == r.frame.Plane {
					t.Errorf("%s, %v of the way: %d pixels are bare in %+v", name, share, n, picture.Plane)
				}
			}
		}
	}
}

func TestGroundCoversAPictureThatIsDraggedLate(t *testing.T) {
	r := newRig(t)
	r.steady()
	r.options.Dragging = true
	last := r.turn()
	r.frame.Late = new(render.LateLook)
	for drag, shift := range map[float64]float64{-90: -90, 200: 200, 5000: 256} {
		r.frame.Late.Store(render.Look{DragX: drag, DragY: -drag})
		picture := new(render.Blender).Blend(last, &r.frame, 0.5)
		if n, moved := bare(picture), (last.Plane.X-picture.Plane.X)*last.Plane.Scale; n > 0 || moved != shift {
			t.Errorf("a drag of %v moves it by %v, and %d pixels are bare", drag, moved, n)
		}
	}
}

// tokens counts the quads in the picture that are not ground.
func tokens(f *render.Frame) (quads int) {
	vertices := f.Vertices
	for _, batch := range f.Batches {
		ground := batch.Effect == render.CrispGround || batch.Effect == render.SmoothGround
		for i := 0; i < batch.Count && !ground; i += 6 {
			if (render.Rect{W: float32(f.Width), H: float32(f.Height)}).Contains(vertices[i].X, vertices[i].Y) {
				quads++
			}
		}
		vertices = vertices[batch.Count:]
	}
	return quads
}

func TestAPictureThatIsDraggedLateHasAllThatTheNextFrameHas(t *testing.T) {
	r := newRig(t)
	r.Camera.SetZoom(6)
	r.steady()
	r.options.Dragging = true
	r.turn()
	for _, drag := range []float32{200, 200, -200, -200, -200} {
		r.frame.Late = new(render.LateLook)
		r.frame.Late.Store(render.Look{DragX: float64(drag)})
		shown := tokens(new(render.Blender).Blend(nil, &r.frame, 1))
		r.Camera.Pan(-drag, 0)
		r.turn()
		if shown != tokens(&r.frame) || shown == 0 {
			t.Errorf("the picture has %d quads, and the frame %d", shown, tokens(&r.frame))
		}
	}
}

func TestAFrameThatMayBeTurnedLateListsWhatIsBehind(t *testing.T) {
	r := newRig(t)
	r.apply(sim.Command{Op: sim.Enter})
	r.drawComplete()
	listed := func(x int32) [3]int {
		r.apply(sim.Command{Op: sim.Face, X: x})
		r.turn()
		return [3]int{len(r.frame.Scene.Meshes), len(r.frame.Scene.Clusters), len(r.frame.Scene.Instances)}
	}
	inView := len(r.frame.Scene.Meshes)
	if east, west := listed(1), listed(-1); east != west || east[0] < 2*inView {
		t.Errorf("it lists %v to the east and %v to the west, and %d meshes are in view", east, west, inView)
	}
	if !slices.ContainsFunc(r.frame.Scene.Groups, func(g render.Group) bool { return g.Held }) {
		t.Error("the sword does not turn with the camera")
	}
}

func TestSlowMotionShowsThePlayerBetweenTheLastTwoStatesAndAJumpAtOnce(t *testing.T) {
	r := newRig(t)
	r.apply(sim.Command{Op: sim.Enter})
	r.apply(sim.Command{Op: sim.Walk, X: 1})
	r.steady()
	east := func(lag float32) float32 {
		r.options.Lag = lag
		r.turn()
		return r.frame.Scene.Atmosphere.Origin.X()
	}
	before := east(0.5)
	r.world.Step()
	quarter := east(0.75)
	half := east(0.5)
	after := east(0)
	way := after - before
	if way <= 0 || mathf.Abs(quarter-before-way/4) > way/50 || mathf.Abs(half-before-way/2) > way/50 {
		t.Errorf("the eye goes from %v by %v and %v to %v", before, quarter, half, after)
	}
	east(0.25)
	r.world.Step()
	r.Show(&r.world.Reader)
	if lagging, exact := east(0.75), east(0); lagging != exact {
		t.Errorf("after a load the eye is at %v, and the player at %v", lagging, exact)
	}
}

func TestAPanGoesOnEvenlyAcrossTheSeam(t *testing.T) {
	r := newRig(t)
	r.Camera.LookAt(sim.CellAt(sim.MapSide-3, 2).Centre())
	r.steady()
	for range 8 {
		r.Camera.Pan(16, -16)
		last := r.turn()
		x, y := r.frame.Plane.X-last.Plane.X, r.frame.Plane.Y-last.Plane.Y
		if x != 1 || y != -1 || last.Shot != r.frame.Shot {
			t.Errorf("it moved by %v, %v cells, from shot %d to %d", x, y, last.Shot, r.frame.Shot)
		}
	}
}

func TestAJumpBeginsANewShot(t *testing.T) {
	r := newRig(t)
	r.steady()
	for _, c := range []struct {
		name string
		jump func()
	}{
		{"a look elsewhere", func() { r.Camera.Pan(3000, 0) }},
		{"a load", func() { r.Show(&r.world.Reader) }},
		{"the overview", func() { r.options.Overview = true }},
		{"closing it", func() { r.options.Overview = false }},
		{"going below", func() { r.apply(sim.Command{Op: sim.Enter}) }},
		{"coming up", func() { r.apply(sim.Command{Op: sim.Leave}) }},
	} {
		c.jump()
		if last := r.turn(); last.Shot == r.frame.Shot {
			t.Errorf("%s is blended", c.name)
		}
		if last := r.turn(); last.Shot != r.frame.Shot || last.Shot == 0 {
			t.Errorf("the turn after %s is not blended", c.name)
		}
	}
}

func TestTheOverviewKeepsTheMeshesAndLeavingReleasesThem(t *testing.T) {
	r := newRig(t)
	r.apply(sim.Command{Op: sim.Enter})
	r.drawComplete()
	below := r.listed()
	r.options.Overview = true
	r.draw()
	if spare := len(r.frame.Scene.Spare); below == 0 || spare != below || !r.frame.Scene.Empty() {
		t.Errorf("the overview has %d spares of %d meshes", spare, below)
	}
	r.apply(sim.Command{Op: sim.Leave})
	for _, overview := range [2]bool{true, false} {
		r.options.Overview = overview
		r.draw()
		if r.listed() != 0 {
			t.Errorf("%d meshes are listed above", r.listed())
		}
		if r.frame.Scene.Crowd.Cast == nil {
			t.Errorf("the cast is let go above (overview: %t)", overview)
		}
	}
}

func TestASteadyFrameAllocatesNothingAboveOrBelow(t *testing.T) {
	r := newRig(t)
	for _, where := range []string{"above", "below"} {
		if where == "below" {
			r.apply(sim.Command{Op: sim.Enter})
		}
		r.drawComplete()
		for r.draw(); r.Incomplete(&r.world.Reader); r.draw() {
			r.Await()
		}
		if n := testing.AllocsPerRun(5, r.draw); n != 0 {
			t.Errorf("%v allocations %s", n, where)
		}
	}
}
