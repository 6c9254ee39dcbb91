package platform

import (
	"strconv"
	"strings"
)

// nameRuns are runs of names, each from the value of its first key.
var nameRuns = map[Key]string{
	4:   "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z 1 2 3 4 5 6 7 8 9 0",
	40:  "Enter Escape Backspace Tab Space Minus Equals LeftBracket RightBracket Backslash IsoHash",
	51:  "Semicolon Apostrophe Backtick Comma Period Slash CapsLock",
	58:  "F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 PrintScreen ScrollLock Pause",
	73:  "Insert Home PageUp Delete End PageDown Right Left Down Up",
	83:  "NumLock KeypadDivide KeypadMultiply KeypadMinus KeypadPlus KeypadEnter",
	89:  "Keypad1 Keypad2 Keypad3 Keypad4 Keypad5 Keypad6 Keypad7 Keypad8 Keypad9 Keypad0 KeypadPeriod",
	100: "IsoBackslash Menu Power KeypadEquals F13 F14 F15 F16 F17 F18 F19 F20 F21 F22 F23 F24",
	116: "Execute Help Props Select Stop Again Undo Cut Copy Paste Find Mute VolumeUp VolumeDown",
	133: "KeypadComma",
	135: "Ro Kana Yen Henkan Muhenkan",
	144: "Hangul Hanja Katakana Hiragana",
	154: "SysRq",
	224: "LeftCtrl LeftShift LeftAlt LeftSuper RightCtrl RightShift RightAlt RightSuper",
	232: "MediaNext MediaPrevious MediaStop MediaPlay MediaSelect Browser Mail Calculator Computer",
	241: "BrowserSearch BrowserHome BrowserBack BrowserForward BrowserStop BrowserRefresh BrowserBookmarks",

	firstMouseKey: "MouseLeft MouseMiddle MouseRight Mouse4 Mouse5 Mouse6 Mouse7 Mouse8",
}

var keyNames = nameKeys()

// nameKeys calls a key by its number for want of a better name. The values below KeyA are USB's error codes.
func nameKeys() (names [256]string) {
	for first, run := range nameRuns {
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
