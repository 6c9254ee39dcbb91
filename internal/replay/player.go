package replay

import (
	"errors"
	"fmt"
	"sort"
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
	moment
	in        reader
	parts     []sim.Part
	keyframes keyframes

	worldMap *sim.Map // cached
	mapFrom  head     // the record that worldMap was read from
}

// moment is all that playback needs in order to go on.
type moment struct {
	game        simulation // is replaced by seeking, and wherever the recorded game began a new one
	step        uint64
	next        head // the first record not yet played
	checkpoints int  // played so far
	idle        idling
	stuck       bool // a record could not be read
}

func (m moment) clone() moment {
	m.game = m.game.clone()
	return m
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
	clone() simulation
}

type oldGame struct{ *sim.OldWorld }

func (g oldGame) clone() simulation { return oldGame{g.Clone()} }

// todaysGame is a world under today's rules, which needs no converting.
type todaysGame struct{ *sim.World }

func (g todaysGame) Play(c sim.Command)  { _ = g.Apply(c) }
func (g todaysGame) Show() *sim.Reader   { return &g.Reader }
func (g todaysGame) Upgrade() *sim.World { return g.World }
func (g todaysGame) clone() simulation   { return todaysGame{g.Clone()} }

// World returns the present moment. It is nil if the recording's first world would not open.
// Call it after stepping or seeking, and once for a frame: for an old recording it converts the whole state.
// It is the same world until another begins, or seeking starts afresh.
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
	p := &Player{Recording: r, in: reader{file: r.file, size: r.size}}
	if !r.Playable() {
		return p, p.Seek(0)
	}
	err := p.startFrom(r.openings[0])
	if p.game != nil {
		p.keyframes = newKeyframes(r.length, p.World().Parties())
	}
	return p, err
}

// Fork returns a player at the same moment, which another goroutine may play on with. It only reads this one.
func (p *Player) Fork() *Player {
	return &Player{
		Recording: p.Recording, moment: p.clone(), in: reader{file: p.in.file, size: p.in.size},
		keyframes: p.keyframes, worldMap: p.worldMap, mapFrom: p.mapFrom,
	}
}

// Position is the number of steps played.
func (p *Player) Position() uint64 { return p.step }

// Over reports whether there is no step to play.
func (p *Player) Over() bool { return p.step == p.Length() || p.stuck || !p.Playable() }

// BeginsWorld reports whether the next step makes or loads a world, which takes long.
func (p *Player) BeginsWorld() bool {
	for _, o := range p.openings[p.openingsUpTo(p.step):] {
		if o.step > p.step+1 || o.kind.beginsWorld() {
			return o.step == p.step+1
		}
	}
	return false
}

// Step plays one step, and whatever was recorded after it.
func (p *Player) Step() error {
	if p.Over() {
		return nil
	}
	p.supplyIdle()
	p.game.Step()
	p.step++
	err := p.playRecords()
	p.keepKeyframe()
	return err
}

func (p *Player) playRecords() (diverged error) {
	for p.next.kind != 0 && p.next.step == p.step {
		differing, err := p.playRecord(p.next)
		if err == nil {
			p.next, err = p.in.after(p.next)
		}
		if err != nil {
			p.stuck = true
			return p.failure(p.step, err)
		}
		if differing != nil && diverged == nil {
			diverged = &Divergence{File: p.Name, Checkpoint: p.checkpoints, Step: p.step, Parts: differing}
		}
	}
	return diverged
}

func (p *Player) playRecord(h head) (differing []string, _ error) {
	if h.kind.beginsWorld() {
		return nil, p.open(h)
	}
	if h.kind != commandRecord && h.kind != checkpointRecord {
		return nil, nil
	}
	payload, err := p.in.payload(h)
	if err != nil {
		return nil, err
	}
	if h.kind == commandRecord {
		p.game.Play(readCommand(payload))
		return nil, nil
	}
	p.checkpoints++
	differing = p.differences(payload)
	if differing != nil && p.idledBefore(payload) {
		return nil, nil
	}
	return differing, nil
}

func (p *Player) failure(step uint64, cause error) error {
	return fmt.Errorf("cannot open %s at step %d: %w", p.Name, step, cause)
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

// open replaces the game with the one in a record.
func (p *Player) open(h head) error {
	open := p.decode
	if h.kind == seedRecord {
		open = p.generate
	}
	opened, err := open(h)
	if err == nil {
		p.game = opened
		p.idle = idling{}
	}
	return err
}

func (p *Player) generate(h head) (simulation, error) {
	payload, err := p.in.payload(h)
	if err != nil {
		return nil, err
	}
	seed, parties := order.Uint64(payload), int(order.Uint32(payload[8:]))
	if p.Rules == sim.OldRulesVersion {
		return oldGame{sim.NewOld(seed, parties)}, nil
	}
	world, err := sim.New(sim.Config{Seed: seed, Parties: parties})
	return todaysGame{world}, err
}

func (p *Player) decode(h head) (simulation, error) {
	if err := p.readMapFor(h); err != nil {
		return nil, err
	}
	payload, err := p.in.payload(h)
	if err != nil {
		return nil, err
	}
	if p.Rules == sim.OldRulesVersion {
		world, err := store.DecodeState(payload, p.worldMap, sim.DecodeOld)
		return oldGame{world}, err
	}
	world, err := store.DecodeState(payload, p.worldMap, sim.Decode)
	return todaysGame{world}, err
}

func (p *Player) readMapFor(h head) error {
	after := sort.Search(len(p.openings), func(i int) bool { return p.openings[i].at > h.at })
	from := p.openings[after-1].worldMap
	switch {
	case from.kind == 0:
		return errors.New("a snapshot has no map")
	case from == p.mapFrom:
		return nil
	}
	payload, err := p.in.payload(from)
	if err != nil {
		return err
	}
	worldMap, err := store.DecodeMap(payload)
	if err == nil {
		p.worldMap, p.mapFrom = worldMap, from
	}
	return err
}
