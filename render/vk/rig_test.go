package vk_test

import (
	"image"
	"image/color"
	"testing"

	"tickmarch/internal/test/testbed"
	"tickmarch/render"
	"tickmarch/render/vk"
)

var white = color.RGBA{255, 255, 255, 255}

// open returns a renderer that fails the test on any validation message.
func open(t *testing.T, c vk.Config, q vk.Quirks) *vk.Renderer {
	t.Helper()
	c.Validate = true
	renderer, err := vk.NewUnusual(c, q)
	testbed.Must(t, err)
	t.Cleanup(func() {
		renderer.Close()
		if n := renderer.Status().ValidationMessages; n != 0 {
			t.Errorf("%d validation messages", n)
		}
	})
	return renderer
}

func offscreen(t *testing.T) *vk.Renderer {
	return open(t, vk.Config{Width: 8, Height: 8}, vk.Quirks{})
}

func blankFrame(r *vk.Renderer) *render.Frame {
	frame := new(render.Frame)
	frame.Reset(r.Size())
	return frame
}

func plainTexture(width, height int, c color.RGBA) *render.Texture {
	texture := render.NewTexture(image.NewRGBA(image.Rect(0, 0, width, height)))
	texture.Edit(func(pixels *image.RGBA) {
		for i := 0; i < len(pixels.Pix); i += 4 {
			copy(pixels.Pix[i:], []byte{c.R, c.G, c.B, c.A})
		}
	})
	return texture
}

func cover(frame *render.Frame, texture *render.Texture) {
	frame.Sprite(texture, image.Rect(0, 0, 1, 1), render.Rect{W: float32(frame.Width), H: float32(frame.Height)}, white)
}

func middle(t *testing.T, r *vk.Renderer, frame *render.Frame) color.RGBA {
	t.Helper()
	picture, err := r.Capture(frame)
	testbed.Must(t, err)
	return picture.RGBAAt(picture.Rect.Dx()/2, picture.Rect.Dy()/2)
}
