package sim

import (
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
// Any section after the first five needs a Default, since version 1 files lack it.
var sections = []codec.Section[state]{
	{Name: "clock", Version: 1, Describe: func(c *codec.Codec, s *state) {
		codec.Int(c, &s.Calendar.Now)
		codec.Int(c, &s.Calendar.DaysQueued)
		codec.Int(c, &s.Divisor)
		codec.Int(c, &s.Steps)
	}},
	{Name: "player", Version: 1, Describe: func(c *codec.Codec, s *state) { s.Player.describe(c) }},
	{Name: "towns", Version: 1, Describe: func(c *codec.Codec, s *state) { s.Realm.DescribeTowns(c) }},
	{Name: "parties", Version: 1, Describe: func(c *codec.Codec, s *state) { s.Realm.DescribeParties(c) }},
	{Name: "subworld", Version: 1, Describe: func(c *codec.Codec, s *state) { s.Below.Describe(c) }},
	{Name: "campaign", Version: 1, Describe: func(c *codec.Codec, s *state) { s.Campaign.Describe(c) }, Default: &codec.Default[state]{
		Set:   func(s *state) { s.Campaign = campaign.State{} },
		Holds: func(s *state) bool { return s.Campaign.Rules == 0 },
	}},
	{Name: "fight", Version: 1, Describe: func(c *codec.Codec, s *state) { s.Below.Fight.Describe(c) }, Default: &codec.Default[state]{
		Set:   func(s *state) { s.Below.Fight = below.Fight{} },
		Holds: func(s *state) bool { return s.Below.Fight == below.Fight{} },
	}},
}

func (s *state) check(m *land.Map) error {
	p := &s.Player
	if s.Divisor >= clock.StepsPerTickBelow || min(p.Health, p.Mana, p.Stamina) < 0 || slices.ContainsFunc(p.Route, land.OffMap) ||
		p.Health > FullHealth || p.Mana > FullMana || p.Stamina > FullStamina {
		return errors.New("the clock or the player is in an impossible state")
	}
	return errors.Join(s.Realm.Check(m), s.Below.Check(len(s.Realm.Parties), s.Campaign.Rules != 0), s.Campaign.Check(m, len(s.Realm.Parties)))
}

// Snapshot is a world at one moment, which another goroutine can encode or hash
// while the world goes on. The zero value is empty, and ready for [World.CopyTo].
type Snapshot struct {
	worldMap *Map
	state    state

	codec  codec.Codec
	digest xxhash.Digest
}

// CopyTo copies what changes into a snapshot, reusing the snapshot's memory.
func (w *World) CopyTo(dst *Snapshot) {
	if dst == nil {
		return
	}
	if w.empty() {
		*dst = Snapshot{}
		return
	}
	src := &w.current.state
	old := dst.state
	dst.worldMap = w.current.worldMap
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
func (s *Snapshot) Map() *Map {
	if s == nil {
		return nil
	}
	return s.worldMap
}

// Tick is the snapshot's instant.
func (s *Snapshot) Tick() clock.Tick {
	if s == nil {
		return 0
	}
	return s.state.Calendar.Now
}

// Encode writes all but the map, for [Decode].
func (s *Snapshot) Encode(out io.Writer) error {
	if s.Map().empty() {
		return errors.New("the snapshot holds no world")
	}
	if out == nil {
		return errNoWriter
	}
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

// Decode rebuilds a world from its map and what [Snapshot.Encode] wrote. Every
// size is checked before anything is allocated for it.
func Decode(m *Map, data []byte) (*World, error) {
	if m.empty() {
		return nil, errNoMap
	}
	w := &World{current: Snapshot{worldMap: m}, rules: sandbox{}}
	s := &w.current.state
	err := codec.Read(data, sections, s)
	if err != nil {
		return nil, err
	}
	if err := s.check(m.land); err != nil {
		return nil, err
	}
	w.realm = realm.Resume(m.land, &s.Realm)
	w.below = below.Resume(m.land, &s.Below, &s.Player.Vitals, belowObserver{w})
	if s.Campaign.Rules != 0 {
		w.play(campaign.Resume)
	}
	return w, nil
}

// Part is the hash of one named part of a world.
type Part struct {
	Name string
	Hash uint64
}

// AppendParts appends the hashes of the map and of each section that [Snapshot.Encode] writes.
func (s *Snapshot) AppendParts(parts []Part) []Part {
	if s.Map().empty() {
		return parts
	}
	parts = append(parts, Part{land.Section.Name, s.worldMap.hash})
	for _, section := range sections {
		if section.Omitted(&s.state) {
			continue
		}
		s.digest.Reset()
		s.codec.StartWriting(&s.digest)
		section.Write(&s.codec, &s.state)
		_ = s.codec.Finish() // a digest accepts every write
		parts = append(parts, Part{section.Name, s.digest.Sum64()})
	}
	return parts
}

// AppendParts is [Snapshot.AppendParts] for the present moment.
func (w *World) AppendParts(parts []Part) []Part {
	if w.empty() {
		return parts
	}
	return w.current.AppendParts(parts)
}

// Hash sums up the whole world.
func (w *World) Hash() uint64 {
	var all []byte
	for _, part := range w.AppendParts(nil) {
		all = binary.LittleEndian.AppendUint64(all, part.Hash)
	}
	return xxhash.Sum64(all)
}
