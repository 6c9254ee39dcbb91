package app

import (
	"context"
	"time"

	"tickmarch/platform"
	"tickmarch/render"
)

// pollEvery is as often as most mice report.
const pollEvery = time.Millisecond

// lateLook lets the mouse move the camera between turns, when pictures are drawn between them. A movement that
// is shown has gone through the controls already, so the next turn cannot take more or less of it.
type lateLook struct {
	app    *App
	total  render.Look
	shared render.LateLook
	poll   func() // takeMoves, bound once so that a turn allocates nothing
}

func newLateLook(a *App) *lateLook {
	l := &lateLook{app: a}
	l.poll = l.takeMoves
	return l
}

// awaitTurn waits on the beat, begins the turn and polls the window. If the mouse moves the camera, it polls all along.
func (l *lateLook) awaitTurn() error {
	a := l.app
	if !a.display.status().Smooth || !l.steers() {
		a.Beat.Wait()
		a.meter.BeginTurn(a.Now())
		a.inbox.poll(a.Window, a.Now())
		return nil
	}
	_, err := a.Beat.WaitPolling(context.Background(), pollEvery, l.poll)
	a.meter.BeginTurn(a.Now())
	l.takeMoves()
	return err
}

// steers reports whether a movement of the mouse would move the camera.
func (l *lateLook) steers() bool {
	c := &l.app.controls
	return c.situation().InControl || c.input.Pointer.Pressed()
}

// takeMoves handles the mouse's movement ahead of the keys, which wait for the turn.
// It stops at an event that may end the steering.
func (l *lateLook) takeMoves() {
	a := l.app
	a.inbox.poll(a.Window, a.Now())
	kept, ended := a.inbox.waiting[:0], false
	for _, e := range a.inbox.waiting {
		button := e.Kind == platform.MousePress || e.Kind == platform.MouseRelease
		ended = ended || !l.steers() || e.Kind == platform.FocusLost || button && a.controls.input.Pointer.Pressed()
		if e.Kind == platform.MouseMove && !ended {
			a.controls.handleEvent(e)
		} else {
			kept = append(kept, e)
		}
	}
	a.inbox.waiting = kept
}

func (l *lateLook) turn(left, up float64) {
	l.total.Yaw += left
	l.total.Pitch += up
	l.share()
}

func (l *lateLook) drag(dx, dy float32) {
	l.total.DragX += float64(dx)
	l.total.DragY += float64(dy)
	l.share()
}

func (l *lateLook) share() {
	l.total.At = l.app.inbox.newestAt
	l.shared.Store(l.total)
}

// stamp tells a turn's frame which input it includes, and where to find what comes later.
func (l *lateLook) stamp(f *render.Frame) {
	f.InputAt = l.app.inbox.newestAt
	f.Look = l.total
	f.Late = &l.shared
}
