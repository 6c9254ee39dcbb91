//go:build !windows

package sdl

// keepPadDrivers has work to do only on Windows.
func keepPadDrivers() {}
