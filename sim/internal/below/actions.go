package below

import (
	"slices"

	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/refusal"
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

// CoolingDown is the reason for which an action is refused just after its last use.
var CoolingDown = refusal.Because("not ready yet")

// CheckUse says why World.Use must not be called.
func (p *Player) CheckUse(action Action) refusal.Reason {
	switch {
	case action == CastWard && p.Warded:
	case p.Cooldowns[action] > 0:
		return CoolingDown
	case p.Mana < Costs[action].Mana:
		return refusal.Because("not enough mana")
	case action == CastHeal && p.Health == travel.FullHealth:
		return refusal.Because("already at full health")
	}
	return refusal.None
}

// Use swings or casts. Casting the ward again drops it.
func (w *World) Use(action Action) {
	p, cost := &w.Player, Costs[action]
	if action == CastWard && p.Warded {
		p.Warded = false
		return
	}
	p.Cooldowns[action] = cost.Cooldown
	w.observer.Used(action)
	switch action {
	case Swing:
		w.swing()
	case CastBolt:
		p.Mana -= cost.Mana
		w.launchBolt()
	case CastHeal:
		p.Mana -= cost.Mana
		p.Health = min(p.Health+healing, travel.FullHealth)
	case CastWard:
		p.Warded = true
	}
}

func (p *Player) coolDown() {
	for i := range p.Cooldowns {
		countDown(&p.Cooldowns[i])
	}
	countDown(&p.Hurt)
}

func countDown[T uint8 | uint16](steps *T) { *steps = max(*steps, 1) - 1 }

func (p *Player) sustainWard() {
	if p.Warded {
		p.Mana = max(p.Mana-wardDrain, 0)
		p.Warded = p.Mana > 0
	}
}

// swing strikes every enemy in reach, within 60 degrees of the facing.
func (w *World) swing() {
	p := &w.Player
	damage := p.paySwing()
	for i := range w.Bodies {
		b := &w.Bodies[i]
		way := p.Pos.To(b.Pos)
		switch {
		case !b.dangerous() || !fixed.Within(way, swingReach) || way.Dot(p.Facing) < way.Len()*fixed.Unit/2:
		case b.Stagger() > 0:
			w.strike(b, damage*design.RipostePercent/100, thePlayer, p.Facing)
		default:
			w.strike(b, damage, thePlayer, p.Facing)
		}
	}
}

// paySwing takes a swing's stamina, and returns its damage.
func (p *Player) paySwing() (damage int16) {
	damage = design.SwordDamage
	if p.FineSword {
		damage = design.FineSwordDamage
	}
	if p.Tired() {
		p.observer.Fought(SwungWeakly, p.Pos, Gone)
		return damage * design.WeakPercent / 100
	}
	p.Stamina -= design.SwingStamina * travel.Point
	return damage
}

// lastStamina is what fighting never takes, so that the player can still walk.
const lastStamina = design.LastStamina * travel.Point

func (p *Player) affords(stamina travel.Points) bool {
	return p.Stamina-stamina*travel.Point >= lastStamina
}

// Tired reports whether the next swing will be weak.
func (p *Player) Tired() bool { return !p.affords(design.SwingStamina) }

func (w *World) launchBolt() {
	a := &w.Avatar
	aim := fixed.Resized(fixed.Vec{X: fixed.Unit, Y: a.Pitch}, boltSpeed)
	if len(w.Bolts) < maxBolts {
		w.Bolts = append(w.Bolts, Bolt{
			Pos: w.Player.Pos.Plus(a.Facing.Times(2 * tile)), Velocity: a.Facing.Times(aim.X),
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
	above := w.terrain.aboveGround(bolt.Pos, bolt.Z)
	for i := range w.Bodies {
		b := &w.Bodies[i]
		if above < bodyHeight && b.dangerous() && fixed.Within(bolt.Pos.To(b.Pos), boltRadius) {
			w.strike(b, boltDamage, thePlayer, fixed.Resized(bolt.Velocity, fixed.Unit))
			return true
		}
	}
	return w.terrain.stops(bolt.Pos, above)
}
