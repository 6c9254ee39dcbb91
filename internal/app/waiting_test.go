package app_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"tickmarch/internal/app"
	"tickmarch/internal/command"
	"tickmarch/internal/config"
	"tickmarch/internal/replay"
	"tickmarch/internal/session"
	"tickmarch/internal/store"
	"tickmarch/internal/test/testbed"
	"tickmarch/platform"
	"tickmarch/sim"
)

// daysLong is a replay of commands alone, through which no seek ends before a test does.
func daysLong(t *testing.T) (path string) {
	path = filepath.Join(t.TempDir(), "long.replay")
	file, err := os.Create(path)
	testbed.Must(t, err)
	defer file.Close()
	w := &testbed.World(t).Reader
	recorder := replay.NewRecorder(file, replay.CommandsOnly)
	recorder.Begin(nil, w, false)
	for range 1 << 24 {
		recorder.Stepped(w)
	}
	testbed.Must(t, recorder.Close(nil))
	return path
}

// onFrame delivers events after so many more frames have been drawn.
func (d *desk) onFrame(frames int, events ...platform.Event) {
	due := d.frames + frames
	d.onDraw = func() error {
		if d.frames == due {
			d.events = events
		}
		return nil
	}
}

func TestALongSeekShowsItsProgressAndEndsOnEscapeOrBOrClosing(t *testing.T) {
	r := newRig(t, onADesk, live, watching(daysLong(t)))
	hash := r.do("turns 5; pause").Hash
	padB := platform.Event{Kind: platform.PadPress, PadButton: platform.PadB}
	for _, e := range []platform.Event{keyDown(platform.KeyEscape, 0), padB} {
		r.desk.onFrame(2, keyDown(platform.KeyRight, 0), keyUp(platform.KeyRight), e)
		testbed.Fails(t, r.Do(command.Command{Verb: command.Seek, N: 1 << 30}), "cancelled")
		if got := r.do("turns 1"); got.Hash != hash || got.Scene != "map" {
			t.Fatalf("the viewer has moved, or opened a screen: %+v", got)
		}
	}
	r.desk.onFrame(2, platform.Event{Kind: platform.Quit})
	r.do("seek 16000000; turns 1")
	testbed.Equal(t, "whether the game has stopped", r.Stopped(), true)
}

func TestAScriptsSeekIgnoresEscapeAndEndsWithItsWindow(t *testing.T) {
	r := newRig(t, onADesk, watching(daysLong(t)))
	r.desk.now += time.Second
	r.desk.events = []platform.Event{keyDown(platform.KeyEscape, 0)}
	testbed.Equal(t, "the step", r.do("seek 500").Steps, 500)
	r.desk.now += time.Second
	r.desk.events = []platform.Event{{Kind: platform.Quit}}
	testbed.Fails(t, r.try("seek 16000000"), "cut short")
}

func TestSeekingLeavesTheCameraWhereItWas(t *testing.T) {
	r := newRig(t, onADesk, watching(daysLong(t)))
	r.do("look 100 100; turns 30")
	x, y := r.PixelOf(sim.CellAt(100, 100).Centre())
	r.do("seek 99; turns 1")
	if nowX, nowY := r.PixelOf(sim.CellAt(100, 100).Centre()); nowX != x || nowY != y {
		t.Errorf("the cell went from %v, %v to %v, %v", x, y, nowX, nowY)
	}
}

func TestClosingTheWindowDoesNotWaitForTheFirstWorld(t *testing.T) {
	release := make(chan struct{})
	defer close(release)
	r := &rig{t: t}
	c := app.Config{Settings: config.Defaults(), Game: session.Config{Folder: store.Folder(t.TempDir()), Seed: 5}}
	for _, o := range []option{onADesk, live, slowWorlds(t, release)} {
		o(r, &c)
	}
	r.desk.events = []platform.Event{{Kind: platform.Quit}}
	_, err := app.New(c)
	testbed.Fails(t, err, "closed")
}
