package sdl

import (
	"cmp"
	"fmt"
	"image"

	sdl2 "github.com/veandco/go-sdl2/sdl"
)

// borders is what the desktop draws round a window.
type borders struct{ top, left, bottom, right int }

// within is the part of an area that is left for a window's picture.
func (b borders) within(area image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: area.Min.Add(image.Pt(b.left, b.top)), Max: area.Max.Sub(image.Pt(b.right, b.bottom))}
}

// fit cuts each side down to the area, and puts the result in its middle.
func fit(size image.Point, area image.Rectangle) image.Rectangle {
	size.X = max(min(size.X, area.Dx()), 1)
	size.Y = max(min(size.Y, area.Dy()), 1)
	return image.Rectangle{Max: size}.Add(area.Min).Add(area.Size().Sub(size).Div(2))
}

// usableArea is a display less its panels, or empty if that is unknown.
func usableArea(display int) image.Rectangle {
	r, err := sdl2.GetDisplayUsableBounds(display)
	if err != nil || r.Empty() {
		return image.Rectangle{}
	}
	return image.Rect(int(r.X), int(r.Y), int(r.X+r.W), int(r.Y+r.H))
}

func moveTo(window *sdl2.Window, place image.Rectangle) {
	window.SetSize(int32(place.Dx()), int32(place.Dy()))
	window.SetPosition(int32(place.Min.X), int32(place.Min.Y))
}

// openFitted opens a window that lies on the screen, borders and all.
func openFitted(title string, size image.Point, flags uint32) (*sdl2.Window, error) {
	area := cmp.Or(usableArea(0), image.Rectangle{Max: size})
	place := fit(size, area)
	x, y := int32(place.Min.X), int32(place.Min.Y)
	window, err := sdl2.CreateWindow(title, x, y, int32(place.Dx()), int32(place.Dy()), flags)
	if err != nil || flags&sdl2.WINDOW_FULLSCREEN != 0 {
		return window, err
	}
	// Borders arrive with the first events. Desktops differ in whether a position is the frame's or the picture's.
	sdl2.PumpEvents()
	b := bordersOf(window)
	inner := b.within(area)
	if !place.In(inner) || !place.Add(image.Pt(b.left, b.top)).In(inner) {
		moveTo(window, fit(size, inner))
	}
	return window, nil
}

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
	area := usableArea(display)
	if area.Empty() {
		return area
	}
	return bordersOf(w.window).within(area)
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
		moveTo(w.window, fit(size, area))
		w.measure()
		return nil
	})
}
