package smoke

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"io"
	"math"
	"slices"
	"strings"

	"tickmarch/internal/app"
	"tickmarch/internal/command"
	"tickmarch/internal/config"
	"tickmarch/internal/replay"
	"tickmarch/internal/session"
	"tickmarch/pacing"
	"tickmarch/platform"
	"tickmarch/platform/sdl"
	"tickmarch/render"
	"tickmarch/render/vk"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

// Seed is that of the world that every scene plays in.
const Seed = 7

var errInterrupted = errors.New("interrupted")

// Setup describes a stage.
type Setup struct {
	Renderer  vk.Config // with the size, and no Surface
	Offscreen bool
	Parties   int
	Paced     bool // on the beat and the real clock; otherwise as fast as it goes, with still water

	RequireHardware bool

	Generate func(sim.Config) (*sim.World, error) // nil is sim.New
	Watch    *replay.Recording                    // is played in place of a new world
	Input    func() []platform.Event              // is asked at each poll of a window, in place of a player
	Stop     <-chan struct{}                      // closed to end the game
	Log      io.Writer                            // takes the game's warnings
}

// Stage is the real game on real Vulkan, driven by a program. After an error it
// does nothing more, and Close returns the error.
type Stage struct {
	*app.App
	world    *sim.World // Scenes step it directly, to skip what they need not draw.
	window   *sdl.Window
	renderer *vk.Renderer
	beat     *pacing.Beat
	err      error
}

// Open sets a stage up.
func Open(setup Setup) (*Stage, error) {
	s := new(Stage)
	s.err = s.open(setup)
	if s.err != nil {
		return nil, s.Close()
	}
	return s, nil
}

func (s *Stage) open(setup Setup) (err error) {
	c := app.Config{
		Settings: config.Defaults(), Stop: setup.Stop, Log: setup.Log,
		Game: session.Config{Seed: Seed, Watch: setup.Watch},
	}
	if setup.Generate == nil {
		setup.Generate = sim.New
	}
	c.Game.Generate = func(asked sim.Config) (_ *sim.World, err error) {
		s.world, err = setup.Generate(asked)
		return s.world, err
	}
	c.Settings.Parties = config.Parties(setup.Parties)
	if !setup.Offscreen {
		config := sdl.Config{Title: "Tickmarch", Width: setup.Renderer.Width, Height: setup.Renderer.Height}
		s.window, err = sdl.Open(config)
		if err != nil {
			return err
		}
		c.Window = closeOnly{s.window, setup.Input}
		setup.Renderer.Surface = s.window
	}
	s.renderer, err = vk.New(setup.Renderer)
	if err != nil {
		return err
	}
	status := s.renderer.Status()
	if setup.RequireHardware && status.Software {
		return fmt.Errorf("%s is no hardware GPU, and --require-hardware was given", status.Device)
	}
	c.Renderer = s.renderer
	if !setup.Paced && !setup.Renderer.DryRun && status.Software && status.Quality.Features().PerPixel {
		c.Renderer = &frameSkipper{Renderer: s.renderer}
	}
	if setup.Paced {
		s.beat, err = pacing.NewBeat(clock.StepsPerSecond, pacing.WithLockedThread())
		if err != nil {
			return err
		}
		c.Beat = s.beat
		c.Now = pacing.Now
	}
	s.App, err = app.New(c)
	return err
}

// frameSkipper skips most frames that would take a software device a second. Captures are always drawn.
type frameSkipper struct {
	*vk.Renderer
	scenes int
}

func (s *frameSkipper) Draw(frame *render.Frame) error {
	const oneIn = 128
	if !frame.Scene.Empty() {
		s.scenes++
		if s.scenes%oneIn != 1 {
			return nil
		}
	}
	return s.Renderer.Draw(frame)
}

// Close frees everything, and counts any validation message as an error.
func (s *Stage) Close() error { return errors.Join(s.release(), s.checkValidation()) }

func (s *Stage) release() error {
	err := s.err
	if s.App != nil {
		err = errors.Join(err, s.App.Close())
	}
	if s.beat != nil {
		err = errors.Join(err, s.beat.Close())
	}
	if s.renderer != nil {
		s.renderer.Close()
	}
	if s.window != nil && (s.renderer == nil || !s.Status().Abandoned) {
		err = errors.Join(err, s.window.Close())
	}
	return err
}

