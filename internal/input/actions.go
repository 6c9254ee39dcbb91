package input

import (
	"tickmarch/internal/command"
	"tickmarch/internal/config"
	"tickmarch/internal/session"
	"tickmarch/pacing/promote"
	"tickmarch/platform"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

// seekStride is how far the arrow keys seek in a replay.
const seekStride = 10 * clock.StepsPerSecond

// Situation is what an action's meaning depends on.
type Situation struct {
	session.State
	Below, Airborne bool
	InControl       bool // the keys and the mouse move the player's body
}

// Where is the set of bindings in force. The viewer of a replay keeps the map's.
func (s Situation) Where() config.Where {
	if s.Below && !s.Replay.Watching {
		return config.Below
	}
	return config.OnMap
}

// rule is what an action does.
type rule struct {
	command command.Command
	// While undo is true, the action gives instead in place of command. That makes its key a toggle.
	undo    func(Situation) bool
	instead command.Command
	only    func(Situation) bool
	inMenu  bool // it works there too
	repeats bool // while its key is held
}

func verb(v command.Verb) command.Command { return command.Command{Verb: v} }

func toggle(on func(Situation) bool, start, stop command.Verb) rule {
	return rule{command: verb(start), undo: on, instead: verb(stop)}
}

func inControl(s Situation) bool { return s.InControl && !s.Lesson }

func onTheGround(s Situation) bool { return inControl(s) && !s.Airborne }

func spell(action sim.Action) rule {
	return rule{command: command.Command{Verb: command.Cast, X: int32(action)}, only: inControl}
}

func order(o sim.Order) rule {
	return rule{command: command.Command{Verb: command.Order, X: int32(o), Given: true}, only: inControl}
}

var pauseRule = toggle(func(s Situation) bool { return s.PlayerPaused }, command.Pause, command.Resume)

var rules = map[config.Action]rule{
	config.Menu: {
		command: verb(command.Menu), inMenu: true,
		undo: func(s Situation) bool { return s.Menu || s.Panel || s.Lesson }, instead: verb(command.Back),
	},
	config.Console:    {command: verb(command.Console), inMenu: true},
	config.HUD:        {command: verb(command.HUDDetails), inMenu: true},
	config.Fullscreen: {command: verb(command.Fullscreen), inMenu: true},
	config.Save:       {command: verb(command.Quicksave), inMenu: true},
	config.Load:       {command: verb(command.Quickload), inMenu: true},
	config.Screenshot: {command: verb(command.Screenshot), inMenu: true},

	config.Pause:    pauseRule,
	config.MapPause: pauseRule,
	config.Step:     {command: verb(command.Step), repeats: true},
	config.Enter:    toggle(func(s Situation) bool { return s.Below }, command.Enter, command.Leave),
	config.Overview: {command: verb(command.Overview)},
	config.TakeOver: {command: verb(command.TakeOver), only: func(s Situation) bool { return s.Replay.Watching }},
	config.Rest:     toggle(func(s Situation) bool { return s.Resting }, command.Rest, command.Wake),
	config.FastForward: {
		command: verb(command.FastForward),
		undo:    func(s Situation) bool { return s.Speed > promote.Normal },
		instead: command.Command{Verb: command.SimSpeed, Speed: promote.Normal},
	},
	config.UntilDawn: {command: verb(command.Dawn)},
	config.Onward:    {command: verb(command.Onward)},
	config.Market:    {command: verb(command.Market)},
	config.Jobs:      {command: verb(command.Jobs)},
	config.Journal:   {command: verb(command.Journal)},
	config.Company:   {command: verb(command.Company)},
	config.Ledger:    {command: verb(command.Ledger)},
	config.Home:      {command: verb(command.Home)},
	config.Calendar:  {command: verb(command.Calendar)},
	config.Yield:     {command: verb(command.Yield), only: inControl},
	config.Halt:      {command: verb(command.Halt)},
	config.Follow:    {command: verb(command.Look)},
	config.ZoomIn:    {command: command.Command{Verb: command.ZoomBy, X: 1}},
	config.ZoomOut:   {command: command.Command{Verb: command.ZoomBy, X: -1}},
	config.Swing:     {command: verb(command.Attack), only: inControl},
	config.Jump:      {command: verb(command.Jump), only: onTheGround},
	config.Bolt:      spell(sim.CastBolt),
	config.Heal:      spell(sim.CastHeal),
	config.Ward:      spell(sim.CastWard),

	config.OrderFollow: order(sim.Follow),
	config.OrderHold:   order(sim.Hold),
	config.OrderCharge: order(sim.Charge),
}

// Command returns the command for a key press. Its verb is empty if the key does nothing.
func (in *State) Command(e platform.Event, s Situation) command.Command {
	arrow := e.Key == platform.KeyLeft || e.Key == platform.KeyRight
	if s.Replay.Watching && !s.Menu && arrow && !in.Shortcut(e, s.Where()) {
		in.held[e.Key] = 0 // it seeks, and does not pan as well
		return seek(e.Key == platform.KeyLeft, e.Repeat, s.Replay.Position)
	}
	return rules[in.Action(e, s.Where())].apply(e.Repeat, s)
}

// PadCommand is Command for the press of a pad's button. It zooms about the cursor, for as long as it is held.
func (in *State) PadCommand(e platform.Event, s Situation) command.Command {
	if s.Replay.Watching && !s.Menu && (e.PadButton == platform.PadLeft || e.PadButton == platform.PadRight) {
		return seek(e.PadButton == platform.PadLeft, e.Repeat, s.Replay.Position)
	}
	r := rules[in.PadAction(e, s)]
	if r.command.Verb == command.ZoomBy {
		r.command.Given = true
		r.repeats = true
	}
	return r.apply(e.Repeat, s)
}

func (r rule) apply(repeat bool, s Situation) command.Command {
	switch {
	case repeat && !r.repeats, s.Menu && !r.inMenu, r.only != nil && !r.only(s):
		return command.Command{}
	case r.undo != nil && r.undo(s):
		return r.instead
	}
	return r.command
}

func seek(back, repeat bool, position uint64) command.Command {
	switch {
	case repeat:
		return command.Command{}
	case back:
		return command.Command{Verb: command.Seek, N: position - min(position, seekStride)}
	}
	return command.Command{Verb: command.Seek, N: position + seekStride}
}
