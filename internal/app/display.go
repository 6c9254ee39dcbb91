package app

import (
	"image"
	"time"

	"tickmarch/internal/art"
	"tickmarch/internal/config"
	"tickmarch/internal/session"
	"tickmarch/internal/timing"
	"tickmarch/internal/ui/hud"
	"tickmarch/internal/view"
	"tickmarch/render"
	"tickmarch/sim"
)

// ripplePeriod is where the animation clock wraps, which keeps a float32 exact however long the game runs.
const ripplePeriod = render.AnimationPeriod * time.Second

// display is all that a headless game lacks.
type display interface {
	draw() error
	capture() (*image.RGBA, error)
	// showWorld switches to the session's world. For a fresh one it bakes the visible tiles before the first turn.
	showWorld(fresh bool)
	showProgress(session.Progress)
	status() render.Status
	minimised() bool
	setQuality(render.Quality) error
	setPresentation(*config.Settings) error
	camera() *view.Camera
	scale() float32
	// cellAt is what a click at a pixel means, on the map or on the overview.
	cellAt(x, y float32) (sim.Cell, bool)
	middle() (x, y float32)
	marks() []view.Mark
	close()
}

// drawnDisplay composes frames for a renderer.
type drawnDisplay struct {
	app      *App
	view     *view.View
	kit      *art.Kit
	frame    render.Frame
	shown    hud.Status
	field    hud.Field
	preview  []sim.Forecast
	size     config.Size // the last that could be seen
	worldMap *sim.Map    // the last that was shown

	strain  timing.Strain
	lowered bool                // the quality has stepped down
	limit   render.QualityLimit // the last that the player was told of
}

func newDrawnDisplay(a *App) *drawnDisplay {
	return &drawnDisplay{app: a, view: view.New(), size: a.Settings.Size}
}

func (d *drawnDisplay) status() render.Status { return d.app.Renderer.Status() }
func (d *drawnDisplay) camera() *view.Camera  { return &d.view.Camera }
func (d *drawnDisplay) close()                { d.view.Close() }

func (d *drawnDisplay) minimised() bool {
	width, height := d.app.Renderer.Size()
	return width <= 0 || height <= 0
}

func (d *drawnDisplay) scale() float32 {
	return art.SizedKitScale(d.size.Width, d.size.Height, d.app.Settings.InterfaceSize)
}

// beginFrame reports whether the frame could be seen.
func (d *drawnDisplay) beginFrame() (visible bool, err error) {
	width, height := d.app.Renderer.Size()
	visible = width > 0 && height > 0
	if visible {
		d.size = config.Size{Width: width, Height: height}
	}
	d.frame.Reset(d.size.Width, d.size.Height)
	d.frame.Seconds = float32((d.app.Now() % ripplePeriod).Seconds())
	if d.kit == nil || d.kit.Scale != d.scale() {
		d.kit, err = art.NewKit(d.scale())
	}
	return visible, err
}

func (d *drawnDisplay) draw() error {
	visible, err := d.beginFrame()
	if err != nil || !visible {
		return err
	}
	if err := d.adaptQuality(); err != nil {
		return err
	}
	d.compose(false)
	d.app.controls.look.stamp(&d.frame)
	err = d.app.Renderer.Draw(&d.frame)
	d.app.meter.FinishDrawing(d.app.Now(), d.status())
	return err
}

func (d *drawnDisplay) capture() (*image.RGBA, error) {
	if _, err := d.beginFrame(); err != nil {
		return nil, err
	}
	d.compose(true)
	for d.app.session.Routes().AwaitPreview() {
		d.frame.Reset(d.size.Width, d.size.Height)
		d.compose(true)
	}
	return d.app.Renderer.Capture(&d.frame)
}

func (d *drawnDisplay) showWorld(fresh bool) {
	camera, world := d.view.Camera, d.app.session.World()
	d.view.Show(world)
	if !fresh && d.worldMap == world.Map() { // seeking leaves the viewer looking at the same place
		d.view.Camera = camera
	}
	d.worldMap = world.Map()
	d.preview = d.preview[:0]
	if _, err := d.beginFrame(); fresh && err == nil { // the next turn meets the same error
		d.compose(true)
	}
}

func (d *drawnDisplay) showProgress(p session.Progress) {
	if visible, err := d.beginFrame(); visible && err == nil {
		d.app.ui.DrawProgress(&d.frame, d.kit, p)
		_ = d.app.Renderer.Draw(&d.frame) // a renderer that has failed says so again on the next turn
	}
}

func (d *drawnDisplay) compose(complete bool) {
	a := d.app
	status := d.status()
	d.updatePreview()
	if a.session.State().Title {
		d.view.Camera.Circle(a.session.World().Player().Pos, a.World().Steps())
	}
	d.view.Draw(&d.frame, a.session.World(), view.Options{
		Kit: d.kit, Quality: status.Quality, Blended: status.Smooth, Complete: complete,
		Overview: a.ui.OverviewOpen(), Preview: d.preview,
		Dragging: a.controls.input.Pointer.Pressed(), Lag: a.session.Pace().StepLag(),
		Eyes: view.Eyes{FieldOfView: a.Settings.FieldOfView, Steady: !a.Settings.HeadBob},
	})
	d.shown = hud.Describe(a.session.World(), a.session.State())
	d.shown.Loop = hud.Loop{
		Renderer: status, Lowered: d.lowered, Refresh: a.Window.RefreshRate(),
		Work: a.meter.Work(), History: &a.meter.History,
	}
	d.shown.Preview = d.preview
	d.field.Survey(a.session.World())
	d.shown.Field = d.field
	d.shown.Halted = a.session.Routes().Halted()
	x, y := a.ui.Pointer()
	d.shown.Locate(a.session.World(), d.view, x, y, d.kit)
	a.ui.Draw(&d.frame, d.kit, &d.shown)
}

// updatePreview forecasts the march that a click would begin.
// The last forecast stays until the next search ends, so that it does not flicker.
func (d *drawnDisplay) updatePreview() {
	a, w := d.app, d.app.session.World()
	if !a.ui.Aiming() || a.session.State().Replay.Watching {
		d.preview = d.preview[:0]
		return
	}
	goal, _ := d.cellAt(a.ui.Pointer())
	route, known := a.session.Routes().Preview(goal)
	if !known {
		return
	}
	d.preview = d.preview[:0]
	switch {
	case route == nil || goal == w.Player().Pos.Cell():
	case session.MarchesPlainly(w, goal):
		d.preview = w.AppendForecasts(d.preview, route)
	default:
		d.preview = w.AppendTravelForecasts(d.preview, route)
	}
}

func (d *drawnDisplay) cellAt(x, y float32) (sim.Cell, bool) {
	if d.app.ui.OverviewOpen() {
		at, ok := d.view.OverviewPosAt(x, y)
		return at.Cell(), ok
	}
	if i, ok := d.view.SettlementAt(x, y); ok { // a settlement is drawn larger than its cell
		_, cell := d.app.session.World().Map().Settlement(i)
		return cell, true
	}
	if mark := d.view.MarkAt(x, y, d.kit); mark != nil {
		return mark.Cell, true
	}
	return d.view.Camera.PosAt(x, y).Cell(), true
}
