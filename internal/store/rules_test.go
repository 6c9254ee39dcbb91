package store

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/cespare/xxhash/v2"
	"github.com/klauspost/compress/zstd"

	"tickmarch/internal/test/testbed"
	"tickmarch/sim"
)

// These tests read the bytes as docs/FORMATS.md gives them, and not through the package's own types.

var little = binary.LittleEndian

func TestASaveIsAHeaderTwoZstdStreamsAndAChecksum(t *testing.T) {
	w := testbed.World(t)
	var snapshot sim.Snapshot
	w.CopyTo(&snapshot)
	data, err := new(Encoder).Encode(&snapshot, 0x1122334455)
	testbed.Must(t, err)
	const (
		version = "\x01\x00\x00\x00"
		game    = "\x55\x44\x33\x22\x11\x00\x00\x00"
		seed    = "\x07\x00\x00\x00\x00\x00\x00\x00"
		tick    = "\xab\x0a\x00\x00\x00\x00\x00\x00"
	)
	if string(data[:36]) != "TICKSAVE"+version+game+seed+tick {
		t.Errorf("magic, version, game, seed and tick are %q", data[:36])
	}
	var worldMap, state bytes.Buffer
	unpacker, err := zstd.NewReader(nil)
	testbed.Must(t, errors.Join(err, w.Map().Encode(&worldMap), snapshot.Encode(&state)))
	defer unpacker.Close()
	rest := data[52:]
	for i, want := range [][]byte{worldMap.Bytes(), state.Bytes()} {
		packed, unpacked := little.Uint32(data[36+8*i:]), little.Uint32(data[40+8*i:])
		got, err := unpacker.DecodeAll(rest[:packed], nil)
		testbed.Must(t, err)
		if !bytes.Equal(got, want) || int(unpacked) != len(want) {
			t.Errorf("block %d states %d bytes and has %d, where %d were written", i, unpacked, len(got), len(want))
		}
		rest = rest[packed:]
	}
	if len(rest) != 8 || little.Uint64(rest) != xxhash.Sum64(data[:len(data)-8]) {
		t.Errorf("it ends on %x", rest)
	}
	if len(data) < 600_000 || len(data) > 1_000_000 {
		t.Errorf("a default world takes %d bytes, and not about 0.8 MB", len(data))
	}
}

func TestTwoGamesOfOneSeedKeepApart(t *testing.T) {
	if path := Folder("data").QuicksavePath(7, 1); path == Folder("data").QuicksavePath(7, 2) {
		t.Errorf("both write %s", path)
	}
}

func TestALabelIsASkippableFrameAtTheStartOfTheMap(t *testing.T) {
	w := testbed.World(t)
	var snapshot sim.Snapshot
	w.CopyTo(&snapshot)
	frames := labelFrames(Label{Stamp: 0x0102, Steps: 9, Condition: InDanger}, Summary{})
	data, err := new(Encoder).encode(&snapshot, 1, frames)
	testbed.Must(t, err)
	fields := "\x02\x01\x00\x00\x00\x00\x00\x00" + "\x09\x00\x00\x00\x00\x00\x00\x00" + "\x03"
	want := little.AppendUint32([]byte("\x57\x2a\x4d\x18\x15\x00\x00\x00"+fields), crc32.ChecksumIEEE([]byte(fields)))
	if !bytes.HasPrefix(data[52:], want) {
		t.Errorf("the map begins with %q", data[52:81])
	}
	loaded, _, err := Decode(data)
	testbed.Must(t, err)
	if loaded.Hash() != w.Hash() {
		t.Error("the label changed the world")
	}
	data[67] = 0x7f
	testbed.Fails(t, describe("", data).Problem, "label")
}

func TestAListOfSavesReadsOnlyHeaders(t *testing.T) {
	folder := Folder(tempDir(t))
	path := filepath.Join(string(folder), "saves", "a.sav")
	testbed.Must(t, os.Mkdir(filepath.Dir(path), 0o777))
	testbed.Must(t, os.WriteFile(path, encode(t, testbed.World(t))[:52], 0o666))
	list := folder.List(false)
	if len(list) != 1 || list[0].Problem != nil || list[0].Seed != 7 || list[0].Tick != 2731 {
		t.Errorf("the folder lists %+v", list)
	}
}

func TestTheMapIsStoredAndNeverMadeAgainFromTheSeed(t *testing.T) {
	w := testbed.World(t)
	data := encode(t, w)
	little.PutUint64(data[20:], 8)
	loaded, _, err := Decode(resealed(data))
	testbed.Must(t, err)
	if loaded.Hash() != w.Hash() {
		t.Error("the header's seed changed the world")
	}
	var snapshot sim.Snapshot
	w.CopyTo(&snapshot)
	mapless, err := new(Encoder).EncodeState(&snapshot)
	testbed.Must(t, err)
	_, _, err = Decode(mapless)
	testbed.Fails(t, err, "no map")
}

func TestAMapMayUnpackTo32MiBAndAStateTo160(t *testing.T) {
	good := encode(t, testbed.World(t))
	for at, limit := range map[int]uint32{40: 32 << 20, 48: 160 << 20} {
		for size, cause := range map[uint32]string{limit: "stated size", limit + 1: "past the limit"} {
			data := slices.Clone(good)
			little.PutUint32(data[at:], size)
			_, _, err := Decode(resealed(data))
			testbed.Fails(t, err, cause)
		}
	}
}

func TestLoadingChecksMagicThenVersionThenChecksumThenTheState(t *testing.T) {
	var snapshot sim.Snapshot
	w := testbed.World(t)
	w.CopyTo(&snapshot)
	data, err := new(Encoder).EncodeState(&snapshot)
	testbed.Must(t, err)
	// Each fault is added to the earlier ones, and must be the one that is named.
	data[48]--
	data = resealed(data)
	for _, fault := range []struct {
		at    int
		cause string
	}{{-1, "stated size"}, {len(data) - 1, "checksum"}, {8, "newer version"}, {0, "not a Tickmarch save"}} {
		if fault.at >= 0 {
			data[fault.at]++
		}
		_, err := DecodeState(data, w.Map(), sim.Decode)
		testbed.Fails(t, err, fault.cause)
	}
}

func TestTheQueueHoldsUpOnlyWhoeverWaitsForItAndKeepsItsOrder(t *testing.T) {
	var queue Queue
	var worked, collected string
	proceed := make(chan struct{})
	for _, name := range []string{"a", "b", "c"} {
		queue.Add(func() error {
			<-proceed
			worked += name
			if name == "b" {
				panic("a bug")
			}
			return nil
		}, func(error) { collected += name })
	}
	if err := queue.Collect(false); err != nil || queue.Len() != 3 {
		t.Error("work under way counts as done")
	}
	close(proceed)
	testbed.Fails(t, queue.Collect(true), "a bug")
	if worked != "abc" || collected != "abc" || queue.Len() != 0 {
		t.Errorf("worked on %q and collected %q", worked, collected)
	}
}
