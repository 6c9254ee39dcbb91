package app

import (
	"math"

	"tickmarch/internal/command"
	"tickmarch/internal/input"
	"tickmarch/internal/view"
	"tickmarch/platform"
	"tickmarch/sim"
)

const (
	// cursorReach is the share of the picture that the cursor moves in. Past it the map pans.
	cursorReach = 0.7
	// stickPanPerTurn is in pixels at 1280x720.
	stickPanPerTurn = 16
)

func (d *drawnDisplay) middle() (x, y float32) {
	return float32(d.size.Width) / 2, float32(d.size.Height) / 2
}

func (d *drawnDisplay) marks() []view.Mark { return d.view.Marks() }

func (c *controls) cursorPixel() (x, y float32) {
	x, y = c.app.display.middle()
	return x + c.cursor.X, y + c.cursor.Y
}

// centreCursor puts the cursor in the middle of the picture.
func (c *controls) centreCursor() { c.cursor = input.Cursor{} }

func (c *controls) moveCursor() {
	a := c.app
	tilt := c.input.Pads.Tilt(platform.LeftStick)
	field := input.Field{Scale: a.display.scale()}
	field.ReachX, field.ReachY = a.display.middle()
	if a.World().Below() && !a.ui.OverviewOpen() { // the map will come back with the player in the middle
		c.centreCursor()
	}
	switch {
	case !a.ui.TakesCursor():
		a.ui.Point(-1, -1, false)
		return
	case a.ui.OverviewOpen():
		c.cursor.Move(tilt, field)
	default:
		c.moveOverMap(tilt, field)
	}
	x, y := c.cursorPixel()
	a.ui.Point(x, y, tilt != input.Tilt{} || c.input.Pads.Tilt(platform.RightStick) != input.Tilt{})
}

// moveOverMap moves the cursor over the map. The map pans at the cursor's limit, and with the right stick.
func (c *controls) moveOverMap(tilt input.Tilt, field input.Field) {
	field.ReachX *= cursorReach
	field.ReachY *= cursorReach
	if tilt != (input.Tilt{}) || c.cursor.Settling() {
		field.Target, field.HasTarget = c.nearestTarget(input.SnapRadius * field.Scale)
	}
	x, y := c.cursor.Move(tilt, field)
	pan := c.input.Pads.Tilt(platform.RightStick).Curved()
	dx := math.Round(float64(x + pan.X*stickPanPerTurn*field.Scale))
	dy := math.Round(float64(y + pan.Y*stickPanPerTurn*field.Scale))
	if dx != 0 || dy != 0 {
		c.app.perform(command.Command{Verb: command.Pan, X: int32(dx), Y: int32(dy)})
	}
}

// nearestTarget returns the offset from the cursor to the nearest settlement or mark within a radius.
func (c *controls) nearestTarget(radius float32) (way input.Tilt, found bool) {
	a := c.app
	fromX, fromY := c.cursorPixel()
	consider := func(cell sim.Cell) {
		x, y := a.PixelOf(cell.Centre())
		if far := float32(math.Hypot(float64(x-fromX), float64(y-fromY))); far < radius {
			radius = far
			way = input.Tilt{X: x - fromX, Y: y - fromY}
			found = true
		}
	}
	for i := range a.World().Map().Settlements() {
		_, cell := a.World().Map().Settlement(i)
		consider(cell)
	}
	for _, mark := range a.display.marks() {
		consider(mark.Cell)
	}
	return way, found
}

// Pointer is the pixel of the mouse or of the pad's cursor, or negative.
func (a *App) Pointer() (x, y float32) { return a.ui.Pointer() }
