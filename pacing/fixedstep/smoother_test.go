package fixedstep_test

import (
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"pgregory.net/rapid"

	"tickmarch/pacing/fixedstep"
)

// display makes frames at its refreshes, each a little off.
type display struct {
	hz, reported float64
	jitter       float64 // the most that a frame is off, in refreshes
	missed       float64 // the share of refreshes that get no frame
	random       *rand.Rand
}

// play calls see with each frame of a minute at 60 steps a second, and the refreshes that it took.
func (d display) play(t rapid.TB, see func(f fixedstep.Frame, refreshes int, real time.Duration)) {
	var m fixedstep.Manager
	if err := m.SetRefresh(time.Duration(1e9 / d.reported)); err != nil {
		t.Fatal(err)
	}
	var last time.Duration
	refreshes := 0
	for i := 1.0; i <= 60*d.hz; i++ {
		refreshes++
		if refreshes < 3 && d.random.Float64() < d.missed {
			continue
		}
		now := time.Duration((i + (2*d.random.Float64()-1)*d.jitter) / d.hz * 1e9)
		f := m.Advance(now - last)
		if drift := m.SimulatedTime() + m.Accumulator() - now; drift.Abs().Seconds() > 1/d.reported {
			t.Fatalf("after %v the steps are %v off", now, drift)
		}
		see(f, refreshes, now)
		last = now
		refreshes = 0
	}
}

func seeded(t *rapid.T) *rand.Rand { return rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)) }

func TestMotionIsEvenUnderJitterDriftAndMissedRefreshes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := display{
			reported: rapid.SampledFrom([]float64{50, 60, 75, 120, 144, 240}).Draw(t, "reported"),
			jitter:   rapid.Float64Range(0, 0.2).Draw(t, "jitter"),
			missed:   rapid.Float64Range(0, 0.3).Draw(t, "missed"), random: seeded(t),
		}
		d.hz = d.reported * (1 + rapid.Float64Range(-0.003, 0.003).Draw(t, "drift"))
		d.play(t, func(f fixedstep.Frame, refreshes int, real time.Duration) {
			if miss := f.Scaled.Seconds()*d.hz/float64(refreshes) - 1; math.Abs(miss) > 0.01 {
				t.Fatalf("at %v a frame of %d refreshes counts for %v", real, refreshes, f.Scaled)
			}
		})
	})
}

func TestAtTheDisplaysOwnRateEachRefreshIsOneStep(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		jitter := rapid.Float64Range(0, 0.25).Draw(t, "jitter")
		d := display{60, 60, jitter, rapid.Float64Range(0, 0.3).Draw(t, "missed"), seeded(t)}
		d.play(t, func(f fixedstep.Frame, refreshes int, real time.Duration) {
			if f.Steps != refreshes {
				t.Fatalf("at %v a frame of %d refreshes has %d steps", real, refreshes, f.Steps)
			}
		})
	})
}

func TestASlowDisplayGetsItsFewExtraStepsAndNoFrameWithout(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		counts := map[int]int{}
		screen := display{hz: 59.94, reported: 60, jitter: 0.1, random: seeded(t)}
		screen.play(t, func(f fixedstep.Frame, _ int, _ time.Duration) { counts[f.Steps]++ })
		if len(counts) != 2 || counts[2] != 3 {
			t.Fatalf("the frames by their steps are %v", counts)
		}
	})
}

func TestFramesThatAreNotVsyncedCountAsTheyAreAndNeverDrift(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		mean := rapid.SampledFrom([]float64{0.1, 1, 4, 7, 10, 15.625, 16.2, 21, 25, 40}).Draw(t, "milliseconds") * 1e6
		spread := rapid.SampledFrom([]float64{0, 0.02, 0.5}).Draw(t, "spread")
		random := seeded(t)
		var m fixedstep.Manager
		if err := m.SetRefresh(time.Second / 60); err != nil {
			t.Fatal(err)
		}
		var real time.Duration
		altered := 0
		for range 2000 {
			length := time.Duration(mean * (1 + spread*(2*random.Float64()-1)))
			real += length
			if f := m.Advance(length); math.Abs(float64(f.Scaled)/float64(length)-1) > 0.016 {
				altered++
			}
			if drift := m.SimulatedTime() + m.Accumulator() - real; drift.Abs() > 2*time.Second/60 {
				t.Fatalf("after %v the steps are %v off", real, drift)
			}
		}
		if altered > 200 {
			t.Fatalf("%d frames were altered", altered)
		}
	})
}

func TestSmoothingComesBackWithVsyncAndOutlastsAStallAndAPause(t *testing.T) {
	const refresh = time.Second / 60
	r := newRig(t, fixedstep.Config{}, 0)
	if r.SetRefresh(-1) == nil || r.SetRefresh(refresh) != nil {
		t.Fatal("a negative period was accepted, or a good one refused")
	}
	r.steps(500, 3*ms)
	if f := r.frame(time.Minute); f.Scaled != 250*ms {
		t.Errorf("a stall counts for %v", f.Scaled)
	}
	r.Pause()
	if r.steps(9, refresh) != 0 {
		t.Error("a pause has steps")
	}
	r.Resume()
	for i := range time.Duration(600) {
		if f := r.frame(refresh + (i%2*2-1)*2*ms); i > 300 && (f.Scaled-refresh).Abs() > refresh/100 {
			t.Fatalf("frame %d counts for %v", i, f.Scaled)
		}
	}
}
