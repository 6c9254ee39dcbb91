package app

import (
	"fmt"
	"slices"

	"tickmarch/internal/config"
	"tickmarch/internal/session"
	"tickmarch/internal/timing"
	"tickmarch/render"
)

// options makes the window and the renderer follow the settings, and keeps what the player changes.
// Every other setting is read where it is used.
type options struct {
	app      *App
	applied  config.Settings        // what the window and the renderer have
	windowed config.Size            // what the window was last given
	writer   *config.SettingsWriter // nil unless a person plays
}

func newOptions(a *App) *options {
	o := &options{app: a, windowed: a.Settings.Size}
	a.ui.UseDisplay(o)
	o.dropUnavailableMode()
	o.applied = a.Settings
	if a.Game.Live && a.SettingsFile != "" {
		o.writer = config.NewSettingsWriter(a.SettingsFile, &a.Settings)
	}
	return o
}

// Status, Room and RefreshRate serve the options pages.
func (o *options) Status() render.Status     { return o.app.display.status() }
func (o *options) Room() (width, height int) { return o.app.Window.Room() }
func (o *options) RefreshRate() int          { return o.app.Window.RefreshRate() }

// dropUnavailableMode falls back to auto if the display lacks the chosen present mode.
// It runs before the writer is made, so that the file keeps the chosen mode.
func (o *options) dropUnavailableMode() {
	s, status := &o.app.Settings, o.Status()
	mode := render.PresentMode(s.Present)
	if mode == "" || len(status.Offered) == 0 || slices.Contains(status.Offered, mode) {
		return
	}
	s.Present = ""
	const format = "the settings ask for %s, which this display does not offer, so it is %s"
	o.reportFailure(fmt.Errorf(format, mode, status.Mode))
}

func (o *options) turn() {
	o.apply()
	if o.writer != nil {
		o.reportWriteError(o.writer.Turn())
	}
}

func (o *options) close() {
	if o.writer != nil {
		o.reportWriteError(o.writer.Close())
	}
}

func (o *options) reportFailure(err error) {
	host{o.app}.Notify(session.Notice{Text: err.Error(), Tone: session.Failure})
}

func (o *options) reportWriteError(err error) {
	if err != nil {
		o.reportFailure(fmt.Errorf("%w (the change holds for this run)", err))
	}
}

// apply passes changed settings on. It undoes a change that fails, before the writer sees it.
func (o *options) apply() {
	a := o.app
	s, had := &a.Settings, &o.applied
	if s.Fullscreen != had.Fullscreen && o.fails("full screen", a.Window.ToggleFullscreen()) {
		s.Fullscreen = had.Fullscreen
	}
	o.applySize()
	if s.Quality != had.Quality && o.fails("the quality", a.display.setQuality(render.Quality(s.Quality))) {
		s.Quality = had.Quality
	}
	presents := s.Present != had.Present || s.HoldRate != had.HoldRate || s.Smooth != had.Smooth
	if presents && o.fails("the present mode", a.display.setPresentation(s)) {
		s.Present = had.Present
		s.HoldRate = had.HoldRate
		s.Smooth = had.Smooth
	}
	if s.InterfaceSize != had.InterfaceSize {
		a.meter.ExcludeTurn("options")
	}
	o.applied = *s
}

// applySize waits for the end of full screen, after which a desktop gives the window the size that it had before.
func (o *options) applySize() {
	s := &o.app.Settings
	if s.Size == o.windowed || s.Fullscreen {
		return
	}
	if o.fails("the window's size", o.app.Window.SetSize(s.Size.Width, s.Size.Height)) {
		s.Size = o.windowed
	}
	o.windowed = s.Size
}

// fails reports a change's error, if it has one. The turn is not timed, because a change can be slow.
func (o *options) fails(what string, err error) bool {
	o.app.meter.ExcludeTurn("options")
	if err != nil {
		o.reportFailure(fmt.Errorf("cannot change %s: %w", what, err))
	}
	return err != nil
}

// toggleFullscreen carries out the fullscreen command. Its caller reports a failure.
func (o *options) toggleFullscreen() error {
	if err := o.app.Window.ToggleFullscreen(); err != nil {
		return err
	}
	o.applied.Fullscreen = !o.applied.Fullscreen
	o.forThisRun(func() { o.app.Settings.Fullscreen = o.applied.Fullscreen })
	return nil
}

func (o *options) toggleHUD() {
	o.forThisRun(o.app.ui.ToggleHUD)
}

// forThisRun makes a change that is not saved, so that a stray key press does not alter later games and scripts.
func (o *options) forThisRun(change func()) {
	if o.writer == nil {
		change()
		return
	}
	o.writer.SetTransient(change)
}

// setQuality also clears the measurements that auto quality steps down by.
func (d *drawnDisplay) setQuality(quality render.Quality) error {
	if err := d.app.Renderer.SetQuality(quality); err != nil {
		return err
	}
	d.lowered = false
	d.strain = timing.Strain{}
	return nil
}

func (d *drawnDisplay) setPresentation(s *config.Settings) error {
	d.strain = timing.Strain{}
	return d.app.Renderer.SetPresentation(render.PresentMode(s.Present), s.HoldRate, s.Smooth)
}
