package ui

import (
	"bytes"
	"image/color"
	"math"
	"slices"

	"tickmarch/internal/view"
	"tickmarch/platform"
	"tickmarch/render"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

// aimTurns is how long a pointer that has stopped counts as aiming, while the map slides beneath it.
const aimTurns = 2 * clock.StepsPerSecond

// aim tells a pointer that looks for a goal from one that was left where it last clicked.
type aim struct {
	click platform.Event
	moved bool // since that click
	turns int  // since it last did
}

func (a *aim) turn(marching bool) {
	a.turns++
	a.moved = a.moved && (!marching || a.turns < aimTurns)
}

func (a *aim) follow(e platform.Event, slack float32) {
	switch {
	case e.Kind == platform.MousePress || e.Kind == platform.FocusLost:
		*a = aim{click: e}
	case e.Kind == platform.MouseMove && (a.moved || !near(a.click, e, slack)):
		a.moved = true
		a.turns = 0
	}
}

// Aiming reports whether the march to the cell under the pointer is worth previewing.
func (u *UI) Aiming() bool {
	return u.inCampaign() && !u.game.World().Below() && u.pointsAtMap() && u.aim.moved
}

// tip is a few lines in their colours, of which the first is a heading. It is reused.
type tip struct {
	text   text // each line ends in a newline
	colors []color.RGBA
}

func (p *tip) clear() *tip {
	p.text = p.text[:0]
	p.colors = p.colors[:0]
	return p
}

// add takes the tip's own text, with more on its end.
func (p *tip) add(t text, c color.RGBA) {
	p.text = t.s("\n")
	for len(p.colors) < bytes.Count(p.text, []byte("\n")) {
		p.colors = append(p.colors, c)
	}
}

func (p *tip) size(c *canvas) render.Rect {
	box := render.Rect{H: float32(len(p.colors))*(c.kit.Strong.Height()+c.px(2)) + c.px(10)}
	for line := range bytes.Lines(p.text) {
		box.W = min(max(box.W, c.kit.Strong.Width(line[:len(line)-1])+2*c.pad), c.width)
	}
	return box
}

func (p *tip) draw(c *canvas, box render.Rect) {
	c.frame.Fill(box, panelColor.Solid())
	rows := inset(box, c.pad, c.px(5))
	font, i := c.kit.Strong, 0
	for line := range bytes.Lines(p.text) {
		c.write(font, cut(&rows, c.kit.Strong.Height()+c.px(2)), 0, line[:len(line)-1], p.colors[i])
		font = c.kit.Body
		i++
	}
}

// addHover tells only what the player knows.
func (p *tip) addHover(s *Status) {
	h, l := &s.Hover, &s.Ledger
	switch {
	case h.IsSettlement:
		p.addSettlement(h, l)
	case h.Mark != nil && h.Mark.Kind == view.LairMark:
		p.add(p.text.lair(h.Mark.Lair), gold)
		p.add(p.text.hoard(h.Mark.Lair), ink)
	case h.Mark != nil:
		p.add(p.text.s("A caravan is being robbed"), gold)
		p.add(p.text.s("Go below there by ").when(h.Mark.Until, l.Now).s(" to save it"), ink)
	case h.IsParty && h.Far:
		p.add(p.text.partyName(h), gold)
		p.add(p.text.s("Too far off to tell more"), faint)
	case h.IsParty:
		first := len(p.colors)
		p.add(p.text.hover(h), ink)
		p.colors[first] = gold
	}
}

func (p *tip) addSettlement(h *Hover, l *Ledger) {
	if h.Settlement == l.Map.Capital() {
		p.add(p.text.s(h.Name, ", your home"), gold)
		p.add(p.text.int(l.People).s(" people, with grain for ").count(l.GranaryDays, "day"), l.granaryColor())
	} else {
		p.add(p.text.s(h.Name, ", a ", h.Terrain.String()), gold)
	}
	if h.Quote.Buy == 0 {
		p.add(p.text.s("You know nothing of its prices"), faint)
		return
	}
	p.add(p.text.s("Buy at ").int(int(h.Quote.Buy)).s(", sell at ").int(int(h.Quote.Sell)).s(", ").age(h.Quote, l.Now), ink)
}

func (t text) effort(end sim.Forecast) text {
	t = t.float(math.Ceil(points(end.Stamina)), 0).s(" stamina")
	if end.Camps > 0 {
		t = t.s(", ").count(end.Camps, "camp")
	}
	return t
}

// addMarch tells what a march takes, and what it means for the promises that the player has made.
func (p *tip) addMarch(l *Ledger, stages []sim.Forecast) {
	end := stages[len(stages)-1]
	p.add(p.text.s("Arrive ").when(end.Arrival, l.Now).s(dot).effort(end), ink)
	switch {
	case end.Camps > 0 && l.Hunger > 0:
		p.add(p.text.s("Hungry: you would not get up from a camp"), alarm)
	case daylight(end.Arrival):
	case l.Map.At(end.Cell).Terrain.Settled():
		p.add(p.text.s("At night, with the market shut until ").hour(sim.Dawn), caution)
	default:
		p.add(p.text.s("At night, in the open"), caution)
	}
	for _, job := range l.heldJobs() {
		p.addPromise(p.text.goal(l.Map, job).s(" job: "), stages, job.Goal, job.Before)
	}
	if l.CaravanAttacked && end.Cell == l.AttackAt {
		p.addPromise(p.text.s("The caravan: "), stages, l.AttackAt, l.AttackEnd)
	}
}

func (p *tip) addPromise(t text, stages []sim.Forecast, goal sim.Cell, before clock.Tick) {
	end := stages[len(stages)-1]
	at := slices.IndexFunc(stages, func(stage sim.Forecast) bool { return stage.Cell == goal })
	switch {
	case at >= 0:
		verdict := t.margin(stages[at].Arrival, before)
		p.add(verdict.text, verdict.color)
	case end.Arrival >= before:
		p.add(t.s("missed, if you go this way"), alarm)
	default:
		p.add(t.s("elsewhere, and ").until(before, end.Arrival).s(" left by then"), faint)
	}
}

// margin sets an arrival against a deadline.
func (t text) margin(arrival, before clock.Tick) phrase {
	switch {
	case arrival >= before:
		return t.s("late by ").until(arrival, before).in(alarm)
	case arrival.AfterMinutes(30) >= before:
		return t.s("only ").until(before, arrival).s(" to spare").in(caution)
	}
	return t.until(before, arrival).s(" to spare").in(good)
}

// drawTooltip follows the pointer, so it alone may lie over a panel. It keeps to the side that is away from the route.
func drawTooltip(c *canvas, s *Status) {
	p := c.tip.clear()
	p.addHover(s)
	if len(s.Preview) > 0 {
		p.addMarch(&s.Ledger, s.Preview)
	}
	if len(p.colors) == 0 {
		return
	}
	box := p.size(c)
	box.X = c.pointerX + 3*c.pad
	if c.pointerX < c.width/2 {
		box.X = c.pointerX - 3*c.pad - box.W
	}
	box.X = whole(max(min(box.X, c.width-box.W), 0))
	box.Y = c.pointerY + 3*c.pad
	if above := c.pointerY - 3*c.pad - box.H; above > 0 && (c.pointerY < c.height/2 || box.Y+box.H > c.height) {
		box.Y = above
	}
	box.Y = whole(box.Y)
	p.draw(c, box)
}

// drawMarchLabel stays inside the picture when the destination is outside it.
func drawMarchLabel(c *canvas, s *Status) {
	if len(s.March) == 0 {
		return
	}
	p := c.tip.clear()
	p.addMarch(&s.Ledger, s.March)
	box := p.size(c)
	box.X = whole(max(min(s.Route.X-box.W/2, c.width-box.W-c.pad), 0))
	box.Y = whole(max(min(s.Route.Y-c.px(58)-box.H, c.height-box.H-c.pad), c.pad))
	if box, ok := c.place(box, towardsMiddle(c, box.Y)); ok {
		p.draw(c, box)
	}
}
