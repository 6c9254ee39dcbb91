package ui

import "tickmarch/internal/command"

// question asks whether to leave a game that could not be saved.
type question struct {
	sheet *sheet
	about command.Verb
}

// AskToLeave offers to stay, to try the command again, or to carry it out although the game is not saved.
func (u *UI) AskToLeave(c command.Command, cause error) {
	s := &sheet{title: "This game could not be saved", width: 460, wary: newWariness()}
	s.escape = func() { u.screens.clear(questionLayer) }
	answer := func(anyway bool) func() {
		return func() {
			s.escape()
			c.Anyway = anyway
			u.emit(c)
		}
	}
	s.addLabel(text(withoutFolders(cause.Error())))
	s.addLabel(text("If you go on, what you have done since the last save is lost."))
	s.addButton("Stay in this game", s.escape)
	s.addButton("Try again", answer(false))
	s.addButton("Go on without saving", answer(true))
	u.screens.clear(questionLayer)
	u.screens.push(questionLayer, s)
	u.question = question{s, c.Verb}
}

// Asking reports whether that question is open about a command, and whether it has been for long enough to be seen.
func (u *UI) Asking(about command.Verb) (asked, seen bool) {
	asked = u.screens.has(questionLayer) && u.question.about == about
	return asked, asked && u.question.sheet.wary.deafTurns == 0
}
