package bench

import (
	"runtime"
	"time"

	"tickmarch/pacing"
	"tickmarch/platform/sdl"
)

// waiter is a way to hold a rate.
type waiter struct {
	name string
	run  runner
}

// runner runs as many turns as there are intervals, and fills those in.
type runner func(hz int, period time.Duration, intervals []time.Duration) error

// waitMaker returns a wait, which is told when the last turn started.
type waitMaker func(hz int, period time.Duration) (wait func(last time.Duration), stop func(), err error)

func looping(makeWait waitMaker) runner {
	return func(hz int, period time.Duration, intervals []time.Duration) error {
		wait, stop, err := makeWait(hz, period)
		if err != nil {
			return err
		}
		defer stop()
		wait(pacing.Now() - period)
		last := pacing.Now()
		for i := range intervals {
			wait(last)
			now := pacing.Now()
			intervals[i] = now - last
			last = now
		}
		return nil
	}
}

func locked(run runner) runner {
	return func(hz int, period time.Duration, intervals []time.Duration) error {
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		return run(hz, period, intervals)
	}
}

// free runs a runner on a new goroutine, since the main one is locked to its thread.
func free(run runner) runner {
	return func(hz int, period time.Duration, intervals []time.Duration) error {
		ended := make(chan error)
		go func() { ended <- run(hz, period, intervals) }()
		return <-ended
	}
}

func beatWith(options ...pacing.Option) waitMaker {
	return func(hz int, _ time.Duration) (func(time.Duration), func(), error) {
		beat, err := pacing.NewBeat(hz, options...)
		return func(time.Duration) { beat.Wait() }, func() { _ = beat.Close() }, err
	}
}

// sleeping sleeps until spin before the turn is due, and then spins if spin is set.
func sleeping(sleep func(time.Duration), spin time.Duration) waitMaker {
	return func(_ int, period time.Duration) (func(time.Duration), func(), error) {
		return func(last time.Duration) {
			sleep(max(last+period-spin-pacing.Now(), 0))
			for spin > 0 && pacing.Now() < last+period {
			}
		}, func() {}, nil
	}
}

func ticking(_ int, period time.Duration) (func(time.Duration), func(), error) {
	ticker := time.NewTicker(period)
	return func(time.Duration) { <-ticker.C }, ticker.Stop, nil
}

var (
	freeBeat     = &waiter{"beat", looping(beatWith())}
	lockedBeat   = &waiter{"beat, locked thread", locked(looping(beatWith(pacing.WithLockedThread())))}
	spinlessBeat = &waiter{"beat with no spin", looping(beatWith(pacing.WithSpin(0)))}
	skippingBeat = &waiter{"beat with Skip", looping(beatWith(pacing.WithLatePolicy(pacing.Skip)))}
	goSleep      = &waiter{"time.Sleep", looping(sleeping(time.Sleep, 0))}
	goTicker     = &waiter{"time.Ticker", looping(ticking)}
	sdlDelay     = &waiter{"SDL_Delay", looping(sleeping(sdl.Delay, 0))}
	wideSpin     = &waiter{"SDL_Delay + 1 ms spin", looping(sleeping(sdl.Delay, time.Millisecond))}
)
