package below

import (
	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/travel"
	"tickmarch/sim/internal/v1/design"
)

// How long the block's movements show, in steps.
const (
	LiftSteps = 5
	JoltSteps = second / 2
)

// parryOver is the Timing from which a block no longer parries.
const parryOver = design.ParryAgainSteps - design.ParrySteps

// Block is the player's sword, held across.
type Block struct {
	Held bool  // as asked for
	Lift uint8 // how far it is seen to be up; it covers at once
	// Counted down, in steps. Timing runs from a raise until the next can parry, and Jolt from a blow that it stopped.
	Timing, Broken, Jolt uint8
	Parried              bool // that blow
}

func (b *Block) describe(c *codec.Codec) {
	codec.Bool(c, &b.Held)
	codec.Int(c, &b.Lift)
	codec.Int(c, &b.Timing)
	codec.Int(c, &b.Broken)
	codec.Int(c, &b.Jolt)
	codec.Bool(c, &b.Parried)
}

func (b *Block) possible() bool {
	return b.Lift <= LiftSteps && b.Timing <= design.ParryAgainSteps &&
		b.Broken <= design.BrokenSteps && b.Jolt <= JoltSteps
}

// HoldBlock raises or lowers the block. Raising it again and again earns no more parries than raising it once.
func (w *World) HoldBlock(held bool) {
	b := &w.Fight.Block
	if held && !b.Held && b.Timing == 0 {
		b.Timing = design.ParryAgainSteps
	}
	b.Held = held
}

// Covered reports whether the block is held, and neither broken nor opened by a swing.
func (w *World) Covered() bool {
	b := &w.Fight.Block
	return b.Held && b.Broken == 0 && !w.swinging()
}

func (w *World) swinging() bool {
	return w.rules.Campaign && w.Avatar.Cooldowns[Swing] > Costs[Swing].Cooldown-design.SwingOpenSteps
}

func (w *World) holdBlock() {
	b := &w.Fight.Block
	countDown(&b.Timing)
	countDown(&b.Broken)
	countDown(&b.Jolt)
	if w.Covered() {
		b.Lift = min(b.Lift+1, LiftSteps)
	} else {
		countDown(&b.Lift)
	}
}

// pacePercent is the share of a step that the sword leaves.
func (w *World) pacePercent() int64 {
	if w.Fight.Block.Held || w.swinging() {
		return design.BusyPacePercent
	}
	return 100
}

// covers reports whether the block stands against what comes from a direction.
func (w *World) covers(from fixed.Vec) bool {
	return w.Covered() && from.Dot(w.Avatar.Facing) >= from.Len()*fixed.Unit*design.BlockCosinePercent/100
}

func (w campaignCombat) blow(by *Body) {
	from := w.player.Pos.To(by.Pos)
	if !w.covers(from) || w.Fight.Block.Timing <= parryOver {
		w.receive(by.Kind, from, design.BlowStamina)
		return
	}
	by.Hurt = HurtSteps + design.StaggerSteps
	w.Fight.Block.Timing = parryOver // one blow only
	w.Fight.Block.Jolt = JoltSteps
	w.Fight.Block.Parried = true
	w.observer.Did(Parried, w.player.Pos, by.Kind)
}

// receive takes a blow or an arrow on the block, for some stamina, or else on the body.
func (w *World) receive(by Kind, from fixed.Vec, stamina travel.Points) {
	b := &w.Fight.Block
	damage := travel.Points(campaignKinds[by].damage)
	switch {
	case !w.covers(from):
		w.wound(damage*travel.Point, by)
	case w.affords(stamina):
		w.player.Stamina -= stamina * travel.Point
		b.Jolt = JoltSteps
		b.Parried = false
		w.observer.Did(Blocked, w.player.Pos, by)
	default:
		b.Broken = design.BrokenSteps
		w.observer.Did(BlockBroken, w.player.Pos, by)
		w.wound(damage*design.BrokenPercent/100*travel.Point, by)
	}
}

// Stagger is the steps for which a parried body still reels.
// They are kept in Hurt, above a wound's, so a wound ends them.
func (b *Body) Stagger() int { return max(int(b.Hurt)-HurtSteps, 0) }
