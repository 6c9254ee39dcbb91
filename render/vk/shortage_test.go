package vk_test

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/internal/test/testbed"
	"tickmarch/render"
	"tickmarch/render/vk"
)

// outdoorFrame needs the targets of the level in force.
func outdoorFrame(r *vk.Renderer, mesh *render.Mesh) *render.Frame {
	frame := blankFrame(r)
	frame.Scene.ViewProjection = mgl32.Perspective(1, 1, 1, 500)
	frame.Scene.Add(render.Model{Mesh: mesh}, mgl32.Vec3{0, 0, -1})
	return frame
}

func TestAFailedAllocationIsTriedAgainAtTheSameQualityInTheSameFrame(t *testing.T) {
	s := newStage(t, render.Medium)
	s.outdoors(mgl32.Vec3{0, 0, 1})
	s.Scene.Props = []render.Prop{{Model: render.Model{Mesh: square(t, green)}}}
	s.place(cluster(t, 0, at(0, 0, -32, 8)), 0, 0)
	want := s.picture().RGBAAt(0, 0)
	s.Scene.Meshes = []render.Placed{{Mesh: wall(400_000, red), Offset: mgl32.Vec3{900, 0, 0}}} // more than a block
	s.Inject(vk.NoMemory, 1)
	testbed.Must(t, s.Draw(&s.Frame))
	status := s.Status()
	if s.Inject(vk.NoMemory, 0) != 0 || status.Dropped != 0 || status.Limit.Quality != render.AutoQuality {
		t.Errorf("the fault did not strike, or it left %+v", status)
	}
	if got := s.picture().RGBAAt(0, 0); got != want || want.G < 100 {
		t.Errorf("what was freed came back as %v, and was %v", got, want)
	}
}

func TestASmallCardGetsTheBestQualityThatFitsAndNoFrameIsLost(t *testing.T) {
	mesh := square(t, green)
	for heap, want := range map[int]render.Quality{250: render.High, 110: render.Medium, 60: render.Low} {
		config := vk.Config{Width: 1400, Height: 1000, Quality: render.High, DryRun: true}
		r := open(t, config, vk.Quirks{HeapBytes: heap * mebibyte})
		for range 4 {
			testbed.Must(t, r.Draw(outdoorFrame(r, mesh)))
			r.Finish()
		}
		limit := want
		if want == render.High {
			limit = render.AutoQuality
		}
		if s := r.Status(); s.Quality != want || s.Limit.Quality != limit || s.Presented != 4 {
			t.Errorf("with %d MiB: %+v", heap, s)
		}
		testbed.Must(t, r.SetQuality(render.High))
		if limit := r.Status().Limit.Quality; limit != render.AutoQuality {
			t.Errorf("a new wish left the limit %s", limit)
		}
	}
}

func TestWithNoMemoryAtAllDrawingWaitsAndThenGoesOnOrEnds(t *testing.T) {
	r := offscreen(t)
	frame := litFrame(r)
	frame.Scene.Meshes = []render.Placed{{Mesh: wall(400_000, red)}}
	r.Inject(vk.NoMemory, 1<<30)
	for range 40 {
		testbed.Must(t, r.Draw(frame))
	}
	r.Inject(vk.NoMemory, 0)
	for range 40 {
		testbed.Must(t, r.Draw(frame))
	}
	if got := middle(t, r, frame); got != red || r.Status().Dropped < 40 {
		t.Errorf("the picture came back as %v, after %+v", got, r.Status())
	}

	frame.Scene.Meshes = append(frame.Scene.Meshes, render.Placed{Mesh: wall(400_000, red)})
	r.Inject(vk.NoMemory, 1<<30)
	var err error
	for i := 0; i < 400 && err == nil; i++ {
		err = r.Draw(frame)
	}
	testbed.Fails(t, err, "could not be had again", "VK_ERROR_OUT_OF_DEVICE_MEMORY")
}

func TestADiscreteCardUsesTheHostsMemoryOnlyAtLow(t *testing.T) {
	testbed.UseDrivers(t, testbed.Mock)
	const onTheDevice = 0b111100 // the mock's memory types
	quirks := vk.Quirks{Discrete: true, FullMemoryTypes: onTheDevice}
	r := open(t, vk.Config{Width: 8, Height: 8, Quality: render.High}, quirks)
	want := render.QualityLimit{Quality: render.Low, Cause: render.OutOfMemory}
	for try := range 2 {
		for range 3 {
			r.Finish()
			testbed.Must(t, r.Draw(outdoorFrame(r, square(t, grey))))
		}
		if s := r.Status(); s.Limit != want || s.Quality != render.Low || s.Dropped != 0 {
			t.Errorf("try %d: %+v", try, s)
		}
		testbed.Must(t, r.SetQuality(render.High))
	}
}
