package app

import (
	"errors"
	"image"
	"io"
	"time"

	"tickmarch/internal/command"
	"tickmarch/internal/session"
	"tickmarch/internal/view"
	"tickmarch/pacing"
	"tickmarch/platform"
	"tickmarch/render"
	"tickmarch/sim"
)

// withNulls fills each missing part with one that does nothing, so that the turn has no special cases.
func (c Config) withNulls() Config {
	if c.Window == nil {
		c.Window = noWindow{}
	}
	if c.Speaker == nil {
		c.Speaker = noSpeaker{}
	}
	if c.Beat == nil {
		c.Beat = noBeat{}
	}
	if c.Now == nil {
		c.Now = func() time.Duration { return 0 }
	}
	if c.Out == nil {
		c.Out = io.Discard
	}
	if c.Log == nil {
		c.Log = io.Discard
	}
	return c
}

type noWindow struct{}

func (noWindow) Poll() []platform.Event  { return nil }
func (noWindow) RefreshRate() int        { return 0 }
func (noWindow) ToggleFullscreen() error { return command.Refuse("there is no window") }
func (noWindow) SetTextInput(bool)       {}
func (noWindow) CaptureMouse(bool)       {}

func (noWindow) Clipboard() string         { return "" }
func (noWindow) SetClipboard(string) error { return command.Refuse("there is no window") }

type noBeat struct{}

func (noBeat) Wait() time.Duration { return 0 }
func (noBeat) Stats() pacing.Stats { return pacing.Stats{} }
func (noBeat) ResetStats()         {}

// noDisplay has a camera, so that the commands for one need no special case either.
type noDisplay struct{ unseen view.Camera }

func (d *noDisplay) camera() *view.Camera               { return &d.unseen }
func (*noDisplay) draw() error                          { return nil }
func (*noDisplay) showWorld(bool)                       {}
func (*noDisplay) showProgress(session.Progress)        {}
func (*noDisplay) status() render.Status                { return render.Status{Mode: render.NoSwapchain} }
func (*noDisplay) scale() float32                       { return 1 }
func (*noDisplay) cellAt(_, _ float32) (sim.Cell, bool) { return 0, false }
func (*noDisplay) close()                               {}

func (*noDisplay) capture() (*image.RGBA, error) {
	return nil, errors.New("a headless run draws nothing; use --offscreen for screenshots")
}
