// Package command parses console lines and scripts into commands. Keys, the
// toolbar and the menus make the same commands directly.
package command

import (
	"fmt"
	"strings"

	"tickmarch/pacing/promote"
	"tickmarch/sim"
)

// Verb is what a command does. Its value is the word that is typed.
type Verb string

// The verbs. The table in this file says what each takes and does.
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
	Dismiss     Verb = "dismiss"
	Inn         Verb = "inn"
	Accept      Verb = "accept"
	Abandon     Verb = "abandon"
	Camp        Verb = "camp"
	Dawn        Verb = "dawn"
	Onward      Verb = "onward"
	Loot        Verb = "loot"
	Yield       Verb = "yield"
	Block       Verb = "block"
)

// ZoomLevels is the highest number that zoom takes.
const ZoomLevels = 14

// Command is a verb and what it takes.
type Command struct {
	Verb  Verb
	Text  string        // a file ("" for a new one in the data folder), or the verb that help is asked about
	N     uint64        // a count, a seed, a step, a zoom level or a minute of the day
	Given bool          // whether an optional argument was given
	X, Y  int32         // a cell or a direction; in X, for cast a sim.Action, for set sim.Points, for acquire a sim.Gear, for block 1 or 0
	Z     int32         // for face, the aim's slope
	Op    sim.Op        // for set, which bar
	Speed promote.Speed // for simspeed
	All   bool          // as many as can be, in place of N
	Line  int           // in its script

	Parties int // of a new world, if Sized
	Sized   bool

	Anyway bool // leave the running game even if it cannot be saved
}

type entry struct {
	verb        Verb
	takes, does string
	parse       func(*Command, []string) error // nil: it takes nothing, or a FILE
}

const takesFile = "FILE"

var table = []entry{
	{SimSpeed, "X", "run X times as fast, from 0.01 to 128", parseSpeed},
	{Rest, "[HH:MM]", "rest until the bars are full, or until the clock shows that", parseReading},
	{Dawn, "", "rest until 06:00, at the inn if there is one, and then march on", nil},
	{Wake, "", "end the rest", nil},
	{Pause, "", "pause", nil},
	{Resume, "", "end the pause", nil},
	{Step, "[N]", "let N turns run, or one, then pause", parseCount(1, 1<<62)},
	{Menu, "", "open the menu", nil},
	{Back, "", "close the menu or a screen", nil},
	{Overview, "", "open or close the world overview", nil},
	{New, "[SEED]", "start a new world like this one", parseCount(0, 1<<64-1)},
	{NewCampaign, "[SEED]", "start a new campaign", parseCount(0, 1<<64-1)},
	{NewSandbox, "[SEED]", "start a new sandbox", parseCount(0, 1<<64-1)},
	{Title, "", "leave the game for the title screen", nil},
	{Quit, "", "leave the game", nil},
	{Goto, "X Y", "march to a cell", parseCell},
	{Halt, "", "stop marching", nil},
	{Onward, "", "break camp, or take up the last march again", nil},
	{Camp, "[HH:MM]", "campaign: rest, and then march on", parseReading},
	{Market, "", "campaign: open or close the market", nil},
	{Jobs, "", "campaign: open or close the jobs", nil},
	{Journal, "", "campaign: open or close the journal", nil},
	{Buy, "N", "campaign: buy N sacks, or all that you can", parseAmount},
	{Sell, "N", "campaign: sell N sacks, or all", parseAmount},
	{Give, "N", "campaign: give N sacks, or all, to the granary at home", parseAmount},
	{Provision, "N", "campaign: buy N rations, or all that you can", parseAmount},
	{Acquire, "mule|guard|sword", "campaign: buy or hire one, in a town", parseGear},
	{Dismiss, "", "campaign: send the guard away", nil},
	{Inn, "", "campaign: take a room", nil},
	{Accept, "N", "campaign: take the Nth job on offer", parseCount(1, 1<<62)},
	{Abandon, "N", "campaign: give up your Nth job", parseCount(1, 1<<62)},
	{Loot, "", "campaign: take what is left in a cleared lair", nil},
	{Yield, "", "campaign: pay ambushers off", nil},
	{Enter, "", "go down into this cell", nil},
	{Leave, "", "come up to the map", nil},
	{Walk, "DX DY", "below: face that way and walk until walk 0 0", parseDirection},
	{Face, "DX DY", "below: turn that way", parseDirection},
	{Jump, "", "below: jump", nil},
	{Attack, "", "below: swing the sword", nil},
	{Block, "on|off", "campaign, below: hold the block, or lower it", parseSwitch},
	{Cast, "bolt|heal|ward", "below: cast a spell", parseSpell},
	{Set, "hp|mp|sp N", "set a bar, for developers", parseBar},
	{Look, "[X Y]", "point the map's camera at a cell, or follow the player", parseCell},
	{Zoom, "N", "set the map's zoom, from 1 (furthest) to 14", parseCount(1, ZoomLevels)},
	{Save, takesFile, "save the game", nil},
	{Load, takesFile, "load a game", nil},
	{Quicksave, "", "write this game's quicksave", nil},
	{Quickload, "", "load the quicksave", nil},
	{Continue, "", "load the newest save", nil},
	{Screenshot, takesFile, "write the picture as a PNG", nil},
	{Watch, takesFile, "watch a replay", nil},
	{Seek, "STEP", "in a replay: go to a step", parseCount(0, 1<<62)},
	{TakeOver, "", "in a replay: play on from here", nil},
	{Fullscreen, "", "switch between window and full screen", nil},
	{Report, "", "print a line of JSON about the game", nil},
	{HUD, "", "show or hide the debug HUD", nil},
	{Help, "[COMMAND]", "list the commands, or explain one", parseTopic},
	{Turns, "N", "in scripts: let N turns pass", parseCount(0, 1<<62)},
}

func (e entry) usage() string { return strings.TrimSpace(string(e.verb) + " " + e.takes) }

// Explain returns a line for each command, or for the one named.
func Explain(topic string) (lines []string) {
	for _, e := range table {
		if topic == "" || topic == string(e.verb) {
			lines = append(lines, fmt.Sprintf("%-19s  %s", e.usage(), e.does))
		}
	}
	return lines
}

// Completions returns the lines that a partly typed one could become.
func Completions(typed string) (lines []string) {
	typed = strings.ToLower(strings.TrimLeft(typed, " "))
	offer := func(line string) {
		if strings.HasPrefix(line, typed) {
			lines = append(lines, line)
		}
	}
	for _, e := range table {
		choices, _, _ := strings.Cut(e.takes, " ")
		switch {
		case e.verb == Turns:
		case !strings.Contains(typed, " "):
			offer(string(e.verb))
		case strings.Contains(choices, "|"):
			for choice := range strings.SplitSeq(choices, "|") {
				offer(string(e.verb) + " " + choice)
			}
		default:
			offer("help " + string(e.verb))
		}
	}
	return lines
}
