// Package command is the table of all that a player can ask for. Console lines and scripts are parsed into
// commands; keys, the toolbar and the menus make the same commands directly.
package command

import (
	"errors"

	"tickmarch/pacing/promote"
	"tickmarch/sim"
)

// Verb is what a command does. Its value is the word that is typed.
type Verb string

// The verbs. Each has a row in table.go.
const (
	SimSpeed   Verb = "simspeed"
	Rest       Verb = "rest"
	Wake       Verb = "wake"
	Pause      Verb = "pause"
	Resume     Verb = "resume"
	Step       Verb = "step"
	Menu       Verb = "menu"
	Back       Verb = "back"
	Overview   Verb = "overview"
	New        Verb = "new"
	Quit       Verb = "quit"
	Goto       Verb = "goto"
	Halt       Verb = "halt"
	Enter      Verb = "enter"
	Leave      Verb = "leave"
	Walk       Verb = "walk"
	Face       Verb = "face"
	Jump       Verb = "jump"
	Attack     Verb = "attack"
	Cast       Verb = "cast"
	Set        Verb = "set"
	Host       Verb = "host"
	Look       Verb = "look"
	Zoom       Verb = "zoom"
	Save       Verb = "save"
	Load       Verb = "load"
	Quicksave  Verb = "quicksave"
	Quickload  Verb = "quickload"
	Continue   Verb = "continue"
	Screenshot Verb = "screenshot"
	Seek       Verb = "seek"
	TakeOver   Verb = "takeover"
	Fullscreen Verb = "fullscreen"
	Report     Verb = "report"
	HUD        Verb = "hud"
	Help       Verb = "help"
	Turns      Verb = "turns"

	Title       Verb = "title"
	Watch       Verb = "watch"
	NewCampaign Verb = "campaign"
	NewSandbox  Verb = "sandbox"
	Market      Verb = "market"
	Jobs        Verb = "jobs"
	Journal     Verb = "journal"
	Buy         Verb = "buy"
	Sell        Verb = "sell"
	Give        Verb = "give"
	Provision   Verb = "provision"
	Acquire     Verb = "acquire"
	Dismiss     Verb = "dismiss" // N: a hireling's place, from 1; 0 is the latest
	Inn         Verb = "inn"
	Accept      Verb = "accept"
	Abandon     Verb = "abandon"
	Camp        Verb = "camp"
	Dawn        Verb = "dawn"
	Onward      Verb = "onward"
	Loot        Verb = "loot"
	Yield       Verb = "yield"
	Block       Verb = "block"
	Decisions   Verb = "decisions" // X: 1 to ask, and 0 to take the first option
	Choose      Verb = "choose"    // N: an option's place, from 1; or Text: its word
	Company     Verb = "company"
	Hire        Verb = "hire"   // N: a recruit's place, from 1
	Order       Verb = "order"  // X: a sim.Order
	Battle      Verb = "battle" // X: the fighters; N: the seed, if Given
	Build       Verb = "build"  // X: a sim.WorkKind
	Home        Verb = "home"
	Ledger      Verb = "ledger"
	Deliver     Verb = "deliver" // X: a sim.WorkKind
	Grant       Verb = "grant"   // N: a request's place, from 1

	Calendar Verb = "calendar"
	Event    Verb = "event"    // X: the ID of an event or a crisis
	Consider Verb = "consider" // Text: the word of a crisis, if Given

	Travel Verb = "travel"
	Wait   Verb = "wait" // N: dawns; 0 is one

	Go           Verb = "go"           // X, Y: a cell that was clicked; the player may be asked how to get there
	PlanJourney  Verb = "planjourney"  // X, Y: a cell, the ways to which are offered with their forecasts
	PlanWait     Verb = "planwait"     // N: a tick; likewise
	PlanCampaign Verb = "plancampaign" // opens the page for a new one
	PressOn      Verb = "presson"      // X, Y: a cell to hurry to, past any inn
	WaitUntil    Verb = "waituntil"    // N: a tick
	Steer        Verb = "steer"        // X, Y: the walk that the held keys ask for, on every turn
	HoldBlock    Verb = "holdblock"    // X: 1 while the block's key is held, and else 0, on every turn
	Pan          Verb = "pan"          // X, Y: pixels
	ZoomBy       Verb = "zoomby"       // X: levels; about the pointer if Given
	Console      Verb = "console"      // opens it
	Retry        Verb = "retry"        // loads a save from which the present death can be avoided
	FastForward  Verb = "fastforward"  // hurries until the player is needed
	Delete       Verb = "delete"       // Text: a save that the menu lists
	HUDDetails   Verb = "huddetails"   // opens or closes the rest of the debug HUD
)

// ZoomLevels is the highest number that zoom takes.
const ZoomLevels = 14

// Command is a verb and what it takes.
type Command struct {
	Verb  Verb
	Text  string        // a file ("" for a new one in the data folder), help's topic, or an option's word
	N     uint64        // a count, a seed, a step, a zoom level or a minute of the day
	Given bool          // whether an optional argument was given
	X, Y  int32         // a cell or a direction; or in X alone a sim.Action, sim.Points, a sim.Gear, or 1 for on
	Z     int32         // for face, the aim's slope
	Op    sim.Op        // for set, which bar
	Speed promote.Speed // for simspeed
	All   bool          // as many as can be, in place of N
	Line  int           // in its script

	Parties int // of a new world, if Sized
	Sized   bool

	Difficulty    sim.Difficulty // of a new campaign, if HasDifficulty
	HasDifficulty bool

	Anyway bool // leave the running game even if it cannot be saved
}

// CampUntilDawn is Dawn without renting a room. The march goes on when the markets open.
var CampUntilDawn = Command{Verb: Camp, N: sim.Dawn * 60, Given: true}

// OnCell is a command that takes a cell.
func OnCell(verb Verb, cell sim.Cell) Command {
	return Command{Verb: verb, X: int32(cell.X()), Y: int32(cell.Y()), Given: true}
}

// Cell is the one that the command takes.
func (c Command) Cell() sim.Cell { return sim.CellAt(int(c.X), int(c.Y)) }

// refusal is a command that the rules do not allow. Unlike a failure, it does not end a script.
type refusal struct{ error }

func (r refusal) Unwrap() error { return r.error }

// Refuse returns a refusal.
func Refuse(reason string) error { return refusal{errors.New(reason)} }

// Refused turns an error into a refusal, and leaves nil as it is.
func Refused(err error) error {
	if err == nil {
		return nil
	}
	return refusal{err}
}

// IsRefusal tells a refusal from a failure.
func IsRefusal(err error) bool {
	_, is := errors.AsType[refusal](err)
	return is
}
