package below

import (
	"slices"

	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/fixed"
)

// press is a swordsman's step. Between blows he works round to a flank, where a block does not reach.
func (w *World) press(i int, b *Body) {
	w.joinComrades(b)
	w.lunge(b)
	at, hasTarget := w.locate(b, b.Target)
	if hasTarget && b.Timer > 0 && fixed.Within(b.Pos.To(at), design.BanditCircleTiles*tile) {
		b.face(at)
		w.advance(b, sideways(i, b.Facing), design.BanditCirclePercent)
	}
	w.prowl(i, b)
}

// sideways is square to a direction. Neighbours go opposite ways, so that they spread out.
func sideways(i int, v fixed.Vec) fixed.Vec {
	hand := int32(i%2*2 - 1)
	return fixed.Vec{X: -v.Y * hand, Y: v.X * hand}
}

// lunge follows a blow in, so that a late step back does not escape it.
func (w *World) lunge(b *Body) {
	if at, ok := w.locate(b, b.Target); ok && b.Windup > 0 && !fixed.Within(b.Pos.To(at), strikeReach) {
		b.face(at)
		w.advance(b, b.Facing, design.LungePercent)
	}
}

// joinComrades turns an idle outlaw on the player if another is after them, so that none can be drawn off alone.
func (w *World) joinComrades(b *Body) {
	huntingOutlaw := func(other Body) bool { return other.outlaw() && other.Hunts() }
	if b.Target == nobody && slices.ContainsFunc(w.Bodies, huntingOutlaw) {
		b.Target = thePlayer
	}
}
