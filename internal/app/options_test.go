package app_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tickmarch/internal/app"
	"tickmarch/internal/config"
	"tickmarch/internal/test/testbed"
	"tickmarch/platform"
	"tickmarch/render"
)

func (d *desk) Room() (width, height int) { return 1920, 1080 }

func (d *desk) SetSize(width, height int) error {
	d.width, d.height = width, height
	return nil
}

// SetPresentation fails for MAILBOX.
func (d *desk) SetPresentation(mode render.PresentMode, holdRate, smooth bool) error {
	if mode == render.Mailbox {
		return errors.New("the driver said no")
	}
	d.status.Mode = mode
	d.status.HoldingRate = holdRate
	d.status.Smooth = smooth
	return nil
}

// keptIn gives the game a settings file, and returns a way to read it once the game has ended.
func keptIn(t *testing.T, text string) (option, func(*rig) string) {
	path := filepath.Join(t.TempDir(), "settings.toml")
	testbed.Must(t, os.WriteFile(path, []byte(text), 0o666))
	return func(_ *rig, c *app.Config) { c.SettingsFile = path }, func(r *rig) string {
		r.close()
		data, err := os.ReadFile(path)
		testbed.Must(t, err)
		return string(data)
	}
}

func TestOptionsTakeEffectOnTheNextTurnAndAreKept(t *testing.T) {
	file, contents := keptIn(t, "# mine\n")
	r := newRig(t, onADesk, live, file)
	s := &r.Settings
	s.Size = config.Size{Width: 960, Height: 540}
	r.do("turns 1")
	s.Fullscreen = true
	s.Quality = "medium"
	s.Present = "FIFO"
	s.HoldRate = false
	s.Smooth = true
	r.do("turns 1")
	if d := r.desk; d.width != 960 || !d.fullscreen {
		t.Errorf("the window is %+v", d)
	}
	if s := r.desk.status; s.Quality != render.Medium || s.Mode != render.FIFO || s.HoldingRate || !s.Smooth {
		t.Errorf("the renderer is %+v", s)
	}
	const want = `# mine
size = "960x540"
fullscreen = true
quality = "medium"
present = "fifo"
hold_rate = false
smooth = true
`
	if got := contents(r); got != want {
		t.Errorf("the file holds %q", got)
	}
}

func TestASizeChosenInFullScreenIsGivenAfterIt(t *testing.T) {
	r := newRig(t, onADesk)
	r.do("fullscreen")
	r.Settings.Size = config.Size{Width: 960, Height: 540}
	r.do("turns 1")
	during := r.desk.width
	r.do("fullscreen; turns 1")
	if during != 640 || r.desk.width != 960 {
		t.Errorf("the width was %d, and is %d", during, r.desk.width)
	}
}

func TestOptionsAreKeptByAPersonsGameAloneAndF3AndF11ByNone(t *testing.T) {
	for want, options := range map[string][]option{"head_bob = false\n": {onADesk, live}, "": {onADesk}} {
		file, contents := keptIn(t, "")
		r := newRig(t, append(options, file)...)
		r.Settings.HeadBob = false
		r.tap(platform.KeyF11, platform.KeyF3)
		if got := contents(r); got != want || !r.desk.fullscreen {
			t.Errorf("the file holds %q, and not %q; full screen is %v", got, want, r.desk.fullscreen)
		}
	}
}

func TestAChangeThatFailsIsTakenBackExplainedAndNotKept(t *testing.T) {
	file, contents := keptIn(t, "")
	r := newRig(t, onADesk, live, file)
	r.Settings.Present = "MAILBOX"
	r.do("turns 2")
	testbed.Equal(t, "the file", contents(r), "")
	testbed.Equal(t, "the mode", r.Settings.Present, "")
	testbed.Equal(t, "the log", r.log.String(), "cannot change the present mode: the driver said no\n")
}

func TestAKeptModeThatTheSurfaceLacksIsToldOfAndStaysInTheFile(t *testing.T) {
	file, contents := keptIn(t, "present = 'mailbox'\n")
	r := newRig(t, onADesk, live, file, func(r *rig, c *app.Config) {
		c.Settings.Present = "MAILBOX"
		onlyFIFO := []render.PresentMode{render.FIFO}
		r.desk.status = render.Status{Quality: render.Low, Mode: render.FIFO, Offered: onlyFIFO}
	})
	r.Settings.HoldRate = false
	r.do("turns 1")
	testbed.Equal(t, "the file", contents(r), "present = 'mailbox'\nhold_rate = false\n")
	if !strings.Contains(r.log.String(), "MAILBOX, which this display does not offer") {
		t.Errorf("it said %q", &r.log)
	}
}

func TestAChangeHoldsForTheRunWhenTheFileHasAMistake(t *testing.T) {
	file, contents := keptIn(t, "hud = maybe")
	r := newRig(t, onADesk, live, file)
	r.Settings.HUD = false
	r.do("turns 40")
	if got := contents(r); got != "hud = maybe" || r.Settings.HUD || strings.Count(r.log.String(), "line 1") != 1 {
		t.Errorf("the file holds %q, and it said %q", got, &r.log)
	}
}
