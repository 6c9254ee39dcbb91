package app

import (
	"cmp"
	"context"
	"errors"
	"image"
	"io"
	"time"

	"tickmarch/internal/command"
	"tickmarch/internal/config"
	"tickmarch/internal/session"
	"tickmarch/internal/view"
	"tickmarch/pacing"
	"tickmarch/platform"
	"tickmarch/render"
	"tickmarch/sim"
)

// withNulls fills each missing part with one that does nothing, so that the turn has no special cases.
func (c Config) withNulls() Config {
	c.Window = cmp.Or[Window](c.Window, noWindow{})
	c.Speaker = cmp.Or[Speaker](c.Speaker, noSpeaker{})
	c.Beat = cmp.Or[Beat](c.Beat, noBeat{})
	c.Out = cmp.Or(c.Out, io.Discard)
	c.Log = cmp.Or(c.Log, io.Discard)
	if c.Now == nil {
		c.Now = func() time.Duration { return 0 }
	}
	return c
}

var errNoWindow = command.Refuse("there is no window")

type noWindow struct{}

func (noWindow) Poll() []platform.Event    { return nil }
func (noWindow) RefreshRate() int          { return 0 }
func (noWindow) Room() (width, height int) { return 0, 0 }
func (noWindow) ToggleFullscreen() error   { return errNoWindow }
func (noWindow) SetSize(_, _ int) error    { return errNoWindow }
func (noWindow) SetTextInput(bool)         {}
func (noWindow) CaptureMouse(bool)         {}
func (noWindow) Clipboard() string         { return "" }
func (noWindow) SetClipboard(string) error { return errNoWindow }

type noBeat struct{}

func (noBeat) Wait() time.Duration { return 0 }
func (noBeat) Stats() pacing.Stats { return pacing.Stats{} }
func (noBeat) ResetStats()         {}

func (noBeat) WaitPolling(context.Context, time.Duration, func()) (time.Duration, error) {
	return 0, nil
}

// noDisplay has a camera, so that the commands for one need no special case either.
type noDisplay struct{ unseen view.Camera }

func (d *noDisplay) camera() *view.Camera                 { return &d.unseen }
func (*noDisplay) draw() error                            { return nil }
func (*noDisplay) showWorld(bool)                         {}
func (*noDisplay) showProgress(session.Progress)          {}
func (*noDisplay) status() render.Status                  { return render.Status{Mode: render.NoSwapchain} }
func (*noDisplay) minimised() bool                        { return false }
func (*noDisplay) scale() float32                         { return 1 }
func (*noDisplay) cellAt(_, _ float32) (sim.Cell, bool)   { return 0, false }
func (*noDisplay) middle() (x, y float32)                 { return 0, 0 }
func (*noDisplay) marks() []view.Mark                     { return nil }
func (*noDisplay) setQuality(render.Quality) error        { return nil }
func (*noDisplay) setPresentation(*config.Settings) error { return nil }
func (*noDisplay) close()                                 {}

func (*noDisplay) capture() (*image.RGBA, error) {
	return nil, errors.New("a headless run draws nothing; use --offscreen for screenshots")
}
