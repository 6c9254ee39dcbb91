package sdl

import "syscall"

// selfCommand names the running program, even after an upgrade has replaced its file.
func selfCommand() (path string, attributes *syscall.SysProcAttr) { return "/proc/self/exe", nil }

// forbidCoreDumps keeps SDL's known crashes from leaving a file at each try.
func forbidCoreDumps() { _ = syscall.Setrlimit(syscall.RLIMIT_CORE, &syscall.Rlimit{}) }
