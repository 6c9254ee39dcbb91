package below

import (
	"errors"
	"slices"

	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/ground"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/travel"
)

// Action is a swing or a spell.
type Action uint8

// The actions.
const (
	Swing Action = iota
	CastBolt
	CastHeal
	CastWard
	ActionCount
)

// String names the action.
func (a Action) String() string {
	if a >= ActionCount {
		return "unknown"
	}
	return actionNames[a]
}

var actionNames = [ActionCount]string{Swing: "swing", CastBolt: "bolt", CastHeal: "heal", CastWard: "ward"}

// Costs holds each action's cooldown, authored in seconds and held in steps, and the mana it needs.
var Costs = [ActionCount]struct {
	Cooldown uint16
	Mana     travel.Points
}{
	Swing:    {0.5 * second, 0},
	CastBolt: {1 * second, 8 * travel.Point},
	CastHeal: {4 * second, 15 * travel.Point},
	CastWard: {0.25 * second, wardDrain},
}

const (
	swingReach  = 12 * tile
	swingDamage = 20
	healing     = 35 * travel.Point
	wardDrain   = 4 * travel.Point / second
	wardDivisor = 4

	boltSpeed  = 112 * tile / second
	boltDamage = 30
	boltRadius = 4 * tile
	boltSteps  = 2 * second
	// BurstSteps is how long a bolt's burst shows.
	BurstSteps = second / 4
)

// Reasons for which an action is refused.
var (
	ErrCoolingDown = errors.New("not ready yet")
	errNoMana      = errors.New("not enough mana")
	errUnhurt      = errors.New("already at full health")
)

// Use swings or casts. Casting the ward again drops it.
func (w *World) Use(action Action) error {
	a := &w.Avatar
	p := w.player
	cost := Costs[action]
	switch {
	case action == CastWard && a.Warded:
		a.Warded = false
		return nil
	case a.Cooldowns[action] > 0:
		return ErrCoolingDown
	case p.Mana < cost.Mana:
		return errNoMana
	case action == CastHeal && p.Health == travel.FullHealth:
		return errUnhurt
	}
	a.Cooldowns[action] = cost.Cooldown
	w.observer.Used(action)
	switch action {
	case Swing:
		w.combat.swing()
	case CastBolt:
		p.Mana -= cost.Mana
		w.launchBolt()
	case CastHeal:
		p.Mana -= cost.Mana
		p.Health = min(p.Health+healing, travel.FullHealth)
	case CastWard:
		a.Warded = true
	}
	return nil
}

func (w *World) coolDown() {
	for i := range w.Avatar.Cooldowns {
		countDown(&w.Avatar.Cooldowns[i])
	}
	countDown(&w.Avatar.Hurt)
}

func countDown[T uint8 | uint16](steps *T) { *steps = max(*steps, 1) - 1 }

func (w *World) sustainWard() {
	if w.Avatar.Warded {
		w.player.Mana = max(w.player.Mana-wardDrain, 0)
		w.Avatar.Warded = w.player.Mana > 0
	}
}

// inSwing reports whether a body is an enemy in reach, within 60 degrees of the facing.
func (w *World) inSwing(b *Body) bool {
	way := w.player.Pos.To(b.Pos)
	return b.dangerous() && fixed.Within(way, swingReach) && way.Dot(w.Avatar.Facing) >= way.Len()*fixed.Unit/2
}

func (w *World) launchBolt() {
	a := &w.Avatar
	aim := fixed.Resized(fixed.Vec{X: fixed.Unit, Y: a.Pitch}, boltSpeed)
	if len(w.Bolts) < maxBolts {
		w.Bolts = append(w.Bolts, Bolt{
			Pos: w.player.Pos.Plus(a.Facing.Times(2 * tile)), Velocity: a.Facing.Times(aim.X),
			Z: a.Z + EyeHeight - tile, Rise: aim.Y, Life: boltSteps + BurstSteps,
		})
	}
}

func (w *World) flyBolts() {
	for i := range w.Bolts {
		b := &w.Bolts[i]
		countDown(&b.Life)
		if b.Life <= BurstSteps {
			continue
		}
		b.Pos = b.Pos.Plus(b.Velocity)
		b.Z += b.Rise
		burst := w.collideBolt(b)
		if burst {
			b.Life = BurstSteps
		}
	}
	w.Bolts = slices.DeleteFunc(w.Bolts, func(b Bolt) bool { return b.Life == 0 })
}

// collideBolt strikes the first enemy that a bolt touches, and reports whether it touched anything.
func (w *World) collideBolt(bolt *Bolt) bool {
	const bodyHeight = 10 * tile
	above := w.aboveGround(bolt.Pos, bolt.Z)
	for i := range w.Bodies {
		if b := &w.Bodies[i]; above < bodyHeight && b.dangerous() && fixed.Within(bolt.Pos.To(b.Pos), boltRadius) {
			w.strike(b, boltDamage, thePlayer, fixed.Resized(bolt.Velocity, fixed.Unit))
			return true
		}
	}
	return w.solid(bolt.Pos, above)
}

// aboveGround is how far a height is over the ground or the water.
func (w *World) aboveGround(at land.Pos, z int32) int32 {
	return z - max(ground.Footing(w.land, at), 0)
}

// solid reports whether the ground or a prop stops what flies so high above a place.
func (w *World) solid(at land.Pos, above int32) bool {
	const propHeight = 16 * tile
	return above < 0 || above < propHeight && !w.floor().Free(at) && !ground.Deep(w.land, at)
}
