// Package below is what moves in the subworld: the player's body, creatures,
// bandits and spells. Everything here counts steps, never ticks.
package below

import (
	"errors"
	"slices"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/ground"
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

// Rested reports whether all the bars are full.
func (v *Vitals) Rested() bool {
	return v.Health == travel.FullHealth && v.Mana == travel.FullMana && v.Stamina == travel.FullStamina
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
}

// Bolt is a spell in flight.
type Bolt struct {
	Pos      land.Pos
	Velocity fixed.Vec
	Z, Rise  int32
	Life     uint8 // steps left; the last burstSteps are its burst
}

// State is all of the subworld that changes. It is empty while the player is above.
type State struct {
	Active  bool
	Avatar  Avatar
	Bodies  []Body // a body keeps its index; a gap has the kind Gone
	Bolts   []Bolt
	Visited [4]land.Cell // the cells last given creatures, newest first
	Ambush  uint32       // the index of the bandit party being fought, plus one
	Escaped uint8        // its members who were left behind alive
	Random  fixed.Random
	Fight   Fight
}

func describeVec(c *codec.Codec, v *fixed.Vec) {
	codec.Int(c, &v.X)
	codec.Int(c, &v.Y)
}

// Describe describes the subworld to a codec, all but its Fight.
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
}

// CopyTo makes dst a copy that shares no memory with s, reusing dst's.
func (s *State) CopyTo(dst *State) {
	old := *dst
	*dst = *s
	dst.Bodies = append(old.Bodies[:0], s.Bodies...)
	dst.Bolts = append(old.Bolts[:0], s.Bolts...)
}

// Check refuses a state that the rules could not run on.
func (s *State) Check(parties int, campaign bool) error {
	if int(s.Ambush) > parties ||
		!fixed.Within(s.Avatar.Held, fixed.Unit+1) || !fixed.Within(s.Avatar.Facing, fixed.Unit+1) ||
		slices.ContainsFunc(s.Bodies, func(b Body) bool { return b.Kind >= kindCount }) {
		return errors.New("the subworld's state is impossible")
	}
	return s.checkFight(campaign)
}

// Observer is told what happens, as it happens. It must change nothing.
type Observer interface {
	Used(Action)
	Jumped()
	Landed()
	Struck(by Kind, damage travel.Points) // by is Gone for a fall
	WoundUp(*Body)
	Hit(b *Body, damage travel.Points)
	Did(feat Feat, at land.Pos, enemy Kind)
}

// World runs a State.
type World struct {
	*State
	player   *Vitals
	land     *land.Map
	nearby   *spatialHash
	observer Observer
	rules    Rules
	combat   combat // follows from the rules
}

// Resume returns the subworld of a state that has passed Check. The ground is
// generated again and may have changed since, so whoever is inside something is moved clear.
func Resume(m *land.Map, s *State, player *Vitals, observer Observer) *World {
	w := &World{State: s, player: player, land: m, nearby: new(spatialHash), observer: observer}
	w.SetRules(sandboxRules)
	s.Bodies = slices.Grow(s.Bodies, 2*maxCreatures)
	s.Bolts = slices.Grow(s.Bolts, maxBolts)
	if !s.Active {
		return w
	}
	if !ground.Free(m, player.Pos) {
		player.Pos = ground.Clearing(m, player.Pos)
	}
	if footing := ground.Footing(m, player.Pos); !s.Avatar.Airborne || s.Avatar.Z < footing {
		s.Avatar.Z = footing
	}
	for i := range s.Bodies {
		if b := &s.Bodies[i]; b.Kind != Gone && !ground.Free(m, b.Pos) {
			b.Pos = ground.Clearing(m, b.Pos)
		}
	}
	return w
}

// Step is 1/64 of a second.
func (w *World) Step() {
	w.coolDown()
	w.walk()
	w.fall()
	w.sustainWard()
	w.flyBolts()
	w.populate()
	w.nearby.index(w.Bodies)
	for i := range w.Bodies {
		w.act(i, &w.Bodies[i])
	}
	w.combat.stepped()
}
