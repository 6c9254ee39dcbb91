package command

import (
	"fmt"
	"math"
	"strings"

	"tickmarch/sim"
)

// Game is what commands act on. Package session has the first four parts, and package app the last.
type Game struct {
	Session
	Pace
	Steering
	Saves
	Screens
}

// Session is the world, and the way from one world to the next.
type Session interface {
	Where() Where
	World() *sim.Reader
	Apply(sim.Command) error

	SetDecisions(Command) error

	Goto(Command) error
	Go(Command) error
	Travel(Command) error
	PressOn(Command) error
	Wait(Command) error
	WaitUntil(Command) error
	Halt() error
	Onward() error

	NewWorld(Command, sim.Mode) error
	NewBattle(Command) error
	NewLikeThis(Command) error
	LeaveForTitle(Command) error
	Load(Command) error
	Quickload(Command) error
	Continue(Command) error
	Retry(Command) error
	Watch(Command) error
	Seek(Command) error
	TakeOver() error
}

// Pace is how fast the world runs.
type Pace interface {
	// Review is called after every command, because any of them may end the permission to fast-forward or rest.
	Review()

	SetSpeed(Command) error
	FastForward() error
	Rest(Command) error
	Camp(Command) error
	RestUntilDawn() error
	Wake()
	Pause()
	Resume()
	RunTurns(Command) error
}

// Steering walks and blocks in the subworld.
type Steering interface {
	Walk(Command) error
	Steer(Command) error
	Block(Command) error
	HoldBlock(Command) error
}

// Saves writes and deletes save files.
type Saves interface {
	Save(Command) error
	Quicksave() error
	Delete(Command) error
}

// Screens is the window and all that it shows.
type Screens interface {
	// ExcludeTurn keeps the present turn out of the verdict on what limits the rate.
	ExcludeTurn(reason string)

	OpenMenu()
	Back()
	OpenConsole()
	ToggleOverview()
	ToggleBoard(Command) error
	PlanJourney(Command) error
	PlanWait(Command) error
	PlanCampaign()
	ToggleHUD()
	ToggleHUDDetails()
	ToggleFullscreen() error

	Look(Command) error
	Pan(Command) error
	Zoom(Command) error
	ZoomBy(Command) error

	Screenshot(Command) error
	PrintReport() error
	Help(Command) error
	Quit(Command) error
}

// Do carries out a command at once. Keys, the mouse, buttons, the console and scripts all come through here.
func (g Game) Do(c Command) error {
	defer g.Review()
	r := rows[c.Verb]
	switch now := g.Where(); {
	case r.where&now != 0:
		return r.run(g, c)
	case r.where == inScripts:
		return Refuse(string(c.Verb) + " is for scripts; step lets turns run here")
	case r.where == InReplay:
		return Refuse("that is for replays")
	case now == AtTitle:
		return Refuse("no game has begun: start or load one")
	}
	return Refuse("this is a replay: take over to play")
}

// effect is what a verb does.
type effect func(Game, Command) error

// call is the effect of a verb that takes nothing.
func call(method func(Game) error) effect {
	return func(g Game, _ Command) error { return method(g) }
}

// do is the effect of a verb that takes nothing and cannot fail.
func do(method func(Game)) effect {
	return func(g Game, _ Command) error {
		method(g)
		return nil
	}
}

// slow marks an effect that may wait for the disk, so that its turn is left out of the timings.
func slow(run effect) effect {
	return func(g Game, c Command) error {
		g.ExcludeTurn(string(c.Verb))
		return run(g, c)
	}
}

func start(mode sim.Mode) effect {
	return func(g Game, c Command) error { return g.NewWorld(c, mode) }
}

// apply passes X, Y and Z to an operation of the world.
func apply(op sim.Op) effect {
	return func(g Game, c Command) error { return g.Apply(sim.Command{Op: op, X: c.X, Y: c.Y, Z: c.Z}) }
}

func swing(g Game, _ Command) error  { return g.Apply(sim.Command{Op: sim.Use, X: int32(sim.Swing)}) }
func setBar(g Game, c Command) error { return g.Apply(sim.Command{Op: c.Op, X: c.X}) }

// applyIndex passes a place in a list, which people count from 1.
func applyIndex(op sim.Op) effect {
	return func(g Game, c Command) error { return g.Apply(sim.Command{Op: op, X: c.number() - 1}) }
}

// applyAmount passes an amount. All means the most that the world would accept, or 1 if none, to get the reason.
func applyAmount(op sim.Op) effect {
	return func(g Game, c Command) error {
		order := sim.Command{Op: op, X: c.number(), Y: c.X}
		if c.All {
			order.X = int32(max(g.World().Most(op, sim.Good(c.X)), 1))
		}
		return g.Apply(order)
	}
}

// dismiss sends the latest hireling away, unless the command names another.
func dismiss(g Game, c Command) error {
	if c.N == 0 {
		c.N = uint64(g.World().Campaign().Hirelings)
	}
	return applyIndex(sim.Dismiss)(g, c)
}

// choose turns an option's word into its place.
func choose(g Game, c Command) error {
	decision, waiting := g.World().Decision()
	if c.Text == "" || !waiting {
		return applyIndex(sim.Choose)(g, c)
	}
	var words []string
	for i, option := range decision.Options() {
		if option.Word == c.Text {
			return g.Apply(sim.Command{Op: sim.Choose, X: int32(i)})
		}
		words = append(words, option.Word)
	}
	return Refuse(fmt.Sprintf("%.40q is no answer here: choose from %s", c.Text, strings.Join(words, ", ")))
}

// consider asks about the open crisis that is named, or else the earliest.
func consider(g Game, c Command) error {
	id := -1
	for _, incident := range g.World().AppendIncidents(nil) {
		if incident.Crisis && incident.Open && (c.Text == "" || c.Text == incident.Word) {
			id = incident.ID
		}
	}
	return g.Apply(sim.Command{Op: sim.Consider, X: int32(id)})
}

func (c Command) number() int32 { return int32(min(c.N, math.MaxInt32)) }
