package sim

import (
	"slices"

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
	Ambushers int // enemies of the present fight who are neither dead nor fled

	Breath, FullBreath int    // for swings and blocks; it comes back in seconds
	HurtFrom           Vec    // the direction in which the last wound's dealer stood, or zero after a fall
	Order              Order  // in force for the player's side
	Standing           [2]int // fighters who are neither dead nor fled, the player's side first, without the player

	Blocking                 bool  // the block is held, as asked for by the last Block
	Covered                  bool  // and it is up: neither broken nor opened by a swing
	Lift                     Timer // how far it is seen to be up
	Blocked, Parried, Broken Timer // since it stopped a blow, staggered an enemy, or gave way
	Tired                    bool  // the next swing will be weak
	FineSword                bool
}

// Avatar describes the player's body. It means something only while [Reader.Below].
func (r *Reader) Avatar() AvatarInfo {
	p := &r.below.Player
	block := &p.Block
	info := AvatarInfo{
		Eye: p.Z + below.EyeHeight, Facing: p.Facing, Walking: p.Held, Pitch: p.Pitch, Stride: p.Stride,
		Airborne: p.Airborne, Dropped: p.Dropped, Warded: p.Warded, Hurt: Timer{int(p.Hurt), below.HurtSteps},
		Blocking: block.Held, Covered: p.Covered(), Tired: p.Tired(), FineSword: p.FineSword,
		Lift: Timer{int(block.Lift), below.LiftSteps}, Broken: Timer{int(block.Broken), design.BrokenSteps},
		Ambushers: r.below.Ambushers(), Standing: r.standing(), Order: r.below.Order,
		Breath: p.Breath(), FullBreath: below.FullBreath, HurtFrom: p.HurtFrom,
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

func (r *Reader) standing() [2]int {
	return [2]int{r.below.Standing(PlayerSide), r.below.Standing(EnemySide)}
}

// Morale is how much of each side's nerve is left, in percent, with the player's first. At 0 all of a side has fled.
func (r *Reader) Morale() [2]int {
	return [2]int{r.below.Morale(PlayerSide), r.below.Morale(EnemySide)}
}

// BodyInfo describes a person or creature in the subworld.
type BodyInfo struct {
	ID                   int // the same for as long as the body lasts
	Pos                  Pos
	Facing               Vec
	Z                    int32 // the height of its feet
	Stride               uint32
	Health, FullHealth   int
	Level                int   // from 0
	Hireling             int   // an index of the company, or -1
	Windup, Hurt, Corpse Timer // an archer's Windup is the draw; Corpse runs from the fall
	Stagger              Timer // after a parry
	Struck, Shielded     Timer // since its own blow or shot, and since one came at its shield
	Kind                 BodyKind
	Side                 Side
	Hostile              bool // to the player
	Hunting              bool // it is after the player now
	Moving, Fleeing      bool
	Townsman             bool // of the watch or the militia, at home's walls
	Ensign               bool // it carries its squad's standard there
	Laden                bool // with a load of the player's baggage
	Fallen               bool // a beast is gone when Corpse runs out, and a fighter stays
}

// AppendBodies appends the bodies within a distance of the player.
func (r *Reader) AppendBodies(bodies []BodyInfo, within int32) []BodyInfo {
	player, hired := r.state().Player.Pos, r.campaign != nil || !r.below.InBattle()
	for id := range r.below.Bodies {
		b := &r.below.Bodies[id]
		if !b.Present() || !fixed.Within(player.To(b.Pos), within) {
			continue
		}
		// Filling it in place spares a copy of each of thousands.
		bodies = slices.Grow(bodies, 1)[:len(bodies)+1]
		describeBody(&bodies[len(bodies)-1], id, b, hired)
		bodies[len(bodies)-1].Shielded = Timer{r.below.Shielded(id), below.FollowSteps}
		bodies[len(bodies)-1].Townsman = r.below.OfTheTown(b)
		bodies[len(bodies)-1].Ensign = r.below.Ensign(id)
	}
	return bodies
}

func describeBody(info *BodyInfo, id int, b *below.Body, hired bool) {
	info.ID = id
	info.Pos, info.Z = b.Pos, b.Z
	info.Facing, info.Stride = b.Facing, b.Stride
	info.Health, info.FullHealth = int(b.Health), int(b.FullHealth())
	info.Kind, info.Level = b.Kind, int(b.Level)
	info.Side = b.Side
	info.Hireling = -1
	if hired && b.Side == PlayerSide {
		info.Hireling = int(b.Roll) - 1
	}
	info.Windup = Timer{int(b.Windup), int(below.Kinds[b.Kind].Windup)}
	info.Hurt = Timer{int(b.Hurt), below.HurtSteps}
	info.Struck = Timer{b.Struck(), below.FollowSteps}
	info.Moving = b.Moving()
	info.Stagger = Timer{}
	if b.Stagger() > 0 {
		info.Stagger = Timer{b.Stagger(), design.StaggerSteps}
		info.Hurt.Left = 0
	}
	info.Fallen = b.Health <= 0
	info.Corpse = Timer{0, below.CorpseSteps}
	if info.Fallen {
		info.Corpse.Left = int(b.Timer)
	}
	info.Hostile, info.Hunting = b.Hostile(), b.Hunts()
	info.Fleeing = b.Running() && !info.Fallen
	info.Laden = b.Laden && !info.Fallen
}

// BattleInfo describes a battle. Each pair has the player's host first, and does not count the player.
type BattleInfo struct {
	Begun    [2]int // the hosts' sizes
	Standing [2]int // neither dead nor fled
	Fallen   [2]int
	Winner   Side // NoSide until it is over
}

// Battle describes the battle, if the world is one.
func (r *Reader) Battle() (BattleInfo, bool) {
	if r.Mode() != Battle {
		return BattleInfo{}, false
	}
	return r.battle(), true
}

func (r *Reader) battle() BattleInfo {
	info := BattleInfo{Standing: r.standing(), Winner: r.below.Battle.Winner}
	for i, side := range [2]Side{PlayerSide, EnemySide} {
		fallen, fled := r.below.Losses(side)
		info.Fallen[i] = fallen
		info.Begun[i] = info.Standing[i] + fallen + fled
	}
	return info
}

// BaggageInfo describes the player's cart below.
type BaggageInfo struct {
	Pos        Pos
	Z          int32
	Facing     Vec
	Mules      int  // they stand beside it
	Caravan    bool // an escorted caravan stands with it
	Plundering bool // an enemy is at it now
	Plundered  int  // loads that living thieves have taken
}

// Baggage describes the cart, if it stands on the field.
func (r *Reader) Baggage() (BaggageInfo, bool) {
	b := &r.below.Baggage
	if !b.Present {
		return BaggageInfo{}, false
	}
	return BaggageInfo{b.Pos, b.Z, b.Facing, int(b.Mules), b.Caravan, r.below.Plundering(), r.below.Plundered()}, true
}

// Din counts all that bodies have done since the world was made or loaded, whether or not an event told of it.
type Din struct{ Blows, Shielded, Shots, Deaths uint64 }

// Din gives the totals. They are neither saved nor hashed.
func (r *Reader) Din() Din { return r.din }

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
	for i := range r.below.Arrows {
		a := &r.below.Arrows[i]
		arrows = append(arrows, ArrowInfo{int(a.ID), a.Pos, a.Velocity, a.Z, a.Rise})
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
