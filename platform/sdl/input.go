package sdl

import (
	sdl2 "github.com/veandco/go-sdl2/sdl"

	"tickmarch/platform"
)

// Poll returns the input since the last call, in a slice that the next call reuses.
func (w *Window) Poll() []platform.Event {
	if !w.isOpen() {
		return nil
	}
	w.events = w.events[:0]
	select {
	case <-w.signals:
		w.add(platform.Event{Kind: platform.Quit})
	default:
	}
	// Each event is copied out at once, since the next PollEvent overwrites it.
	for event := sdl2.PollEvent(); event != nil; event = sdl2.PollEvent() {
		w.translate(event)
	}
	return w.events
}

func (w *Window) add(e platform.Event) { w.events = append(w.events, e) }

func (w *Window) translate(event sdl2.Event) {
	switch e := event.(type) {
	case *sdl2.QuitEvent:
		w.add(platform.Event{Kind: platform.Quit})
	case *sdl2.WindowEvent:
		w.windowChanged(e.Event)
	case *sdl2.KeyboardEvent:
		if int(e.Keysym.Scancode) < len(w.held) {
			w.key(platform.Key(e.Keysym.Scancode), e.State == sdl2.PRESSED, e.Repeat != 0)
		}
	case *sdl2.TextInputEvent:
		for _, r := range e.GetText() {
			w.add(platform.Event{Kind: platform.Text, Rune: r})
		}
	case *sdl2.MouseMotionEvent:
		w.add(platform.Event{Kind: platform.MouseMove, X: w.pixels(e.X), Y: w.pixels(e.Y), DX: float32(e.XRel), DY: float32(e.YRel)})
	case *sdl2.MouseButtonEvent:
		kind := platform.MouseRelease
		if e.State == sdl2.PRESSED {
			kind = platform.MousePress
		}
		w.add(platform.Event{Kind: kind, Button: platform.Button(e.Button), X: w.pixels(e.X), Y: w.pixels(e.Y)})
	case *sdl2.MouseWheelEvent:
		w.add(platform.Event{Kind: platform.Wheel, DY: float32(e.Y)})
	}
}

func (w *Window) pixels(units int32) float32 { return float32(units) * w.density }

func (w *Window) key(key platform.Key, down, repeat bool) {
	switch {
	case down:
		w.add(platform.Event{Kind: platform.KeyPress, Key: key, Repeat: repeat})
	case w.held[key]:
		w.add(platform.Event{Kind: platform.KeyRelease, Key: key})
	}
	w.held[key] = down
}

func (w *Window) windowChanged(change uint8) {
	switch change {
	case sdl2.WINDOWEVENT_FOCUS_GAINED:
		w.add(platform.Event{Kind: platform.FocusGained})
	case sdl2.WINDOWEVENT_FOCUS_LOST:
		// The real releases will go to another window.
		for key := range w.held {
			w.key(platform.Key(key), false, false)
		}
		w.add(platform.Event{Kind: platform.FocusLost})
	case sdl2.WINDOWEVENT_ENTER, sdl2.WINDOWEVENT_LEAVE, sdl2.WINDOWEVENT_EXPOSED:
	default:
		w.measure()
	}
}
