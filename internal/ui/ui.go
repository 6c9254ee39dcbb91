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
	World() *sim.Reader
	ListSaves() session.SaveList
	OwnSaves() []store.Entry
	RefreshSaves()
	// Preview gives the route to a cell once it is known, and Previews changes whenever another is.
	Preview(goal sim.Cell) (route []sim.Cell, known bool)
	Previews() int
}

// UI holds what is not the game's: the pointer, the screens and the notices.
type UI struct {
	game     Game
	settings *config.Settings
	display  Display
	canvas   canvas
	screens  stack
	console  console
	notices  notices
	echo     echoGuard
	question question
	guide    guide
	aim      aim
	device   device
	hotspots []hotspot         // of the panels in the last frame
	commands []command.Command // made by the event being handled
}

// hotspot is a part of a panel that takes clicks.
type hotspot struct {
	render.Rect
	commands []command.Command
	command  command.Command // for a button that has just one, and works it out for each frame
	span     uint64          // of a timeline: a click seeks to that share of it
}

// New returns an interface with no screen open and the pointer nowhere. Its options change the settings.
func New(game Game, settings *config.Settings) *UI {
	u := &UI{game: game, settings: settings, canvas: newCanvas(), hotspots: make([]hotspot, 0, 32)}
	u.console.ui = u
	return u
}

// Pointer is where the mouse was last seen, or negative.
func (u *UI) Pointer() (x, y float32) { return u.canvas.pointerX, u.canvas.pointerY }

// Notify shows a notice for a few seconds, and keeps it in the console.
func (u *UI) Notify(n session.Notice) {
	u.console.print(n)
	n.Text = withoutFolders(n.Text)
	if u.guide.active {
		u.notices.makeRoom(n)
	}
	u.notices.add(n)
}

func (u *UI) inCampaign() bool { return u.game.World().Mode() == sim.Campaign }

// Welcome tells a newcomer how to begin.
func (u *UI) Welcome() {
	if u.inCampaign() {
		u.showGoal()
		return
	}
	keys := u.prompter()
	hint := words().howToMarch(keys).s(" ").key(keys, config.Enter).s(" goes down into your cell, and ").key(keys, config.Menu).s(" opens the menu.")
	u.Notify(session.Notice{Text: string(hint)})
}

// Print adds a line to the console's log.
func (u *UI) Print(line string) { u.console.print(session.Notice{Text: line}) }

// Turn ages what is timed.
func (u *UI) Turn() {
	u.notices.age()
	u.aim.turn(u.game.World().Player().RouteLeft > 0)
	if u.Clear() {
		u.guide.age()
	}
	u.echo.turn(u.screens.top())
	for _, open := range u.screens {
		switch s := open.screen.(type) {
		case *sheet:
			s.wary.turn()
			u.keepUpToDate(s)
		case *board:
			s.wary.turn()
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
	u.aim.follow(e, u.canvas.slack())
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
	case h.command.Verb != "":
		u.emit(h.command)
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
	if s.Title {
		u.drawTitle(s)
		return
	}
	s.Overview = u.OverviewOpen()
	drawRim(c, s)
	u.screens.draw(c)
	u.drawToolbar(s)
	if !s.Overview {
		u.drawPlayer(s)
	}
	if s.Below && !s.Panel {
		u.drawCombat(s)
	}
	u.drawTimeline(s)
	if s.Campaign && len(c.screens) == 0 {
		u.drawLedger(s)
		u.drawActions(s)
	}
	if u.settings.HUD {
		drawHUD(c, s)
	}
	drawPace(c, s, u.prompter())
	u.drawPadLegend(s)
	defer u.drawCursor()
	switch u.screens.top().(type) {
	case *console:
	case *board:
		u.notices.drawUnderBoard(c)
	default:
		u.notices.draw(c)
	}
	if s.Below && !s.Panel {
		drawCompass(c, s)
	}
	if s.Campaign {
		u.drawOverMap(s)
		return
	}
	if !s.Below && !s.Panel {
		drawRouteLabel(c, s)
	}
	if u.pointsAtMap() {
		drawHover(c, &s.Hover)
	}
}

// pointsAtMap goes by the panels that have been drawn so far, or between frames by all of them.
func (u *UI) pointsAtMap() bool {
	c := &u.canvas
	return u.Clear() && (u.device.pad || !c.taken(c.pointerX, c.pointerY))
}

// drawOverMap draws the part of a campaign's interface that gives way to all the rest.
func (u *UI) drawOverMap(s *Status) {
	if !u.Clear() {
		return
	}
	u.drawCard(s)
	if s.Below {
		return
	}
	u.drawPointers(s)
	pointing := u.pointsAtMap()
	if !pointing || len(s.Preview) == 0 {
		drawMarchLabel(&u.canvas, s)
	}
	if pointing {
		drawTooltip(&u.canvas, s)
	}
}
