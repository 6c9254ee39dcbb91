package testbed

import (
	"bytes"
	"errors"
	"flag"
	"os"
	"slices"
	"testing"

	"github.com/klauspost/compress/zstd"

	"tickmarch/sim"
)

var update = flag.Bool("update", false, "store the world that is generated now")

func TestTheStoredWorldIsTheOneThatItsSeedGenerates(t *testing.T) {
	generated, err := sim.New(sim.Config{Seed: Seed, Parties: sim.DefaultParties})
	Must(t, err)
	if *update {
		storeWorld(t, generated)
		return
	}
	stored := World(t)
	// Living on shows a difference in what is derived, and not hashed.
	for range 2 {
		if got, want := stored.AppendParts(nil), generated.AppendParts(nil); !slices.Equal(got, want) {
			t.Logf("on step %d the stored world is %v, and the generated one %v", stored.Steps(), got, want)
			t.Fatal("the stored world is out of date; if the change is meant, run with -update")
		}
		for range 8192 {
			stored.Step()
			generated.Step()
		}
	}
	if World(t).Steps() != 0 {
		t.Error("one test's steps reach the next one's world")
	}
}

func storeWorld(t *testing.T, w *sim.World) {
	var snapshot sim.Snapshot
	w.CopyTo(&snapshot)
	var worldMap, state bytes.Buffer
	packer, err := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedBestCompression))
	Must(t, errors.Join(err, w.Map().Encode(&worldMap), snapshot.Encode(&state)))
	Must(t, os.WriteFile("testdata/map.zst", packer.EncodeAll(worldMap.Bytes(), nil), 0o666))
	Must(t, os.WriteFile("testdata/state.bin", state.Bytes(), 0o666))
}
