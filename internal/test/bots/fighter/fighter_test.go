package fighter

import (
	"bytes"
	"testing"

	"tickmarch/internal/test/testbed"
	"tickmarch/sim"
)

func clone(t testing.TB, w *sim.World) *sim.World {
	var snapshot sim.Snapshot
	var data bytes.Buffer
	w.CopyTo(&snapshot)
	testbed.Must(t, snapshot.Encode(&data))
	twin, err := sim.Decode(w.Map(), data.Bytes())
	testbed.Must(t, err)
	return twin
}

func TestStandingStillLosesToThreeBanditsAndSkillWins(t *testing.T) {
	// BenchmarkBalance tries 40 seeds.
	w, err := sim.New(sim.Config{Seed: 1, Parties: sim.DefaultParties, Mode: sim.Campaign})
	testbed.Must(t, err)
	testbed.Must(t, Provoke(w, 3, w.Apply, w.Step))
	standing := Play(clone(t, w), Standing)
	skilled := Play(w, Skilled)
	if !standing.Died || !skilled.Won {
		t.Errorf("standing ended as %+v, and skilled as %+v", standing, skilled)
	}
	if a := w.Avatar(); a.Blocking || a.Walking != (sim.Vec{}) || w.Apply(sim.Command{Op: sim.Leave}) != nil {
		t.Error("the winner is not standing free to leave")
	}
}

// BenchmarkBalance gives the manual's figures. Run it with -benchtime 1x.
func BenchmarkBalance(b *testing.B) {
	for b.Loop() {
		wins := map[Style]float64{}
		for seed := uint64(1); seed <= 40; seed++ {
			w, err := sim.New(sim.Config{Seed: seed, Parties: sim.DefaultParties, Mode: sim.Campaign})
			testbed.Must(b, err)
			for _, style := range []Style{Standing, Skilled} {
				result, err := Trial(clone(b, w), style)
				testbed.Must(b, err)
				if result.Won {
					wins[style]++
				}
			}
		}
		b.ReportMetric(wins[Standing], "standing-wins/40")
		b.ReportMetric(wins[Skilled], "skilled-wins/40")
		if wins[Standing] > 0 || wins[Skilled] < 36 {
			b.Errorf("the wins are %v", wins)
		}
	}
}
