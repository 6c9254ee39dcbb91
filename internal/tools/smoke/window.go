package smoke

import (
	"slices"

	"tickmarch/platform"
	"tickmarch/platform/sdl"
)

// closeOnly is a window that can only be closed, so that a stray key or mouse changes no scene.
type closeOnly struct{ *sdl.Window }

func (w closeOnly) Poll() []platform.Event {
	return slices.DeleteFunc(w.Window.Poll(), func(e platform.Event) bool { return e.Kind != platform.Quit })
}

func (closeOnly) CaptureMouse(bool) {}
