package replay

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"tickmarch/internal/store"
	"tickmarch/internal/test/testbed"
	"tickmarch/sim"
)

// These tests read the bytes as docs/FORMATS.md gives them, with its numbers as literals.

var little = binary.LittleEndian

func documented(t *testing.T, data []byte) (records []record) {
	t.Helper()
	rest, found := bytes.CutPrefix(data, []byte("TICKPLAY\x01\x00\x00\x00"))
	if !found {
		t.Fatalf("it begins with %.12q", data)
	}
	for len(rest) > 0 {
		payload := rest[17:][:little.Uint32(rest[9:])]
		headSum, payloadSum := little.Uint32(rest[13:]), little.Uint32(rest[17+len(payload):])
		if headSum != crc32.ChecksumIEEE(rest[:13]) || payloadSum != crc32.ChecksumIEEE(payload) {
			t.Fatalf("record %d has a wrong checksum", len(records))
		}
		records = append(records, record{kind(rest[0]), little.Uint64(rest[1:]), payload})
		rest = rest[21+len(payload):]
	}
	return records
}

func ofKind(records []record, k kind) []record {
	return slices.DeleteFunc(slices.Clone(records), func(r record) bool { return r.kind != k })
}

func expectSteps(t *testing.T, records []record, k kind, want ...uint64) {
	t.Helper()
	var got []uint64
	for _, r := range ofKind(records, k) {
		got = append(got, r.step)
	}
	if !slices.Equal(got, want) {
		t.Errorf("records of kind %d lie at %v, and not at %v", k, got, want)
	}
}

func expectKinds(t *testing.T, records []record, want ...kind) {
	t.Helper()
	if !slices.EqualFunc(records, want, func(r record, k kind) bool { return r.kind == k }) {
		t.Fatalf("the %d records are not of the kinds %v", len(records), want)
	}
}

// handMade is a file of the rules, an empty new world, and more.
func handMade(more ...record) []byte {
	data := []byte("TICKPLAY\x01\x00\x00\x00")
	rules, seed := record{1, 0, little.AppendUint32(nil, sim.RulesVersion)}, record{2, 0, make([]byte, 12)}
	for _, r := range append([]record{rules, seed}, more...) {
		data = r.appendTo(data)
	}
	return data
}

func TestEachRecordHasItsKindAndPayload(t *testing.T) {
	g := newGame(t)
	var hashes []byte
	for _, part := range g.AppendParts(nil) {
		hashes = little.AppendUint64(hashes, part.Hash)
	}
	g.recorder.Command(sim.Command{Op: sim.March, X: 1, Y: -2, Z: 3, Route: []sim.Cell{4, 0x50607}})
	records := documented(t, g.finish(t))
	expectKinds(t, records, 1, 2, 5, 6, 4, 5, 6, 8)
	for i, want := range map[int][]byte{
		0: little.AppendUint32(nil, sim.RulesVersion),
		1: {7, 0, 0, 0, 0, 0, 0, 0, 0x52, 3, 0, 0},
		2: hashes,
		4: {byte(sim.March), 1, 0, 0, 0, 0xfe, 0xff, 0xff, 0xff, 3, 0, 0, 0, 4, 0, 0, 0, 7, 6, 5, 0},
		7: nil,
	} {
		if !bytes.Equal(records[i].payload, want) {
			t.Errorf("record %d holds %x, and not %x", i, records[i].payload, want)
		}
	}
}

func TestAReplayRecordsTheAimsPitch(t *testing.T) {
	g := newGame(t)
	level := testbed.World(t)
	for _, c := range []sim.Command{{Op: sim.Enter}, {Op: sim.Face, X: 1000, Z: -300}} {
		g.do(c)
		c.Z = 0
		testbed.Must(t, level.Apply(c))
	}
	if got := play(t, g.finish(t)).Hash(); got != g.Hash() || got == level.Hash() {
		t.Error("the replay aims elsewhere, or the pitch made no difference")
	}
}

func TestCheckpointsMarksAndSnapshotsKeepTheirIntervals(t *testing.T) {
	g := newGame(t)
	g.run(16_400)
	records := documented(t, g.finish(t))
	var checkpoints []uint64
	for step := uint64(0); step < 16_400; step += 256 {
		checkpoints = append(checkpoints, step)
	}
	expectSteps(t, records, 5, append(checkpoints, 16_400)...)
	expectSteps(t, records, 6, 0, 16_384, 16_400)
	expectSteps(t, records, 7, 4096, 8192, 12_288, 16_384)
	for i, snapshot := range ofKind(records, 6) {
		if hasMap := little.Uint32(snapshot.payload[36:]) > 0; hasMap != (i == 0) {
			t.Errorf("that snapshot %d has the map is %t", i, hasMap)
		}
	}
}

func TestEachWhole32768PartiesStretchTheIntervals(t *testing.T) {
	for parties, interval := range map[int]uint64{32_767: 256, 32_768: 512} {
		w, err := sim.New(sim.Config{Seed: testbed.Seed, Parties: parties})
		testbed.Must(t, err)
		var file bytes.Buffer
		r := NewRecorder(&file, Exact)
		r.Begin(nil, &w.Reader, true)
		for range 64 * interval {
			r.Stepped(&w.Reader) // the recorder counts the steps, so the world need not take them
		}
		testbed.Must(t, r.Close(nil))
		records := documented(t, file.Bytes())
		expectSteps(t, ofKind(records, 5)[:3], 5, 0, interval, 2*interval)
		expectSteps(t, records, 6, 0, 64*interval)
	}
}

