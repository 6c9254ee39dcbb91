package ui

import (
	"path/filepath"

	"tickmarch/internal/command"
	"tickmarch/internal/store"
)

func (u *UI) mainMenu() *sheet {
	s := &sheet{title: "Tickmarch", width: 320}
	s.addLabel(text("World ").uint(u.game.World().Map().Seed()))
	s.addButton("Back to the game", u.does(verb(command.Back)))
	if len(u.game.Saves()) > 0 {
		s.addButton("Continue from the newest save", u.does(verb(command.Continue)))
	}
	s.addButton("Save", u.does(verb(command.Save)))
	s.addButton("Load…", u.opens(u.savesPage))
	s.addButton("New world", u.does(verb(command.New)))
	s.addButton("Options", u.opens(u.optionsPage))
	s.addButton("Keys", u.opens(u.keysPage))
	s.addButton("Quit", u.does(verb(command.Quit)))
	return s
}

// opens returns a widget's action that puts a page on the stack. Escape, or its last button, closes the page.
func (u *UI) opens(build func() *sheet) func() {
	return func() {
		page := build()
		page.escape = func() { u.screens.remove(page) }
		page.addButton("Back", page.escape)
		u.screens.push(u.screens[len(u.screens)-1].layer, page)
	}
}

func load(save store.Entry) command.Command {
	return command.Command{Verb: command.Load, Text: save.Path}
}

func (t text) save(save store.Entry) text {
	if save.Problem != nil {
		return t.s(filepath.Base(save.Path), " cannot be read")
	}
	return t.date(save.Tick).s(", ").clock(save.Tick).s("  ·  world ").uint(save.Seed).s("  ·  ", string(save.Kind))
}

func (u *UI) savesPage() *sheet {
	saves := u.game.Saves()
	s := &sheet{title: "Load", width: 520}
	s.addLabel(text("Saves, newest first: ").int(len(saves)))
	s.add(&list{
		count:  len(saves),
		word:   func(t text, i int) text { return t.save(saves[i]) },
		choose: func(i int) { u.emit(load(saves[i])) },
	})
	return s
}

func (u *UI) deathScreen() *sheet {
	w := u.game.World()
	s := &sheet{title: "You have died", width: 340}
	s.addLabel(text(nil).date(w.Tick()).s(", at ").clock(w.Tick()))
	if saves := u.game.Saves(); len(saves) > 0 {
		s.addButton("Load the newest save", u.does(load(saves[0])))
	}
	s.addButton("Start this world again", u.does(command.Command{Verb: command.New, N: w.Map().Seed(), Given: true}))
	s.addButton("New world", u.does(verb(command.New)))
	return s
}
