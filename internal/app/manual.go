package app

import (
	"tickmarch/internal/command"
	"tickmarch/internal/view"
	"tickmarch/render"
)

// Manual is the parts of a turn, for a tool that has a loop of its own. It takes no input and waits on no beat.
type Manual struct {
	app     *App
	display *drawnDisplay
}

// Manual is only for an app that has a Renderer.
func (a *App) Manual() Manual { return Manual{a, a.display.(*drawnDisplay)} }

// Do carries out a command as a script would, but returns a refusal too.
func (m Manual) Do(c command.Command) error { return m.app.doAndWait(c) }

// Step runs the world for one turn, and returns how many steps that was.
func (m Manual) Step() (steps int) {
	work := m.app.session.Turn()
	m.app.ui.Turn()
	return work.Steps
}

// Compose builds the frame that a turn would draw. It lasts until the next call.
func (m Manual) Compose() (*render.Frame, error) {
	if _, err := m.display.beginFrame(); err != nil {
		return nil, err
	}
	m.display.compose(false)
	return &m.display.frame, nil
}

// View is what streams the tiles and meshes of those frames.
func (m Manual) View() *view.View { return m.display.view }
