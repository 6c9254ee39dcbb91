package ui

import (
	"tickmarch/internal/art/icons"
	"tickmarch/internal/command"
	"tickmarch/internal/config"
	"tickmarch/internal/view"
	"tickmarch/render"
	"tickmarch/sim"
)

// actionButtons are always at hand on the map of a campaign.
var actionButtons = [...]struct {
	icon    icons.Icon
	name    string
	binding config.Action
	command command.Command
}{
	{icons.Coin, "Market", config.Market, verb(command.Market)},
	{icons.Job, "Jobs", config.Jobs, verb(command.Jobs)},
	{icons.Book, "Journal", config.Journal, verb(command.Journal)},
	{icons.Dawn, "Until dawn", config.UntilDawn, command.UntilDawn},
}

// prompts are what can be done only here and now. The first that applies is shown.
var prompts = [...]struct {
	applies func(*Status) bool
	icon    icons.Icon
	word    func(text, *Status) text
	binding config.Action
	verb    command.Verb
}{
	{func(s *Status) bool { return s.Ledger.MayYield }, icons.Coin, text.toll, config.Yield, command.Yield},
	{atPlight, icons.Attack, says("Go below and save the caravan"), config.Enter, command.Enter},
	{func(s *Status) bool { return !s.Below && s.Ledger.Camped }, icons.Camp, says("March on"), config.Onward, command.Onward},
	// Looting and the inn have no keys of their own, and are on the market's board for those who use no mouse.
	{func(s *Status) bool { return s.Ledger.MayLoot }, icons.Sack, says("Loot the lair"), config.Market, command.Loot},
	{atLair, icons.Lair, says("Go below and storm the lair"), config.Enter, command.Enter},
	{func(s *Status) bool { return !s.Below && s.Halted }, icons.Play, says("March on"), config.Onward, command.Onward},
	{needsRoom, icons.Bed, says("Take a room, safe from thieves"), config.Market, command.Inn},
	{func(s *Status) bool { return s.Below && s.Place != "" }, icons.Coin, says("Market"), config.Market, command.Market},
}

func says(what string) func(text, *Status) text {
	return func(t text, _ *Status) text { return t.s(what) }
}

func (t text) toll(s *Status) text {
	t = t.s("Yield, and lose ").coin(s.Ledger.Toll)
	if s.Ledger.TollSacks > 0 {
		t = t.s(" and ").count(s.Ledger.TollSacks, "sack")
	}
	return t
}

func atPlight(s *Status) bool {
	return !s.Below && s.Place == "" && s.Ledger.CaravanAttacked && cellsApart(s.Player.Pos.Cell(), s.Ledger.AttackAt) <= 1
}

// needsRoom holds from noon on, when whoever stays is likely to stay the night.
func needsRoom(s *Status) bool {
	return !s.Below && s.Place != "" && s.Ledger.Exposed && s.Player.RouteLeft == 0 && (s.Tick.Hour() >= 12 || !daylight(s.Tick))
}

func atLair(s *Status) bool {
	for i := range s.Marks {
		if m := &s.Marks[i]; m.Kind == view.LairMark && m.Cell == s.Player.Pos.Cell() {
			return !s.Below && m.Lair.Keepers > 0
		}
	}
	return false
}

// keyName names what to press for an action. It leaves the canvas's line alone, and is empty if there is nothing.
func (u *UI) keyName(action config.Action) string { return u.prompter().name(action) }

func (c *canvas) actionWidth(name text, key string) float32 {
	c.spare = c.spare[:0].s(key)
	return c.px(24) + c.kit.Strong.Width(name) + c.kit.Mono.Width(c.spare) + 3*c.pad
}

// drawActionButton draws an icon, a name and a key in a box of actionWidth.
func (u *UI) drawActionButton(r render.Rect, icon icons.Icon, name text, key string, lit bool, makes command.Command) {
	c := &u.canvas
	tint := c.face(r, lit)
	u.hotspots = append(u.hotspots, hotspot{Rect: r, command: makes})
	r = inset(r, c.pad, 0)
	c.stat(r, icon, c.kit.Strong, name, tint)
	if !lit {
		tint = gold
	}
	c.write(c.kit.Mono, r, 1, c.line().s(key), tint)
}

