package ui

import (
	"tickmarch/internal/command"
	"tickmarch/internal/config"
	"tickmarch/internal/ui/board"
	"tickmarch/internal/ui/screen"
	"tickmarch/internal/ui/text"
	"tickmarch/internal/ui/widget"
	"tickmarch/platform"
	"tickmarch/sim/clock"
)

// Handle gives an event to the top screen, or else to the panels, and reports whether it was theirs.
// The action is what the event is bound to. The commands last until the next call.
func (u *UI) Handle(e platform.Event, action config.Action) (_ []command.Command, used bool) {
	c, slop := u.canvas, float32(screen.Slop)
	if c.Kit != nil {
		slop = max(c.Px(slop), slop)
	}
	switch e.Kind {
	case platform.MouseMove, platform.MousePress:
		c.PointerX, c.PointerY = e.X, e.Y
	case platform.Wheel:
		e.X, e.Y = c.PointerX, c.PointerY
	}
	u.aim.follow(e, slop)
	used = u.screens.Handle(e, action, slop)
	if !used && e.Kind == platform.MousePress {
		return u.panels.Click(e)
	}
	return u.screens.TakeCommands(), used
}

// Pointer is where the mouse or the pad's cursor was last seen, or negative.
func (u *UI) Pointer() (x, y float32) { return u.canvas.PointerX, u.canvas.PointerY }

// Point puts the pointer where the pad's cursor is.
func (u *UI) Point(x, y float32, moved bool) {
	u.canvas.PointerX, u.canvas.PointerY = x, y
	if moved {
		u.aim = aim{moved: true}
	}
}

// aim tells a pointer that looks for a goal from one that was left where it last clicked.
type aim struct {
	click platform.Event
	moved bool // since that click
	turns int  // since it last did
}

// turn stops the aiming after two seconds in which only the map has moved.
func (a *aim) turn(marching bool) {
	a.turns++
	a.moved = a.moved && (!marching || a.turns < 2*clock.StepsPerSecond)
}

func (a *aim) follow(e platform.Event, slop float32) {
	if e.Kind == platform.MousePress || e.Kind == platform.FocusLost {
		*a = aim{click: e}
	} else if e.Kind == platform.MouseMove && (a.moved || !screen.Near(a.click, e, slop)) {
		a.moved, a.turns = true, 0
	}
}

// Aiming reports whether the march to the cell under the pointer is worth previewing.
func (u *UI) Aiming() bool {
	return u.aim.moved && u.inCampaign() && !u.game.World().Below() && u.Clear() && u.panels.PointsAtMap()
}

// StopAiming ends the preview of a march until the pointer moves again.
func (u *UI) StopAiming() { u.aim = aim{} }

// UseDevice makes the hints name a family's buttons, or else the keys.
func (u *UI) UseDevice(family platform.PadFamily, pad bool) {
	if now := (text.Device{Pad: pad, Family: family}); now != u.keys.Device {
		u.keys.Device = now
		u.Point(-1, -1, false)
	}
}

// TakesCursor reports whether the map or the overview is there to be pointed at.
func (u *UI) TakesCursor() bool {
	return u.Clear() && !u.game.World().Below() || u.screens.OnTop(screen.Overview)
}

// screenKeys are the keys that a pad's buttons stand for on a screen. No binding changes them.
var screenKeys = map[platform.PadButton]platform.Key{
	platform.PadA: platform.KeyEnter, platform.PadB: platform.KeyEscape, platform.PadX: platform.KeyDelete,
	platform.PadUp: platform.KeyUp, platform.PadDown: platform.KeyDown,
	platform.PadLeft: platform.KeyLeft, platform.PadRight: platform.KeyRight,
	platform.PadLB: platform.KeyPageUp, platform.PadRB: platform.KeyPageDown,
	platform.PadLT: platform.KeyPageUp, platform.PadRT: platform.KeyPageDown,
}

// throughScreens holds the actions whose buttons still work under a screen that has no use for them.
var throughScreens = map[config.Action]bool{
	config.Menu: true, config.Market: true, config.Jobs: true, config.Journal: true, config.Company: true,
	config.Ledger: true, config.Home: true, config.Calendar: true,
	config.Overview: true, config.Save: true, config.Load: true,
}

// AsKey is the key press that a button's stands for on a screen.
func AsKey(e platform.Event) platform.Event {
	return platform.Event{Kind: platform.KeyPress, Key: screenKeys[e.PadButton], Repeat: e.Repeat}
}

// capturer is the top screen's control that takes all input, or nil.
func (u *UI) capturer() widget.Capturer {
	if s, ok := u.screens.Top().(*widget.Sheet); ok {
		return s.Capturer()
	}
	return nil
}

// HandlePad is Handle for the press of a pad's button.
func (u *UI) HandlePad(e platform.Event, action config.Action) (_ []command.Command, used bool) {
	if c := u.capturer(); c != nil {
		c.Capture(e)
		return nil, true
	}
	if b, ok := u.screens.Top().(*board.Board); ok && b.Shoulder(e) {
		return u.screens.TakeCommands(), true
	}
	overWorld := u.Clear() || u.screens.OnTop(screen.Overview)
	if !overWorld && e.PadButton == platform.PadA && !e.Repeat { // the button that presses also jumps
		u.screens.ExtendGrace()
	}
	commands, used := u.Handle(AsKey(e), "")
	switch {
	case used:
		return commands, overWorld || !screen.Harmless(action) || screenKeys[e.PadButton] != 0
	case e.PadButton == platform.PadB && !e.Repeat && u.padGoesBack(overWorld):
		return append(commands, screen.Verb(command.Back)), true
	}
	return commands, !overWorld && !throughScreens[action] && !screen.Harmless(action)
}

// padGoesBack reports whether the back button closes something, where no screen has used it.
func (u *UI) padGoesBack(overWorld bool) bool {
	if overWorld {
		return u.OverviewOpen() || u.guide.PadCloses(u.game.World().Below(), u.game.World().Player())
	}
	return u.ModalState().Menu
}

// Navigate moves the focus of a screen by a stick's flick, which comes as a press of the d-pad.
func (u *UI) Navigate(flick platform.Event) (commands []command.Command) {
	if !u.Clear() && u.capturer() == nil {
		commands, _ = u.Handle(AsKey(flick), "")
	}
	return commands
}

// Scroll moves a screen's rows by a stick's flick, for those that take no focus.
func (u *UI) Scroll(flick platform.Event) {
	rows := map[platform.PadButton]int{platform.PadUp: -1, platform.PadDown: 1}[flick.PadButton]
	if s, ok := u.screens.Top().(interface{ Scroll(rows int) }); ok && u.screens.TakesInput() {
		s.Scroll(rows)
	}
}
