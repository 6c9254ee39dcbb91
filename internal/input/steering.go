package input

import (
	"math"

	"tickmarch/internal/command"
	"tickmarch/internal/config"
	"tickmarch/platform"
	"tickmarch/sim"
)

const (
	radiansPerMove = 0.0025
	steepestLook   = 1.35 // radians
)

// Look takes in motion of the mouse while it steers the body.
func (h *Hands) Look(e platform.Event) {
	h.lookX += e.DX
	h.lookY += e.DY
}

// ForgetLook drops motion that came too late to turn the body, so that it does not turn the next.
func (h *Hands) ForgetLook() { h.lookX, h.lookY = 0, 0 }

// Aim turns the motion since the last call into a command, which has no verb if there was none.
// Floating point stays on this side: the command carries integers.
func (h *Hands) Aim(avatar sim.AvatarInfo) command.Command {
	right, down := float64(h.lookX), float64(h.lookY)
	h.ForgetLook()
	if right == 0 && down == 0 {
		return command.Command{}
	}
	if h.settings.InvertMouse {
		down = -down
	}
	turn := radiansPerMove * h.settings.MouseSensitivity
	bearing := math.Atan2(float64(avatar.Facing.Y), float64(avatar.Facing.X)) + right*turn
	pitch := math.Atan(float64(avatar.Pitch)/sim.DirectionUnits) - down*turn
	pitch = min(max(pitch, -steepestLook), steepestLook)
	const fine = 1 << 24
	return command.Command{
		Verb: command.Face, X: int32(math.Cos(bearing) * fine), Y: int32(math.Sin(bearing) * fine),
		Z: int32(math.Round(math.Tan(pitch) * sim.DirectionUnits)),
	}
}

// Steer is the walk that the held keys ask of a body that faces this way.
func (h *Hands) Steer(facing sim.Vec) command.Command {
	right, back := h.Direction(config.Below)
	return command.Command{Verb: command.Steer, X: -facing.X*back - facing.Y*right, Y: -facing.Y*back + facing.X*right}
}

// Brace is the block that the held keys ask for.
func (h *Hands) Brace() command.Command {
	return command.Command{Verb: command.Brace, X: h.holds(config.Block, config.Below)}
}
