package timedemo

import (
	"errors"
	"image"
	"testing"
	"time"

	"tickmarch/internal/app"
	"tickmarch/internal/config"
	"tickmarch/internal/session"
	"tickmarch/internal/test/testbed"
	"tickmarch/render"
	"tickmarch/sim"
)

// card is a renderer and a clock. It has two frames in flight, as the real one has.
type card struct {
	now      time.Duration
	cpu, gpu time.Duration    // of a frame
	done     [2]time.Duration // when the last two frames will have been drawn
	size     image.Point
	status   render.Status
	seconds  []float32 // of each frame that was shown
	onDraw   func() (shown bool)
}

func newCard() *card {
	return &card{cpu: time.Millisecond, size: image.Pt(160, 90), status: render.Status{Quality: render.Low}}
}

func (c *card) Now() time.Duration        { return c.now }
func (c *card) Size() (width, height int) { return c.size.X, c.size.Y }
func (c *card) Status() render.Status     { return c.status }
func (c *card) Finish()                   { c.now = max(c.now, c.done[1]) }

// Draw counts meshes and batches for draws, and all else that a frame lists for triangles.
func (c *card) Draw(f *render.Frame) error {
	c.status.Waited = max(c.done[0]-c.now, 0)
	c.now += c.status.Waited + c.cpu
	if c.onDraw != nil && !c.onDraw() {
		return nil
	}
	c.done = [2]time.Duration{c.done[1], max(c.done[1], c.now) + c.gpu}
	c.status.Presented++
	c.status.Draws = len(f.Scene.Meshes) + len(f.Batches)
	c.status.Triangles = len(f.Scene.Instances) + len(f.Scene.Spare) + len(f.Vertices)
	c.seconds = append(c.seconds, f.Seconds)
	return nil
}

func (*card) Capture(*render.Frame) (*image.RGBA, error)           { return nil, errors.ErrUnsupported }
func (*card) SetQuality(render.Quality) error                      { return errors.ErrUnsupported }
func (*card) SetPresentation(render.PresentMode, bool, bool) error { return errors.ErrUnsupported }

// onCard returns a player in the test world.
func onCard(t *testing.T, c *card) *player {
	t.Helper()
	generate := func(sim.Config) (*sim.World, error) { return testbed.World(t), nil }
	game, err := app.New(app.Config{Settings: config.Defaults(), Renderer: c, Game: session.Config{Generate: generate}})
	testbed.Must(t, err)
	t.Cleanup(func() { testbed.Must(t, game.Close()) })
	return newPlayer(game, c, c.Now, render.AutoQuality)
}

func script(t *testing.T, text string) demo {
	t.Helper()
	d, err := parseDemo("test", text)
	testbed.Must(t, err)
	return d
}

func played(t *testing.T, c *card, text string) *player {
	t.Helper()
	p := onCard(t, c)
	testbed.Must(t, p.play(script(t, text)))
	return p
}