func TestALoadedWorldBringsItsSaveAndItsMap(t *testing.T) {
	g := newGame(t)
	g.run(10)
	var snapshot sim.Snapshot
	g.CopyTo(&snapshot)
	save, err := new(store.Encoder).Encode(&snapshot, 0)
	testbed.Must(t, err)
	g.recorder.Begin(&g.World.Reader, &g.World.Reader, false)
	records := documented(t, g.finish(t))
	expectKinds(t, records, 1, 2, 5, 6, 5, 3, 5, 5, 6, 8)
	loaded := records[5]
	if loaded.step != 10 || !bytes.Equal(loaded.payload, save) || store.HasMap(records[8].payload) {
		t.Error("the save is not as it was given, or the map is there twice")
	}
}

// slowFile takes no large write until it is released.
type slowFile struct {
	bytes.Buffer
	released chan struct{}
}

func (f *slowFile) Write(data []byte) (int, error) {
	if len(data) > 1000 {
		<-f.released
	}
	return f.Buffer.Write(data)
}

func TestAPacedGamePutsOffACheckpointWhileTheLastIsBeingWritten(t *testing.T) {
	file := &slowFile{released: make(chan struct{})}
	g := &game{World: testbed.World(t), recorder: NewRecorder(file, Paced)}
	g.recorder.Begin(nil, &g.World.Reader, true)
	g.run(1000)
	close(file.released)
	testbed.Await(t, "the first snapshot", func() bool { return len(g.recorder.spare) > 0 })
	g.run(1)
	testbed.Must(t, g.recorder.Close(nil))
	expectSteps(t, documented(t, file.Bytes()), 5, 0, 1001)
}

func TestACrashReplayHasOnlyItsStartItsCommandsAndItsLastSnapshot(t *testing.T) {
	g := &game{World: testbed.World(t)}
	g.recorder = NewRecorder(&g.file, CommandsOnly)
	g.recorder.Begin(nil, &g.World.Reader, true)
	g.run(600)
	g.do(sim.Command{Op: sim.Enter})
	expectKinds(t, documented(t, g.finish(t)), 1, 2, 4, 5, 6, 8)
}

func TestRecordsAreWrittenAsTheGameGoes(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game.replay")
	file, err := os.Create(path)
	testbed.Must(t, err)
	defer file.Close()
	g := &game{World: testbed.World(t), recorder: NewRecorder(file, Exact)}
	defer g.recorder.Close(nil)
	g.recorder.Begin(nil, &g.World.Reader, true)
	g.run(256)
	testbed.Await(t, "the checkpoint", func() bool {
		r, err := Open(path)
		return err == nil && r.Unfinished && r.Length() == 256
	})
}

func TestAWrongChecksumInAHeadOrAPayloadIsDamage(t *testing.T) {
	good := handMade(record{5, 1, make([]byte, 8)})
	for _, fromEnd := range []int{1, 5, 13, 25} {
		data := slices.Clone(good)
		data[len(data)-fromEnd]++
		_, err := Read("bad.replay", data)
		testbed.Fails(t, err, "damaged", "checksum")
	}
}

func TestAReplayOver2GiBIsRefusedUnread(t *testing.T) {
	path := filepath.Join(t.TempDir(), "large.replay")
	testbed.Must(t, os.WriteFile(path, handMade(), 0o666))
	testbed.Must(t, os.Truncate(path, 2<<30+1))
	_, err := Open(path)
	testbed.Fails(t, err, "limit of 2048 MiB")
}

func TestAReplaysLimitsAreExact(t *testing.T) {
	seedRecordOf := func(parties int) record {
		return record{2, 0, little.AppendUint32(make([]byte, 8), uint32(parties))}
	}
	for name, c := range map[string]struct {
		limit int
		with  func(n int) record
	}{
		"steps between two records": {65_536, func(n int) record { return record{7, uint64(n), nil} }},
		"parties":                   {4_194_304, seedRecordOf},
		"cells of a route":          {65_536, func(n int) record { return record{4, 0, make([]byte, 13+4*n)} }},
	} {
		_, at := Read("a", handMade(c.with(c.limit)))
		_, past := Read("b", handMade(c.with(c.limit+1)))
		if at != nil || past == nil {
			t.Errorf("%d %s gave %v, and one more %v", c.limit, name, at, past)
		}
	}
}

func TestTheRulesComeFirstAndTheEndLast(t *testing.T) {
	_, err := Read("a", slices.Delete(handMade(), 12, 12+25))
	testbed.Fails(t, err, "which rules")
	_, err = Read("a", handMade(record{kind: 8}, record{kind: 7}))
	testbed.Fails(t, err, "after the end")
}

func TestSeekingStartsFromTheNearestSnapshot(t *testing.T) {
	g := newGame(t)
	g.run(16_500)
	// Living through any of these checkpoints would be a divergence.
	p := play(t, rewrite(t, g.finish(t), func(r *record) {
		if r.kind == checkpointRecord && r.step > 0 && r.step < 16_384 {
			r.payload = make([]byte, 8)
		}
	}))
	testbed.Must(t, p.Seek(16_400))
	testbed.Fails(t, p.Seek(300), "diverges at checkpoint 2, step 256")
}
