package screen

import (
	"math"
	"slices"

	"tickmarch/internal/config"
	"tickmarch/platform"
	"tickmarch/sim/clock"
)

// These guards keep a click or a key that was meant for one screen from acting on the next.

const (
	// FullGrace is the turns for which a screen that interrupts the player ignores input.
	FullGrace = clock.StepsPerSecond
	// Slop is how far, in pixels at 1280x720, a hand that means to stay still may move the pointer.
	Slop = 6

	doubleClickTurns = clock.StepsPerSecond / 2
	doubleTapTurns   = clock.StepsPerSecond / 4
)

// Near reports whether two events' pointers are within some pixels of each other.
func Near(a, b platform.Event, pixels float32) bool {
	return math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)) <= float64(pixels)
}

// Harmless reports whether an action is no screen's and cannot harm the game, so that no guard need stop it.
func Harmless(action config.Action) bool {
	return slices.Contains([]config.Action{config.Console, config.Screenshot, config.HUD, config.Fullscreen}, action)
}

func isEnter(e platform.Event) bool {
	return e.Kind == platform.KeyPress && (e.Key == platform.KeyEnter || e.Key == platform.KeyKeypadEnter)
}

// debounce swallows the second half of a double click, or of a double tap on Enter,
// once the first half has changed the screen.
type debounce struct {
	last    platform.Event // the last press
	on      Screen         // that it was made on, or nil for the world
	typed   bool           // that screen was the console
	changed bool           // another screen has been on top since
	turns   int            // since the press, or since the last that was swallowed
	backlog int            // turns that may still bring what was pressed while a world was being made or loaded
}

// Debounce treats the top screen as changed, for a button that another is about to replace.
func (s *Stack) Debounce() { s.debounce.changed = true }

// JustPressed reports whether a press now would be the second half of a double tap.
func (s *Stack) JustPressed() bool { return s.debounce.turns < doubleTapTurns }

// worldReplaced expects a backlog if a press of this very turn was the cause.
func (d *debounce) worldReplaced() {
	if d.last.Kind != 0 && d.turns == 0 {
		d.backlog = 2
	}
}

func (d *debounce) turn(top Screen) {
	d.turns++
	d.backlog = max(d.backlog-1, 0)
	d.changed = d.changed || top != d.on
}

func (d *debounce) swallows(e platform.Event, top Screen, typing bool, slop float32) bool {
	switch {
	case e.Kind != platform.MousePress && e.Kind != platform.KeyPress || e.Repeat:
		return false
	case d.backlog > 0 && !typing && (e.Kind == platform.MousePress || isEnter(e)):
	case (d.changed || top != d.on) && d.repeatsLast(e, slop):
		d.turns = 0
	case d.changed && d.last.Kind == platform.MousePress && e.Key == d.last.Button.Key() && d.turns < doubleClickTurns:
		d.last = e // below, a mouse button arrives as a key; only one is swallowed, since more mean a fight
	default:
		*d = debounce{last: e, on: top, typed: typing, backlog: d.backlog}
		return false
	}
	return true
}

func (d *debounce) repeatsLast(e platform.Event, slop float32) bool {
	if e.Kind == platform.MousePress {
		return d.last.Kind == e.Kind && d.last.Button == e.Button && Near(d.last, e, slop) && d.turns < doubleClickTurns
	}
	return isEnter(e) && isEnter(d.last) && !d.typed && d.turns < doubleTapTurns
}

// inputGrace guards a screen that appeared by itself. It ignores input for some turns, and after
// that takes a click only once the pointer has moved. The zero value ignores nothing.
type inputGrace struct {
	turns      int
	awaitsMove bool
	anchor     platform.Event // where the pointer has to move from; it has no Kind while that is unknown
	stillTurns int            // after which it need not have moved, or 0 if it always must
}

// newGrace lets a short grace take a still pointer's click after a second. The player expects such a screen,
// and may have the pointer on its button already.
func newGrace(turns int) inputGrace {
	g := inputGrace{turns: turns, awaitsMove: turns > 0}
	if turns < FullGrace {
		g.stillTurns = FullGrace
	}
	return g
}

func (g *inputGrace) turn() {
	g.awaitsMove = g.awaitsMove && g.stillTurns != 1
	g.turns, g.stillTurns = max(g.turns-1, 0), max(g.stillTurns-1, 0)
}

// InGrace reports whether a layer has a screen that still ignores keys.
func (s *Stack) InGrace(l Layer) bool {
	return slices.ContainsFunc(s.open, func(e entry) bool { return e.layer == l && e.grace.turns > 0 })
}

// TakesInput reports whether there is a top screen, and its grace is over.
func (s *Stack) TakesInput() bool { return s.Len() > 0 && s.top().grace.turns == 0 }

// ExtendGrace keeps the top screen's grace from running out while a button is being hammered.
func (s *Stack) ExtendGrace() {
	if g := &s.top().grace; g.turns > 0 {
		g.turns = max(g.turns, doubleClickTurns)
	}
}

func (g *inputGrace) ignores(e platform.Event) bool {
	switch {
	case e.Kind == platform.KeyPress || e.Kind == platform.Wheel:
		return g.turns > 0
	case e.Kind == platform.MousePress && g.awaitsMove:
		g.anchor = e
		return true
	case e.Kind == platform.MouseMove && g.turns > 0:
		g.anchor = e
	case e.Kind == platform.MouseMove:
		if g.anchor.Kind == 0 {
			g.anchor = platform.Event{Kind: platform.MouseMove, X: e.X - e.DX, Y: e.Y - e.DY}
		}
		g.awaitsMove = g.awaitsMove && Near(g.anchor, e, Slop)
	}
	return false
}
