package hud

import (
	"bytes"
	"image/color"
	"slices"

	"tickmarch/internal/art/icons"
	"tickmarch/internal/ui/canvas"
	"tickmarch/internal/ui/summary"
	"tickmarch/internal/ui/text"
	"tickmarch/internal/view"
	"tickmarch/sim"
)

// tooltip is a few lines in their colours, of which the first is a heading. It is reused.
type tooltip struct {
	text   text.Line // each line ends in a newline
	colors []color.RGBA
	party  *sim.PartyInfo // if not nil, its dot and its tent follow the heading as a legend
	line   [128]byte      // room to word one in
}

func (p *tooltip) clear() { *p = tooltip{text: p.text[:0], colors: p.colors[:0]} }

// add takes the tooltip's own text, with another line on its end.
func (p *tooltip) add(t text.Line, tint color.RGBA) {
	p.text, p.colors = t.S("\n"), append(p.colors, tint)
}

// size includes a margin above and below.
func (p *tooltip) size(c *canvas.Canvas, margins float32) canvas.Rect {
	box := canvas.Rect{H: float32(len(p.colors))*(c.Strong.Height()+c.Px(2)) + margins}
	var legend float32
	if p.party != nil {
		legend = c.Px(44)
	}
	for line := range bytes.Lines(p.text) {
		box.W = min(max(box.W, c.Strong.Width(line[:len(line)-1])+legend+2*c.Pad), c.W)
		legend = 0
	}
	return box
}

func (p *tooltip) draw(c *canvas.Canvas, box canvas.Rect, margin float32) {
	c.Fill(box, canvas.PanelColor.Solid())
	rows := box.Inset(c.Pad, margin)
	if p.party != nil {
		kind := p.party.Kind
		right, y := rows.X+rows.W, rows.Y+c.Strong.Height()/2
		c.Icon(icons.DotOf(kind), right-c.Px(29), y+c.Px(2), 14, icons.Tint(kind).Solid())
		c.Icon(icons.TentOf(kind), right-c.Px(9), y, 20, icons.Tint(kind).Solid())
	}
	font, colors := c.Strong, p.colors
	for line := range bytes.Lines(p.text) {
		c.Left(font, rows.CutTop(c.Strong.Height()+c.Px(2)), line[:len(line)-1], colors[0])
		font, colors = c.Body, colors[1:]
	}
}

// drawAtPointer covers no panel. It claims no room either, or the pointer might count as being on a panel.
func (p *tooltip) drawAtPointer(c *canvas.Canvas, s *Status) {
	p.clear()
	p.addHover(s)
	p.addMarch(&s.Summary, s.Preview)
	if len(p.colors) == 0 {
		return
	}
	if box, found := besidePointer(c, p.size(c, c.Px(10))); found {
		p.draw(c, box, c.Px(5))
	}
}

// besidePointer finds the free place nearest to the pointer.
// It prefers the corner that is away from the middle, where a previewed route comes from.
func besidePointer(c *canvas.Canvas, box canvas.Rect) (best canvas.Rect, found bool) {
	gap := 3 * c.Pad
	xs := [...]float32{c.PointerX + gap, c.PointerX - gap - box.W}
	ys := [...]float32{c.PointerY + gap, c.PointerY - gap - box.H}
	if c.PointerX < c.W/2 {
		slices.Reverse(xs[:])
	}
	if c.PointerY < c.H/2 {
		slices.Reverse(ys[:])
	}
	least := c.H
	for _, x := range xs {
		for _, y := range ys {
			box.X, box.Y = canvas.Whole(max(min(x, c.W-box.W), 0)), canvas.Whole(y)
			for _, way := range [...]canvas.Slide{canvas.Up, canvas.Down} {
				free := c.SlidePast(box, way)
				if moved := max(free.Y-box.Y, box.Y-free.Y); moved < least && free.Y >= 0 && free.Y+free.H <= c.H {
					best, least = free, moved
				}
			}
		}
	}
	return best, least < c.H
}

// drawAtGoal labels a campaign's march. It stays inside the picture when the goal is outside it.
func (p *tooltip) drawAtGoal(c *canvas.Canvas, s *Status) {
	p.clear()
	p.addMarch(&s.Summary, s.March)
	box := p.size(c, c.Px(10))
	box.X = canvas.Whole(max(min(s.Route.X-box.W/2, c.W-box.W-c.Pad), 0))
	box.Y = canvas.Whole(max(min(s.Route.Y-c.Px(58)-box.H, c.H-box.H-c.Pad), c.Pad))
	if c.Place(&box, towardsMiddle(c, box.Y)) {
		pinToGoal(c, s)
		p.draw(c, box, c.Px(5))
		c.Frame.Unpin()
	}
}

// pinToGoal makes a label move with the map between frames, unless it is held at the edge for a goal out of sight.
func pinToGoal(c *canvas.Canvas, s *Status) {
	if x, y := s.Route.X, s.Route.Y; x >= 0 && y >= 0 && x < c.W && y < c.H {
		c.Frame.Pin(0, x, y)
	}
}

// drawRouteLabel is drawAtGoal for a sandbox, whose march ends where the stamina does.
func drawRouteLabel(c *canvas.Canvas, s *Status) {
	y := max(min(s.Route.Y-c.Px(42), c.H-c.Px(42)), c.Pad)
	pinToGoal(c, s)
	c.Tag(c.Body, s.Route.X, y, 0.5, towardsMiddle(c, y), s.routeLabel(c.Line()))
	c.Frame.Unpin()
}

