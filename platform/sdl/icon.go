package sdl

import (
	"image"
	"image/draw"

	sdl2 "github.com/veandco/go-sdl2/sdl"
)

// SetIcon gives the window its picture in the task bar, where the desktop lets a program choose that.
func (w *Window) SetIcon(icon image.Image) error {
	size := icon.Bounds().Size()
	return w.try(func() error {
		format := uint32(sdl2.PIXELFORMAT_RGBA32)
		surface, err := sdl2.CreateRGBSurfaceWithFormat(0, int32(size.X), int32(size.Y), 32, format)
		if err != nil {
			return err
		}
		defer surface.Free()
		pixels := &image.NRGBA{Pix: surface.Pixels(), Stride: int(surface.Pitch), Rect: image.Rectangle{Max: size}}
		draw.Draw(pixels, pixels.Rect, icon, icon.Bounds().Min, draw.Src)
		w.window.SetIcon(surface)
		return nil
	})
}
