package bench

import (
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync/atomic"
	"time"

	"tickmarch/pacing"
)

// readingNoise is allowed for, since a turn's start is read a moment after its wait returns, and that moment varies.
const readingNoise = 5 * time.Microsecond

// series is the measurements of all rounds of one waiter.
type series struct {
	misses []time.Duration
	early  int
	length time.Duration
	cpu    []float64 // of each round, in percent of a core
}

func (t *series) miss(q float64) float64 { return micros(quantile(t.misses, q)) }
func (t *series) rate() float64          { return float64(len(t.misses)) / t.length.Seconds() }
func (t *series) cpuPercent() float64    { return quantile(t.cpu, 0.5) }

func (t *series) addRound(w *waiter, hz, turns int) error {
	period := time.Second / time.Duration(hz)
	intervals := make([]time.Duration, turns)
	cpu, start := processorTime(), pacing.Now()
	if err := unlocked(func() error { return w.run(period, intervals) }); err != nil {
		return err
	}
	t.cpu = append(t.cpu, 100*float64(processorTime()-cpu)/float64(pacing.Now()-start))
	for _, interval := range intervals {
		if interval < period-readingNoise {
			t.early++
		}
		t.misses = append(t.misses, (interval - period).Abs())
		t.length += interval
	}
	return nil
}

func (t *series) figures(withCPU bool) []Figure {
	figures := []Figure{
		{"rate", t.rate(), "/s"}, {"early", float64(t.early), ""},
		{"median error", t.miss(0.5), "µs"}, {"p90", t.miss(0.9), "µs"}, {"p99", t.miss(0.99), "µs"},
	}
	if withCPU && t.cpuPercent() > 0 {
		figures = append(figures, Figure{"CPU", t.cpuPercent(), "%"})
	}
	return figures
}

// takeTurns alternates the waiters in short rounds, so that a disturbance affects them equally.
func takeTurns(waiters []*waiter, rounds, hz, turns int) (map[*waiter]*series, error) {
	all := map[*waiter]*series{}
	for _, w := range slices.Repeat(waiters, rounds) {
		if all[w] == nil {
			all[w] = new(series)
		}
		if err := all[w].addRound(w, hz, turns); err != nil {
			return nil, err
		}
	}
	return all, nil
}

func micros(d time.Duration) float64 { return float64(d) / float64(time.Microsecond) }

func (s *suite) pacing() error {
	waiters := []*waiter{freeBeat, goSleep, goTicker, sdlDelay, wideSpin}
	idle := append(slices.Clone(waiters), spinlessBeat, lockedBeat)
	if floor != nil {
		idle = append(idle, floor)
	}
	if err := errors.Join(s.compareWaiters(idle, s.samples(5), "idle"), s.neighbours()); err != nil {
		return err
	}
	stop := churn()
	defer stop()
	return s.compareWaiters(waiters, s.samples(1), "under GC")
}

func (s *suite) compareWaiters(waiters []*waiter, rounds int, load string) error {
	const hz = 64
	all, err := takeTurns(waiters, rounds, hz, hz*3/4)
	if err != nil {
		return err
	}
	for _, w := range waiters {
		s.record(fmt.Sprintf("%d Hz, %s, %s", hz, load, w.name), all[w].figures(load == "idle")...)
	}
	if all[floor] != nil {
		s.recordRatios("the beat to the C loop", all[freeBeat], all[floor])
	}
	return nil
}

func (s *suite) recordRatios(name string, ours, peer *series) {
	ratio := func(a, b float64) float64 { return a / max(b, 1e-9) } // JSON has no infinity
	s.record(name, Figure{"rate", ratio(ours.rate(), peer.rate()), ""},
		Figure{"median error", ratio(ours.miss(0.5), peer.miss(0.5)), ""},
		Figure{"p90", ratio(ours.miss(0.9), peer.miss(0.9)), ""},
		Figure{"CPU", ratio(ours.cpuPercent(), peer.cpuPercent()), ""})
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
