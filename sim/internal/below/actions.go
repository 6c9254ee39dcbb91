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
	healing     = 35
	wardDrain   = 4 * travel.Point / second
	wardDivisor = 4
	// friendsWardDivisor is for those of the player's side who stand near.
	friendsWardDivisor = 2

	boltSpeed  = 112 * tile / second
	boltDamage = 30
	boltRadius = 4 * tile
	boltSteps  = 2 * second
	// BurstSteps is how long a bolt's burst shows.
	BurstSteps = second / 4
)

// CoolingDown is the reason for which an action is refused just after its last use.
var CoolingDown = refusal.Because("not ready yet")

// CheckUse says why Use must not be called.
func (w *World) CheckUse(action Action) refusal.Reason {
	needsHealing := func(b Body) bool { return w.Player.serves(&b) && b.Health < b.FullHealth() }
	switch p := &w.Player; {
	case action == CastWard && p.Warded:
	case p.Cooldowns[action] > 0:
		return CoolingDown
	case p.Mana < Costs[action].Mana:
		return refusal.Because("not enough mana")
	case action == CastHeal && p.Health == travel.FullHealth && !slices.ContainsFunc(w.Bodies, needsHealing):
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
		w.heal()
	case CastWard:
		p.Warded = true
	}
	w.hosts = w.census()
}

// serves reports whether the player's heal and ward reach a body.
func (p *Player) serves(b *Body) bool {
	return b.Side == PlayerSide && b.stands() && p.place().within(b.place(), design.SpellTiles*tile)
}

func (w *World) heal() {
	w.Player.Health = min(w.Player.Health+healing*travel.Point, travel.FullHealth)
	for i := range w.Bodies {
		if b := &w.Bodies[i]; w.Player.serves(b) {
			b.Health += min(healing, max(b.FullHealth()-b.Health, 0))
		}
	}
}

func (p *Player) coolDown() {
	for i := range p.Cooldowns {
		countDown(&p.Cooldowns[i])
	}
	countDown(&p.Hurt)
	countDown(&p.Respite)
	countDown(&p.Exposed)
	countDown(&p.Effort)
	if p.Effort == 0 {
		p.Winded -= min(p.Winded, design.BreathPerStep)
	}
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
	if p.sheltered() {
		return
	}
	for i := range w.Bodies {
		b := &w.Bodies[i]
		if !w.withinReach(b, p.place(), swingReach) {
			continue
		}
		switch way := p.Pos.To(b.Pos); {
		case way.Dot(p.Facing) < way.Len()*fixed.Unit/2:
		case b.Stagger() > 0:
			w.strike(b, wound{damage * design.RipostePercent / 100, thePlayer, p.Facing, byBlow})
		default:
			w.strike(b, wound{damage, thePlayer, p.Facing, byBlow})
		}
	}
}

// withinReach reports whether the player can wound a body, from a place.
func (w *World) withinReach(b *Body, from place, distance int32) bool {
	return fixed.Within(from.To(b.Pos), distance) && b.vulnerable() && b.Hostile() && !w.truce(b.Pos) &&
		w.terrain.reaches(from, b.place(), distance)
}

// paySwing takes a swing's breath, and returns its damage.
func (p *Player) paySwing() (damage int16) {
	damage = design.SwordDamage
	if p.FineSword {
		damage = design.FineSwordDamage
	}
	if p.Tired() {
		p.spend(0)
		p.observer.Fought(SwungWeakly, Gone)
		return damage * design.WeakPercent / 100
	}
	p.spend(design.SwingBreath)
	return damage
}

// FullBreath is the most that the player has.
const FullBreath = design.FullBreath

// Breath is what the player has left for swings and blocks.
func (a *Avatar) Breath() int { return FullBreath - int(a.Winded) }

func (a *Avatar) affords(breath uint16) bool { return a.Breath() >= int(breath) }

func (a *Avatar) spend(breath uint16) {
	a.Winded += breath
	a.Effort = design.BreathPauseSteps
}

// Tired reports whether the next swing will be weak.
func (a *Avatar) Tired() bool { return !a.affords(design.SwingBreath) }

func (w *World) launchBolt() {
	a := &w.Avatar
	aim := fixed.Resized(fixed.Vec{X: fixed.Unit, Y: a.Pitch}, boltSpeed)
	bolt := Bolt{
		Pos: w.Player.Pos.Plus(a.Facing.Times(2 * tile)), Velocity: a.Facing.Times(aim.X),
		Z: a.Z + EyeHeight - tile, Rise: aim.Y, Life: boltSteps + BurstSteps,
	}
	if w.Player.sheltered() && !w.truce(bolt.Pos) {
		bolt.Life = BurstSteps // or it would begin beyond the edge
	}
	if len(w.Bolts) < maxBolts {
		w.Bolts = append(w.Bolts, bolt)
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
	leavesShelter := w.truce(bolt.Pos.Plus(scaled(bolt.Velocity, -1, 1))) && !w.truce(bolt.Pos)
	if leavesShelter || w.terrain.stops(bolt.Pos, w.terrain.aboveGround(bolt.Pos, bolt.Z)) {
		return true
	}
	if w.truce(bolt.Pos) {
		return false
	}
	const bodyHeight = 10 * tile
	for i := range w.Bodies {
		b := &w.Bodies[i]
		if bolt.Z >= b.Z && bolt.Z < b.Z+bodyHeight && w.withinReach(b, place{bolt.Pos, b.Z}, boltRadius) {
			w.strike(b, wound{boltDamage, thePlayer, fixed.Resized(bolt.Velocity, fixed.Unit), bySpell})
			return true
		}
	}
	return false
}
