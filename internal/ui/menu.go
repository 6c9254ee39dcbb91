package ui

import "tickmarch/internal/command"

func (u *UI) mainMenu() *sheet {
	s := &sheet{title: "Tickmarch", width: 320}
	s.addLabel(text("World ").uint(u.game.World().Map().Seed()))
	s.addButton("Back to the game", u.does(verb(command.Back)))
	if len(u.game.ListSaves().Entries) > 0 {
		s.addButton("Continue from the newest save", u.does(verb(command.Continue)))
	}
	s.addButton("Save", u.does(verb(command.Save)))
	s.addButton("Load…", u.opens(u.savesPage))
	s.addButton("New campaign", u.does(verb(command.NewCampaign)))
	s.addButton("New sandbox", u.does(verb(command.NewSandbox)))
	s.addButton("Options", u.opens(u.optionsPage))
	s.addButton("Keys", u.opens(u.keysPage))
	s.addButton("Title screen", u.does(verb(command.Title)))
	s.addButton("Quit", u.does(verb(command.Quit)))
	return s
}

// opens returns a widget's action that puts a page on the stack. Escape, or its last button, closes the page.
func (u *UI) opens(build func() *sheet) func() {
	return func() {
		page := build()
		page.escape = func() { u.screens.remove(page) }
		if page.fill == nil {
			page.addButton("Back", page.escape)
		}
		u.pushPage(page)
	}
}

func (u *UI) pushPage(page *sheet) { u.screens.push(u.screens[len(u.screens)-1].layer, page) }
