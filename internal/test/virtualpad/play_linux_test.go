package virtualpad_test

import (
	"bytes"
	"errors"
	"image"
	"math"
	"runtime"
	"slices"
	"strings"
	"testing"

	"tickmarch/internal/app"
	"tickmarch/internal/command"
	"tickmarch/internal/config"
	"tickmarch/internal/session"
	"tickmarch/internal/store"
	"tickmarch/internal/test/testbed"
	"tickmarch/internal/test/virtualpad"
	"tickmarch/platform"
	"tickmarch/platform/sdl"
	"tickmarch/render"
	"tickmarch/sim"
)

// blind takes frames and shows none. It has only the methods that a turn calls.
type blind struct{ app.Renderer }

func (blind) Size() (width, height int)       { return 640, 360 }
func (blind) Draw(*render.Frame) error        { return nil }
func (blind) SetQuality(render.Quality) error { return nil }
func (blind) Status() render.Status           { return render.Status{Quality: render.Low} }

func (blind) Capture(*render.Frame) (*image.RGBA, error) { return nil, errors.New("nothing is drawn") }

// player has a pad in its hands and nothing else. It counts turns, never seconds.
type player struct {
	*app.App
	*virtualpad.Pad
	t   *testing.T
	log bytes.Buffer
}

func newPlayer(t *testing.T, renderer app.Renderer) *player {
	testbed.Desktop(t)
	virtualpad.Isolate(t)
	runtime.LockOSThread()
	window, err := sdl.Open(sdl.Config{Width: 640, Height: 360})
	testbed.Must(t, err)
	t.Cleanup(func() { testbed.Must(t, window.Close()) })
	p := &player{t: t}
	p.App, err = app.New(app.Config{
		Settings: config.Defaults(), Window: window, Renderer: renderer, Log: &p.log,
		Game: session.Config{
			Live: true, Title: true, Folder: store.Folder(t.TempDir()),
			Generate: func(c sim.Config) (*sim.World, error) { return testbed.Generate(t, c), nil },
		},
	})
	testbed.Must(t, err)
	t.Cleanup(func() { testbed.Must(t, p.Close()) })
	p.Settings.Lessons = false // They have tests of their own.
	p.wait(2)
	p.Pad = virtualpad.Plug(t)
	p.wait(2)
	return p
}

func (p *player) wait(turns int) {
	for range turns {
		testbed.Must(p.t, p.Turn())
	}
}

// settle waits for the search of a path, as a script does after any command.
func (p *player) settle() {
	script, err := command.ReadScript("settle", strings.NewReader("report"))
	testbed.Must(p.t, err)
	testbed.Must(p.t, p.Run(script))
}

// tap leaves a person's time between presses.
func (p *player) tap(buttons ...platform.PadButton) {
	for _, button := range buttons {
		p.Hold(button, true)
		p.wait(1)
		p.settle()
		p.Hold(button, false)
		p.wait(24)
	}
}

func (p *player) until(what string, turns int, done func() bool) {
	p.t.Helper()
	for ; !done(); turns-- {
		if turns == 0 {
			p.t.Fatalf("%s never came: %+v\n%s", what, p.Report(), &p.log)
		}
		p.wait(1)
	}
}

func (p *player) boardOpen() bool { return slices.Contains(p.Report().Paused, "panel") }

// pointAt pushes the left stick towards a cell until the cursor is within some pixels of it.
func (p *player) pointAt(cell sim.Cell, within float64) {
	p.t.Helper()
	p.until("the cursor", 2000, func() bool {
		x, y := p.PixelOf(cell.Centre())
		fromX, fromY := p.Pointer()
		dx, dy := float64(x-fromX), float64(y-fromY)
		far := math.Hypot(dx, dy)
		push := min(0.5+far/100, 1) / max(far, 1)
		p.Tilt(platform.LeftStick, dx*push, dy*push)
		return far < within
	})
	p.Tilt(platform.LeftStick, 0, 0)
	p.wait(24)
}

// marchToCursor takes the first way that is offered, if the night would fall on the march.
func (p *player) marchToCursor() {
	p.tap(platform.PadA)
	if p.boardOpen() && p.World().Player().RouteLeft == 0 {
		p.tap(platform.PadA)
	}
}

