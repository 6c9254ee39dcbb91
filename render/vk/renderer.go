// Package vk draws a [render.Frame] with Vulkan 1.1, in a window or offscreen.
//
// It follows resizes and rebuilds a lost surface or device by itself; a frame
// that cannot be shown meanwhile is skipped, and is no error. So is one for a
// hidden window, which never holds the caller up for long. Every Vulkan call
// of the module is in this package, and no Vulkan type leaves it.
package vk

// #include "shim.h"
import "C"

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"time"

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

	// GPU is part of a device's name, its UUID, or "index:N" for its place in [Devices], counted from 0.
	// The best match that works is taken, with CPU devices last.
	GPU string
	// Quality chooses the detail. By default it is high on a discrete GPU, low on the CPU, and otherwise medium.
	Quality render.Quality
	// Present forces a mode, which the surface must offer. "" takes MAILBOX, or failing that FIFO.
	Present render.PresentMode
	// PresentIfOffered takes a Present that the surface lacks for "", where it would be an error.
	PresentIfOffered bool
	// HideMailbox treats MAILBOX as not offered, to try a program as it will run on macOS.
	HideMailbox bool
	// HoldRate keeps FIFO from slowing the caller: a frame that is overtaken by a newer is dropped.
	HoldRate bool
	// Smooth takes FIFO, and draws a picture for each refresh, between the caller's latest frames: see
	// [render.Blender]. Call Draw at an even pace; it never waits. Leave what the last three frames list as it
	// is. Without a display, or with another mode forced, Smooth does nothing.
	Smooth bool
	// Inline draws a window's frames within Draw, as is always done offscreen, so that a benchmark can time each.
	// A hidden window may then hold Draw up. HoldRate and Smooth do nothing.
	Inline bool
	// Display imitates one offscreen, for benchmarks and tests. It is called on the renderer's own thread with
	// each picture that is presented, and may block as FIFO does. It must not keep the frame or call the Renderer.
	Display func(*render.Frame)
	// Validate turns on the Khronos layer, with synchronisation checks. Messages go
	// to standard error and are counted in the Status.
	Validate bool
	// DryRun does all of the CPU's work for a frame and has the device draw nothing, for benchmarks.
	DryRun bool
	// Now times the waits for the display. The default is pacing.Now.
	Now func() time.Duration
}

// Renderer draws frames. Call it from one goroutine: with a window, the main one.
type Renderer struct {
	config    Config
	presenter *presenter // nil without a display
	display   displayWatch
	status    statusBoard
	maxSide   int
	open      bool // from New to Close

	// The rest is the presenter's while that is busy.
	instance        *instance
	log             *C.tm_log
	surface         C.VkSurfaceKHR
	surfaceConfig   surfaceConfig
	device          *device
	chain           *swapchain
	lastUsed        C.VkPhysicalDevice
	proven          bool  // it has shown a frame
	lost            error // why the surface or device has to be rebuilt
	failed          error // why drawing cannot go on
	attempts, pause int
	faults          faultInjector
}

var errClosed = errors.New("vk: the renderer is closed, or was not made by New")

// New chooses a device and a present mode, and gets ready to draw.
func New(config Config) (*Renderer, error) { return newRenderer(config, faultInjector{}) }

func newRenderer(config Config, faults faultInjector) (*Renderer, error) {
	if config.Surface == nil && min(config.Width, config.Height) < 1 {
		return nil, errors.New("vk: a renderer needs a Surface, or a Width and a Height")
	}
	if err := checkQuality(config.Quality); err != nil {
		return nil, err
	}
	if config.Now == nil {
		config.Now = pacing.Now
	}
	r := &Renderer{config: config, faults: faults, open: true, log: (*C.tm_log)(C.calloc(1, C.sizeof_tm_log))}
	r.status.log = r.log
	r.status.asked = config.Quality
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
	r.instance, err = newInstance(extensions, log)
	if err != nil {
		return err
	}
	if err := r.build(); err != nil {
		return err
	}
	if !r.config.Inline && (r.config.Surface != nil || r.config.Display != nil) {
		r.presenter = startPresenter(r)
	}
	return nil
}

