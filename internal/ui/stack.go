package ui

import (
	"slices"

	"tickmarch/internal/config"
	"tickmarch/internal/session"
	"tickmarch/platform"
)

// layer orders the stack, so that a screen opened from the console goes beneath it.
type layer uint8

const (
	titleLayer layer = iota
	deathLayer
	overviewLayer
	boardLayer
	menuLayer
	questionLayer
	consoleLayer
)

type screen interface {
	// handle reports whether the event was for the screen. If not, it goes on to the game.
	handle(e platform.Event, action config.Action) bool
	draw(*canvas)
}

type stacked struct {
	screen
	layer layer
}

// stack is the open screens. The top one gets the input.
type stack []stacked

func (s stack) top() screen {
	if len(s) == 0 {
		return nil
	}
	return s[len(s)-1].screen
}

func (s stack) has(l layer) bool {
	return slices.ContainsFunc(s, func(open stacked) bool { return open.layer == l })
}

func (s *stack) push(l layer, next screen) {
	at := len(*s)
	for at > 0 && (*s)[at-1].layer > l {
		at--
	}
	*s = slices.Insert(*s, at, stacked{next, l})
}

func (s *stack) remove(gone screen) {
	*s = slices.DeleteFunc(*s, func(open stacked) bool { return open.screen == gone })
}

func (s *stack) clear(l layer) {
	*s = slices.DeleteFunc(*s, func(open stacked) bool { return open.layer == l })
}

// draw shows the top screen, and the one beneath if that is the console, which leaves it room.
func (s stack) draw(c *canvas) {
	for _, open := range slices.Backward(s) {
		open.draw(c)
		if open.layer != consoleLayer {
			return
		}
	}
}

// overview is drawn by the view, and a click on it is the game's. Here it only keeps its place in the stack.
type overview struct{}

func (overview) handle(platform.Event, config.Action) bool { return false }
func (overview) draw(*canvas)                              {}

// ModalState says which screens hold the world still.
func (u *UI) ModalState() session.ModalState {
	return session.ModalState{Menu: u.screens.has(menuLayer) || u.screens.has(questionLayer), Panel: u.OverviewOpen() || u.screens.has(boardLayer)}
}

// OverviewOpen reports whether the whole map is shown in place of the scene.
func (u *UI) OverviewOpen() bool { return u.screens.has(overviewLayer) }

// Clear reports whether no screen is open.
func (u *UI) Clear() bool { return len(u.screens) == 0 }

// ConsoleOpen reports whether text is being typed.
func (u *UI) ConsoleOpen() bool { return u.screens.has(consoleLayer) }

// OpenConsole does nothing if it is open.
func (u *UI) OpenConsole() {
	if !u.ConsoleOpen() {
		u.screens.push(consoleLayer, &u.console)
	}
}

// OpenMenu does nothing if it is open.
func (u *UI) OpenMenu() {
	if !u.screens.has(menuLayer) {
		u.screens.push(menuLayer, u.mainMenu())
		u.game.RefreshSaves()
	}
}

// Back closes a question, or else the menu with its pages, a board, the overview or a card.
func (u *UI) Back() {
	for _, l := range []layer{questionLayer, menuLayer, boardLayer, overviewLayer} {
		if u.screens.has(l) {
			u.screens.clear(l)
			return
		}
	}
	u.guide.dismiss()
}

// ToggleOverview opens or closes it.
func (u *UI) ToggleOverview() {
	u.screens.clear(boardLayer)
	if u.screens.has(overviewLayer) {
		u.screens.clear(overviewLayer)
	} else {
		u.screens.push(overviewLayer, overview{})
	}
}

// ShowDeath opens the death screen, unless it is open. With the score, it is the end of a campaign too.
func (u *UI) ShowDeath(score bool) {
	if !u.screens.has(deathLayer) {
		u.screens.clear(boardLayer)
		u.screens.push(deathLayer, u.deathScreen(score))
	}
}

// Reset closes all but the console, for a new world.
func (u *UI) Reset() {
	u.echo.worldReplaced()
	u.guide.forgetWorld()
	u.screens = slices.DeleteFunc(u.screens, func(open stacked) bool { return open.layer != consoleLayer })
}
