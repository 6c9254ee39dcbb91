package vk

// #include "shim.h"
import "C"

import (
	"time"

	"tickmarch/render"
)

// mailboxPatience bounds the wait for an image, since a covered Wayland window may get none even
// under MAILBOX. Under FIFO waiting is how the display sets the pace, and displayPatience applies.
const mailboxPatience = 2 * time.Millisecond

// outcome is what became of one frame.
type outcome struct {
	shown   bool
	starved bool          // the display gave no image
	blocked time.Duration // waiting for the display
}

// frameSource gives the frame to draw. It is asked once, after the waits for an image, so that the frame is fresh.
type frameSource func() *render.Frame

// show draws a frame unless something is broken.
func (r *Renderer) show(source frameSource) (out outcome) {
	if r.lost == nil && r.failed == nil {
		var err error
		out, err = r.draw(source)
		r.failed = r.survive(err)
	}
	if out.shown {
		r.attempts = 0
		r.proven = true
	}
	r.status.countFrame(out.shown)
	if r.device != nil {
		r.status.noteWork(r.device)
	}
	return out
}

func (r *Renderer) draw(source frameSource) (outcome, error) {
	if err := r.ensureSwapchain(); err != nil || r.chain == nil {
		return outcome{}, err
	}
	if r.chain.handle != nil {
		return r.drawAndQueue(source)
	}
	frame := source()
	r.device.waited = 0
	r.waitOnDisplay(func() { _, _ = r.device.nextFrame() })
	err := r.device.drawOffscreen(frame, r.chain.images[0].target, nil)
	out := outcome{shown: err == nil}
	if out.shown && r.config.Display != nil {
		out.blocked = r.waitOnDisplay(func() { r.config.Display(frame) })
	}
	return out, err
}

// drawAndQueue presents a frame, and under FIFO waits until no other is ahead of it.
func (r *Renderer) drawAndQueue(source frameSource) (outcome, error) {
	out, err := r.present(source, nil)
	if err == nil && out.shown && r.surfaceConfig.mode == render.FIFO {
		out.blocked += r.waitOnDisplay(func() { err = r.shortenQueue() })
	}
	return out, err
}

// drawOnSurface presents a frame if it can, and copies it to back unless that is nil.
func (r *Renderer) drawOnSurface(frame *render.Frame, back *readback) (outcome, error) {
	return r.present(func() *render.Frame { return frame }, back)
}

func (r *Renderer) present(source frameSource, back *readback) (out outcome, err error) {
	d := r.device
	chain := r.chain
	fifo := r.surfaceConfig.mode == render.FIFO

	d.waited = 0
	var f *frameData
	waited := r.waitOnDisplay(func() { f, err = d.nextFrame() })
	if fifo { // otherwise only the drawing can keep a frame busy
		out.blocked += waited
	}
	if err != nil {
		return out, err
	}

	var acquired C.tm_acquired
	out.blocked += r.waitOnDisplay(func() { acquired = r.acquire(f, fifo) })
	if acquired.result != C.VK_SUCCESS && acquired.result != C.VK_SUBOPTIMAL_KHR {
		out.starved = acquired.result > 0
		return out, check("acquiring an image", acquired.result)
	}
	image := chain.images[acquired.index]
	if err := d.recordForDisplay(f, source(), image, back); err != nil {
		return out, err
	}

	waited = r.waitOnDisplay(func() {
		r.faults.blockIn(submitCall)
		err = d.submit(f, f.acquired, image.drawn)
	})
	if fifo { // MoltenVK takes its image here
		out.blocked += waited
	}
	if err == nil && d.software() { // it would finish drawing inside present, and the display would get the blame
		start := r.config.Now()
		err = d.waitFor(f)
		d.waited += r.config.Now() - start
	}
	if err != nil {
		return out, err
	}

	var shown C.VkResult
	out.blocked += r.waitOnDisplay(func() {
		r.faults.blockIn(presentCall)
		shown = r.queuePresent(acquired.index)
	})
	out.shown = shown >= 0
	chain.stale = shown == C.VK_SUBOPTIMAL_KHR || acquired.result == C.VK_SUBOPTIMAL_KHR
	return out, check("presenting", shown)
}

// waitOnDisplay times a call that a hidden window may hold up for good.
func (r *Renderer) waitOnDisplay(call func()) time.Duration {
	r.display.enter()
	defer r.display.leave()
	start := r.config.Now()
	call()
	took := r.config.Now() - start
	r.device.waited += took
	return took
}

func (r *Renderer) acquire(f *frameData, fifo bool) C.tm_acquired {
	r.faults.blockIn(acquireCall)
	if failure := r.faults.acquireFailure(); failure != C.VK_SUCCESS {
		return C.tm_acquired{result: failure}
	}
	patience := mailboxPatience
	if fifo {
		patience = displayPatience
	}
	acquired := C.tm_acquire(r.device.handle, r.chain.handle, C.uint64_t(patience), f.acquired)
	if acquired.result == C.VK_SUCCESS && r.faults.fails(suboptimal) {
		acquired.result = C.VK_SUBOPTIMAL_KHR
	}
	return acquired
}

func (d *device) recordForDisplay(f *frameData, frame *render.Frame, to swapchainImage, back *readback) error {
	if err := d.record(f, frame, to.target); err != nil {
		return err
	}
	use := drawnTo
	if to.target.image != to.image {
		C.tm_transition(f.commands, to.target.image, drawnTo, copiedFrom)
		C.tm_transition(f.commands, to.image, discarded(copiedTo), copiedTo)
		C.tm_copy_image(f.commands, to.target.image, to.image, to.target.size)
		use = copiedTo
	}
	if back != nil {
		C.tm_transition(f.commands, to.image, use, copiedFrom)
		back.record(f, to.image)
		use = copiedFrom
	}
	C.tm_transition(f.commands, to.image, use, presented)
	return nil
}

func (d *device) drawOffscreen(frame *render.Frame, target renderTarget, back *readback) error {
	f, err := d.nextFrame()
	if err != nil {
		return err
	}
	if err := d.record(f, frame, target); err != nil {
		return err
	}
	if back != nil {
		C.tm_transition(f.commands, target.image, drawnTo, copiedFrom)
		back.record(f, target.image)
	}
	return d.submit(f, nil, nil)
}
