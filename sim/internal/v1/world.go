// Package v1 is the rules of the first two releases, frozen with their faults. It exists to read their saves and to
// play their replays, and no game is played under it. Never change what it computes.
//
// It shares clock, codec, fixed, ground, land and travel with today's rules. Before one of those changes its
// results, copy the old part here. The recordings in internal/replay/testdata fail if that is forgotten.
package v1

import (
	"tickmarch/sim/clock"
	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/travel"
	"tickmarch/sim/internal/v1/below"
	"tickmarch/sim/internal/v1/campaign"
	"tickmarch/sim/internal/v1/journal"
	"tickmarch/sim/internal/v1/realm"
)

// World is one game.
type World struct {
	State
	// Events are those since the caller last emptied the list.
	Events []Event

	land     *land.Map
	realm    *realm.Realm
	below    *below.World
	rules    rules
	campaign *campaign.Campaign // nil in a sandbox
}

// New returns the sandbox that a replay's seed record begins with.
func New(m *land.Map, parties int) *World {
	w := &World{land: m, rules: sandbox{}}
	codec.SetDefaults(Sections, &w.State)
	w.Calendar.Now = clock.Start
	w.Player.Vitals = below.Vitals{Health: travel.FullHealth, Mana: travel.FullMana, Walker: travel.Walker{
		Pos: m.Settlements[m.Capital].Cell.Centre(), Stamina: travel.FullStamina,
	}}
	w.Player.Cell = w.Player.Pos.Cell()
	w.Below.Random = fixed.Random(fixed.Hash(m.Seed, 0, 0))
	w.realm = realm.New(m, &w.Realm, parties, clock.Start)
	w.below = below.Resume(m, &w.Below, &w.Player.Vitals, belowObserver{w})
	return w
}

// Decode reads the state of a save.
func Decode(m *land.Map, data []byte) (*World, error) {
	w := &World{land: m}
	if err := codec.Read(data, Sections, &w.State); err != nil {
		return nil, err
	}
	if err := w.check(m); err != nil {
		return nil, err
	}
	w.resume()
	return w, nil
}

// Clone returns a world that goes on exactly as this one would.
func (w *World) Clone() *World {
	clone := &World{land: w.land}
	w.copyTo(&clone.State)
	clone.resume()
	w.copyTo(&clone.State) // resuming may have moved a body out of a wall
	clone.below.SetRules(w.below.Rules())
	return clone
}

func (w *World) resume() {
	w.rules = sandbox{}
	w.realm = realm.Resume(w.land, &w.Realm)
	w.below = below.Resume(w.land, &w.Below, &w.Player.Vitals, belowObserver{w})
	if w.Campaign.Rules == 0 {
		return
	}
	w.campaign = campaign.Resume(&w.Campaign, campaign.World{
		Land: w.land, Realm: w.realm, Below: w.below, Player: &w.Player.Vitals, Route: &w.Player.Route,
		Calendar: &w.Calendar, Noted: func(n journal.Note) { w.emitAtPlayer(Event{Kind: noted, Note: n}) },
	})
	w.rules = w.campaign
}

// Traits is how a kind fights in this world's mode.
func (w *World) Traits(kind below.Kind) *below.Traits { return w.below.Traits(kind) }

// Step runs 1/64 of a second: a tick on the map, and 1/64 of a tick below.
func (w *World) Step() {
	w.Steps++
	if w.Below.Active {
		w.stepBelow()
	} else {
		w.stepAbove()
	}
}

func (w *World) stepAbove() {
	before := w.Player.Vitals
	gait := w.rules.Gait()
	arrived := w.Player.march(w.land, gait, w.rules)
	if arrived {
		w.emitAtPlayer(Event{Kind: arrivedEvent})
	}
	w.emitEmptiedBars(before)
	w.tick(gait)
}

func (w *World) stepBelow() {
	before := w.Player.Vitals
	w.below.Step()
	w.emitEmptiedBars(before)
	if w.Below.Ambush != 0 && w.below.Ambushers() == 0 {
		w.endAmbush()
	}
	w.rules.SteppedBelow()
	ticks := w.Divisor.Add(1)
	if ticks > 0 {
		w.tick(w.rules.Gait())
	}
}

func (w *World) tick(gait travel.Gait) {
	w.Calendar.Advance(1)
	w.Player.recover(gait.Recovery)
	w.Player.countTimeInCell(w.Calendar.Now)
	worked := w.realm.Work(&w.Calendar)
	alive := w.Player.Health > 0
	w.rules.Ticked(worked)
	if alive && w.Player.Health == 0 { // of hunger
		w.Player.halt()
		w.emitAtPlayer(Event{Kind: died})
	}
	bandits, caught := w.realm.Think(w.Calendar.Now, w.prey())
	if caught {
		w.ambush(bandits)
	}
}

func (w *World) prey() realm.Prey {
	p := &w.Player
	sheltered := w.land.Terrain[p.Pos.Cell()].Settled()
	exposed := !sheltered && p.Health != 0 && w.Below.Ambush == 0 && w.Calendar.Now >= p.SafeUntil
	return realm.Prey{Pos: p.Pos, Exposed: exposed}
}

func (w *World) ambush(bandits int) {
	if !w.Below.Active {
		w.goDown()
	}
	w.below.SpringAmbush(bandits, int(w.realm.Parties[bandits].Strength))
	w.rules.Ambushed()
	w.emitAtPlayer(Event{Kind: ambushed})
}

func (w *World) goDown() {
	w.Player.halt()
	w.below.Enter()
	w.emitAtPlayer(Event{Kind: wentBelow})
}

// endAmbush reports to the bandits' party, and gives the player two hours' peace.
func (w *World) endAmbush() {
	survivors := w.below.Ambushers()
	w.rules.Fought(int(w.Below.Ambush-1), survivors)
	w.realm.Resolve(int(w.Below.Ambush-1), survivors, w.Calendar.Now)
	w.Below.Ambush = 0
	w.Below.Escaped = 0
	w.Player.SafeUntil = w.Calendar.Now.AfterMinutes(120)
	if survivors == 0 {
		w.emitAtPlayer(Event{Kind: ambushBeaten})
	}
}

// rules is all that a mode may add to the world's own laws.
type rules interface {
	Gait() travel.Gait
	Ticked(worked int)
	SteppedBelow()
	Commanded()
	Marched()
	Dropped() (keepsRoute bool)
	Entered()
	CameUp()
	Ambushed()
	Fought(band, survivors int)
}

// sandbox adds nothing.
type sandbox struct{}

func (sandbox) Gait() travel.Gait {
	return travel.Gait{Pace: travel.Tick, Burden: travel.Unburdened, Recovery: 1}
}
func (sandbox) Ticked(int)      {}
func (sandbox) SteppedBelow()   {}
func (sandbox) Commanded()      {}
func (sandbox) Marched()        {}
func (sandbox) Dropped() bool   { return false }
func (sandbox) Entered()        {}
func (sandbox) CameUp()         {}
func (sandbox) Ambushed()       {}
func (sandbox) Fought(int, int) {}
