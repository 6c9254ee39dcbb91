package bench

import (
	"runtime"
	"time"

	"tickmarch/pacing"
	"tickmarch/platform/sdl"
)

// waiter is a way to hold a rate. It runs as many turns as there are intervals, and fills those in.
type waiter struct {
	name string
	run  func(period time.Duration, intervals []time.Duration) error
}

var (
	freeBeat     = beatWith("beat")
	lockedBeat   = locked(beatWith("beat", pacing.WithLockedThread()))
	spinlessBeat = beatWith("beat with no spin", pacing.WithSpin(0))
	skippingBeat = beatWith("beat with Skip", pacing.WithLatePolicy(pacing.Skip))
	goSleep      = sleeping("time.Sleep", time.Sleep, 0)
	sdlDelay     = sleeping("SDL_Delay", sdl.Delay, 0)
	wideSpin     = sleeping("SDL_Delay + 1 ms spin", sdl.Delay, time.Millisecond)
)

var goTicker = &waiter{"time.Ticker", func(period time.Duration, intervals []time.Duration) error {
	ticker := time.NewTicker(period)
	defer ticker.Stop()
	timeTurns(period, intervals, func(time.Duration) { <-ticker.C })
	return nil
}}

// timeTurns tells the wait when the next turn is due.
func timeTurns(period time.Duration, intervals []time.Duration, wait func(due time.Duration)) {
	wait(pacing.Now())
	last := pacing.Now()
	for i := range intervals {
		wait(last + period)
		now := pacing.Now()
		intervals[i] = now - last
		last = now
	}
}

func beatWith(name string, options ...pacing.Option) *waiter {
	return &waiter{name, func(period time.Duration, intervals []time.Duration) error {
		beat, err := pacing.NewBeatAt(pacing.Rate{Turns: 1, Per: period}, options...)
		if err != nil {
			return err
		}
		timeTurns(period, intervals, func(time.Duration) { beat.Wait() })
		return beat.Close()
	}}
}

// sleeping sleeps until spin before the turn is due, and then spins if spin is set.
func sleeping(name string, sleep func(time.Duration), spin time.Duration) *waiter {
	return &waiter{name, func(period time.Duration, intervals []time.Duration) error {
		timeTurns(period, intervals, func(due time.Duration) {
			sleep(max(due-spin-pacing.Now(), 0))
			for spin > 0 && pacing.Now() < due {
			}
		})
		return nil
	}}
}

func locked(w *waiter) *waiter {
	return &waiter{w.name + ", locked thread", func(period time.Duration, intervals []time.Duration) error {
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		return w.run(period, intervals)
	}}
}

// unlocked runs a function on a new goroutine, since the main one is locked to its thread.
func unlocked(run func() error) error {
	ended := make(chan error)
	go func() { ended <- run() }()
	return <-ended
}
