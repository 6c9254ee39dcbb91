package sdl

import (
	"cmp"

	sdl2 "github.com/veandco/go-sdl2/sdl"

	"tickmarch/platform"
)

// Poll returns the input since the last call, in a slice that the next call reuses.
// Once the window is destroyed or its display is lost, every call gives a Quit.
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
	w.call(w.drain)
	if displayLost() {
		w.drawable.Store(0)
		w.add(platform.Event{Kind: platform.Quit})
	}
	return w.events
}

// Pump answers the system's messages to the window, and keeps any input for the next Poll. Call it while the
// main thread waits for another that uses the window: on Windows, a graphics driver may wait for an answer.
func (w *Window) Pump() { w.call(sdl2.PumpEvents) }

func (w *Window) drain() {
	// Each event is copied out at once, since the next PollEvent overwrites it.
	for event := sdl2.PollEvent(); event != nil; event = sdl2.PollEvent() {
		w.translate(event)
	}
}

func (w *Window) add(e platform.Event) { w.events = append(w.events, e) }

func (w *Window) translate(event sdl2.Event) {
	switch e := event.(type) {
	case *sdl2.QuitEvent:
		w.add(platform.Event{Kind: platform.Quit})
	case *sdl2.WindowEvent:
		w.windowChanged(e.Event)
	case *sdl2.KeyboardEvent:
		w.key(e)
	case *sdl2.SysWMEvent:
		w.announced = readMessage(e)
	case *sdl2.TextInputEvent:
		for _, r := range e.GetText() {
			w.add(platform.Event{Kind: platform.Text, Rune: r})
		}
	case *sdl2.MouseMotionEvent:
		x, y := w.pixels(e.X), w.pixels(e.Y)
		w.add(platform.Event{Kind: platform.MouseMove, X: x, Y: y, DX: float32(e.XRel), DY: float32(e.YRel)})
	case *sdl2.MouseButtonEvent:
		w.button(e)
	case *sdl2.MouseWheelEvent:
		w.add(platform.Event{Kind: platform.Wheel, DY: float32(e.Y)})
	case *sdl2.ControllerDeviceEvent:
		w.padChanged(e)
	case *sdl2.ControllerButtonEvent:
		w.padButton(e)
	case *sdl2.ControllerAxisEvent:
		w.padAxis(e)
	}
}

func (w *Window) pixels(units int32) float32 { return float32(units) * w.density }

func (w *Window) button(e *sdl2.MouseButtonEvent) {
	button := platform.Button(e.Button)
	event := platform.Event{Kind: platform.MouseRelease, Button: button, X: w.pixels(e.X), Y: w.pixels(e.Y)}
	if e.State == sdl2.PRESSED {
		event.Kind = platform.MousePress
		event.Modifiers = w.modifiers
		event.Clicks = e.Clicks
	}
	w.add(event)
}

func (w *Window) key(e *sdl2.KeyboardEvent) {
	key := cmp.Or(w.announced, keyOf(e.Keysym))
	place := int(e.Keysym.Scancode)
	w.announced = 0
	w.modifiers = modifiersOf(e.Keysym.Mod)
	if place >= len(w.held) {
		return
	}
	if e.State != sdl2.PRESSED || w.held[place] != key {
		w.release(place)
	}
	if e.State == sdl2.PRESSED && key != 0 {
		w.held[place] = key
		w.add(platform.Event{
			Kind: platform.KeyPress, Key: key, Repeat: e.Repeat != 0, Modifiers: w.modifiers, Rune: legend(e.Keysym),
		})
	}
}

// release lets go of the key that was pressed in a place, whatever the layout has made of that since.
func (w *Window) release(place int) {
	if key := w.held[place]; key != 0 {
		w.add(platform.Event{Kind: platform.KeyRelease, Key: key})
	}
	w.held[place] = 0
}

func (w *Window) windowChanged(change uint8) {
	switch change {
	case sdl2.WINDOWEVENT_FOCUS_GAINED:
		w.unfocused = false
		w.add(platform.Event{Kind: platform.FocusGained})
	case sdl2.WINDOWEVENT_FOCUS_LOST:
		// The real releases will go to another window.
		for place := range w.held {
			w.release(place)
		}
		for i := range w.pads {
			w.letGo(&w.pads[i])
		}
		w.unfocused = true
		w.modifiers = 0
		w.add(platform.Event{Kind: platform.FocusLost})
	case sdl2.WINDOWEVENT_ENTER, sdl2.WINDOWEVENT_LEAVE, sdl2.WINDOWEVENT_EXPOSED:
	default:
		w.measure()
	}
}
