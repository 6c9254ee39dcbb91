package below

import (
	"slices"

	"tickmarch/sim/internal/fixed"
)

// threatDistance is how near an enemy must be to keep the player from leaving.
const threatDistance = 96 * tile

// Threatened reports whether an enemy or an arrow is too close for the player to leave.
func (w *World) Threatened() bool {
	near := func(b Body) bool { return b.dangerous() && fixed.Within(b.Pos.To(w.player.Pos), threatDistance) }
	return w.arrowComing() || !w.sheltered(w.player.Pos) && slices.ContainsFunc(w.Bodies, near)
}
