package fixedstep_test

import (
	"testing"
	"time"

	"tickmarch/pacing"
	"tickmarch/pacing/fixedstep"
)

func TestEachFrameSaysHowMuchTimeItDropped(t *testing.T) {
	for name, c := range map[string]struct {
		config          fixedstep.Config
		length, dropped time.Duration
		lagging         bool
	}{
		"none":            {fixedstep.Config{Hz: 100}, 50 * ms, 0, false},
		"to the cap":      {fixedstep.Config{Hz: 2}, 500 * ms, 250 * ms, false},
		"to the steps":    {fixedstep.Config{Hz: 100}, 85 * ms, 30 * ms, true},
		"to both, scaled": {fixedstep.Config{Hz: 100, TimeScale: 2}, time.Second, 1950 * ms, true},
	} {
		r := newRig(t, c.config, 0)
		if f := r.frame(c.length); r.Dropped() != c.dropped || f.Lagging != c.lagging {
			t.Errorf("%s: %+v dropped %v", name, f, r.Dropped())
		}
		r.frame(ms)
		if r.Dropped() != 0 {
			t.Errorf("%s: the next frame dropped %v", name, r.Dropped())
		}
	}
}

func TestUnpausedRunsOnDuringAPauseThatDropsNothing(t *testing.T) {
	r := newRig(t, fixedstep.Config{}, 0)
	r.Pause()
	for length, want := range map[time.Duration]time.Duration{9 * ms: 9 * ms, time.Hour: 250 * ms} {
		if f := r.frame(length); r.Unpaused() != want || f.Capped != 0 || r.Dropped() != 0 {
			t.Errorf("%+v gave %v for menus, and dropped %v", f, r.Unpaused(), r.Dropped())
		}
	}
}

func TestAFractionalRateAndTheTotalsAreExact(t *testing.T) {
	r := newRig(t, fixedstep.Config{}, 0)
	if r.SetRate(pacing.Rate{}) == nil || r.SetRate(pacing.Rate{Turns: 2, Per: 1}) == nil ||
		r.SetRate(pacing.Rate{Turns: 60000, Per: 1001 * time.Second}) != nil {
		t.Fatal("a bad rate was accepted, or a good one refused")
	}
	r.steps(100_100, 10*ms)
	if r.TotalSteps() != 60000 || r.SimulatedTime() != 1001*time.Second {
		t.Errorf("%d steps in %v", r.TotalSteps(), r.SimulatedTime())
	}
	if err := r.SetHz(100); err != nil {
		t.Fatal(err)
	}
	r.frame(80 * ms)
	if r.TotalSteps() != 60005 || r.SimulatedTime() != 1001*time.Second+50*ms {
		t.Errorf("%d steps in %v", r.TotalSteps(), r.SimulatedTime())
	}
	r.Reset()
	if r.TotalSteps() != 0 || r.SimulatedTime() != 0 {
		t.Error("Reset keeps the totals")
	}
}

func TestAdvanceTakesTheCallersTimeAndNoneIsCountedTwice(t *testing.T) {
	r := newRig(t, fixedstep.Config{Hz: 100}, 0)
	r.now += 30 * ms
	given := r.Advance(30 * ms)
	negative := r.Advance(-time.Hour)
	if measured := r.BeginFrame(); given.Steps != 3 || negative.Raw != 0 || measured.Steps != 0 {
		t.Errorf("%+v, %+v, %+v", given, negative, measured)
	}
}

func TestZeroValuesWork(t *testing.T) {
	type manager = fixedstep.Manager
	for name, works := range map[string]func(m *manager) bool{
		"BeginFrame":    func(m *manager) bool { return m.BeginFrame().Step == 16_666_667 },
		"Advance":       func(m *manager) bool { return m.Advance(50*ms).Steps == 3 },
		"Pause":         func(m *manager) bool { m.Pause(); return m.Advance(50*ms).Steps == 0 },
		"Resume":        func(m *manager) bool { m.Pause(); m.Resume(); return !m.IsPaused() },
		"Reset":         func(m *manager) bool { m.Reset(); return m.TimeScale() == 1 },
		"Hz":            func(m *manager) bool { return m.Hz() == 60 },
		"SetHz":         func(m *manager) bool { return m.SetHz(20) == nil && m.Advance(50*ms).Steps == 1 },
		"SetMaxSteps":   func(m *manager) bool { return m.SetMaxSteps(2) == nil && m.Advance(50*ms).Steps == 2 },
		"MaxFrameTime":  func(m *manager) bool { return m.MaxFrameTime() == 250*ms },
		"Accumulator":   func(m *manager) bool { return m.Accumulator() == 0 },
		"SimulatedTime": func(m *manager) bool { return m.SimulatedTime() == 0 },
	} {
		if !works(new(manager)) {
			t.Errorf("%s does not", name)
		}
	}
	var x fixedstep.Blended[int]
	x.Push(7)
	if x.At(0.5) != 7 {
		t.Errorf("a zero Blended shows %d", x.At(0.5))
	}
}
