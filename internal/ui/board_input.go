package ui

import (
	"slices"

	"tickmarch/internal/command"
	"tickmarch/internal/config"
	"tickmarch/platform"
)

// choices are those of the row that has the focus.
func (b *board) choices() []choice {
	if b.pane == onTabs {
		return b.tabs
	}
	if e := b.focusedEntry(); e != nil {
		return e.choices
	}
	return nil
}

func (b *board) focusedEntry() *entry {
	focused, _ := b.panes[b.pane].focused()
	e, _ := focused.(*entry)
	return e
}

func (b *board) lastColumn() int { return max(len(b.choices())-1, 0) }

// enter moves the focus into a pane, or else into the other, or else onto the tabs.
func (b *board) enter(pane int) {
	b.column = 0
	b.pane = onTabs
	for _, i := range [...]int{1 - pane, pane} {
		if b.panes[i].stops() > 0 {
			b.pane = i
		}
	}
	if b.pane != onTabs {
		b.panes[b.pane].reveal = true
	}
}

// movesOn holds the keys that let time pass, which a board would hold still.
var movesOn = map[config.Action]bool{config.UntilDawn: true, config.Rest: true, config.Onward: true}

func (b *board) handle(e platform.Event, action config.Action) bool {
	b.refresh()
	if b.wary.ignores(e) {
		return e.Kind != platform.KeyPress || !passesWariness(action)
	}
	switch e.Kind {
	case platform.KeyPress:
		used := b.key(e)
		if !used && movesOn[action] && !e.Repeat {
			b.ui.emit(verb(command.Back))
		}
		return used
	case platform.MousePress:
		if e.Button == platform.LeftButton {
			b.click(e.X, e.Y)
		}
	case platform.Wheel:
		pane := &b.panes[0]
		if c := &b.ui.canvas; !b.narrow && c.pointerX > b.frame(c).right.X {
			pane = &b.panes[1]
		}
		pane.first -= int(e.DY)
	}
	return true
}

func (b *board) key(e platform.Event) (used bool) {
	if e.Repeat && e.Key != b.held {
		return true
	}
	b.held = e.Key
	switch e.Key {
	case platform.KeyLeft:
		b.sidestep(-1)
	case platform.KeyRight:
		b.sidestep(1)
	case platform.KeyEnter, platform.KeyKeypadEnter:
		if choices := b.choices(); len(choices) > 0 && !e.Repeat {
			choices[min(b.column, b.lastColumn())].action()
		}
	case platform.KeyEscape:
		if !e.Repeat {
			b.ui.emit(verb(command.Back))
		}
	case platform.KeyUp, platform.KeyDown, platform.KeyPageUp, platform.KeyPageDown, platform.KeyHome, platform.KeyEnd:
		b.climb(e)
	default:
		return false
	}
	return true
}

func (b *board) climb(e platform.Event) {
	if b.pane == onTabs {
		if e.Key != platform.KeyUp {
			b.enter(0)
		}
		return
	}
	pane := &b.panes[b.pane]
	switch {
	case e.Key == platform.KeyUp && pane.focus == 0:
		b.pane = onTabs
		b.column = b.ownTab()
	case e.Key == platform.KeyDown:
		pane.focusOn(pane.focus + 1)
	default:
		pane.held = e.Key
		pane.key(e)
	}
}

func (b *board) ownTab() int {
	for i, p := range pages {
		if p.verb == b.page {
			return i
		}
	}
	return 0
}

// sidestep goes along a row's choices, and past its end into the other pane.
func (b *board) sidestep(by int) {
	next := min(b.column, b.lastColumn()) + by
	other := b.pane + by
	switch {
	case next >= 0 && next <= b.lastColumn():
		b.column = next
	case b.pane != onTabs && other >= 0 && other < len(b.panes) && b.panes[other].stops() > 0:
		b.enter(other)
		if by < 0 {
			b.column = b.lastColumn()
		}
	}
}

func choiceAt(choices []choice, x, y float32) int {
	return slices.IndexFunc(choices, func(c choice) bool { return c.box.Contains(x, y) })
}

func (b *board) click(x, y float32) {
	if tab := choiceAt(b.tabs, x, y); tab >= 0 {
		b.tabs[tab].action()
		return
	}
	for i := range b.panes {
		pane := &b.panes[i]
		at := slices.IndexFunc(pane.shown, func(r shownRow) bool { return r.Contains(x, y) })
		if at < 0 {
			continue
		}
		b.pane = i
		pane.focus = pane.shown[at].stop
		if column := choiceAt(b.choices(), x, y); column >= 0 {
			b.column = column
			b.choices()[column].action()
		}
	}
}
