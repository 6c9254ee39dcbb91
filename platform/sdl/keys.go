package sdl

import (
	"unicode"

	sdl2 "github.com/veandco/go-sdl2/sdl"

	"tickmarch/platform"
)

const firstMediaKey = 232

// keyAt is the key in a place, or 0. SDL numbers places as USB does, but for the media keys.
func keyAt(place sdl2.Scancode) platform.Key {
	switch {
	case place <= sdl2.SCANCODE_RGUI:
		return platform.Key(place)
	case place == sdl2.SCANCODE_MODE:
		return platform.KeyRightAlt
	case place == sdl2.SCANCODE_AUDIOMUTE:
		return sdl2.SCANCODE_MUTE
	case place >= sdl2.SCANCODE_AUDIONEXT && place < sdl2.SCANCODE_AUDIOMUTE:
		return firstMediaKey + platform.Key(place-sdl2.SCANCODE_AUDIONEXT)
	case place > sdl2.SCANCODE_AUDIOMUTE && place <= sdl2.SCANCODE_AC_BOOKMARKS:
		return firstMediaKey + platform.Key(place-sdl2.SCANCODE_AUDIONEXT-1)
	}
	return 0
}

// keyOf goes by the place, except where the system has made Escape or Backspace of another key.
func keyOf(sym sdl2.Keysym) platform.Key {
	switch sym.Sym {
	case sdl2.K_ESCAPE:
		return platform.KeyEscape
	case sdl2.K_BACKSPACE:
		return platform.KeyBackspace
	case sdl2.K_CAPSLOCK:
		return sdl2.SCANCODE_CAPSLOCK
	}
	return keyAt(sym.Scancode)
}

// legend is the character that the layout prints on a key, or 0.
func legend(sym sdl2.Keysym) rune {
	if !unicode.IsPrint(rune(sym.Sym)) {
		return 0
	}
	return rune(sym.Sym)
}

var modifierMasks = [...]struct {
	mask     uint16
	modifier platform.Modifiers
}{
	{sdl2.KMOD_SHIFT, platform.Shift},
	{sdl2.KMOD_CTRL, platform.Ctrl},
	{sdl2.KMOD_ALT, platform.Alt},
	{sdl2.KMOD_GUI, platform.Super},
}

func modifiersOf(state uint16) (down platform.Modifiers) {
	for _, m := range modifierMasks {
		if state&m.mask != 0 {
			down |= m.modifier
		}
	}
	return down
}
