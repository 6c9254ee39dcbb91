package below

import (
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/ground"
	"tickmarch/sim/internal/refusal"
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

// Player moves the player's body, and takes its wounds.
type Player struct {
	*Avatar
	*Vitals
	FineSword bool

	burden   travel.Burden
	terrain  *terrain
	observer Observer
}

// Hold sets the direction in which the player walks, or stops them.
func (p *Player) Hold(direction fixed.Vec) { p.Held = fixed.Resized(direction, fixed.Unit) }

// Face turns the player. A zero direction changes only the pitch.
func (p *Player) Face(direction fixed.Vec, pitch int32) {
	if direction != (fixed.Vec{}) {
		p.Facing = fixed.Resized(direction, fixed.Unit)
	}
	p.Pitch = min(max(pitch, -maxPitch), maxPitch)
}

// CheckJump says why Jump must not be called.
func (p *Player) CheckJump() refusal.Reason {
	switch {
	case p.Airborne:
		return refusal.Because("already in the air")
	case p.Dropped:
		return refusal.Because("too spent to jump")
	}
	return refusal.None
}

// Jump leaves the ground. In a siege it also climbs a ladder, or down from the wall.
func (p *Player) Jump() {
	switch {
	case p.Climb != OnGround:
		p.Climb = ClimbingDown
	case p.AtLadder():
		p.Climb = OnWall
	default:
		p.Airborne = true
		p.Rise = jumpSpeed
	}
	p.observer.Jumped()
}

func (p *Player) sheltered() bool { return p.Exposed == 0 && p.terrain.Settled(p.Pos) }

func (p *Player) place() place { return place{p.Pos, p.Z} }

func (p *Player) walk(bodies []Body) {
	p.Dropped = p.Stamina == 0 || p.Dropped && p.Stamina < secondWind
	if p.Held == (fixed.Vec{}) || p.Dropped || p.Health == 0 {
		return
	}
	weight := p.terrain.Weight(p.Pos)
	length := int64(p.terrain.stepLength(p.Pos)) * p.pacePercent() / 100
	if price := travel.Price(length, weight, p.burden); price > int64(p.Stamina) {
		length = length*int64(p.Stamina)/price + 2 // the last of the stamina, rounded up so that it all goes
	}
	step := p.pastEnemies(bodies, p.Held.Times(int32(length)))
	for _, attempt := range [3]fixed.Vec{step, {X: step.X}, {Y: step.Y}} {
		to := p.terrain.Slide(p.Pos, attempt)
		distance := min(p.Pos.To(to).Len(), length)
		if distance > 0 && int64(p.terrain.Footing(to)-p.Z) <= steepest*distance {
			p.Pos = to
			p.Moved = true
			p.Stride += uint32(distance)
			p.Stamina = max(p.Stamina-travel.Points(travel.Price(distance, weight, p.burden)), 0)
			return
		}
	}
}

// pastEnemies bends a step around the first enemy in its way. Others give way.
func (p *Player) pastEnemies(bodies []Body, step fixed.Vec) fixed.Vec {
	to := p.Pos.Plus(step)
	for i := range bodies {
		b := &bodies[i]
		if !fixed.Within(b.Pos.To(to), separation) || !b.dangerous() || p.Pos.To(b.Pos).Dot(step) <= 0 {
			continue
		}
		bent := p.Pos.To(ground.Around(b.Pos, separation, to))
		length := int32(step.Len())
		if fixed.Within(bent, length) {
			return bent
		}
		return fixed.Resized(bent, length)
	}
	return step
}

func (p *Player) fall() {
	damage, landed := p.descend()
	if landed {
		p.observer.Landed()
	}
	if damage > 0 {
		p.wound(damage, Gone, fixed.Vec{})
	}
}

// descend keeps the player on the ground or moves them through the air, and prices a landing.
func (p *Player) descend() (damage travel.Points, landed bool) {
	footing := p.terrain.Footing(p.Pos)
	if !p.Airborne && p.Z-footing <= steepest*travel.StepLength(p.terrain.Weight(p.Pos)) {
		p.Z = footing
		return 0, false
	}
	p.Moved = true
	p.Rise -= gravity
	p.Z += p.Rise
	p.Airborne = p.Z > footing
	if p.Airborne {
		return 0, false
	}
	excess := int64(-p.Rise-safeSpeed) * second / tile
	p.Z = footing
	p.Rise = 0
	return travel.Points(min(max(excess, 0), 100)) * fallDamage, true
}

// wound takes health from the player, unless a settlement shelters them.
func (p *Player) wound(damage travel.Points, by Kind, from fixed.Vec) {
	if p.sheltered() {
		return
	}
	if p.Warded {
		damage /= wardDivisor
	}
	if s := p.terrain.siege; s.Begun { // The player counts as one of the ranks, and so lasts for more than seconds.
		damage = damage / 100 * design.RanksPercent / 100 * travel.Points(100-s.cover(p.Pos, p.Climb == OnWall))
	}
	lost := min(damage, p.Health)
	p.Health -= lost
	p.Hurt = HurtSteps
	p.HurtFrom = fixed.Resized(from, fixed.Unit)
	if lost > 0 { // a corpse can still fall
		p.observer.Struck(by, lost)
	}
}
