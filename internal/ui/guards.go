package ui

import (
	"math"

	"tickmarch/internal/config"
	"tickmarch/platform"
	"tickmarch/sim/clock"
)

// These guards keep a click or a key that was meant for one screen from acting on the next.

const (
	doubleClickTurns = clock.StepsPerSecond / 2
	doubleTapTurns   = clock.StepsPerSecond / 4
	// tremor is how far, in pixels, a hand that means to stay still may move the pointer.
	tremor = 6
)

func near(a, b platform.Event, slack float32) bool {
	return math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)) <= float64(slack)
}

// slack is the tremor on this screen.
func (c *canvas) slack() float32 {
	if c.kit == nil {
		return tremor
	}
	return max(c.px(tremor), tremor)
}

func isEnter(e platform.Event) bool {
	return e.Kind == platform.KeyPress && (e.Key == platform.KeyEnter || e.Key == platform.KeyKeypadEnter)
}

// echoGuard swallows the second half of a double click, or of a double tap on Enter, once the first has changed the screen.
type echoGuard struct {
	last    platform.Event // the last press
	on      screen         // that it was made on, or nil for the world
	changed bool           // another screen has been on top since
	turns   int            // since the press, or its last echo
	// backlog counts down the turns that may still bring what was pressed while a world was being made or loaded.
	backlog int
}

// worldReplaced expects a backlog if a press of this very turn was the cause.
func (g *echoGuard) worldReplaced() {
	if g.last.Kind != 0 && g.turns == 0 {
		g.backlog = 2
	}
}

func (g *echoGuard) turn(top screen) {
	g.turns++
	g.backlog = max(g.backlog-1, 0)
	g.changed = g.changed || top != g.on
}

func (g *echoGuard) swallows(e platform.Event, top screen, slack float32) bool {
	if e.Kind != platform.MousePress && e.Kind != platform.KeyPress || e.Repeat {
		return false
	}
	if _, typing := top.(*console); g.backlog > 0 && !typing && (e.Kind == platform.MousePress || isEnter(e)) {
		return true
	}
	if (g.changed || top != g.on) && g.echoes(e, slack) {
		g.turns = 0
		return true
	}
	// Below, a button is a key. Only one is swallowed, since more are a fight.
	if g.changed && g.last.Kind == platform.MousePress && e.Key == g.last.Button.Key() && g.turns < doubleClickTurns {
		g.last = e
		return true
	}
	*g = echoGuard{last: e, on: top, backlog: g.backlog}
	return false
}

func (g *echoGuard) echoes(e platform.Event, slack float32) bool {
	if e.Kind == platform.MousePress {
		return g.last.Kind == e.Kind && g.last.Button == e.Button && near(g.last, e, slack) && g.turns < doubleClickTurns
	}
	_, typing := g.on.(*console)
	return isEnter(e) && isEnter(g.last) && !typing && g.turns < doubleTapTurns
}

// wariness guards a screen that appeared by itself. It ignores input for its first second, and after
// that takes a click only once the pointer has moved. The zero value ignores nothing.
type wariness struct {
	deafTurns int
	still     bool
	anchor    platform.Event // where the pointer was last seen while that did not count; no Kind if nowhere
}

func newWariness() wariness { return wariness{deafTurns: clock.StepsPerSecond, still: true} }

func (w *wariness) turn() { w.deafTurns = max(w.deafTurns-1, 0) }

func (w *wariness) ignores(e platform.Event) bool {
	switch e.Kind {
	case platform.MouseMove:
		w.follow(e)
	case platform.MousePress:
		if w.still {
			w.anchor = e
		}
		return w.still
	case platform.KeyPress, platform.Wheel:
		return w.deafTurns > 0
	}
	return false
}

func (w *wariness) follow(move platform.Event) {
	if w.deafTurns > 0 {
		w.anchor = move
		return
	}
	if w.anchor.Kind == 0 {
		w.anchor = platform.Event{Kind: platform.MouseMove, X: move.X - move.DX, Y: move.Y - move.DY}
	}
	w.still = w.still && near(w.anchor, move, tremor)
}

// passesWariness reports whether an action is no screen's, and cannot harm the game.
func passesWariness(action config.Action) bool {
	return action == config.Console || action == config.Screenshot || action == config.HUD || action == config.Fullscreen
}
