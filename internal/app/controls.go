package app

import (
	"math"

	"tickmarch/internal/art"
	"tickmarch/internal/command"
	"tickmarch/internal/ui"
	"tickmarch/platform"
	"tickmarch/sim"
)

const (
	panPerTurn     = 12 // pixels at 1280x720
	dragThreshold  = 5
	radiansPerMove = 0.0025
	steepestLook   = 1.35 // radians
)

// controls is the state of the player's hands.
type controls struct {
	held      [256]bool
	unfocused bool

	pressed        platform.Button // on the map, and not yet released
	pressX, pressY float32
	dragging       bool

	lookX, lookY float32 // mouse motion not yet sent to the world
	walking      sim.Vec // what the keys last told the world
	walkIsStale  bool    // a loaded world holds the keys of whoever saved it
}

func (a *App) handle(events []platform.Event) {
	if a.screen == nil {
		return
	}
	for _, e := range events {
		a.handleEvent(e)
	}
	if a.world.Below() {
		a.steer()
	} else if right, down := a.heldDirection(); right != 0 || down != 0 {
		stride := panPerTurn * a.screen.kit.Scale
		a.screen.view.Camera.Pan(right*stride, down*stride)
	}
	a.Window.SetTextInput(a.ui.Console.Open)
	a.Window.CaptureMouse(a.inControl())
}

func (a *App) handleEvent(e platform.Event) {
	switch c := &a.controls; e.Kind {
	case platform.Quit:
		a.doVerb(command.Quit)
	case platform.KeyPress:
		a.pressKey(e)
	case platform.KeyRelease:
		c.held[e.Key] = false
	case platform.Text:
		if a.ui.Console.Open {
			a.ui.Console.Type(e.Rune)
		}
	case platform.MouseMove:
		a.moveMouse(e)
	case platform.MousePress:
		a.pressMouse(e)
	case platform.MouseRelease:
		a.releaseMouse(e)
	case platform.Wheel:
		if a.ui.Console.Open {
			a.ui.Console.Scroll(3 * int(e.DY))
		} else if a.mapInReach() {
			a.screen.view.Camera.ZoomAt(int(e.DY), a.ui.PointerX, a.ui.PointerY)
		}
	case platform.FocusLost, platform.FocusGained:
		c.unfocused, c.pressed = e.Kind == platform.FocusLost, 0
	}
}

// inControl reports whether the mouse and keys move the player's body. Only then is the mouse held.
func (a *App) inControl() bool {
	return a.world.Below() && !a.situation().Paused && !a.ui.Console.Open && !a.controls.unfocused && !a.watching()
}

func (a *App) mapInReach() bool { return !a.world.Below() && !a.scene.menu && !a.scene.overview }

func (a *App) moveMouse(e platform.Event) {
	c := &a.controls
	if a.inControl() {
		c.lookX, c.lookY = c.lookX+e.DX, c.lookY+e.DY
		return
	}
	a.ui.PointerX, a.ui.PointerY = e.X, e.Y
	if c.pressed != 0 && (c.dragging || math.Hypot(float64(e.X-c.pressX), float64(e.Y-c.pressY)) > float64(a.screen.kit.Px(dragThreshold))) {
		a.screen.view.Camera.Pan(c.pressX-e.X, c.pressY-e.Y)
		c.dragging, c.pressX, c.pressY = true, e.X, e.Y
	}
}

func (a *App) pressMouse(e platform.Event) {
	c, left := &a.controls, e.Button == platform.LeftButton
	switch {
	case a.inControl():
		if left {
			a.doVerb(command.Attack)
		}
	case a.ui.Covers(e.X, e.Y):
		if left {
			a.doAll(a.ui.Click(e.X, e.Y))
		}
	case a.scene.overview:
		if at, ok := a.screen.view.OverviewPosAt(e.X, e.Y); ok {
			a.doAll(ui.Commands{onCell(command.Look, at), {Verb: command.Overview}})
		}
	case a.mapInReach():
		c.pressed, c.pressX, c.pressY, c.dragging = e.Button, e.X, e.Y, false
	}
}

func (a *App) releaseMouse(e platform.Event) {
	c := &a.controls
	if e.Button != c.pressed {
		return
	}
	if c.pressed = 0; e.Button != platform.LeftButton || c.dragging || !a.mapInReach() {
		return
	}
	goal := a.screen.view.Camera.PosAt(e.X, e.Y)
	if i, ok := a.screen.view.SettlementAt(e.X, e.Y); ok { // a settlement is drawn larger than its cell
		_, cell := a.world.Map().Settlement(i)
		goal = cell.Centre()
	}
	a.doAll(ui.Commands{onCell(command.Goto, goal)})
}

func onCell(verb command.Verb, p sim.Pos) command.Command {
	return command.Command{Verb: verb, X: int32(p.Cell().X()), Y: int32(p.Cell().Y()), Given: true}
}

// steer tells the world where the player looks and walks, when that has changed.
// Floating point stays on this side: the commands carry integers.
func (a *App) steer() {
	c := &a.controls
	if a.watching() || a.world.Dead() {
		return
	}
	if c.lookX != 0 || c.lookY != 0 {
		a.look(c.lookX, c.lookY)
		c.lookX, c.lookY = 0, 0
	}
	right, back := a.heldDirection()
	facing := a.world.Avatar().Facing
	walk := sim.Vec{X: -facing.X*int32(back) - facing.Y*int32(right), Y: -facing.Y*int32(back) + facing.X*int32(right)}
	if walk != c.walking || c.walkIsStale {
		c.walking, c.walkIsStale = walk, false
		a.show(a.apply(sim.Command{Op: sim.Walk, X: walk.X, Y: walk.Y}))
	}
}

func (a *App) look(right, down float32) {
	avatar, turn := a.world.Avatar(), radiansPerMove*a.Settings.MouseSensitivity
	if a.Settings.InvertMouse {
		down = -down
	}
	yaw := float64(art.Yaw(avatar.Facing)) - float64(right)*turn
	pitch := min(max(math.Atan(float64(avatar.Pitch)/sim.DirectionUnits)-float64(down)*turn, -steepestLook), steepestLook)
	const fine = 1 << 24
	a.show(a.apply(sim.Command{
		Op: sim.Face, X: int32(math.Cos(yaw) * fine), Y: int32(-math.Sin(yaw) * fine), Z: int32(math.Round(math.Tan(pitch) * sim.DirectionUnits)),
	}))
}
