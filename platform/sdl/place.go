package sdl

import (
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

// usableArea is the main display less its panels. If that is unknown, it is just what the window asks for.
func usableArea(wanted image.Point) image.Rectangle {
	r, err := sdl2.GetDisplayUsableBounds(0)
	if err != nil || r.Empty() {
		return image.Rectangle{Max: wanted}
	}
	return image.Rect(int(r.X), int(r.Y), int(r.X+r.W), int(r.Y+r.H))
}

// openFitted opens a window that lies on the screen, borders and all.
func openFitted(title string, size image.Point, flags uint32) (*sdl2.Window, error) {
	area := usableArea(size)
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
		place = fit(size, inner)
		window.SetSize(int32(place.Dx()), int32(place.Dy()))
		window.SetPosition(int32(place.Min.X), int32(place.Min.Y))
	}
	return window, nil
}
