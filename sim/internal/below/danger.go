package below

import (
	"slices"

	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/refusal"
)

// threatDistance is how near an enemy must be to keep the player from leaving.
const threatDistance = 96 * tile

// CheckLeave says why the player cannot go up: that must not be a way out of harm.
func (w *World) CheckLeave() refusal.Reason {
	near := func(b Body) bool { return fixed.Within(b.Pos.To(w.Player.Pos), threatDistance) }
	// Ambushers have to be outrun, or going below and up again would be a flight that never fails.
	chasing := func(b Body) bool {
		ambusher := w.Ambush != 0 && b.Side == EnemySide && !b.Running()
		return ambusher && fixed.Within(b.Pos.To(w.Player.Pos), design.ChaseTiles*tile)
	}
	aiming := func(b Body) bool { return b.Target == thePlayer && b.Windup > 0 }
	switch {
	case w.Siege.Begun && w.Battle.Winner != NoSide:
	case w.Siege.Begun:
		return refusal.Because("you cannot leave while the town is under attack")
	case w.InBattle():
		return refusal.Because("there is no map above this battle")
	case w.fallWillHurt():
		return refusal.Because("you cannot leave in the middle of a fall")
	case w.arrowComing() || w.exposedTo(near) || w.exposedTo(chasing) || w.exposedTo(aiming):
		return refusal.Because("you cannot leave with an enemy so close")
	}
	return refusal.None
}

// Dangerous reports whether a fight is under way, an enemy hunts the player, or they could not leave.
func (w *World) Dangerous() bool {
	if w.InBattle() {
		return w.Battle.Winner == NoSide
	}
	hunting := func(b Body) bool { return b.Target == thePlayer }
	return w.Ambushers() > 0 || w.exposedTo(hunting) || w.CheckLeave().Refused()
}

// exposedTo reports whether the player is out of shelter, and a living enemy matches.
func (w *World) exposedTo(matches func(Body) bool) bool {
	return !w.Player.sheltered() &&
		slices.ContainsFunc(w.Bodies, func(b Body) bool { return b.dangerous() && matches(b) })
}

// fallWillHurt reports whether the player is in the air, and lands hard if they keep walking or if they stop.
func (w *World) fallWillHurt() bool {
	return w.Avatar.Airborne && (w.landsHard(w.Avatar.Held) || w.landsHard(fixed.Vec{}))
}

// landsHard plays the rest of a fall on a copy of the player.
func (w *World) landsHard(held fixed.Vec) bool {
	const longestFall = 30 * second // only a made-up state falls for longer
	avatar, vitals := w.Avatar, *w.Player.Vitals
	p := w.Player
	p.Avatar, p.Vitals = &avatar, &vitals
	p.Held = held
	for range longestFall {
		p.walk(w.Bodies)
		if damage, landed := p.descend(); landed {
			return damage > 0 && !p.sheltered()
		}
	}
	return true
}
