package sdl

import sdl2 "github.com/veandco/go-sdl2/sdl"

// Clipboard returns the text on the system's clipboard, or "" if there is none.
func (w *Window) Clipboard() (text string) {
	w.call(func() { text, _ = sdl2.GetClipboardText() })
	return text
}

// SetClipboard puts text on the system's clipboard.
func (w *Window) SetClipboard(text string) error {
	return w.try(func() error { return sdl2.SetClipboardText(text) })
}
