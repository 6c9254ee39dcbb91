package bench

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	"tickmarch/internal/command"
	"tickmarch/internal/tools/smoke"
	"tickmarch/pacing"
	"tickmarch/platform/sdl"
	"tickmarch/render/vk"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

const warmUp = "turns 64"

// onStage plays in a window, or offscreen if there is no display.
func (s *suite) onStage(width, height, parties int, play func(*smoke.Stage)) error {
	renderer := vk.Config{Width: width, Height: height, GPU: s.GPU}
	setup := smoke.Setup{Renderer: renderer, Offscreen: s.Offscreen, Parties: parties, Paced: true}
	stage, err := smoke.Open(setup)
	if errors.Is(err, sdl.ErrNoDisplay) && s.Device == "" { // a display that goes away would mix two kinds of figure
		s.Offscreen = true
		return s.onStage(width, height, parties, play)
	}
	if err != nil {
		return err
	}
	if status := stage.Status(); s.Device == "" {
		s.Device = fmt.Sprintf("%s, %s, present mode %s", status.Device, status.Driver, status.Mode)
		fmt.Fprintf(s.out, "  on %s\n", s.Device)
	}
	play(stage)
	return stage.Close()
}

// turnsOf is a script of so many turns, with the same commands before each.
func turnsOf(turns int, each ...command.Command) *command.Script {
	turn := append(each, command.Command{Verb: command.Turns, N: 1})
	return command.NewScript("bench", slices.Repeat(turn, turns)...)
}

// measure runs turns, with the same commands before each.
func (s *suite) measure(stage *smoke.Stage, name string, each ...command.Command) {
	turns := s.samples(2 * clock.StepsPerSecond)
	script := turnsOf(turns, each...)
	stage.Report()
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	stage.Perform(script)
	if stage.Err() != nil {
		return
	}
	runtime.ReadMemStats(&after)
	phases := stage.Phases()
	mean := func(d time.Duration) float64 { return millis(d) / float64(max(phases.Turns, 1)) }
	s.record(name, Figure{"rate", stage.Report().Pacing.Rate, "/s"}, Figure{"sim", mean(phases.Sim), "ms"},
		Figure{"drawing", mean(phases.Render + phases.Blocked), "ms"},
		Figure{"off the loop", mean(phases.Background), "ms"},
		Figure{"allocations", float64(after.Mallocs-before.Mallocs) / float64(turns), "a turn"})
}

func (s *suite) frames() error {
	for _, set := range []struct {
		width, height, parties int
		play                   func(*smoke.Stage)
	}{
		{1280, 720, sim.DefaultParties, func(stage *smoke.Stage) {
			s.zooms(stage)
			s.saving(stage)
			s.below(stage, "1280x720")
		}},
		{960, 540, sim.DefaultParties, func(stage *smoke.Stage) { s.below(stage, "960x540") }},
		{1280, 720, 1 << 20, func(stage *smoke.Stage) {
			stage.Do(warmUp)
			s.measure(stage, "1280x720 map, 1048576 parties")
		}},
		{640, 360, 1 << 15, func(stage *smoke.Stage) {
			stage.Do(warmUp)
			tire := command.Command{Verb: command.Set, Op: sim.SetStamina}
			s.measure(stage, "640x360 resting, 32768 parties", tire, command.Command{Verb: command.Rest})
		}},
	} {
		if err := s.onStage(set.width, set.height, set.parties, set.play); err != nil {
			return err
		}
	}
	return nil
}

func (s *suite) zooms(stage *smoke.Stage) {
	levels := []int{1, 9}
	if s.Long {
		levels = []int{1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 12, 13, 14, 9}
	}
	for _, level := range levels {
		stage.Do(fmt.Sprintf("zoom %d; %s", level, warmUp))
		s.measure(stage, fmt.Sprintf("1280x720 map, zoom %d", level))
	}
}

func (s *suite) below(stage *smoke.Stage, size string) {
	stage.Do("enter; walk 1 0; " + warmUp)
	s.measure(stage, size+" running through a town")
}

// saving times the loop's part of a save. As with F5, nothing waits for the file.
func (s *suite) saving(stage *smoke.Stage) {
	folder, err := os.MkdirTemp("", "tickmarch-bench-")
	stage.Fail(err)
	if err != nil {
		return
	}
	defer os.RemoveAll(folder)
	save := command.Command{Verb: command.Save, Text: filepath.Join(folder, "bench.sav")}
	var copying time.Duration
	for range s.samples(3) {
		start := pacing.Now()
		stage.Fail(stage.App.Do(save))
		copying = max(copying, pacing.Now()-start)
		stage.Do("turns 48")
	}
	s.record("saving the default world", Figure{"on the loop at most", micros(copying), "µs"})
}

// soak plays for ten minutes, half on the map and half below.
func (s *suite) soak() error {
	return s.onStage(960, 540, sim.DefaultParties, func(stage *smoke.Stage) {
		var first, last runtime.MemStats
		var resident []int
		const minute = "turns 1920; zoom 7; enter; walk 1 0; turns 960; walk -1 0; turns 960; leave; zoom 9"
		stage.Do(minute) // fills the caches
		stage.Report()
		runtime.ReadMemStats(&first)
		for range 10 {
			stage.Do(minute)
			resident = append(resident, residentBytes())
		}
		runtime.ReadMemStats(&last)
		s.record("ten minutes in both worlds", Figure{"rate", stage.Report().Pacing.Rate, "/s"},
			Figure{"collections", float64(last.NumGC - first.NumGC), ""},
			Figure{"allocated", float64(last.TotalAlloc-first.TotalAlloc) / 1024, "KiB"},
			Figure{"resident after a minute", float64(resident[0]) / (1 << 20), "MiB"},
			Figure{"after ten", float64(resident[9]) / (1 << 20), "MiB"})
	})
}
