package hud

import (
	"math"
	"slices"

	"tickmarch/internal/art/icons"
	"tickmarch/internal/art/mathf"
	"tickmarch/internal/art/paint"
	"tickmarch/internal/command"
	"tickmarch/internal/config"
	"tickmarch/internal/ui/canvas"
	"tickmarch/internal/ui/summary"
	"tickmarch/internal/ui/text"
	"tickmarch/internal/view"
	"tickmarch/sim"
)

// action is a button with an icon, a name, and the key that does the same.
type action struct {
	icon    icons.Icon
	name    string
	binding config.Action
	verb    command.Verb
}

// actionBar is always at hand on the map of a campaign.
var actionBar = [...]action{
	{icons.Coin, "Market", config.Market, command.Market},
	{icons.Cart, "Ledger", config.Ledger, command.Ledger},
	{icons.Job, "Jobs", config.Jobs, command.Jobs},
	{icons.Book, "Journal", config.Journal, command.Journal},
	{icons.People, "Company", config.Company, command.Company},
	{icons.Home, "Home", config.Home, command.Home},
	{icons.Calendar, "Calendar", config.Calendar, command.Calendar},
	{icons.Dawn, "Until dawn", config.UntilDawn, command.Dawn},
}

// prompt is the most pressing of what can be done only here and now. Looting and the inn have no keys of their own,
// so they name the market's, whose board has them.
func (s *Status) prompt() (_ action, found bool) {
	year, here := &s.Summary, s.Player.Pos.Cell()
	guarded := func(m view.Mark) bool { return m.Kind == view.LairMark && m.Cell == here && m.Lair.Keepers > 0 }
	staysTheNight := s.Player.RouteLeft == 0 && (s.Tick.Hour() >= 12 || !summary.Daylight(s.Tick))
	switch {
	case accepts(s.Rules, sim.Yield):
		return action{icons.Coin, "Yield, and lose ", config.Yield, command.Yield}, true
	case !s.Below && s.Place == "" && year.CaravanAttacked && summary.CellsApart(here, year.AttackAt) <= 1:
		return action{icons.Attack, "Go below and save the caravan", config.Enter, command.Enter}, true
	case s.Hurrying:
		return action{icons.Pause, "Halt", config.Halt, command.Halt}, true
	case s.Ordered && !s.Resting:
		return action{icons.Fast, "Hurry on", config.FastForward, command.FastForward}, true
	case !s.Below && year.Camped:
		return action{icons.Camp, "March on", config.Onward, command.Onward}, true
	case accepts(s.Rules, sim.Loot):
		return action{icons.Sack, "Loot the lair", config.Market, command.Loot}, true
	case s.Below:
		return action{icons.Coin, "Market", config.Market, command.Market}, s.Place != ""
	case slices.ContainsFunc(s.Marks, guarded):
		return action{icons.Lair, "Go below and storm the lair", config.Enter, command.Enter}, true
	case s.Halted:
		return action{icons.Play, "March on", config.Onward, command.Onward}, true
	}
	room := action{icons.Bed, "Take a room, safe from thieves", config.Market, command.Inn}
	return room, year.Exposed && staysTheNight && accepts(s.Rules, sim.Lodge)
}

// label is the name, with the figures that some actions have.
func (a action) label(c *canvas.Canvas, s *Status) text.Line {
	year := &s.Summary
	switch t := c.Line(a.name); {
	case a.verb == command.Dawn && year.Exposed && accepts(s.Rules, sim.Lodge):
		return t.S(", at the inn")
	case a.verb == command.Dawn && year.Exposed:
		return t.S(", outdoors")
	case a.verb == command.Jobs:
		return year.AppendOffers(t)
	case a.verb == command.Yield && !year.TollGoods.Empty():
		return t.Coin(year.Toll).S(" and ").Int(year.TollGoods.Total()).S(" goods")
	case a.verb == command.Yield:
		return t.Coin(year.Toll)
	default:
		return t
	}
}

// actionName is left out of a short button, which has only its icon and its key.
func (p *Panels) actionName(a action, s *Status, short bool) text.Line {
	if short {
		return nil
	}
	return a.label(p.c, s)
}

func (p *Panels) actionWidth(a action, s *Status, short bool) float32 {
	c := p.c
	width := c.Px(24) + c.Strong.Width(p.actionName(a, s, short)) + c.Px(18)
	return width + c.Mono.Width(c.Line(p.keys.Name(a.binding)))
}

