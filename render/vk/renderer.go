// Package vk draws a [render.Frame] with Vulkan 1.1, in a window or offscreen.
//
// It follows resizes and rebuilds a lost surface or device by itself; a frame
// that cannot be shown meanwhile is skipped, and is no error. Every Vulkan call
// of the module is in this package, and no Vulkan type leaves it.
package vk

// #include "shim.h"
import "C"

import (
	"errors"
	"image"
	"sync"
	"time"
	"unsafe"

	"tickmarch/pacing"
	"tickmarch/render"
)

// Surface is a window to draw on, such as an sdl.Window.
type Surface interface {
	// InstanceExtensions names the instance extensions that CreateSurface needs.
	InstanceExtensions() []string
	// CreateSurface makes a VkSurfaceKHR for a VkInstance. It is called again after
	// a loss, always on the goroutine that calls the Renderer.
	CreateSurface(instance uintptr) (uint64, error)
	// DrawableSize is in pixels, and zero while nothing can be seen. It may
	// be called from any goroutine.
	DrawableSize() (width, height int)
}

// Config describes a renderer. Only Surface, or else Width and Height, must be set.
type Config struct {
	Surface       Surface // nil draws offscreen
	Width, Height int     // of the offscreen picture

	GPU string // part of a device's name; "" takes the best, with CPU devices last
	// Quality chooses the detail. By default it is high on a discrete GPU, low on the CPU, and otherwise medium.
	Quality render.Quality
	// Present forces a mode, which the surface must offer. "" takes MAILBOX, or failing that FIFO.
	Present render.PresentMode
	// HideMailbox treats MAILBOX as not offered, to try a program as it will run on macOS.
	HideMailbox bool
	// HoldRate keeps FIFO from slowing the caller: frames are presented on another
	// thread, and one that is overtaken by a newer is dropped.
	HoldRate bool
	// Validate turns on the Khronos layer, with synchronisation checks. Messages go
	// to standard error and are counted in the Status.
	Validate bool
	// Now times the waits for the display. The default is pacing.Now.
	Now func() time.Duration
}

// Renderer draws frames. Call it from one goroutine: with a window, the main one.
type Renderer struct {
	config    Config
	instance  *instance
	log       *C.tm_log
	presenter *presenter

	deviceLock      sync.Mutex // guards the fields down to seam
	surface         C.VkSurfaceKHR
	terms           terms
	gpu             *gpu
	chain           *swapchain
	lost            error // why the surface or device has to be rebuilt
	failed          error // why drawing cannot go on
	attempts, pause int
	seam            seam

	statusLock sync.Mutex
	status     render.Status
}

// New chooses a device and a present mode, and gets ready to draw.
func New(config Config) (*Renderer, error) { return newRenderer(config, seam{}) }

func newRenderer(config Config, seam seam) (*Renderer, error) {
	if config.Surface == nil && min(config.Width, config.Height) < 1 {
		return nil, errors.New("vk: a renderer needs a Surface, or a Width and a Height")
	}
	if config.Now == nil {
		config.Now = pacing.Now
	}
	r := &Renderer{config: config, seam: seam, log: (*C.tm_log)(C.calloc(1, C.sizeof_tm_log))}
	if err := r.start(); err != nil {
		r.Close()
		return nil, err
	}
	return r, nil
}

func (r *Renderer) start() (err error) {
	var extensions []string
	if r.config.Surface != nil {
		extensions = r.config.Surface.InstanceExtensions()
	}
	var log *C.tm_log
	if r.config.Validate {
		log = r.log
	}
	if r.instance, err = newInstance(extensions, log); err != nil {
		return err
	}
	if err := r.build(); err != nil {
		return err
	}
	if err := r.gpu.warmUp(); err != nil {
		return err
	}
	if err := r.survive(r.ensureSwapchain()); err != nil {
		return err
	}
	fifo := r.terms.mode == render.FIFO
	if r.status.HoldingRate = fifo && r.config.HoldRate; r.status.HoldingRate || !fifo && r.gpu.software() {
		r.presenter = startPresenter(r, fifo)
	}
	return nil
}

// Size is the size in pixels to build the next frame for, and zero while nothing can be seen.
func (r *Renderer) Size() (width, height int) {
	if r.config.Surface != nil {
		return r.config.Surface.DrawableSize()
	}
	return r.config.Width, r.config.Height
}

// Draw shows the frame, which may be reused as soon as Draw returns. An error
// means that drawing cannot go on. A steady Draw allocates nothing.
func (r *Renderer) Draw(frame *render.Frame) error {
	if p := r.presenter; p != nil && !p.trouble.Load() {
		if p.offer(frame) {
			r.count(outcome{})
		}
		return nil
	}
	r.deviceLock.Lock()
	defer r.deviceLock.Unlock()
	if r.failed == nil {
		r.failed = r.repair()
	}
	r.show(frame)
	if r.presenter != nil {
		r.presenter.trouble.Store(r.lost != nil || r.failed != nil)
	}
	return r.failed
}

// show draws the frame unless something is broken. The device lock is held.
func (r *Renderer) show(frame *render.Frame) {
	var out outcome
	if r.lost == nil && r.failed == nil {
		var err error
		if out, err = r.draw(frame, nil); err != nil {
			r.failed = r.survive(err)
		}
	}
	if out.shown {
		r.attempts = 0
	}
	r.count(out)
}

func (r *Renderer) count(out outcome) {
	r.statusLock.Lock()
	defer r.statusLock.Unlock()
	if out.shown {
		r.status.Presented++
	} else {
		r.status.Dropped++
	}
	if r.presenter == nil {
		r.status.Blocked = out.blocked
	}
}

func (r *Renderer) noteBackground(took time.Duration) {
	r.statusLock.Lock()
	defer r.statusLock.Unlock()
	r.status.Background = took
}

// Capture draws the frame, waits for it, and returns its pixels.
func (r *Renderer) Capture(frame *render.Frame) (*image.RGBA, error) {
	r.deviceLock.Lock()
	defer r.deviceLock.Unlock()
	if r.failed == nil {
		r.failed = r.repair()
	}
	if r.failed != nil {
		return nil, r.failed
	}
	return r.capture(frame)
}

// Status describes the device, the present mode and the frames so far. It still
// answers after Close, and then includes the validation messages of closing.
func (r *Renderer) Status() render.Status {
	r.statusLock.Lock()
	defer r.statusLock.Unlock()
	if r.log != nil {
		r.status.ValidationMessages = int(C.tm_messages(r.log))
	}
	return r.status
}

// Close frees everything. Closing twice is harmless.
func (r *Renderer) Close() {
	if r.presenter != nil {
		r.presenter.stop()
		r.presenter = nil
	}
	r.dropSwapchain()
	r.dropGPU()
	if r.instance != nil {
		r.dropSurface()
		r.instance.run()
	}
	r.Status()
	C.free(unsafe.Pointer(r.log))
	r.log, r.failed = nil, errors.New("vk: the renderer is closed")
}
