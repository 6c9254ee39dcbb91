// Package command parses console lines and scripts into commands. Keys, the
// toolbar and the menus make the same commands directly.
package command

import (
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
)

// ZoomLevels is the highest number that zoom takes.
const ZoomLevels = 14

// Command is a verb and what it takes.
type Command struct {
	Verb  Verb
	Text  string        // a file ("" for a new one in the data folder), or the verb that help is asked about
	N     uint64        // a count, a seed, a step or a zoom level
	Given bool          // whether an optional argument was given
	X, Y  int32         // a cell or a direction; for cast a sim.Action in X; for set sim.Points in X
	Z     int32         // for face, the aim's slope
	Op    sim.Op        // for set, which bar
	Speed promote.Speed // for simspeed
	Line  int           // in its script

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
	{Rest, "", "rest until health, mana and stamina are full", nil},
	{Wake, "", "end the rest", nil},
	{Pause, "", "pause", nil},
	{Resume, "", "end the pause", nil},
	{Step, "[N]", "let N turns run, or one, then pause", parseCount(1, 1<<62)},
	{Menu, "", "open the menu", nil},
	{Back, "", "close the menu or the overview", nil},
	{Overview, "", "open or close the world overview", nil},
	{New, "[SEED]", "start a new world", parseCount(0, 1<<64-1)},
	{Quit, "", "leave the game", nil},
	{Goto, "X Y", "march to a cell", parseCell},
	{Halt, "", "stop marching", nil},
	{Enter, "", "go down into this cell", nil},
	{Leave, "", "come up to the map", nil},
	{Walk, "DX DY", "below: face that way and walk until walk 0 0", parseDirection},
	{Face, "DX DY", "below: turn that way", parseDirection},
	{Jump, "", "below: jump", nil},
	{Attack, "", "below: swing the sword", nil},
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
			lines = append(lines, e.usage()+strings.Repeat(" ", 21-len(e.usage()))+e.does)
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
