// Package platform describes input as plain values.
package platform

// Kind says what an [Event] is, and so which of its fields are set.
type Kind uint8

// The kinds of event.
const (
	Quit         Kind = iota + 1 // the window was closed or lost, or the process was asked to end
	KeyPress                     // Key, Repeat, Modifiers; Rune is what the layout prints on the key, or 0
	KeyRelease                   // Key; also sent for each held key when the focus goes
	Text                         // Rune; only while text input is on
	MouseMove                    // X, Y, DX, DY
	MousePress                   // Button, X, Y, Modifiers, Clicks
	MouseRelease                 // Button, X, Y
	Wheel                        // DY notches, positive away from the user
	FocusLost                    // no fields
	FocusGained                  // no fields
	PadPlugged                   // Pad and Family, as for all below; also sent for pads present at the start
	PadUnplugged                 // after the release of all that it held
	PadPress                     // PadButton
	PadRelease                   // PadButton; also sent for each held button when the focus goes
	PadMove                      // Stick; X (right) and Y (down) from -1 to 1, no dead zone; 0 on losing focus
)

// Button is a mouse button. Those on its side count on from 4.
type Button uint8

// The mouse buttons.
const (
	LeftButton Button = iota + 1
	MiddleButton
	RightButton
)

// Modifiers is a set of the modifier keys, of either side.
type Modifiers uint8

// The modifiers.
const (
	Shift Modifiers = 1 << iota
	Ctrl
	Alt   // also AltGr and Option
	Super // the Windows or Command key
)

// Event is one piece of input. X and Y are in drawable pixels, as a frame's
// are. DX and DY are the mouse's own motion, whatever the pixel density.
type Event struct {
	Kind         Kind
	Key          Key
	Repeat       bool
	Button       Button
	Rune         rune
	X, Y, DX, DY float32
	Modifiers    Modifiers // those that are down
	Clicks       uint8     // 2 for the second press of a double click, and so on
	Pad          int32     // tells the pads apart
	Family       PadFamily
	PadButton    PadButton
	Stick        Stick
}
