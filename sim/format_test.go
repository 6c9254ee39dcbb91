package sim

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/cespare/xxhash/v2"

	"tickmarch/sim/internal/below"
	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/land"
)

var le = binary.LittleEndian

func sectionHeader(name string, version uint16) []byte {
	return le.AppendUint16(append(le.AppendUint32(nil, uint32(len(name))), name...), version)
}

// splitSections cuts a state at the headers of the sandbox's sections, which must be in this order.
func splitSections(t *testing.T, data []byte) [][]byte {
	t.Helper()
	var split [][]byte
	for _, next := range []string{"player", "towns", "parties", "subworld"} {
		end := bytes.Index(data, sectionHeader(next, 2))
		if end < 0 {
			t.Fatalf("%s is not in its place", next)
		}
		split = append(split, data[:end])
		data = data[end:]
	}
	return append(split, data)
}

func decode(t *testing.T, m *Map, data []byte) *World {
	t.Helper()
	w, err := Decode(m, data)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

func TestASectionThatASaveLacksTakesItsDefaultAndChangesNothing(t *testing.T) {
	m := sharedMap()
	old := encode(t, newWorld(m, 3))
	hash := decode(t, m, old).Hash()

	// A later version, with a purse that starts at 25.
	var gold uint32
	released := sections
	defer func() { sections = released }()
	sections = append(slices.Clone(released), codec.Section[state]{
		Name: "purse", Version: 1, Describe: func(c *codec.Codec, _ *state) { codec.Int(c, &gold) },
		Default: &codec.Default[state]{Set: func(*state) { gold = 25 }, Holds: func(*state) bool { return gold == 25 }},
	})
	w := decode(t, m, old)
	if gold != 25 || w.Hash() != hash || !bytes.Equal(encode(t, w), old) {
		t.Fatalf("the purse holds %d, or the hash or the bytes changed", gold)
	}

	gold = 7
	newer := encode(t, w)
	if !bytes.Equal(newer, slices.Concat(old, sectionHeader("purse", 1), []byte{7, 0, 0, 0})) || w.Hash() == hash {
		t.Error("a purse that has left its default is not saved, or not hashed")
	}
	decode(t, m, newer)
	if gold != 7 {
		t.Errorf("the purse loaded as %d", gold)
	}

	sections = released
	_, err := Decode(m, newer)
	if !errors.Is(err, ErrNewer) {
		t.Errorf("the older version said %v", err)
	}
}

func TestSectionsLoadInAnyOrder(t *testing.T) {
	w := ambushed(t)
	split := splitSections(t, encode(t, w))
	slices.Reverse(split)
	if decode(t, w.Map(), slices.Concat(split...)).Hash() != w.Hash() {
		t.Error("the order changed the world")
	}
}

func TestABadSectionIsRefusedByName(t *testing.T) {
	w := newWorld(sharedMap(), 3)
	whole := encode(t, w)
	split := splitSections(t, whole)
	for _, c := range []struct {
		data  []byte
		says  string
		newer bool
	}{
		{slices.Concat(whole, sectionHeader("weather", 1)), `"weather" is unknown`, true},
		{slices.Concat(sectionHeader("clock", 3), whole[11:]), `"clock" has version 3`, true},
		{slices.Concat(whole, split[2]), `"towns" appears twice`, false},
		{slices.Concat(split[1:]...), `"clock" is missing`, false},
		{slices.Concat(split[:4]...), `"subworld" is missing`, false},
		{whole[:len(whole)-1], `"subworld": unexpected EOF`, false},
		{slices.Concat(whole, []byte{1}), "header", false},
		{slices.Concat(whole, make([]byte, 8)), "no name", false},
	} {
		_, err := Decode(w.Map(), c.data)
		if err == nil || !strings.Contains(err.Error(), c.says) || errors.Is(err, ErrNewer) != c.newer {
			t.Errorf("got %v, want %s", err, c.says)
		}
	}
}

func TestASectionIsItsNameVersionAndLittleEndianFields(t *testing.T) {
	w := onTheRoad(t)
	run(w, 3)
	split := splitSections(t, encode(t, w))
	want := "\x05\x00\x00\x00clock\x02\x00" +
		"\xab\x0a\x00\x00\x00\x00\x00\x00" + // the tick
		"\x00\x00\x00\x00\x00\x00\x00\x00" + // the days queued
		"\x03" + // the divisor
		"\x03\x00\x00\x00\x00\x00\x00\x00" // the steps
	if string(split[0]) != want {
		t.Errorf("the clock is % x", split[0])
	}
	if !bytes.HasPrefix(split[2], []byte("\x05\x00\x00\x00towns\x02\x00\x02\x00\x00\x00")) {
		t.Errorf("a list does not begin with its count: % x", split[2])
	}
	if !bytes.HasPrefix(split[4], []byte("\x08\x00\x00\x00subworld\x02\x00\x01")) {
		t.Errorf("a flag is not one byte: % x", split[4])
	}
}

func TestTheHashIsTheXXH64OfTheSixSectionsXXH64s(t *testing.T) {
	w := ambushed(t)
	var sums []byte
	for _, section := range slices.Insert(splitSections(t, encode(t, w)), 0, encodeLand(w.Map().land)) {
		sums = le.AppendUint64(sums, xxhash.Sum64(section))
	}
	if w.Hash() != xxhash.Sum64(sums) {
		t.Errorf("the parts are %v", w.AppendParts(nil))
	}
}

func TestTheMapIsStoredAndNotMadeAgainFromItsSeed(t *testing.T) {
	l := plainLand(Desert, false)
	l.Seed = 7
	if m := finish(l); m.Seed() != 7 || m.Settlements() != 2 || m.At(0).Terrain != Desert {
		t.Errorf("it has %d settlements", m.Settlements())
	}
}

func TestACountIsCheckedAgainstItsLimitAndTheBytesLeft(t *testing.T) {
	w := plain(Open, true)
	for cells, loads := range map[int]bool{65536: true, 65537: false} {
		w.current.state.Player.Route = make([]Cell, cells)
		_, err := Decode(w.Map(), encode(t, w))
		if (err == nil) != loads {
			t.Errorf("a route of %d cells gave %v", cells, err)
		}
	}
	_, err := Decode(w.Map(), le.AppendUint32(sectionHeader("parties", 2), 1000))
	if err == nil || !strings.Contains(err.Error(), "1000 items is past its limit of 4194304, or the end") {
		t.Errorf("1000 parties in no bytes gave %v", err)
	}
}

func TestLoadingRefusesAStateThatTheRulesCannotRunOn(t *testing.T) {
	m := plain(Open, true).Map()
	party := func(kind PartyKind, errand Errand, home uint16, mark uint32) func(*state) {
		return func(s *state) {
			p := &s.Realm.Parties[0]
			p.Kind = kind
			p.Errand = errand
			p.Home = home
			p.Mark = mark
		}
	}
	for name, spoil := range map[string]func(*state){
		"a divisor of 64":           func(s *state) { s.Divisor = 64 },
		"negative health":           func(s *state) { s.Player.Health = -1 },
		"too much health":           func(s *state) { s.Player.Health++ },
		"too much mana":             func(s *state) { s.Player.Mana++ },
		"too much stamina":          func(s *state) { s.Player.Stamina++ },
		"a route off the map":       func(s *state) { s.Player.Route = []Cell{1 << 20} },
		"a town too few":            func(s *state) { s.Realm.Towns = s.Realm.Towns[:1] },
		"an empty town":             func(s *state) { s.Realm.Towns[1].People = 0 },
		"negative grain":            func(s *state) { s.Realm.Towns[1].Grain = -1 },
		"the queue past its end":    func(s *state) { s.Realm.NextTown = 2 },
		"no lurkers":                func(s *state) { s.Realm.Lurkers = nil },
		"a lurker who is not":       func(s *state) { s.Realm.Lurkers[0] = 4 },
		"a home out of range":       party(Caravan, Staying, 2, 0),
		"a haunt out of range":      party(Bandits, Staying, 1, 0),
		"an unknown kind":           party(4, Staying, 0, 0),
		"an unknown errand":         party(Lord, 13, 0, 0),
		"a field off the map":       party(Farmers, Outbound, 0, 1<<20),
		"a quarry who is not":       party(Lord, Hunting, 0, 4),
		"a lord who chases":         party(Lord, Chasing, 0, 0),
		"a waypoint past the roads": func(s *state) { s.Realm.Parties[0].Waypoint = 400 },
		"too much skill":            func(s *state) { s.Realm.Parties[0].Skill = 33 },
		"a party's stamina":         func(s *state) { s.Realm.Parties[0].Stamina = -1 },
		"an ambush by nobody":       func(s *state) { s.Below.Ambush = 5 },
		"too fast a walk":           func(s *state) { s.Below.Avatar.Held.X = 2 * DirectionUnits },
		"an unknown body":           func(s *state) { s.Below.Bodies = []below.Body{{Kind: 7}} },
	} {
		w := reload(t, newWorld(m, 4))
		spoil(&w.current.state)
		_, err := Decode(m, encode(t, w))
		if err == nil {
			t.Errorf("a state with %s loaded", name)
		}
	}
}

func TestLoadingRefusesAMapThatTheRulesCannotRunOn(t *testing.T) {
	for name, spoil := range map[string]func(*land.Map){
		"too few cells":       func(l *land.Map) { l.Height = l.Height[1:] },
		"unknown terrain":     func(l *land.Map) { l.Terrain[9] = 11 },
		"no capital":          func(l *land.Map) { l.Capital = 2 },
		"a lair off the map":  func(l *land.Map) { l.Haunts[0].Lair = 1 << 20 },
		"no fields":           func(l *land.Map) { l.Settlements[0].Fields = nil },
		"a gap in a road":     func(l *land.Map) { l.Roads[0].Cells[9] = 0 },
		"a road to elsewhere": func(l *land.Map) { l.Roads[0].To = 2 },
		"no road":             func(l *land.Map) { l.Roads = nil },
	} {
		l := plainLand(Open, true)
		spoil(l)
		_, err := DecodeMap(encodeLand(l))
		if err == nil {
			t.Errorf("a map with %s loaded", name)
		}
	}
}
