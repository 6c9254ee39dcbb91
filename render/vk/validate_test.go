package vk_test

import (
	"image"
	"image/color"
	"math"
	"testing"

	"tickmarch/internal/test/testbed"
	"tickmarch/render"
	"tickmarch/render/vk"
)

func checkBadFrames(t *testing.T, r *vk.Renderer) {
	whole := render.Rect{W: 8, H: 8}
	for words, spoil := range map[string]func(*render.Frame){
		"unknown effect 5": func(f *render.Frame) { f.Batches[0].Effect = 5 },
		"count of -6":      func(f *render.Frame) { f.Batches[0].Count = -6 },
		"count of 7":       func(f *render.Frame) { f.Batches[0].Count = 7 },
		"0 vertices are":   func(f *render.Frame) { f.Batches = append(f.Batches, f.Batches[0]) },
		"batch 0 of the":   func(f *render.Frame) { f.Batches[0].Effect = render.CrispGround },
		"has no texture":   func(f *render.Frame) { f.Blit(render.Smooth, nil, whole, whole, white) },
		"texture of 0x0":   func(f *render.Frame) { f.Blit(render.Crisp, new(render.Texture), whole, whole, white) },
		"texture of 0x3": func(f *render.Frame) {
			f.Batches[0].Texture = render.NewTexture(image.NewRGBA(image.Rect(0, 0, 0, 3)))
		},
		"texture of 99999x1": func(f *render.Frame) { cover(f, plainTexture(99999, 1, white)) },
		"vk: mesh 0":         func(f *render.Frame) { f.Scene.Meshes = []render.Placed{{}} },
		"NewMesh":            func(f *render.Frame) { f.Scene.Meshes = []render.Placed{{Mesh: new(render.Mesh)}} },
		"spare mesh 0":       func(f *render.Frame) { f.Scene.Spare = []*render.Mesh{nil} },
		"cluster 0": func(f *render.Frame) {
			f.Scene.Clusters = []render.PlacedCluster{{Cluster: new(render.Cluster)}}
		},
		"prop 1": func(f *render.Frame) {
			f.Scene.Props = []render.Prop{{}, {DistantMesh: new(render.Mesh)}}
		},
		"negative": func(f *render.Frame) { f.Width = -1 },
	} {
		frame := blankFrame(r)
		frame.Fill(whole, white)
		spoil(frame)
		testbed.Fails(t, r.Draw(frame), words)
		_, err := r.Capture(frame)
		testbed.Fails(t, err, words)
	}

	frame := blankFrame(r)
	cover(frame, plainTexture(1, 1, white))
	testbed.Must(t, r.Draw(frame))
	if got := middle(t, r, frame); got != white {
		t.Errorf("a good frame after the bad ones gave %v", got)
	}
}

func TestABadFrameIsAnErrorAndHarmsNothing(t *testing.T) { checkBadFrames(t, offscreen(t)) }

func TestCrispEffectsClampToTheEdgeOfTheTexture(t *testing.T) {
	r := offscreen(t)
	green := color.RGBA{0, 255, 0, 255}
	for _, x := range []float32{-40, 40} {
		frame := blankFrame(r)
		src := render.Rect{X: x, Y: x, W: 2, H: 2}
		frame.Blit(render.Crisp, plainTexture(2, 2, green), src, render.Rect{W: 8, H: 8}, white)
		if got := middle(t, r, frame); got != green {
			t.Errorf("texel %v was drawn as %v", x, got)
		}
	}
}

func TestGroundWithWildCornersIsDrawnWithoutAPanic(t *testing.T) {
	r := offscreen(t)
	for _, far := range []float32{1e30, float32(math.Inf(1)), float32(math.NaN())} {
		frame := blankFrame(r)
		src := render.Rect{W: 2, H: 2}
		frame.Blit(render.CrispGround, plainTexture(2, 2, white), src, render.Rect{W: 8, H: 8}, white)
		for _, i := range []int{0, 3, 5} {
			frame.Vertices[i].X = -far
		}
		testbed.Must(t, r.Draw(frame))
	}
}

func TestTheQualityAloneTurnsTheGroundPainterOnAndOff(t *testing.T) {
	testbed.UseDrivers(t, testbed.Lavapipe)
	for asked, want := range map[render.Quality]render.Quality{
		render.AutoQuality: render.Low, render.Medium: render.Medium, render.High: render.High,
	} {
		r := open(t, vk.Config{Width: 8, Height: 8, Quality: asked}, vk.Quirks{})
		if got := r.Status().Quality; got != want || r.Insides().Painter != (want == render.Low) {
			t.Errorf("%q gave %q and %+v", asked, got, r.Insides())
		}
	}
	_, err := vk.New(vk.Config{Width: 8, Height: 8, Quality: "ultra"})
	testbed.Fails(t, err, "ultra")
}

func TestADryRunDrawsNothing(t *testing.T) {
	r, err := vk.New(vk.Config{Width: 8, Height: 8, DryRun: true})
	testbed.Must(t, err)
	defer r.Close()
	frame := blankFrame(r)
	frame.Clear = color.RGBA{12, 34, 56, 255}
	if middle(t, r, frame) == frame.Clear {
		t.Error("the frame was drawn")
	}
}
