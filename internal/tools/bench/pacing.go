package bench

import (
	"fmt"
	"runtime"
	"slices"
	"sync/atomic"
	"time"

	"tickmarch/pacing"
	"tickmarch/platform/sdl"
)

// waiter is a way to hold a rate. Its wait is told when the last turn started.
type waiter struct {
	name string
	make func(hz int, period time.Duration) (wait func(last time.Duration), stop func(), err error)
}

func beatWith(options ...pacing.Option) func(int, time.Duration) (func(time.Duration), func(), error) {
	return func(hz int, _ time.Duration) (func(time.Duration), func(), error) {
		beat, err := pacing.NewBeat(hz, options...)
		return func(time.Duration) { beat.Wait() }, func() { _ = beat.Close() }, err
	}
}

// sleeping sleeps until spin before the turn is due, and then spins if spin is set.
func sleeping(sleep func(time.Duration), spin time.Duration) func(int, time.Duration) (func(time.Duration), func(), error) {
	return func(_ int, period time.Duration) (func(time.Duration), func(), error) {
		return func(last time.Duration) {
			for sleep(last + period - spin - pacing.Now()); spin > 0 && pacing.Now() < last+period; {
			}
		}, func() {}, nil
	}
}

var waiters = []waiter{
	{"beat", beatWith()},
	{"time.Sleep", sleeping(time.Sleep, 0)},
	{"time.Ticker", func(_ int, period time.Duration) (func(time.Duration), func(), error) {
		ticker := time.NewTicker(period)
		return func(time.Duration) { <-ticker.C }, ticker.Stop, nil
	}},
	{"SDL_Delay", sleeping(sdl.Delay, 0)},
	{"SDL_Delay + 1 ms spin", sleeping(sdl.Delay, time.Millisecond)},
}

// series is what the rounds of one waiter came to.
type series struct {
	misses        []time.Duration
	early         int
	length        time.Duration
	cpu, cpuAmong time.Duration
}

func (t *series) median() time.Duration { return quantile(t.misses, 0.5) }
func (t *series) p99() time.Duration    { return quantile(t.misses, 0.99) }
func (t *series) cpuPercent() float64   { return 100 * float64(t.cpu) / float64(t.cpuAmong) }

func (t *series) addRound(w waiter, hz, turns int) error {
	period := (time.Second + time.Duration(hz) - 1) / time.Duration(hz)
	wait, stop, err := w.make(hz, period)
	if err != nil {
		return err
	}
	defer stop()
	t.misses = slices.Grow(t.misses, turns)
	wait(pacing.Now())
	wait(pacing.Now())
	cpu := processorTime()
	wait(pacing.Now())
	start := pacing.Now()
	last := start
	for range turns {
		wait(last)
		now := pacing.Now()
		// A turn's start is read here, a moment after the wait returns, and that moment varies.
		// So an interval counts as early only when it is short by more than readingNoise.
		if now-last < period-readingNoise {
			t.early++
		}
		t.misses = append(t.misses, (now - last - period).Abs())
		last = now
	}
	t.length += last - start
	t.cpu += processorTime() - cpu
	t.cpuAmong += last - start + period
	return nil
}

const readingNoise = 5 * time.Microsecond

func micros(d time.Duration) float64 { return float64(d) / float64(time.Microsecond) }

func (s *suite) pacing() error {
	for _, load := range []string{"idle", "under GC"} {
		stop := func() {}
		if load != "idle" {
			stop = churn()
		}
		for _, hz := range []int{64, 144, 240} {
			if err := s.compareWaiters(hz, load); err != nil {
				stop()
				return err
			}
		}
		stop()
	}
	return nil
}

// compareWaiters lets them take turns in short rounds, so that a disturbance falls on all alike.
func (s *suite) compareWaiters(hz int, load string) error {
	headline := hz == 64 && load == "idle"
	rounds := s.samples(1)
	list := waiters
	if headline {
		rounds = s.samples(5)
		list = append(slices.Clip(list), waiter{"beat with no spin", beatWith(pacing.WithSpin(0))})
	}
	all := make([]series, len(list))
	for i := range rounds * len(list) {
		if err := all[i%len(list)].addRound(list[i%len(list)], hz, hz*3/4); err != nil {
			return err
		}
	}
	for i, t := range all {
		figures := []Figure{
			{"rate", float64(len(t.misses)) / t.length.Seconds(), "/s"}, {"early", float64(t.early), ""},
			{"median error", micros(t.median()), "µs"}, {"p99", micros(t.p99()), "µs"},
		}
		if load == "idle" && t.cpu > 0 {
			figures = append(figures, Figure{"CPU", t.cpuPercent(), "%"})
		}
		s.record(fmt.Sprintf("%d Hz, %s, %s", hz, load, list[i].name), figures...)
	}
	if headline && all[0].cpu > 0 {
		beat := all[0]
		sleep := all[1]
		ticker := all[2]
		wideSpin := all[4]
		noSpin := all[5]
		s.record("the beat's ratios",
			Figure{"median to Go's best", float64(beat.median()) / float64(min(sleep.median(), ticker.median())), ""},
			Figure{"p99 to Go's best", float64(beat.p99()) / float64(min(sleep.p99(), ticker.p99())), ""},
			Figure{"CPU to the 1 ms spin", beat.cpuPercent() / wideSpin.cpuPercent(), ""}, Figure{"spinning", beat.cpuPercent() - noSpin.cpuPercent(), "%"})
	}
	return nil
}

// churn keeps the collector busy: it replaces linked lists in a live heap of some 16 MB.
func churn() (stop func()) {
	type node struct {
		next    *node
		payload [7]uint64
	}
	var stopped atomic.Bool
	done := make(chan struct{})
	go func() {
		defer close(done)
		lists := make([]*node, 4096)
		for i := 0; !stopped.Load(); i++ {
			var head *node
			for n := range uint64(64) {
				head = &node{head, [7]uint64{n}}
			}
			lists[i%len(lists)] = head
		}
	}()
	return func() {
		stopped.Store(true)
		<-done
		runtime.GC()
	}
}
