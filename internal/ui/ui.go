// Package ui is what stands over the world. It routes input to the stack of screens and to the panels,
// which turn it into commands, and it draws them in order. Its subpackages are the screens and the panels.
package ui

import (
	"tickmarch/internal/command"
	"tickmarch/internal/config"
	"tickmarch/internal/session"
	"tickmarch/internal/ui/board"
	"tickmarch/internal/ui/canvas"
	"tickmarch/internal/ui/console"
	"tickmarch/internal/ui/dialog"
	"tickmarch/internal/ui/hud"
	"tickmarch/internal/ui/menu"
	"tickmarch/internal/ui/screen"
	"tickmarch/internal/ui/text"
	"tickmarch/platform"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

// Game is what the screens read.
type Game interface {
	menu.Game
	board.Game
}

// UI holds what is not the game's: the pointer, the screens and the notices.
type UI struct {
	game     Game
	settings *config.Settings
	keys     text.Keys
	canvas   *canvas.Canvas
	screens  screen.Stack
	menus    menu.Menus
	boards   board.Boards
	dialogs  dialog.Dialogs
	console  *console.Console
	panels   *hud.Panels
	notices  hud.Notices
	guide    hud.Guide
	teacher  hud.Teacher
	aim      aim
	overFor  int        // the turns since a battle was decided
	wakesAt  clock.Tick // the end of the last rest that was aimed at a clock reading
	away     bool       // the player is, so notices and hints wait
	details  bool       // the debug HUD is open in full
}

// New returns an interface with no screen open and the pointer nowhere. Its options change the settings.
func New(game Game, settings *config.Settings) *UI {
	u := &UI{game: game, settings: settings, keys: text.Keys{Bindings: &settings.Keys}, canvas: canvas.New()}
	options := &menu.Options{Screens: &u.screens, Settings: settings, Keys: &u.keys, Notify: u.Notify}
	u.menus = menu.Menus{Screens: &u.screens, Game: game, Keys: &u.keys, Options: options}
	u.boards = board.Boards{Screens: &u.screens, Game: game, Keys: &u.keys}
	u.dialogs = dialog.Dialogs{Screens: &u.screens, Game: game}
	u.console, u.panels = console.New(&u.screens), hud.NewPanels(u.canvas, &u.keys)
	return u
}

// UseDisplay is to be called before the options are opened.
func (u *UI) UseDisplay(d menu.Display) { u.menus.Options.Display = d }

// UseClipboard lets the console copy and paste.
func (u *UI) UseClipboard(c console.Clipboard) { u.console.Clipboard = c }

func (u *UI) OpenMenu()                                    { u.menus.OpenMenu() }
func (u *UI) OpenNewCampaign()                             { u.menus.OpenNewCampaign() }
func (u *UI) ShowTitle()                                   { u.menus.ShowTitle() }
func (u *UI) ShowDeath(score bool)                         { u.menus.ShowDeath(score) }
func (u *UI) AskToLeave(c command.Command, cause error)    { u.menus.AskToLeave(c, cause) }
func (u *UI) Asking(about command.Verb) (asked, seen bool) { return u.menus.Asking(about) }
func (u *UI) ToggleBoard(verb command.Verb) error          { return u.boards.Toggle(verb) }
func (u *UI) OpenConsole()                                 { u.screens.Show(screen.Console, u.console, 0) }
func (u *UI) ConsoleOpen() bool                            { return u.screens.Has(screen.Console) }
func (u *UI) OverviewOpen() bool                           { return u.screens.Has(screen.Overview) }

// errBelow refuses a plan, since no order is given there.
var errBelow = command.Refuse("that can only be done on the map")

// PlanJourney offers the ways of going to a cell.
func (u *UI) PlanJourney(goal sim.Cell) error {
	if u.game.World().Below() {
		return errBelow
	}
	u.dialogs.PlanJourney(goal)
	return nil
}

// PlanWait offers to wait until an instant.
func (u *UI) PlanWait(until clock.Tick) error {
	if u.game.World().Below() {
		return errBelow
	}
	u.dialogs.PlanWait(until)
	return nil
}

// ToggleHUD hides all of the debug HUD, or shows its one line.
func (u *UI) ToggleHUD() { u.settings.HUD, u.details = u.DebugLevel() == hud.DebugHidden, false }

// ToggleHUDDetails opens the whole debug HUD, or goes back to what the setting shows.
func (u *UI) ToggleHUDDetails() { u.details = !u.details }

// DebugLevel is how much of the debug HUD is asked for.
func (u *UI) DebugLevel() hud.DebugLevel {
	switch {
	case u.details:
		return hud.DebugFull
	case u.settings.HUD:
		return hud.DebugLine
	}
	return hud.DebugHidden
}

// Clear reports whether no screen is open.
func (u *UI) Clear() bool { return u.screens.Len() == 0 }

// ModalState says which screens hold the world still.
func (u *UI) ModalState() session.ModalState {
	has := u.screens.Has
	return session.ModalState{
		Menu:   has(screen.Menu) || has(screen.Question),
		Panel:  has(screen.Overview) || has(screen.Board) || has(screen.News),
		Lesson: u.teacher.Holding(),
	}
}

// overview is drawn by the view, and a click on it is the game's. Here it only keeps its place in the stack.
type overview struct{}

func (overview) Handle(platform.Event, config.Action) bool { return false }
func (overview) Draw(*canvas.Canvas)                       {}

// ToggleOverview opens or closes the whole map, which is shown in place of the scene.
func (u *UI) ToggleOverview() {
	u.screens.Close(screen.Board)
	if !u.screens.Close(screen.Overview) {
		u.screens.Show(screen.Overview, overview{}, 0)
	}
}

// Back closes a question, or else the menu with its pages, news, a board, the overview, a lesson or a card.
func (u *UI) Back() {
	for _, layer := range [...]screen.Layer{screen.Question, screen.Menu, screen.News, screen.Board, screen.Overview} {
		if u.screens.Close(layer) {
			return
		}
	}
	if u.teacher.Holding() {
		u.teacher.Skip()
	}
	u.guide.Dismiss()
}

// BeginCommand is called before each, so that Reset can tell the notices of a load from those of the world before.
func (u *UI) BeginCommand() { u.notices.MarkOld() }

// Reset closes all but the console, for a new world.
func (u *UI) Reset() {
	u.notices.DropOld()
	u.away = false
	u.screens.Reset()
	u.guide.Reset()
	u.teacher.Release()
	u.boards.Hints, u.wakesAt = false, 0
	u.overFor = 0
}

// Notify shows a notice in plain words for a few seconds, and keeps its full text in the console.
func (u *UI) Notify(n session.Notice) {
	u.console.Print(n)
	n.Text = text.Plainly(n.Text)
	if u.boards.Hints { // a person is playing a campaign
		u.notices.MakeRoom(n)
	}
	u.notices.Add(n)
}

// Print adds a line to the console's log.
func (u *UI) Print(line string) { u.console.Print(session.Notice{Text: line}) }

// Turn ages what is timed.
func (u *UI) Turn() {
	u.aim.turn(u.game.World().Player().RouteLeft > 0)
	u.screens.Turn()
	u.panels.Turn()
	if u.away {
		return
	}
	u.notices.Turn()
	if u.Clear() && !u.teacher.Holding() {
		u.guide.Turn()
	}
}

func (u *UI) inCampaign() bool { return u.game.World().Mode() == sim.Campaign }
