package app

import (
	"slices"

	"tickmarch/internal/command"
	"tickmarch/internal/config"
	"tickmarch/internal/store"
	"tickmarch/internal/ui"
	"tickmarch/pacing/promote"
	"tickmarch/platform"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

// seekStride is how far the arrow keys seek in a replay.
const seekStride = 10 * clock.StepsPerSecond

func (a *App) pressKey(e platform.Event) {
	where := config.OnMap
	if a.world.Below() && !a.watching() {
		where = config.Below
	}
	action := a.Settings.Keys.Action(e.Key, where)
	if a.ui.Console.Open {
		a.consoleKey(e, action)
		return
	}
	if e.Repeat && e.Key != platform.KeyUp && e.Key != platform.KeyDown && action != config.Step {
		return
	}
	if commands, used := a.ui.MenuKey(e.Key); used {
		a.doAll(commands)
		return
	}
	if a.watching() && (e.Key == platform.KeyLeft || e.Key == platform.KeyRight) {
		to := a.viewer.player.Position() + seekStride
		if e.Key == platform.KeyLeft {
			to -= min(to, 2*seekStride)
		}
		a.doAll(ui.Commands{{Verb: command.Seek, N: to}})
		return
	}
	a.controls.held[e.Key] = true
	if !a.pressAnywhere(action) && !a.scene.menu {
		a.pressInPlay(action)
	}
}

func (a *App) consoleKey(e platform.Event, action config.Action) {
	if e.Key == platform.KeyEscape || action == config.Console {
		a.ui.Console.Open = e.Repeat
		return
	}
	if e.Key >= platform.KeyF1 && e.Key <= platform.KeyF12 && !e.Repeat {
		a.pressAnywhere(action)
	}
	c, err := command.Parse(a.ui.Console.Key(e.Key))
	if err != nil {
		a.show(refusal{err})
		return
	}
	a.doAll(ui.Commands{c})
}

func (a *App) doAll(commands ui.Commands) {
	for _, c := range commands {
		if c.Verb != "" {
			a.show(a.Do(c))
		}
	}
}

func (a *App) doVerb(verb command.Verb) { a.doAll(ui.Commands{{Verb: verb}}) }

// toggle does one verb if a state holds, and another if not.
func (a *App) toggle(on bool, stop, start command.Verb) {
	if on {
		a.doVerb(stop)
	} else {
		a.doVerb(start)
	}
}

// pressAnywhere handles the actions that also work in the menu, and reports whether it was one.
func (a *App) pressAnywhere(action config.Action) bool {
	switch action {
	case config.Menu:
		a.toggle(a.scene.menu || a.scene.overview, command.Back, command.Menu)
	case config.Console:
		a.ui.Console.Open = true
	case config.HUD:
		a.doVerb(command.HUD)
	case config.Fullscreen:
		a.doVerb(command.Fullscreen)
	case config.Save:
		if a.world.Dead() { // it would replace the save that the player is about to need
			a.show(refuse("the dead make no quicksaves"))
			break
		}
		a.doAll(ui.Commands{{Verb: command.Save, Text: a.savePath(store.Quicksave)}})
	case config.Load:
		a.show(a.quickload())
		a.door.Review(a.situation())
	case config.Screenshot:
		a.show(a.collectFile(true)) // so that the last one's name is taken
		a.doAll(ui.Commands{{Verb: command.Screenshot, Text: a.Folder.FreePath("screenshots", "tickmarch", ".png")}})
	default:
		return false
	}
	return true
}

func (a *App) pressInPlay(action config.Action) {
	switch action {
	case config.Pause, config.MapPause:
		a.toggle(a.scene.paused, command.Resume, command.Pause)
	case config.Step:
		a.doVerb(command.Step)
	case config.Enter:
		a.toggle(a.world.Below(), command.Leave, command.Enter)
	case config.Overview:
		a.doVerb(command.Overview)
	case config.TakeOver:
		if a.watching() {
			a.doVerb(command.TakeOver)
		}
	case config.Rest:
		a.toggle(a.door.Resting(), command.Wake, command.Rest)
	case config.FastForward:
		speed := ui.FastSpeed
		if a.door.Speed() > promote.Normal {
			speed = promote.Normal
		}
		a.doAll(ui.Commands{{Verb: command.SimSpeed, Speed: speed}})
	case config.Halt:
		a.doVerb(command.Halt)
	case config.Follow:
		a.doVerb(command.Look)
	case config.ZoomIn:
		a.screen.view.Camera.Zoom(1)
	case config.ZoomOut:
		a.screen.view.Camera.Zoom(-1)
	case config.Jump:
		if a.inControl() && !a.world.Avatar().Airborne {
			a.doVerb(command.Jump)
		}
	case config.Bolt:
		a.cast(sim.CastBolt)
	case config.Heal:
		a.cast(sim.CastHeal)
	case config.Ward:
		a.cast(sim.CastWard)
	}
}

func (a *App) cast(spell sim.Action) {
	if a.inControl() {
		a.doAll(ui.Commands{{Verb: command.Cast, X: int32(spell)}})
	}
}

// heldDirection is right and down, each from -1 to 1.
func (a *App) heldDirection() (right, down float32) {
	if a.ui.Console.Open || a.scene.menu || a.scene.overview {
		return 0, 0
	}
	held := func(action config.Action) float32 {
		if slices.ContainsFunc(a.Settings.Keys.Keys(action), func(k platform.Key) bool { return a.controls.held[k] }) {
			return 1
		}
		return 0
	}
	return held(config.Right) - held(config.Left), held(config.Down) - held(config.Up)
}
