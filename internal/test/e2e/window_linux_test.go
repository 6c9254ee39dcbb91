package e2e

import (
	"fmt"
	"image"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"tickmarch/internal/app"
	"tickmarch/internal/test/testbed"
)

// showsAWholePicture takes screenshots until one has the size, since the window follows in its own time.
func (w window) showsAWholePicture(width, height int) {
	w.t.Helper()
	taken := 0
	testbed.Await(w.t, fmt.Sprintf("a whole picture of %dx%d", width, height), func() bool {
		w.focus()
		w.xdotool("key F12")
		taken++
		path := filepath.Join(w.Dir, "tickmarch", "screenshots", fmt.Sprintf("tickmarch-%d.png", taken))
		testbed.Await(w.t, path, func() bool { return testbed.Exists(path) })
		return whole(readPicture(w.t, path), width, height)
	})
}

func TestFiftyResizesDuringStartUpAndFiftyInPlay(t *testing.T) {
	testbed.Desktop(t)
	w := openWindow(t, reporting)
	for range 2 {
		for i := range 50 {
			size := []image.Point{{1, 1}, {900, 3}, {2, 700}, {100 + 17*i, 800 - 13*i}, {640, 360}}[i%5]
			w.xdotool(fmt.Sprintf("windowsize GAME %d %d sleep 0.01", size.X, size.Y))
		}
		w.afterTurns(8)
	}
	w.xdotool("windowsize GAME 777 431")
	w.showsAWholePicture(777, 431)
	w.endsAsIfUndisturbed()
}

func TestFullscreenTenTimesAndMinimising(t *testing.T) {
	testbed.ManagedDesktop(t)
	w := openWindow(t, reporting)
	for i := range 10 {
		size := []string{fmt.Sprintf("%dx%d", testbed.DesktopWidth, testbed.DesktopHeight), "640x360"}[i%2]
		w.focus()
		w.xdotool("key F11")
		testbed.Await(t, "a window of "+size, func() bool {
			geometry := w.xdotool(onceVisible + "getwindowgeometry")
			return strings.HasSuffix(geometry, size)
		})
	}
	w.xdotool("windowminimize --sync GAME")
	w.afterTurns(64)
	w.xdotool("windowactivate --sync GAME")
	w.showsAWholePicture(640, 360)
	w.endsAsIfUndisturbed()
}

func TestWaylandTakesMailboxAndFillsTheWindow(t *testing.T) {
	for _, scale := range []int{1, 2} {
		t.Run(fmt.Sprint("scale ", scale), func(t *testing.T) {
			testbed.Wayland(t, scale)
			g := startSaved(t, t.TempDir(), "turns 64; report; screenshot shot.png", "--size", "320x200", "--validate")
			report := g.ends(0)[0]
			picture := readPicture(t, filepath.Join(g.Dir, "shot.png"))
			if report.PresentMode != "MAILBOX" || !whole(picture, 320*scale, 200*scale) {
				t.Errorf("the mode is %s, and the picture %v", report.PresentMode, picture.Bounds())
			}
		})
	}
}

// stall stops the compositor until the game has lived so many turns.
func stall(t *testing.T, compositor int, g *game, turns uint64) {
	testbed.Must(t, syscall.Kill(compositor, syscall.SIGSTOP))
	defer syscall.Kill(compositor, syscall.SIGCONT)
	g.afterTurns(turns)
}

func TestTicksGoOnWhileTheCompositorIsStopped(t *testing.T) {
	for _, args := range []string{"--present mailbox", "--present fifo --hold-rate"} {
		t.Run(args, func(t *testing.T) {
			compositor := testbed.Wayland(t, 1)
			g := startSaved(t, t.TempDir(), reporting, strings.Fields(args+" --size 320x200 --validate")...)
			g.afterTurns(16)
			stall(t, compositor.Pid, g, 5*64)
			g.afterTurns(16)
			g.endsAsIfUndisturbed()
		})
	}
}

// Weston shows at most 60 frames a second, so the display is the limit wherever so small a picture fits in a turn.
func TestUnderWaylandFIFOTheDisplayGetsTheBlame(t *testing.T) {
	testbed.Wayland(t, 1)
	g := startSaved(t, t.TempDir(), reporting,
		"--size", "64x64", "--present", "fifo", "--hold-rate=false", "--validate")
	blamed := func(r app.Report) bool { return r.PresentMode == "FIFO" && r.Pacing.LimitedBy == "display" }
	g.await("the display to be blamed", blamed)
	g.endsAsIfUndisturbed()
}
