package bench

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"time"

	"tickmarch/internal/app"
	"tickmarch/internal/tools/smoke"
	"tickmarch/render"
	"tickmarch/render/vk"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

// gpu takes the path of a discrete GPU on any device, and leaves the drawing itself out.
// It is offscreen, so the renderer's work is on the loop's thread and counts.
func (s *suite) gpu() error {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	return cmp.Or(s.dryRun(s.stalls), s.dryRun(s.steadyFrames), s.dryRun(s.greatBattle))
}

func (s *suite) dryRun(play func(*smoke.Stage)) error {
	stage, err := smoke.Open(smoke.Setup{
		Renderer:  vk.Config{Width: 1920, Height: 1080, GPU: s.GPU, Quality: render.High, DryRun: true},
		Offscreen: true, Parties: sim.DefaultParties, Paced: true,
	})
	if err != nil {
		return err
	}
	play(stage)
	return stage.Close()
}

// markedBeat notes the thread's time as each wait ends, so that the spin is not charged to the frame.
type markedBeat struct {
	app.Beat
	woke time.Duration
}

func (b *markedBeat) Wait() time.Duration {
	late := b.Beat.Wait()
	b.woke = threadTime()
	return late
}

// steadyFrames runs through a town and a forest, once their meshes have been built.
func (s *suite) steadyFrames(stage *smoke.Stage) {
	for _, place := range []string{"a town", "a forest"} {
		stage.Do("enter; walk 1 0; turns 320")
		s.record("running through "+place, s.timeTurns(stage)...)
		stage.Do("walk 0 0; leave")
		stage.MarchTo(stage.Woodland)
	}
}

// greatBattle watches the largest battle, once its lines have met.
func (s *suite) greatBattle(stage *smoke.Stage) {
	stage.Do("battle 16384")
	stage.FightUntilFallen(256)
	stage.Do("turns 128")
	stage.Report()
	figures := s.timeTurns(stage)
	if stage.Err() != nil {
		return
	}
	phases := stage.Phases()
	step := Figure{"of which the step", millis(phases.Sim) / float64(max(phases.Turns, 1)), "ms"}
	rate := Figure{"rate", stage.Report().Pacing.Rate, "/s"}
	s.record("a battle of 16384", append(slices.Insert(figures, 1, step), rate)...)
}

// timeTurns runs for two seconds.
func (s *suite) timeTurns(stage *smoke.Stage) []Figure {
	beat := &markedBeat{Beat: stage.Beat}
	stage.Beat = beat
	defer func() { stage.Beat = beat.Beat }()
	turns := make([]time.Duration, s.samples(2*clock.StepsPerSecond))
	draws := 0
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	for i := range turns {
		stage.Fail(stage.Turn())
		turns[i] = threadTime() - beat.woke
		draws = max(draws, stage.Status().Draws)
	}
	runtime.ReadMemStats(&after)
	return []Figure{
		{"CPU of a median frame", millis(quantile(turns, 0.5)), "ms"}, {"draw calls", float64(draws), ""},
		{"allocations", float64(after.Mallocs-before.Mallocs) / float64(len(turns)), "a turn"},
	}
}

// stalls plays the moments that need the most meshes at once, several times over.
func (s *suite) stalls(stage *smoke.Stage) {
	moments := []struct {
		name, commands string
		turns          int
	}{
		{"entering", "enter; face 1 0", 96},
		{"turning round", "face -1 0", 32},
		{"running across a cell's edge", "", 0},
	}
	worst := make([][]time.Duration, len(moments))
	turn := func(commands string) time.Duration {
		start := threadTime()
		stage.Do(commands + "; turns 1")
		return threadTime() - start
	}
	stage.Do(warmUp)
	for round := range s.samples(5) {
		for i, moment := range moments[:2] {
			longest := turn(moment.commands)
			for range moment.turns {
				longest = max(longest, turn(""))
			}
			worst[i] = append(worst[i], longest)
		}
		worst[2] = append(worst[2], crossEdge(stage, round, turn))
		stage.Do("walk 0 0; leave; " + warmUp)
	}
	for i, moment := range moments {
		s.record(moment.name, Figure{"CPU of the loop in the worst turn", millis(quantile(worst[i], 0.5)), "ms"})
	}
}

// crossEdge runs over the nearest edge to the east or west, and returns the longest turn.
func crossEdge(stage *smoke.Stage, round int, turn func(commands string) time.Duration) (longest time.Duration) {
	const after, mostTurns = 96, 8192
	direction := 1 - 2*(round%2)
	stage.Do(fmt.Sprintf("set sp 110; face %d 0; walk %d 0", direction, direction))
	start := stage.World().Player().Pos.Cell()
	for turns := 0; stage.World().Player().Pos.Cell() == start && stage.Err() == nil; turns++ {
		longest = max(longest, turn(""))
		if turns == mostTurns {
			stage.Fail(errors.New("the run never reached the cell's edge"))
		}
	}
	for range after {
		longest = max(longest, turn(""))
	}
	return longest
}
