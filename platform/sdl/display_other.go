//go:build !linux

package sdl

import (
	sdl2 "github.com/veandco/go-sdl2/sdl"

	"tickmarch/platform"
)

// Windows and macOS have no display server that a program outlives.

func watchDisplay(*sdl2.Window)                 {}
func displayLost() bool                         { return false }
func guard(calls func())                        { calls() }
func readMessage(*sdl2.SysWMEvent) platform.Key { return 0 }

// bordersOf allows for the usual title bar of either system.
func bordersOf(*sdl2.Window) borders { return borders{top: 32} }
