package platform

import "strings"

// Key is a place on the keyboard, whatever the layout prints on it. Its value
// is the USB usage ID, and its name is that of the key on a US keyboard.
type Key uint8

// The keys that have names.
const (
	KeyA            Key = 4
	KeyB            Key = 5
	KeyC            Key = 6
	KeyD            Key = 7
	KeyE            Key = 8
	KeyF            Key = 9
	KeyG            Key = 10
	KeyH            Key = 11
	KeyI            Key = 12
	KeyJ            Key = 13
	KeyK            Key = 14
	KeyL            Key = 15
	KeyM            Key = 16
	KeyN            Key = 17
	KeyO            Key = 18
	KeyP            Key = 19
	KeyQ            Key = 20
	KeyR            Key = 21
	KeyS            Key = 22
	KeyT            Key = 23
	KeyU            Key = 24
	KeyV            Key = 25
	KeyW            Key = 26
	KeyX            Key = 27
	KeyY            Key = 28
	KeyZ            Key = 29
	Key1            Key = 30
	Key2            Key = 31
	Key3            Key = 32
	Key4            Key = 33
	Key5            Key = 34
	Key6            Key = 35
	Key7            Key = 36
	Key8            Key = 37
	Key9            Key = 38
	Key0            Key = 39
	KeyEnter        Key = 40
	KeyEscape       Key = 41
	KeyBackspace    Key = 42
	KeyTab          Key = 43
	KeySpace        Key = 44
	KeyMinus        Key = 45
	KeyEquals       Key = 46
	KeyLeftBracket  Key = 47
	KeyRightBracket Key = 48
	KeyBackslash    Key = 49
	KeySemicolon    Key = 51
	KeyApostrophe   Key = 52
	KeyBacktick     Key = 53
	KeyComma        Key = 54
	KeyPeriod       Key = 55
	KeySlash        Key = 56
	KeyF1           Key = 58
	KeyF2           Key = 59
	KeyF3           Key = 60
	KeyF4           Key = 61
	KeyF5           Key = 62
	KeyF6           Key = 63
	KeyF7           Key = 64
	KeyF8           Key = 65
	KeyF9           Key = 66
	KeyF10          Key = 67
	KeyF11          Key = 68
	KeyF12          Key = 69
	KeyInsert       Key = 73
	KeyHome         Key = 74
	KeyPageUp       Key = 75
	KeyDelete       Key = 76
	KeyEnd          Key = 77
	KeyPageDown     Key = 78
	KeyRight        Key = 79
	KeyLeft         Key = 80
	KeyDown         Key = 81
	KeyUp           Key = 82
	KeyKeypadEnter  Key = 88
	KeyLeftCtrl     Key = 224
	KeyLeftShift    Key = 225
	KeyLeftAlt      Key = 226
	KeyRightCtrl    Key = 228
	KeyRightShift   Key = 229
	KeyRightAlt     Key = 230
)

var keyNames = [256]string{
	KeyA: "A", KeyB: "B", KeyC: "C", KeyD: "D", KeyE: "E", KeyF: "F",
	KeyG: "G", KeyH: "H", KeyI: "I", KeyJ: "J", KeyK: "K", KeyL: "L",
	KeyM: "M", KeyN: "N", KeyO: "O", KeyP: "P", KeyQ: "Q", KeyR: "R",
	KeyS: "S", KeyT: "T", KeyU: "U", KeyV: "V", KeyW: "W", KeyX: "X",
	KeyY: "Y", KeyZ: "Z", Key1: "1", Key2: "2", Key3: "3", Key4: "4",
	Key5: "5", Key6: "6", Key7: "7", Key8: "8", Key9: "9", Key0: "0",
	KeyEnter: "Enter", KeyEscape: "Escape", KeyBackspace: "Backspace", KeyTab: "Tab", KeySpace: "Space", KeyMinus: "Minus",
	KeyEquals: "Equals", KeyLeftBracket: "LeftBracket", KeyRightBracket: "RightBracket", KeyBackslash: "Backslash", KeySemicolon: "Semicolon", KeyApostrophe: "Apostrophe",
	KeyBacktick: "Backtick", KeyComma: "Comma", KeyPeriod: "Period", KeySlash: "Slash", KeyF1: "F1", KeyF2: "F2",
	KeyF3: "F3", KeyF4: "F4", KeyF5: "F5", KeyF6: "F6", KeyF7: "F7", KeyF8: "F8",
	KeyF9: "F9", KeyF10: "F10", KeyF11: "F11", KeyF12: "F12", KeyInsert: "Insert", KeyHome: "Home",
	KeyPageUp: "PageUp", KeyDelete: "Delete", KeyEnd: "End", KeyPageDown: "PageDown", KeyRight: "Right", KeyLeft: "Left",
	KeyDown: "Down", KeyUp: "Up", KeyKeypadEnter: "KeypadEnter", KeyLeftCtrl: "LeftCtrl", KeyLeftShift: "LeftShift", KeyLeftAlt: "LeftAlt",
	KeyRightCtrl: "RightCtrl", KeyRightShift: "RightShift", KeyRightAlt: "RightAlt",
}

// String returns the key's name, or "" if it has none.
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
