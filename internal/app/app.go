// Package app is the turn: it passes input to the session and the session to the
// screen, and waits on the beat. It sees the window, the renderer and the beat
// through small interfaces, so headless is the same loop.
package app

import (
	"context"
	"errors"
	"image"
	"io"
	"slices"
	"time"

	"tickmarch/internal/command"
	"tickmarch/internal/config"
	"tickmarch/internal/input"
	"tickmarch/internal/session"
	"tickmarch/internal/timing"
	"tickmarch/internal/ui"
	"tickmarch/internal/ui/console"
	"tickmarch/pacing"
	"tickmarch/platform"
	"tickmarch/render"
	"tickmarch/sim"
)

// Window is where input comes from.
type Window interface {
	Poll() []platform.Event
	RefreshRate() int
	ToggleFullscreen() error
	Room() (width, height int)
	SetSize(width, height int) error
	SetTextInput(on bool)
	CaptureMouse(on bool)
	console.Clipboard
}

// Renderer is where frames go.
type Renderer interface {
	Size() (width, height int)
	Draw(*render.Frame) error
	Capture(*render.Frame) (*image.RGBA, error)
	Status() render.Status
	SetQuality(render.Quality) error
	SetPresentation(mode render.PresentMode, holdRate, smooth bool) error
}

// Beat is what a turn waits on.
type Beat interface {
	Wait() (late time.Duration)
	WaitPolling(ctx context.Context, every time.Duration, poll func()) (late time.Duration, err error)
	Stats() pacing.Stats
	ResetStats()
}

// Config lists an app's parts. Any of them may be left zero.
type Config struct {
	Game     session.Config // its Parties is taken from the Settings
	Settings config.Settings

	Window   Window
	Renderer Renderer
	Speaker  Speaker
	Beat     Beat
	Now      func() time.Duration // times the phases of a turn, and the water's ripples
	Stop     <-chan struct{}      // closed to end the game

	Out, Log io.Writer // for reports, and for everything else
	Trace    string    // a file to write

	SettingsFile string // where a person's changes to the Settings are kept
}

// App is a running game.
type App struct {
	Config
	session  *session.Session
	commands command.Game
	ui       *ui.UI
	controls controls
	display  display
	options  *options
	sounds   sounds
	meter    timing.Meter
	quit     bool

	inbox inbox
}

// shownGame is what the screens may ask.
type shownGame struct {
	*session.Session
	*session.Saves
	*session.Routes
}

// New makes the first world, and gets ready for the first turn.
func New(c Config) (*App, error) {
	a := &App{Config: c.withNulls()}
	a.Settings.Keys = slices.Clone(c.Settings.Keys) // the options change them
	a.Config.Game.Parties = int(c.Settings.Parties)
	a.Game.Now = a.Now
	a.Game.Closing = a.pollForClosing
	a.session = session.New(a.Game, host{a})
	a.Game.Load.World = nil // so that it can be collected once it is left
	a.commands = a.session.Commands(screens{a})
	a.ui = ui.New(shownGame{a.session, a.session.Saves(), a.session.Routes()}, &a.Settings)
	a.ui.UseClipboard(a.Window)
	a.display = new(noDisplay)
	a.controls = controls{app: a, input: input.New(&a.Settings), look: newLateLook(a)}
	a.sounds = sounds{app: a}
	a.sounds.syncDevice()
	if c.Renderer != nil {
		a.display = newDrawnDisplay(a)
	}
	a.options = newOptions(a)
	if err := a.meter.StartTraced(a.Trace, a.Stop, a.session.Start); err != nil {
		return nil, errors.Join(err, a.Close())
	}
	return a, nil
}

// personPlays is false in a script, in a replay and at the title screen, where no screen or hint opens by itself.
func (a *App) personPlays() bool {
	state := a.session.State()
	return a.Game.Live && !state.Replay.Watching && !state.Title
}

// playerAway reports whether a person's own game is to wait for them.
func (a *App) playerAway() bool {
	waits := a.Game.Live && a.Settings.PauseWhenAway && a.session.Where() == command.InOwnGame
	return waits && (!a.controls.input.Focused() || a.display.minimised())
}

// pauseForReturn keeps a fight from going on at the instant that the player is back, before they have seen it.
func (a *App) pauseForReturn() {
	s := a.session.State()
	held := s.Menu || s.Panel || s.Dead || s.Deciding || s.Lesson
	if s.Away && !held && a.World().InDanger() {
		a.session.Pace().Pause()
	}
}

// World is the world being played. It is replaced by a new or a loaded one.
func (a *App) World() *sim.Reader { return a.session.World() }

// Hash is [session.Session.Hash].
func (a *App) Hash() uint64 { return a.session.Hash() }

// Do carries out a command at once.
func (a *App) Do(c command.Command) error {
	a.ui.BeginCommand()
	err := a.commands.Do(c)
	a.followDecision()
	return err
}

func (a *App) followDecision() { a.ui.FollowDecision(a.session.State().Deciding, a.personPlays()) }

// perform is Do for a person: it shows a refusal or a failure as a notice.
// A refusal because of a cooldown is shown only in the console.
func (a *App) perform(commands ...command.Command) {
	for _, c := range commands {
		if c.Verb == "" {
			continue
		}
		err := a.Do(c)
		if unsaved, is := errors.AsType[session.Unsaved](err); is {
			a.ui.AskToLeave(c, unsaved.Cause)
		}
		if err != nil && (!errors.Is(err, sim.ErrCoolingDown) || a.ui.ConsoleOpen()) {
			host{a}.Notify(session.NoticeOf(err))
			a.sounds.refused()
		}
	}
}

// Turn is one pass of the loop.
func (a *App) Turn() error {
	if err := a.controls.look.awaitTurn(); err != nil {
		return err
	}
	a.controls.handle(a.inbox.take())
	a.options.turn()
	a.pauseForReturn()
	work := a.session.Turn()
	if goal, offered := a.session.TakeOffer(); offered && a.ui.Clear() {
		a.perform(command.OnCell(command.PlanJourney, goal))
	}
	a.followDecision()
	a.ui.Turn()
	if a.personPlays() {
		a.ui.Guide(a.session.State())
	}
	a.sounds.turn(work.Steps)
	a.meter.FinishStepping(a.Now(), work)
	return a.display.draw()
}

// Capture draws the present state, with nothing left unbaked, and returns the picture.
func (a *App) Capture() (*image.RGBA, error) { return a.display.capture() }

// PixelOf is where a point of the map was drawn in the last frame.
func (a *App) PixelOf(p sim.Pos) (x, y float32) { return a.display.camera().Pixel(p) }

// Close autosaves, waits for what is being written, and frees what the app made.
func (a *App) Close() error {
	err := a.session.Close()
	a.options.close()
	a.display.close()
	return errors.Join(err, a.meter.Close())
}
