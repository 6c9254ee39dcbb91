package below

import (
	"errors"

	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/ground"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/travel"
)

// A tile is about a quarter of a metre, which makes the road speed a run.
const (
	EyeHeight = 13 * tile / 2

	gravity    = 64 * tile / (second * second)
	jumpSpeed  = 24 * tile / second
	safeSpeed  = 44 * tile / second // that of a fall of 15 tiles
	fallDamage = travel.Point * 3 / 2
	steepest   = 2 // the slope that can be walked, up or down

	// secondWind is the stamina that a dropped walker needs to get up.
	secondWind = travel.Point / 4
	maxPitch   = 8 * fixed.Unit
)

// Hold sets the direction in which the player walks, or stops them.
func (w *World) Hold(direction fixed.Vec) { w.Avatar.Held = fixed.Resized(direction, fixed.Unit) }

// Face turns the player. A zero direction changes only the pitch.
func (w *World) Face(direction fixed.Vec, pitch int32) {
	if direction != (fixed.Vec{}) {
		w.Avatar.Facing = fixed.Resized(direction, fixed.Unit)
	}
	w.Avatar.Pitch = min(max(pitch, -maxPitch), maxPitch)
}

// Jump leaves the ground.
func (w *World) Jump() error {
	a := &w.Avatar
	switch {
	case a.Airborne:
		return errors.New("already in the air")
	case a.Dropped:
		return errors.New("too spent to jump")
	}
	a.Airborne = true
	a.Rise = jumpSpeed
	w.observer.Jumped()
	return nil
}

func (w *World) walk() {
	a := &w.Avatar
	p := w.player
	a.Dropped = p.Stamina == 0 || a.Dropped && p.Stamina < secondWind
	if a.Held == (fixed.Vec{}) || a.Dropped || p.Health == 0 {
		return
	}
	weight := w.land.Weight(p.Pos.Cell())
	length := int64(w.stepLength(p.Pos)) * w.pacePercent() / 100
	if price := travel.Price(length, weight, w.rules.Burden); price > int64(p.Stamina) {
		length = length*int64(p.Stamina)/price + 2 // the last of the stamina, rounded up so that it all goes
	}
	step := w.pastEnemies(a.Held.Times(int32(length)))
	for _, attempt := range [3]fixed.Vec{step, {X: step.X}, {Y: step.Y}} {
		to := w.floor().Slide(p.Pos, attempt)
		distance := min(p.Pos.To(to).Len(), length)
		if distance > 0 && int64(ground.Footing(w.land, to)-a.Z) <= steepest*distance {
			p.Pos = to
			p.Moved = true
			a.Stride += uint32(distance)
			p.Stamina = max(p.Stamina-travel.Points(travel.Price(distance, weight, w.rules.Burden)), 0)
			return
		}
	}
}

// pastEnemies bends a step around the first enemy in its way. Villagers give way.
func (w *World) pastEnemies(step fixed.Vec) fixed.Vec {
	from := w.player.Pos
	for i := range w.Bodies {
		if b := &w.Bodies[i]; b.dangerous() && fixed.Within(b.Pos.To(from.Plus(step)), separation) &&
			from.To(b.Pos).Dot(step) > 0 {
			bent := from.To(ground.Around(b.Pos, separation, from.Plus(step)))
			length := int32(step.Len())
			if fixed.Within(bent, length) {
				return bent
			}
			return fixed.Resized(bent, length)
		}
	}
	return step
}

func (w *World) fall() {
	damage, landed := w.descend()
	if landed {
		w.observer.Landed()
	}
	if damage > 0 {
		w.wound(damage, Gone)
	}
}

// descend keeps the player on the ground or moves them through the air, and prices a landing.
func (w *World) descend() (damage travel.Points, landed bool) {
	a := &w.Avatar
	footing := ground.Footing(w.land, w.player.Pos)
	if !a.Airborne && a.Z-footing <= steepest*travel.StepLength(w.land.Weight(w.player.Pos.Cell())) {
		a.Z = footing
		return 0, false
	}
	w.player.Moved = true
	a.Rise -= gravity
	a.Z += a.Rise
	a.Airborne = a.Z > footing
	if a.Airborne {
		return 0, false
	}
	excess := int64(-a.Rise-safeSpeed) * second / tile
	a.Z = footing
	a.Rise = 0
	return travel.Points(min(max(excess, 0), 100)) * fallDamage, true
}

// wound takes health from the player, unless they are in a settlement.
func (w *World) wound(damage travel.Points, by Kind) {
	if w.sheltered(w.player.Pos) {
		return
	}
	if w.Avatar.Warded {
		damage /= wardDivisor
	}
	lost := min(damage, w.player.Health)
	w.player.Health -= lost
	w.Avatar.Hurt = HurtSteps
	if lost > 0 { // a corpse can still fall
		w.observer.Struck(by, lost)
	}
}

func (w *World) sheltered(p land.Pos) bool { return w.land.Terrain[p.Cell()].Settled() }
