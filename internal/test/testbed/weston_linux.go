package testbed

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// Wayland gives the test a headless Weston, and returns its process.
func Wayland(t testing.TB, scale int) *os.Process {
	t.Helper()
	Need(t, "weston")
	NoDisplay(t)
	sockets, err := os.MkdirTemp("", "weston") // a test's own folder may be too long a name for a socket
	Must(t, err)
	t.Cleanup(func() { os.RemoveAll(sockets) })
	t.Setenv("XDG_RUNTIME_DIR", sockets)
	compositor := exec.Command("weston", "--backend=headless-backend.so", "--no-config", "--idle-time=0",
		"--socket=wayland-test", fmt.Sprint("--scale=", scale),
		fmt.Sprint("--width=", DesktopWidth), fmt.Sprint("--height=", DesktopHeight))
	Start(t, compositor)
	socket := filepath.Join(sockets, "wayland-test")
	Await(t, "Weston", func() bool { return listens(socket) })
	t.Setenv("WAYLAND_DISPLAY", filepath.Base(withSeat(t, socket)))
	t.Setenv("SDL_VIDEODRIVER", "wayland")
	return compositor.Process
}

// listens connects to the socket, because its file exists a moment before it accepts connections.
func listens(socket string) bool {
	conn, err := net.Dial("unix", socket)
	if err == nil {
		conn.Close()
	}
	return err == nil
}