func (s *Status) routeLabel(t text.Line) text.Phrase {
	t = t.S("Arrive ").ShortWhen(s.Route.End.Arrival, s.Tick).S(text.Dot).Points(s.Route.End.Stamina).S(" stamina")
	if s.Route.End.Stamina > int64(s.Player.Stamina) {
		return t.S(": you will drop on the way").In(text.Alarm)
	}
	return t.In(text.Ink)
}

// addHover tells, in a campaign, only what the player knows.
func (p *tooltip) addHover(s *Status) {
	switch h := &s.Hover; {
	case h.IsSettlement && s.Campaign:
		p.addMarket(h, &s.Summary)
	case h.IsSettlement:
		p.addTown(h)
	case h.Mark != nil && h.Mark.Kind == view.LairMark:
		p.add(p.text.Lair(h.Mark.Lair), text.Gold)
		p.add(p.text.Hoard(h.Mark.Lair), text.Ink)
		if h.Mark.Lair.Sworn {
			p.add(p.text.Sworn(h.Mark.Lair), text.Caution)
		}
	case h.Mark != nil && h.Mark.Kind == view.HostMark:
		p.add(p.text.S("The warlord's host of ").Int(h.Mark.Men), text.Gold)
		p.add(p.text.S("At the gates by ").When(h.Mark.Until, s.Tick), text.Ink)
	case h.Mark != nil:
		p.add(p.text.S("A caravan is being robbed"), text.Gold)
		p.add(p.text.S("Go below there by ").When(h.Mark.Until, s.Tick).S(" to save it"), text.Ink)
	case h.IsParty:
		p.addParty(h)
	}
}

func (p *tooltip) addTown(h *Hover) {
	people := max(h.Town.People, 1)
	p.add(p.text.S(h.Name), text.Gold)
	p.add(p.text.S("A ", h.Terrain.String(), " of ").Int(h.Town.People).S(" people"), text.Ink)
	grain := p.text.S("Grain for ").Int(h.Town.Grain / people).S(" days")
	if h.Town.Crop > 0 {
		grain = grain.S(", and ").Int(h.Town.Crop / people).S(" more in the fields")
	}
	p.add(grain, text.Ink)
}

func (p *tooltip) addMarket(h *Hover, year *summary.Campaign) {
	if h.Settlement == year.Map.Capital() {
		p.add(p.text.S(h.Name, ", your home"), text.Gold)
		p.add(p.text.Int(year.People).S(" people, with grain for ").Count(year.GranaryDays, "day"), year.GranaryColor())
	} else {
		p.add(p.text.S(h.Name, ", a ", h.Terrain.String()), text.Gold)
	}
	if q := h.Quote; q.Buy == 0 {
		p.add(p.text.S("You know nothing of its prices"), text.Faint)
	} else {
		prices := p.text.S("Grain: buy at ").Int(int(q.Buy)).S(", sell at ").Int(int(q.Sell))
		p.add(prices.S(", ").Age(q, year.Now.Day()), text.Ink)
		p.add(p.text.S("Its purse holds ").Coin(q.Purse), text.Ink)
	}
	for g, price := range h.Made {
		if price > 0 {
			p.add(p.text.S("Makes ", sim.Good(g).String(), ", at ").Int(int(price)), text.Good)
		}
	}
}

var (
	partyNames = [...]string{
		sim.Farmers: "Farmers of ", sim.Caravan: "A caravan of ", sim.Lord: "A lord of ", sim.Bandits: "Bandits",
	}
	errands = [...]string{
		sim.Staying: "Lodging", sim.Mustering: "Mustering again", sim.Working: "Working the fields",
		sim.Lurking: "Lying in wait by the road", sim.Waylaid: "Robbed by bandits", sim.Fighting: "Fighting you",
		sim.Outbound: "Going out to the fields", sim.Homebound: "Going home", sim.Hunting: "Hunting bandits",
		sim.Chasing: "Coming for you", sim.Looting: "Robbing a caravan", sim.Following: "Under your escort",
	}
	banditErrands = map[sim.Errand]string{
		sim.Outbound: "Creeping towards the road", sim.Homebound: "Making for their lair",
		sim.Staying: "Hiding in their lair",
	}
)

func (p *tooltip) addParty(h *Hover) {
	party := &h.Party
	p.party = party
	p.add(p.text.S(partyNames[party.Kind], h.Name), text.Gold)
	if h.Far {
		p.add(p.text.S("Too far off to tell more"), text.Faint)
		return
	}
	size := p.text.Int(party.Strength).S(" strong")
	if party.Sacks > 0 {
		size = size.S(", with ").Int(party.Sacks).S(" sacks of grain")
	}
	p.add(size, text.Ink)
	switch {
	case party.Camping:
		p.add(p.text.S("Spent, and camping until rested"), text.Ink)
	case party.Errand == sim.Travelling:
		p.add(p.text.S("On the road to ", h.Bound), text.Ink)
	case party.Kind == sim.Bandits && banditErrands[party.Errand] != "":
		p.add(p.text.S(banditErrands[party.Errand]), text.Ink)
	default:
		p.add(p.text.S(errands[party.Errand]), text.Ink)
	}
}

func (p *tooltip) addMarch(year *summary.Campaign, stages []sim.Forecast) {
	if len(stages) > 0 {
		year.WordMarch(p.line[:0], stages, func(line text.Phrase) { p.add(append(p.text, line.Text...), line.Color) })
	}
}
