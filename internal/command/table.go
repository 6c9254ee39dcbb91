package command

import (
	"fmt"
	"strings"

	"tickmarch/sim"
	"tickmarch/sim/clock"
)

// Where is a set of the states of a session.
type Where uint8

// The states. What else a command needs, such as a campaign or the subworld, is for [sim.Reader.Check] to say.
const (
	AtTitle Where = 1 << iota
	InOwnGame
	InReplay
	inScripts // No session is in this state: a script's runner takes such a command first.

	inGame   = InOwnGame | InReplay
	anywhere = AtTitle | inGame
)

// row describes a verb.
type row struct {
	verb  Verb
	args  arguments
	where Where
	run   effect
	help  string // A verb without help cannot be typed: only keys, the mouse and screens make it.
}

var table = []row{
	{SimSpeed, speed, anywhere, Game.SetSpeed, "run X times as fast, from 0.01 to 128"},
	{Rest, clockTime, InOwnGame, Game.Rest, "rest until the bars are full, or until the clock shows that"},
	{Dawn, none, InOwnGame, call(Game.RestUntilDawn), "rest until 06:00, at an inn if there is one, and then march on"},
	{Wake, none, anywhere, do(Game.Wake), "end the rest"},
	{Pause, none, inGame, do(Game.Pause), "pause"},
	{Resume, none, anywhere, do(Game.Resume), "end the pause"},
	{Step, count("[N]", 1, most), inGame, Game.RunTurns, "let N turns run, or one, then pause"},
	{Menu, none, inGame, do(Game.OpenMenu), "open the menu"},
	{Back, none, anywhere, do(Game.Back), "close the menu or a screen"},
	{Overview, none, inGame, do(Game.ToggleOverview), "open or close the world overview"},
	{New, seed, anywhere, slow(Game.NewLikeThis), "start a new world like this one"},
	{NewCampaign, campaign, anywhere, slow(start(sim.Campaign)), "start a new campaign: easy, normal or hard"},
	{NewSandbox, seed, anywhere, slow(start(sim.Sandbox)), "start a new sandbox"},
	{Battle, battle, anywhere, slow(Game.NewBattle), "start one battle of N fighters, from 2 to 16384"},
	{Title, none, anywhere, slow(Game.LeaveForTitle), "leave the game for the title screen"},
	{Quit, none, anywhere, slow(Game.Quit), "leave the game"},

	{Goto, cell("X Y"), InOwnGame, Game.Goto, "march to a cell"},
	{Travel, cell("X Y"), InOwnGame, Game.Travel, "campaign: march to a cell, and sleep at inns on the way"},
	{Wait, count("[DAYS]", 1, clock.DaysPerYear), InOwnGame, Game.Wait, "campaign: stay for a night, or for DAYS"},
	{Halt, none, InOwnGame, call(Game.Halt), "stop marching, or waiting"},
	{Onward, none, InOwnGame, call(Game.Onward), "break camp, or take up the last march again"},
	{Camp, clockTime, InOwnGame, Game.Camp, "campaign: rest, and then march on"},
	{Market, none, inGame, Game.ToggleBoard, "campaign: open or close the market"},
	{Ledger, none, inGame, Game.ToggleBoard, "campaign: open or close the ledger"},
	{Jobs, none, inGame, Game.ToggleBoard, "campaign: open or close the jobs"},
	{Journal, none, inGame, Game.ToggleBoard, "campaign: open or close the journal"},
	{Company, none, inGame, Game.ToggleBoard, "campaign: open or close the company"},
	{Home, none, inGame, Game.ToggleBoard, "campaign: open or close home's works and requests"},
	{Calendar, none, inGame, Game.ToggleBoard, "campaign: open or close the calendar"},
	{Buy, deal, InOwnGame, applyAmount(sim.Buy), "campaign: buy N, or all that you can, of grain or GOOD"},
	{Sell, deal, InOwnGame, applyAmount(sim.Sell), "campaign: sell N, or all, of grain or GOOD"},
	{Give, amount, InOwnGame, applyAmount(sim.Give), "campaign: give N sacks, or all, to the granary at home"},
	{Provision, amount, InOwnGame, applyAmount(sim.Provision), "campaign: buy N rations, or all that you can"},
	{Acquire, gear, InOwnGame, apply(sim.Acquire), "campaign: buy or hire one, in a town"},
	{Hire, count("N", 1, most), InOwnGame, applyIndex(sim.Hire), "campaign: hire the Nth recruit here"},
	{Dismiss, count("[N]", 1, most), InOwnGame, dismiss, "campaign: send your Nth hireling away, or the latest"},
	{Inn, none, InOwnGame, apply(sim.Lodge), "campaign: take a room"},
	{Accept, count("N", 1, most), InOwnGame, applyIndex(sim.Accept), "campaign: take the Nth job on offer"},
	{Abandon, count("N", 1, most), InOwnGame, applyIndex(sim.Abandon), "campaign: give up your Nth job"},
	{Build, work, InOwnGame, apply(sim.Build), "campaign: begin the next level of a work at home"},
	{Deliver, work, InOwnGame, apply(sim.Deliver), "campaign: leave the goods that you carry for a work"},
	{Grant, count("N", 1, most), InOwnGame, applyIndex(sim.Grant), "campaign: meet the townsfolk's Nth request"},
	{Loot, none, InOwnGame, apply(sim.Loot), "campaign: take what is left in a cleared lair"},
	{Yield, none, InOwnGame, apply(sim.Yield), "campaign: pay ambushers off"},
	{Choose, option, InOwnGame, choose, "campaign: answer the decision that waits, by place or by word"},
	{Consider, crisis, InOwnGame, consider, "campaign: be asked again about the next crisis, or that one"},
	{Decisions, askOrAuto, anywhere, Game.SetDecisions, "whether a decision waits, or takes its first option"},

	{Enter, none, InOwnGame, apply(sim.Enter), "go down into this cell"},
	{Leave, none, InOwnGame, apply(sim.Leave), "come up to the map"},
	{Walk, direction, InOwnGame, Game.Walk, "below: face that way and walk until walk 0 0"},
	{Face, direction, InOwnGame, apply(sim.Face), "below: turn that way"},
	{Jump, none, InOwnGame, apply(sim.Jump), "below: jump"},
	{Attack, none, InOwnGame, swing, "below: swing the sword"},
	{Block, onOrOff, InOwnGame, Game.Block, "below: hold the block, or lower it"},
	{Cast, spell, InOwnGame, apply(sim.Use), "below: cast a spell"},
	{Order, order, InOwnGame, apply(sim.GiveOrder), "below: give your side an order"},
	{Set, bar, InOwnGame, setBar, "set a bar, for developers"},
	{Host, summons, InOwnGame, apply(sim.SummonHost), "bring the host in so many hours, for developers"},
	{Event, incident, InOwnGame, apply(sim.Announce), "meet an event or a crisis now, for developers"},

	{Look, cell("[X Y]"), anywhere, Game.Look, "point the map's camera at a cell, or follow the player"},
	{Zoom, count("N", 1, ZoomLevels), anywhere, Game.Zoom, "set the map's zoom, from 1 (furthest) to 14"},
	{Save, file, inGame, slow(Game.Save), "save the game"},
	{Load, file, anywhere, slow(Game.Load), "load a game"},
	{Quicksave, none, inGame, slow(call(Game.Quicksave)), "write this game's quicksave"},
	{Quickload, none, anywhere, slow(Game.Quickload), "load the quicksave"},
	{Continue, none, anywhere, slow(Game.Continue), "load the newest save"},
	{Screenshot, file, anywhere, slow(Game.Screenshot), "write the picture as a PNG"},
	{Watch, file, anywhere, slow(Game.Watch), "watch a replay"},
	{Seek, count("STEP", 0, most), InReplay, slow(Game.Seek), "in a replay: go to a step"},
	{TakeOver, none, InReplay, call(Game.TakeOver), "in a replay: play on from here"},
	{Fullscreen, none, anywhere, call(Game.ToggleFullscreen), "switch between window and full screen"},
	{Report, none, anywhere, call(Game.PrintReport), "print a line of JSON about the game"},
	{HUD, none, anywhere, do(Game.ToggleHUD), "show or hide the debug HUD"},
	{Help, topic, anywhere, Game.Help, "list the commands, or explain one"},
	{Turns, count("N", 0, most), inScripts, nil, "in scripts: let N turns pass"},

	{verb: Go, where: InOwnGame, run: Game.Go},
	{verb: PlanJourney, where: InOwnGame, run: Game.PlanJourney},
	{verb: PlanWait, where: InOwnGame, run: Game.PlanWait},
	{verb: PlanCampaign, where: anywhere, run: do(Game.PlanCampaign)},
	{verb: PressOn, where: InOwnGame, run: Game.PressOn},
	{verb: WaitUntil, where: InOwnGame, run: Game.WaitUntil},
	{verb: Steer, where: InOwnGame, run: Game.Steer},
	{verb: HoldBlock, where: InOwnGame, run: Game.HoldBlock},
	{verb: FastForward, where: anywhere, run: call(Game.FastForward)},
	{verb: Pan, where: anywhere, run: Game.Pan},
	{verb: ZoomBy, where: anywhere, run: Game.ZoomBy},
	{verb: HUDDetails, where: anywhere, run: do(Game.ToggleHUDDetails)},
	{verb: Console, where: anywhere, run: do(Game.OpenConsole)},
	{verb: Retry, where: inGame, run: slow(Game.Retry)},
	{verb: Delete, where: anywhere, run: Game.Delete},
}

var rows = func() map[Verb]*row {
	byVerb := map[Verb]*row{}
	for i := range table {
		byVerb[table[i].verb] = &table[i]
	}
	return byVerb
}()

func (r *row) usage() string { return strings.TrimSpace(string(r.verb) + " " + r.args.usage) }

// Explain returns a line for each command, or for the one named.
func Explain(topic string) (lines []string) {
	for _, r := range table {
		if r.help != "" && (topic == "" || topic == string(r.verb)) {
			lines = append(lines, fmt.Sprintf("%-24s  %s", r.usage(), r.help))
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
	for _, r := range table {
		choices, _, _ := strings.Cut(r.args.usage, " ")
		switch {
		case r.help == "" || r.where == inScripts:
		case !strings.Contains(typed, " "):
			offer(string(r.verb))
		case strings.Contains(choices, "|") && choices == strings.ToLower(choices):
			for choice := range strings.SplitSeq(choices, "|") {
				offer(string(r.verb) + " " + choice)
			}
		default:
			offer("help " + string(r.verb))
		}
	}
	return lines
}
