package e2e

import (
	"fmt"
	"image"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"tickmarch/internal/app"
	"tickmarch/internal/test/testbed"
)

func savesIn(folder string) (n int) {
	_ = filepath.WalkDir(folder, func(path string, _ fs.DirEntry, _ error) error { // what cannot be read is not counted
		if filepath.Ext(path) == ".sav" {
			n++
		}
		return nil
	})
	return n
}

func TestALostDisplayOrWindowEndsTheGameWithAnAutosave(t *testing.T) {
	testbed.Need(t, "xdotool")
	for _, end := range []string{"server", "windowclose", "windowkill"} {
		t.Run(end, func(t *testing.T) {
			server := testbed.XServer(t, 800, 600)
			w := window{game: start(t, t.TempDir(), "", "--load", savedWorld(t), "--size", "320x200")}
			w.id = w.xdotool(onceVisible)
			w.xdotool("windowfocus --sync GAME key Return F12")
			w.awaitScreenshot()
			if end == "server" {
				testbed.Must(t, server.Signal(syscall.SIGTERM))
			} else {
				w.xdotool(end + " GAME")
			}
			w.ends(0)
			if savesIn(filepath.Join(w.Dir, "tickmarch", "autosaves")) == 0 {
				t.Error("there is no autosave")
			}
		})
	}
}

func TestALostCompositorEndsTheGameInOrder(t *testing.T) {
	for _, mode := range []string{"mailbox", "fifo"} {
		t.Run(mode, func(t *testing.T) {
			compositor := testbed.Wayland(t, 1)
			const script = "turns 8; report; turns 4000000000"
			g := startSaved(t, t.TempDir(), script, "--size", "320x200", "--present", mode, "--record", "my.replay")
			testbed.Await(t, "a report", func() bool { return len(g.reports()) > 0 })
			testbed.Must(t, compositor.Signal(syscall.SIGTERM))
			g.ends(1) // its script is cut short
			if got := start(t, g.Dir, "", "replay", "my.replay", "--headless").ends(0)[0]; got.Steps < 8 {
				t.Errorf("the recording ends on step %d", got.Steps)
			}
		})
	}
}

func TestTheKeyThatTheSystemCallsEscapeOpensTheMenu(t *testing.T) {
	testbed.Need(t, "setxkbmap")
	const whereEscapeIs, whereCapsLockIs = "9", "66" // X11 keycodes
	for option, sceneAfterEscape := range map[string]string{"caps:swapescape": "menu", "caps:escape": "map"} {
		t.Run(option, func(t *testing.T) {
			testbed.Desktop(t)
			testbed.Output(t, "", nil, "setxkbmap", "-option", option)
			w := openWindow(t, reporting)
			w.focus()
			w.after("key "+whereCapsLockIs, scene("menu"))
			w.afterTurns(64)
			// The screenshot shows that the key before it has arrived. A lone digit would be typed.
			w.xdotool("key 0" + whereEscapeIs + " F12")
			w.awaitScreenshot()
			if got := w.afterTurns(8).Scene; got != sceneAfterEscape {
				t.Errorf("after the key in the corner the scene is %s", got)
			}
		})
	}
}

func TestADeadKeyThatOpensTheConsoleLeavesNoAccent(t *testing.T) {
	testbed.Need(t, "setxkbmap")
	testbed.Desktop(t)
	testbed.Output(t, "", nil, "setxkbmap", "de")
	t.Setenv("LC_ALL", "C.UTF-8")
	w := openWindow(t, reporting)
	w.focus()
	const whereTheBacktickIs = "49"
	w.xdotool("key " + whereTheBacktickIs)
	w.afterTurns(8)
	w.after("key e n t e r ctrl+a ctrl+x shift+Insert Return", scene("subworld"))
}

func TestAltEnterAndOtherShortcutsWithRealKeys(t *testing.T) {
	testbed.ManagedDesktop(t)
	w := openWindow(t, reporting)
	w.focus()
	paused := func(r app.Report) bool { return len(r.Paused) > 0 }
	got := w.after("key ctrl+Tab super+Return alt+Return sleep 0.5 key p", paused)
	if got.Scene != "map" || got.SimSpeed != 1 {
		t.Errorf("got %+v", got)
	}
	wholeDesktop := fmt.Sprintf("%dx%d", testbed.DesktopWidth, testbed.DesktopHeight)
	testbed.Await(t, "full screen", func() bool {
		return strings.HasSuffix(w.xdotool("getwindowgeometry GAME"), wholeDesktop)
	})
	testbed.Must(t, w.Process.Signal(os.Interrupt))
}

func TestTheWindowAndItsTitleBarFitASmallScreen(t *testing.T) {
	for _, screen := range []image.Point{{540, 960}, {1024, 600}} {
		t.Run(fmt.Sprintf("%dx%d", screen.X, screen.Y), func(t *testing.T) {
			testbed.XServer(t, screen.X, screen.Y)
			testbed.WindowManager(t)
			g := start(t, t.TempDir(), "turns 16; screenshot shot.png", "--load", savedWorld(t))
			g.ends(0)
			size := readPicture(t, filepath.Join(g.Dir, "shot.png")).Bounds().Size()
			if size.X > screen.X || size.X < screen.X-20 || size.Y > screen.Y-10 || size.Y < min(screen.Y-50, 720) {
				t.Errorf("the picture is %v", size)
			}
		})
	}
}

func (g *game) awaitScreenshot() {
	folder := filepath.Join(g.Dir, "tickmarch", "screenshots")
	testbed.Await(g.t, "a screenshot", func() bool { return testbed.Exists(folder) })
}
