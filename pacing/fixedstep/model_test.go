package fixedstep_test

import (
	"math"
	"math/big"
	"testing"
	"time"

	"pgregory.net/rapid"

	"tickmarch/pacing/fixedstep"
)

// model is the textbook loop, in exact fractions of a second.
type model struct {
	step, scale, accumulator *big.Rat
	maxSteps                 int
	maxFrameTime             time.Duration
	paused                   bool
}

func (m *model) frame(length time.Duration) (steps int, alpha float64, lagging bool) {
	if !m.paused {
		seconds := big.NewRat(int64(min(max(length, 0), m.maxFrameTime)), int64(time.Second))
		m.accumulator.Add(m.accumulator, seconds.Mul(seconds, m.scale))
	}
	for ; m.accumulator.Cmp(m.step) >= 0; steps++ {
		m.accumulator.Sub(m.accumulator, m.step)
	}
	alpha, _ = new(big.Rat).Quo(m.accumulator, m.step).Float64()
	return min(steps, m.maxSteps), alpha, steps > m.maxSteps
}

func TestAgreesWithAPlainLoopInExactArithmetic(outer *testing.T) {
	rapid.Check(outer, func(t *rapid.T) {
		r := newRig(outer, fixedstep.Config{}, time.Duration(rapid.Int64Range(-1e17, 1e17).Draw(t, "start")))
		m := model{
			step: big.NewRat(1, 60), scale: big.NewRat(1, 1), accumulator: new(big.Rat), maxSteps: 5,
			maxFrameTime: 250 * ms,
		}
		frame := func(length time.Duration) {
			got := r.frame(length)
			steps, alpha, lagging := m.frame(length)
			badAlpha := math.Abs(got.Alpha-alpha) > 1e-12 || got.Alpha < 0 || got.Alpha >= 1
			if got.Steps != steps || got.Lagging != lagging || badAlpha {
				t.Fatalf("got %+v; the model has %d steps, alpha %v, lagging %t", got, steps, alpha, lagging)
			}
		}
		t.Repeat(map[string]func(*rapid.T){
			"frame":       func(t *rapid.T) { frame(time.Duration(rapid.Int64Range(-1e7, 4e8).Draw(t, "ns"))) },
			"round frame": func(t *rapid.T) { frame(time.Duration(rapid.IntRange(0, 20).Draw(t, "fives")) * 5 * ms) },
			"pause":       func(*rapid.T) { r.Pause(); m.paused = true },
			"resume":      func(*rapid.T) { r.Resume(); m.paused = false },
			"rate": func(t *rapid.T) {
				hz := rapid.IntRange(1, 1000).Draw(t, "hz")
				must(outer, r.SetHz(hz))
				m.accumulator.Quo(m.accumulator, m.step)
				m.accumulator.Mul(m.accumulator, m.step.SetFrac64(1, int64(hz)))
			},
			"scale": func(t *rapid.T) {
				over := rapid.SampledFrom([]int64{1, 3, 7, 10, 64, 1000}).Draw(t, "over")
				scale, _ := m.scale.SetFrac64(rapid.Int64Range(0, 4*over).Draw(t, "scale"), over).Float64()
				must(outer, r.SetTimeScale(scale))
			},
			"limits": func(t *rapid.T) {
				m.maxSteps = rapid.IntRange(1, 50).Draw(t, "steps")
				m.maxFrameTime = time.Duration(rapid.Int64Range(1, 3e8).Draw(t, "cap"))
				must(outer, r.SetMaxSteps(m.maxSteps))
				must(outer, r.SetMaxFrameTime(m.maxFrameTime))
			},
		})
	})
}
