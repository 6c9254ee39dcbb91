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

// aim is where the player looks, more finely than the world keeps it. It carries the remainder from turn to turn,
// so that a distance gives the same angle at any speed.
type aim struct {
	bearing, pitch float64         // in radians to the right of east, and up
	face           command.Command // what they round to
	unsent         bool
}

// rounded is the facing and the slope that the world has once it has obeyed.
func (a *aim) rounded() (sim.Vec, int32) { return sim.Direction(a.face.X, a.face.Y), a.face.Z }

func anglesOf(facing sim.Vec, slope int32) (bearing, pitch float64) {
	return math.Atan2(float64(facing.Y), float64(facing.X)), math.Atan(float64(slope) / sim.DirectionUnits)
}

// turn returns how far the world's angles will change. Floating point stays on this side: the command has integers.
func (a *aim) turn(avatar sim.AvatarInfo, right, down float64) (left, up float64) {
	if right == 0 && down == 0 {
		return 0, 0
	}
	facing, slope := a.rounded()
	if !a.unsent && (facing != avatar.Facing || slope != avatar.Pitch) { // something else has turned the body
		facing, slope = avatar.Facing, avatar.Pitch
		a.bearing, a.pitch = anglesOf(facing, slope)
	}
	a.bearing += right
	a.pitch = min(max(a.pitch-down, -steepestLook), steepestLook)
	const fine = 1 << 24
	sin, cos := math.Sincos(a.bearing)
	a.face = command.Command{
		Verb: command.Face, X: int32(math.Round(cos * fine)), Y: int32(math.Round(sin * fine)),
		Z: int32(math.Round(math.Tan(a.pitch) * sim.DirectionUnits)),
	}
	a.unsent = true
	oldBearing, oldPitch := anglesOf(facing, slope)
	bearing, pitch := anglesOf(a.rounded())
	return math.Remainder(oldBearing-bearing, 2*math.Pi), pitch - oldPitch
}

// Look takes in motion of the mouse while it steers the body.
// It returns the radians by which that will turn the view, once Aim's command is carried out.
func (in *State) Look(e platform.Event, avatar sim.AvatarInfo) (left, up float64) {
	radians := radiansPerMove * in.settings.MouseSensitivity
	return in.aim.turn(avatar, float64(e.DX)*radians, inverted(float64(e.DY)*radians, in.settings.InvertMouse))
}

// LookByStick takes in a turn's worth of the right stick while it steers the body.
func (in *State) LookByStick(avatar sim.AvatarInfo) {
	tilt := in.Pads.Tilt(platform.RightStick).Curved()
	right := float64(tilt.X) * stickYaw * in.settings.PadSensitivity
	down := float64(tilt.Y) * stickPitch * in.settings.PadSensitivity
	in.aim.turn(avatar, right, inverted(down, in.settings.InvertPad))
}

// ForgetLook drops motion that came too late to turn the body, so that it does not turn the next.
func (in *State) ForgetLook() { in.aim.unsent = false }

// Aim is the command for the motion since the last call. It has no verb if there was none.
func (in *State) Aim() command.Command {
	if !in.aim.unsent {
		return command.Command{}
	}
	in.aim.unsent = false
	return in.aim.face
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
