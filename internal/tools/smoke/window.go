package smoke

import (
	"slices"

	"tickmarch/platform"
	"tickmarch/platform/sdl"
)

// handsOff is a window that can only be closed, so that a stray key or mouse changes no scene.
type handsOff struct{ *sdl.Window }

func (w handsOff) Poll() []platform.Event {
	return slices.DeleteFunc(w.Window.Poll(), func(e platform.Event) bool { return e.Kind != platform.Quit })
}

func (handsOff) CaptureMouse(bool) {}
