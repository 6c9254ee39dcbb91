package pacing

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// These tests use the system's timers, and hold however slowly the machine runs.

var threadings = map[string][]Option{"free": nil, "locked": {WithLockedThread()}}

func open(t *testing.T, rate Rate, opts ...Option) *Beat {
	t.Helper()
	beat, err := NewBeatAt(rate, opts...)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = beat.Close() })
	return beat
}

func awaitParked(w *waker, count int) {
	for parked := 0; parked < count; time.Sleep(time.Millisecond) {
		w.mutex.Lock()
		parked = len(w.sleepers)
		w.mutex.Unlock()
	}
}

func TestCancellingEndsAWaitOfAnHourAndKeepsItsTurn(t *testing.T) {
	for name, opts := range threadings {
		beat := open(t, Rate{1, time.Hour}, opts...)
		beat.Wait()
		ctx, cancel := context.WithCancel(t.Context())
		go func() {
			awaitParked(beat.system.waker, 1)
			cancel()
		}()
		if _, err := beat.WaitContext(ctx); !errors.Is(err, context.Canceled) || beat.Stats().Intervals != 0 {
			t.Errorf("%s: %v, after %+v", name, err, beat.Stats())
		}
		if err := beat.SetRate(1000); err != nil {
			t.Fatal(err)
		}
		if _, err := beat.WaitContext(ctx); err == nil {
			t.Errorf("%s: a turn started under a context that is done", name)
		}
		beat.Wait()
		if beat.Stats().Intervals != 1 {
			t.Errorf("%s: %+v", name, beat.Stats())
		}
	}
}

func TestWaitContextAllocatesNothing(t *testing.T) {
	for name, opts := range threadings {
		beat := open(t, Rate{300, time.Second}, opts...)
		ctx := t.Context()
		if allocs := testing.AllocsPerRun(50, func() { _, _ = beat.WaitContext(ctx) }); allocs != 0 {
			t.Errorf("%s: %v allocations a wait", name, allocs)
		}
	}
}

func TestAThousandBeatsParkWithoutAThreadEachAndGiveUpTheirSpin(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	var rooms sync.WaitGroup
	defer rooms.Wait()
	defer cancel()
	probe := open(t, Rate{64, time.Second})
	if probe.spinAt(Now()) != defaultSpin {
		t.Error("a beat alone does not spin")
	}
	threads, _ := runtime.ThreadCreateProfile(nil)
	for range 1000 {
		beat := open(t, Rate{1, time.Second})
		beat.Wait()
		beat.schedule.anchor.whole += time.Hour
		rooms.Go(func() { _, _ = beat.WaitContext(ctx) })
	}
	awaitParked(probe.system.waker, 1000)
	if more, _ := runtime.ThreadCreateProfile(nil); more > threads+runtime.GOMAXPROCS(0)+10 {
		t.Errorf("the threads went from %d to %d", threads, more)
	}
	if probe.spinAt(Now()) != 0 || open(t, Rate{64, time.Second}, WithSpin(time.Millisecond)).spinAt(Now()) == 0 {
		t.Error("the default spin is kept, or one that was asked for is given up")
	}
}

func TestNoTurnIsEarlyInACrowd(t *testing.T) {
	var rooms sync.WaitGroup
	for room := range 60 {
		beat := open(t, Rate{int64(100 + room%4*50), time.Second}, WithLatePolicy(LatePolicy(room%3)))
		rooms.Go(func() {
			start := Now()
			for turn := range time.Duration(20) {
				beat.Wait()
				if Now()-start < turn*(beat.Period()-1) {
					t.Errorf("room %d, turn %d is early", room, turn)
				}
			}
		})
	}
	rooms.Wait()
}

func TestACrowdSharesGridsAMillisecondApart(t *testing.T) {
	for rate, want := range map[Rate]int{
		{128, time.Second}: 8, {20, time.Second}: 50, {60000, 1001 * time.Second}: 17, {5000, time.Second}: 1,
	} {
		var beat *Beat
		for range crowd + 1 {
			beat = open(t, rate)
		}
		phases := map[time.Duration]bool{}
		for now := time.Hour; now < time.Hour+time.Second; now += 7919 * time.Nanosecond {
			first := beat.system.firstTurn(now, rate)
			if wait := first.reading() - now; wait < 0 || wait > time.Millisecond+time.Microsecond {
				t.Fatalf("%+v: the first turn takes %v", rate, wait)
			}
			phases[first.whole-instant{}.after(rate.turnsIn(first.reading()), rate).whole] = true
		}
		if len(phases) != want {
			t.Errorf("%+v has %d grids", rate, len(phases))
		}
	}
}

// descriptors is 0 where the system does not list them.
func descriptors() int {
	list, _ := os.ReadDir("/dev/fd")
	return len(list)
}

func wakerRuns() bool {
	stacks := make([]byte, 1<<20)
	return strings.Contains(string(stacks[:runtime.Stack(stacks, true)]), "(*waker).run")
}

func TestCloseLeavesNoGoroutineOrDescriptorAndTheBeatStillWaits(t *testing.T) {
	_ = open(t, Rate{1, time.Second}).Close() // the runtime opens its poller once, for good
	before := descriptors()
	beats := []*Beat{open(t, Rate{500, time.Second}), open(t, Rate{500, time.Second}, WithLockedThread())}
	for _, beat := range beats {
		beat.Wait()
		beat.Wait()
		if !wakerRuns() {
			t.Fatal("there is no goroutine to look for")
		}
		if err := errors.Join(beat.Close(), beat.Close()); err != nil {
			t.Fatal(err)
		}
		beat.Wait()
	}
	for tries := 0; wakerRuns(); tries++ { // it has done its last work, and has only to return
		if tries == 10_000 {
			t.Fatal("the goroutine is left")
		}
		time.Sleep(time.Millisecond)
	}
	if after := descriptors(); after != before {
		t.Errorf("the descriptors went from %d to %d", before, after)
	}
}

func TestABeatInABubbleRunsOnTheBubblesClock(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		beat := open(t, Rate{60000, 1001 * time.Second}, WithLatePolicy(Skip))
		start := time.Now()
		ctx, cancel := context.WithTimeout(t.Context(), 1001*time.Second+time.Millisecond)
		defer cancel()
		var err error
		for err == nil {
			_, err = beat.WaitContext(ctx)
		}
		took, s := time.Since(start), beat.Stats()
		if took != 1001*time.Second+time.Millisecond || s.Intervals != 60000 || s.LateMax != 0 {
			t.Errorf("%+v in %v", s, took)
		}
	})
}

func TestAZeroBeatSaysThatItHasNoRateAndWorksOnceItHasOne(t *testing.T) {
	var beat Beat
	_, err := beat.WaitContext(t.Context())
	if !errors.Is(err, errNoRate) || beat.Period() != 0 || beat.Stats() != (Stats{}) || beat.Close() != nil {
		t.Errorf("it gave %v", err)
	}
	func() {
		defer func() {
			if cause := fmt.Sprint(recover()); !strings.Contains(cause, "no rate") {
				t.Errorf("Wait gave %s", cause)
			}
		}()
		beat.Wait()
	}()
	if err := beat.SetRate(1000); err != nil {
		t.Fatal(err)
	}
	defer beat.Close()
	beat.Wait()
	beat.Wait()
	if beat.Stats().Intervals != 1 {
		t.Errorf("%+v", beat.Stats())
	}
}
