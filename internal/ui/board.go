package ui

import (
	"tickmarch/internal/command"
	"tickmarch/internal/config"
	"tickmarch/platform"
	"tickmarch/sim"
)

// board is a campaign's screen: a title with tabs, the player's goods, and two panes of widgets.
// It holds the world still, and is filled again only when what it shows has changed.
type board struct {
	ui   *UI
	page command.Verb // that toggles it, or ""
	fill func(b *board, left, right *sheet)
	wary wariness

	title  text
	tabs   []choice
	panes  [2]sheet // a narrow board has all in the first
	narrow bool
	shows  subject
	taught bool // its hint has been shown, and stays

	pane   int // that has the focus, or onTabs
	column int
	held   platform.Key // the last that was pressed here, and the only one whose repeats count
}

const onTabs = -1

// subject is all that a board's widgets depend on.
type subject struct {
	Ledger
	player        sim.PlayerInfo
	previews      int
	below, narrow bool
}

// pages are the boards that verbs toggle, in the order of their tabs.
var pages = [...]struct {
	verb    command.Verb
	name    string
	binding config.Action
}{{command.Market, "Market", config.Market}, {command.Jobs, "Jobs", config.Jobs}, {command.Journal, "Journal", config.Journal}}

var fillers = map[command.Verb]func(*board, *sheet, *sheet){
	command.Market: (*board).fillMarket, command.Jobs: (*board).fillJobs, command.Journal: (*board).fillJournal,
}

// ToggleBoard opens or closes the market, the jobs or the journal.
func (u *UI) ToggleBoard(page command.Verb) error {
	switch {
	case !u.inCampaign():
		return command.Refuse("only a campaign has a market, jobs and a journal, and this is a sandbox: the menu starts a campaign")
	case u.screens.has(deathLayer):
		return command.Refuse("you are dead")
	case u.openPage() == page:
		u.screens.clear(boardLayer)
	default:
		u.showPage(page)
	}
	return nil
}

func (u *UI) openPage() command.Verb {
	for _, open := range u.screens {
		if b, ok := open.screen.(*board); ok {
			return b.page
		}
	}
	return ""
}

func (u *UI) showPage(page command.Verb) *board {
	b := &board{page: page, fill: fillers[page]}
	for i, p := range pages {
		tab := choice{name: text(p.name), action: u.does(verb(p.verb))}
		if p.verb == page {
			tab.action = func() { b.enter(0) }
			b.column = i
		}
		b.tabs = append(b.tabs, tab)
	}
	b.tabs = append(b.tabs, choice{name: text("Close"), action: u.does(verb(command.Back))})
	u.showBoard(b)
	return b
}

// showBoard leaves the focus on the tabs, where a stray Enter costs nothing.
func (u *UI) showBoard(b *board) {
	b.ui = u
	b.nameTabs()
	b.pane = onTabs
	u.screens.clear(overviewLayer)
	u.screens.clear(boardLayer)
	u.screens.push(boardLayer, b)
}

func (b *board) world() *sim.Reader { return b.ui.game.World() }

// teaches reports whether to show the board's hint, which it does the first time that a person's board asks.
func (b *board) teaches() bool {
	b.taught = b.taught || b.ui.guide.firstVisit(b.page)
	return b.taught
}

func (b *board) refresh() {
	w := b.world()
	now := subject{ledgerOf(w), w.Player(), b.ui.game.Previews(), w.Below(), b.narrow}
	if now == b.shows {
		return
	}
	b.shows = now
	left, right := &b.panes[0], &b.panes[1]
	left.widgets = nil
	right.widgets = nil
	left.shown = left.shown[:0]
	right.shown = right.shown[:0]
	if b.narrow {
		right = left
	}
	b.fill(b, left, right)
	for i, p := range pages {
		if b.page != "" && p.verb == command.Jobs {
			b.tabs[i].name = text(p.name).offers(&b.shows.Ledger)
		}
	}
	for i := range b.panes {
		pane := &b.panes[i]
		pane.focus = max(min(pane.focus, pane.stops()-1), 0)
	}
	if b.pane != onTabs && b.panes[b.pane].stops() == 0 {
		b.enter(b.pane)
	}
}

// does returns a choice's action that makes commands.
func (b *board) does(commands ...command.Command) func() { return func() { b.ui.emit(commands...) } }

// closesAnd is does for what needs the world to move, or to be seen.
func (b *board) closesAnd(commands ...command.Command) func() {
	return b.does(append([]command.Command{verb(command.Back)}, commands...)...)
}

// marchTo is the choice that sets out for a cell.
func (b *board) marchTo(name string, goal sim.Cell) choice {
	march := command.OnCell(command.Goto, goal)
	if b.shows.below {
		return choice{name: text(name), action: b.closesAnd(verb(command.Leave), march)}
	}
	return choice{name: text(name), futile: goal == b.shows.player.Pos.Cell(), action: b.closesAnd(march, verb(command.Look))}
}

func (b *board) showOnMap(name string, goal sim.Cell) choice {
	if b.shows.below {
		return choice{name: text(name), action: b.closesAnd(verb(command.Overview))}
	}
	return choice{name: text(name), action: b.closesAnd(lookAt(goal))}
}
