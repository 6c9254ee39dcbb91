package present

import (
	"sync/atomic"
	"time"
)

const (
	// DisplayPatience is longer than any display's refresh. A call that takes this long means a hidden window.
	DisplayPatience = 100 * time.Millisecond
	// closePatience is how long a screenshot or the end waits on such a call.
	closePatience = 2 * time.Second
	watchInterval = DisplayPatience / 4
	// pumpInterval is the longest that a driver's message to the window goes unanswered during a wait.
	pumpInterval = 2 * time.Millisecond
)

// Watchdog lets the window's thread see that the presenter is stuck in a call that waits for the display.
type Watchdog struct {
	// Pump, unless it is nil, is called again and again while the window's thread waits. On Windows, making a
	// swapchain, acquiring and presenting may send a message to that thread, and return only once it is answered.
	Pump func()

	calls       atomic.Uint64 // odd during a call
	depth       int
	watch, pump *time.Timer
}

// Enter marks the start of such a call. One within another counts as a part of that.
func (w *Watchdog) Enter() {
	w.depth++
	if w.depth == 1 {
		w.calls.Add(1)
	}
}

// Leave marks its end.
func (w *Watchdog) Leave() {
	w.depth--
	if w.depth == 0 {
		w.calls.Add(1)
	}
}

// await waits for a signal, and reports false if one call has lasted for the patience instead.
// Drawing itself may take as long as it likes: a slow machine gives a slower world.
func (w *Watchdog) await(signal <-chan struct{}, patience time.Duration) bool {
	w.startTimers()
	defer w.watch.Stop()
	defer w.pump.Stop()
	call := w.calls.Load()
	for stuck := time.Duration(0); stuck < patience; {
		select {
		case <-signal:
			return true
		case <-w.pump.C:
			w.Pump()
			w.pump.Reset(pumpInterval)
		case <-w.watch.C:
			stuck += watchInterval
			if now := w.calls.Load(); now != call || now%2 == 0 {
				call = now
				stuck = 0
			}
			w.watch.Reset(watchInterval)
		}
	}
	return false
}

func (w *Watchdog) startTimers() {
	if w.watch == nil {
		w.watch = time.NewTimer(watchInterval)
		w.pump = time.NewTimer(pumpInterval)
	}
	w.watch.Reset(watchInterval)
	if w.Pump == nil {
		w.pump.Stop()
	} else {
		w.pump.Reset(pumpInterval)
	}
}
