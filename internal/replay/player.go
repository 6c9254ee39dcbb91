package replay

import (
	"errors"
	"fmt"
	"strings"

	"tickmarch/internal/store"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

// Divergence is a checkpoint at which the world is not as it was recorded.
type Divergence struct {
	File       string
	Checkpoint int // counted from 1
	Step       uint64
	Parts      []string // of the state, that differ
}

func (d *Divergence) Error() string {
	parts := strings.Join(d.Parts, ", ")
	return fmt.Sprintf("%s diverges at checkpoint %d, step %d, in: %s", d.File, d.Checkpoint, d.Step, parts)
}

// Player plays a recording back, under the rules that it was made with.
type Player struct {
	*Recording
	game simulation // is replaced by seeking, and wherever the recorded game began a new one

	step  uint64
	next  int // the first record not yet played
	parts []sim.Part
	idle  idling

	worldMap *sim.Map // cached
	mapFrom  int      // the record that worldMap was read from
}

// simulation is a [sim.World] or a [sim.OldWorld].
type simulation interface {
	Step()
	Tick() clock.Tick
	// Play ignores a refusal. That means divergence, which the next checkpoint reports.
	Play(sim.Command)
	AppendParts([]sim.Part) []sim.Part
	AppendEvents([]sim.Event) []sim.Event
	Show() *sim.Reader
	Upgrade() *sim.World
}

// todaysGame is a world under today's rules, which needs no converting.
type todaysGame struct{ *sim.World }

func (g todaysGame) Play(c sim.Command)  { _ = g.Apply(c) }
func (g todaysGame) Show() *sim.Reader   { return &g.Reader }
func (g todaysGame) Upgrade() *sim.World { return g.World }

// World returns the present moment. It is nil if the recording's first world would not open.
// Call it after stepping or seeking, and once for a frame: for an old recording it converts the whole state.
// It is the same world until another begins, or seeking opens a snapshot.
func (p *Player) World() *sim.Reader {
	if p.game == nil {
		return nil
	}
	return p.game.Show()
}

// TakeOver returns the present moment under today's rules, to play on from. The player must not be used again.
func (p *Player) TakeOver() *sim.World { return p.game.Upgrade() }

// Tick is [sim.Reader.Tick].
func (p *Player) Tick() clock.Tick { return p.game.Tick() }

// Hash is the one that the recording's release gave at this moment.
func (p *Player) Hash() uint64 { return sim.HashOf(p.game.AppendParts(nil)) }

// AppendEvents is [sim.World.AppendEvents].
func (p *Player) AppendEvents(events []sim.Event) []sim.Event { return p.game.AppendEvents(events) }

// Play returns a player at the start of the recording. The player is usable even if the error is a [Divergence].
func (r *Recording) Play() (*Player, error) {
	p := &Player{Recording: r}
	if !r.Playable() {
		return p, p.Seek(0)
	}
	return p, p.playRecords()
}

// Position is the number of steps played.
func (p *Player) Position() uint64 { return p.step }

// Over reports whether there is no step to play.
func (p *Player) Over() bool { return p.step == p.Length() || !p.Playable() }

// Step plays one step, and whatever was recorded after it.
func (p *Player) Step() error {
	if p.Over() {
		return nil
	}
	p.supplyIdle()
	p.game.Step()
	p.step++
	return p.playRecords()
}

func (p *Player) playRecords() (first error) {
	for ; p.next < len(p.records) && p.records[p.next].step == p.step; p.next++ {
		var err error
		switch r := p.records[p.next]; r.kind {
		case seedRecord, saveRecord:
			if err := p.open(p.next); err != nil {
				return err
			}
		case commandRecord:
			p.game.Play(readCommand(r.payload))
		case checkpointRecord:
			err = p.compare(r.payload)
		}
		if first == nil {
			first = err
		}
	}
	return first
}

// differences names the parts of the world that do not have the recorded hashes.
func (p *Player) differences(recorded []byte) (names []string) {
	p.parts = p.game.AppendParts(p.parts[:0])
	for i, part := range p.parts {
		if 8*i >= len(recorded) || order.Uint64(recorded[8*i:]) != part.Hash {
			names = append(names, part.Name)
		}
	}
	return names
}

func (p *Player) compare(recorded []byte) error {
	differing := p.differences(recorded)
	if differing == nil || p.idledBefore(recorded) {
		return nil
	}
	d := &Divergence{File: p.Name, Step: p.step, Parts: differing}
	for _, r := range p.records[:p.next+1] {
		if r.kind == checkpointRecord {
			d.Checkpoint++
		}
	}
	return d
}

// Seek goes to a step, or to the end if the step lies beyond it. Under other
// rules it goes to the nearest snapshot in that direction instead.
func (p *Player) Seek(step uint64) error {
	step = min(step, p.Length())
	from := p.openingFor(step)
	if from < 0 {
		return fmt.Errorf("%s was made under other rules, and has no snapshot to open at", p.Name)
	}
	var diverged error
	if step < p.step || from >= p.next || !p.Playable() {
		if err := p.open(from); err != nil {
			return err
		}
		p.step = p.records[from].step
		p.next = from + 1
		if p.Playable() {
			diverged = p.playRecords()
		}
	}
	for diverged == nil && p.step < step && !p.Over() {
		diverged = p.Step()
	}
	return diverged
}

// openingFor returns the record to start from for a step, or -1.
func (p *Player) openingFor(step uint64) int {
	found := -1
	for i, r := range p.records {
		if r.kind != saveRecord && r.kind != snapshotRecord && (r.kind != seedRecord || !p.Playable()) {
			continue
		}
		forwards := !p.Playable() && (found < 0 || step > p.step && p.records[found].step <= p.step)
		if r.step <= step || forwards {
			found = i
		}
	}
	return found
}

// open replaces the game with the one in a record.
func (p *Player) open(at int) error {
	r := p.records[at]
	open := p.decode
	if r.kind == seedRecord {
		open = p.generate
	}
	opened, err := open(at)
	if err != nil {
		return fmt.Errorf("cannot open %s at step %d: %w", p.Name, r.step, err)
	}
	p.game = opened
	p.idle = idling{}
	return nil
}

func (p *Player) generate(at int) (simulation, error) {
	payload := p.records[at].payload
	seed, parties := order.Uint64(payload), int(order.Uint32(payload[8:]))
	if p.Rules == sim.OldRulesVersion {
		return sim.NewOld(seed, parties), nil
	}
	world, err := sim.New(sim.Config{Seed: seed, Parties: parties})
	return todaysGame{world}, err
}

func (p *Player) decode(at int) (simulation, error) {
	worldMap, err := p.mapFor(at)
	if err != nil {
		return nil, err
	}
	if p.Rules == sim.OldRulesVersion {
		return store.DecodeState(p.records[at].payload, worldMap, sim.DecodeOld)
	}
	world, err := store.DecodeState(p.records[at].payload, worldMap, sim.Decode)
	return todaysGame{world}, err
}

// mapFor reads the map of the nearest save, at or before a record, that has one.
func (p *Player) mapFor(at int) (_ *sim.Map, err error) {
	for !store.HasMap(p.records[at].payload) {
		at--
		if at < 0 {
			return nil, errors.New("a snapshot has no map")
		}
	}
	if p.worldMap == nil || p.mapFrom != at {
		p.worldMap, err = store.DecodeMap(p.records[at].payload)
		p.mapFrom = at
	}
	return p.worldMap, err
}
