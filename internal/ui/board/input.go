package board

import (
	"slices"

	"tickmarch/internal/command"
	"tickmarch/internal/config"
	"tickmarch/internal/ui/screen"
	"tickmarch/internal/ui/widget"
	"tickmarch/platform"
)

// passesTime holds the actions that close a board, since that holds the world still.
var passesTime = map[config.Action]bool{config.UntilDawn: true, config.Rest: true, config.Onward: true}

// Handle takes a wheel's X for the pointer's.
func (b *Board) Handle(e platform.Event, action config.Action) (used bool) {
	b.refresh()
	switch {
	case e.Kind == platform.KeyPress:
		used = b.key(e)
		if !e.Repeat && (e.Key == platform.KeyEscape || !used && passesTime[action]) {
			b.boards.Screens.Emit(screen.Verb(command.Back))
		}
		return used
	case e.Kind == platform.MousePress && e.Button == platform.LeftButton:
		b.click(e.X, e.Y)
	case e.Kind == platform.Wheel && !b.narrow && e.X > b.split:
		b.panes[1].Scroll(-int(e.DY))
	case e.Kind == platform.Wheel:
		b.panes[0].Scroll(-int(e.DY))
	}
	return true
}

// Scroll moves both panes.
func (b *Board) Scroll(rows int) {
	b.panes[0].Scroll(rows)
	b.panes[1].Scroll(rows)
}

func (b *Board) tabBeside(by int) int { return (b.tab + by + len(tabs)) % len(tabs) }

// Shoulder goes to the next tab for a pad's shoulder button, and reports whether the press was for that.
func (b *Board) Shoulder(e platform.Event) (used bool) {
	by := map[platform.PadButton]int{platform.PadLB: -1, platform.PadRB: 1}[e.PadButton]
	used = by != 0 && b.tab != noTab
	if used && !e.Repeat && b.boards.Screens.TakesInput() {
		b.head[b.tabBeside(by)].action()
	}
	return used
}

func (b *Board) key(e platform.Event) (used bool) {
	if e.Repeat && e.Key != b.held {
		return true
	}
	b.held = e.Key
	switch e.Key {
	case platform.KeyLeft, platform.KeyRight:
		b.sidestep(widget.Steps[e.Key])
	case platform.KeyEnter, platform.KeyKeypadEnter:
		if choices := b.choices(); len(choices) > 0 && !e.Repeat {
			choices[b.focusedColumn()].action()
		}
	case platform.KeyUp:
		if b.pane != onHead && b.panes[b.pane].Focus == 0 {
			b.pane, b.column = onHead, max(b.tab, 0)
		} else if b.pane != onHead {
			b.panes[b.pane].Move(e.Key)
		}
	case platform.KeyDown, platform.KeyPageUp, platform.KeyPageDown, platform.KeyHome, platform.KeyEnd:
		if b.pane == onHead {
			b.enter(0)
		} else {
			b.panes[b.pane].Move(e.Key)
		}
	default:
		return e.Key == platform.KeyEscape
	}
	return true
}

// focusedEntry is nil if the focus is on the head, or on another kind of widget.
func (b *Board) focusedEntry() (e *entry) {
	if b.pane != onHead {
		focused, _ := b.panes[b.pane].Focused()
		e, _ = focused.(*entry)
	}
	return e
}

// choices are those of the row that has the focus.
func (b *Board) choices() []choice {
	if e := b.focusedEntry(); e != nil {
		return e.choices
	} else if b.pane == onHead {
		return b.head
	}
	return nil
}

func (b *Board) lastColumn() int    { return max(len(b.choices())-1, 0) }
func (b *Board) focusedColumn() int { return min(b.column, b.lastColumn()) }

// enter moves the focus into a pane, or else into the other, or else onto the head.
func (b *Board) enter(pane int) {
	b.pane, b.column = onHead, 0
	for _, i := range [...]int{pane, 1 - pane} {
		if b.panes[i].Stops() > 0 {
			b.pane = i
			b.panes[i].FocusOn(b.panes[i].Focus)
			return
		}
	}
}

// sidestep goes along a row's choices, and past its end into the other pane.
func (b *Board) sidestep(by int) {
	switch next, other := b.focusedColumn()+by, b.pane+by; {
	case next >= 0 && next <= b.lastColumn():
		b.column = next
	case b.pane != onHead && other >= 0 && other < len(b.panes) && b.panes[other].Stops() > 0:
		b.enter(other)
		if by < 0 {
			b.column = b.lastColumn()
		}
	}
}

func (b *Board) click(x, y float32) {
	under := func(c choice) bool { return c.box.Contains(x, y) }
	if at := slices.IndexFunc(b.head, under); at >= 0 {
		b.head[at].action()
	}
	for i := range b.panes {
		if _, found := b.panes[i].FocusAt(x, y); !found {
			continue
		}
		b.pane = i
		if at := slices.IndexFunc(b.choices(), under); at >= 0 {
			b.column = at
			b.choices()[at].action()
		}
	}
}
