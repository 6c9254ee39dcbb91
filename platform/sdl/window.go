// Package sdl opens a window for Vulkan with SDL2, and reads its input.
//
// SDL must be called from the main thread. Importing this package locks the
// main goroutine to it, so call everything from func main's goroutine; only
// [Window.DrawableSize] may be called from any. One window can be open at a time.
package sdl

import (
	"errors"
	"fmt"
	"image"
	"os"
	"os/signal"
	"runtime"
	"sync/atomic"
	"syscall"
	"time"
	"unsafe"

	sdl2 "github.com/veandco/go-sdl2/sdl"

	"tickmarch/platform"
)

func init() { runtime.LockOSThread() }

// ErrNoDisplay means that there is nowhere to open a window.
var ErrNoDisplay = errors.New("no display to open a window on")

var (
	errClosed = errors.New("sdl: the window is not open")
	errLost   = errors.New("sdl: the window or its display was lost")
)

// maxSide is SDL's own limit, which it cannot check on a size that overflows its int32.
const maxSide = 16384

// Config describes a window. Its size is in the desktop's units, which on a
// HiDPI display are larger than pixels. A side below 1 is 1, and one over 16384 is an error.
// A side that is too long for the screen's usable area is cut down to it.
type Config struct {
	Title         string
	Width, Height int
	Fullscreen    bool
}

// Window is a resizable window. It is also the surface that package vk draws on.
// One that is closed, or was never opened, has no size and no input.
type Window struct {
	window  *sdl2.Window
	signals chan os.Signal
	events  []platform.Event

	held      [sdl2.NUM_SCANCODES]platform.Key // by place
	announced platform.Key                     // what the system has said that the next key is, or 0
	modifiers platform.Modifiers
	pads      []pad
	unfocused bool

	drawable         atomic.Uint64 // width<<32 | height
	density          float32
	refresh          int
	typing, captured bool
}

// Open opens the window. Until it is closed, SIGINT and SIGTERM arrive as Quit events.
// A process that has lost a window or its display cannot open another.
func Open(config Config) (*Window, error) {
	if max(config.Width, config.Height) > maxSide {
		return nil, fmt.Errorf("sdl: a window of %dx%d is over the limit of %d a side",
			config.Width, config.Height, maxSide)
	}
	if displayLost() {
		return nil, errLost
	}
	setHints()
	if err := sdl2.Init(sdl2.INIT_VIDEO); err != nil {
		return nil, fmt.Errorf("%w (%v)", ErrNoDisplay, err)
	}
	// With no display SDL falls back on these drivers, and would then blame Vulkan.
	if driver, _ := sdl2.GetCurrentVideoDriver(); driver == "offscreen" || driver == "dummy" || driver == "evdev" {
		sdl2.Quit()
		return nil, ErrNoDisplay
	}
	flags := uint32(sdl2.WINDOW_VULKAN | sdl2.WINDOW_RESIZABLE | sdl2.WINDOW_ALLOW_HIGHDPI)
	if config.Fullscreen {
		flags |= sdl2.WINDOW_FULLSCREEN_DESKTOP
	}
	window, err := openFitted(config.Title, image.Pt(config.Width, config.Height), flags)
	if err != nil {
		sdl2.Quit()
		return nil, fmt.Errorf("cannot open a Vulkan window (%w); check that a Vulkan driver is installed", err)
	}
	sdl2.StopTextInput()
	startPads()
	w := &Window{window: window, signals: make(chan os.Signal, 1), density: 1}
	signal.Notify(w.signals, os.Interrupt, syscall.SIGTERM)
	watchDisplay(window)
	w.call(w.measure)
	return w, nil
}

func setHints() {
	sdl2.SetHint(sdl2.HINT_NO_SIGNAL_HANDLERS, "1")
	sdl2.SetHint("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0")
	sdl2.SetHint("SDL_WINDOWS_DPI_SCALING", "1")
	// sdl2-compat turns this on, over a hint of normal priority, and the window is then half its size at scale 2.
	sdl2.SetHintWithPriority("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0", sdl2.HINT_OVERRIDE)
}

