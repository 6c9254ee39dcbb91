package platform

import (
	"strconv"
	"strings"
)

var commonNames = [256]string{
	KeyA: "A", KeyB: "B", KeyC: "C", KeyD: "D", KeyE: "E", KeyF: "F",
	KeyG: "G", KeyH: "H", KeyI: "I", KeyJ: "J", KeyK: "K", KeyL: "L",
	KeyM: "M", KeyN: "N", KeyO: "O", KeyP: "P", KeyQ: "Q", KeyR: "R",
	KeyS: "S", KeyT: "T", KeyU: "U", KeyV: "V", KeyW: "W", KeyX: "X",
	KeyY: "Y", KeyZ: "Z", Key1: "1", Key2: "2", Key3: "3", Key4: "4",
	Key5: "5", Key6: "6", Key7: "7", Key8: "8", Key9: "9", Key0: "0",
	KeyEnter: "Enter", KeyEscape: "Escape", KeyBackspace: "Backspace", KeyTab: "Tab", KeySpace: "Space",
	KeyMinus:  "Minus",
	KeyEquals: "Equals", KeyLeftBracket: "LeftBracket", KeyRightBracket: "RightBracket", KeyBackslash: "Backslash",
	KeySemicolon: "Semicolon", KeyApostrophe: "Apostrophe",
	KeyBacktick: "Backtick", KeyComma: "Comma", KeyPeriod: "Period", KeySlash: "Slash", KeyF1: "F1", KeyF2: "F2",
	KeyF3: "F3", KeyF4: "F4", KeyF5: "F5", KeyF6: "F6", KeyF7: "F7", KeyF8: "F8",
	KeyF9: "F9", KeyF10: "F10", KeyF11: "F11", KeyF12: "F12", KeyInsert: "Insert", KeyHome: "Home",
	KeyPageUp: "PageUp", KeyDelete: "Delete", KeyEnd: "End", KeyPageDown: "PageDown", KeyRight: "Right",
	KeyLeft: "Left",
	KeyDown: "Down", KeyUp: "Up", KeyKeypadEnter: "KeypadEnter", KeyLeftCtrl: "LeftCtrl", KeyLeftShift: "LeftShift",
	KeyLeftAlt:   "LeftAlt",
	KeyRightCtrl: "RightCtrl", KeyRightShift: "RightShift", KeyRightAlt: "RightAlt",
}

// rareNames are runs of names, each from the value of its first key.
var rareNames = map[Key]string{
	50:  "IsoHash",
	57:  "CapsLock",
	70:  "PrintScreen ScrollLock Pause",
	83:  "NumLock KeypadDivide KeypadMultiply KeypadMinus KeypadPlus",
	89:  "Keypad1 Keypad2 Keypad3 Keypad4 Keypad5 Keypad6 Keypad7 Keypad8 Keypad9 Keypad0 KeypadPeriod",
	100: "IsoBackslash Menu Power KeypadEquals F13 F14 F15 F16 F17 F18 F19 F20 F21 F22 F23 F24",
	116: "Execute Help Props Select Stop Again Undo Cut Copy Paste Find Mute VolumeUp VolumeDown",
	133: "KeypadComma",
	135: "Ro Kana Yen Henkan Muhenkan",
	144: "Hangul Hanja Katakana Hiragana",
	154: "SysRq",
	227: "LeftSuper",
	231: "RightSuper",
	232: "MediaNext MediaPrevious MediaStop MediaPlay MediaSelect Browser Mail Calculator Computer",
	241: "BrowserSearch BrowserHome BrowserBack BrowserForward BrowserStop BrowserRefresh BrowserBookmarks",

	firstMouseKey: "MouseLeft MouseMiddle MouseRight Mouse4 Mouse5 Mouse6 Mouse7 Mouse8",
}

var keyNames = nameKeys()

// nameKeys calls a key by its number for want of a better name. The values below KeyA are USB's error codes.
func nameKeys() [256]string {
	names := commonNames
	for first, run := range rareNames {
		copy(names[first:], strings.Fields(run))
	}
	for key := int(KeyA); key < len(names); key++ {
		if names[key] == "" {
			names[key] = "Key" + strconv.Itoa(key)
		}
	}
	return names
}

// String returns the key's name, or "" for a value that is no key.
func (k Key) String() string { return keyNames[k] }

// KeyNamed finds a key by its name, in any letter case.
func KeyNamed(name string) (Key, bool) {
	for key, known := range keyNames {
		if known != "" && strings.EqualFold(known, name) {
			return Key(key), true
		}
	}
	return 0, false
}
