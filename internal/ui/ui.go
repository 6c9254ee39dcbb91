// Package ui draws the HUD, toolbar, menus and console from a [Status], and
// turns clicks and keys on them into commands. It changes nothing itself.
package ui

import (
	"bytes"
	"image/color"
	"slices"

	"tickmarch/internal/art"
	"tickmarch/internal/command"
	"tickmarch/render"
)

var (
	panelColor  = art.Hex(0x121821)
	buttonColor = art.Hex(0x2a3444)
	ink         = art.Hex(0xece6d6).Solid()
	faint       = art.Hex(0x9aa5b4).Solid()
	gold        = art.Gold.Solid()
	alarm       = art.Hex(0xff8a73).Solid()
)

// Commands is what a button does, in order. Unused places have no verb.
type Commands [3]command.Command

func do(verbs ...command.Verb) (c Commands) {
	for i, verb := range verbs {
		c[i].Verb = verb
	}
	return c
}

// target is a place that takes clicks.
type target struct {
	render.Rect
	commands Commands
	turnTo   *page // the page of the menu that it opens, if any
	scroll   int
	span     uint64 // of a timeline: a click seeks to that share of it
}

// UI holds what is not the game's: the pointer, the menu's page, the console and the notices.
type UI struct {
	Console            Console
	PointerX, PointerY float32

	page             page
	selected, scroll int
	notices          []notice
	targets          []target // of the last frame, topmost last
	items            []target // those of the menu, for the keyboard

	// Of the frame being drawn.
	f      *render.Frame
	kit    *art.Kit
	buffer text
}

// New returns an interface with the pointer nowhere.
func New() *UI {
	return &UI{PointerX: -1, PointerY: -1, buffer: make(text, 0, 1024), targets: make([]target, 0, 32), items: make([]target, 0, 32)}
}

// Draw adds the interface to a frame.
func (u *UI) Draw(f *render.Frame, kit *art.Kit, s *Status) {
	u.f, u.kit, u.targets, u.items = f, kit, u.targets[:0], u.items[:0]
	if !s.Overview {
		if s.Below {
			u.drawCombat(s)
		} else {
			u.drawRouteLabel(s)
		}
		u.drawPlayer(s)
	}
	u.drawToolbar(s)
	u.drawTimeline(s)
	if s.HUD {
		u.drawHUD(s)
	}
	switch {
	case s.Menu:
		u.drawMenu(s)
	case s.Dead && !s.Replay.Watching && !s.Overview:
		u.drawDeath(s)
	case !u.Covers(u.PointerX, u.PointerY):
		u.drawHover(s)
	}
	if !s.Menu {
		u.page, u.scroll = mainPage, 0
	}
	if len(u.items) == 0 {
		u.selected = 0
	}
	if u.Console.Open {
		u.drawConsole()
	} else {
		u.drawNotices()
	}
}

// Covers reports whether the interface hides the world at a pixel.
func (u *UI) Covers(x, y float32) bool {
	return slices.ContainsFunc(u.targets, func(t target) bool { return t.Contains(x, y) })
}

// Click returns what a click at a pixel does.
func (u *UI) Click(x, y float32) Commands {
	for _, t := range slices.Backward(u.targets) {
		if t.Contains(x, y) {
			if t.span > 0 {
				t.commands[0] = command.Command{Verb: command.Seek, N: uint64(float64((x-t.X)/t.W) * float64(t.span))}
			}
			return u.press(t)
		}
	}
	return Commands{}
}

func (u *UI) press(t target) Commands {
	if u.scroll += t.scroll; t.turnTo != nil {
		u.page, u.selected, u.scroll = *t.turnTo, 0, 0
	}
	return t.commands
}

func (u *UI) line() text { return u.buffer[:0] }

func (u *UI) px(length float32) float32 { return u.kit.Px(length) }

func (u *UI) size() (width, height float32) { return float32(u.f.Width), float32(u.f.Height) }

// plate is a backing that lets clicks through, and panel one that stops them.
func (u *UI) plate(r render.Rect) { u.f.Fill(r, panelColor.Veil(0.84)) }

func (u *UI) panel(r render.Rect) {
	u.plate(r)
	u.f.Fill(render.Rect{X: r.X, Y: r.Y, W: r.W, H: max(u.px(1), 1)}, art.Gold.Veil(0.55))
	u.targets = append(u.targets, target{Rect: r})
}

func (u *UI) centred(font *render.Font, r render.Rect, t text, c color.RGBA) {
	u.f.Text(font, r.X+(r.W-font.Width(t))/2, r.Y+(r.H-font.Height())/2, t, c)
}

// button draws a button's face, and returns the colour for what goes on it.
func (u *UI) button(t target, lit bool) color.RGBA {
	u.targets = append(u.targets, t)
	switch {
	case lit:
		u.f.Fill(t.Rect, art.Gold.Times(0.92).Solid())
		return panelColor.Solid()
	case t.Contains(u.PointerX, u.PointerY):
		u.f.Fill(t.Rect, buttonColor.Times(1.5).Solid())
	default:
		u.f.Fill(t.Rect, buttonColor.Solid())
	}
	return ink
}

func (u *UI) bar(r render.Rect, share float32, c art.RGB) {
	u.f.Fill(r, art.Hex(0x05070a).Veil(0.8))
	r.W *= min(max(share, 0), 1)
	u.f.Fill(r, c.Solid())
}

// fit cuts the longest start off a text that is no wider than width, at a space if it can.
func fit(font *render.Font, t text, width float32) (head, rest text) {
	end := len(t)
	for end > 1 && font.Width(t[:end]) > width {
		if space := bytes.LastIndexByte(t[:end], ' '); space > end/2 {
			end = space
			continue
		}
		for end--; end > 1 && t[end]&0xc0 == 0x80; end-- { // not in the middle of a rune
		}
	}
	return t[:end], bytes.TrimLeft(t[end:], " ")
}

// DrawProgress draws the picture that shows while a world is being made.
func (u *UI) DrawProgress(f *render.Frame, kit *art.Kit, stage string, percent int) {
	u.f, u.kit, f.Clear = f, kit, panelColor.Solid()
	width, height := u.size()
	u.centred(kit.Title, render.Rect{Y: height/2 - u.px(60), W: width, H: u.px(40)}, u.line().s("Tickmarch"), gold)
	u.bar(render.Rect{X: width/2 - u.px(150), Y: height / 2, W: u.px(300), H: u.px(6)}, float32(percent)/100, art.Gold)
	u.centred(kit.Body, render.Rect{Y: height/2 + u.px(14), W: width, H: u.px(24)}, u.line().s(stage), faint)
}
