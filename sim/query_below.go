package sim

import (
	"tickmarch/sim/clock"
	"tickmarch/sim/internal/below"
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
}

// Avatar describes the player's body. It means something only while [World.Below].
func (w *World) Avatar() AvatarInfo {
	if w.empty() {
		return AvatarInfo{}
	}
	a := &w.below.Avatar
	info := AvatarInfo{
		Eye: a.Z + below.EyeHeight, Facing: a.Facing, Walking: a.Held, Pitch: a.Pitch, Stride: a.Stride,
		Airborne: a.Airborne, Dropped: a.Dropped, Warded: a.Warded, Hurt: Timer{int(a.Hurt), below.HurtSteps}, Ambushers: w.below.Ambushers(),
	}
	for action, left := range a.Cooldowns {
		info.Cooldowns[action] = Timer{int(left), int(below.Costs[action].Cooldown)}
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
	Windup, Hurt, Corpse Timer
}

// AppendBodies appends the bodies within a distance of the player.
func (w *World) AppendBodies(bodies []BodyInfo, within int32) []BodyInfo {
	if w.empty() || within < 0 {
		return bodies
	}
	for id, b := range w.below.Bodies {
		if b.Kind == below.Gone || !fixed.Within(w.current.state.Player.Pos.To(b.Pos), within) {
			continue
		}
		info := BodyInfo{
			ID: id, Kind: b.Kind, Pos: b.Pos, Facing: b.Facing, Stride: b.Stride, Health: int(b.Health), FullHealth: int(below.Kinds[b.Kind].Health),
			Windup: Timer{int(b.Windup), below.WindupSteps}, Hurt: Timer{int(b.Hurt), below.HurtSteps}, Corpse: Timer{0, below.CorpseSteps},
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
func (w *World) AppendBolts(bolts []BoltInfo) []BoltInfo {
	if w.empty() {
		return bolts
	}
	for _, b := range w.below.Bolts {
		info := BoltInfo{b.Pos, b.Z, Timer{0, below.BurstSteps}}
		if b.Life <= below.BurstSteps {
			info.Burst.Left = int(b.Life)
		}
		bolts = append(bolts, info)
	}
	return bolts
}

// StepsIntoTick counts the steps below that have not yet bought a tick. It is under [clock.StepsPerTickBelow].
func (w *World) StepsIntoTick() clock.Steps {
	if w.empty() {
		return 0
	}
	return clock.Steps(w.current.state.Divisor)
}

// DrawnAfter is where the party is seen so many steps below into the tick, on its even way to the next tick's Drawn.
func (p PartyInfo) DrawnAfter(steps clock.Steps) Pos {
	along := func(glide int32) int32 {
		return realm.GlidePerTick(glide) * int32(min(steps, clock.StepsPerTickBelow)) / clock.StepsPerTickBelow
	}
	return p.Drawn.Plus(Vec{X: along(p.Heading.X), Y: along(p.Heading.Y)})
}
