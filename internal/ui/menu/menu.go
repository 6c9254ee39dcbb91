// Package menu is the title screen, the menu and their pages, the death screen, and the question about an unsaved game.
package menu

import (
	"math"

	"tickmarch/internal/command"
	"tickmarch/internal/session"
	"tickmarch/internal/store"
	"tickmarch/internal/ui/screen"
	"tickmarch/internal/ui/text"
	"tickmarch/internal/ui/widget"
	"tickmarch/sim"
)

// Game is what the menus read: the world, and the list of saves and replays, which is kept in memory.
type Game interface {
	World() *sim.Reader
	ListSaves() session.SaveList
	OwnSaves() []store.Entry
	RefreshSaves()
	Death() session.Death
	WaysBack() []store.Entry
}

// Menus opens the screens that start, save, load and leave a game.
type Menus struct {
	Screens *screen.Stack
	Game    Game
	Keys    *text.Keys
	Options *Options

	asked command.Verb // that the last question was about
}

// does returns a button's action that makes a command.
func (m *Menus) does(v command.Verb) func() { return m.Screens.Emits(screen.Verb(v)) }

// opens returns a button's action that opens a page.
func (m *Menus) opens(page func() *widget.Sheet) func() { return func() { page().Open(m.Screens) } }

// live fills a sheet now, and again whenever the list of saves or the device has changed.
func (m *Menus) live(s *widget.Sheet, fill func()) *widget.Sheet {
	revision, device := -1, m.Keys.Device
	s.Refresh = func() {
		if now := m.Game.ListSaves().Revision; now != revision || m.Keys.Device != device {
			revision, device = now, m.Keys.Device
			s.Refill(fill)
		}
	}
	s.Refresh()
	return s
}

// OpenMenu does nothing if it is open.
func (m *Menus) OpenMenu() {
	if m.Screens.Has(screen.Menu) {
		return
	}
	s := &widget.Sheet{Title: "Tickmarch", Width: 320}
	s.AddLabel(text.Of("World ").Uint(m.Game.World().Map().Seed()))
	s.AddButton("Back to the game", m.does(command.Back))
	if b, inBattle := m.Game.World().Battle(); inBattle {
		m.addRematch(s, b)
	}
	if len(m.Game.ListSaves().Entries) > 0 {
		s.AddButton("Continue from the newest save", m.does(command.Continue))
	}
	s.AddButton("Save", m.does(command.Save))
	s.AddButton("Load…", m.opens(m.loadPage))
	s.AddButton("New campaign…", m.OpenNewCampaign)
	s.AddButton("New sandbox", m.does(command.NewSandbox))
	s.AddButton("Options", m.opens(m.Options.page))
	s.AddButton("Keys", m.opens(m.Options.keysPage))
	s.AddButton("Title screen", m.does(command.Title))
	s.AddButton("Quit", m.does(command.Quit))
	m.Screens.Show(screen.Menu, s, 0)
	m.Game.RefreshSaves()
}

// ShowTitle opens the title screen, unless it is open. Only another world closes it.
func (m *Menus) ShowTitle() {
	if m.Screens.Has(screen.Title) {
		return
	}
	s := &widget.Sheet{Title: "Tickmarch", Width: 380, Logo: true, Escape: func() {}}
	m.live(s, func() {
		s.AddLabel(text.Of("One year, one cart, and a town to feed"))
		if len(m.Game.ListSaves().Entries) > 0 {
			s.AddButton("Continue", m.does(command.Continue))
		}
		s.AddButton("New campaign…", m.OpenNewCampaign)
		s.AddButton("Sandbox…", m.opens(m.sandboxPage))
		s.AddButton("Battle…", m.opens(m.battlePage))
		s.AddButton("Load…", m.opens(m.loadPage))
		s.AddButton("Replays…", m.opens(m.replaysPage))
		s.AddButton("Best scores…", m.opens(m.scoresPage))
		s.AddButton("Options", m.opens(m.Options.page))
		s.AddButton("Quit", m.does(command.Quit))
	})
	m.Screens.Show(screen.Title, s, 0)
	m.Game.RefreshSaves()
}

func (m *Menus) sandboxPage() *widget.Sheet {
	seed := &widget.NumberField{Name: "Seed", Value: session.RandomSeed(), Most: math.MaxUint64}
	parties := &widget.NumberField{Name: "Parties", Value: uint64(m.Options.Settings.Parties), Most: sim.MaxParties}
	parties.Usual = []uint64{0, 200, sim.DefaultParties, 3000, 10_000, 100_000, 1_000_000, sim.MaxParties}
	start := func() {
		m.Screens.Emit(command.Command{
			Verb: command.NewSandbox, N: seed.Value, Given: true, Parties: int(parties.Value), Sized: true,
		})
	}
	seed.Accept, parties.Accept = start, start
	how := m.Keys.Either("Type a number, or step it with the arrows.", "Left and right step a number.")
	s := &widget.Sheet{Title: "Sandbox", Width: 440}
	s.AddLabel(text.Of("A world with no goal. The same seed always makes the same one. ", how))
	s.AddButton("Start", start)
	s.Add(seed, parties)
	s.AddButton("Another seed", func() { seed.Set(session.RandomSeed()) })
	s.AddBack()
	return s
}

// AskToLeave offers to stay, to try the command again, or to carry it out although the game is not saved.
func (m *Menus) AskToLeave(c command.Command, cause error) {
	again, anyway := c, c
	again.Anyway, anyway.Anyway = false, true
	s := &widget.Sheet{Title: "This game could not be saved", Width: 460}
	s.Escape = func() { m.Screens.Close(screen.Question) }
	s.AddLabel(text.Of().Legibly(text.Plainly(session.NoticeOf(cause).Text)))
	s.AddLabel(text.Of("If you go on, what you have done since the last save is lost."))
	s.AddButton("Stay in this game", s.Escape)
	s.AddClosing("Try again", m.Screens.Emits(again))
	s.AddClosing("Go on without saving", m.Screens.Emits(anyway))
	m.Screens.Show(screen.Question, s, screen.FullGrace)
	m.asked = c.Verb
}

// Asking reports whether that question is open about a command, and whether it has been for long enough to be seen.
func (m *Menus) Asking(about command.Verb) (asked, seen bool) {
	asked = m.Screens.Has(screen.Question) && m.asked == about
	return asked, asked && !m.Screens.InGrace(screen.Question)
}
