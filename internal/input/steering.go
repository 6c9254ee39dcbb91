package input

import (
	"math"

	"tickmarch/internal/command"
	"tickmarch/internal/config"
	"tickmarch/platform"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

const (
	radiansPerMove = 0.0025
	steepestLook   = 1.35 // radians
	// A stick that is pushed all the way turns the head by so many radians a turn.
	stickYaw   = 3.2 / clock.StepsPerSecond
	stickPitch = 2.0 / clock.StepsPerSecond
	// walkBearings is how many ways a stick can walk, so that its tremor is not recorded on every step.
	walkBearings = 64
)

// Look takes in motion of the mouse while it steers the body.
func (in *State) Look(e platform.Event) {
	in.lookX += e.DX
	in.lookY += e.DY
}

// LookByStick takes in a turn's worth of the right stick while it steers the body.
func (in *State) LookByStick() { in.stickLook = in.Pads.Tilt(platform.RightStick).Curved() }

// ForgetLook drops motion that came too late to turn the body, so that it does not turn the next.
func (in *State) ForgetLook() {
	in.lookX, in.lookY = 0, 0
	in.stickLook = Tilt{}
}

// Aim turns the motion since the last call into a command, which has no verb if there was none.
// Floating point stays on this side: the command carries integers.
func (in *State) Aim(avatar sim.AvatarInfo) command.Command {
	right, down := in.turn()
	in.ForgetLook()
	if right == 0 && down == 0 {
		return command.Command{}
	}
	bearing := math.Atan2(float64(avatar.Facing.Y), float64(avatar.Facing.X)) + right
	pitch := math.Atan(float64(avatar.Pitch)/sim.DirectionUnits) - down
	pitch = min(max(pitch, -steepestLook), steepestLook)
	const fine = 1 << 24
	return command.Command{
		Verb: command.Face, X: int32(math.Cos(bearing) * fine), Y: int32(math.Sin(bearing) * fine),
		Z: int32(math.Round(math.Tan(pitch) * sim.DirectionUnits)),
	}
}

// turn returns how far the mouse and the stick turn the head, in radians.
func (in *State) turn() (right, down float64) {
	mouse, pad := radiansPerMove*in.settings.MouseSensitivity, in.settings.PadSensitivity
	right = float64(in.lookX)*mouse + float64(in.stickLook.X)*stickYaw*pad
	down = inverted(float64(in.lookY)*mouse, in.settings.InvertMouse)
	return right, down + inverted(float64(in.stickLook.Y)*stickPitch*pad, in.settings.InvertPad)
}

func inverted(down float64, invert bool) float64 {
	if invert {
		return -down
	}
	return down
}

// bearing is the tilt's direction as whole numbers, right and back.
func (t Tilt) bearing() (right, back int32) {
	const step, length = 2 * math.Pi / walkBearings, 256
	sin, cos := math.Sincos(math.Round(math.Atan2(float64(t.Y), float64(t.X))/step) * step)
	return int32(math.Round(cos * length)), int32(math.Round(sin * length))
}

// Steer is the walk that the held keys, or else the left stick, ask of a body that faces this way.
func (in *State) Steer(facing sim.Vec) command.Command {
	right, back := in.Direction(config.Below)
	if tilt := in.Pads.Tilt(platform.LeftStick); right == 0 && back == 0 && tilt != (Tilt{}) {
		right, back = tilt.bearing()
	}
	return command.Command{Verb: command.Steer, X: -facing.X*back - facing.Y*right, Y: -facing.Y*back + facing.X*right}
}

// HoldBlock is the block that the held keys ask for.
func (in *State) HoldBlock() command.Command {
	return command.Command{Verb: command.HoldBlock, X: in.holds(config.Block, config.Below)}
}
