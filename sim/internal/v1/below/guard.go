package below

import (
	"slices"

	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/travel"
	"tickmarch/sim/internal/v1/design"
)

const (
	guardHealth = design.GuardHealth * travel.Point
	// guardLost is how far behind a wall or a river may keep the guard, before he is taken to have found a way round.
	guardLost = 2 * design.GuardLeashTiles * tile
)

// Mend is a tick of the guard's recovery. It shows the next time that he comes below.
func (w *World) Mend() {
	if w.Fight.GuardWounds == 0 {
		return
	}
	health := guardHealth - w.Fight.GuardWounds
	travel.Recover(&health, guardHealth, 1)
	if !w.rules.Guarded {
		health = guardHealth // the next is another man
	}
	w.Fight.GuardWounds = guardHealth - health
}

// GuardDown reports whether the guard is too hurt to fight.
func (w *World) GuardDown() bool {
	standing := slices.ContainsFunc(w.Bodies, func(b Body) bool { return b.Kind == Bodyguard && b.Health > 0 })
	return w.rules.Guarded && !standing && guardHealth-w.Fight.GuardWounds < design.GuardFitHealth*travel.Point
}

// musterGuard keeps the guard's body in step with his hire and his wounds.
func (w *World) musterGuard() {
	i := slices.IndexFunc(w.Bodies, func(b Body) bool { return b.Kind == Bodyguard })
	if i < 0 {
		w.callGuard()
		return
	}
	b := &w.Bodies[i]
	w.Fight.GuardWounds = guardHealth - travel.Points(min(max(b.Health, 0), design.GuardHealth))*travel.Point
	if !w.rules.Guarded || b.Health > 0 && !fixed.Within(b.Pos.To(w.player.Pos), guardLost) {
		*b = Body{}
	}
}

// callGuard sets a guard who is fit to fight at the player's left hand, or as near as there is room.
func (w *World) callGuard() {
	if !w.rules.Guarded || w.GuardDown() {
		return
	}
	facing := w.Avatar.Facing
	at := w.player.Pos.Plus(facing.Times(9 * tile)).Plus(fixed.Vec{X: facing.Y, Y: -facing.X}.Times(7 * tile))
	if !w.floor().Free(at) {
		at = w.player.Pos
	}
	w.place(Body{
		Kind: Bodyguard, Pos: at, Facing: facing, Health: int16((guardHealth - w.Fight.GuardWounds) / travel.Point),
	})
}

// escort is the guard's step. He starts no fight, and does not stray.
func (w *World) escort(i int, b *Body) {
	if _, ok := w.locate(b, b.Target); !ok || b.Windup == 0 {
		b.Windup = 0
		b.Target = w.nearestAttacker(b)
	}
	switch way := b.Pos.To(w.player.Pos); {
	case b.Target != nobody:
		w.lunge(b)
		w.attack(i, b)
	case !fixed.Within(way, design.GuardHeelTiles*tile):
		b.Facing = fixed.Resized(way, fixed.Unit)
		w.advance(b, b.Facing, design.GuardPacePercent)
	}
}

func (w *World) nearestAttacker(guard *Body) target {
	nearest, least := nobody, int64(0)
	for i := range w.Bodies {
		b := &w.Bodies[i]
		at, _ := w.locate(b, b.Target)
		attacks := b.Hunts() || b.dangerous() && b.Target != nobody && at == guard.Pos
		if !attacks || !fixed.Within(w.player.Pos.To(b.Pos), design.GuardLeashTiles*tile) {
			continue
		}
		if way := guard.Pos.To(b.Pos); nearest == nobody || way.Dot(way) < least {
			nearest, least = firstBody+target(i), way.Dot(way)
		}
	}
	return nearest
}
