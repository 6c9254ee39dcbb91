package app_test

import (
	"bytes"
	"fmt"
	"image"
	"strings"
	"testing"
	"time"

	"tickmarch/internal/app"
	"tickmarch/internal/command"
	"tickmarch/internal/config"
	"tickmarch/internal/session"
	"tickmarch/internal/store"
	"tickmarch/internal/test/testbed"
	"tickmarch/pacing"
	"tickmarch/platform"
	"tickmarch/render"
	"tickmarch/sim"
)

// desk is a window, a renderer and a clock that a test holds the strings of.
type desk struct {
	events           []platform.Event
	onPoll           func()
	typing, captured bool
	fullscreen       bool
	clipboard        string

	width, height, frames int
	status                render.Status
	drawing               time.Duration // what a Draw takes, beside status.Blocked
	onDraw                func() error
	drawn                 *render.Frame

	now    time.Duration
	sleeps int
}

func (d *desk) Poll() (events []platform.Event) {
	if d.onPoll != nil {
		d.onPoll()
	}
	events = d.events
	d.events = d.events[:0]
	return events
}
func (d *desk) RefreshRate() int        { return 60 }
func (d *desk) ToggleFullscreen() error { d.fullscreen = !d.fullscreen; return nil }
func (d *desk) SetTextInput(on bool)    { d.typing = on }
func (d *desk) CaptureMouse(on bool)    { d.captured = on }

func (d *desk) Clipboard() string              { return d.clipboard }
func (d *desk) SetClipboard(text string) error { d.clipboard = text; return nil }

func (d *desk) Size() (width, height int) { return d.width, d.height }
func (d *desk) Status() render.Status     { return d.status }

func (d *desk) SetQuality(quality render.Quality) error {
	d.status.Quality = quality
	return nil
}

func (d *desk) Capture(f *render.Frame) (*image.RGBA, error) {
	return image.NewRGBA(image.Rect(0, 0, f.Width, f.Height)), nil
}

func (d *desk) Draw(f *render.Frame) error {
	d.drawn = f
	d.frames++
	d.status.Presented++
	d.now += d.drawing + d.status.Blocked
	if d.onDraw != nil {
		return d.onDraw()
	}
	return nil
}

func (d *desk) Now() time.Duration { return d.now }

func (d *desk) SleepUntil(deadline time.Duration) {
	d.now = deadline
	d.sleeps++
}

// rig is a game in the test world.
type rig struct {
	*app.App
	t      *testing.T
	desk   *desk
	log    bytes.Buffer
	closed bool
}

type option func(*rig, *app.Config)

// onADesk gives the game a window, a renderer and a beat. Without it the game is headless.
func onADesk(r *rig, c *app.Config) {
	r.desk = &desk{width: 640, height: 360, status: render.Status{Quality: render.Low, Mode: render.Mailbox}}
	beat, err := pacing.NewBeat(64, pacing.WithClock(r.desk), pacing.WithSpin(0))
	testbed.Must(r.t, err)
	c.Window = r.desk
	c.Renderer = r.desk
	c.Beat = beat
	c.Now = r.desk.Now
}

func live(_ *rig, c *app.Config) { c.Game.Live = true }

func newRig(t *testing.T, options ...option) *rig {
	r := &rig{t: t}
	generate := func(c sim.Config) (*sim.World, error) { return testbed.Generate(t, c), nil }
	c := app.Config{
		Settings: config.Defaults(), Log: &r.log,
		Game: session.Config{Folder: store.Folder(t.TempDir()), Generate: generate},
	}
	for _, o := range options {
		o(r, &c)
	}
	var err error
	r.App, err = app.New(c)
	testbed.Must(t, err)
	t.Cleanup(r.close)
	return r
}

func (r *rig) close() {
	if !r.closed {
		r.closed = true
		testbed.Must(r.t, r.Close())
	}
}

// try runs commands that are separated by semicolons.
func (r *rig) try(commands string) error {
	script, err := command.ReadScript("test", strings.NewReader(strings.ReplaceAll(commands, ";", "\n")))
	testbed.Must(r.t, err)
	return r.Run(script)
}

func (r *rig) do(commands string) app.Report {
	r.t.Helper()
	testbed.Must(r.t, r.try(commands))
	return r.Report()
}

// stepsOf counts the steps that commands take.
func (r *rig) stepsOf(commands string) uint64 {
	r.t.Helper()
	before := r.World().Steps()
	return r.do(commands).Steps - uint64(before)
}

// send delivers events on one turn.
func (r *rig) send(events ...platform.Event) app.Report {
	r.desk.events = events
	return r.do("turns 1")
}

func (r *rig) tap(keys ...platform.Key) (report app.Report) {
	for _, key := range keys {
		report = r.send(keyDown(key, 0), keyUp(key))
	}
	return report
}

func (r *rig) click(x, y float32) app.Report {
	press := platform.Event{Kind: platform.MousePress, Button: platform.LeftButton, X: x, Y: y}
	release := press
	release.Kind = platform.MouseRelease
	return r.send(press, release)
}

// provokeBandits marches until some have given chase, and stands there.
func (r *rig) provokeBandits() {
	r.t.Helper()
	w := r.World()
	for range 1 << 16 {
		for id := range w.Parties() {
			if w.Party(id).Errand == sim.Chasing {
				r.do("halt")
				return
			}
		}
		if w.Player().RouteLeft == 0 {
			if at, found := testbed.NearestLurker(w); found {
				r.do(fmt.Sprintf("goto %d %d", at.X(), at.Y()))
			}
		}
		testbed.Must(r.t, r.try("set sp 110; turns 8"))
	}
	r.t.Fatal("no bandits gave chase")
}

// wantNoAllocation waits, since the count is the whole process's and the recorder may still be packing the start.
func (r *rig) wantNoAllocation(when string) {
	r.t.Helper()
	testbed.Await(r.t, when+": turns that allocate nothing", func() bool {
		return testing.AllocsPerRun(16, func() { testbed.Must(r.t, r.Turn()) }) == 0
	})
}
