package vk_test

import (
	"math"
	"testing"

	"tickmarch/internal/test/testbed"
	"tickmarch/platform/sdl"
	"tickmarch/render"
	"tickmarch/render/vk"
)

func TestAClosedRendererRefusesToDraw(t *testing.T) {
	r := offscreen(t)
	r.Close()
	testbed.Fails(t, r.Draw(blankFrame(r)), "closed")
	_, err := r.Capture(blankFrame(r))
	testbed.Fails(t, err, "closed")
	r.Close()
	if r.Status().Presented != 0 {
		t.Error("it showed a frame")
	}
}

func TestAnOddConfigIsAnError(t *testing.T) {
	for _, c := range []struct {
		config vk.Config
		words  string
	}{
		{vk.Config{}, "needs a Surface"},
		{vk.Config{Width: -8, Height: 8}, "needs a Surface"},
		{vk.Config{Width: 1<<32 + 8, Height: 8}, "smaller size"},
		{vk.Config{Width: math.MaxInt, Height: math.MaxInt}, "smaller size"},
		{vk.Config{Width: 8, Height: 8, Quality: "ultra"}, "ultra"},
		{vk.Config{Width: 8, Height: 8, GPU: "\x00\xff"}, "device"},
		{vk.Config{Surface: new(sdl.Window)}, "not open"},
		{vk.Config{Surface: (*sdl.Window)(nil)}, "not open"},
		{vk.Config{Surface: openWindow(t), Present: "VSYNC"}, "does not offer VSYNC"},
	} {
		_, err := vk.New(c.config)
		testbed.Fails(t, err, c.words)
	}
}

func TestWildNumbersInAFrameHarmNothing(t *testing.T) {
	r := offscreen(t)
	for _, wild := range []float32{-1e30, 1e30, float32(math.Inf(1)), float32(math.NaN())} {
		for _, side := range []int{0, 8, math.MaxInt} {
			frame := blankFrame(r)
			src := render.Rect{X: wild, W: wild, H: wild}
			frame.Blit(render.CrispGround, plainTexture(2, 2, white), src, render.Rect{W: 8, H: 8}, white)
			frame.Fill(render.Rect{W: wild, H: wild}, white)
			frame.Width, frame.Height = side, side
			frame.Seconds = wild
			corners := []render.Vertex3D{{}, {Position: [3]float32{wild, 0, 0}}, {Position: [3]float32{0, wild, 0}}, {}}
			mesh := render.NewMesh(2)
			mesh.Set(corners)
			frame.Scene = render.Scene{
				ViewProjection: [16]float32{0: wild, 5: 1, 15: 1}, Light: render.Light{LampRange: wild},
				Meshes:     []render.Placed{{Mesh: mesh, Offset: [3]float32{wild}}, {Mesh: render.NewMesh(0)}},
				Atmosphere: render.Atmosphere{Haze: wild}, Sky: corners[:1], Glow: corners,
			}
			testbed.Must(t, r.Draw(frame))
			_, err := r.Capture(frame)
			testbed.Must(t, err)
		}
	}
	frame := blankFrame(r)
	cover(frame, plainTexture(1, 1, white))
	if got := middle(t, r, frame); got != white {
		t.Errorf("a plain frame after the wild ones gave %v", got)
	}
}
