// Package present is the policy of presenting: which mode to take, who waits for whom, which instant a
// refresh shows, and when a swapchain is replaced or may be destroyed. It needs no driver.
package present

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

// Source gives the frame to draw. It is asked once, after the waits for an image, so that the frame is fresh.
type Source interface{ Take() *render.Frame }

// Outcome is what became of one frame.
type Outcome struct {
	Shown   bool
	Starved bool          // the display gave no image
	Blocked time.Duration // waiting for the display
	// Presented is when the driver had taken the frame.
	Presented time.Duration
	// Confirmed is set if the driver has said that only [Schedule.Ahead] presents are still to be shown.
	Confirmed bool
}

// Backend draws and presents. Its state is the presenter's while that is busy, and otherwise the caller's.
type Backend interface {
	Show(Source) Outcome
	// Troubled reports that something was lost or has failed, which only the caller's thread may mend.
	Troubled() bool
	Fail(error)
}

// Report is what a presenter has measured. Its fields mean the same as those of [render.Status].
type Report struct {
	Blocked, Background time.Duration
	Timing              render.Timing
	Refresh             time.Duration
	Presents            render.PresentLog
	Dropped             int  // of the frames that never reached the backend
	Hidden              bool // the display is taking no frames, so nobody waits for one
}

// Presenter draws a window's frames on a thread of its own, so that the caller can stop waiting when the
// driver does not return. It has room for one frame to wait. At the pace Smooth it draws again and again
// instead, for as long as frames keep coming.
type Presenter struct {
	backend        Backend
	watchdog       *Watchdog
	schedule       *Schedule
	wake, progress chan struct{}

	// These are the presenter thread's own.
	drawn           *render.Frame
	current, queued render.Present // the latter is not logged yet, since the driver may still say when it is shown

	mu       sync.Mutex
	pace     Pace
	next     *render.Frame
	history  *frameHistory // takes the place of next at the pace Smooth
	resting  bool          // the history is not to be drawn again until the next frame
	waiting  bool          // there is something to draw that has not been taken yet
	job      func()        // to run after it
	working  bool
	stopping bool
	troubled bool
	prompt   int           // frames in a row that the display has taken since it was hidden
	blocked  time.Duration // of the last frame
	report   Report
}

// Start starts a presenter, which must be stopped. The backend marks its waits for the display on the watchdog,
// and tells the schedule of them.
func Start(backend Backend, pace Pace, watchdog *Watchdog, schedule *Schedule) *Presenter {
	p := newPresenter(backend, pace, watchdog, schedule)
	go p.run()
	return p
}

func newPresenter(backend Backend, pace Pace, watchdog *Watchdog, schedule *Schedule) *Presenter {
	p := &Presenter{
		backend: backend, watchdog: watchdog, schedule: schedule, next: new(render.Frame), drawn: new(render.Frame),
		wake: make(chan struct{}, 1), progress: make(chan struct{}, 1),
	}
	p.SetPace(pace)
	return p
}

// SetPace changes the pace. It drops a waiting frame if the new pace would never draw it.
// Once the presenter has started, only a job may call it.
func (p *Presenter) SetPace(pace Pace) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if (pace == Smooth) != (p.pace == Smooth) {
		p.waiting = false
		p.history = nil
		if pace == Smooth {
			p.history = new(frameHistory)
		}
	}
	p.pace = pace
	p.schedule.setPace(pace)
}

func (p *Presenter) now() time.Duration { return p.schedule.clock.Now() }

// Report may be called from any goroutine.
func (p *Presenter) Report() Report {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.report
}

// Draw copies the frame for the presenter, and waits as the pace asks.
func (p *Presenter) Draw(frame *render.Frame) {
	called := p.now()
	p.mu.Lock()
	defer p.mu.Unlock()
	if !p.pace.HoldsRate() {
		p.await((*Presenter).hasRoomOrHidden, DisplayPatience)
	}
	p.offer(frame, called)
	p.report.Blocked = p.awaitShown()
}

func (p *Presenter) offer(frame *render.Frame, now time.Duration) {
	dropped := p.waiting
	if p.history != nil {
		dropped = p.history.add(frame, now)
	} else {
		p.next.CopyFrom(frame)
	}
	if dropped {
		p.report.Dropped++
	}
	p.resting = false
	p.waiting = true
	signal(p.wake)
}

// awaitShown waits for the frame to be shown, and returns the time spent blocked on the display.
func (p *Presenter) awaitShown() time.Duration {
	switch {
	case p.pace != Coupled:
		return 0
	case !p.await((*Presenter).idleOrHidden, DisplayPatience):
		return DisplayPatience
	case !p.idle():
		return 0
	}
	return p.blocked
}

// Drain waits until all that was handed over has been shown, and reports false if the display holds that up.
func (p *Presenter) Drain() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.await((*Presenter).idle, closePatience)
}

// Rest is Drain that draws no more pictures between frames.
func (p *Presenter) Rest() bool { return p.Do(nil) }

// Do runs a job, if there is one, after the frame that waits. It reports false if the display holds the
// presenter up. The job then runs whenever the driver returns.
func (p *Presenter) Do(job func()) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.resting = true
	if job != nil {
		p.job = job
		signal(p.wake)
	}
	return p.await((*Presenter).idle, closePatience)
}

