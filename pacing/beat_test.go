package pacing_test

import (
	"fmt"
	"testing"
	"time"

	"tickmarch/pacing"
)

const period = 15_625 * time.Microsecond

// fakeClock moves on by 50 ns at each reading, and wakes when its wake function says.
type fakeClock struct {
	now, asleep time.Duration
	wake        func(now, deadline time.Duration) time.Duration
}

func (c *fakeClock) Now() time.Duration { c.now += 50; return c.now }

func (c *fakeClock) SleepUntil(deadline time.Duration) {
	if c.wake != nil {
		deadline = c.wake(c.now, deadline)
	}
	c.asleep += deadline - c.now
	c.now = deadline
}

func newBeat(t *testing.T, clock *fakeClock) *pacing.Beat {
	t.Helper()
	beat, err := pacing.NewBeat(64, pacing.WithClock(clock), pacing.WithSpin(200*time.Microsecond))
	if err != nil {
		t.Fatal(err)
	}
	beat.Wait()
	return beat
}

func TestNeverEarly(t *testing.T) {
	sleeps := map[string]struct {
		wake    func(now, deadline time.Duration) time.Duration
		allowed time.Duration
	}{
		"exact":         {},
		"returns early": {wake: func(now, d time.Duration) time.Duration { return now + (d-now)/2 }},
		"interrupted":   {wake: func(now, d time.Duration) time.Duration { return min(now+time.Millisecond, d) }},
		"overshoots": {
			wake:    func(_, d time.Duration) time.Duration { return d + time.Millisecond },
			allowed: 800 * time.Microsecond,
		},
	}
	for name, sleep := range sleeps {
		t.Run(name, func(t *testing.T) {
			clock := &fakeClock{wake: sleep.wake}
			beat := newBeat(t, clock)
			works := []time.Duration{0, time.Millisecond, 40 * time.Millisecond, 0, 0, time.Hour, 0, 0, period - 100}
			for _, work := range works {
				start := clock.now
				clock.now += work
				late := beat.Wait()
				length := clock.now - start
				if length < period || length > max(work, period+sleep.allowed)+100 || late != length-period {
					t.Fatalf("after %v of work the turn lasted %v and was %v late", work, length, late)
				}
			}
		})
	}
}

func TestSpinsOnlyTheLastFifthOfAMillisecond(t *testing.T) {
	clock := &fakeClock{}
	newBeat(t, clock).Wait()
	if spun := clock.now - clock.asleep; spun < 200*time.Microsecond || spun > 201*time.Microsecond {
		t.Fatalf("spun for %v", spun)
	}
}

func TestABackwardClockCostsOnePeriod(t *testing.T) {
	clock := &fakeClock{now: time.Hour}
	beat := newBeat(t, clock)
	clock.now = 0
	beat.Wait()
	if clock.now < period || clock.now > period+200 {
		t.Fatalf("waited %v", clock.now)
	}
}

func TestPeriodRoundsUp(t *testing.T) {
	for hz, want := range map[int]time.Duration{64: 15_625_000, 60: 16_666_667, 144: 6_944_445, 3: 333_333_334} {
		if beat, err := pacing.NewBeat(hz, pacing.WithClock(&fakeClock{})); err != nil || beat.Period() != want {
			t.Errorf("%d Hz: %v, %v; want %v", hz, beat.Period(), err, want)
		}
	}
}

func TestBadSettingsAreErrors(t *testing.T) {
	for _, hz := range []int{0, -1, 1_000_000_001} {
		if _, err := pacing.NewBeat(hz); err == nil {
			t.Errorf("%d Hz was accepted", hz)
		}
	}
	if _, err := pacing.NewBeat(64, pacing.WithSpin(-1)); err == nil {
		t.Error("a negative spin was accepted")
	}
}

func TestStats(t *testing.T) {
	clock := &fakeClock{}
	beat := newBeat(t, clock)
	for i := range time.Duration(100) {
		clock.now += period + (i+1)*100*time.Microsecond - 50
		beat.Wait()
	}
	s := beat.Stats()
	near := func(got, want time.Duration) bool { return got >= want && got <= want+want/32 }
	if s.Intervals != 100 || s.Early != 0 || s.LateMax != 10*time.Millisecond ||
		fmt.Sprintf("%.3f", s.Rate) != "48.368" ||
		!near(s.LateP50, 5*time.Millisecond) || !near(s.LateP99, 9900*time.Microsecond) {
		t.Fatalf("%+v", s)
	}
	beat.ResetStats()
	clock.now += time.Hour
	beat.Wait()
	beat.Wait()
	if s := beat.Stats(); s.Intervals != 1 || s.LateMax > 100 {
		t.Fatalf("the turn under way at the reset was counted: %+v", s)
	}
}

func TestSystemWaitIsNeverEarlyAndAllocatesNothing(t *testing.T) {
	beat, err := pacing.NewBeat(500)
	if err != nil {
		t.Fatal(err)
	}
	start := time.Now()
	allocs := testing.AllocsPerRun(50, func() { beat.Wait() })
	if took := time.Since(start); allocs != 0 || took < 100*time.Millisecond {
		t.Errorf("%v allocations a wait; 50 intervals took %v", allocs, took)
	}
	for range 2 {
		if err := beat.Close(); err != nil {
			t.Error(err)
		}
	}
}

func ExampleBeat() {
	beat, err := pacing.NewBeat(240)
	if err != nil {
		panic(err)
	}
	defer beat.Close()
	for range 10 {
		beat.Wait()
		// Poll input, step the world, draw.
	}
	fmt.Println(beat.Stats().Early, "early turns")
	// Output: 0 early turns
}
