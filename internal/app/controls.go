package app

import (
	"tickmarch/internal/command"
	"tickmarch/internal/config"
	"tickmarch/internal/input"
	"tickmarch/platform"
)

// In pixels at 1280x720.
const (
	panPerTurn = 12
	dragSlack  = 5
)

// controls passes each event to the interface, or else turns it into a command for the game.
type controls struct {
	app    *App
	input  *input.State
	cursor input.Cursor
	look   *lateLook
}

func (c *controls) situation() input.Situation {
	a := c.app
	s := input.Situation{State: a.session.State(), Below: a.World().Below()}
	s.Menu = s.Menu || s.Title // the same few keys work in both
	s.Airborne = s.Below && a.World().Avatar().Airborne
	running := s.State
	running.Lesson = false // during which the player may still look about
	s.InControl = s.Below && a.ui.Clear() && !running.Paused() && !s.Replay.Watching && c.input.Focused()
	return s
}

func (c *controls) handle(events []platform.Event) {
	a := c.app
	a.perform(c.input.Aim())
	for _, e := range events {
		if e.Kind != platform.MouseMove { // A shot goes where the player looks by now, and a load takes no look along.
			a.perform(c.input.Aim())
		}
		c.handleEvent(e)
	}
	c.turnPad()
	s := c.situation()
	if s.Below {
		c.steer(s)
	} else {
		c.pan()
	}
	c.input.ForgetLook()
	a.Window.SetTextInput(a.ui.ConsoleOpen())
	a.Window.CaptureMouse(s.InControl)
}

func (c *controls) handleEvent(e platform.Event) {
	a := c.app
	c.track(e)
	if c.input.TextInputFilter.Interrupts(e) {
		a.Window.SetTextInput(false) // starting again drops a waiting accent
	}
	if c.input.TextInputFilter.Admits(e, a.ui.ConsoleOpen()) {
		c.route(e)
	}
}

func (c *controls) route(e platform.Event) {
	a := c.app
	s := c.situation()
	e = c.input.Resolve(e, s)
	if s.Below || s.Panel {
		c.input.Pointer.Cancel() // the map is out of reach, and would miss the release
	}
	switch {
	case e.Kind == platform.Quit:
		a.perform(command.Command{Verb: command.Quit})
	case e.Kind == platform.PadPress:
		c.pressPad(e, s)
	case e.Kind == platform.MouseMove && c.padInUse(): // too small a move to take over from the pad
	case s.InControl && e.Kind == platform.MouseMove:
		c.look.turn(c.input.Look(e, a.World().Avatar()))
	case input.AltEnter(e):
		a.perform(c.input.Command(e, s))
	case a.ui.ConsoleOpen() || !c.input.Shortcut(e, s.Where()): // only the console has shortcuts of its own
		c.offer(e, s)
	}
}

// offer gives an event to the interface, and then to the game if the interface does not use it.
func (c *controls) offer(e platform.Event, s input.Situation) {
	a := c.app
	commands, used := a.ui.Handle(e, c.input.Action(e, s.Where()))
	a.perform(commands...)
	switch {
	case used:
		a.sounds.handled(e)
		c.input.Pointer.Cancel()
	case c.input.Action(e, s.Where()) == config.March:
		c.marchToPointer(e, s)
	case e.Kind == platform.KeyPress:
		a.perform(c.input.Command(e, s))
	case s.Panel:
		c.pointAtOverview(e)
	case !s.Below:
		c.pointAtMap(e)
	}
}

func (c *controls) pointAtOverview(e platform.Event) {
	if cell, ok := c.app.display.cellAt(e.X, e.Y); ok && e.Kind == platform.MousePress {
		c.app.perform(command.OnCell(command.Look, cell), command.Command{Verb: command.Overview})
	}
}

func (c *controls) pointAtMap(e platform.Event) {
	a, pointer := c.app, &c.input.Pointer
	switch e.Kind {
	case platform.MousePress:
		pointer.Press(e)
	case platform.MouseMove:
		if dx, dy, dragged := pointer.Move(e, dragSlack*a.display.scale()); dragged {
			a.perform(command.Command{Verb: command.Pan, X: int32(-dx), Y: int32(-dy)})
			c.look.drag(dx, dy)
		}
	case platform.MouseRelease:
		clicked := pointer.Release(e)
		if cell, ok := a.display.cellAt(e.X, e.Y); ok && clicked {
			a.perform(command.OnCell(command.Go, cell))
		}
	case platform.Wheel:
		a.perform(command.Command{Verb: command.ZoomBy, X: int32(e.DY), Given: true})
	}
}

func (c *controls) pan() {
	a := c.app
	if right, down := c.input.Direction(config.OnMap); a.ui.Clear() && (right != 0 || down != 0) {
		stride := int32(panPerTurn * a.display.scale())
		a.perform(command.Command{Verb: command.Pan, X: right * stride, Y: down * stride})
	}
}

// steer sends the held walk and block on every turn. While a screen is open, nothing counts as held.
func (c *controls) steer(s input.Situation) {
	a := c.app
	if s.Replay.Watching || s.Dead {
		return
	}
	a.perform(c.input.Aim())
	walk := command.Command{Verb: command.Steer}
	block := command.Command{Verb: command.HoldBlock}
	if a.ui.Clear() {
		walk = c.input.Steer(a.World().Avatar().Facing)
		block = c.input.HoldBlock()
	}
	a.perform(walk, block)
}
