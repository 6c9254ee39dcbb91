package sdl

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
	"time"

	"tickmarch/internal/test/testbed"
)

// onDisk is a device that plays into a file.
func onDisk(t *testing.T, path string) *Audio {
	t.Setenv("SDL_AUDIODRIVER", "disk")
	t.Setenv("SDL_DISKAUDIOFILE", path)
	a := NewAudio(48000, 512)
	t.Cleanup(func() {
		if !a.Close(testbed.Patience) {
			t.Error("it did not close")
		}
	})
	return a
}

func opens(a *Audio) bool {
	a.Open()
	a.Settle(testbed.Patience)
	_, open := a.Queued()
	return open
}

func TestWhatIsQueuedIsPlayed(t *testing.T) {
	path := filepath.Join(t.TempDir(), "sound")
	a := onDisk(t, path)
	if !opens(a) || a.Lost() {
		t.Fatal("it did not open")
	}
	a.Queue(slices.Repeat([]int16{0x0101, 0x0202}, 3000))
	testbed.Await(t, "an empty queue", func() bool { frames, _ := a.Queued(); return frames == 0 })
	a.Shut()
	a.Settle(testbed.Patience)
	played, err := os.ReadFile(path)
	testbed.Must(t, err)
	if frames := bytes.Count(played, []byte{1, 1, 2, 2}); frames != 3000 || a.Lost() {
		t.Errorf("%d frames were played", frames)
	}
}

func TestADeviceThatComesLaterIsOpened(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "later")
	a := onDisk(t, filepath.Join(folder, "sound"))
	if opens(a) || !a.Lost() {
		t.Fatal("a missing device is not lost")
	}
	a.Queue([]int16{1, 1})
	testbed.Must(t, os.Mkdir(folder, 0o777))
	if !opens(a) || a.Lost() {
		t.Error("it did not open")
	}
}

func TestADeviceThatFailsIsLostAndAnotherIsOpened(t *testing.T) {
	a := onDisk(t, "/dev/full")
	a.Open()
	testbed.Await(t, "the loss", a.Lost)
	a.Settle(testbed.Patience)
	t.Setenv("SDL_DISKAUDIOFILE", filepath.Join(t.TempDir(), "sound"))
	if !opens(a) || a.Lost() {
		t.Error("it did not open again")
	}
}

func TestADeviceThatIsSlowToOpenHoldsNothingUp(t *testing.T) {
	pipe := filepath.Join(t.TempDir(), "sound")
	testbed.Must(t, syscall.Mkfifo(pipe, 0o600))
	a := onDisk(t, pipe) // which opens only once it has a reader
	a.Open()
	a.Shut()
	a.Open()
	if _, open := a.Queued(); open || a.Lost() || a.Settle(10*time.Millisecond) {
		t.Error("it has an answer already")
	}
	reader, err := os.Open(pipe)
	testbed.Must(t, err)
	go func() { _, _ = new(bytes.Buffer).ReadFrom(reader) }()
	if !opens(a) {
		t.Error("it did not open")
	}
}

func TestTheZeroAudioNeverOpens(t *testing.T) {
	var a Audio
	if opens(&a) || !a.Close(0) {
		t.Error("it opened, or did not close")
	}
}
