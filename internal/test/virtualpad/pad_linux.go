package virtualpad

// #cgo pkg-config: sdl2
// #cgo CFLAGS: -DSDL_DISABLE_IMMINTRIN_H
// #include <stdlib.h>
// #include <SDL.h>
import "C"

import (
	"testing"
	"unsafe"

	"tickmarch/platform"
)

// sdlNames are those of SDL's mappings.
var sdlNames = map[platform.PadButton]string{
	platform.PadA: "a", platform.PadB: "b", platform.PadX: "x", platform.PadY: "y",
	platform.PadBack: "back", platform.PadStart: "start", platform.PadLS: "leftstick", platform.PadRS: "rightstick",
	platform.PadLB: "leftshoulder", platform.PadRB: "rightshoulder",
	platform.PadUp: "dpup", platform.PadDown: "dpdown", platform.PadLeft: "dpleft", platform.PadRight: "dpright",
}

var triggers = map[platform.PadButton]C.int{
	platform.PadLT: C.SDL_CONTROLLER_AXIS_TRIGGERLEFT,
	platform.PadRT: C.SDL_CONTROLLER_AXIS_TRIGGERRIGHT,
}

// Pad is worked by a test. SDL sees a change at its next poll.
type Pad struct {
	t        testing.TB
	joystick *C.SDL_Joystick
}

// Isolate hides the machine's own pads, and lets a window without focus get events. Call it before the window opens.
func Isolate(t testing.TB) {
	t.Setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
	t.Setenv("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", "0x0000/0x0000")
}

// Plug needs an open window, and its thread.
func Plug(t testing.TB) *Pad {
	t.Helper()
	const axes, buttons = C.SDL_CONTROLLER_AXIS_MAX, C.SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1
	device := C.SDL_JoystickAttachVirtual(C.SDL_JOYSTICK_TYPE_GAMECONTROLLER, axes, buttons, 0)
	p := &Pad{t, C.SDL_JoystickOpen(device)}
	if p.joystick == nil {
		t.Fatalf("no virtual pad: %s", C.GoString(C.SDL_GetError()))
	}
	p.Pull(platform.PadLT, 0)
	p.Pull(platform.PadRT, 0)
	return p
}

func (p *Pad) must(status C.int) {
	p.t.Helper()
	if status != 0 {
		p.t.Fatalf("the virtual pad: %s", C.GoString(C.SDL_GetError()))
	}
}

// Unplug takes the pad away, whatever it holds.
func (p *Pad) Unplug() {
	for device := range C.SDL_NumJoysticks() {
		if C.SDL_JoystickGetDeviceInstanceID(device) == C.SDL_JoystickInstanceID(p.joystick) {
			p.must(C.SDL_JoystickDetachVirtual(device))
			break
		}
	}
	C.SDL_JoystickClose(p.joystick)
}

// Hold presses or releases a button, or a trigger all the way.
func (p *Pad) Hold(button platform.PadButton, down bool) {
	var state C.Uint8
	if down {
		state = 1
	}
	if _, is := triggers[button]; is {
		p.Pull(button, float64(state))
		return
	}
	name := C.CString(sdlNames[button])
	defer C.free(unsafe.Pointer(name))
	p.must(C.SDL_JoystickSetVirtualButton(p.joystick, C.int(C.SDL_GameControllerGetButtonFromString(name)), state))
}

// Pull sets a trigger, from 0 to 1.
func (p *Pad) Pull(trigger platform.PadButton, share float64) {
	p.setAxis(triggers[trigger], 2*share-1)
}

// Tilt sets a stick, right and down, each from -1 to 1.
func (p *Pad) Tilt(stick platform.Stick, x, y float64) {
	p.setAxis(2*C.int(stick), x)
	p.setAxis(2*C.int(stick)+1, y)
}

func (p *Pad) setAxis(axis C.int, value float64) {
	p.must(C.SDL_JoystickSetVirtualAxis(p.joystick, axis, C.Sint16(min(max(value, -1), 1)*32767)))
}
