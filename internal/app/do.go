package app

import (
	"errors"
	"fmt"

	"tickmarch/internal/command"
	"tickmarch/internal/ui"
	"tickmarch/sim"
)

// refusal is the game saying no. Unlike a failure, it does not end a script.
type refusal struct{ error }

func (r refusal) Unwrap() error { return r.error }

func refuse(reason string) error { return refusal{errors.New(reason)} }

func refused(err error) error {
	if err == nil {
		return nil
	}
	return refusal{err}
}

func isRefusal(err error) bool {
	_, is := errors.AsType[refusal](err)
	return is
}

// Do carries out a command at once. Keys, buttons, the console and scripts all come through here.
func (a *App) Do(c command.Command) error {
	err := a.carryOut(c)
	a.door.Review(a.situation())
	return err
}

func (a *App) carryOut(c command.Command) error {
	switch c.Verb {
	case command.SimSpeed:
		return refused(a.door.SetSpeed(a.situation(), c.Speed))
	case command.Rest:
		return a.rest()
	case command.Wake:
		a.door.EndRest()
	case command.Pause, command.Resume:
		a.setPause(c.Verb == command.Pause)
	case command.Step:
		a.scene.paused, a.scene.turnsUntilPause = false, max(c.N, 1)
	case command.Menu:
		a.scene.menu = true
		a.listSaves()
	case command.Back:
		a.scene.menu, a.scene.overview = false, a.scene.overview && a.scene.menu
	case command.Overview:
		a.scene.overview = !a.scene.overview
	case command.HUD:
		a.scene.hud = !a.scene.hud
	case command.Look, command.Zoom:
		a.moveCamera(c)
	case command.Fullscreen:
		return refused(a.Window.ToggleFullscreen())
	case command.New:
		if !c.Given {
			c.N = a.NewSeed()
		}
		return a.newWorld(c.N)
	case command.Save:
		a.save(c.Text)
	case command.Load:
		return a.load(c.Text)
	case command.Continue:
		return a.continueNewest()
	case command.Screenshot:
		return a.screenshot(c.Text)
	case command.Seek:
		return a.seek(c.N)
	case command.TakeOver:
		return a.takeOver()
	case command.Report:
		return a.printReport()
	case command.Help:
		return a.help(c.Text)
	case command.Quit:
		a.quit = true
	case command.Turns:
		return refuse("turns is for scripts; step lets turns run here")
	default:
		return a.act(c)
	}
	return nil
}

// act carries out the commands that are the world's.
func (a *App) act(c command.Command) error {
	switch c.Verb {
	case command.Goto:
		return a.findRoute(sim.CellAt(int(c.X), int(c.Y)))
	case command.Halt:
		a.march.cancel()
		return a.apply(sim.Command{Op: sim.Halt})
	case command.Enter:
		return a.apply(sim.Command{Op: sim.Enter})
	case command.Leave:
		return a.apply(sim.Command{Op: sim.Leave})
	case command.Walk, command.Face:
		if err := a.apply(sim.Command{Op: sim.Face, X: c.X, Y: c.Y}); err != nil || c.Verb == command.Face {
			return err
		}
		return a.apply(sim.Command{Op: sim.Walk, X: c.X, Y: c.Y})
	case command.Jump:
		return a.apply(sim.Command{Op: sim.Jump})
	case command.Attack:
		return a.apply(sim.Command{Op: sim.Use, X: int32(sim.Swing)})
	case command.Cast:
		return a.apply(sim.Command{Op: sim.Use, X: c.X})
	case command.Set:
		return a.apply(sim.Command{Op: c.Op, X: c.X})
	}
	return nil
}

var errWatching = refuse("this is a replay: take over to play")

// apply is the only way to the world, so that the recording misses nothing.
func (a *App) apply(c sim.Command) error {
	if a.watching() {
		return errWatching
	}
	if err := a.world.Apply(c); err != nil {
		return refusal{err}
	}
	a.tape.command(c)
	return nil
}

func (a *App) rest() error {
	if a.watching() {
		return errWatching
	}
	if a.door.Resting() {
		return nil
	}
	if err := a.door.StartRest(a.situation()); err != nil {
		return refusal{err}
	}
	a.setPause(false)
	return a.act(command.Command{Verb: command.Halt})
}

func (a *App) help(topic string) error {
	lines := command.Explain(topic)
	if lines == nil {
		return refuse(fmt.Sprintf("there is no command %q", topic))
	}
	for _, line := range lines {
		if a.ui.Console.Print(line, ui.Plain); !a.ui.Console.Open {
			fmt.Fprintln(a.Log, line)
		}
	}
	return nil
}

// show tells the player about a refusal or a failure. A key pressed during a cooldown is not worth a word.
func (a *App) show(err error) {
	switch {
	case err == nil, errors.Is(err, sim.ErrCoolingDown) && !a.ui.Console.Open:
	case isRefusal(err):
		a.ui.Notify(err.Error(), ui.Warning)
	default:
		a.ui.Notify(err.Error(), ui.Failure)
		fmt.Fprintln(a.Log, err)
	}
}
