package sdl

import (
	"fmt"
	"image"

	sdl2 "github.com/veandco/go-sdl2/sdl"
)

// Room is the largest size that SetSize gives on the window's screen, in the desktop's units. Zero is unknown.
func (w *Window) Room() (width, height int) {
	var area image.Rectangle
	w.call(func() { area = w.room() })
	return area.Dx(), area.Dy()
}

func (w *Window) room() image.Rectangle {
	display, err := w.window.GetDisplayIndex()
	if err != nil {
		return image.Rectangle{}
	}
	r, err := sdl2.GetDisplayUsableBounds(display)
	if err != nil || r.Empty() {
		return image.Rectangle{}
	}
	return bordersOf(w.window).within(image.Rect(int(r.X), int(r.Y), int(r.X+r.W), int(r.Y+r.H)))
}

// SetSize resizes the window as [Config] says, and centres it. In full screen the desktop may ignore it.
func (w *Window) SetSize(width, height int) error {
	if max(width, height) > maxSide {
		return fmt.Errorf("sdl: a window of %dx%d is over the limit of %d a side", width, height, maxSide)
	}
	return w.try(func() error {
		if w.window.GetFlags()&sdl2.WINDOW_MAXIMIZED != 0 {
			w.window.Restore()
		}
		size := image.Pt(width, height)
		area := w.room()
		if area.Empty() {
			area = image.Rectangle{Max: size}
		}
		place := fit(size, area)
		w.window.SetSize(int32(place.Dx()), int32(place.Dy()))
		w.window.SetPosition(int32(place.Min.X), int32(place.Min.Y))
		w.measure()
		return nil
	})
}
