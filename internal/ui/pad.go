package ui

import (
	"tickmarch/internal/command"
	"tickmarch/internal/config"
	"tickmarch/platform"
)

// screenKeys are the keys that a pad's buttons stand for on a screen. No binding changes them.
var screenKeys = map[platform.PadButton]platform.Key{
	platform.PadA: platform.KeyEnter, platform.PadB: platform.KeyEscape, platform.PadX: platform.KeyDelete,
	platform.PadUp: platform.KeyUp, platform.PadDown: platform.KeyDown, platform.PadLeft: platform.KeyLeft, platform.PadRight: platform.KeyRight,
	platform.PadLB: platform.KeyPageUp, platform.PadRB: platform.KeyPageDown, platform.PadLT: platform.KeyPageUp, platform.PadRT: platform.KeyPageDown,
}

var (
	tabSteps    = map[platform.PadButton]int{platform.PadLB: -1, platform.PadRB: 1}
	scrollSteps = map[platform.PadButton]int{platform.PadUp: -1, platform.PadDown: 1}
)

// throughScreens holds the actions whose buttons still work under a screen that has no use for them.
var throughScreens = map[config.Action]bool{
	config.Menu: true, config.Market: true, config.Jobs: true, config.Journal: true, config.Overview: true, config.Save: true, config.Load: true,
}

// AsKey is the key press that a button's stands for on a screen.
func AsKey(e platform.Event) platform.Event {
	return platform.Event{Kind: platform.KeyPress, Key: screenKeys[e.PadButton], Repeat: e.Repeat}
}

// TakesCursor reports whether the map or the overview is there to be pointed at.
func (u *UI) TakesCursor() bool {
	return u.Clear() && !u.game.World().Below() || u.screens.top() == screen(overview{})
}

// Point puts the pointer where the pad's cursor is.
func (u *UI) Point(x, y float32, moved bool) {
	u.canvas.pointerX, u.canvas.pointerY = x, y
	if moved {
		u.aim = aim{moved: true}
	}
}

// StopAiming ends the preview of a march until the pointer moves again.
func (u *UI) StopAiming() { u.aim = aim{} }

// HandlePad is Handle for the press of a pad's button.
func (u *UI) HandlePad(e platform.Event, action config.Action) (_ []command.Command, used bool) {
	u.commands = u.commands[:0]
	top := u.screens.top()
	b, onBoard := top.(*board)
	switch field := u.listeningField(); {
	case field != nil:
		if !e.Repeat && (e.PadButton != platform.PadA || u.echo.turns >= doubleTapTurns) { // or it is the rest of a double tap
			field.hear(e.PadButton)
		}
		return u.commands, true
	case top == nil || top == screen(overview{}):
		used = u.padOverWorld(e)
	case onBoard && b.page != "" && tabSteps[e.PadButton] != 0:
		b.turnPage(e)
		used = true
	default:
		used = u.padOnScreen(e, action)
	}
	return u.commands, used
}

func (u *UI) padOverWorld(e platform.Event) (used bool) {
	if u.echo.swallows(AsKey(e), u.screens.top(), 0) {
		return true
	}
	if e.PadButton == platform.PadB && !e.Repeat && (u.OverviewOpen() || u.padClosesCard()) {
		u.emit(verb(command.Back))
		return true
	}
	return false
}

// padClosesCard leaves the button to the game where it may be needed at once: below, and on a march.
func (u *UI) padClosesCard() bool {
	w := u.game.World()
	return u.guide.card.turns > 0 && !w.Below() && w.Player().RouteLeft == 0
}

func (u *UI) padOnScreen(e platform.Event, action config.Action) (used bool) {
	if wary := u.topWariness(); wary != nil && e.PadButton == platform.PadA && !e.Repeat {
		wary.outlast()
	}
	if _, used := u.Handle(AsKey(e), ""); used {
		return !passesWariness(action) || screenKeys[e.PadButton] != 0
	}
	if e.PadButton == platform.PadB && !e.Repeat && u.ModalState().Menu {
		u.emit(verb(command.Back))
		return true
	}
	return !throughScreens[action] && !passesWariness(action)
}

// topSheet is nil if the top screen is no sheet.
func (u *UI) topSheet() *sheet {
	if f, ok := u.screens.top().(form); ok {
		return f.sheet
	}
	s, _ := u.screens.top().(*sheet)
	return s
}

func (u *UI) topWariness() *wariness {
	if b, ok := u.screens.top().(*board); ok {
		return &b.wary
	}
	if s := u.topSheet(); s != nil {
		return &s.wary
	}
	return nil
}

// outlast keeps a screen deaf while a button is being hammered, since the one that presses also jumps.
func (w *wariness) outlast() {
	if w.deafTurns > 0 {
		w.deafTurns = max(w.deafTurns, doubleClickTurns)
	}
}

// Navigate moves the focus of a screen by a stick's flick, which comes as a press of the d-pad.
func (u *UI) Navigate(flick platform.Event) []command.Command {
	if u.Clear() || u.listeningField() != nil {
		return nil
	}
	commands, _ := u.Handle(AsKey(flick), "")
	return commands
}

// Scroll moves a screen's rows by a stick's flick, for those that take no focus.
func (u *UI) Scroll(flick platform.Event) {
	by := scrollSteps[flick.PadButton]
	if wary := u.topWariness(); wary == nil || wary.deafTurns > 0 {
		return
	}
	if b, ok := u.screens.top().(*board); ok {
		b.panes[0].first += by
		b.panes[1].first += by
		return
	}
	u.topSheet().first += by
}

func (b *board) tabBeside(by int) int { return (b.ownTab() + by + len(pages)) % len(pages) }

func (b *board) turnPage(e platform.Event) {
	if !e.Repeat && b.wary.deafTurns == 0 {
		b.ui.emit(verb(pages[b.tabBeside(tabSteps[e.PadButton])].verb))
	}
}
