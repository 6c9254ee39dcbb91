package below

import (
	"slices"

	"tickmarch/sim/internal/ground"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/travel"
)

// CombatEvent is a moment of a fight that has a sound or a sign of its own.
type CombatEvent uint8

// The combat events.
const (
	Blocked CombatEvent = iota
	Parried
	BlockBroken
	SwungWeakly
	Drew
	Loosed
	CombatEventCount
)

// Observer is told what happens, as it happens. It must change nothing.
type Observer interface {
	Used(Action)
	Jumped()
	Landed()
	Struck(by Kind, damage travel.Points) // by is Gone for a fall
	WoundUp(*Body)
	Hit(b *Body, damage travel.Points)
	Fought(event CombatEvent, at land.Pos, enemy Kind)
}

// Conditions is what a campaign changes below. They are not stored: the campaign sets them again after a load.
type Conditions struct {
	Pace      travel.Time // that a tick gives; snow takes some
	Burden    travel.Burden
	FineSword bool
	Guarded   bool
}

// World runs a State.
type World struct {
	*State
	Player   Player
	terrain  terrain
	guarded  bool
	nearby   *spatialHash
	observer Observer
}

// Resume returns the subworld of a state that has passed Check. The ground is
// generated again and may have changed since, so whoever is inside a prop is moved clear.
func Resume(m *land.Map, s *State, vitals *Vitals, observer Observer) *World {
	w := &World{State: s, terrain: terrain{Floor: ground.Floor{Map: m}}, nearby: new(spatialHash), observer: observer}
	w.Player = Player{Avatar: &s.Avatar, Vitals: vitals, terrain: &w.terrain, observer: observer}
	w.SetConditions(Conditions{Pace: travel.Tick, Burden: travel.Unburdened})
	s.Bodies = slices.Grow(s.Bodies, 2*maxCreatures)
	s.Bolts = slices.Grow(s.Bolts, maxBolts)
	if !s.Active {
		return w
	}
	if !ground.Free(m, vitals.Pos) {
		vitals.Pos = ground.Clearing(m, vitals.Pos)
	}
	if footing := ground.Footing(m, vitals.Pos); !s.Avatar.Airborne || s.Avatar.Z < footing {
		s.Avatar.Z = footing
	}
	for i := range s.Bodies {
		if b := &s.Bodies[i]; b.Kind != Gone && !ground.Free(m, b.Pos) {
			b.Pos = ground.Clearing(m, b.Pos)
		}
	}
	return w
}

// SetConditions takes effect at once.
func (w *World) SetConditions(c Conditions) {
	w.terrain.pace = c.Pace
	w.guarded = c.Guarded
	w.Player.burden = c.Burden
	w.Player.FineSword = c.FineSword
}

// Step is 1/64 of a second.
func (w *World) Step() {
	w.Player.coolDown()
	w.Player.walk(w.Bodies)
	w.Player.fall()
	w.Player.sustainWard()
	w.flyBolts()
	w.populate()
	w.nearby.index(w.Bodies)
	for i := range w.Bodies {
		w.act(i, &w.Bodies[i])
	}
	w.Player.moveBlock()
	w.flyArrows()
	w.musterGuard()
}
