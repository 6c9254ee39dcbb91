package bench

import (
	"fmt"
	"runtime"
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

type timing struct {
	rate, cpu   float64
	early       int
	median, p99 time.Duration
}

func (w waiter) time(hz, turns int) (t timing, err error) {
	period := (time.Second + time.Duration(hz) - 1) / time.Duration(hz)
	wait, stop, err := w.make(hz, period)
	if err != nil {
		return t, err
	}
	defer stop()
	misses := make([]time.Duration, turns)
	wait(pacing.Now())
	wait(pacing.Now())
	cpu := processorTime()
	wait(pacing.Now())
	start := pacing.Now()
	last := start
	for i := range misses {
		wait(last)
		now := pacing.Now()
		// A turn's start is read here, a moment after the wait returns, and that moment varies.
		// So an interval counts as early only when it is short by more than readingNoise.
		if now-last < period-readingNoise {
			t.early++
		}
		misses[i], last = (now - last - period).Abs(), now
	}
	t.rate, t.cpu = float64(turns)/(last-start).Seconds(), 100*float64(processorTime()-cpu)/float64(last-start+period)
	t.median, t.p99 = quantile(misses, 0.5), quantile(misses, 0.99)
	return t, nil
}

const readingNoise = 5 * time.Microsecond

func micros(d time.Duration) float64 { return float64(d) / float64(time.Microsecond) }

func (s *session) pacing() error {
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

func (s *session) compareWaiters(hz int, load string) error {
	headline, turns, list := hz == 64 && load == "idle", s.samples(hz*3/4), waiters
	if headline {
		turns, list = s.samples(4*hz), append(list[:len(list):len(list)], waiter{"beat with no spin", beatWith(pacing.WithSpin(0))})
	}
	var all []timing
	for _, w := range list {
		t, err := w.time(hz, turns)
		if err != nil {
			return err
		}
		figures := []Figure{{"rate", t.rate, "/s"}, {"early", float64(t.early), ""}, {"median error", micros(t.median), "µs"}, {"p99", micros(t.p99), "µs"}}
		if load == "idle" && t.cpu > 0 {
			figures = append(figures, Figure{"CPU", t.cpu, "%"})
		}
		all = append(all, t)
		s.record(fmt.Sprintf("%d Hz, %s, %s", hz, load, w.name), figures...)
	}
	if beat := all[0]; headline && beat.cpu > 0 {
		s.record("the beat's ratios",
			Figure{"median to Go's best", float64(beat.median) / float64(min(all[1].median, all[2].median)), ""},
			Figure{"p99 to Go's best", float64(beat.p99) / float64(min(all[1].p99, all[2].p99)), ""},
			Figure{"CPU to the 1 ms spin", beat.cpu / all[4].cpu, ""}, Figure{"spinning", beat.cpu - all[5].cpu, "%"})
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
