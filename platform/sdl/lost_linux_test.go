package sdl

import (
	"os"
	"os/exec"
	"runtime"
	"slices"
	"syscall"
	"testing"

	"tickmarch/internal/test/testbed"
	"tickmarch/platform"
)

// alone runs the test again in a process of its own, since a loss is for good. It reports whether this is that one.
func alone(t *testing.T) bool {
	const mark = "TICKMARCH_TEST_ALONE"
	if os.Getenv(mark) != "" {
		return true
	}
	again := exec.Command(os.Args[0], "-test.run", "^"+t.Name()+"$", "-test.timeout", (2 * testbed.Patience).String())
	again.Env = append(os.Environ(), mark+"=1")
	if out, err := again.CombinedOutput(); err != nil {
		t.Errorf("%v: %s", err, out)
	}
	return false
}

func quits(w *Window) bool {
	return slices.ContainsFunc(w.Poll(), func(e platform.Event) bool { return e.Kind == platform.Quit })
}

func checkLoss(t *testing.T, lose func(*Window)) {
	runtime.LockOSThread()
	w, err := Open(Config{Title: "Doomed", Width: 100, Height: 100})
	testbed.Must(t, err)
	if quits(w) {
		t.Fatal("it quits unharmed")
	}
	lose(w)
	testbed.Await(t, "a Quit", func() bool { return quits(w) })
	w.SetTextInput(true)
	w.CaptureMouse(true)
	testbed.Fails(t, w.ToggleFullscreen(), "lost")
	testbed.Fails(t, w.SetClipboard("text"), "lost")
	for poll := range 3 {
		if !quits(w) {
			t.Errorf("poll %d gave no Quit", poll)
		}
	}
	if width, _ := w.DrawableSize(); width != 0 || w.Clipboard() != "" {
		t.Errorf("it is %d wide, or has a clipboard", width)
	}
	testbed.Must(t, w.Close())
	_, err = Open(Config{})
	testbed.Fails(t, err, "lost")
}

func toTheWindow(t *testing.T, command string) {
	testbed.Output(t, "", nil, "xdotool", "search", "--sync", "--name", "^Doomed$", command)
}

func TestADestroyedWindowQuitsOnEveryPoll(t *testing.T) {
	testbed.Need(t, "xdotool")
	if alone(t) {
		testbed.Desktop(t)
		checkLoss(t, func(*Window) { toTheWindow(t, "windowclose") })
	}
}

func TestAConnectionThatBreaksInsideACallQuitsOnEveryPoll(t *testing.T) {
	testbed.Need(t, "xdotool", "openbox")
	if alone(t) {
		testbed.ManagedDesktop(t)
		checkLoss(t, func(w *Window) {
			toTheWindow(t, "windowkill")
			testbed.Fails(t, w.ToggleFullscreen(), "lost")
		})
	}
}

func TestALostCompositorQuitsOnEveryPoll(t *testing.T) {
	testbed.Need(t, "weston")
	if alone(t) {
		compositor := testbed.Wayland(t, 1)
		checkLoss(t, func(*Window) { testbed.Must(t, compositor.Signal(syscall.SIGTERM)) })
	}
}
