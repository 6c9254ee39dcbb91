package pacing

import (
	"container/heap"
	"context"
	"math"
	"sync"
	"sync/atomic"
	"time"
)

// waker parks the goroutines of all beats behind one system alarm. Go's own
// timers would do, but on Linux they wake on whole milliseconds.
type waker struct {
	alarm   *alarm
	stopped chan struct{}
	beats   atomic.Int64 // that are open
	// spinShares is the processor that the parked beats would spin away, in parts of wholeProcessor.
	spinShares   atomic.Int64
	crowdedUntil atomic.Int64 // a reading of Now

	mutex    sync.Mutex
	sleepers sleepers
	armedFor time.Duration
	stopping bool
}

const (
	never          = time.Duration(math.MaxInt64)
	wholeProcessor = 1 << 20
	// spinBudget is what all beats together may spin. One alone always may.
	spinBudget = wholeProcessor / 10
)

// shared exists while any beat is open.
var shared struct {
	sync.Mutex
	*waker
}

func joinWaker() (*waker, error) {
	shared.Lock()
	defer shared.Unlock()
	if shared.waker == nil {
		a, err := newAlarm()
		if err != nil {
			return nil, err
		}
		shared.waker = &waker{alarm: a, stopped: make(chan struct{}), armedFor: never}
		go shared.waker.run()
	}
	shared.beats.Add(1)
	return shared.waker, nil
}

func (w *waker) leave() error {
	shared.Lock()
	defer shared.Unlock()
	left := w.beats.Add(-1)
	if left > 0 {
		return nil
	}
	shared.waker = nil
	w.mutex.Lock()
	w.stopping = true
	w.alarm.set(monotonic())
	w.mutex.Unlock()
	<-w.stopped
	return w.alarm.close()
}

// affords remembers a crowd, since beats that wake together find nobody else parked.
func (w *waker) affords(share int64, now time.Duration) bool {
	if others := w.spinShares.Load(); others > 0 && others+share > spinBudget {
		w.crowdedUntil.Store(int64(now + time.Second))
	}
	return int64(now) >= w.crowdedUntil.Load()
}

// run wakes sleepers outside the lock, which the first of them soon want again.
func (w *waker) run() {
	defer close(w.stopped)
	var due []*sleeper
	for going := true; going; {
		w.alarm.wait()
		due, going = w.takeDue(due[:0])
		for _, s := range due {
			s.woken <- struct{}{}
		}
		clear(due)
	}
}

func (w *waker) takeDue(due []*sleeper) (_ []*sleeper, going bool) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	now := monotonic()
	for len(w.sleepers) > 0 && w.sleepers[0].deadline <= now {
		due = append(due, w.sleepers[0])
		w.remove(w.sleepers[0])
	}
	w.armedFor = never
	w.arm()
	return due, !w.stopping
}

func (w *waker) arm() {
	if len(w.sleepers) > 0 && w.sleepers[0].deadline < w.armedFor {
		w.armedFor = w.sleepers[0].deadline
		w.alarm.set(w.armedFor)
	}
}

func (w *waker) remove(s *sleeper) {
	heap.Remove(&w.sleepers, s.index)
	s.index = -1
	w.spinShares.Add(-s.spinShare)
}

// park returns at the deadline, or when the context is done.
func (w *waker) park(ctx context.Context, s *sleeper, deadline time.Duration) {
	w.mutex.Lock()
	s.deadline = deadline
	heap.Push(&w.sleepers, s)
	w.spinShares.Add(s.spinShare)
	w.arm()
	w.mutex.Unlock()
	if ctx.Done() == nil { // a select costs more
		<-s.woken
		return
	}
	select {
	case <-s.woken:
	case <-ctx.Done():
		withdrawn := w.withdraw(s)
		if !withdrawn {
			<-s.woken
		}
	}
}

// withdraw fails if the sleeper is being woken already.
func (w *waker) withdraw(s *sleeper) bool {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if s.index < 0 {
		return false
	}
	w.remove(s)
	return true
}

type sleeper struct {
	woken     chan struct{}
	deadline  time.Duration
	spinShare int64
	index     int // among the sleepers, or -1
}

func newSleeper() sleeper { return sleeper{woken: make(chan struct{}, 1)} }

// sleepers is a heap, with the earliest deadline first.
type sleepers []*sleeper

func (h sleepers) Len() int           { return len(h) }
func (h sleepers) Less(i, j int) bool { return h[i].deadline < h[j].deadline }

func (h sleepers) Swap(i, j int) {
	h[i], h[j] = h[j], h[i]
	h[i].index = i
	h[j].index = j
}

func (h *sleepers) Push(item any) {
	s := item.(*sleeper)
	s.index = len(*h)
	*h = append(*h, s)
}

func (h *sleepers) Pop() any {
	last := len(*h) - 1
	s := (*h)[last]
	(*h)[last] = nil
	*h = (*h)[:last]
	return s
}
