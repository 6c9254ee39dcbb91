package sdl

import (
	"slices"
	"strings"

	sdl2 "github.com/veandco/go-sdl2/sdl"

	"tickmarch/platform"
)

// A trigger lets go well short of where it presses, so that a trembling finger makes one press.
const (
	triggerPress   = 0.35
	triggerRelease = 0.2
)

// padButtons is in the order of SDL's. The Guide button is the system's.
var padButtons = [...]platform.PadButton{
	platform.PadA, platform.PadB, platform.PadX, platform.PadY, platform.PadBack, 0, platform.PadStart,
	platform.PadLS, platform.PadRS, platform.PadLB, platform.PadRB,
	platform.PadUp, platform.PadDown, platform.PadLeft, platform.PadRight,
	platform.PadMisc, platform.PadPaddle1, platform.PadPaddle2, platform.PadPaddle3, platform.PadPaddle4,
	platform.PadTouchpad,
}

// families go by the maker's USB number, or for another maker's pad by SDL's name for it.
var families = [...]struct {
	family platform.PadFamily
	vendor int
	words  []string
}{
	{platform.PlayStationPad, 0x054c, []string{"ps3", "ps4", "ps5", "playstation", "dualshock", "dualsense"}},
	{platform.NintendoPad, 0x057e, []string{"nintendo", "switch", "joy-con"}},
}

func familyOf(vendor int, name string) platform.PadFamily {
	named := func(word string) bool { return strings.Contains(strings.ToLower(name), word) }
	for _, f := range families {
		if vendor == f.vendor || slices.ContainsFunc(f.words, named) {
			return f.family
		}
	}
	return platform.XboxPad
}

// pad is an open controller, and what has been reported of it.
type pad struct {
	controller *sdl2.GameController
	id         sdl2.JoystickID
	family     platform.PadFamily
	down       [platform.PadTouchpad + 1]bool
	sticks     [2][2]float32
}

func (p *pad) event(kind platform.Kind) platform.Event {
	return platform.Event{Kind: kind, Pad: int32(p.id), Family: p.family}
}

// startPads has SDL announce each pad, now or when it is plugged in. If it cannot, there are none.
func startPads() {
	keepPadDrivers()
	_ = sdl2.InitSubSystem(sdl2.INIT_GAMECONTROLLER)
}

func (w *Window) padIndex(id sdl2.JoystickID) int {
	return slices.IndexFunc(w.pads, func(p pad) bool { return p.id == id })
}

// heeded is the pad whose input counts, or nil. In the background SDL still tells of a stick on its way to the middle.
func (w *Window) heeded(id sdl2.JoystickID) *pad {
	at := w.padIndex(id)
	if at < 0 || w.unfocused {
		return nil
	}
	return &w.pads[at]
}

func (w *Window) padChanged(e *sdl2.ControllerDeviceEvent) {
	switch e.Type {
	case sdl2.CONTROLLERDEVICEADDED:
		w.plug(int(e.Which))
	case sdl2.CONTROLLERDEVICEREMOVED:
		w.unplug(e.Which)
	}
}

func (w *Window) plug(device int) {
	controller := sdl2.GameControllerOpen(device)
	if controller == nil {
		return
	}
	family := familyOf(controller.Vendor(), controller.Name())
	p := pad{controller: controller, id: controller.Joystick().InstanceID(), family: family}
	if w.padIndex(p.id) >= 0 { // SDL may announce one twice, and counts the openings
		controller.Close()
		return
	}
	w.pads = append(w.pads, p)
	w.add(p.event(platform.PadPlugged))
}

func (w *Window) unplug(id sdl2.JoystickID) {
	at := w.padIndex(id)
	if at < 0 {
		return
	}
	p := &w.pads[at]
	w.letGo(p)
	w.add(p.event(platform.PadUnplugged))
	p.controller.Close()
	w.pads = slices.Delete(w.pads, at, at+1)
}

func (w *Window) letGo(p *pad) {
	for button := range p.down {
		w.setButton(p, platform.PadButton(button), false)
	}
	w.setStick(p, platform.LeftStick, [2]float32{})
	w.setStick(p, platform.RightStick, [2]float32{})
}

func (w *Window) padButton(e *sdl2.ControllerButtonEvent) {
	if p := w.heeded(e.Which); p != nil && int(e.Button) < len(padButtons) {
		w.setButton(p, padButtons[e.Button], e.State == sdl2.PRESSED)
	}
}

func (w *Window) padAxis(e *sdl2.ControllerAxisEvent) {
	p := w.heeded(e.Which)
	if p == nil {
		return
	}
	value := max(float32(e.Value)/32767, -1)
	switch e.Axis {
	case sdl2.CONTROLLER_AXIS_LEFTX, sdl2.CONTROLLER_AXIS_LEFTY, sdl2.CONTROLLER_AXIS_RIGHTX,
		sdl2.CONTROLLER_AXIS_RIGHTY:
		stick := platform.Stick(e.Axis / 2)
		at := p.sticks[stick]
		at[e.Axis%2] = value
		w.setStick(p, stick, at)
	case sdl2.CONTROLLER_AXIS_TRIGGERLEFT:
		w.setTrigger(p, platform.PadLT, value)
	case sdl2.CONTROLLER_AXIS_TRIGGERRIGHT:
		w.setTrigger(p, platform.PadRT, value)
	}
}

func (w *Window) setTrigger(p *pad, trigger platform.PadButton, pull float32) {
	w.setButton(p, trigger, pull > triggerPress || p.down[trigger] && pull > triggerRelease)
}

func (w *Window) setButton(p *pad, button platform.PadButton, down bool) {
	if button == 0 || p.down[button] == down {
		return
	}
	p.down[button] = down
	e := p.event(platform.PadRelease)
	if down {
		e.Kind = platform.PadPress
	}
	e.PadButton = button
	w.add(e)
}

func (w *Window) setStick(p *pad, stick platform.Stick, at [2]float32) {
	if p.sticks[stick] == at {
		return
	}
	p.sticks[stick] = at
	e := p.event(platform.PadMove)
	e.Stick = stick
	e.X, e.Y = at[0], at[1]
	w.add(e)
}
