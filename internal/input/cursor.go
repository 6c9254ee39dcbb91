package input

import "tickmarch/sim/clock"

// In pixels at 1280x720.
const (
	cursorSpeed = 11 // a turn
	// SnapRadius is how near a target has to be to draw the cursor.
	SnapRadius = 24
)

const (
	// nearTarget slows the cursor, so that it is easy to stop there.
	nearTarget = 0.55
	// For settleTurns after the stick is let go, each turn takes the cursor snapShare of the way to a target.
	settleTurns = clock.StepsPerSecond / 3
	snapShare   = 0.3
)

// Cursor is the pad's pointer, in pixels from the middle of the picture.
type Cursor struct {
	X, Y     float32
	settling int
}

// Field is what a cursor moves in.
type Field struct {
	ReachX, ReachY float32 // from the middle
	Scale          float32 // of the interface
	// Target is the offset from the cursor to the nearest thing within SnapRadius, if there is one.
	Target    Tilt
	HasTarget bool
}

// Settling reports whether the cursor was moved so lately that it may still snap.
func (c *Cursor) Settling() bool { return c.settling > 0 }

// Move runs a turn, and returns how far the cursor was pushed past the edge of its field.
func (c *Cursor) Move(tilt Tilt, f Field) (overX, overY float32) {
	step := tilt.Curved().times(cursorSpeed * f.Scale)
	c.X = min(max(c.X, -f.ReachX), f.ReachX)
	c.Y = min(max(c.Y, -f.ReachY), f.ReachY)
	switch {
	case tilt != Tilt{}:
		c.settling = settleTurns
		if f.HasTarget {
			step = step.times(nearTarget)
		}
	case c.settling > 0:
		c.settling--
		if f.HasTarget {
			step = f.Target.times(snapShare)
		}
	}
	x, y := c.X+step.X, c.Y+step.Y
	c.X = min(max(x, -f.ReachX), f.ReachX)
	c.Y = min(max(y, -f.ReachY), f.ReachY)
	return x - c.X, y - c.Y
}
