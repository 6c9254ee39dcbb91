package vk

import (
	"fmt"
	"runtime"
	"sync"
	"time"

	"tickmarch/render"
)

// promptFramesToWake is how many frames in a row show that a window is no longer hidden.
// One is too few: a throttled swapchain lets as many through as it has images.
const promptFramesToWake = 8

// presenter draws a window's frames on a thread of its own, so that the caller can
// stop waiting when the driver does not return. It has room for one frame to wait.
// With a reel it draws again and again instead, for as long as frames keep coming.
//
// The renderer's Vulkan state is the presenter's while that is busy, and otherwise the caller's.
type presenter struct {
	renderer       *Renderer
	wake, progress chan struct{}

	mu       sync.Mutex
	next     *render.Frame
	offered  time.Duration // when next was
	reel     *reel         // takes the place of next, for Config.Smooth
	resting  bool          // the reel is not to go on until the next frame
	waiting  bool          // there is something to draw that has not been taken yet
	job      func()        // to run after it
	working  bool
	stopping bool
	troubled bool // something was lost or has failed, which only the caller may mend
	hidden   bool // the display is taking no frames, so nobody waits for one
	prompt   int  // frames in a row that it has taken since
	blocked  time.Duration
}

func startPresenter(r *Renderer) *presenter {
	p := &presenter{renderer: r, next: new(render.Frame), wake: make(chan struct{}, 1), progress: make(chan struct{}, 1)}
	if r.status.read().Smooth {
		p.reel = new(reel)
	}
	go p.run()
	return p
}

func signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

func (p *presenter) hasRoom() bool { return !p.waiting }
func (p *presenter) idle() bool    { return !p.waiting && !p.working && p.job == nil }

func (p *presenter) idleOrWell() bool { return p.idle() || !p.troubled }

// These two let the loop go on while the window is hidden.
func (p *presenter) hasRoomOrHidden() bool { return p.hasRoom() || p.hidden }
func (p *presenter) idleOrHidden() bool    { return p.idle() || p.hidden }

// await reports whether the condition came true before the display had held the presenter for the patience.
func (p *presenter) await(condition func(*presenter) bool, patience time.Duration) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	for !condition(p) {
		p.mu.Unlock()
		progressed := p.renderer.display.await(p.progress, patience)
		p.mu.Lock()
		if !progressed {
			p.hide()
			return false
		}
	}
	return true
}

func (p *presenter) hide() {
	p.hidden = true
	p.prompt = 0
}

// offer copies the frame, and reports whether that replaced one that was never drawn.
func (p *presenter) offer(frame *render.Frame, now time.Duration) (dropped bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.reel != nil {
		dropped = p.reel.add(frame, now)
	} else {
		p.next.CopyFrom(frame)
		p.offered = now
		dropped = p.waiting
	}
	p.resting = false
	p.waiting = true
	signal(p.wake)
	return dropped
}

// awaitShown waits for the offered frame, and returns how much of that was the display's doing.
func (p *presenter) awaitShown() time.Duration {
	if !p.await((*presenter).idleOrHidden, displayPatience) {
		return displayPatience
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if !p.idle() {
		return 0
	}
	return p.blocked
}

// rest waits until the presenter is idle, and reports false if the display holds it up.
func (p *presenter) rest() bool {
	p.mu.Lock()
	p.resting = true
	p.mu.Unlock()
	return p.await((*presenter).idle, closePatience)
}

// do runs a job on the idle presenter, and reports false if the display holds it up.
func (p *presenter) do(job func()) bool {
	p.mu.Lock()
	p.job = job
	p.mu.Unlock()
	signal(p.wake)
	return p.await((*presenter).idle, closePatience)
}

// stop makes cleanUp the last job. If that reports false, it runs whenever the driver returns.
func (p *presenter) stop(cleanUp func()) bool {
	p.mu.Lock()
	p.stopping = true
	p.resting = true
	p.job = cleanUp
	p.mu.Unlock()
	signal(p.wake)
	return p.await((*presenter).idle, closePatience)
}

// needsMending reports whether the caller has something to mend, in which case the presenter is idle.
func (p *presenter) needsMending() bool {
	// A troubled presenter makes no Vulkan call, so this is no long wait.
	p.await((*presenter).idleOrWell, closePatience)
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.troubled && p.idle()
}

func (p *presenter) noteMended() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.troubled = false
}

func (p *presenter) run() {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	frame := new(render.Frame)
	for range p.wake {
		p.mu.Lock()
		if p.waiting && p.reel != nil {
			p.refresh()
		} else if p.waiting {
			frame, p.next = p.next, frame
			offered := p.offered
			p.show(func() (*render.Frame, time.Duration) { return frame, offered })
		}
		if job := p.job; job != nil && !p.waiting {
			p.job = nil
			last := p.stopping
			p.work(job)
			if last {
				p.mu.Unlock()
				return
			}
		}
		p.mu.Unlock()
	}
}

// refresh draws the reel's next picture, and asks for another.
func (p *presenter) refresh() {
	now := p.renderer.config.Now
	start := now()
	shown := p.show(func() (*render.Frame, time.Duration) {
		p.mu.Lock()
		defer p.mu.Unlock()
		picture := p.reel.picture(now())
		return picture, p.reel.playhead.handedOver()
	})
	if early := shortestRefresh - (now() - start); shown && early > 0 {
		p.work(func() { time.Sleep(early) })
	}
	if shown && !p.troubled && !p.resting && p.reel.running() {
		p.waiting = true
		signal(p.wake)
	}
}

// show draws what take gives, which also tells when the caller handed that over.
func (p *presenter) show(take func() (*render.Frame, time.Duration)) (shown bool) {
	r := p.renderer
	var out outcome
	p.waiting = false
	p.work(func() {
		start := r.config.Now()
		var offered time.Duration
		out = r.show(func() (frame *render.Frame) {
			frame, offered = take()
			return frame
		})
		end := r.config.Now()
		took := end - start
		if r.surfaceConfig.mode == render.FIFO {
			took -= out.blocked
		}
		r.status.noteBackground(took)
		if out.shown {
			r.status.noteLatency(end - offered)
		}
	})
	p.blocked = out.blocked
	switch {
	case out.starved && r.surfaceConfig.mode == render.FIFO, out.blocked >= displayPatience:
		p.hide()
	case out.shown:
		p.prompt++
		p.hidden = p.hidden && p.prompt < promptFramesToWake
	}
	return out.shown
}

// work lets go of the lock while a task runs. A panic becomes an error for the caller, who can still save the game.
func (p *presenter) work(task func()) {
	r := p.renderer
	p.working = true
	p.mu.Unlock()
	signal(p.progress)
	defer func() {
		if cause := recover(); cause != nil {
			r.failed = fmt.Errorf("vk: drawing panicked: %v", cause)
		}
		p.mu.Lock()
		p.working = false
		p.troubled = r.lost != nil || r.failed != nil
		signal(p.progress)
	}()
	task()
}
