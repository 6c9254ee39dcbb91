package sim

import (
	"tickmarch/sim/clock"
	"tickmarch/sim/internal/below"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/realm"
)

// Timer is something that runs out: Left steps remain of Whole. Left is 0 when it is over.
type Timer struct{ Left, Whole int }

// AvatarInfo describes the player's body in the subworld.
type AvatarInfo struct {
	Eye       int32 // its height, in the units of a Pos
	Facing    Vec
	Walking   Vec    // the direction held by the last Walk, or zero
	Pitch     int32  // the aim's slope, in 1/DirectionUnits
	Stride    uint32 // the distance walked
	Airborne  bool
	Dropped   bool // out of stamina
	Warded    bool
	Hurt      Timer
	Cooldowns [ActionCount]Timer
	Ambushers int // bandits left of the party being fought

	Blocking                 bool  // the block is held, as asked for by the last Block
	Covered                  bool  // and it is up: neither broken nor opened by a swing
	Lift                     Timer // how far it is seen to be up
	Blocked, Parried, Broken Timer // since it stopped a blow, staggered an enemy, or gave way
	Tired                    bool  // the next swing will be weak
	FineSword                bool
	GuardDown                bool // too hurt to fight, until some hours have passed
}

// Avatar describes the player's body. It means something only while [Reader.Below].
func (r *Reader) Avatar() AvatarInfo {
	p := &r.below.Player
	block := &p.Block
	freeSwings := r.oldRules && r.campaign == nil
	info := AvatarInfo{
		Eye: p.Z + below.EyeHeight, Facing: p.Facing, Walking: p.Held, Pitch: p.Pitch, Stride: p.Stride,
		Airborne: p.Airborne, Dropped: p.Dropped, Warded: p.Warded, Hurt: Timer{int(p.Hurt), below.HurtSteps},
		Blocking: block.Held, Covered: p.Covered(), Tired: p.Tired() && !freeSwings, FineSword: p.FineSword,
		Lift: Timer{int(block.Lift), below.LiftSteps}, Broken: Timer{int(block.Broken), design.BrokenSteps},
		Ambushers: r.below.Ambushers(), GuardDown: r.below.GuardDown(),
	}
	for action, left := range p.Cooldowns {
		info.Cooldowns[action] = Timer{int(left), int(below.Costs[action].Cooldown)}
	}
	if block.Parried {
		info.Parried = Timer{int(block.Jolt), below.JoltSteps}
	} else {
		info.Blocked = Timer{int(block.Jolt), below.JoltSteps}
	}
	return info
}

// BodyInfo describes a person or creature in the subworld.
type BodyInfo struct {
	ID                   int // the same for as long as the body lasts
	Kind                 BodyKind
	Pos                  Pos
	Facing               Vec
	Stride               uint32
	Health, FullHealth   int
	Windup, Hurt, Corpse Timer // an archer's Windup is the draw
	Stagger              Timer // after a parry
	Hostile              bool  // to the player
	Hunting              bool  // it is after the player now
}

// AppendBodies appends the bodies within a distance of the player.
func (r *Reader) AppendBodies(bodies []BodyInfo, within int32) []BodyInfo {
	for id, b := range r.below.Bodies {
		if b.Kind == below.Gone || !fixed.Within(r.state().Player.Pos.To(b.Pos), within) {
			continue
		}
		traits := &below.Kinds[b.Kind]
		info := BodyInfo{
			ID: id, Kind: b.Kind, Pos: b.Pos, Facing: b.Facing, Stride: b.Stride,
			Health: int(b.Health), FullHealth: int(traits.Health),
			Windup: Timer{int(b.Windup), int(traits.Windup)}, Hurt: Timer{int(b.Hurt), below.HurtSteps},
			Corpse: Timer{0, below.CorpseSteps}, Hostile: traits.Hostile, Hunting: b.Hunts(),
		}
		if b.Stagger() > 0 {
			info.Stagger = Timer{b.Stagger(), design.StaggerSteps}
			info.Hurt.Left = 0
		}
		if b.Health <= 0 {
			info.Corpse.Left = int(b.Timer)
		}
		bodies = append(bodies, info)
	}
	return bodies
}

// BoltInfo describes a bolt, in flight or bursting.
type BoltInfo struct {
	Pos   Pos
	Z     int32
	Burst Timer
}

// AppendBolts appends the bolts.
func (r *Reader) AppendBolts(bolts []BoltInfo) []BoltInfo {
	for _, b := range r.below.Bolts {
		info := BoltInfo{b.Pos, b.Z, Timer{0, below.BurstSteps}}
		if b.Life <= below.BurstSteps {
			info.Burst.Left = int(b.Life)
		}
		bolts = append(bolts, info)
	}
	return bolts
}

// ArrowInfo describes an arrow in flight.
type ArrowInfo struct {
	ID       int // the same for as long as it flies
	Pos      Pos
	Velocity Vec // in a step
	Z, Rise  int32
}

// AppendArrows appends the arrows.
func (r *Reader) AppendArrows(arrows []ArrowInfo) []ArrowInfo {
	for id, a := range &r.below.Arrows {
		if a.Life > 0 {
			arrows = append(arrows, ArrowInfo{id, a.Pos, a.Velocity, a.Z, a.Rise})
		}
	}
	return arrows
}

// StepsIntoTick counts the steps below that have not yet bought a tick. It is under [clock.StepsPerTickBelow].
func (r *Reader) StepsIntoTick() clock.Steps { return clock.Steps(r.state().Divisor) }

// DrawnAfter is where the party is seen so many steps below into the tick, on its even way to the next tick's Drawn.
func (p PartyInfo) DrawnAfter(steps clock.Steps) Pos {
	along := func(glide int32) int32 {
		return realm.GlidePerTick(glide) * int32(min(steps, clock.StepsPerTickBelow)) / clock.StepsPerTickBelow
	}
	return p.Drawn.Plus(Vec{X: along(p.Heading.X), Y: along(p.Heading.Y)})
}