// SetQuality changes the detail, from the next frame on.
func (r *Renderer) SetQuality(quality render.Quality) error {
	if err := checkQuality(quality); err != nil {
		return err
	}
	r.status.askQuality(quality)
	return nil
}

func checkQuality(quality render.Quality) error {
	if !slices.Contains([]render.Quality{render.AutoQuality, render.Low, render.Medium, render.High}, quality) {
		return fmt.Errorf("vk: there is no quality %q", quality)
	}
	return nil
}

// Size is the size in pixels to build the next frame for, and zero while nothing can be seen.
func (r *Renderer) Size() (width, height int) {
	if r.config.Surface != nil {
		width, height = r.config.Surface.DrawableSize()
		return max(width, 0), max(height, 0)
	}
	return r.config.Width, r.config.Height
}

// Draw shows the frame, which may be reused as soon as Draw returns. A frame that is
// not well formed is an error, and harms nothing. Any other error means that drawing
// cannot go on. A steady Draw allocates nothing.
func (r *Renderer) Draw(frame *render.Frame) error {
	if err := r.prepare(frame); err != nil {
		return err
	}
	p := r.presenter
	if p == nil {
		r.show(func() *render.Frame { return frame })
		return r.failed
	}
	called := r.config.Now()
	status := r.status.read()
	if !status.HoldingRate {
		p.await((*presenter).hasRoomOrHidden, displayPatience)
	}
	if p.offer(frame, called) {
		r.status.countFrame(false)
	}
	var blocked time.Duration
	if callerWaits(status) {
		blocked = p.awaitShown()
	}
	r.status.noteBlocked(blocked)
	return nil
}

// prepare does what has to happen on the caller's goroutine before a frame is drawn.
func (r *Renderer) prepare(frame *render.Frame) error {
	if !r.open {
		return errClosed
	}
	if r.presenter == nil || r.presenter.needsMending() {
		if err := r.repair(); err != nil {
			return err
		}
		if r.presenter != nil && r.lost == nil {
			r.presenter.noteMended()
		}
	}
	return validateFrame(frame, r.maxSide)
}

// Capture draws the frame, waits for it, and returns its pixels.
func (r *Renderer) Capture(frame *render.Frame) (*image.RGBA, error) {
	picture, err := r.captureOnce(frame)
	if err == errRebuilding {
		return r.captureOnce(frame)
	}
	return picture, err
}

func (r *Renderer) captureOnce(frame *render.Frame) (*image.RGBA, error) {
	p := r.presenter
	stuck := p != nil && r.open && !p.rest()
	if err := r.prepare(frame); err != nil {
		return nil, err
	}
	if p == nil {
		return r.capture(frame)
	}
	// The job may outlive this call, so it has a frame and results of its own.
	var own render.Frame
	own.CopyFrom(frame)
	var picture *image.RGBA
	err := errors.New("vk: the capture panicked")
	if stuck || !p.do(func() { picture, err = r.capture(&own) }) {
		return r.captureElsewhere(frame)
	}
	return picture, err
}

// Finish waits until the device has drawn every frame so far. It is for benchmarks.
func (r *Renderer) Finish() {
	if r.presenter == nil && r.device != nil {
		r.device.waitIdle()
	}
}

// Status describes the device, the present mode and the frames so far. It still
// answers after Close, and then includes the validation messages of closing.
func (r *Renderer) Status() render.Status { return r.status.read() }

// Close frees everything. Closing twice is harmless. If the driver is stuck on a
// hidden window, Close gives up after two seconds and sets Abandoned in the Status.
func (r *Renderer) Close() {
	if !r.open {
		return
	}
	r.open = false
	if r.presenter == nil {
		r.destroy()
	} else if !r.presenter.stop(r.destroy) {
		r.status.noteAbandoned()
	}
}

func (r *Renderer) destroy() {
	r.display.enter()
	defer r.display.leave()
	r.dropDevice()
	if r.instance != nil {
		r.dropSurface()
		r.instance.flush()
	}
	r.status.closeLog()
}
