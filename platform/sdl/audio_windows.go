package sdl

import (
	"os"
	"syscall"

	"golang.org/x/sys/windows"
)

// selfCommand asks for no console. A game that has left its own would otherwise be given a new window.
func selfCommand() (path string, attributes *syscall.SysProcAttr) {
	path, _ = os.Executable() // without it the start fails
	return path, &syscall.SysProcAttr{CreationFlags: windows.DETACHED_PROCESS}
}

func forbidCoreDumps() {}
