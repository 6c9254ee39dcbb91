package sdl

// #cgo pkg-config: sdl2
// #cgo CFLAGS: -DSDL_DISABLE_IMMINTRIN_H
// #cgo LDFLAGS: -ldl
// #include "display_linux.h"
import "C"

import (
	"sync/atomic"
	"syscall"
	"unsafe"

	sdl2 "github.com/veandco/go-sdl2/sdl"

	"tickmarch/platform"
)

// guardedThread is the one that is inside guard, or 0.
var guardedThread atomic.Int64

// watchDisplay keeps Xlib from ending the process when the server or the window goes. Nil ends the watch.
func watchDisplay(window *sdl2.Window) { C.tm_watch(unsafe.Pointer(window)) }

// displayLost holds for good, since SDL cannot be shut down on a dead connection.
func displayLost() bool { return bool(C.tm_lost()) }

// guard makes calls to SDL, unless the display is lost, and gives them up if it is lost meanwhile.
func guard(calls func()) {
	if displayLost() {
		return
	}
	defer func() {
		guardedThread.Store(0)
		if cause := recover(); cause != nil && cause != errLost {
			panic(cause)
		}
	}()
	guardedThread.Store(int64(syscall.Gettid()))
	calls()
}

// tm_leave_sdl unwinds from Xlib's handler to guard, since SDL would wait for ever for an answer.
// A Vulkan driver, on any thread, is left to find the connection broken.
//
//export tm_leave_sdl
func tm_leave_sdl() {
	if guardedThread.Load() == int64(syscall.Gettid()) {
		panic(errLost)
	}
}

// readMessage takes note of a destroyed window. For a press of Escape or Caps Lock it says which
// that is to the system: when they are swapped, SDL takes both for one key.
func readMessage(e *sdl2.SysWMEvent) platform.Key {
	switch C.tm_read_message(unsafe.Pointer(e.Msg)) {
	case C.TM_ESCAPE_KEY:
		return platform.KeyEscape
	case C.TM_CAPS_LOCK_KEY:
		return sdl2.SCANCODE_CAPSLOCK
	}
	return 0
}

// bordersOf gives none where there is no window manager, or it does not say.
func bordersOf(window *sdl2.Window) borders {
	var top, left, bottom, right C.int
	C.tm_borders(unsafe.Pointer(window), &top, &left, &bottom, &right)
	return borders{top: int(top), left: int(left), bottom: int(bottom), right: int(right)}
}
