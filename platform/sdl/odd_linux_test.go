package sdl

import (
	"image"
	"math"
	"runtime"
	"testing"

	"tickmarch/internal/test/testbed"
)

func checkInert(t *testing.T, w *Window) {
	t.Helper()
	w.SetTextInput(true)
	w.CaptureMouse(true)
	_, err := w.CreateSurface(1)
	testbed.Fails(t, err, "not open")
	testbed.Fails(t, w.ToggleFullscreen(), "not open")
	testbed.Fails(t, w.SetIcon(image.NewRGBA(image.Rect(0, 0, 1, 1))), "not open")
	testbed.Must(t, w.Close())
	if width, height := w.DrawableSize(); width+height != 0 || len(w.Poll()) > 0 || len(w.InstanceExtensions()) > 0 {
		t.Errorf("it has a size (%dx%d), input or extensions", width, height)
	}
}

func TestAWindowThatWasNeverOpenedDoesNothing(t *testing.T) { checkInert(t, new(Window)) }

func TestAWindowOfNoSizeOpensAndOnceClosedDoesNothing(t *testing.T) {
	testbed.Desktop(t)
	runtime.LockOSThread()
	for _, side := range []int{0, -1, -1<<32 + 100} {
		w, err := Open(Config{Title: "a\x00\xff", Width: side, Height: side})
		testbed.Must(t, err)
		if width, height := w.DrawableSize(); width != 1 || height != 1 {
			t.Errorf("a side of %d gave %dx%d", side, width, height)
		}
		testbed.Must(t, w.Close())
		checkInert(t, w)
	}
}

func TestAHugeWindowIsRefused(t *testing.T) {
	testbed.NoDisplay(t)
	for _, side := range []int{16385, 1<<32 + 100, math.MaxInt} {
		_, err := Open(Config{Width: 100, Height: side})
		testbed.Fails(t, err, "16384")
	}
}

func TestPollingAllocatesNothing(t *testing.T) {
	testbed.Desktop(t)
	runtime.LockOSThread()
	w, err := Open(Config{Width: 100, Height: 100})
	testbed.Must(t, err)
	defer w.Close()
	w.Poll()
	// The average leaves out a late change of the window.
	if n := testing.AllocsPerRun(1000, func() { w.Poll() }); n != 0 {
		t.Errorf("%v allocations a poll", n)
	}
}
