package testbed

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
)

// The size of a test's desktop.
const (
	DesktopWidth  = 1400
	DesktopHeight = 900
)

// Start runs a program until the test ends.
func Start(t testing.TB, cmd *exec.Cmd) {
	t.Helper()
	Must(t, cmd.Start())
	t.Cleanup(func() {
		if cmd.Process.Signal(syscall.SIGTERM) != nil {
			_ = cmd.Process.Kill() // it has ended, or the system has no such signal
		}
		_ = cmd.Wait()
	})
}

// NoDisplay hides the machine's own desktop from the test, and on Linux its GPU.
func NoDisplay(t testing.TB) {
	t.Setenv("DISPLAY", "")
	t.Setenv("WAYLAND_DISPLAY", "")
	t.Setenv("SDL_VIDEODRIVER", "x11")
	if runtime.GOOS != "linux" {
		t.Setenv("SDL_VIDEODRIVER", "dummy")
	}
	t.Setenv("XDG_RUNTIME_DIR", t.TempDir())
	if lavapipe, _ := filepath.Glob(Lavapipe.manifests()); len(lavapipe) > 0 {
		t.Setenv("VK_ICD_FILENAMES", strings.Join(lavapipe, ":"))
	}
}

// Desktop gives the test an X server of its own. Off Linux it leaves it the real desktop.
func Desktop(t testing.TB) {
	t.Helper()
	if runtime.GOOS != "linux" {
		return
	}
	XServer(t, DesktopWidth, DesktopHeight)
}

// XServer gives the test a screen of a size, and returns the server's process.
func XServer(t testing.TB, width, height int) *os.Process {
	t.Helper()
	NoDisplay(t)
	screen := fmt.Sprintf("%dx%dx24", width, height)
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", screen, "-nolisten", "tcp", "-noreset")
	out, err := server.StdoutPipe()
	Must(t, err)
	Start(t, server)
	number, err := bufio.NewReader(out).ReadString('\n')
	Must(t, err)
	t.Setenv("DISPLAY", ":"+strings.TrimSpace(number))
	return server.Process
}

// ManagedDesktop also has a window manager, without which nothing is minimised or goes full screen.
func ManagedDesktop(t testing.TB) {
	t.Helper()
	Desktop(t)
	WindowManager(t)
}

// WindowManager starts one on the test's desktop.
func WindowManager(t testing.TB) {
	t.Helper()
	Need(t, "openbox")
	ready := filepath.Join(t.TempDir(), "ready")
	Start(t, exec.Command("openbox", "--sm-disable", "--startup", "touch "+ready))
	Await(t, "the window manager", func() bool { return Exists(ready) })
}

// Exists reports whether there is such a file.
func Exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
