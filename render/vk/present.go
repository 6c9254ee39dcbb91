package vk

// #include "shim.h"
import "C"

import (
	"errors"
	"time"

	"tickmarch/render"
	"tickmarch/render/internal/present"
)

// mailboxPatience bounds the wait for an image, since a covered Wayland window may get none even
// under MAILBOX. Under FIFO waiting is how the display sets the pace, and present.DisplayPatience applies.
const mailboxPatience = 2 * time.Millisecond

// givenFrame is a source for a frame that is at hand.
type givenFrame struct{ frame *render.Frame }

func (g givenFrame) Take() *render.Frame { return g.frame }

// Show draws a frame unless something is broken.
func (b *backend) Show(source present.Source) (out present.Outcome) {
	b.waited = 0
	if !b.Troubled() {
		var err error
		out, err = b.draw(source)
		b.survive(err)
	}
	if out.Shown {
		b.attempts = 0
	}
	b.status.countFrame(out.Shown)
	b.publish()
	return out
}

func (b *backend) draw(source present.Source) (present.Outcome, error) {
	chain, err := b.fitSwapchain()
	if err != nil || chain == nil {
		return present.Outcome{}, err
	}
	out, err := b.drawOn(chain, source, nil)
	if err != nil || !out.Shown || chain.handle == nil || !b.fifo() {
		return out, err
	}
	// Waiting here keeps the queue short, and tells the schedule where the refreshes are.
	out.Blocked += b.waitOnDisplay(func() {
		if chain.numbered {
			out.Confirmed, err = chain.awaitTurn(b.schedule.Ahead())
			return
		}
		// A driver may hand out images that are still on show. It then holds back the frames that draw on them.
		_, err = b.engine.frames.next()
	})
	return out, err
}

func (b *backend) fifo() bool { return b.output.config.mode == render.FIFO }

// fitSwapchain returns nil while the window has no area.
func (b *backend) fitSwapchain() (*swapchain, error) {
	drawable := extent(b.config.size())
	if drawable.width == 0 || drawable.height == 0 {
		return nil, nil
	}
	b.watchdog.Enter()
	defer b.watchdog.Leave()
	b.output.collectRetired()
	if b.output.fits(drawable) {
		return b.output.chain, nil
	}
	return b.output.replace(drawable)
}

// drawOn shows a frame if it can, and copies it to back unless that is nil.
func (b *backend) drawOn(chain *swapchain, source present.Source, back *readback) (out present.Outcome, err error) {
	var f *frameData
	waited := b.waitOnDisplay(func() { f, err = b.engine.frames.next() })
	switch {
	case err != nil:
		return out, err
	case chain.handle == nil:
		return b.drawOffscreen(chain, source.Take(), back)
	}
	out, err = b.drawOnSurface(chain, f, source, back)
	if b.fifo() { // otherwise only the drawing can keep a frame busy
		out.Blocked += waited
	}
	return out, err
}

func (b *backend) drawOffscreen(chain *swapchain, frame *render.Frame, back *readback) (out present.Outcome,
	err error) {
	err = b.engine.drawOffscreen(frame, chain.images[0].target, back)
	out.Shown = err == nil
	if out.Shown && b.config.Display != nil && back == nil {
		b.schedule.Drawn(0)
		out.Blocked = b.waitOnDisplay(func() { b.config.Display(frame) })
		out.Presented = b.config.Now()
	}
	return out, err
}

func (b *backend) drawOnSurface(
	chain *swapchain, f *frameData, source present.Source, back *readback,
) (out present.Outcome, err error) {
	var acquired C.tm_acquired
	out.Blocked = b.waitOnDisplay(func() { acquired = b.acquire(chain, f) })
	suboptimal := acquired.result == C.VK_SUBOPTIMAL_KHR
	if acquired.result != C.VK_SUCCESS && !suboptimal {
		out.Starved = acquired.result > 0
		return out, check("acquiring an image", acquired.result)
	}
	image := &chain.images[acquired.index]
	if err := b.engine.record(f, source.Take(), image.target); err != nil {
		b.engine.frames.abandon(f)
		return out, err
	}
	image.finish(f, back)
	blocked, err := b.submit(f, image)
	out.Blocked += blocked
	if err != nil {
		return out, err
	}
	b.schedule.Drawn(b.gpuTimeLeft())
	out.Blocked += b.waitOnDisplay(func() {
		b.faults.blockIn(presentCall)
		var presentedBadly bool
		presentedBadly, err = chain.present(acquired.index, f.number)
		suboptimal = suboptimal || presentedBadly
	})
	if err != nil {
		return out, err
	}
	out.Shown = true
	out.Presented = b.config.Now()
	return out, b.output.noteFit(suboptimal)
}

