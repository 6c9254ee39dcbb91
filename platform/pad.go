package platform

import "strings"

// PadButton is a button or a trigger of a gamepad, named as on an Xbox pad. On a Nintendo pad
// A, B, X and Y are the buttons so marked. It is no [Key], since every value of that has a name already.
type PadButton uint8

// The buttons. 0 is none.
const (
	PadA PadButton = iota + 1
	PadB
	PadX
	PadY
	PadBack
	PadStart
	PadLS // the left stick, pressed in
	PadRS
	PadLB
	PadRB
	PadLT
	PadRT
	PadUp
	PadDown
	PadLeft
	PadRight
	PadMisc // Share, Capture or the microphone's
	PadPaddle1
	PadPaddle2
	PadPaddle3
	PadPaddle4
	PadTouchpad
)

// PadFamily decides what is printed on a pad's buttons.
type PadFamily uint8

// The families. A pad of no known family counts as an Xbox pad.
const (
	XboxPad PadFamily = iota
	PlayStationPad
	NintendoPad
)

// Stick is one of a pad's two.
type Stick uint8

// The sticks.
const (
	LeftStick Stick = iota
	RightStick
)

var padButtons = [...]struct {
	name   string
	labels [3]string // by family; the name serves for one that is left out
}{
	PadA:        {"A", [3]string{PlayStationPad: "Cross"}},
	PadB:        {"B", [3]string{PlayStationPad: "Circle"}},
	PadX:        {"X", [3]string{PlayStationPad: "Square"}},
	PadY:        {"Y", [3]string{PlayStationPad: "Triangle"}},
	PadBack:     {"Back", [3]string{"View", "Share", "Minus"}},
	PadStart:    {"Start", [3]string{"Start", "Options", "Plus"}},
	PadLS:       {"LS", [3]string{"LS", "L3", "L stick"}},
	PadRS:       {"RS", [3]string{"RS", "R3", "R stick"}},
	PadLB:       {"LB", [3]string{"LB", "L1", "L"}},
	PadRB:       {"RB", [3]string{"RB", "R1", "R"}},
	PadLT:       {"LT", [3]string{"LT", "L2", "ZL"}},
	PadRT:       {"RT", [3]string{"RT", "R2", "ZR"}},
	PadUp:       {"Up", [3]string{"D-pad ↑", "D-pad ↑", "D-pad ↑"}},
	PadDown:     {"Down", [3]string{"D-pad ↓", "D-pad ↓", "D-pad ↓"}},
	PadLeft:     {"Left", [3]string{"D-pad ←", "D-pad ←", "D-pad ←"}},
	PadRight:    {"Right", [3]string{"D-pad →", "D-pad →", "D-pad →"}},
	PadMisc:     {"Misc", [3]string{"Share", "Mic", "Capture"}},
	PadPaddle1:  {name: "Paddle1"},
	PadPaddle2:  {name: "Paddle2"},
	PadPaddle3:  {name: "Paddle3"},
	PadPaddle4:  {name: "Paddle4"},
	PadTouchpad: {name: "Touchpad"},
}

// String returns the button's name, which is the same on every pad, or "" for a value that is no button.
func (b PadButton) String() string {
	if int(b) >= len(padButtons) {
		return ""
	}
	return padButtons[b].name
}

// Label is what a family of pads calls the button.
func (b PadButton) Label(family PadFamily) string {
	if b.String() == "" || family > NintendoPad || padButtons[b].labels[family] == "" {
		return b.String()
	}
	return padButtons[b].labels[family]
}

// PadButtonNamed finds a button by its name, in any letter case.
func PadButtonNamed(name string) (PadButton, bool) {
	for button, known := range padButtons {
		if known.name != "" && strings.EqualFold(known.name, name) {
			return PadButton(button), true
		}
	}
	return 0, false
}
