// Package sim is the world: a map, its parties, the player and the subworld.
//
// A [World] depends only on its seed and on the commands applied between its
// steps. It uses no floating point and no real time, so the same seed and the
// same commands at the same steps give the same [Reader.Hash] on any machine.
// A World belongs to one goroutine; its [Map] and a [Snapshot] may go to others.
package sim

import (
	"cmp"
	"fmt"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/below"
	"tickmarch/sim/internal/campaign"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/realm"
	"tickmarch/sim/internal/travel"
)

// RulesVersion is that of today's rules, under which every game is played.
const RulesVersion = 2

// The number of parties in a world.
const (
	DefaultParties = 850
	MaxParties     = realm.MaxParties
)

// The number of fighters in a battle.
const (
	MinFighters = 2
	MaxFighters = below.MaxBodies
)

// Config describes a new world.
type Config struct {
	Seed    uint64
	Parties int
	// Progress, if set, is called on New's goroutine as each stage of the work begins.
	Progress func(stage string, percent int)
	Mode     Mode
	// Difficulty is that of a Campaign.
	Difficulty Difficulty
	// Fighters is the size of a Battle, from MinFighters to MaxFighters. A battle has no parties.
	Fighters int
	// Map, if set, is used in place of the one that Seed would generate.
	Map *Map
}

// World is one game, from [New] or [Decode]. Only Step and Apply change it.
type World struct {
	Reader
	events eventQueue
}

// New generates a world.
func New(config Config) (*World, error) {
	if config.Parties < 0 || config.Parties > MaxParties {
		return nil, fmt.Errorf("%d parties is outside 0 to %d", config.Parties, MaxParties)
	}
	if config.Mode >= modeCount {
		return nil, fmt.Errorf("there is no mode %d", config.Mode)
	}
	if config.Difficulty >= design.DifficultyCount {
		return nil, fmt.Errorf("there is no difficulty %d", config.Difficulty)
	}
	if config.Mode == Battle && (config.Fighters < MinFighters || config.Fighters > MaxFighters) {
		return nil, fmt.Errorf("%d fighters is outside %d to %d", config.Fighters, MinFighters, MaxFighters)
	}
	if config.Progress == nil {
		config.Progress = func(string, int) {}
	}
	if config.Map == nil {
		config.Map = newMap(land.Generate(config.Seed, config.Progress))
	}
	config.Map = cmp.Or(config.Map.today, config.Map) // An old replay's map has the old camps.
	if config.Mode == Battle {
		w := newWorld(config.Map, 0)
		w.below.BeginBattle(config.Seed, config.Fighters)
		w.state().Player.Cell = w.Player().Pos.Cell()
		return w, nil
	}
	w := newWorld(config.Map, config.Parties)
	if config.Mode == Campaign {
		w.state().Campaign.Difficulty = config.Difficulty
		w.play(campaign.New)
	}
	return w, nil
}

func newWorld(m *Map, parties int) *World {
	w := &World{Reader: Reader{current: Snapshot{worldMap: m}, rules: sandbox{}}}
	s := w.state()
	s.Calendar.Now = clock.Start
	s.Player.Vitals = below.Vitals{Health: FullHealth, Mana: FullMana, Walker: travel.Walker{
		Pos: m.land.Settlements[m.land.Capital].Cell.Centre(), Stamina: FullStamina,
	}}
	s.Player.Cell = s.Player.Pos.Cell()
	s.Below.Random = fixed.Random(fixed.Hash(m.land.Seed, 0, 0))
	w.realm = realm.New(m.land, &s.Realm, parties, clock.Start)
	w.below = below.Resume(m.land, &s.Below, &s.Player.Vitals, belowObserver{w})
	return w
}

// Step runs 1/64 of a second: a tick on the map, and 1/64 of a tick below.
// While a decision waits it does nothing.
func (w *World) Step() {
	if w.Deciding() {
		return
	}
	s := w.state()
	s.Steps++
	if s.Below.Active {
		w.stepBelow()
	} else {
		w.stepAbove()
	}
}