// Stop is Do for the last job.
func (p *Presenter) Stop(cleanUp func()) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.resting = true
	p.stopping = true
	p.job = cleanUp
	signal(p.wake)
	return p.await((*Presenter).idle, closePatience)
}

// NeedsMending reports whether the backend is troubled, in which case the presenter is idle.
func (p *Presenter) NeedsMending() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	// A troubled backend makes no call to the driver, so this is no long wait.
	p.await((*Presenter).idleOrWell, closePatience)
	return p.troubled && p.idle()
}

// Mended lets the presenter go on.
func (p *Presenter) Mended() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.troubled = false
}

func (p *Presenter) idle() bool            { return !p.waiting && !p.working && p.job == nil }
func (p *Presenter) idleOrWell() bool      { return p.idle() || !p.troubled }
func (p *Presenter) idleOrHidden() bool    { return p.idle() || p.report.Hidden }
func (p *Presenter) hasRoomOrHidden() bool { return !p.waiting || p.report.Hidden }

// await reports whether the condition came true before the display had held the presenter for the patience.
// It lets go of the lock meanwhile.
func (p *Presenter) await(condition func(*Presenter) bool, patience time.Duration) bool {
	for !condition(p) {
		p.mu.Unlock()
		progressed := p.watchdog.await(p.progress, patience)
		p.mu.Lock()
		if !progressed {
			p.hide()
			return false
		}
	}
	return true
}

func (p *Presenter) hide() {
	p.report.Hidden = true
	p.prompt = 0
}

func signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

func (p *Presenter) run() {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	for range p.wake {
		if !p.serve() {
			return
		}
	}
}

// serve does what there is to do, and reports whether there may be more.
func (p *Presenter) serve() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.waiting && p.history != nil {
		p.refresh()
	} else if p.waiting {
		p.drawn, p.next = p.next, p.drawn
		p.show()
	}
	job, last := p.job, p.stopping
	if job == nil || p.waiting {
		return true
	}
	p.job = nil
	p.work(job)
	return !last
}

// refresh draws the history's next picture, and asks for another.
func (p *Presenter) refresh() {
	shown := p.show()
	if shown && !p.troubled && !p.resting && p.history.running() {
		p.waiting = true
		signal(p.wake)
	}
}

// Take is for the backend, during Show. It waits until the schedule has the frame begin.
func (p *Presenter) Take() *render.Frame {
	step := p.schedule.begin()
	p.mu.Lock()
	defer p.mu.Unlock()
	now := p.now()
	picture := p.newest(now, step)
	p.current = render.Present{InputAt: picture.InputAt, Begun: now, Due: p.schedule.due(), Plane: picture.Plane}
	return picture
}

func (p *Presenter) newest(now, step time.Duration) *render.Frame {
	if p.history != nil {
		return p.history.picture(now, step)
	}
	if p.pace == Dropping && p.waiting { // a newer frame came during the waits
		p.drawn, p.next = p.next, p.drawn
		p.waiting = false
		p.report.Dropped++
	}
	p.schedule.noteDropped(p.report.Dropped)
	return p.drawn
}

func (p *Presenter) show() (shown bool) {
	var out Outcome
	p.waiting = false
	p.schedule.slept = 0
	start := p.now()
	p.work(func() { out = p.backend.Show(p) })
	p.measure(out, start, p.now())
	if out.Shown {
		p.logPresent(out)
	}
	switch {
	case out.Starved && p.pace != Queued, out.Blocked >= DisplayPatience:
		p.hide()
		p.schedule.change(render.FlatOut)
	case out.Shown:
		p.prompt++
		p.report.Hidden = p.report.Hidden && p.prompt < promptFramesToWake
	}
	return out.Shown
}

func (p *Presenter) measure(out Outcome, start, end time.Duration) {
	p.blocked = out.Blocked
	switch p.pace {
	case Queued:
		p.report.Background = end - start
	case Coupled:
		p.report.Background = 0 // the caller waited for it, so the time is the caller's own
	default:
		p.report.Background = end - start - out.Blocked - p.schedule.slept
	}
	p.report.Timing = p.schedule.timing
	p.report.Refresh = p.schedule.refresh
}

func (p *Presenter) logPresent(out Outcome) {
	shown := p.schedule.end(out.Confirmed)
	p.current.Presented = out.Presented
	if p.schedule.queued {
		p.queued.Shown = shown
	} else {
		p.current.Shown = shown
	}
	if p.queued.Presented != 0 {
		p.report.Presents.Add(p.queued)
	}
	p.queued = render.Present{}
	if out.Confirmed && p.schedule.queued {
		p.queued = p.current
	} else {
		p.report.Presents.Add(p.current)
	}
}

// work lets go of the lock while a task runs. A panic becomes an error for the caller, who can still save the game.
func (p *Presenter) work(task func()) {
	p.working = true
	p.mu.Unlock()
	signal(p.progress)
	defer func() {
		if cause := recover(); cause != nil {
			p.backend.Fail(fmt.Errorf("vk: drawing panicked: %v", cause))
		}
		p.mu.Lock()
		p.working = false
		p.troubled = p.backend.Troubled()
		signal(p.progress)
	}()
	task()
}
