package fighter

import (
	"bytes"
	"flag"
	"testing"

	"tickmarch/internal/test/testbed"
	"tickmarch/sim"
)

var seeds = flag.Uint64("seeds", 3, "how many worlds the bots fight in")

func clone(t *testing.T, w *sim.World) *sim.World {
	var snapshot sim.Snapshot
	var data bytes.Buffer
	w.CopyTo(&snapshot)
	testbed.Must(t, snapshot.Encode(&data))
	twin, err := sim.Decode(w.Map(), data.Bytes())
	testbed.Must(t, err)
	return twin
}

func TestStandingStillLosesToThreeBanditsAndSkillWins(t *testing.T) {
	for seed := uint64(1); seed <= *seeds; seed++ {
		w, err := sim.New(sim.Config{Seed: seed, Parties: sim.DefaultParties, Mode: sim.Campaign})
		testbed.Must(t, err)
		standing, err := Trial(clone(t, w), Standing)
		testbed.Must(t, err)
		skilled, err := Trial(w, Skilled)
		testbed.Must(t, err)
		t.Logf("seed %d: standing died after %d s; skilled won after %d s with %d health", seed, standing.Steps/second, skilled.Steps/second, skilled.Health/sim.Point)
		if !standing.Died || !skilled.Won {
			t.Errorf("seed %d: standing ended as %+v, and skilled as %+v", seed, standing, skilled)
		}
		if a := w.Avatar(); a.Blocking || a.Walking != (sim.Vec{}) || w.Apply(sim.Command{Op: sim.Leave}) != nil {
			t.Errorf("seed %d: the winner is not standing free to leave", seed)
		}
	}
}
