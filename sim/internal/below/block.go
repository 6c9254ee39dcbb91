package below

import (
	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/travel"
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
	// These count steps down. Timing runs from a raise until the next can parry, and Jolt from a blow that was stopped.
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
func (p *Player) HoldBlock(held bool) {
	b := &p.Block
	if held && !b.Held && b.Timing == 0 {
		b.Timing = design.ParryAgainSteps
	}
	b.Held = held
}

// Covered reports whether the block is held, and neither broken nor opened by a swing.
func (p *Player) Covered() bool {
	b := &p.Block
	return b.Held && b.Broken == 0 && !p.swinging()
}

func (p *Player) swinging() bool {
	return p.Cooldowns[Swing] > Costs[Swing].Cooldown-design.SwingOpenSteps
}

func (p *Player) moveBlock() {
	b := &p.Block
	countDown(&b.Timing)
	countDown(&b.Broken)
	countDown(&b.Jolt)
	if p.Covered() {
		b.Lift = min(b.Lift+1, LiftSteps)
	} else {
		countDown(&b.Lift)
	}
}

// pacePercent is the share of a step that the sword leaves.
func (p *Player) pacePercent() int64 {
	if p.Block.Held || p.swinging() {
		return design.BusyPacePercent
	}
	return 100
}

// covers reports whether the block stands against what comes from a direction.
func (p *Player) covers(from fixed.Vec) bool {
	return p.Covered() && inFront(p.Facing, from)
}

// takeBlow parries a blow that the block was raised for just in time.
func (p *Player) takeBlow(by *Body) {
	from := p.Pos.To(by.Pos)
	if !p.covers(from) || p.Block.Timing <= parryOver {
		p.receive(by.Kind, by.damage(), from, design.BlowBreath)
		return
	}
	by.Hurt = HurtSteps + design.StaggerSteps
	p.Block.Timing = parryOver // one blow only
	p.Block.Jolt = JoltSteps
	p.Block.Parried = true
	p.Winded -= min(p.Winded, design.ParryBreath)
	p.observer.Fought(Parried, by.Kind)
}

// receive takes a blow or an arrow on the block, for some breath, or else on the body.
func (p *Player) receive(by Kind, points int16, from fixed.Vec, breath uint16) {
	b := &p.Block
	damage := travel.Points(points)
	switch {
	case !p.covers(from):
		p.wound(damage*travel.Point, by, from)
	case p.affords(breath):
		p.spend(breath)
		b.Jolt = JoltSteps
		b.Parried = false
		p.observer.Fought(Blocked, by)
	default:
		b.Broken = design.BrokenSteps
		p.observer.Fought(BlockBroken, by)
		p.wound(damage*design.BrokenPercent/100*travel.Point, by, from)
	}
}

// Stagger is the steps for which a parried body still reels.
// They are kept in Hurt, above a wound's, so a wound ends them.
func (b *Body) Stagger() int { return max(int(b.Hurt)-HurtSteps, 0) }
