package vk

import (
	"runtime"
	"sync"
	"sync/atomic"

	"tickmarch/render"
)

// presenter draws on a thread of its own, with room for one frame to wait.
//
// With HoldRate a newer frame replaces the one that waits, so it makes no
// difference to the loop where the driver blocks. For a software device, whose
// present returns only when the picture is drawn and copied, nothing is dropped:
// the loop waits for room, and so has the frames in flight that a GPU would give it.
type presenter struct {
	drops bool

	mu      sync.Mutex
	room    sync.Cond
	newest  *render.Frame
	waiting bool // newest has not been taken yet

	wake, done chan struct{}
	// trouble hands a loss or an error to the loop's thread, which alone may call the Surface.
	trouble atomic.Bool
}

func startPresenter(r *Renderer, drops bool) *presenter {
	p := &presenter{drops: drops, newest: new(render.Frame), wake: make(chan struct{}, 1), done: make(chan struct{})}
	p.room.L = &p.mu
	go p.run(r)
	return p
}

// offer copies the frame, and reports whether that replaced one that was never drawn.
func (p *presenter) offer(frame *render.Frame) (dropped bool) {
	p.mu.Lock()
	for p.waiting && !p.drops {
		p.room.Wait()
	}
	p.newest.CopyFrom(frame)
	dropped, p.waiting = p.waiting, true
	p.mu.Unlock()
	select {
	case p.wake <- struct{}{}:
	default:
	}
	return dropped
}

func (p *presenter) run(r *Renderer) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	defer close(p.done)
	frame := new(render.Frame)
	for range p.wake {
		p.mu.Lock()
		fresh := p.waiting
		if fresh {
			frame, p.newest, p.waiting = p.newest, frame, false
			p.room.Signal()
		}
		p.mu.Unlock()
		if fresh {
			r.deviceLock.Lock()
			start := r.config.Now()
			r.show(frame)
			r.noteBackground(r.config.Now() - start)
			p.trouble.Store(r.lost != nil || r.failed != nil)
			r.deviceLock.Unlock()
		}
	}
}

func (p *presenter) stop() {
	close(p.wake)
	<-p.done
}
