// Package vk draws a [render.Frame] with Vulkan 1.1, in a window or offscreen.
//
// It follows resizes, rebuilds a lost surface or device, and lowers the quality when memory runs out, all by
// itself. A frame that cannot be shown meanwhile is skipped, and is no error. So is one for a hidden window,
// which never holds the caller up for long. Every Vulkan call of the module is in this package, and no Vulkan
// type leaves it.
package vk

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"tickmarch/pacing"
	"tickmarch/render"
	"tickmarch/render/internal/present"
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

// Pumper is a Surface whose window has messages to answer, as an sdl.Window has. On Windows a driver may send
// one and wait for the answer, so the Renderer calls Pump whenever it keeps its caller waiting.
type Pumper interface {
	// Pump answers the window's messages, and keeps any input for later.
	Pump()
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
	// PipelineCache is a folder in which compiled pipelines are kept for later runs. "" keeps none.
	PipelineCache string
	// Validate turns on the Khronos layer, with synchronisation checks. Messages go
	// to standard error and are counted in the Status.
	Validate bool
	// DryRun does all of the CPU's work for a frame and has the device draw nothing, for benchmarks.
	DryRun bool
	// Now times the waits for the display, and the presents. The default is pacing.Now.
	Now func() time.Duration
}

// size is in pixels, and zero while nothing can be seen.
func (c *Config) size() (width, height int) {
	if c.Surface == nil {
		return c.Width, c.Height
	}
	return c.Surface.DrawableSize()
}

// Renderer draws frames. Call it from one goroutine: with a window, the main one.
type Renderer struct {
	backend   *backend
	presenter *present.Presenter // nil if frames are drawn on the caller's thread
	open      bool               // from New to Close
	abandoned bool
}

var errClosed = errors.New("vk: the renderer is closed")

// New chooses a device and a present mode, and gets ready to draw.
func New(config Config) (*Renderer, error) { return newRenderer(config, faultInjector{}) }

func newRenderer(config Config, faults faultInjector) (*Renderer, error) {
	if config.Surface == nil && min(config.Width, config.Height) < 1 {
		return nil, errors.New("vk: a renderer needs a Surface, or a Width and a Height")
	}
	if config.Now == nil {
		config.Now = pacing.Now
	}
	b := &backend{config: config, faults: faults, wish: present.Wish{
		Mode: config.Present, IfOffered: config.PresentIfOffered, HoldRate: config.HoldRate, Smooth: config.Smooth,
	}}
	b.clock.Read = config.Now
	b.schedule = present.NewSchedule(&b.clock)
	if window, pumps := config.Surface.(Pumper); pumps {
		b.watchdog.Pump = window.Pump
	}
	r := &Renderer{backend: b, open: true}
	if err := r.SetQuality(config.Quality); err != nil {
		return nil, err
	}
	if err := b.start(); err != nil {
		r.Close()
		return nil, err
	}
	if !config.Inline && (config.Surface != nil || config.Display != nil) {
		r.presenter = present.Start(b, b.pace(), &b.watchdog, b.schedule)
	}
	return r, nil
}

// SetQuality changes the detail, and lifts any limit that the device has set. Draw never waits for a
// level's pipelines: it keeps to the last level until they are compiled. The Status says which is in force.
func (r *Renderer) SetQuality(quality render.Quality) error {
	switch {
	case !slices.Contains([]render.Quality{render.AutoQuality, render.Low, render.Medium, render.High}, quality):
		return fmt.Errorf("vk: there is no quality %q", quality)
	case !r.open:
		return errClosed
	}
	r.backend.quality.ask(quality)
	return nil
}

// Size is the size in pixels to build the next frame for, and zero while nothing can be seen.
func (r *Renderer) Size() (width, height int) { return r.backend.config.size() }

// Draw shows the frame, which may be reused as soon as Draw returns. A frame that is
// not well formed is an error, and harms nothing. Any other error means that drawing
// cannot go on. A steady Draw allocates nothing.
func (r *Renderer) Draw(frame *render.Frame) error {
	if err := r.prepare(frame); err != nil {
		return err
	}
	if r.presenter != nil {
		r.presenter.Draw(frame)
		return nil
	}
	r.backend.Show(givenFrame{frame})
	return r.backend.failed
}

// prepare does what has to happen on the caller's goroutine before a frame is drawn.
func (r *Renderer) prepare(frame *render.Frame) error {
	if !r.open {
		return errClosed
	}
	if r.presenter == nil || r.presenter.NeedsMending() {
		if err := r.backend.repair(); err != nil {
			return err
		}
		if r.presenter != nil && !r.backend.Troubled() {
			r.presenter.Mended()
		}
	}
	return validateFrame(frame, r.backend.lastUsed.maxSide)
}

// Finish waits until the device has drawn every frame so far, and the wanted quality is in force.
// It is for benchmarks. An error comes from the next Draw.
func (r *Renderer) Finish() {
	switch {
	case !r.open:
	case r.presenter == nil:
		r.backend.finish()
	case r.presenter.Drain():
		r.presenter.Do(r.backend.finish)
	}
}

func (b *backend) finish() {
	if b.Troubled() {
		return
	}
	err := b.engine.reachQuality()
	if err == nil {
		b.waitOnDisplay(func() { err = b.engine.frames.drain() })
	}
	b.survive(err)
	b.publish()
}

// Status describes the device, the present mode and the frames so far. It still
// answers after Close, and then includes the validation messages of closing.
func (r *Renderer) Status() render.Status {
	status := r.backend.status.read()
	status.Limit = r.backend.quality.currentLimit()
	status.Abandoned = r.abandoned
	if r.presenter != nil {
		report := r.presenter.Report()
		status.Blocked = report.Blocked
		status.Background = report.Background
		status.Timing = report.Timing
		status.Refresh = report.Refresh
		status.Presents = report.Presents
		status.Dropped += report.Dropped
	}
	return status
}

// Close frees everything. Closing twice is harmless. If the driver is stuck on a
// hidden window, Close gives up after two seconds and sets Abandoned in the Status.
func (r *Renderer) Close() {
	if !r.open {
		return
	}
	r.open = false
	if r.presenter == nil {
		r.backend.destroy()
	} else {
		r.abandoned = !r.presenter.Stop(r.backend.destroy)
	}
}
