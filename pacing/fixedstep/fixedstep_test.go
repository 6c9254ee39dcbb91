package fixedstep_test

import (
	"math"
	"testing"
	"time"

	"tickmarch/pacing/fixedstep"
)

const ms = time.Millisecond

// rig is a manager on a clock that the test moves. Its first frame has been begun.
type rig struct {
	*fixedstep.Manager
	now time.Duration
}

func newRig(t testing.TB, c fixedstep.Config, start time.Duration) *rig {
	t.Helper()
	r := &rig{now: start}
	c.Now = func() time.Duration { return r.now }
	var err error
	r.Manager, err = fixedstep.New(c)
	if err != nil {
		t.Fatal(err)
	}
	if first := r.BeginFrame(); first.Steps != 0 || first.Alpha != 0 || first.Raw != 0 {
		t.Fatalf("the first frame is %+v", first)
	}
	return r
}

func (r *rig) frame(length time.Duration) fixedstep.Frame {
	r.now += length
	return r.BeginFrame()
}

func (r *rig) steps(frames int, length time.Duration) (total int) {
	for range frames {
		total += r.frame(length).Steps
	}
	return total
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestStepCountsAreExact(t *testing.T) {
	for _, c := range []struct {
		name          string
		config        fixedstep.Config
		start, length time.Duration
		frames, steps int
	}{
		{"100 Hz under 30 ms frames", fixedstep.Config{Hz: 100}, 0, 30 * ms, 1000, 3000},
		{"1 Hz under 10 ms frames", fixedstep.Config{Hz: 1}, 0, 10 * ms, 1000, 10},
		{"60 Hz for a day", fixedstep.Config{}, 0, 16 * ms, 5_400_000, 5_184_000},
		{"a clock that starts at 100 days", fixedstep.Config{Hz: 100}, 2400 * time.Hour, 30 * ms, 1000, 3000},
		{"a clock that starts below zero", fixedstep.Config{Hz: 100}, -time.Second, 30 * ms, 1000, 3000},
		{"a scale of 0.3", fixedstep.Config{Hz: 100, TimeScale: 0.3}, 0, 10 * ms, 1000, 300},
		{"a scale of a third", fixedstep.Config{TimeScale: 1.0 / 3}, 0, 10 * ms, 300, 60},
	} {
		if got := newRig(t, c.config, c.start).steps(c.frames, c.length); got != c.steps {
			t.Errorf("%s: %d steps, want %d", c.name, got, c.steps)
		}
	}
}

func TestALongFrameIsCappedAndItsBacklogDropped(t *testing.T) {
	r := newRig(t, fixedstep.Config{Hz: 10, MaxSteps: 3, TimeScale: 2.2}, 0)
	want := fixedstep.Frame{
		Steps: 3, Alpha: 0.5, Lagging: true, Step: 100 * ms, Raw: time.Hour, Capped: 250 * ms, Scaled: 550 * ms,
		Scale: 2.2,
	}
	if got := r.frame(time.Hour); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if r.Steps() != 3 || r.Alpha() != 0.5 || r.Accumulator() != 50*ms {
		t.Errorf("the manager remembers %d steps, alpha %v and %v", r.Steps(), r.Alpha(), r.Accumulator())
	}
	if next := r.frame(0); next.Steps != 0 || next.Lagging {
		t.Errorf("the backlog came back: %+v", next)
	}
}

func TestExactlyMaxStepsIsNotLagging(t *testing.T) {
	if f := newRig(t, fixedstep.Config{Hz: 100}, 0).frame(59 * ms); f.Steps != 5 || f.Lagging {
		t.Errorf("got %+v", f)
	}
}

func TestExtremesDoNotOverflow(t *testing.T) {
	r := newRig(t, fixedstep.Config{Hz: 1e9, MaxFrameTime: math.MaxInt64, TimeScale: 1e8}, math.MinInt64)
	r.now = math.MaxInt64
	if f := r.BeginFrame(); f.Steps != 5 || !f.Lagging || f.Scaled != math.MaxInt64 || !(f.Alpha >= 0 && f.Alpha < 1) {
		t.Errorf("got %+v", f)
	}
}

func TestAClockThatGoesBackwardsGivesNoStep(t *testing.T) {
	r := newRig(t, fixedstep.Config{Hz: 100}, time.Hour)
	r.frame(4 * ms)
	if f := r.frame(-time.Minute); f.Steps != 0 || f.Alpha != 0.4 || f.Raw != 0 {
		t.Errorf("got %+v", f)
	}
	if f := r.frame(6 * ms); f.Steps != 1 {
		t.Errorf("time did not go on from the new reading: %+v", f)
	}
}

func TestPausingKeepsTheScale(t *testing.T) {
	r := newRig(t, fixedstep.Config{Hz: 100, TimeScale: 0.5}, 0)
	r.Pause()
	r.Pause()
	r.Resume()
	if got := r.steps(100, 10*ms); got != 50 || r.TimeScale() != 0.5 || r.IsPaused() {
		t.Errorf("after two pauses and a resume: %d steps at a scale of %v", got, r.TimeScale())
	}
	r.Pause()
	must(t, r.SetTimeScale(2))
	if got := r.steps(100, 10*ms); got != 0 || !r.IsPaused() {
		t.Errorf("setting a scale ended the pause: %d steps", got)
	}
	r.Resume()
	if got := r.steps(100, 10*ms); got != 200 {
		t.Errorf("a scale set during the pause gave %d steps after it", got)
	}
}

func TestResumeWithoutPauseChangesNothing(t *testing.T) {
	r := newRig(t, fixedstep.Config{Hz: 100}, 0)
	r.now += 25 * ms
	r.Resume()
	if f := r.frame(0); f.Steps != 2 || f.Alpha != 0.5 {
		t.Errorf("got %+v", f)
	}
}

func TestAPauseKeepsAlphaAndEndsWithoutABurst(t *testing.T) {
	for _, frames := range []int{0, 1000} {
		r := newRig(t, fixedstep.Config{Hz: 100}, 0)
		r.frame(4 * ms)
		r.Pause()
		for range frames {
			if f := r.frame(10 * ms); f.Steps != 0 || f.Alpha != 0.4 {
				t.Fatalf("a paused frame is %+v", f)
			}
		}
		r.now = 10*time.Second + 4*ms
		r.Resume()
		if f := r.frame(3 * ms); f.Steps != 0 || f.Alpha != 0.7 {
			t.Errorf("after %d paused frames: %+v", frames, f)
		}
	}
}

func TestChangingTheRateKeepsAlphaAndTheScaleKeepsTheStep(t *testing.T) {
	r := newRig(t, fixedstep.Config{Hz: 4}, 0)
	r.frame(225 * ms)
	must(t, r.SetHz(240))
	must(t, r.SetTimeScale(8))
	if f := r.frame(0); f.Steps != 0 || f.Alpha != 0.9 || f.Step != 4_166_667 || r.Hz() != 240 {
		t.Errorf("at 240 Hz: %+v", f)
	}
	must(t, r.SetStep(2*time.Second))
	if f := r.frame(0); f.Alpha != 0.9 || f.Step != 2*time.Second || r.Hz() != 0.5 || r.Accumulator() != 1800*ms {
		t.Errorf("with a step of two seconds: %+v", f)
	}
}

func TestAScaleOfZeroStopsTime(t *testing.T) {
	r := newRig(t, fixedstep.Config{}, 0)
	must(t, r.SetTimeScale(0))
	if got := r.steps(100, 100*ms); got != 0 || r.IsPaused() {
		t.Errorf("%d steps, paused %t", got, r.IsPaused())
	}
}

func TestResetGoesBackToAFirstFrame(t *testing.T) {
	r := newRig(t, fixedstep.Config{Hz: 100, TimeScale: 2}, 0)
	must(t, r.SetTimeScale(3))
	r.steps(201, 7*ms)
	r.Pause()
	r.Reset()
	if r.IsPaused() || r.TimeScale() != 2 || r.FPS() != 0 || r.Steps() != 0 || r.Alpha() != 0 || r.Accumulator() != 0 {
		t.Errorf("something was kept: %+v", r.Manager)
	}
	if first, second := r.frame(time.Second), r.frame(10*ms); first.Steps != 0 || second.Steps != 2 {
		t.Errorf("the next frames have %d and %d steps", first.Steps, second.Steps)
	}
}

func TestFPSIsThatOfTheLastWholeSecond(t *testing.T) {
	r := newRig(t, fixedstep.Config{}, 0)
	for _, c := range []struct {
		frames int
		length time.Duration
		fps    float64
	}{{49, 20 * ms, 0}, {1, 20 * ms, 50}, {99, 10 * ms, 50}, {1, 10 * ms, 100}, {1, 2 * time.Second, 0.5}} {
		r.steps(c.frames, c.length)
		if r.FPS() != c.fps {
			t.Errorf("at %v: %v frames a second, want %v", r.now, r.FPS(), c.fps)
		}
	}
}

func TestBadValuesAreRefusedAndChangeNothing(t *testing.T) {
	for _, c := range []fixedstep.Config{
		{Hz: -1}, {Hz: 1e9 + 1}, {MaxSteps: -1}, {MaxFrameTime: -1}, {TimeScale: -1}, {TimeScale: math.NaN()},
		{TimeScale: math.Inf(1)},
	} {
		if _, err := fixedstep.New(c); err == nil {
			t.Errorf("%+v was accepted", c)
		}
	}
	r := newRig(t, fixedstep.Config{}, 0)
	for i, err := range []error{
		r.SetHz(0), r.SetHz(-1), r.SetStep(0), r.SetStep(-1), r.SetMaxSteps(0), r.SetMaxSteps(-1), r.SetMaxFrameTime(0),
		r.SetMaxFrameTime(-1),
		r.SetTimeScale(-0.1), r.SetTimeScale(math.NaN()), r.SetTimeScale(math.Inf(1)), r.SetTimeScale(math.Inf(-1)),
	} {
		if err == nil {
			t.Errorf("setter call %d was accepted", i)
		}
	}
	if r.Hz() != 60 || r.MaxSteps() != 5 || r.MaxFrameTime() != 250*ms || r.TimeScale() != 1 {
		t.Errorf("the defaults are now %+v", r.Manager)
	}
}

func TestAFrameAllocatesNothing(t *testing.T) {
	m, err := fixedstep.New(fixedstep.DefaultConfig())
	must(t, err)
	x := fixedstep.NewBlended(0.0, fixedstep.Lerp)
	if n := testing.AllocsPerRun(100, func() { x.Push(x.At(m.BeginFrame().Alpha) + 1) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func BenchmarkBeginFrame(b *testing.B) {
	for r := newRig(b, fixedstep.Config{}, 0); b.Loop(); {
		r.frame(7 * ms)
	}
}
