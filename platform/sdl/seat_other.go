//go:build !linux

package sdl

func lendSeat() (done func()) { return func() {} }
