package sim

import (
	"bytes"
	"encoding/binary"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/cespare/xxhash/v2"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/test/expect"
	"tickmarch/sim/internal/test/testmap"
)

// hashes holds, by RulesVersion, those that knownGame and knownCampaign end on.
var hashes = map[int][2]uint64{2: {0x31aba7aea04a48ac, 0x315fbe2b86c326f0}}

// knownGame is an ambush, a short march and a year on the generated map.
func knownGame(t *testing.T) *World {
	w := generated(Sandbox, DefaultParties)
	for id := 0; !w.Below(); id = (id + 1) % w.Parties() {
		w.Step()
		if p := w.Party(id); p.Errand == Lurking {
			w.state().Player.Pos = p.Drawn
			stepsUntil(t, w, w.Below)
		}
	}
	fight := []Command{do(Use, CastBolt), do(Use, CastWard), {Op: Jump}, walkEast, do(Use, Swing), {Op: Walk}}
	for _, c := range fight {
		apply(t, w, c)
		run(w, 70)
	}
	w.below.Bodies = nil
	apply(t, w, leave)
	_, capital := w.Map().Settlement(w.Map().Capital())
	w.state().Player.Pos = capital.Centre()
	apply(t, w, Command{Op: March, Route: []Cell{capital.Offset(1, 0)}})
	run(w, 1<<20)
	return w
}

// knownCampaign is a rich player's year at home, who builds what they can and meets the host.
func knownCampaign(t *testing.T) *World {
	w := generated(Campaign, DefaultParties)
	c := w.campaign
	c.Cart.Coin = 300_000
	apply(t, w, do(Accept, 0), do(Hire, 2))
	for w.Campaign().Outcome == Undecided {
		c.Cart.Goods = Load{10, 30, 30, 30, 30}
		for kind := range WorkKinds {
			_ = w.Apply(do(Build, kind)) // A refusal changes nothing.
		}
		c.Cart.Goods = Load{10}
		_ = w.Apply(do(Give, 10))
		for until := w.NextDawn(); w.Tick() < until; {
			stepDeclining(w)
		}
	}
	expect.Equal(t, "the host", warlordOf(w).Stage, HostOver)
	return w
}

func TestChangedRulesNeedANewVersion(t *testing.T) {
	if got := [2]uint64{knownGame(t).Hash(), knownCampaign(t).Hash()}; got != hashes[RulesVersion] {
		t.Errorf("the known games now end on %#x. Raise RulesVersion, and add the hashes under it", got)
	}
}

func flip(v reflect.Value) {
	switch {
	case v.CanInt():
		v.SetInt(v.Int() ^ 1)
	case v.CanUint():
		v.SetUint(v.Uint() ^ 1)
	default:
		v.SetBool(!v.Bool())
	}
}

func TestEveryFieldIsHashedAndCopiedAndNoneIsSharedWithASnapshot(t *testing.T) {
	w := &World{Reader: Reader{current: Snapshot{worldMap: valleyMap(), state: *expect.Filled[state]()}}}
	var snapshot Snapshot
	w.CopyTo(&snapshot)
	hash := w.Hash()
	for path, field := range fields(w.state()) {
		flip(field)
		expect.Equal(t, path+" is hashed", w.Hash() != hash, true)
		expect.Equal(t, "the snapshot's hash after a change to "+path, HashOf(snapshot.AppendParts(nil)), hash)
		flip(field)
	}
}

func TestEncodingReportsAFailedWrite(t *testing.T) {
	var snapshot Snapshot
	valley(Sandbox).CopyTo(&snapshot)
	expect.Error(t, snapshot.Encode(fullDisk{}), "full")
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("the disk is full") }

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

func TestABadSectionIsRefusedByName(t *testing.T) {
	w := valley(Sandbox)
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
	w := valley(Sandbox)
	apply(t, w, enter)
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
	if !bytes.HasPrefix(split[2], []byte("\x05\x00\x00\x00towns\x02\x00\x05\x00\x00\x00")) {
		t.Errorf("a list does not begin with its count: % x", split[2])
	}
	if !bytes.HasPrefix(split[4], []byte("\x08\x00\x00\x00subworld\x02\x00\x01")) {
		t.Errorf("a flag is not one byte: % x", split[4])
	}
}

func TestTheHashIsTheXXH64OfTheSixSectionsXXH64s(t *testing.T) {
	w := ambushed(t, Sandbox)
	sums := le.AppendUint64(nil, xxhash.Sum64(testmap.DraftValley().Encode()))
	for _, section := range splitSections(t, encode(t, w)) {
		sums = le.AppendUint64(sums, xxhash.Sum64(section))
	}
	expect.Equal(t, "the hash", w.Hash(), xxhash.Sum64(sums))
}

func TestAStateLoadsAtEachLimitAndIsRefusedPastIt(t *testing.T) {
	for name, set := range map[string]func(s *state, past int32){
		"the divisor":  func(s *state, past int32) { s.Divisor = clock.Divisor(63 + past) },
		"most health":  func(s *state, past int32) { s.Player.Health += Points(past) },
		"most mana":    func(s *state, past int32) { s.Player.Mana += Points(past) },
		"most stamina": func(s *state, past int32) { s.Player.Stamina += Points(past) },
		"no health":    func(s *state, past int32) { s.Player.Health = Points(-past) },
		"no mana":      func(s *state, past int32) { s.Player.Mana = Points(-past) },
		"no stamina":   func(s *state, past int32) { s.Player.Stamina = Points(-past) },
		"a route":      func(s *state, past int32) { s.Player.Route = make([]Cell, 65536+past) },
		"its cells":    func(s *state, past int32) { s.Player.Route = []Cell{0, Cell(1<<20 - 1 + past)} },
		"rations":      func(s *state, past int32) { s.Campaign.Cart.Rations = 1<<20 + past },
		"the realm":    func(s *state, past int32) { s.Realm.NextTown = uint16(4 + past) },
		"the subworld": func(s *state, past int32) { s.Below.Ambush = uint32(2 + past) },
		"the campaign": func(s *state, past int32) { s.Campaign.Cart.Goods[Grain] = 30 + past },
	} {
		for past := range int32(2) {
			w := valley(Campaign, twoBands()...)
			set(w.state(), past)
			_, err := Decode(w.Map(), encode(t, w))
			expect.Equal(t, name+" is refused", err != nil, past > 0)
		}
	}
}

func TestACampaignWithNoMarketsIsNone(t *testing.T) {
	w := valley(Sandbox)
	w.state().Campaign.Difficulty, w.state().Campaign.Order.Until = 99, 99
	var data bytes.Buffer
	var c codec.Codec
	c.StartWriting(&data)
	for _, section := range sections {
		section.Write(&c, w.state())
	}
	expect.NoError(t, c.Finish())
	loaded, err := Decode(w.Map(), data.Bytes())
	expect.NoError(t, err)
	expect.Equal(t, "the difficulty", loaded.Difficulty(), Normal)
	expect.Equal(t, "the order", loaded.StandingOrder(), OrderInfo{})
}
