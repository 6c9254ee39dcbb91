//go:build !linux && !windows

package sdl

import (
	"os"
	"syscall"
)

func selfCommand() (path string, attributes *syscall.SysProcAttr) {
	path, _ = os.Executable() // without it the start fails
	return path, nil
}

func forbidCoreDumps() {}
