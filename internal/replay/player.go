package replay

import (
	"errors"
	"fmt"
	"strings"

	"tickmarch/internal/store"
	"tickmarch/sim"
)

// Divergence is a checkpoint at which the world is not as it was recorded.
type Divergence struct {
	File       string
	Checkpoint int // counted from 1
	Step       uint64
	Parts      []string // of the state, that differ
}

func (d *Divergence) Error() string {
	return fmt.Sprintf("%s diverges at checkpoint %d, step %d, in: %s", d.File, d.Checkpoint, d.Step, strings.Join(d.Parts, ", "))
}

// Player lives a recording again. Its World is replaced by seeking, and wherever the recorded game began a new one.
type Player struct {
	*Recording
	World *sim.World

	step  uint64
	next  int // the first record not yet played
	parts []sim.Part

	worldMap *sim.Map // as read from
	mapFrom  int      // this record
}

// Play returns a player at the start of the recording. It does so beside a [Divergence] too.
func (r *Recording) Play() (*Player, error) {
	p := &Player{Recording: r}
	if !r.Livable() {
		return p, p.Seek(0)
	}
	return p, p.playRecords()
}

// Position is the number of steps played.
func (p *Player) Position() uint64 { return p.step }

// Over reports whether there is no step to play.
func (p *Player) Over() bool { return p.step == p.Length() || !p.Livable() }

// Step plays one step, and whatever was recorded after it.
func (p *Player) Step() error {
	if p.Over() {
		return nil
	}
	p.World.Step()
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
			_ = p.World.Apply(readCommand(r.payload)) // a refusal means divergence, which the next checkpoint pins down
		case checkpointRecord:
			err = p.compare(r.payload)
		}
		if first == nil {
			first = err
		}
	}
	return first
}

func (p *Player) compare(recorded []byte) error {
	p.parts = p.World.AppendParts(p.parts[:0])
	var differing []string
	for i, part := range p.parts {
		if 8*i >= len(recorded) || order.Uint64(recorded[8*i:]) != part.Hash {
			differing = append(differing, part.Name)
		}
	}
	if differing == nil {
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
	if step < p.step || from >= p.next || !p.Livable() {
		if err := p.open(from); err != nil {
			return err
		}
		p.step = p.records[from].step
		p.next = from + 1
		if p.Livable() {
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
		if r.kind != saveRecord && r.kind != snapshotRecord && (r.kind != seedRecord || !p.Livable()) {
			continue
		}
		forwards := !p.Livable() && (found < 0 || step > p.step && p.records[found].step <= p.step)
		if r.step <= step || forwards {
			found = i
		}
	}
	return found
}

// open replaces the world with the one in a record.
func (p *Player) open(at int) error {
	r := p.records[at]
	var world *sim.World
	var err error
	if r.kind == seedRecord {
		world, err = sim.New(sim.Config{Seed: order.Uint64(r.payload), Parties: int(order.Uint32(r.payload[8:]))})
	} else {
		world, err = p.decode(at)
	}
	if err != nil {
		return fmt.Errorf("cannot open %s at step %d: %w", p.Name, r.step, err)
	}
	p.World = world
	return nil
}

func (p *Player) decode(at int) (*sim.World, error) {
	holder := at
	for !store.HasMap(p.records[holder].payload) {
		holder--
		if holder < 0 {
			return nil, errors.New("a snapshot has no map")
		}
	}
	if holder == at || p.worldMap == nil || p.mapFrom != holder {
		world, _, err := store.Decode(p.records[holder].payload, nil)
		if err != nil {
			return nil, err
		}
		p.worldMap = world.Map()
		p.mapFrom = holder
		if holder == at {
			return world, nil
		}
	}
	world, _, err := store.Decode(p.records[at].payload, p.worldMap)
	return world, err
}