// alongBottom centres a box there, or else puts it beside the player's panel.
func (c *canvas) alongBottom(width, height float32) render.Rect {
	box := render.Rect{X: whole((c.width - width) / 2), Y: c.height - height - c.pad, W: width, H: height}
	if beside := c.px(playerPanelWidth) + 2*c.pad; box.X < beside && beside+width <= c.width {
		box.X = beside
	}
	return box
}

func (u *UI) drawActions(s *Status) {
	if s.Overview || s.Dead {
		return
	}
	if !s.Below {
		u.drawActionBar(s)
	}
	if !s.Replay.Watching {
		u.drawPrompt(s)
	}
}

func (u *UI) drawActionBar(s *Status) {
	c := &u.canvas
	name := func(name string, binding config.Action) text {
		if binding == config.Jobs {
			return c.line().s(name).offers(&s.Ledger)
		}
		return c.line().s(name)
	}
	gap := c.px(4)
	width := gap
	for _, b := range actionButtons {
		width += c.actionWidth(name(b.name, b.binding), u.keyName(b.binding)) + gap
	}
	box, ok := u.panel(c.alongBottom(width, c.px(34)+2*gap), up)
	if !ok {
		return
	}
	r := inset(box, gap, gap)
	for _, b := range actionButtons {
		name, key := name(b.name, b.binding), u.keyName(b.binding)
		r.W = c.actionWidth(name, key)
		u.drawActionButton(r, b.icon, name, key, b.binding == config.UntilDawn && waitsForDawn(s), b.command)
		r.X += r.W + gap
	}
}

func (u *UI) drawPrompt(s *Status) {
	c := &u.canvas
	for _, p := range prompts {
		if !p.applies(s) {
			continue
		}
		name, key := p.word(c.line(), s), u.keyName(p.binding)
		box, ok := c.place(c.alongBottom(c.actionWidth(name, key), c.px(34)), up)
		if ok {
			u.drawActionButton(box, p.icon, name, key, false, verb(p.verb))
			c.outline(box, gold)
		}
		return
	}
}

// drawPointers shows, at the edge of the picture, the way to what matters and is out of sight. A click looks there.
func (u *UI) drawPointers(s *Status) {
	c := &u.canvas
	for i := len(s.Marks) - 1; i >= 0; i-- {
		m := &s.Marks[i]
		if m.Kind == view.LairMark || m.Kind == view.OfferMark || (render.Rect{W: c.width, H: c.height}).Contains(m.X, m.Y) {
			continue
		}
		label := c.line().s("Home")
		if m.Kind != view.HomeMark {
			label = c.line().until(m.Until, s.Tick)
		}
		box := render.Rect{W: c.kit.Body.Width(label) + c.px(56), H: c.px(26)}
		dx, dy := m.X-c.width/2, m.Y-c.height/2
		reach := min((c.width/2-box.W/2-c.pad)/max(dx, -dx, 1), (c.height/2-box.H/2-c.pad)/max(dy, -dy, 1))
		box.X = whole(c.width/2 + dx*reach - box.W/2)
		box.Y = whole(c.height/2 + dy*reach - box.H/2)
		box, ok := c.place(box, towardsMiddle(c, box.Y))
		if !ok {
			continue
		}
		c.plate(box)
		u.hotspots = append(u.hotspots, hotspot{Rect: box, command: lookAt(m.Cell)})
		c.stat(inset(box, c.px(4), 0), m.Icon(), c.kit.Body, label, ink)
		c.arrow(box.X+box.W-c.px(13), box.Y+box.H/2, dx, dy)
	}
}

func lookAt(cell sim.Cell) command.Command { return command.OnCell(command.Look, cell) }

func towardsMiddle(c *canvas, y float32) slide {
	if y > c.height/2 {
		return up
	}
	return down
}