func (w *Window) isOpen() bool { return w != nil && w.window != nil }

// call is the way to SDL, which is left alone once the window is closed or lost.
func (w *Window) call(calls func()) {
	if w.isOpen() {
		guard(calls)
	}
}

// try is call for what can fail.
func (w *Window) try(calls func() error) error {
	if !w.isOpen() {
		return errClosed
	}
	err := errLost
	guard(func() { err = calls() })
	return err
}

// Close closes the window. Close its renderer first. Closing twice is harmless.
func (w *Window) Close() (err error) {
	if !w.isOpen() {
		return nil
	}
	signal.Stop(w.signals)
	w.call(func() {
		watchDisplay(nil)
		err = w.window.Destroy()
		sdl2.Quit()
	})
	w.window = nil
	w.drawable.Store(0)
	return err
}

// measure runs only when the window changes, because these calls allocate.
func (w *Window) measure() {
	width, height := w.window.VulkanGetDrawableSize()
	if units, _ := w.window.GetSize(); units > 0 && width > 0 {
		w.density = float32(width) / float32(units)
	}
	if w.window.GetFlags()&(sdl2.WINDOW_MINIMIZED|sdl2.WINDOW_HIDDEN) != 0 {
		width, height = 0, 0
	}
	w.drawable.Store(uint64(width)<<32 | uint64(height))

	w.refresh = 0
	if display, err := w.window.GetDisplayIndex(); err == nil {
		if mode, err := sdl2.GetCurrentDisplayMode(display); err == nil {
			w.refresh = int(mode.RefreshRate)
		}
	}
}

// DrawableSize is the size in pixels as of the last Poll, or zero while minimised.
func (w *Window) DrawableSize() (width, height int) {
	size := w.drawable.Load()
	return int(size >> 32), int(uint32(size))
}

// Density is the number of pixels to a desktop unit: 2 on a typical HiDPI display.
func (w *Window) Density() float32 { return w.density }

// RefreshRate is that of the window's display in Hz, or 0 if it does not say.
func (w *Window) RefreshRate() int { return w.refresh }

// InstanceExtensions names the Vulkan instance extensions that a surface needs.
func (w *Window) InstanceExtensions() (names []string) {
	w.call(func() { names = w.window.VulkanGetInstanceExtensions() })
	return names
}

// CreateSurface makes a VkSurfaceKHR for a VkInstance. The caller destroys it.
func (w *Window) CreateSurface(instance uintptr) (surface uint64, err error) {
	err = w.try(func() error {
		// go-sdl2 takes the instance as any pointer, and returns the handle's address.
		address, err := w.window.VulkanCreateSurface(*(**byte)(unsafe.Pointer(&instance)))
		if err == nil {
			surface = *(*uint64)(address)
		}
		return err
	})
	return surface, err
}

// ToggleFullscreen switches between a window and the whole desktop.
func (w *Window) ToggleFullscreen() error {
	return w.try(func() error {
		if w.window.GetFlags()&sdl2.WINDOW_FULLSCREEN != 0 {
			return w.window.SetFullscreen(0)
		}
		return w.window.SetFullscreen(sdl2.WINDOW_FULLSCREEN_DESKTOP)
	})
}

// SetTextInput turns Text events on or off. They start off, so that an input
// method does not swallow the game's keys.
func (w *Window) SetTextInput(on bool) {
	if !w.isOpen() || on == w.typing {
		return
	}
	w.typing = on
	if on {
		w.call(sdl2.StartTextInput)
	} else {
		w.call(sdl2.StopTextInput)
	}
}

// CaptureMouse hides the pointer and holds it in the window, for mouse look, or lets it go.
func (w *Window) CaptureMouse(on bool) {
	if w.isOpen() && on != w.captured {
		w.captured = on
		w.call(func() { sdl2.SetRelativeMouseMode(on) })
	}
}

// Delay is SDL_Delay, in whole milliseconds. It is here to be measured against;
// pace a loop with package pacing.
func Delay(d time.Duration) { sdl2.Delay(uint32(max(d.Milliseconds(), 0))) }
