package vk_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/internal/test/testbed"
	"tickmarch/render"
	"tickmarch/render/vk"
)

func TestFramesGoOnAtTheOldQualityWhileTheNewOneCompiles(t *testing.T) {
	compiled := make(chan struct{})
	s := &stage{t: t}
	quirks := vk.Quirks{Block: func(string) { <-compiled }}
	s.Renderer = open(t, vk.Config{Width: side, Height: side, Quality: render.Low}, quirks)
	s.outdoors(mgl32.Vec3{0, 0, 1})
	s.add(render.Model{Mesh: square(t, grey)}, at(0, 0, -32, 16))
	draw := func() render.Quality {
		testbed.Must(t, s.Draw(&s.Frame))
		return s.Status().Quality
	}
	testbed.Must(t, s.SetQuality(render.Medium))
	draw()
	if got := draw(); got != render.Low || s.Status().Presented != 2 {
		t.Errorf("meanwhile: %+v", s.Status())
	}
	close(compiled)
	testbed.Await(t, "the new quality", func() bool { return draw() == render.Medium })
	for _, quality := range []render.Quality{render.Low, render.Medium} {
		testbed.Must(t, s.SetQuality(quality))
		if got := draw(); got != quality {
			t.Errorf("going back to %s gave %s", quality, got)
		}
	}
}

func TestPipelinesAreKeptOnDiskAndADamagedCacheIsReplaced(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "not yet there")
	run := func(warm bool) (path, content string) {
		r := open(t, vk.Config{Width: 8, Height: 8, PipelineCache: folder}, vk.Quirks{})
		frame := blankFrame(r)
		cover(frame, plainTexture(1, 1, white))
		files, _ := filepath.Glob(filepath.Join(folder, "*"))
		if got := middle(t, r, frame); got != white || len(files) != 1 || r.Insides().WarmCache != warm {
			t.Fatalf("the picture is %v and the files are %v, where a warm cache is %t", got, files, warm)
		}
		data, err := os.ReadFile(files[0])
		testbed.Must(t, err)
		return files[0], string(data)
	}
	path, first := run(false)
	run(true)
	damaged := first[:len(first)-1] + "?!"
	testbed.Must(t, os.WriteFile(path, []byte(damaged), 0o666))
	if _, second := run(false); second == damaged {
		t.Error("the damaged cache was kept")
	}
	run(true)
}

func TestALevelThatDoesNotCompileGivesWayToTheNextOnTheSameDevice(t *testing.T) {
	want := render.QualityLimit{Quality: render.Medium, Cause: render.ShadersRefused}
	for _, first := range []render.Quality{render.High, render.Low} {
		r := open(t, vk.Config{Width: 8, Height: 8, Quality: first, DryRun: true}, vk.Quirks{RefusedSamples: 4})
		testbed.Must(t, r.SetQuality(render.High))
		testbed.Await(t, "the next level", func() bool {
			testbed.Must(t, r.Draw(blankFrame(r)))
			return r.Status().Limit == want && r.Status().Quality == render.Medium
		})
		if dropped := r.Status().Dropped; dropped != 0 {
			t.Errorf("starting at %s, %d frames were dropped", first, dropped)
		}
	}
}
