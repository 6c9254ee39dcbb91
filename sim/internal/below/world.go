package below

import (
	"slices"

	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/ground"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/travel"
)

// CombatEvent is a moment of a fight that has a sound or a sign of its own.
type CombatEvent uint8

// The combat events.
const (
	// Of the player.
	Blocked CombatEvent = iota
	Parried
	BlockBroken
	SwungWeakly
	// Of a body.
	WoundUp
	Drew
	Loosed
	Shielded
	Plundering
	Plundered
	// Of a side.
	Ordered
	Routed
	BattleEnded
	CombatEventCount
)

// Observer is told what happens, as it happens. It must change nothing.
type Observer interface {
	Used(Action)
	Jumped()
	Landed()
	Struck(by Kind, damage travel.Points) // by is Gone for a fall
	Fought(event CombatEvent, enemy Kind)
	Acted(CombatEvent, *Body)
	Hit(b *Body, damage travel.Points)
	Decided(CombatEvent, Side)
}

// unobserved serves a fight with no player.
type unobserved struct{ Observer }

func (unobserved) Acted(CombatEvent, *Body)  {}
func (unobserved) Hit(*Body, travel.Points)  {}
func (unobserved) Decided(CombatEvent, Side) {}

// Conditions is what a campaign changes below. They are not stored: the campaign sets them again after a load.
type Conditions struct {
	Pace       travel.Time // that a tick gives; snow takes some
	Burden     travel.Burden
	FineSword  bool
	Home       ground.Home
	HomePeople int32 // who fill or empty the capital's streets; 0 outside a campaign
}

// World runs a State.
type World struct {
	*State
	Player   Player
	terrain  terrain
	grid     *grid
	hosts    [sideCount]tally // of a battle
	observer Observer

	homePeople int32
}

// Resume returns the subworld of a state that has passed Check. The ground is
// generated again and may have changed since, so whoever is inside a prop is moved clear.
func Resume(m *land.Map, s *State, vitals *Vitals, observer Observer) *World {
	w := &World{State: s, grid: new(grid), observer: observer}
	w.terrain.Map, w.terrain.siege = m, &s.Siege
	w.terrain.flow.Ground = &w.terrain.Baked
	w.Player = Player{Avatar: &s.Avatar, Vitals: vitals, terrain: &w.terrain, observer: observer}
	w.SetConditions(Conditions{Pace: travel.Tick, Burden: travel.Unburdened})
	s.Bodies = slices.Grow(s.Bodies, 2*maxCreatures)
	s.Bolts = slices.Grow(s.Bolts, maxBolts)
	s.Squads = slices.Grow(s.Squads, 4)
	s.Arrows = slices.Grow(s.Arrows, cap(s.Bodies))
	w.hosts = s.census()
	if !s.Active {
		return w
	}
	grounded := s.Avatar.Climb == OnGround
	if grounded && !ground.Free(m, vitals.Pos) {
		vitals.Pos = ground.Clearing(m, vitals.Pos)
	}
	if footing := ground.Footing(m, vitals.Pos); grounded && !s.Avatar.Airborne || s.Avatar.Z < footing {
		s.Avatar.Z = footing
	}
	for i := range s.Bodies {
		if b := &s.Bodies[i]; b.Kind != Gone && b.Perch == 0 && !ground.Free(m, b.Pos) {
			b.Pos = ground.Clearing(m, b.Pos)
		}
	}
	w.Settle()
	return w
}

// Settle stands every body on the ground, for when the state has been replaced by one that has no heights.
func (w *World) Settle() {
	for i := range w.Bodies {
		if b := &w.Bodies[i]; b.Kind != Gone {
			b.Z = w.terrain.Footing(b.Pos) + b.perch()
		}
	}
}

// SetConditions takes effect at once.
func (w *World) SetConditions(c Conditions) {
	w.terrain.pace = c.Pace
	w.terrain.flow.SetHome(c.Home)
	w.homePeople = c.HomePeople
	w.Player.burden = c.Burden
	w.Player.FineSword = c.FineSword
}

// Step is 1/64 of a second.
func (w *World) Step() {
	w.Player.coolDown()
	if w.Avatar.Climb == OnGround {
		w.Player.walk(w.Bodies)
		w.Player.fall()
	} else {
		w.Player.climb()
	}
	w.Player.sustainWard()
	w.flyBolts()
	w.populate()
	w.stepBodies()
	w.Player.moveBlock()
}

func (w *World) stepBodies() {
	w.Phase++
	if w.Siege.Begun {
		w.Avatar.Exposed = design.ExposedSteps // The town shelters nobody.
	}
	if !w.InBattle() {
		w.bandTogether(PlayerSide)
		w.bandTogether(EnemySide)
	}
	w.grid.index(w.Bodies)
	for i := range w.Squads {
		if s := &w.Squads[i]; s.Size > 0 {
			captain{s, w, uint16(i + 1)}.step()
		}
	}
	for i := range w.Bodies {
		if b := &w.Bodies[i]; b.Present() {
			actor{b, w, i}.step()
		}
	}
	w.flyArrows()
	if w.InBattle() {
		w.Battle.judge(w)
	}
}
