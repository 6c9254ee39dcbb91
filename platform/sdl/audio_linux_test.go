package sdl

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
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
	testbed.Await(t, "the device", func() bool { return opens(a) })
	if frames, _ := a.Queued(); frames != 0 || a.Lost() {
		t.Errorf("it opened with %d frames queued, or is still lost", frames)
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

// audioProcessID finds the test's one audio process.
func audioProcessID(t *testing.T) int {
	t.Helper()
	files, _ := filepath.Glob("/proc/[0-9]*/cmdline")
	for _, file := range files {
		arguments, _ := os.ReadFile(file)
		status, _ := os.ReadFile(filepath.Join(filepath.Dir(file), "status"))
		ours := bytes.Contains(status, fmt.Appendf(nil, "PPid:\t%d\n", os.Getpid()))
		if ours && bytes.Contains(arguments, []byte(audioArgument)) {
			id, err := strconv.Atoi(filepath.Base(filepath.Dir(file)))
			testbed.Must(t, err)
			return id
		}
	}
	t.Fatal("there is no audio process")
	return 0
}

func TestACrashInSDLLosesOnlyTheDeviceEachTime(t *testing.T) {
	a := onDisk(t, os.DevNull)
	for range 2 {
		if !opens(a) || a.Lost() {
			t.Fatal("it did not open")
		}
		testbed.Must(t, syscall.Kill(audioProcessID(t), syscall.SIGSEGV))
		testbed.Await(t, "the loss", func() bool { a.Queue([]int16{1, 1}); return a.Lost() })
	}
	a.Shut()
	if a.Lost() {
		t.Error("a device that is not wanted is lost")
	}
}

func TestAFrozenProcessHoldsNothingUpAndIsReplacedAfterMuting(t *testing.T) {
	a := onDisk(t, os.DevNull)
	if !opens(a) {
		t.Fatal("it did not open")
	}
	testbed.Must(t, syscall.Kill(audioProcessID(t), syscall.SIGSTOP))
	a.Queue(make([]int16, 1<<20)) // more than a pipe holds
	a.Shut()
	if !opens(a) || a.Lost() {
		t.Error("it did not open again")
	}
	if frames, _ := a.Queued(); frames != 0 {
		t.Errorf("%d frames outlasted the muting", frames)
	}
}

func TestADeviceThatNeverAnswersIsGivenUp(t *testing.T) {
	pipe := filepath.Join(t.TempDir(), "sound")
	testbed.Must(t, syscall.Mkfifo(pipe, 0o600))
	a := onDisk(t, pipe)
	a.stall = 50 * time.Millisecond
	a.Open()
	testbed.Await(t, "the loss", a.Lost)
}

func TestTheZeroAudioNeverOpens(t *testing.T) {
	var a Audio
	if opens(&a) || !a.Close(0) {
		t.Error("it opened, or did not close")
	}
}

// onPulseAudio returns a function that does what a game's turn does.
func onPulseAudio(t *testing.T) (a *Audio, turn func()) {
	a = NewAudio(48000, 512)
	t.Cleanup(func() { a.Close(testbed.Patience) })
	return a, func() {
		a.Open()
		if frames, _ := a.Queued(); frames < 2048 {
			a.Queue(slices.Repeat([]int16{8000, 8000}, 2048))
		}
	}
}

func TestSoundReturnsWithPulseAudiosOutputOrItsServer(t *testing.T) {
	server := testbed.PulseAudio(t)
	a, turn := onPulseAudio(t)
	for range 2 {
		if opens(a) || !a.Lost() {
			t.Fatal("with no output it is not lost")
		}
		unplug := server.Plug()
		server.AwaitSound(turn)
		unplug()
		testbed.Await(t, "the loss of the output", a.Lost)
	}
	server.Plug()
	server.AwaitSound(turn)
	server.Kill()
	testbed.Await(t, "the loss of the server", a.Lost)
	server.Start()
	server.Plug()
	server.AwaitSound(turn)
	server.Freeze()
	if !a.Close(testbed.Patience) {
		t.Error("a frozen server kept it from closing")
	}
}

func TestSoundMovesToTheOutputThatIsLeft(t *testing.T) {
	server := testbed.PulseAudio(t)
	a, turn := onPulseAudio(t)
	unplug := server.Plug()
	server.AwaitSound(turn)
	server.Plug()
	unplug()
	for range 3 { // the first may hear what was queued before
		server.AwaitSound(func() {
			if a.Lost() {
				t.Fatal("it is lost")
			}
			turn()
		})
	}
}
