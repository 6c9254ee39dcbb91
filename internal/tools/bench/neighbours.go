package bench

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"tickmarch/pacing"
)

// together splits the intervals among goroutines. Each starts at a different moment, as a server's rooms do.
func together(count int, w *waiter) *waiter {
	return &waiter{w.name, func(period time.Duration, intervals []time.Duration) error {
		var rooms sync.WaitGroup
		errs := make([]error, count)
		each := len(intervals) / count
		for room := range count {
			rooms.Go(func() {
				time.Sleep(rand.N(period))
				errs[room] = w.run(period, intervals[room*each:][:each])
			})
		}
		rooms.Wait()
		return errors.Join(errs...)
	}}
}

func (s *suite) compareCrowds(count, hz int) error {
	beats, tickers := together(count, skippingBeat), together(count, goTicker)
	all, err := takeTurns([]*waiter{beats, tickers}, s.samples(3), hz, count*hz*2)
	if err != nil {
		return err
	}
	name := fmt.Sprintf("%d at %d Hz", count, hz)
	for _, w := range []*waiter{beats, tickers} {
		// On a grid a short interval follows each late turn, and is not early.
		figures := slices.DeleteFunc(all[w].figures(true), func(f Figure) bool { return f.Name == "early" })
		s.record(name+", "+w.name, figures...)
	}
	s.recordRatios(name+", to the ticker", all[beats], all[tickers])
	return nil
}

// readied times how long a goroutine waits to run if it is woken just before a beat waits, with one processor busy.
func (s *suite) readied() error {
	beat, err := pacing.NewBeat(64)
	if err != nil {
		return err
	}
	var stopped atomic.Bool
	var others sync.WaitGroup
	wake := make(chan time.Duration, 1)
	delays := make([]time.Duration, 0, s.samples(128))
	others.Go(func() {
		for !stopped.Load() {
		}
	})
	others.Go(func() {
		for at := range wake {
			delays = append(delays, pacing.Now()-at)
		}
	})
	err = unlocked(func() error {
		for range cap(delays) {
			wake <- pacing.Now()
			beat.Wait()
		}
		return beat.Close()
	})
	close(wake)
	stopped.Store(true)
	others.Wait()
	s.record("a goroutine readied just before a wait",
		Figure{"median", micros(quantile(delays, 0.5)), "µs"}, Figure{"p99", micros(quantile(delays, 0.99)), "µs"})
	return err
}

// neighbours runs on two processors, whatever the machine has.
func (s *suite) neighbours() error {
	before := runtime.GOMAXPROCS(2)
	defer runtime.GOMAXPROCS(before)
	return errors.Join(s.compareCrowds(50, 128), s.compareCrowds(1000, 20), s.readied())
}
