package pacing_test

import (
	"math/big"
	"testing"
	"time"

	"pgregory.net/rapid"

	"tickmarch/pacing"
)

// stillClock moves only when it sleeps, or when a test moves it.
type stillClock struct{ now, oversleep time.Duration }

func (c *stillClock) Now() time.Duration                { return c.now }
func (c *stillClock) SleepUntil(deadline time.Duration) { c.now = deadline + c.oversleep }

var ntsc = pacing.Rate{Turns: 60000, Per: 1001 * time.Second}

// onStillClock returns a beat whose first turn has started.
func onStillClock(t rapid.TB, rate pacing.Rate, opts ...pacing.Option) (*pacing.Beat, *stillClock) {
	clock := new(stillClock)
	beat, err := pacing.NewBeatAt(rate, append(opts, pacing.WithClock(clock), pacing.WithSpin(0))...)
	if err != nil {
		t.Fatal(err)
	}
	beat.Wait()
	return beat, clock
}

// gridPoint is the first whole nanosecond that is not before so many periods, worked out in big numbers.
func gridPoint(rate pacing.Rate, turn int64) time.Duration {
	n := new(big.Int).Mul(big.NewInt(turn), big.NewInt(int64(rate.Per)))
	n.Add(n, big.NewInt(rate.Turns-1))
	return time.Duration(n.Div(n, big.NewInt(rate.Turns)).Int64())
}

var rates = rapid.Custom(func(t *rapid.T) pacing.Rate {
	per := rapid.Int64Range(1e9, 1<<62).Draw(t, "per")
	return pacing.Rate{Per: time.Duration(per), Turns: rapid.Int64Range(per/1e9, per/1e5).Draw(t, "turns")}
})

// trouble makes the next turn's work and the next wake take anything from no time to an hour.
func trouble(t *rapid.T, clock *stillClock) {
	span := func(name string) time.Duration {
		limits := []time.Duration{0, 0, time.Millisecond, 400 * time.Millisecond, time.Hour}
		most := rapid.SampledFrom(limits).Draw(t, name)
		return time.Duration(rapid.Int64Range(0, int64(most)).Draw(t, name))
	}
	clock.now += span("work")
	clock.oversleep = span("oversleep")
}

func TestDelayStartsATurnOnePeriodAfterTheLastAndRepaysNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rate := rates.Draw(t, "rate")
		beat, clock := onStillClock(t, rate)
		for range 40 {
			due := clock.now + gridPoint(rate, 1)
			trouble(t, clock)
			want := clock.now
			if want < due {
				want = due + clock.oversleep
			}
			if late := beat.Wait(); clock.now != want || late != want-due {
				t.Fatalf("a turn due at %v started at %v, and was called %v late", due, clock.now, late)
			}
		}
		if s := beat.Stats(); s.Skipped != 0 || s.Early != 0 {
			t.Fatalf("%+v", s)
		}
	})
}

// checkGrid checks that a beat keeps to the grid, and drops a turn exactly when it is too old and the next is due.
func checkGrid(t *rapid.T, limit time.Duration, opts ...pacing.Option) {
	rate := rates.Draw(t, "rate")
	beat, clock := onStillClock(t, rate, opts...)
	const rounding = 2 // ns
	for ran := int64(1); ran <= 40; ran++ {
		trouble(t, clock)
		before, skipped := clock.now, beat.Stats().Skipped
		late := beat.Wait()
		turn := ran + beat.Stats().Skipped
		due := gridPoint(rate, turn)
		switch {
		case late < 0 || clock.now-late != due:
			t.Fatalf("turn %d, due at %v, started at %v and was called %v late", turn, due, clock.now, late)
		case clock.now != before && clock.now-clock.oversleep != gridPoint(rate, ran+skipped):
			t.Fatalf("turn %d slept past its time", turn)
		case late > limit+rounding && clock.now > gridPoint(rate, turn+1)+rounding:
			t.Fatalf("turn %d ran %v late", turn, late)
		case turn > ran+skipped && clock.now-gridPoint(rate, turn-1) < limit-rounding:
			t.Fatalf("turn %d was dropped within the limit", turn-1)
		}
	}
}

func TestSkipKeepsTheGridAndDropsWhatIsAWholePeriodOverdue(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { checkGrid(t, 0, pacing.WithLatePolicy(pacing.Skip)) })
}

func TestCatchUpKeepsTheGridAndDropsOnlyWhatIsPastItsLimit(t *testing.T) {
	catchUp := pacing.WithLatePolicy(pacing.CatchUp)
	rapid.Check(t, func(t *rapid.T) { checkGrid(t, 250*time.Millisecond, catchUp) })
	rapid.Check(t, func(t *rapid.T) {
		limit := time.Duration(rapid.Int64Range(0, 1e10).Draw(t, "limit"))
		checkGrid(t, limit, catchUp, pacing.WithCatchUpLimit(limit))
	})
}

