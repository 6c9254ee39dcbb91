package below

import (
	"slices"

	"tickmarch/sim/internal/fixed"
)

// threatDistance is how near an enemy must be to keep the player from leaving.
const threatDistance = 96 * tile

// Threatened reports whether an enemy or an arrow is too close for the player to leave.
func (w *World) Threatened() bool {
	return w.arrowComing() || w.exposedTo(func(b Body) bool { return fixed.Within(b.Pos.To(w.player.Pos), threatDistance) })
}

// Hunted reports whether an enemy is after the player, however far off.
func (w *World) Hunted() bool {
	return w.exposedTo(func(b Body) bool { return b.Target == thePlayer })
}

// BlowComing reports whether an enemy is winding up or drawing at the player, or an arrow is on its way.
func (w *World) BlowComing() bool {
	return w.arrowComing() || w.exposedTo(func(b Body) bool { return b.Target == thePlayer && b.Windup > 0 })
}

// exposedTo reports whether the player is out of shelter, and a living enemy matches.
func (w *World) exposedTo(matches func(Body) bool) bool {
	return !w.sheltered(w.player.Pos) && slices.ContainsFunc(w.Bodies, func(b Body) bool { return b.dangerous() && matches(b) })
}

// FallWillHurt reports whether the player is in the air, and lands hard if they keep walking or if they stop.
func (w *World) FallWillHurt() bool {
	return w.Avatar.Airborne && (w.landsHard(w.Avatar.Held) || w.landsHard(fixed.Vec{}))
}

// landsHard plays the rest of a fall on a copy of the player.
func (w *World) landsHard(held fixed.Vec) bool {
	const longestFall = 30 * second // only a made-up state falls for longer
	state := *w.State
	state.Avatar.Held = held
	player := *w.player
	trial := World{State: &state, player: &player, land: w.land, rules: w.rules}
	for range longestFall {
		trial.walk()
		if damage, landed := trial.descend(); landed {
			return damage > 0 && !w.sheltered(player.Pos)
		}
	}
	return true
}
