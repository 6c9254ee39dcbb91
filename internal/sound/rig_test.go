package sound

import (
	"math"
	"testing"

	"tickmarch/internal/config"
	"tickmarch/internal/test/testbed"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

const turnFrames = Rate / clock.StepsPerSecond

var (
	fullVolume  = config.Volumes{Master: 100, Effects: 100, Ambience: 100, Interface: 100}
	onlyEffects = config.Volumes{Master: 100, Effects: 100}
)

// rig is an engine that listens to the test world.
type rig struct {
	*Engine
	Situation
	t      testing.TB
	w      *sim.World
	played [soundCount]int // turns on which each began
	events []sim.Event
	buffer [2 * turnFrames]int16
}

func newRig(t testing.TB, volumes config.Volumes) *rig {
	r := &rig{Engine: New(), Situation: Situation{Volumes: volumes, Steps: 1}, t: t, w: testbed.World(t)}
	r.Settle()
	r.turns(4)
	return r
}

func (r *rig) apply(commands ...sim.Command) {
	r.t.Helper()
	for _, c := range commands {
		testbed.Must(r.t, r.w.Apply(c))
	}
}

func (r *rig) goBelow() {
	r.apply(sim.Command{Op: sim.Enter})
	r.turns(96)
}

func (r *rig) oneTurn() []int16 {
	for range r.Steps {
		r.w.Step()
	}
	r.events = r.w.AppendEvents(r.events[:0])
	for _, e := range r.events {
		r.Hear(e)
	}
	r.Turn(&r.w.Reader, r.Situation)
	for sound := range soundCount {
		if r.since(sound) == 0 {
			r.played[sound]++
		}
	}
	r.Mix(r.buffer[:])
	return r.buffer[:]
}

func (r *rig) turns(n int) (samples []int16) {
	for range n {
		samples = append(samples, r.oneTurn()...)
	}
	return samples
}

// beside is a point so many tiles to the player's right, and ahead.
func (r *rig) beside(right, ahead int32) sim.Pos {
	f := r.w.Avatar().Facing
	aside := sim.Vec{X: -f.Y, Y: f.X}.Times(right * sim.TileUnits)
	return r.w.Player().Pos.Plus(f.Times(ahead * sim.TileUnits)).Plus(aside)
}

// levels is the RMS of each side, in decibels.
func levels(samples []int16) (left, right float64) {
	var sums [2]float64
	for i, x := range samples {
		sums[i%2] += float64(x) * float64(x) / (1 << 30) / float64(len(samples)/2)
	}
	return 10 * math.Log10(sums[0]), 10 * math.Log10(sums[1])
}

func silent(samples []int16) bool { return math.IsInf(peakOf(samples), -1) }

// find is the first cell that fits.
func find(t testing.TB, m *sim.Map, fits func(sim.Cell) bool) sim.Cell {
	t.Helper()
	for c := range sim.Cell(sim.MapSide * sim.MapSide) {
		if fits(c) {
			return c
		}
	}
	t.Fatal("the map has no such cell")
	return 0
}

// amid reports whether a cell and its neighbours are of one terrain, without roads.
func amid(m *sim.Map, terrain sim.Terrain) func(sim.Cell) bool {
	return func(c sim.Cell) bool {
		for way := range 8 {
			if near := m.At(sim.Neighbour(c, way)); near.Terrain != terrain || near.Roads != 0 {
				return false
			}
		}
		return m.At(c).Terrain == terrain
	}
}