func (p *Panels) drawAction(r canvas.Rect, a action, s *Status, short bool) {
	c, lit := p.c, a.verb == command.Dawn && s.waitsForDawn()
	tint := c.Face(r, lit)
	p.onClick(r, command.Command{Verb: a.verb})
	r = r.Inset(c.Px(6), 0)
	c.Icon(a.icon, r.X+c.Px(10), r.Y+r.H/2, 20, paint.White.Solid())
	c.Left(c.Strong, r.From(r.X+c.Px(24)), p.actionName(a, s, short), tint)
	if !lit {
		tint = text.Gold
	}
	c.Right(c.Mono, r, c.Line(p.keys.Name(a.binding)), tint)
}

func (p *Panels) drawActions(s *Status) {
	if s.Overview || s.Dead || s.Lesson || s.Defeat.Senseless {
		return
	}
	if !s.Below {
		p.drawActionBar(s)
	}
	if a, found := s.prompt(); found && !s.Replay.Watching {
		if box := bottomMiddle(p.c, p.actionWidth(a, s, false), p.c.Px(34)); p.c.Place(&box, canvas.Up) {
			p.drawAction(box, a, s, false)
			p.c.Outline(box, text.Gold)
		}
	}
}

// drawActionBar shortens its buttons, from the right, until it fits the picture. The last keeps its name longest.
func (p *Panels) drawActionBar(s *Status) {
	gap := p.c.Px(4)
	var short [len(actionBar)]bool
	width := gap
	for _, a := range actionBar {
		width += p.actionWidth(a, s, false) + gap
	}
	for i := len(actionBar) - 2; i >= 0 && width > p.c.W; i-- {
		short[i] = true
		width -= p.c.Strong.Width(actionBar[i].label(p.c, s))
	}
	box := bottomMiddle(p.c, width, p.c.Px(34)+2*gap)
	if !p.place(&box, canvas.Up) {
		return
	}
	r := box.Inset(gap, gap)
	for i, a := range actionBar {
		r.W = p.actionWidth(a, s, short[i])
		p.drawAction(r, a, s, short[i])
		r.X += r.W + gap
	}
}

// drawPointers shows, at the edge of the picture, the way to what matters and is out of sight. A click looks there.
func (p *Panels) drawPointers(s *Status) {
	c := p.c
	for _, m := range slices.Backward(s.Marks) {
		if m.Kind == view.LairMark || m.Kind == view.OfferMark || (canvas.Rect{W: c.W, H: c.H}).Contains(m.X, m.Y) {
			continue
		}
		label := c.Line("Home")
		if m.Kind != view.HomeMark {
			label = c.Line().Until(m.Until, s.Tick)
		}
		box := canvas.Rect{W: c.Body.Width(label) + c.Px(56), H: c.Px(26)}
		dx, dy := m.X-c.W/2, m.Y-c.H/2
		reach := min((c.W/2-box.W/2-c.Pad)/max(dx, -dx, 1), (c.H/2-box.H/2-c.Pad)/max(dy, -dy, 1))
		box.X, box.Y = canvas.Whole(c.W/2+dx*reach-box.W/2), canvas.Whole(c.H/2+dy*reach-box.H/2)
		if c.Place(&box, towardsMiddle(c, box.Y)) {
			c.Plate(box)
			p.onClick(box, command.OnCell(command.Look, m.Cell))
			c.Stat(box.Inset(c.Px(4), 0), m.Icon(), c.Body, label, text.Ink)
			drawArrow(c, box.X+box.W-c.Px(13), box.Y+box.H/2, dx, dy)
		}
	}
}

// drawArrow turns an icon that points east.
func drawArrow(c *canvas.Canvas, x, y, dx, dy float32) {
	first := len(c.Frame.Vertices)
	c.Icon(icons.Arrow, x, y, 18, text.Gold)
	rotate(c, first, x, y, float32(math.Atan2(float64(dy), float64(dx))))
}

// rotate turns what has been drawn since a vertex clockwise about a point.
func rotate(c *canvas.Canvas, first int, x, y, radians float32) {
	sin, cos := mathf.SinCos(radians)
	for i := first; i < len(c.Frame.Vertices); i++ {
		v := &c.Frame.Vertices[i]
		v.X, v.Y = x+(v.X-x)*cos-(v.Y-y)*sin, y+(v.X-x)*sin+(v.Y-y)*cos
	}
}
