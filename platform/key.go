package platform

// Key is a place on the keyboard, whatever the layout prints on it. Its value
// is the USB usage ID, and its name is that of the key on a US keyboard.
// Media keys and mouse buttons take the values from 232 up, which USB leaves free.
type Key uint8

// The common keys. [KeyNamed] finds the others.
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

const (
	firstMouseKey = 248
	mouseKeys     = 8
)

// Key lets a button be bound and named as a key is. It is 0 past the eighth button.
func (b Button) Key() Key {
	if b < 1 || b > mouseKeys {
		return 0
	}
	return firstMouseKey + Key(b-1)
}
