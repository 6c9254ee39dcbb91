package sim

import (
	"tickmarch/sim/clock"
	"tickmarch/sim/internal/below"
	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/land"
	v1 "tickmarch/sim/internal/v1"
	v1below "tickmarch/sim/internal/v1/below"
)

// OldRulesVersion is that of the first two releases.
const OldRulesVersion = 1

// OldWorld is a world under the rules of OldRulesVersion. It exists only to play their replays back.
type OldWorld struct {
	rules    *v1.World
	worldMap *Map
	shown    *World
	hasher   codec.Hasher[v1.State]
}

// NewOld generates the sandbox that such a replay may begin with.
func NewOld(seed uint64, parties int) *OldWorld {
	m := newMap(land.Generate(seed, func(string, int) {}))
	return &OldWorld{rules: v1.New(m.land, parties), worldMap: m}
}

// DecodeOld is [Decode] for a state that is to stay under those rules.
func DecodeOld(m *Map, data []byte) (*OldWorld, error) {
	rules, err := v1.Decode(m.land, data)
	if err != nil {
		return nil, err
	}
	return &OldWorld{rules: rules, worldMap: m}, nil
}

// Clone returns a world that goes on exactly as this one would.
func (o *OldWorld) Clone() *OldWorld { return &OldWorld{rules: o.rules.Clone(), worldMap: o.worldMap} }

// Step is [World.Step].
func (o *OldWorld) Step() { o.rules.Step() }

// Tick is [Reader.Tick].
func (o *OldWorld) Tick() clock.Tick { return o.rules.State.Calendar.Now }

// Play carries out a recorded command, unless the rules refuse it.
func (o *OldWorld) Play(c Command) {
	o.rules.Apply(v1.Command{Op: uint8(c.Op), X: c.X, Y: c.Y, Z: c.Z, Route: c.Route})
}

// IdleMatters reports whether Idle would change anything.
func (o *OldWorld) IdleMatters() bool { return o.rules.IdleMatters() }

// Idle is the command that a person's game got before each step below, and that its recording lacks.
func (o *OldWorld) Idle() { o.rules.Idle() }

// AppendParts appends the hashes that the release computed.
func (o *OldWorld) AppendParts(parts []Part) []Part {
	return o.hasher.AppendHashes(append(parts, o.worldMap.part()), v1.Sections, &o.rules.State)
}

// AppendEvents is [World.AppendEvents].
func (o *OldWorld) AppendEvents(events []Event) []Event {
	for _, e := range o.rules.Events {
		kind, side := upgradeKind(e.Body)
		events = append(events, Event{
			Kind: EventKind(e.Kind), Step: e.Step, Pos: e.Pos, Body: kind, Side: side,
			Action: below.Action(e.Action), Damage: e.Damage, Note: upgradeNote(&e.Note),
		})
	}
	o.rules.Events = o.rules.Events[:0]
	return events
}

// Upgrade returns the world under today's rules, which is how an old save is loaded and an old replay taken over.
func (o *OldWorld) Upgrade() *World {
	w := &World{Reader: Reader{current: Snapshot{worldMap: o.worldMap}}}
	upgrade(w.state(), o.rules)
	w.resume()
	if w.campaign != nil {
		w.campaign.Upgraded()
	}
	return w
}

// Show returns the present moment for the screens. Each call fills the same world again.
func (o *OldWorld) Show() *Reader {
	if o.shown == nil {
		o.shown = o.Upgrade()
		o.shown.oldRules = true
		o.shown.state().Campaign.Works[Granary].Level = uint8(Granary.Top()) // No grain spoiled under those rules.
		o.shown.current.worldMap = &Map{
			land: o.worldMap.land, hash: o.worldMap.hash, today: o.worldMap, oldFixtures: v1below.AppendFixtures,
		}
	}
	upgrade(o.shown.state(), o.rules)
	o.shown.realm.Recount()
	o.shown.below.Settle()
	if o.shown.campaign != nil {
		o.shown.campaign.Refresh()
	}
	return &o.shown.Reader
}
