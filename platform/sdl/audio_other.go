//go:build !linux

package sdl

func silenceALSA() {}
