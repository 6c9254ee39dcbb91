package vk_test

import (
	"image"
	"image/color"
	"math/rand/v2"
	"testing"

	"tickmarch/internal/test/testbed"
	"tickmarch/render"
	"tickmarch/render/vk"
)

// groundFrame is tiles of noise. Unless they come first in the frame, every device draws them with the shader.
func groundFrame(f *render.Frame, noise *render.Texture, side float32, tint color.RGBA, first bool) {
	f.Clear = color.RGBA{10, 20, 30, 255}
	f.Seconds = 12.3
	if !first {
		f.Fill(render.Rect{W: 1, H: 1}, color.RGBA{})
	}
	for y := float32(-13); y < float32(f.Height)-side; y += side {
		for x := float32(-7); x < float32(f.Width); x += side {
			dst := render.Rect{X: x, Y: y, W: side, H: side}
			f.Blit(render.CrispGround, noise, render.Rect{W: 256, H: 256}, dst, tint)
		}
	}
}

func newNoise() *render.Texture {
	noise := image.NewRGBA(image.Rect(0, 0, 256, 256))
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise.Pix) // it never fails
	return render.NewTexture(noise)
}

func TestTheCPUPaintsTheGroundAsTheShaderDoes(t *testing.T) {
	renderer, err := vk.New(vk.Config{Width: 600, Height: 600, Validate: true})
	testbed.Must(t, err)
	noise := newNoise()
	for side, tint := range map[float32]color.RGBA{
		256: {255, 255, 255, 255}, 512: {100, 120, 184, 140}, 256.0 / 3: {252, 196, 168, 240},
	} {
		var pictures [2]*image.RGBA
		for i := range pictures {
			var f render.Frame
			f.Reset(renderer.Size())
			groundFrame(&f, noise, side, tint, i == 0)
			pictures[i], err = renderer.Capture(&f)
			testbed.Must(t, err)
		}
		for i, painted := range pictures[0].Pix {
			if shaded := pictures[1].Pix[i]; max(painted, shaded)-min(painted, shaded) > 1 {
				t.Fatalf("tiles of %v: byte %d is painted %d and shaded %d", side, i, painted, shaded)
			}
		}
	}
	renderer.Close()
	if renderer.Status().ValidationMessages != 0 {
		t.Error("there were validation messages")
	}
}

func BenchmarkGround(b *testing.B) {
	for _, way := range []string{"painted", "shaded"} {
		b.Run(way, func(b *testing.B) {
			renderer, err := vk.New(vk.Config{Width: 1280, Height: 720})
			testbed.Must(b, err)
			defer renderer.Close()
			var f render.Frame
			f.Reset(1280, 720+256)
			groundFrame(&f, newNoise(), 256, color.RGBA{255, 255, 255, 255}, way == "painted")
			f.Height = 720
			for b.Loop() {
				testbed.Must(b, renderer.Draw(&f))
			}
		})
	}
}
