package ui

import (
	"path/filepath"

	"tickmarch/internal/art"
	"tickmarch/internal/command"
	"tickmarch/internal/config"
	"tickmarch/platform"
	"tickmarch/render"
)

type page uint8

const (
	mainPage page = iota
	savesPage
	keysPage
)

var pages = [...]page{mainPage, savesPage, keysPage}

const savesPerPage = 6

// MenuKey lets the arrows and Enter work the menu, if one is showing, and Escape close its inner pages.
func (u *UI) MenuKey(key platform.Key) (_ Commands, used bool) {
	n := len(u.items)
	switch {
	case n == 0:
		return Commands{}, false
	case key == platform.KeyUp:
		u.selected = (u.selected + n - 1) % n
	case key == platform.KeyDown:
		u.selected = (u.selected + 1) % n
	case key == platform.KeyEnter || key == platform.KeyKeypadEnter:
		return u.press(u.items[u.selected%n]), true
	case key == platform.KeyEscape && u.page != mainPage:
		u.page, u.selected = mainPage, 0
	default:
		return Commands{}, false
	}
	return Commands{}, true
}

// column is where a menu's next item goes.
type column struct {
	*UI
	next render.Rect
}

// openSheet draws a titled panel in the middle, with room for so many items and some height besides.
func (u *UI) openSheet(title string, wide, extra float32, items int) column {
	width, height := u.size()
	pad, head := u.px(16), u.px(56)
	box := render.Rect{W: min(u.px(wide), width), H: head + extra + float32(items)*u.px(38) + pad}
	box.X, box.Y = float32(int(width-box.W)/2), max(float32(int(height-box.H)/2), 0)
	u.targets = append(u.targets, target{Rect: render.Rect{W: width, H: height}})
	u.f.Fill(box, panelColor.Solid())
	u.f.Fill(render.Rect{X: box.X, Y: box.Y, W: box.W, H: u.px(2)}, gold)
	u.centred(u.kit.Title, render.Rect{X: box.X, Y: box.Y, W: box.W, H: head}, u.line().s(title), gold)
	return column{u, render.Rect{X: box.X + pad, Y: box.Y + head, W: box.W - 2*pad, H: u.px(32)}}
}

func (c *column) item(label text, t target) {
	t.Rect = c.next
	label, _ = fit(c.kit.Strong, label, t.W)
	c.centred(c.kit.Strong, t.Rect, label, c.button(t, len(c.items) == c.selected))
	c.items = append(c.items, t)
	c.next.Y += c.px(38)
}

func (c *column) note(t text) {
	c.centred(c.kit.Body, render.Rect{X: c.next.X, Y: c.next.Y - c.px(6), W: c.next.W, H: c.px(24)}, t, faint)
	c.next.Y += c.px(24)
}

func onFile(verb command.Verb, path string) target {
	return target{commands: Commands{{Verb: verb, Text: path}}}
}

func (u *UI) drawMenu(s *Status) {
	switch u.page {
	case savesPage:
		u.drawSaves(s)
	case keysPage:
		u.drawKeys(s)
	default:
		u.drawMainPage(s)
	}
}

func (u *UI) drawMainPage(s *Status) {
	items := 6
	if s.ContinueFrom != "" {
		items++
	}
	c := u.openSheet("Tickmarch", 320, u.px(24), items)
	c.note(u.line().s("World ").uint(s.Seed))
	c.item(u.line().s("Back to the game"), target{commands: do(command.Back)})
	if s.ContinueFrom != "" {
		c.item(u.line().s("Continue from the newest save"), onFile(command.Load, s.ContinueFrom))
	}
	c.item(u.line().s("Save"), onFile(command.Save, s.SaveTo))
	c.item(u.line().s("Load…"), target{turnTo: &pages[savesPage]})
	c.item(u.line().s("New world"), target{commands: do(command.New)})
	c.item(u.line().s("Keys"), target{turnTo: &pages[keysPage]})
	c.item(u.line().s("Quit"), target{commands: do(command.Quit)})
}

func (u *UI) drawSaves(s *Status) {
	if u.scroll >= len(s.Saves) {
		u.scroll = 0
	}
	shown, items := s.Saves[u.scroll:min(u.scroll+savesPerPage, len(s.Saves))], 1
	if len(s.Saves) > savesPerPage {
		items++
	}
	c := u.openSheet("Load", 520, u.px(24), len(shown)+items)
	c.note(u.line().s("Saves, newest first: ").int(len(s.Saves)))
	for _, save := range shown {
		label := u.line().date(save.Tick).s(", ").clock(save.Tick).s("  ·  world ").uint(save.Seed).s("  ·  ", string(save.Kind))
		if save.Problem != nil {
			label = u.line().s(filepath.Base(save.Path), " cannot be read")
		}
		c.item(label, onFile(command.Load, save.Path))
	}
	if items > 1 {
		c.item(u.line().s("More…"), target{scroll: savesPerPage})
	}
	c.item(u.line().s("Back"), target{turnTo: &pages[mainPage]})
}

var mouseControls = [...]struct {
	where       config.Where
	input, does string
}{
	{config.OnMap, "Click", "march there"}, {config.OnMap, "Drag, wheel", "pan, zoom"}, {config.Below, "Mouse", "look"}, {config.Below, "Click", "swing"},
}

func (u *UI) drawKeys(s *Status) {
	const rows = 17
	row := u.px(19)
	c := u.openSheet("Keys", 640, (rows+0.5)*row, 1)
	n := 0
	cell := func() (x, y float32) {
		n++
		return c.next.X + float32((n-1)/rows)*c.next.W*0.56, c.next.Y + float32((n-1)%rows)*row
	}
	entry := func(input text, does string) {
		x, y := cell()
		u.f.Text(u.kit.Strong, x, y, input, ink)
		u.f.Text(u.kit.Body, x+u.px(100)+float32(1-(n-1)/rows)*u.px(40), y, u.line().s(does), faint)
	}
	for _, group := range [...]struct {
		where config.Where
		title string
	}{{config.Everywhere, "Everywhere"}, {config.OnMap, "On the map"}, {config.Below, "Below"}} {
		x, y := cell()
		u.f.Text(u.kit.Strong, x, y, u.line().s(group.title), gold)
		for _, m := range mouseControls {
			if m.where == group.where {
				entry(u.line().s(m.input), m.does)
			}
		}
		for _, b := range s.Keys {
			if b.Where == group.where {
				entry(u.line().keys(b.Keys), b.Does)
			}
		}
	}
	c.next.Y += (rows + 0.5) * row
	c.item(u.line().s("Back"), target{turnTo: &pages[mainPage]})
}

func (t text) keys(keys []platform.Key) text {
	for i, key := range keys {
		if i > 0 {
			t = t.s(", ")
		}
		t = t.s(key.String())
	}
	return t
}

func (u *UI) drawDeath(s *Status) {
	u.drawRim(art.Hex(0x600808), 0.9)
	items := 2
	if len(s.Saves) > 0 {
		items++
	}
	c := u.openSheet("You have died", 340, u.px(24), items)
	c.note(u.line().date(s.Tick).s(", at ").clock(s.Tick))
	if len(s.Saves) > 0 {
		c.item(u.line().s("Load the newest save"), onFile(command.Load, s.Saves[0].Path))
	}
	c.item(u.line().s("Start this world again"), target{commands: Commands{{Verb: command.New, N: s.Seed, Given: true}}})
	c.item(u.line().s("New world"), target{commands: do(command.New)})
}
