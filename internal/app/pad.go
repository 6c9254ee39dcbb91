package app

import (
	"tickmarch/internal/command"
	"tickmarch/internal/config"
	"tickmarch/internal/input"
	"tickmarch/internal/session"
	"tickmarch/internal/ui"
	"tickmarch/platform"
)

// track updates the input state with an event, and tells the interface which device is in use.
func (c *controls) track(e platform.Event) {
	lost := c.input.Pads.Loses(e)
	c.input.Track(e)
	c.app.ui.UseDevice(c.input.Pads.InUse())
	if lost && c.app.Game.Live {
		c.pauseForLostPad()
	}
}

func (c *controls) pauseForLostPad() {
	a := c.app
	notice := session.Notice{Text: "The gamepad was unplugged.", Tone: session.Warning}
	if s := a.session.State(); a.personPlays() && !s.Menu && !s.Dead {
		a.perform(command.Command{Verb: command.Pause})
		notice.Text = "The gamepad was unplugged, so the game is paused."
	}
	a.ui.Notify(notice)
}

func (c *controls) padInUse() bool {
	_, inUse := c.input.Pads.InUse()
	return inUse
}

// pressPad gives a button to the interface, and then to the game if the interface does not use it.
func (c *controls) pressPad(e platform.Event, s input.Situation) {
	a := c.app
	action := c.input.PadAction(e, s)
	commands, used := a.ui.HandlePad(e, action)
	a.perform(commands...)
	switch {
	case used:
		a.sounds.handled(ui.AsKey(e))
	case a.ui.OverviewOpen() && !s.Menu && e.PadButton == platform.PadA:
		c.lookAtCursor(e)
	case action == config.March:
		c.marchToPointer(e, s)
	default:
		a.perform(c.input.PadCommand(e, s))
	}
}

func (c *controls) lookAtCursor(e platform.Event) {
	if x, y := c.cursorPixel(); !e.Repeat {
		c.pointAtOverview(platform.Event{Kind: platform.MousePress, X: x, Y: y})
	}
}

func (c *controls) marchToPointer(e platform.Event, s input.Situation) {
	a := c.app
	x, y := a.ui.Pointer()
	if c.padInUse() {
		x, y = c.cursorPixel()
	}
	if cell, ok := a.display.cellAt(x, y); ok && x >= 0 && !e.Repeat && !s.Below && a.ui.Clear() {
		a.perform(command.OnCell(command.Go, cell))
		a.ui.StopAiming()
	}
}

// turnPad handles held buttons and tilted sticks, once a turn.
func (c *controls) turnPad() {
	a, pads := c.app, &c.input.Pads
	if e, due := pads.Repeat(); due {
		c.pressPad(e, c.situation())
	}
	if e, due := pads.Flick(platform.LeftStick); due {
		a.perform(a.ui.Navigate(e)...)
	}
	if e, due := pads.Flick(platform.RightStick); due {
		a.ui.Scroll(e)
	}
	if c.situation().InControl {
		c.input.LookByStick(a.World().Avatar())
	}
	if c.padInUse() {
		c.moveCursor()
	}
}
