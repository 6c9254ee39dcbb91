package sim_test

import (
	"fmt"
	"slices"
	"testing"

	"tickmarch/pacing"
	"tickmarch/sim"
)

// BenchmarkCampaignTick lives the same ticks in both modes by turns, on the march.
// It reports the median round's ratio.
func BenchmarkCampaignTick(b *testing.B) {
	for _, c := range []struct{ parties, ticks int }{{sim.DefaultParties, 8192}, {1_000_000, 32}} {
		b.Run(fmt.Sprint(c.parties), func(b *testing.B) {
			var worlds [2]*sim.World
			for mode := range worlds {
				w, err := sim.New(sim.Config{Seed: 7, Parties: c.parties, Mode: sim.Mode(mode)})
				if err != nil {
					b.Fatal(err)
				}
				worlds[mode] = w
				live(w, 768)
			}
			var ratios []float64
			for b.Loop() {
				sandbox := live(worlds[sim.Sandbox], c.ticks)
				campaign := live(worlds[sim.Campaign], c.ticks)
				ratios = append(ratios, campaign/sandbox)
			}
			slices.Sort(ratios)
			b.ReportMetric(ratios[len(ratios)/2], "×sandbox")
		})
	}
}

// live times so many ticks of a walk out of home and back.
func live(w *sim.World, ticks int) float64 {
	_, home := w.Map().Settlement(w.Map().Capital())
	route := slices.Repeat([]sim.Cell{home.Offset(1, 0), home}, 20)
	_ = w.Apply(sim.Command{Op: sim.Provision, X: 1}) // a sandbox refuses it
	_ = w.Apply(sim.Command{Op: sim.March, Route: route})
	start := pacing.Now()
	for range ticks {
		w.Step()
	}
	return float64(pacing.Now() - start)
}
