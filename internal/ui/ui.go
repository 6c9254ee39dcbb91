// Package ui is what stands over the world: panels that show a [Status], and a stack of
// screens made of widgets. It turns clicks and keys on them into commands.
package ui

import (
	"slices"

	"tickmarch/internal/art"
	"tickmarch/internal/command"
	"tickmarch/internal/config"
	"tickmarch/internal/session"
	"tickmarch/internal/store"
	"tickmarch/platform"
	"tickmarch/render"
	"tickmarch/sim"
)

// Game is what screens read when they open.
type Game interface {
	World() *sim.World
	Saves() session.SaveList
	OwnSaves() []store.Entry
	RefreshSaves()
}

// UI holds what is not the game's: the pointer, the screens and the notices.
type UI struct {
	game     Game
	settings *config.Settings
	canvas   canvas
	screens  stack
	console  console
	notices  notices
	echo     echoGuard
	question question
	hotspots []hotspot         // of the panels in the last frame
	commands []command.Command // made by the event being handled
}

// hotspot is a part of a panel that takes clicks.
type hotspot struct {
	render.Rect
	commands []command.Command
	span     uint64 // of a timeline: a click seeks to that share of it
}

// New returns an interface with no screen open and the pointer nowhere. Its options change the settings.
func New(game Game, settings *config.Settings) *UI {
	u := &UI{game: game, settings: settings, canvas: newCanvas(), hotspots: make([]hotspot, 0, 8)}
	u.console.ui = u
	return u
}

// Pointer is where the mouse was last seen, or negative.
func (u *UI) Pointer() (x, y float32) { return u.canvas.pointerX, u.canvas.pointerY }

// Notify shows a notice for a few seconds, and keeps it in the console.
func (u *UI) Notify(n session.Notice) {
	u.console.print(n)
	n.Text = withoutFolders(n.Text)
	u.notices.add(n)
}

// Welcome tells a newcomer how to begin.
func (u *UI) Welcome() {
	keys := u.settings.Keys
	hint := text("Click to march. ").key(keys, config.Enter).s(" goes down into your cell, and ").key(keys, config.Menu).s(" opens the menu.")
	u.Notify(session.Notice{Text: string(hint)})
}

// Print adds a line to the console's log.
func (u *UI) Print(line string) { u.console.print(session.Notice{Text: line}) }

// Turn ages what is timed.
func (u *UI) Turn() {
	u.notices.age()
	u.echo.turn(u.screens.top())
	for _, open := range u.screens {
		if s, ok := open.screen.(*sheet); ok {
			s.wary.turn()
			u.keepUpToDate(s)
		}
	}
}

// Handle gives an event to the top screen, or else to the panels, and reports whether it was theirs.
// The action is what the event is bound to. The commands last until the next call.
func (u *UI) Handle(e platform.Event, action config.Action) (_ []command.Command, used bool) {
	u.commands = u.commands[:0]
	if e.Kind == platform.MouseMove || e.Kind == platform.MousePress {
		u.canvas.pointerX, u.canvas.pointerY = e.X, e.Y
	}
	if u.echo.swallows(e, u.screens.top(), u.canvas.slack()) {
		return u.commands, true
	}
	if top := u.screens.top(); top != nil {
		used = top.handle(e, action)
	}
	if !used && e.Kind == platform.MousePress {
		used = u.clickPanel(e)
	}
	return u.commands, used
}

func (u *UI) emit(commands ...command.Command) { u.commands = append(u.commands, commands...) }

// does returns a widget's action that makes a command.
func (u *UI) does(c command.Command) func() { return func() { u.emit(c) } }

func verb(v command.Verb) command.Command { return command.Command{Verb: v} }

func (u *UI) hotspotAt(x, y float32) (hotspot, bool) {
	for _, h := range slices.Backward(u.hotspots) {
		if h.Contains(x, y) {
			return h, true
		}
	}
	return hotspot{}, false
}

func (u *UI) clickPanel(e platform.Event) (used bool) {
	h, ok := u.hotspotAt(e.X, e.Y)
	switch {
	case !ok || e.Button != platform.LeftButton:
	case h.span > 0:
		u.emit(command.Command{Verb: command.Seek, N: uint64(float64((e.X-h.X)/h.W) * float64(h.span))})
	default:
		u.emit(h.commands...)
	}
	return ok
}

// Draw adds the interface to a frame. Screens claim their room first, and panels take what is left.
func (u *UI) Draw(f *render.Frame, kit *art.Kit, s *Status) {
	c := &u.canvas
	c.begin(f, kit)
	u.hotspots = u.hotspots[:0]
	drawRim(c, s)
	u.screens.draw(c)
	u.drawToolbar(s)
	if !s.Panel {
		u.drawPlayer(s)
	}
	if s.Below && !s.Panel {
		u.drawCombat(s)
	}
	u.drawTimeline(s)
	if u.settings.HUD {
		drawHUD(c, s)
	}
	drawPace(c, s, u.settings.Keys)
	if !u.ConsoleOpen() {
		u.notices.draw(c)
	}
	if s.Below && !s.Panel {
		drawCompass(c, s)
	}
	if !s.Below && !s.Panel {
		drawRouteLabel(c, s)
	}
	if u.screens.top() == nil && !c.taken(c.pointerX, c.pointerY) {
		drawHover(c, &s.Hover)
	}
}

// DrawProgress draws the picture that shows while a world is being made.
func (u *UI) DrawProgress(f *render.Frame, kit *art.Kit, stage string, percent int) {
	c := &u.canvas
	c.begin(f, kit)
	f.Clear = panelColor.Solid()
	c.centred(kit.Title, render.Rect{Y: c.height/2 - c.px(60), W: c.width, H: c.px(40)}, c.line().s("Tickmarch"), gold)
	c.bar(render.Rect{X: c.width/2 - c.px(150), Y: c.height / 2, W: c.px(300), H: c.px(6)}, float32(percent)/100, art.Gold)
	c.centred(kit.Body, render.Rect{Y: c.height/2 + c.px(14), W: c.width, H: c.px(24)}, c.line().s(stage), faint)
}