func (p *player) neighbour() sim.Cell {
	w := p.World()
	for i := range w.Map().Settlements() {
		if _, known := w.Quote(i); known && i != w.Map().Capital() {
			_, at := w.Map().Settlement(i)
			return at
		}
	}
	p.t.Fatal("home has no neighbour")
	return 0
}

// seekBandits marches on the nearest who lie in wait, until some attack.
func (p *player) seekBandits() {
	w := p.World()
	p.until("an ambush", 1<<15, func() bool {
		at, found := testbed.NearestLurker(w)
		switch {
		case w.Below():
		case w.Deciding():
			p.wait(96) // The screen ignores the first second.
			p.tap(platform.PadA)
		case p.boardOpen():
			p.wait(32)
			p.tap(platform.PadB)
		case found && w.Player().RouteLeft == 0:
			p.tap(platform.PadUp)
			p.pointAt(at, 3)
			p.marchToCursor() // The order lifts the pause.
		}
		return w.Below()
	})
}

func (p *player) nearestEnemy() (way sim.Vec) {
	w := p.World()
	for _, body := range w.AppendBodies(nil, 300*sim.TileUnits) {
		to := w.Player().Pos.To(body.Pos)
		if body.Hunting && body.Health > 0 && (way == sim.Vec{} || to.Len() < way.Len()) {
			way = to
		}
	}
	return way
}

// fight turns to the nearest enemy, closes in, and swings and casts for as long as is asked.
func (p *player) fight(done func() bool) {
	w, turn := p.World(), 0
	p.until("the fight's end", 1<<12, func() bool {
		way, facing := p.nearestEnemy(), w.Avatar().Facing
		bearing := func(v sim.Vec) float64 { return math.Atan2(float64(v.Y), float64(v.X)) }
		off := math.Remainder(bearing(way)-bearing(facing), 2*math.Pi)
		p.Tilt(platform.RightStick, 6*off, 0)
		p.Tilt(platform.LeftStick, math.Sin(off), -math.Cos(off))
		turn++
		p.Hold(platform.PadRT, turn%4 < 2 && way.Len() < 12*sim.TileUnits)
		p.Hold(platform.PadRB, turn%4 < 2 && math.Abs(off) < 0.05)
		p.Hold(platform.PadLB, turn%4 < 2 && w.Player().Health < sim.FullHealth/2)
		return done() || w.Dead()
	})
}

func TestAPadAlonePlaysFromTheTitleThroughATradeAMarchAndAFight(t *testing.T) {
	p := newPlayer(t, blind{})
	p.tap(platform.PadA)
	p.wait(20)
	p.tap(platform.PadA)
	w := p.World()
	if w.Mode() != sim.Campaign {
		t.Fatalf("the title's first button began no campaign\n%s", &p.log)
	}

	coin := w.Campaign().Coin
	p.tap(platform.PadX, platform.PadDown, platform.PadDown, platform.PadDown)
	p.tap(platform.PadA, platform.PadA, platform.PadB)
	if c := w.Campaign(); c.Sacks != 2 || c.Coin >= coin || p.boardOpen() {
		t.Fatalf("the trade left %d sacks and %d coin", c.Sacks, c.Coin)
	}

	goal := p.neighbour()
	p.pointAt(goal, 8)
	p.marchToCursor()
	p.tap(platform.PadRS)
	p.until("the market at the march's end", 1<<13, p.boardOpen)
	if at := w.Player().Pos.Cell(); at != goal {
		t.Fatalf("the march ended at %v, and not at %v", at, goal)
	}

	p.seekBandits()
	bandits := w.Avatar().Ambushers
	p.Hold(platform.PadLT, true)
	p.wait(2)
	blocked := w.Avatar().Blocking
	p.Hold(platform.PadLT, false)
	swung := false
	p.fight(func() bool {
		swung = swung || w.Avatar().Cooldowns[sim.Swing].Left > 0
		return swung && w.Avatar().Ambushers < bandits
	})
	if !blocked || w.Dead() {
		t.Fatalf("blocked: %t; dead: %t, with %d of %d bandits left", blocked, w.Dead(), w.Avatar().Ambushers, bandits)
	}

	p.Unplug()
	p.wait(2)
	if paused := p.Report().Paused; !slices.Equal(paused, []string{"player"}) || w.Avatar().Walking != (sim.Vec{}) {
		t.Errorf("without the pad the pause is %v, and the walk %v", paused, w.Avatar().Walking)
	}
}
