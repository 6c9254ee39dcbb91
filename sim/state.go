package sim

import (
	"cmp"
	"encoding/binary"
	"errors"
	"io"
	"slices"

	"github.com/cespare/xxhash/v2"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/below"
	"tickmarch/sim/internal/campaign"
	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/realm"
)

// state is all of a world that changes.
type state struct {
	Calendar clock.Calendar
	Divisor  clock.Divisor
	Steps    clock.Steps
	Player   player
	Realm    realm.State
	Below    below.State
	Campaign campaign.State
}

// sections is the one description of the state. Saving, loading and hashing all run it.
var sections = []codec.Section[state]{
	{Name: "clock", Version: 2, Describe: func(c *codec.Codec, s *state) {
		codec.Int(c, &s.Calendar.Now)
		codec.Int(c, &s.Calendar.DaysQueued)
		codec.Int(c, &s.Divisor)
		codec.Int(c, &s.Steps)
	}},
	{Name: "player", Version: 2, Describe: func(c *codec.Codec, s *state) { s.Player.describe(c) }},
	{Name: "towns", Version: 2, Describe: func(c *codec.Codec, s *state) { s.Realm.DescribeTowns(c) }},
	{Name: "parties", Version: 2, Describe: func(c *codec.Codec, s *state) { s.Realm.DescribeParties(c) }},
	{Name: "subworld", Version: 2, Describe: func(c *codec.Codec, s *state) { s.Below.Describe(c) }},
	{
		Name: "campaign", Version: 2, Describe: func(c *codec.Codec, s *state) { s.Campaign.Describe(c) },
		Default: &codec.Default[state]{
			Set:   func(s *state) { s.Campaign = campaign.State{} },
			Holds: func(s *state) bool { return !s.Campaign.Begun() },
		},
	},
}

func (s *state) check(m *land.Map) error {
	p := &s.Player
	overfull := p.Health > FullHealth || p.Mana > FullMana || p.Stamina > FullStamina
	impossibleBars := overfull || min(p.Health, p.Mana, p.Stamina) < 0
	if s.Divisor >= clock.StepsPerTickBelow || impossibleBars || slices.ContainsFunc(p.Route, land.OffMap) {
		return errors.New("the clock or the player is in an impossible state")
	}
	parties := len(s.Realm.Parties)
	return errors.Join(s.Realm.Check(m), s.Below.Check(parties), s.Campaign.Check(m, parties))
}

// Snapshot is a world at one moment, which another goroutine can encode or hash
// while the world goes on. The zero value is empty, and ready for [Reader.CopyTo].
type Snapshot struct {
	worldMap *Map
	state    state

	codec  codec.Codec
	hasher codec.Hasher[state]
}

// CopyTo copies what changes into a snapshot, reusing the snapshot's memory.
func (r *Reader) CopyTo(dst *Snapshot) {
	src := r.state()
	old := dst.state
	dst.worldMap = cmp.Or(r.Map().today, r.Map())
	dst.state = *src
	dst.state.Realm = old.Realm
	dst.state.Below = old.Below
	dst.state.Campaign = old.Campaign
	dst.state.Player.Route = append(old.Player.Route[:0], src.Player.Route...)
	src.Realm.CopyTo(&dst.state.Realm)
	src.Below.CopyTo(&dst.state.Below)
	src.Campaign.CopyTo(&dst.state.Campaign)
}

// Map is the snapshot's map.
func (s *Snapshot) Map() *Map { return s.worldMap }

// Tick is the snapshot's instant.
func (s *Snapshot) Tick() clock.Tick { return s.state.Calendar.Now }

// Encode writes all but the map, for [Decode].
func (s *Snapshot) Encode(out io.Writer) error {
	s.codec.StartWriting(out)
	for _, section := range sections {
		if !section.Omitted(&s.state) {
			section.Write(&s.codec, &s.state)
		}
	}
	return s.codec.Finish()
}

// ErrNewer is the error for data that a later version of the game wrote.
var ErrNewer = codec.ErrNewer

// Decode rebuilds a world from its map and what [Snapshot.Encode] wrote, in this release or an earlier one.
// Every size is checked before anything is allocated for it.
func Decode(m *Map, data []byte) (*World, error) {
	if codec.FirstVersion(data) == OldRulesVersion {
		old, err := DecodeOld(m, data)
		if err != nil {
			return nil, err
		}
		return old.Upgrade(), nil
	}
	w := &World{Reader: Reader{current: Snapshot{worldMap: m}}}
	if err := codec.Read(data, sections, w.state()); err != nil {
		return nil, err
	}
	if s := w.state(); !s.Campaign.Begun() { // A made-up section may have no markets, and yet an order or a difficulty.
		s.Campaign = campaign.State{}
	}
	if err := w.state().check(m.land); err != nil {
		return nil, err
	}
	w.resume()
	return w, nil
}

// Clone returns a world that goes on exactly as this one would. It has no events yet.
func (r *Reader) Clone() *World {
	clone := new(World)
	r.CopyTo(&clone.current)
	clone.resume()
	r.CopyTo(&clone.current) // resuming may have moved a body out of a wall
	return clone
}

// resume makes all that runs a state.
func (w *World) resume() {
	s, m := w.state(), w.Map().land
	w.rules = sandbox{}
	w.realm = realm.Resume(m, &s.Realm)
	w.below = below.Resume(m, &s.Below, &s.Player.Vitals, belowObserver{w})
	if s.Campaign.Begun() {
		w.play(campaign.Resume)
	}
}

// Part is the hash of one named part of a world.
type Part = codec.Part

// AppendParts appends the hashes of the map and of each section that [Snapshot.Encode] writes.
func (s *Snapshot) AppendParts(parts []Part) []Part {
	return s.hasher.AppendHashes(append(parts, s.worldMap.part()), sections, &s.state)
}

// AppendParts is [Snapshot.AppendParts] for the present moment.
func (r *Reader) AppendParts(parts []Part) []Part { return r.current.AppendParts(parts) }

// Hash sums up the whole world.
func (r *Reader) Hash() uint64 { return HashOf(r.AppendParts(nil)) }

// HashOf is the hash of a world that has these parts.
func HashOf(parts []Part) uint64 {
	var all []byte
	for _, part := range parts {
		all = binary.LittleEndian.AppendUint64(all, part.Hash)
	}
	return xxhash.Sum64(all)
}