// gpuTimeLeft guesses, by a recent frame, how long the one just submitted will take. Waiting
// to find out would keep the CPU and the GPU from working at once.
func (b *backend) gpuTimeLeft() time.Duration {
	if b.engine.device.software() { // submit has waited for it
		return 0
	}
	return b.engine.frames.passTimes.Total()
}

func (b *backend) acquire(chain *swapchain, f *frameData) C.tm_acquired {
	b.faults.blockIn(acquireCall)
	if failure := b.faults.acquireFailure(); failure != C.VK_SUCCESS {
		return C.tm_acquired{result: failure}
	}
	patience := mailboxPatience
	if b.fifo() || b.config.Inline { // a benchmark would rather wait than drop a frame
		patience = present.DisplayPatience
	}
	acquired := C.tm_acquire(chain.device.handle, chain.handle, C.uint64_t(patience), f.acquired)
	if acquired.result == C.VK_SUCCESS && b.faults.fails(suboptimal) {
		acquired.result = C.VK_SUBOPTIMAL_KHR
	}
	return acquired
}

// submit returns how long the display held it up.
func (b *backend) submit(f *frameData, image *swapchainImage) (blocked time.Duration, err error) {
	frames := b.engine.frames
	blocked = b.waitOnDisplay(func() {
		b.faults.blockIn(submitCall)
		err = frames.submit(f, image)
	})
	if !b.fifo() { // under FIFO, MoltenVK takes its image here; otherwise this is the CPU's work
		b.waited -= blocked
		blocked = 0
	}
	// A software device would finish drawing inside present, and the display would get the blame.
	if err == nil && b.engine.device.software() {
		start := b.config.Now()
		err = frames.waitFor(f)
		b.waited += b.config.Now() - start
	}
	return blocked, err
}

// waitOnDisplay times a call that a hidden window may hold up for good.
func (b *backend) waitOnDisplay(call func()) time.Duration {
	b.watchdog.Enter()
	defer b.watchdog.Leave()
	start := b.config.Now()
	call()
	took := b.config.Now() - start
	b.waited += took
	b.schedule.Held(took)
	return took
}

var errDisplayBusy = errors.New("the display is taking no frames just now")

// SetPresentation changes what [Config] calls Present, HoldRate and Smooth, from the next frame on.
// After an error they are as they were. Without a display it does nothing.
func (r *Renderer) SetPresentation(mode render.PresentMode, holdRate, smooth bool) error {
	p, b := r.presenter, r.backend
	switch {
	case !r.open:
		return errClosed
	case p == nil:
		return nil
	case !p.Rest():
		return errDisplayBusy
	case b.Troubled():
		return errRebuilding
	}
	// The job may outlive this call, if the driver holds it. The change is then made when that returns.
	failure := make(chan error, 1)
	p.Do(func() {
		failure <- b.changePresentation(present.Wish{Mode: mode, HoldRate: holdRate, Smooth: smooth})
		p.SetPace(b.pace())
	})
	select {
	case err := <-failure:
		return err
	default:
		return nil
	}
}

func (b *backend) pace() present.Pace {
	if b.config.Inline {
		return present.Queued
	}
	return b.wish.Pace(b.output.config.mode)
}

// changePresentation runs on the presenter.
func (b *backend) changePresentation(wish present.Wish) error {
	config := &b.output.config
	mode, choice, err := wish.Choose(config.offered)
	if err != nil {
		return err
	}
	if err := b.switchMode(mode); err != nil {
		return err
	}
	config.choice = choice
	b.wish = wish
	b.status.notePresentation(config, b.pace())
	return nil
}

// switchMode makes the swapchain now, so that a failure is this change's and not the next frame's.
func (b *backend) switchMode(mode render.PresentMode) error {
	o := b.output
	old := o.config.mode
	o.config.mode = mode
	if mode == old || o.chain == nil || o.chain.handle == nil {
		return nil
	}
	o.chain.unusable = true
	_, err := b.fitSwapchain()
	if err == nil || errors.Is(err, errOutOfDate) {
		return nil
	}
	o.config.mode = old
	b.lost = err
	return err
}