// checkValidation comes after release, which may add messages of its own.
func (s *Stage) checkValidation() error {
	if s.renderer == nil || s.Status().ValidationMessages == 0 {
		return nil
	}
	return Failure{"validation messages on standard error", "0", fmt.Sprint(s.Status().ValidationMessages)}
}

// Status is the renderer's.
func (s *Stage) Status() render.Status { return s.renderer.Status() }

// Vulkan is the underlying renderer, which skips no frame.
func (s *Stage) Vulkan() *vk.Renderer { return s.renderer }

// Do runs commands that are separated by semicolons.
func (s *Stage) Do(commands string) {
	script, err := command.ReadScript("scene", strings.NewReader(strings.ReplaceAll(commands, ";", "\n")))
	s.Fail(err)
	s.Perform(script)
}

// Perform runs a script.
func (s *Stage) Perform(script *command.Script) {
	if s.err != nil {
		return
	}
	err := s.Run(script)
	if s.Stopped() {
		s.Fail(errInterrupted)
	}
	s.Fail(err)
}

// Fail keeps the first error.
func (s *Stage) Fail(err error) { s.err = cmp.Or(s.err, err) }

// Err is the first error.
func (s *Stage) Err() error { return s.err }

// require stops the scene if a precondition does not hold.
func (s *Stage) require(holds bool, otherwise Failure) {
	if !holds {
		s.Fail(otherwise)
	}
}

// picture is blank after an error.
func (s *Stage) picture(capture func() (*image.RGBA, error)) (picture *image.RGBA) {
	if s.err == nil {
		picture, s.err = capture()
	}
	if s.err != nil {
		return image.NewRGBA(image.Rect(0, 0, 1, 1))
	}
	return picture
}

func (s *Stage) captureFrame(frame *render.Frame) *image.RGBA {
	return s.picture(func() (*image.RGBA, error) { return s.renderer.Capture(frame) })
}

// skipTo runs the map without drawing until an hour of a day.
func (s *Stage) skipTo(day, hour int) {
	for w := s.world; w.Tick() < clock.Tick(0).AfterMinutes(uint64((day-1)*24+hour)*60); {
		w.Step()
	}
}

// MarchTo marches to the nearest cell that matches, as fast as may be and never tiring. An ambush ends it early.
func (s *Stage) MarchTo(matches func(sim.Cell) bool) {
	w := s.World()
	from := w.Player().Pos.Cell()
	goal := sim.Cell(0)
	nearest := math.MaxInt
	for c := range sim.Cell(sim.MapSide * sim.MapSide) {
		if dx, dy := from.To(c); dx*dx+dy*dy < nearest && w.Map().Connected(from, c) && matches(c) {
			goal, nearest = c, dx*dx+dy*dy
		}
	}
	s.require(nearest < math.MaxInt, Failure{"cells of the wanted kind to march to", "at least one", "none"})
	for s.Do(fmt.Sprintf("goto %d %d; simspeed 128", goal.X(), goal.Y())); s.err == nil && w.Player().RouteLeft > 0; {
		s.Do("set sp 110; turns 1")
	}
	s.Do("simspeed 1")
}

// findTrouble marches at lurking bandits until some pull the player down.
func (s *Stage) findTrouble() {
	w := s.World()
	s.skipTo(1, 11)
	for tries := 0; tries < 20 && s.err == nil && !w.Below(); tries++ {
		lurking := map[sim.Cell]bool{}
		for id := range w.Parties() {
			if p := w.Party(id); p.Errand == sim.Lurking {
				lurking[p.Drawn.Cell()] = true
			}
		}
		s.MarchTo(func(c sim.Cell) bool { return lurking[c] })
	}
	s.require(w.Below(), Failure{"ambushes in 20 marches at lurking bandits", "one", "none"})
}

// closeOnly is a window that can only be closed, so that a stray key or mouse changes no scene.
type closeOnly struct {
	*sdl.Window
	input func() []platform.Event
}

func (w closeOnly) Poll() []platform.Event {
	events := slices.DeleteFunc(w.Window.Poll(), func(e platform.Event) bool { return e.Kind != platform.Quit })
	if w.input != nil {
		events = append(events, w.input()...)
	}
	return events
}

func (closeOnly) CaptureMouse(bool) {}
