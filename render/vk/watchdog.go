package vk

import (
	"sync/atomic"
	"time"
)

const (
	// displayPatience is longer than any display's refresh. A call that takes this long means a hidden window.
	displayPatience = 100 * time.Millisecond
	// closePatience is how long Close and Capture wait on such a call.
	closePatience = 2 * time.Second
	watchInterval = displayPatience / 4
)

// displayWatch lets one goroutine see that another is stuck in a call that waits for the display.
type displayWatch struct {
	calls atomic.Uint64 // odd during a call
	timer *time.Timer   // the watcher's
}

func (w *displayWatch) enter() { w.calls.Add(1) }
func (w *displayWatch) leave() { w.calls.Add(1) }

// await waits for a signal, and reports false if one call has lasted for the patience instead.
// Drawing itself may take as long as it likes: a slow machine gives a slower world.
func (w *displayWatch) await(signal <-chan struct{}, patience time.Duration) bool {
	if w.timer == nil {
		w.timer = time.NewTimer(watchInterval)
	}
	defer w.timer.Stop()
	call := w.calls.Load()
	for stuck := time.Duration(0); stuck < patience; {
		w.timer.Reset(watchInterval)
		select {
		case <-signal:
			return true
		case <-w.timer.C:
		}
		if now := w.calls.Load(); now == call && now%2 == 1 {
			stuck += watchInterval
		} else {
			call = now
			stuck = 0
		}
	}
	return false
}
