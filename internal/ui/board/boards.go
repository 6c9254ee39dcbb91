// Package board is a campaign's screens: one for each row of tabs, and the end of the year.
// Each is a function that fills two panes, and they share one frame, with tabs.
package board

import (
	"slices"

	"tickmarch/internal/command"
	"tickmarch/internal/config"
	"tickmarch/internal/session"
	"tickmarch/internal/store"
	"tickmarch/internal/ui/screen"
	"tickmarch/internal/ui/text"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

// tab is a board that a verb toggles.
type tab struct {
	name    string
	verb    command.Verb
	binding config.Action
	fill    func(*page)
}

var tabs = [...]tab{
	{"Market", command.Market, config.Market, fillMarket},
	{"Ledger", command.Ledger, config.Ledger, fillLedger},
	{"Jobs", command.Jobs, config.Jobs, fillJobs},
	{"Journal", command.Journal, config.Journal, fillJournal},
	{"Company", command.Company, config.Company, fillCompany},
	{"Home", command.Home, config.Home, fillHome},
	{"Calendar", command.Calendar, config.Calendar, fillCalendar},
}

// Game is what the boards read: the world, and the routes that are searched for beside the loop.
type Game interface {
	WaysBack() []store.Entry
	ListSaves() session.SaveList
	World() *sim.Reader
	// Preview gives the route to a cell once it is known, and Previews changes whenever another is.
	Preview(goal sim.Cell) (route []sim.Cell, known bool)
	Previews() int
}

// Boards opens them.
type Boards struct {
	Screens *screen.Stack
	Game    Game
	Keys    *text.Keys
	Hints   bool // each tab's hint is to be shown once

	last   *Board
	hinted [len(tabs)]*Board // on which each tab's hint was shown
}

// Toggle opens or closes the board of a verb.
func (bs *Boards) Toggle(verb command.Verb) error {
	at := slices.IndexFunc(tabs[:], func(t tab) bool { return t.verb == verb })
	switch {
	case bs.Game.World().Mode() != sim.Campaign:
		return command.Refuse("only a campaign has that screen, and this is a " +
			bs.Game.World().Mode().String() + ": the menu starts a campaign")
	case bs.Screens.Has(screen.Death):
		return command.Refuse("you are dead")
	case !bs.Screens.Close(screen.Board):
		bs.showTab(at, 0)
	case bs.last.tab != at:
		good := bs.last.good
		bs.showTab(at, 0)
		bs.last.good = good
	}
	return nil
}

// OfferMarket opens the market if there is one here, and no other screen is open.
func (bs *Boards) OfferMarket() {
	if _, found := bs.Game.World().Market(); found && bs.Screens.Len() == 0 {
		bs.showTab(0, clock.StepsPerSecond/3)
	}
}

// ShowEnd opens the board that tells how the year ended.
func (bs *Boards) ShowEnd() {
	buttons := []choice{bs.button("Play on", command.Back), bs.button("New campaign…", command.PlanCampaign)}
	if ways := bs.Game.WaysBack(); len(ways) > 0 && bs.Game.World().Campaign().Outcome == sim.Lost {
		buttons = append(buttons, bs.button(string(text.Of("Go back to ").Day(ways[0].Tick)), command.Retry))
	}
	bs.show(&Board{tab: noTab, fill: fillEnd, head: buttons}, screen.FullGrace)
}

func (bs *Boards) button(name string, verb command.Verb) choice {
	return choice{name: text.Of(name), action: bs.Screens.Emits(screen.Verb(verb))}
}

func (bs *Boards) showTab(at, graceTurns int) {
	b := &Board{tab: at, fill: tabs[at].fill, column: at, good: mainCargo(bs.Game.World().Campaign().Goods)}
	for _, t := range tabs {
		b.head = append(b.head, bs.button(t.name, t.verb))
	}
	b.head[at].action = func() { b.enter(0) }
	b.head = append(b.head, bs.button("Close", command.Back))
	bs.show(b, graceTurns)
}

// show leaves the focus on the head, where a stray Enter costs nothing.
func (bs *Boards) show(b *Board, graceTurns int) {
	b.boards, b.pane = bs, onHead
	bs.last = b
	bs.Screens.Close(screen.Overview)
	bs.Screens.Show(screen.Board, b, graceTurns)
}

// showsHint reports whether a board is the first of its tab to have had a hint to show.
func (bs *Boards) showsHint(b *Board) bool {
	if bs.Hints && bs.hinted[b.tab] == nil {
		bs.hinted[b.tab] = b
	}
	return bs.hinted[b.tab] == b
}
