package vk

import (
	"runtime"
	"sync"
	"sync/atomic"

	"tickmarch/render"
)

// presenter draws the newest frame on a thread of its own, so that it makes no
// difference to the loop where the driver blocks.
type presenter struct {
	mu      sync.Mutex
	newest  *render.Frame
	waiting bool // newest has not been taken yet

	wake, done chan struct{}
	// trouble hands a loss or an error to the loop's thread, which alone may call the Surface.
	trouble atomic.Bool
}

func startPresenter(r *Renderer) *presenter {
	p := &presenter{newest: new(render.Frame), wake: make(chan struct{}, 1), done: make(chan struct{})}
	go p.run(r)
	return p
}

// offer copies the frame, and reports whether that replaced one that was never drawn.
func (p *presenter) offer(frame *render.Frame) (dropped bool) {
	p.mu.Lock()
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
		}
		p.mu.Unlock()
		if fresh {
			r.deviceLock.Lock()
			r.show(frame)
			p.trouble.Store(r.lost != nil || r.failed != nil)
			r.deviceLock.Unlock()
		}
	}
}

func (p *presenter) stop() {
	close(p.wake)
	<-p.done
}
