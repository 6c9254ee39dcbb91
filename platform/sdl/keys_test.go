package sdl

import (
	"slices"
	"testing"

	sdl2 "github.com/veandco/go-sdl2/sdl"

	"tickmarch/platform"
)

func TestMediaKeysHaveTheirNames(t *testing.T) {
	for place, name := range map[sdl2.Scancode]string{
		sdl2.SCANCODE_AUDIONEXT: "MediaNext", sdl2.SCANCODE_AUDIOPLAY: "MediaPlay", sdl2.SCANCODE_AUDIOMUTE: "Mute",
		sdl2.SCANCODE_MEDIASELECT: "MediaSelect", sdl2.SCANCODE_AC_BOOKMARKS: "BrowserBookmarks",
		sdl2.SCANCODE_SLEEP: "",
	} {
		if got := keyAt(place).String(); got != name {
			t.Errorf("place %d is %q, and not %q", place, got, name)
		}
	}
}

func TestTheKeyThatWasPressedIsReleasedWhateverItHasBecome(t *testing.T) {
	var w Window
	capsLock := sdl2.Keysym{Scancode: sdl2.SCANCODE_CAPSLOCK, Sym: sdl2.K_ESCAPE}
	w.key(&sdl2.KeyboardEvent{State: sdl2.PRESSED, Keysym: capsLock})
	w.key(&sdl2.KeyboardEvent{Keysym: sdl2.Keysym{Scancode: sdl2.SCANCODE_CAPSLOCK, Sym: sdl2.K_CAPSLOCK}})
	ctrlQ := sdl2.Keysym{Scancode: sdl2.SCANCODE_Q, Sym: 'a', Mod: sdl2.KMOD_RCTRL | sdl2.KMOD_NUM}
	w.key(&sdl2.KeyboardEvent{State: sdl2.PRESSED, Keysym: ctrlQ})
	w.windowChanged(sdl2.WINDOWEVENT_FOCUS_LOST)
	w.button(&sdl2.MouseButtonEvent{State: sdl2.PRESSED, Button: sdl2.BUTTON_X1, Clicks: 2})
	want := []platform.Event{
		{Kind: platform.KeyPress, Key: platform.KeyEscape}, {Kind: platform.KeyRelease, Key: platform.KeyEscape},
		{Kind: platform.KeyPress, Key: platform.KeyQ, Rune: 'a', Modifiers: platform.Ctrl},
		{Kind: platform.KeyRelease, Key: platform.KeyQ},
		{Kind: platform.FocusLost}, {Kind: platform.MousePress, Button: 4, Clicks: 2},
	}
	if !slices.Equal(w.events, want) {
		t.Errorf("got %+v", w.events)
	}
}
