package sim

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"tickmarch/sim/clock"
)

// BenchmarkCampaignTick lives the same ticks in both modes by turns, on the march.
// It reports the median round's ratio.
func BenchmarkCampaignTick(b *testing.B) {
	for _, c := range []struct {
		parties int
		ticks   clock.Tick
	}{{DefaultParties, clock.TicksPerDay}, {1_000_000, 32}} {
		b.Run(fmt.Sprint(c.parties), func(b *testing.B) {
			sandbox, campaign := generated(Sandbox, c.parties), generated(Campaign, c.parties)
			round := func(ticks clock.Tick) float64 {
				provide(campaign)
				plain := timeOuting(b, sandbox, March, ticks)
				return float64(timeOuting(b, campaign, Travel, ticks)) / float64(plain)
			}
			round(768) // The parties' first stays are not the usual mix of errands.
			var ratios []float64
			for b.Loop() {
				ratios = append(ratios, round(c.ticks))
			}
			slices.Sort(ratios)
			b.ReportMetric(ratios[len(ratios)/2], "×sandbox")
		})
	}
}

// timeOuting times so many ticks of a walk out of home and back.
// It fails unless all of them passed on the map, since a world that stands still costs nothing.
func timeOuting(b *testing.B, w *World, order Op, ticks clock.Tick) time.Duration {
	_, home := w.Map().Settlement(w.Map().Capital())
	apply(b, w, Command{Op: order, Route: slices.Repeat([]Cell{home.Offset(1, 0), home}, 20)})
	end := w.Tick() + ticks
	start := time.Now()
	for range ticks {
		stepDeclining(w)
	}
	took := time.Since(start)
	if w.Tick() != end || w.Dead() {
		b.Fatalf("stopped on tick %d of %d (dead: %t)", w.Tick(), end, w.Dead())
	}
	return took
}
