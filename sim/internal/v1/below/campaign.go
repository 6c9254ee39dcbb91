package below

import (
	"errors"
	"slices"

	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/travel"
	"tickmarch/sim/internal/v1/design"
)

// Fight is what a campaign adds to the subworld's state. It is zero in a sandbox, and has a section of its own.
type Fight struct {
	Block       Block
	Arrows      [MaxArrows]Arrow // a gap has no Life
	GuardWounds travel.Points    // which outlast a visit below
}

// Describe describes the fight to a codec.
func (f *Fight) Describe(c *codec.Codec) {
	f.Block.describe(c)
	for i := range f.Arrows {
		f.Arrows[i].describe(c)
	}
	codec.Int(c, &f.GuardWounds)
}

// checkFight refuses a fight that the mode's rules could not have made.
func (s *State) checkFight(campaign bool) error {
	f := &s.Fight
	if !campaign && (*f != Fight{} || slices.ContainsFunc(s.Bodies, func(b Body) bool {
		return natures[b.Kind].campaignOnly
	})) {
		return errors.New("the sandbox holds a campaign's fight")
	}
	if f.GuardWounds < 0 || f.GuardWounds > guardHealth || !f.Block.possible() ||
		slices.ContainsFunc(f.Arrows[:], func(a Arrow) bool { return !fixed.Within(a.Velocity, arrowSpeed+1) }) {
		return errors.New("the fight is in an impossible state")
	}
	return nil
}

// Feat is something that happens only in a campaign's fight.
type Feat uint8

// The feats.
const (
	Blocked Feat = iota
	Parried
	BlockBroken
	SwungWeakly
	Drew
	Loosed
	FeatCount
)

var campaignKinds = [kindCount]Traits{
	Villager: Kinds[Villager],
	Wolf:     Kinds[Wolf],
	Boar:     Kinds[Boar],
	Bandit: {
		Health: design.BanditHealth, damage: design.BanditDamage, pace: design.BanditPacePercent,
		notice: design.BanditNoticeTiles * tile,
		opens:  design.LungeTiles * tile, Windup: design.BanditWindupSteps, recovery: design.BanditRecoverySteps,
	},
	Archer: {
		Health: design.ArcherHealth, damage: design.ArrowDamage, pace: design.ArcherPacePercent,
		notice: design.BanditNoticeTiles * tile,
		Windup: design.DrawSteps, recovery: design.ReloadSteps,
	},
	Bodyguard: {
		Health: design.GuardHealth, damage: design.GuardDamage, pace: design.GuardPacePercent,
		opens: design.LungeTiles * tile, Windup: design.GuardWindupSteps, recovery: design.GuardRecoverySteps,
	},
}

// tactics holds what each kind does with a step.
var tactics = [kindCount]func(w *World, i int, b *Body){
	Villager: (*World).prowl, Wolf: (*World).prowl, Boar: (*World).prowl,
	Bandit: (*World).press, Archer: (*World).skirmish, Bodyguard: (*World).escort,
}

// campaignCombat is the fight in which stamina counts.
type campaignCombat struct{ *World }

func (campaignCombat) traits(kind Kind) *Traits { return &campaignKinds[kind] }

func (campaignCombat) recruit(member, strength int) Kind {
	if member < (strength-1)/design.MembersPerArcher {
		return Archer
	}
	return Bandit
}

func (w campaignCombat) ambushed() {
	w.player.Stamina = max(w.player.Stamina, lastStamina)
	for i := range w.Bodies {
		if b := &w.Bodies[i]; b.Kind == Archer && b.Health > 0 {
			b.Timer = design.FirstDrawSteps
		}
	}
}

func (w campaignCombat) act(i int, b *Body) {
	switch b.Stagger() {
	case 0:
		tactics[b.Kind](w.World, i, b)
	case 1:
		b.Hurt = 0 // it was no wound
	}
}

func (w campaignCombat) stepped() {
	w.holdBlock()
	w.flyArrows()
	w.musterGuard()
}

const lastStamina = design.LastStamina * travel.Point

func (w *World) affords(stamina travel.Points) bool {
	return w.player.Stamina-stamina*travel.Point >= lastStamina
}

// Tired reports whether the next swing will be weak.
func (w *World) Tired() bool { return w.rules.Campaign && !w.affords(design.SwingStamina) }

func (w campaignCombat) swing() {
	damage := int16(design.SwordDamage)
	if w.rules.FineSword {
		damage = design.FineSwordDamage
	}
	if w.Tired() {
		damage = damage * design.WeakPercent / 100
		w.observer.Did(SwungWeakly, w.player.Pos, Gone)
	} else {
		w.player.Stamina -= design.SwingStamina * travel.Point
	}
	for i := range w.Bodies {
		switch b := &w.Bodies[i]; {
		case !w.inSwing(b):
		case b.Stagger() > 0:
			w.strike(b, damage*design.RipostePercent/100, thePlayer, w.Avatar.Facing)
		default:
			w.strike(b, damage, thePlayer, w.Avatar.Facing)
		}
	}
}

// press is a swordsman's step. Between blows he works round to a flank, where a block does not reach.
func (w *World) press(i int, b *Body) {
	w.heedComrades(b)
	w.lunge(b)
	if at, ok := w.locate(b, b.Target); ok && b.Timer > 0 && fixed.Within(b.Pos.To(at), design.BanditCircleTiles*tile) {
		b.Facing = fixed.Resized(b.Pos.To(at), fixed.Unit)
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
		b.Facing = fixed.Resized(b.Pos.To(at), fixed.Unit)
		w.advance(b, b.Facing, design.LungePercent)
	}
}

// heedComrades turns an idle outlaw on the player whom another is after, so that none can be drawn off alone.
func (w *World) heedComrades(b *Body) {
	if b.Target == nobody && slices.ContainsFunc(w.Bodies, func(other Body) bool {
		return other.outlaw() && other.Hunts()
	}) {
		b.Target = thePlayer
	}
}

// Garrison sets bandits round a lair's camp. [World.Ambushers] counts them.
func (w *World) Garrison(camp land.Pos, strength int) {
	w.Escaped = 0
	for member := range strength {
		kind := w.combat.recruit(member, strength)
		placed := w.spawnNear(kind, camp, 24*tile)
		if !placed {
			w.spawn(kind, w.floor().Clearing(camp))
		}
	}
}
