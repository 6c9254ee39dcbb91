package app

import (
	"bytes"
	"errors"
	"fmt"
	"image/png"

	"tickmarch/internal/command"
	"tickmarch/internal/session"
	"tickmarch/sim"
)

// Do carries out a command at once. Keys, the mouse, buttons, the console and scripts all come through here.
func (a *App) Do(c command.Command) error {
	defer a.session.Review()
	if waitsForDisk[c.Verb] {
		a.meter.Excuse(string(c.Verb))
	}
	if opensOverGame[c.Verb] && a.session.State().Title {
		return nil
	}
	switch c.Verb {
	case command.Menu:
		a.ui.OpenMenu()
	case command.Back:
		a.ui.Back()
	case command.Overview:
		a.ui.ToggleOverview()
	case command.Market, command.Jobs, command.Journal:
		return a.ui.ToggleBoard(c.Verb)
	case command.Console:
		a.ui.OpenConsole()
	case command.HUD:
		a.options.toggleHUD()
	case command.Look, command.Pan, command.Zoom, command.ZoomBy:
		a.moveCamera(c)
	case command.Fullscreen:
		return session.Refused(a.options.toggleFullscreen())
	case command.Screenshot:
		return a.screenshot(c.Text)
	case command.Report:
		return a.printReport()
	case command.Help:
		return a.help(c.Text)
	case command.Quit:
		return a.quitIfSaved(c)
	case command.Turns:
		return session.Refuse("turns is for scripts; step lets turns run here")
	default:
		return a.session.Do(c)
	}
	return nil
}

// opensOverGame holds the screens that the title screen has no use for.
var opensOverGame = map[command.Verb]bool{command.Menu: true, command.Overview: true, command.Market: true, command.Jobs: true, command.Journal: true}

// waitsForDisk holds the commands that may hold up a turn, through no fault of the simulation, the drawing or the system.
var waitsForDisk = map[command.Verb]bool{
	command.New: true, command.NewCampaign: true, command.NewSandbox: true, command.Title: true, command.Watch: true,
	command.Load: true, command.Quickload: true, command.Continue: true, command.Retry: true,
	command.Save: true, command.Quicksave: true, command.Screenshot: true, command.Seek: true, command.Quit: true,
}

// quitIfSaved takes a second closing of the window for an answer, since a lost display can give no other.
func (a *App) quitIfSaved(c command.Command) error {
	asked, seen := a.ui.Asking(command.Quit)
	if asked && !seen {
		return nil
	}
	c.Anyway = c.Anyway || asked
	err := a.session.Do(c)
	a.quit = err == nil
	return err
}

// perform is Do for a person, who is told of a refusal or a failure. A key pressed during a cooldown is not worth a word.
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

func (a *App) moveCamera(c command.Command) {
	camera := a.display.camera()
	if c.Verb == command.Look {
		a.controls.centreCursor()
	}
	switch {
	case c.Verb == command.Pan:
		camera.Pan(float32(c.X), float32(c.Y))
	case c.Verb == command.Zoom:
		camera.SetZoom(int(c.N) - 1)
	case c.Verb == command.ZoomBy && c.Given:
		x, y := a.ui.Pointer()
		camera.ZoomAt(int(c.X), x, y)
	case c.Verb == command.ZoomBy:
		camera.Zoom(int(c.X))
	case c.Given:
		camera.LookAt(sim.CellAt(int(c.X), int(c.Y)).Centre())
	default:
		camera.Follow()
	}
}

func (a *App) screenshot(path string) error {
	picture, err := a.Capture()
	if err != nil {
		return fmt.Errorf("cannot take the screenshot %s: %w", path, err)
	}
	return a.session.WriteScreenshot(path, func() ([]byte, error) {
		var file bytes.Buffer
		err := png.Encode(&file, picture)
		return file.Bytes(), err
	})
}

func (a *App) help(topic string) error {
	lines := command.Explain(topic)
	if lines == nil {
		return session.Refuse(fmt.Sprintf("there is no command %q", topic))
	}
	for _, line := range lines {
		a.ui.Print(line)
		if !a.ui.ConsoleOpen() {
			fmt.Fprintln(a.Log, line)
		}
	}
	return nil
}
