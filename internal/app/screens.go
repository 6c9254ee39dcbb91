package app

import (
	"bytes"
	"fmt"
	"image/png"

	"tickmarch/internal/command"
	"tickmarch/sim/clock"
)

// screens is the app as commands see it.
type screens struct{ app *App }

func (s screens) ExcludeTurn(reason string)           { s.app.meter.ExcludeTurn(reason) }
func (s screens) OpenMenu()                           { s.app.ui.OpenMenu() }
func (s screens) Back()                               { s.app.ui.Back() }
func (s screens) OpenConsole()                        { s.app.ui.OpenConsole() }
func (s screens) ToggleOverview()                     { s.app.ui.ToggleOverview() }
func (s screens) ToggleBoard(c command.Command) error { return s.app.ui.ToggleBoard(c.Verb) }
func (s screens) PlanJourney(c command.Command) error { return s.app.ui.PlanJourney(c.Cell()) }
func (s screens) PlanWait(c command.Command) error    { return s.app.ui.PlanWait(clock.Tick(c.N)) }
func (s screens) PlanCampaign()                       { s.app.ui.OpenNewCampaign() }
func (s screens) ToggleHUD()                          { s.app.options.toggleHUD() }
func (s screens) ToggleHUDDetails()                   { s.app.ui.ToggleHUDDetails() }
func (s screens) ToggleFullscreen() error             { return command.Refused(s.app.options.toggleFullscreen()) }
func (s screens) PrintReport() error                  { return s.app.printReport() }

func (s screens) Look(c command.Command) error {
	s.app.controls.centreCursor()
	if camera := s.app.display.camera(); c.Given {
		camera.LookAt(c.Cell().Centre())
	} else {
		camera.Follow()
	}
	return nil
}

func (s screens) Pan(c command.Command) error {
	s.app.display.camera().Pan(float32(c.X), float32(c.Y))
	return nil
}

func (s screens) Zoom(c command.Command) error {
	s.app.display.camera().SetZoom(int(c.N) - 1)
	return nil
}

func (s screens) ZoomBy(c command.Command) error {
	if camera := s.app.display.camera(); c.Given {
		x, y := s.app.ui.Pointer()
		camera.ZoomAt(int(c.X), x, y)
	} else {
		camera.Zoom(int(c.X))
	}
	return nil
}

// Quit treats a second request as "quit anyway", because the player cannot answer a dialog on a lost display.
func (s screens) Quit(c command.Command) error {
	asked, seen := s.app.ui.Asking(command.Quit)
	if asked && !seen {
		return nil
	}
	err := s.app.session.Quit(c.Anyway || asked)
	s.app.quit = err == nil
	return err
}

func (s screens) Screenshot(c command.Command) error {
	picture, err := s.app.Capture()
	if err != nil {
		return fmt.Errorf("cannot take the screenshot %s: %w", c.Text, err)
	}
	return s.app.session.Saves().WriteScreenshot(c.Text, func() ([]byte, error) {
		var file bytes.Buffer
		err := png.Encode(&file, picture)
		return file.Bytes(), err
	})
}

func (s screens) Help(c command.Command) error {
	a := s.app
	lines := command.Explain(c.Text)
	if lines == nil {
		return command.Refuse(fmt.Sprintf("there is no command %q", c.Text))
	}
	for _, line := range lines {
		a.ui.Print(line)
		if !a.ui.ConsoleOpen() {
			fmt.Fprintln(a.Log, line)
		}
	}
	return nil
}
