// Package below is what moves in the subworld: the player's body, creatures,
// fighters and spells. Everything here counts steps, never ticks.
package below

import (
	"errors"
	"slices"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/travel"
)

const (
	tile   = land.TileUnits
	second = clock.StepsPerSecond

	// MaxBodies is the most that the subworld holds, the player aside.
	MaxBodies = 1 << 14
	maxBolts  = 16
)

// Vitals is the part of the player that both worlds share.
type Vitals struct {
	travel.Walker
	Health, Mana travel.Points
	Moved        bool // during this tick, which then earns no recovery
}

// Rested reports whether the bars that can recover are full.
func (v *Vitals) Rested(hungry bool) bool {
	return v.Stamina == travel.FullStamina && (hungry || v.Health == travel.FullHealth && v.Mana == travel.FullMana)
}

// Recover refills the bars by what so many still ticks earn. The hungry regain only stamina, and slowly.
func (v *Vitals) Recover(gait travel.Gait, ticks int32) {
	ticks *= gait.Recovery
	if gait.Hungry {
		var gain travel.Points
		travel.Recover(&gain, travel.FullStamina, ticks)
		v.Stamina = min(v.Stamina+gain/design.HungrySlowness, travel.FullStamina)
		return
	}
	travel.Recover(&v.Health, travel.FullHealth, ticks)
	travel.Recover(&v.Mana, travel.FullMana, ticks)
	travel.Recover(&v.Stamina, travel.FullStamina, ticks)
}

// TicksToRest is at most the still ticks that it takes to be rested.
func (v *Vitals) TicksToRest(gait travel.Gait) clock.Tick {
	ticks := travel.TicksToFill(v.Stamina, travel.FullStamina)
	if !gait.Hungry {
		ticks = max(ticks, travel.TicksToFill(v.Health, travel.FullHealth), travel.TicksToFill(v.Mana, travel.FullMana))
	}
	return ticks / clock.Tick(gait.Recovery)
}

// Avatar is the part of the player that exists only below.
type Avatar struct {
	Held, Facing fixed.Vec // directions; Held is zero when standing
	Pitch        int32     // the slope of the aim, in 1/fixed.Unit
	Z, Rise      int32     // the height of the feet, and its change in a step
	Airborne     bool
	Dropped      bool // out of stamina, and not yet up again
	Warded       bool
	Cooldowns    [ActionCount]uint16
	Hurt         uint8  // steps for which the last wound still shows
	Stride       uint32 // the distance walked, for the gait
	Block        Block
	Climb        Climb

	HurtFrom fixed.Vec // where the dealer of the last wound stood
	Winded   uint16    // the breath that has been spent
	Provoked bool      // the player has dealt a wound in this fight
	// Steps until breath comes back, until the player may next be attacked, and until settlements shelter again.
	Effort, Respite, Exposed uint8
}

// Bolt is a spell in flight.
type Bolt struct {
	Pos      land.Pos
	Velocity fixed.Vec
	Z, Rise  int32
	Life     uint8 // steps left; the last BurstSteps are its burst
}

// State is all of the subworld that changes. It is empty while the player is above.
type State struct {
	Active  bool
	Avatar  Avatar
	Bodies  []Body // a body keeps its index; a gap has the kind Gone
	Bolts   []Bolt
	Visited [4]land.Cell // the cells last given creatures, newest first
	Ambush  uint32       // the index of the bandit party being fought, plus one
	Escaped uint8        // its members whom an old save had left behind alive
	Random  fixed.Random
	Arrows  []Arrow
	Squads  []Squad // a squad keeps its index
	Order   Order
	Phase   uint8 // counts steps, and so says who thinks on this one
	Baggage Baggage
	Battle  Battle
	Siege   Siege
}

func describeVec(c *codec.Codec, v *fixed.Vec) {
	codec.Int(c, &v.X)
	codec.Int(c, &v.Y)
}

// Describe describes the subworld to a codec.
func (s *State) Describe(c *codec.Codec) {
	codec.Bool(c, &s.Active)
	s.Avatar.describe(c)
	codec.Slice(c, &s.Bodies, MaxBodies, describeBody)
	codec.Slice(c, &s.Bolts, maxBolts, func(c *codec.Codec, b *Bolt) {
		land.DescribePos(c, &b.Pos)
		describeVec(c, &b.Velocity)
		codec.Int(c, &b.Z)
		codec.Int(c, &b.Rise)
		codec.Int(c, &b.Life)
	})
	for i := range s.Visited {
		codec.Int(c, &s.Visited[i])
	}
	codec.Int(c, &s.Ambush)
	codec.Int(c, &s.Escaped)
	codec.Int(c, &s.Random)
	codec.Slice(c, &s.Arrows, MaxBodies, describeArrow)
	codec.Slice(c, &s.Squads, maxSquads, describeSquad)
	codec.Int(c, &s.Order)
	codec.Int(c, &s.Phase)
	s.Baggage.describe(c)
	s.Battle.describe(c)
	s.Siege.describe(c)
}

func (a *Avatar) describe(c *codec.Codec) {
	describeVec(c, &a.Held)
	describeVec(c, &a.Facing)
	codec.Int(c, &a.Pitch)
	codec.Int(c, &a.Z)
	codec.Int(c, &a.Rise)
	codec.Bool(c, &a.Airborne)
	codec.Bool(c, &a.Dropped)
	codec.Bool(c, &a.Warded)
	for i := range a.Cooldowns {
		codec.Int(c, &a.Cooldowns[i])
	}
	codec.Int(c, &a.Hurt)
	codec.Int(c, &a.Stride)
	a.Block.describe(c)
	describeVec(c, &a.HurtFrom)
	codec.Int(c, &a.Winded)
	codec.Bool(c, &a.Provoked)
	codec.Int(c, &a.Effort)
	codec.Int(c, &a.Respite)
	codec.Int(c, &a.Exposed)
	codec.Int(c, &a.Climb)
}

// CopyTo makes dst a copy that shares no memory with s, reusing dst's.
func (s *State) CopyTo(dst *State) {
	old := *dst
	*dst = *s
	dst.Bodies = append(old.Bodies[:0], s.Bodies...)
	dst.Bolts = append(old.Bolts[:0], s.Bolts...)
	dst.Arrows = append(old.Arrows[:0], s.Arrows...)
	dst.Squads = append(old.Squads[:0], s.Squads...)
}

// Check refuses a state that the rules could not run on.
func (s *State) Check(parties int) error {
	a := &s.Avatar
	avatarFits := fixed.Within(a.Held, fixed.Unit+1) && fixed.Within(a.Facing, fixed.Unit+1) && a.Block.possible()
	misfit := slices.ContainsFunc(s.Bodies, func(b Body) bool { return !b.possible(len(s.Squads)) }) ||
		slices.ContainsFunc(s.Squads, func(q Squad) bool { return !q.possible(len(s.Squads)) }) ||
		slices.ContainsFunc(s.Arrows, func(a Arrow) bool { return !a.possible() })
	known := s.Order < OrderCount && s.Battle.Winner < sideCount && a.Winded <= FullBreath && s.Siege.possible() &&
		(s.Battle.Begun || !s.Siege.Begun) && a.Climb < climbCount && (a.Climb == OnGround || s.Siege.Begun)
	if int(s.Ambush) > parties || !avatarFits || misfit || !known {
		return errors.New("the subworld's state is impossible")
	}
	return nil
}
