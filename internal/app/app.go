// Package app is the turn: it polls input, lets the door say how many steps to
// run, draws once and waits on the beat. It sees the window, the renderer and
// the beat through small interfaces, so headless is the same loop.
package app

import (
	"errors"
	"image"
	"io"
	"time"

	"tickmarch/internal/config"
	"tickmarch/internal/replay"
	"tickmarch/internal/store"
	"tickmarch/internal/ui"
	"tickmarch/pacing"
	"tickmarch/pacing/promote"
	"tickmarch/platform"
	"tickmarch/render"
	"tickmarch/sim"
)

// Window is where input comes from.
type Window interface {
	Poll() []platform.Event
	RefreshRate() int
	ToggleFullscreen() error
	SetTextInput(on bool)
	CaptureMouse(on bool)
}

// Renderer is where frames go.
type Renderer interface {
	Size() (width, height int)
	Draw(*render.Frame) error
	Capture(*render.Frame) (*image.RGBA, error)
	Status() render.Status
}

// Beat is what a turn waits on.
type Beat interface {
	Wait() (late time.Duration)
	Stats() pacing.Stats
	ResetStats()
}

// Config is what an app is made of. Whatever is left zero is done without.
type Config struct {
	Window   Window
	Renderer Renderer
	Beat     Beat
	Now      func() time.Duration // times the phases of a turn, and the water's ripples
	Stop     <-chan struct{}      // closed to end the game

	Out, Log io.Writer // for reports, and for everything else
	Settings config.Settings
	Folder   store.Folder
	// Live is set when a person plays and no script does. Only then are there autosaves.
	Live bool

	// The first world is the recording's, or else the loaded one, or else the seed's.
	Watch *replay.Recording
	Load  store.Loaded
	Seed  uint64
	// NewSeed gives the seed of a new world when none is named.
	NewSeed func() uint64
	// Generate makes a new world. The default is sim.New.
	Generate func(sim.Config) (*sim.World, error)

	Record, Trace string // files to write
}

// App is a running game.
type App struct {
	Config
	world  *sim.World
	worlds uint64 // how many there have been, so that aims die with theirs
	game   store.GameID
	door   promote.Door
	scene  scene
	quit   bool

	ui       *ui.UI
	screen   *screen
	controls controls
	march    march
	files    files
	tape     tape
	viewer   viewer
	meter    meter
	seen     sighting
}

// New makes the first world, and gets ready for the first turn.
func New(c Config) (*App, error) {
	a := &App{Config: c, ui: ui.New()}
	a.fillInBlanks()
	a.scene.hud, a.files.writer = c.Settings.HUD, store.NewWriter(c.Folder)
	err := a.meter.startTrace(c.Trace)
	if err == nil && c.Renderer != nil {
		a.screen = newScreen(c.Settings.Size)
		_, err = a.beginFrame()
	}
	if err == nil {
		err = a.openFirstWorld()
	}
	if err != nil {
		return nil, errors.Join(err, a.release())
	}
	return a, nil
}

// World is the world being played. It is replaced by a new or a loaded one.
func (a *App) World() *sim.World { return a.world }

// Turn is one pass of the loop.
func (a *App) Turn() error {
	a.wait()
	a.handle(a.Window.Poll())
	a.collectBackgroundWork()
	for range a.door.PromoteTurnTicks(a.situation()) {
		a.step()
		if a.door.Lapsed(a.situation()) {
			break
		}
	}
	a.finishStepping()
	return a.draw()
}

func (a *App) wait() {
	a.Beat.Wait()
	a.meter.beginTurn(a.Now())
}

func (a *App) collectBackgroundWork() {
	a.show(a.collectRoute(false))
	a.show(a.collectFile(false))
	a.show(a.tape.newFailure())
}

func (a *App) step() {
	before := a.world.Tick()
	if a.watching() {
		a.stepReplay()
	} else {
		a.tape.stepping = true
		a.world.Step()
		a.tape.stepped(a.world)
	}
	a.meter.countStep(a.world.Tick() == before+1, a.door.Buyer())
}

func (a *App) finishStepping() {
	a.countDownSingleSteps()
	a.announceChanges()
	a.autosaveEachSeason()
	a.ui.Turn()
	a.meter.finishStepping(a.Now())
}

// Close autosaves, waits for what is being written, and frees what the app made.
func (a *App) Close() error {
	err := errors.Join(a.collectFile(true), a.autosave(), a.collectFile(true), a.viewer.diverged)
	return errors.Join(err, a.release())
}

func (a *App) release() error {
	if a.screen != nil {
		a.screen.view.Close()
	}
	return errors.Join(a.tape.close(a.world), a.meter.stopTrace())
}