func (w *World) stepAbove() {
	p := &w.state().Player
	before := p.Vitals
	gait := w.rules.Gait()
	arrived := p.march(w.Map().land, gait, w.rules)
	if arrived {
		w.emitAtPlayer(Event{Kind: Arrived})
	}
	w.emitEmptiedBars(before)
	w.tick(gait)
}

func (w *World) stepBelow() {
	s := w.state()
	before := s.Player.Vitals
	w.below.Step()
	if before.Health > 0 && w.Dead() && w.rules.Felled() {
		w.comeUp()
	}
	w.emitEmptiedBars(before)
	if s.Below.Ambush != 0 && w.below.Ambushers() == 0 {
		w.endAmbush()
	}
	if w.below.Outrun() {
		w.breakOff()
		w.below.ForgetEnemy()
	}
	w.rules.SteppedBelow()
	ticks := s.Divisor.Add(1)
	if ticks > 0 {
		w.tick(w.rules.Gait())
	}
}

func (w *World) tick(gait travel.Gait) {
	s := w.state()
	s.Calendar.Advance(1)
	s.Player.recover(gait)
	s.Player.countTimeInCell(s.Calendar.Now)
	worked := w.realm.Work(&s.Calendar)
	alive := s.Player.Health > 0
	w.rules.Ticked(worked)
	if alive && s.Player.Health == 0 { // of hunger
		s.Player.halt()
		w.emitAtPlayer(Event{Kind: Died})
	}
	bandits, caught := w.realm.Think(s.Calendar.Now, w.prey())
	if caught && (w.Below() || !w.rules.Waylaid(bandits)) {
		w.ambush(bandits)
	}
}

func (r *Reader) prey() realm.Prey {
	s := r.state()
	sheltered := r.Map().land.Terrain[s.Player.Pos.Cell()].Settled()
	exposed := !sheltered && !r.Dead() && s.Below.Ambush == 0 && s.Calendar.Now >= s.Player.SafeUntil
	return realm.Prey{Pos: s.Player.Pos, Exposed: exposed}
}

func (w *World) ambush(bandits int) {
	if !w.Below() {
		w.goDown()
	}
	var room [8]below.Fighter
	band := below.AppendBand(room[:0], int(w.realm.Parties[bandits].Strength))
	below.Promote(band, w.rules.BanditLevel())
	w.below.SpringAmbush(bandits, band)
	w.rules.Ambushed()
	w.emitAtPlayer(Event{Kind: Ambushed})
}

func (w *World) goDown() {
	w.state().Player.halt()
	w.below.Enter()
	w.rules.WentDown()
	w.emitAtPlayer(Event{Kind: WentBelow})
}

func (w *World) manWalls(assault below.Assault) {
	w.breakOff()
	w.state().Player.halt()
	w.below.BeginSiege(assault)
	w.emitAtPlayer(Event{Kind: WentBelow})
	w.emitAtPlayer(Event{Kind: SiegeBegan})
}

// breakOff ends any fight that is under way, with the enemy still in the field.
func (w *World) breakOff() {
	if w.below.Ambush != 0 {
		w.endAmbush()
	}
	w.rules.BrokeOff()
}

func (w *World) comeUp() {
	w.breakOff()
	w.below.Leave()
	w.emitAtPlayer(Event{Kind: CameUp})
}

// partFrom reports to the bandits' party, and gives the player two hours' peace.
func (w *World) partFrom(bandits, survivors int) {
	w.realm.Resolve(bandits, survivors, w.Tick())
	w.state().Player.SafeUntil = w.Tick().AfterMinutes(120)
}

func (w *World) endAmbush() {
	s := w.state()
	survivors := w.below.Unbeaten()
	w.rules.Fought(int(s.Below.Ambush-1), survivors)
	w.partFrom(int(s.Below.Ambush-1), survivors)
	s.Below.Ambush = 0
	s.Below.Escaped = 0
	if survivors == 0 {
		w.emitAtPlayer(Event{Kind: AmbushBeaten})
	}
}
