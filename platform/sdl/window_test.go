package sdl

import (
	"testing"

	sdl2 "github.com/veandco/go-sdl2/sdl"
)

// The environment outranks a hint of normal priority in every SDL2, as sdl2-compat's own choice does.
func TestWaylandWindowsAreSizedInDesktopUnitsWhateverElseAsks(t *testing.T) {
	const hint = "SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY"
	t.Setenv(hint, "1")
	setHints()
	if got := sdl2.GetHint(hint); got != "0" {
		t.Errorf("%s is %q", hint, got)
	}
}
