package pacing_test

import (
	"context"
	"errors"
	"slices"
	"testing"
	"time"

	"tickmarch/pacing"
)

var hundredHz = pacing.Rate{Turns: 100, Per: time.Second}

// pollsOf waits for one turn, and returns when each poll began.
func pollsOf(t *testing.T, beat *pacing.Beat, clock *stillClock, takes time.Duration) (polls []time.Duration) {
	t.Helper()
	_, err := beat.WaitPolling(t.Context(), 2*time.Millisecond, func() {
		polls = append(polls, clock.now)
		clock.now += takes
	})
	if err != nil {
		t.Fatal(err)
	}
	return polls
}

func TestPollsFillTheWaitAndTheTurnStartsOnTime(t *testing.T) {
	const ms = time.Millisecond
	for takes, want := range map[time.Duration][]time.Duration{
		0:      {0, 2 * ms, 4 * ms, 6 * ms, 8 * ms},
		ms / 2: {0, 5 * ms / 2, 5 * ms, 15 * ms / 2},
		5 * ms: {0}, // a second would run over
	} {
		beat, clock := onStillClock(t, hundredHz)
		if polls := pollsOf(t, beat, clock, takes); !slices.Equal(polls, want) || clock.now != 10*ms {
			t.Errorf("polls of %v began at %v, and the turn at %v", takes, polls, clock.now)
		}
	}
}

func TestATurnThatIsDueHasNoPoll(t *testing.T) {
	for name, upset := range map[string]func(*pacing.Beat, *stillClock){
		"a late turn":           func(_ *pacing.Beat, c *stillClock) { c.now = time.Second },
		"a restart":             func(b *pacing.Beat, _ *stillClock) { b.Restart() },
		"a clock that ran back": func(_ *pacing.Beat, c *stillClock) { c.now = -time.Hour },
	} {
		beat, clock := onStillClock(t, hundredHz)
		upset(beat, clock)
		if polls := pollsOf(t, beat, clock, 0); len(polls) != 0 {
			t.Errorf("after %s there were %d polls", name, len(polls))
		}
	}
}

func TestPollsComeBackAfterOneThatStalled(t *testing.T) {
	beat, clock := onStillClock(t, hundredHz)
	pollsOf(t, beat, clock, 50*time.Millisecond)
	for range 8 {
		pollsOf(t, beat, clock, 0)
	}
	if polls := pollsOf(t, beat, clock, 0); len(polls) != 5 {
		t.Errorf("polls began at %v", polls)
	}
}

func TestAPollMayChangeTheRateOrEndTheWait(t *testing.T) {
	beat, clock := onStillClock(t, pacing.Rate{Turns: 1, Per: time.Hour})
	_, err := beat.WaitPolling(t.Context(), time.Millisecond, func() { _ = beat.SetRate(100) })
	if err != nil || clock.now != 10*time.Millisecond {
		t.Errorf("the turn started at %v: %v", clock.now, err)
	}
	if _, err := beat.WaitPolling(t.Context(), 0, func() {}); err == nil {
		t.Error("polling without a pause was accepted")
	}
	if _, err := new(pacing.Beat).WaitPolling(t.Context(), 1, func() {}); err == nil {
		t.Error("a beat without a rate waited")
	}
}

func TestPollingOnTheSystemsClockEndsWithItsContext(t *testing.T) {
	for _, options := range [][]pacing.Option{nil, {pacing.WithLockedThread()}} {
		beat, err := pacing.NewBeatAt(pacing.Rate{Turns: 1, Per: time.Hour}, options...)
		if err != nil {
			t.Fatal(err)
		}
		beat.Wait()
		ctx, cancel := context.WithCancel(t.Context())
		polls := 0
		_, err = beat.WaitPolling(ctx, time.Millisecond, func() {
			polls++
			if polls == 3 {
				cancel()
			}
		})
		cancel()
		if !errors.Is(err, context.Canceled) || polls != 3 || beat.Close() != nil {
			t.Errorf("%d polls, then %v", polls, err)
		}
	}
}

func TestPollingAllocatesNothing(t *testing.T) {
	beat, _ := onStillClock(t, hundredHz)
	polls := 0
	wait := func() { _, _ = beat.WaitPolling(context.Background(), time.Millisecond, func() { polls++ }) }
	if n := testing.AllocsPerRun(10, wait); n != 0 || polls == 0 {
		t.Errorf("%v allocations in %d polls", n, polls)
	}
}
