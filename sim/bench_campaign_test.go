package sim

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"tickmarch/sim/clock"
)

// legTicks is short enough that neither a leg's route nor the player's stamina runs out.
const legTicks = 1024

// BenchmarkCampaignTick lives the same ticks in both modes by turns. It reports the median round's ratio.
func BenchmarkCampaignTick(b *testing.B) {
	for _, c := range []struct {
		parties int
		ticks   clock.Tick
	}{{DefaultParties, clock.TicksPerDay}, {1_000_000, 32}} {
		b.Run(fmt.Sprint("marching/", c.parties), func(b *testing.B) { compareTicks(b, c.parties, c.ticks, true) })
		b.Run(fmt.Sprint("standing/", c.parties), func(b *testing.B) { compareTicks(b, c.parties, c.ticks, false) })
	}
}

func compareTicks(b *testing.B, parties int, ticks clock.Tick, marching bool) {
	var sandbox, campaign *World
	round := func(ticks clock.Tick) float64 {
		provide(campaign)
		var plain, full time.Duration
		for done := clock.Tick(0); done < ticks; done += legTicks {
			plain += timeLeg(b, sandbox, min(ticks, legTicks), marching)
			full += timeLeg(b, campaign, min(ticks, legTicks), marching)
		}
		return float64(full) / float64(plain)
	}
	var ratios []float64
	for b.Loop() {
		if campaign == nil || campaign.Tick().Day() > 100 { // The host's coming would take the player below.
			b.StopTimer()
			sandbox, campaign = generated(Sandbox, parties), generated(Campaign, parties)
			round(768) // The parties' first stays are not the usual mix of errands.
			b.StartTimer()
		}
		ratios = append(ratios, round(ticks))
	}
	slices.Sort(ratios)
	b.ReportMetric(ratios[len(ratios)/2], "×sandbox")
}

// timeLeg times so many ticks of a march beside home, or of standing still.
// It fails unless all of them passed in that way, since a world or a player that stands still costs less.
func timeLeg(b *testing.B, w *World, ticks clock.Tick, marching bool) time.Duration {
	_, home := w.Map().Settlement(w.Map().Capital())
	w.state().Player.Stamina = FullStamina
	if marching {
		order := March
		if w.Mode() == Campaign {
			order = Travel
		}
		here, there := home.Offset(1, 0), home.Offset(1, 1) // Neither has an inn to stop at.
		put(w, here)
		apply(b, w, Command{Op: order, Route: slices.Repeat([]Cell{there, here}, 20)})
	}
	end := w.Tick() + ticks
	start := time.Now()
	for range ticks {
		stepDeclining(w)
	}
	took := time.Since(start)
	if w.Tick() != end || w.Dead() {
		b.Fatalf("stopped on tick %d of %d (dead: %t)", w.Tick(), end, w.Dead())
	}
	p := &w.state().Player
	if marched := len(p.Route) > 0 && p.Stamina > 0 && p.Stamina < FullStamina; marched != marching {
		b.Fatalf("the leg ended with %d cells to go and %d stamina", len(p.Route), p.Stamina/Point)
	}
	return took
}
