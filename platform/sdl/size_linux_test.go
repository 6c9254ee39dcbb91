package sdl

import (
	"runtime"
	"testing"

	"tickmarch/internal/test/testbed"
)

func TestANewSizeIsCutDownToTheRoom(t *testing.T) {
	testbed.Desktop(t)
	runtime.LockOSThread()
	w, err := Open(Config{Width: 100, Height: 100})
	testbed.Must(t, err)
	room, _ := w.Room()
	testbed.Must(t, w.SetSize(16384, 200))
	testbed.Await(t, "the new size", func() bool {
		w.Poll()
		width, height := w.DrawableSize()
		return width == room && height == 200
	})
	testbed.Fails(t, w.SetSize(16385, 200), "over the limit")
	testbed.Must(t, w.Close())
	testbed.Fails(t, w.SetSize(100, 100), "not open")
	if width, height := w.Room(); width+height != 0 {
		t.Errorf("a closed window has room for %dx%d", width, height)
	}
}
