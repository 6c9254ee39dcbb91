package bench

import (
	"bytes"
	"fmt"
	"runtime"
	"slices"
	"time"

	"tickmarch/internal/app"
	"tickmarch/internal/command"
	"tickmarch/internal/config"
	"tickmarch/internal/session"
	"tickmarch/internal/timing"
	"tickmarch/internal/tools/smoke"
	"tickmarch/pacing"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

func millis(d time.Duration) float64 { return micros(d) / 1000 }

func (s *suite) sim() error {
	for _, measure := range []func() error{s.generation, s.thinks, s.memory, s.year, s.midnight} {
		if err := measure(); err != nil {
			return err
		}
	}
	return nil
}

func worldOf(parties int) (*sim.World, error) {
	return sim.New(sim.Config{Seed: smoke.Seed, Parties: parties})
}

func timeSteps(w *sim.World, steps int) time.Duration {
	start := pacing.Now()
	for range steps {
		w.Step()
	}
	return pacing.Now() - start
}

func (s *suite) generation() error {
	rounds := make([]time.Duration, 5)
	for i := range rounds {
		start := pacing.Now()
		if _, err := worldOf(sim.DefaultParties); err != nil {
			return err
		}
		rounds[i] = pacing.Now() - start
	}
	s.record("generating a world", Figure{"", quantile(rounds, 0.5).Seconds(), "s"})
	return nil
}

func (s *suite) thinks() error {
	for _, parties := range []int{10_000, 100_000, 1_000_000} {
		w, err := worldOf(parties)
		if err != nil {
			return err
		}
		timeSteps(w, 768) // past the first stays, so that the mix of errands is the usual one
		runtime.GC()      // or generation's garbage would be collected during the rounds
		const ticks = 128
		before := w.Thinks()
		rounds := make([]time.Duration, s.samples(16))
		for i := range rounds {
			rounds[i] = timeSteps(w, ticks)
		}
		thinks := float64(w.Thinks()-before) / float64(len(rounds))
		median := float64(quantile(rounds, 0.5))
		s.record(fmt.Sprintf("%d parties", parties), Figure{"think", median / thinks, "ns"},
			Figure{"in the slowest round", float64(slices.Max(rounds)) / thinks, "ns"},
			Figure{"tick", median / ticks / float64(timing.Period), "of a turn"})
	}
	return nil
}

func liveHeap() float64 {
	runtime.GC()
	runtime.GC() // the second empties the pools
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

func (s *suite) memory() error {
	const parties = 1 << 20
	var alone, withCopy [2]float64
	for i := range alone {
		before := liveHeap()
		w, err := worldOf(i * parties)
		if err != nil {
			return err
		}
		alone[i] = liveHeap() - before
		snapshot := new(sim.Snapshot)
		w.CopyTo(snapshot)
		withCopy[i] = liveHeap() - before
		runtime.KeepAlive(w)
		runtime.KeepAlive(snapshot)
	}
	s.record("memory of a party", Figure{"in the world", (alone[1] - alone[0]) / parties, "bytes"},
		Figure{"with the copy for saving", (withCopy[1] - withCopy[0]) / parties, "bytes"})
	return nil
}

// year goes through the app, a turn a tick, as --headless does.
func (s *suite) year() error {
	game, err := app.New(app.Config{Settings: config.Defaults(), Game: session.Config{Seed: smoke.Seed}})
	if err != nil {
		return err
	}
	start := pacing.Now()
	year := command.NewScript("year", command.Command{Verb: command.Turns, N: clock.TicksPerYear})
	if err := game.Run(year); err != nil {
		return err
	}
	took := pacing.Now() - start
	s.record("a year, headless", Figure{"", took.Seconds(), "s"},
		Figure{"", float64(clock.TicksPerYear*timing.Period) / float64(took), "× real time"})
	return game.Close()
}

// midnight runs the ticks around one five times, until the day's work is done, and takes each tick's median.
func (s *suite) midnight() error {
	const before, after = 256, 1024
	w, err := worldOf(100_000)
	if err != nil {
		return err
	}
	timeSteps(w, int(clock.TicksPerDay-before-w.Tick()))
	var snapshot sim.Snapshot
	var state bytes.Buffer
	w.CopyTo(&snapshot)
	if err := snapshot.Encode(&state); err != nil {
		return err
	}
	samples := make([][]time.Duration, before+after)
	for range 5 {
		again, err := sim.Decode(w.Map(), state.Bytes())
		if err != nil {
			return err
		}
		timeSteps(again, 64) // decoding leaves the caches cold
		for i := range samples {
			samples[i] = append(samples[i], timeSteps(again, 1))
		}
	}
	ticks := make([]time.Duration, len(samples))
	for i := range ticks {
		ticks[i] = quantile(samples[i], 0.5)
	}
	median := quantile(ticks, 0.5)
	s.record("midnight, 100000 parties", Figure{"median tick", micros(median), "µs"},
		Figure{"worst", float64(slices.Max(ticks)) / float64(median), "× the median"})
	return nil
}