func TestAnHoursSuspensionEndsInABurstOfAQuarterSecond(t *testing.T) {
	beat, clock := onStillClock(t, pacing.Rate{Turns: 100, Per: time.Second}, pacing.WithLatePolicy(pacing.CatchUp))
	clock.now = time.Hour + time.Millisecond
	burst := -1
	for ; clock.now == time.Hour+time.Millisecond; burst++ {
		beat.Wait()
	}
	if skipped := beat.Stats().Skipped; burst != 25 || skipped != 360_000-25 {
		t.Errorf("%d turns ran at once, and %d were dropped", burst, skipped)
	}
}

func TestARateThatIsSetOnEveryTurnIsStillCountedExactly(t *testing.T) {
	beat, clock := onStillClock(t, ntsc, pacing.WithLatePolicy(pacing.Skip))
	for turn := range int64(60000) {
		scale := 1 + turn%2*6 // the same rate in other terms
		scaled := pacing.Rate{Turns: ntsc.Turns * scale, Per: ntsc.Per * time.Duration(scale)}
		if err := beat.SetRateAt(scaled); err != nil {
			t.Fatal(err)
		}
		beat.Wait()
	}
	if clock.now != 1001*time.Second {
		t.Errorf("turn 60,000 started at %v", clock.now)
	}
}

func TestANewRateCountsFromTheCurrentTurnsPlaceOnTheGrid(t *testing.T) {
	beat, clock := onStillClock(t, pacing.Rate{Turns: 100, Per: time.Second}, pacing.WithLatePolicy(pacing.CatchUp))
	clock.now = 13 * time.Millisecond
	beat.Wait()
	if err := beat.SetRate(50); err != nil {
		t.Fatal(err)
	}
	beat.Wait()
	if clock.now != 30*time.Millisecond || beat.Rate() != (pacing.Rate{Turns: 50, Per: time.Second}) {
		t.Errorf("the turn started at %v", clock.now)
	}
}

func TestANewRateOwesNothingForTheTimeBeforeIt(t *testing.T) {
	for _, policy := range []pacing.LatePolicy{pacing.Delay, pacing.Skip, pacing.CatchUp} {
		beat, clock := onStillClock(t, pacing.Rate{Turns: 1, Per: time.Second}, pacing.WithLatePolicy(policy))
		clock.now = 505 * time.Millisecond
		if err := beat.SetRate(50); err != nil {
			t.Fatal(err)
		}
		late := beat.Wait()
		first := clock.now
		beat.Wait()
		onTime := late == 0 && first == 505*time.Millisecond && clock.now == 525*time.Millisecond
		if !onTime || beat.Stats().Skipped != 0 {
			t.Errorf("%v: turns at %v (%v late) and %v, with %+v", policy, first, late, clock.now, beat.Stats())
		}
	}
}

func TestSettingTheSameRateForgivesNothing(t *testing.T) {
	beat, clock := onStillClock(t, pacing.Rate{Turns: 100, Per: time.Second}, pacing.WithLatePolicy(pacing.CatchUp))
	clock.now = 55 * time.Millisecond
	if err := beat.SetRateAt(pacing.Rate{Turns: 1, Per: 10 * time.Millisecond}); err != nil {
		t.Fatal(err)
	}
	if late := beat.Wait(); late != 45*time.Millisecond {
		t.Errorf("the turn was %v late", late)
	}
}

func TestRestartOwesNothingAndLeavesThePauseOutOfTheStats(t *testing.T) {
	for _, policy := range []pacing.LatePolicy{pacing.Delay, pacing.Skip, pacing.CatchUp} {
		beat, clock := onStillClock(t, pacing.Rate{Turns: 100, Per: time.Second}, pacing.WithLatePolicy(policy))
		beat.Wait()
		clock.now = time.Hour + 3*time.Millisecond
		beat.Restart()
		beat.Wait()
		beat.Wait()
		s := beat.Stats()
		if clock.now != time.Hour+13*time.Millisecond || s != (pacing.Stats{Intervals: 2, Rate: 100}) {
			t.Errorf("%v: at %v, %+v", policy, clock.now, s)
		}
	}
}

func TestBadRatesAndPoliciesAreErrors(t *testing.T) {
	for _, rate := range []pacing.Rate{
		{}, {Turns: 1}, {Turns: -1, Per: -1}, {Turns: 2, Per: 1}, {Turns: 1, Per: 1<<63 - 1},
	} {
		if _, err := pacing.NewBeatAt(rate); err == nil {
			t.Errorf("%+v was accepted", rate)
		}
	}
	for i, opt := range []pacing.Option{
		pacing.WithLatePolicy(3), pacing.WithLatePolicy(-1), pacing.WithCatchUpLimit(-1),
	} {
		if _, err := pacing.NewBeatAt(ntsc, opt); err == nil {
			t.Errorf("option %d was accepted", i)
		}
	}
}
