package store

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"tickmarch/internal/test/testbed"
)

func outputWith(t *testing.T, contents string) (path string) {
	path = filepath.Join(tempDir(t), "output")
	testbed.Must(t, os.WriteFile(path, []byte(contents), 0o666))
	return path
}

func expectOutput(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("the file holds %q, %v; want %q", got, err, want)
	}
}

func TestAnOutputReplacesOnlyAnEmptyFileOrOneOfItsOwnFormat(t *testing.T) {
	var picture bytes.Buffer
	testbed.Must(t, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 1, 1))))
	samples := map[Format]string{
		SaveFormat:    "TICKSAVE and then damage",
		ReplayFormat:  "TICKPLAY and then damage",
		PictureFormat: picture.String(),
		TraceFormat:   TraceMagic + "\n]}\n",
	}
	for format, own := range samples {
		for _, contents := range []string{"", own[:6], own} {
			testbed.Must(t, CheckOutput(outputWith(t, contents), format))
		}
		for _, contents := range []string{"notes", "\n", `{"a":1}`, "\x00\x00"} {
			testbed.Fails(t, CheckOutput(outputWith(t, contents), format), "it is not a "+string(format))
		}
		for other, contents := range samples {
			if other != format {
				testbed.Fails(t, CheckOutput(outputWith(t, contents), format), "it is a "+string(other))
			}
		}
		testbed.Must(t, CheckOutput(filepath.Join(tempDir(t), "new"), format))
		testbed.Fails(t, CheckOutput(tempDir(t), format), "not a plain file")
	}
}

func TestAReadOnlyFileIsNoOutputEvenForRoot(t *testing.T) {
	path := outputWith(t, "TICKSAVE")
	testbed.Must(t, os.Chmod(path, 0o444))
	testbed.Fails(t, CheckOutput(path, SaveFormat), "read-only")
}

func TestOnlyStreamsGoToADevice(t *testing.T) {
	testbed.Must(t, CheckOutput(os.DevNull, ReplayFormat, Use{os.DevNull, "trace"}))
	testbed.Fails(t, CheckOutput(os.DevNull, SaveFormat), "not a plain file")
}

func TestAFileInUseIsKnownByAnyNameEvenBeforeItExists(t *testing.T) {
	if os.PathSeparator != '/' {
		t.Skip("making links takes a privilege on Windows")
	}
	t.Chdir(t.TempDir())
	whole, err := filepath.Abs("a/used")
	testbed.Must(t, errors.Join(err, os.MkdirAll("a/b", 0o777)))
	for link, target := range map[string]string{"deep": "a/b", "a/b/link": "../used", "chain": "deep/link"} {
		testbed.Must(t, os.Symlink(target, link))
	}
	use := Use{"a/used", "trace"}
	check := func(names ...string) {
		for _, name := range append(names, "a/used", "./a//used", "deep/../used", "a/b/link", "chain", whole) {
			testbed.Fails(t, CheckOutput(name, ReplayFormat, use), "this run's trace")
		}
		testbed.Must(t, errors.Join(CheckOutput("used", ReplayFormat, use), CheckOutput("a/other", ReplayFormat, use)))
	}
	check()
	testbed.Must(t, errors.Join(os.WriteFile("a/used", nil, 0o666), os.Link("a/used", "hard")))
	check("hard")
}

func TestAStreamChangesNothingBeforeItsFirstWrite(t *testing.T) {
	const earlier = "TICKPLAY of an earlier run"
	path := outputWith(t, earlier)
	for _, name := range []string{path, path + ".new"} {
		stream, err := OpenStream(name, ReplayFormat, nil)
		testbed.Must(t, err)
		testbed.Must(t, stream.Close())
	}
	expectOutput(t, path, earlier)
	if testbed.Exists(path + ".new") {
		t.Error("an empty file was left")
	}
	stream, err := OpenStream(path, ReplayFormat, nil)
	testbed.Must(t, err)
	for _, piece := range []string{"TICK", "PLAY"} {
		_, err = io.WriteString(stream, piece)
		testbed.Must(t, err)
	}
	testbed.Must(t, stream.Close())
	expectOutput(t, path, "TICKPLAY")
	_, err = OpenStream(path, TraceFormat, nil)
	testbed.Fails(t, err, "it is a replay")
}

func TestAPipeWriterGivesUpOnAStalledReaderOnlyOnceItIsStopped(t *testing.T) {
	in, out := io.Pipe()
	defer in.Close()
	stop := make(chan struct{})
	w := newInterruptible(out, stop, func(time.Duration) {})
	read := make(chan string)
	go func() {
		data, _ := io.ReadAll(io.LimitReader(in, 5))
		read <- string(data)
	}()
	_, err := io.WriteString(w, "first")
	if got := <-read; err != nil || got != "first" {
		t.Fatalf("read %q, %v", got, err)
	}
	close(stop)
	for range 2 {
		_, err = io.WriteString(w, "unread")
		testbed.Fails(t, err, "nothing was reading")
	}
	testbed.Must(t, w.Close())
}

func TestAStoppedPipeWriterStillServesAReaderThatReads(t *testing.T) {
	in, out := io.Pipe()
	stop := make(chan struct{})
	close(stop)
	w := newInterruptible(out, stop, func(time.Duration) { <-t.Context().Done() })
	want := strings.Repeat("0123456789", 10_000)
	go func() {
		_, err := io.WriteString(w, want)
		out.CloseWithError(errors.Join(err, w.Close()))
	}()
	if got, err := io.ReadAll(in); err != nil || string(got) != want {
		t.Errorf("read %d bytes, %v", len(got), err)
	}
}

type bottomless struct{ io.Writer }

func (bottomless) Close() error { return nil }

func TestAPipeWriterAllocatesNothing(t *testing.T) {
	w := Interruptible(bottomless{io.Discard}, nil)
	defer w.Close()
	data := make([]byte, 100_000)
	if allocations := testing.AllocsPerRun(100, func() { _, _ = w.Write(data) }); allocations > 0 {
		t.Errorf("a write makes %v allocations", allocations)
	}
}

func TestASecondWriterIsRefusedUntilTheFirstHasClosed(t *testing.T) {
	path := outputWith(t, "") + ".new"
	first, err := OpenStream(path, ReplayFormat, nil)
	testbed.Must(t, err)
	for _, piece := range []string{"TICK", "PLAY"} {
		_, err = OpenStream(path, ReplayFormat, nil)
		testbed.Fails(t, err, "another run")
		_, err = io.WriteString(first, piece)
		testbed.Must(t, err)
	}
	expectOutput(t, path, "TICKPLAY") // and others can read it meanwhile
	testbed.Must(t, first.Close())
	second, err := OpenStream(path, ReplayFormat, nil)
	testbed.Must(t, err)
	testbed.Must(t, second.Close())
	expectOutput(t, path, "TICKPLAY")
}

func TestAnyNumberOfWritersMayWriteToNowhere(t *testing.T) {
	for range 2 {
		stream, err := OpenStream(os.DevNull, TraceFormat, nil)
		testbed.Must(t, err)
		defer stream.Close()
	}
}
