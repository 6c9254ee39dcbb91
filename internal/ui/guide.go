package ui

import (
	"tickmarch/internal/command"
	"tickmarch/internal/config"
	"tickmarch/internal/session"
	"tickmarch/platform"
	"tickmarch/render"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

const (
	goalTurns = 45 * clock.StepsPerSecond
	hintTurns = 14 * clock.StepsPerSecond
	// glanceTurns is how long a board that opens by itself ignores keys.
	glanceTurns = clock.StepsPerSecond / 3
	// winterWarningDays is how long before winter it is hinted at.
	winterWarningDays = 16
)

// card is a title over a few lines. It stops nothing, and goes by itself or at a click.
type card struct {
	title text
	lines []text
	turns int // left to show for
	goal  bool
	word  func() []text // makes the lines, which name the device in use
}

func (c *card) reword() {
	if c.word != nil {
		c.lines = c.word()
	}
}

func (g *guide) show(c card) {
	g.card = c
	g.card.reword()
}

// guide is what a person is shown unasked. Each hint comes once in a run of the game.
type guide struct {
	active  bool // a person is playing a campaign
	card    card
	hinted  [len(hints)]bool
	visited map[command.Verb]bool
	wakesAt clock.Tick // the end of the last rest that was aimed at a reading
}

// moment is what a hint's time depends on.
type moment struct {
	Ledger
	below, resting bool
}

var hints = [...]struct {
	title  string
	urgent bool // it takes the place of a hint that is showing
	due    func(moment) bool
	word   func(*Ledger, prompter) text
}{
	{"Ambush", true, func(m moment) bool { return m.MayYield }, func(_ *Ledger, keys prompter) text {
		return text("Keep moving, block with ").key(keys, config.Block).s(", and beat them for a bounty. Or press ").key(keys, config.Yield).s(" to yield: it costs coin and grain, but not your life.")
	}},
	{"Dusk", false, func(m moment) bool { return !daylight(m.Now.AfterMinutes(60)) && !m.below && !m.resting }, func(_ *Ledger, keys prompter) text {
		return text("From ").hour(sim.Dusk).s(" markets are shut, bandits grow bold, and thieves look for carts that stand outdoors. An inn is safe. ").key(keys, config.UntilDawn).s(" rests until dawn, at the inn if there is one.")
	}},
	{"Out of stamina", false, func(m moment) bool { return m.Camped }, func(_ *Ledger, keys prompter) text {
		return text("You camp where you drop, and march on by yourself. A tent on the route shows where that will be. ").key(keys, config.Rest).s(" rests before you set out.")
	}},
	{"A promise", false, func(m moment) bool { return m.held > 0 }, func(_ *Ledger, keys prompter) text {
		return text("A flag marks the goal, and pointing at any place shows whether you would still be in time. ").key(keys, config.FastForward).s(" makes a march go faster.")
	}},
	{"The granary is running low", true, func(m moment) bool { return m.GranaryDays <= 2*m.WarningDays && m.SacksToSpring > 0 }, func(l *Ledger, keys prompter) text {
		return words("Once it is empty, people starve each day. Bring sacks to ", l.home(), ", and give them at its market (").key(keys, config.Market).s("), by day or night.")
	}},
	{"Rations are running low", false, func(m moment) bool { return m.Rations <= lowRations }, func(_ *Ledger, keys prompter) text {
		return text("The hungry do not recover, and then they starve. Every settlement sells rations, at any hour (").key(keys, config.Market).s(").")
	}},
	{"Winter is coming", false, func(m moment) bool {
		return m.Now.Season() != clock.Winter && (m.Now+winterWarningDays*clock.TicksPerDay).Season() == clock.Winter
	}, func(l *Ledger, _ prompter) text {
		return text("Snow will slow the march to ").int(l.WinterPercent).s("%. Home is still ").count(l.SacksToSpring, "sack").s(" short of spring: fill the granary while the roads are clear.")
	}},
}

func (g *guide) age() { g.card.turns = max(g.card.turns-1, 0) }

func (g *guide) dismiss() { g.card = card{} }

func (g *guide) forgetWorld() {
	g.active = false
	g.dismiss()
	g.wakesAt = 0
}

func (g *guide) firstVisit(page command.Verb) bool {
	if !g.active || g.visited[page] {
		return false
	}
	if g.visited == nil {
		g.visited = map[command.Verb]bool{}
	}
	g.visited[page] = true
	return true
}

func (u *UI) showGoal() {
	l := ledgerOf(u.game.World())
	u.guide.show(card{title: words("Keep ", l.home(), " alive"), turns: goalTurns, goal: true, word: func() []text { return goalLines(&l, u.prompter()) }})
}

func goalLines(l *Ledger, keys prompter) []text {
	return []text{
		text("Blight has taken your town's fields, and its granary will last ").count(l.GranaryDays, "day").s("."),
		words().int(l.PeopleToWin).s(" of its ").int(l.StartPeople).s(" people must live to see next spring, ").count(l.daysToSpring(), "day").s(" from now."),
		text("Earn coin by trade (").key(keys, config.Market).s(") and jobs (").key(keys, config.Jobs).s("), and bring grain home. ").howToMarch(keys),
	}
}

// Guide follows each turn that a person plays. It gives the hints whose moment has come, and opens the market for one who waited for it.
func (u *UI) Guide(state session.State) {
	g, w := &u.guide, u.game.World()
	g.active = u.inCampaign()
	if !g.active || w.Dead() {
		return
	}
	if g.wakesAt == w.Tick() && w.Player().RouteLeft == 0 && daylight(w.Tick()) {
		u.offerMarket()
	}
	g.wakesAt = state.RestsUntil
	now := moment{ledgerOf(w), w.Below(), state.Resting}
	for i, h := range hints {
		waits := g.card.turns > 0 && !g.card.goal && !h.urgent
		if g.hinted[i] || waits || now.Outcome != sim.Undecided || !h.due(now) {
			continue
		}
		g.hinted[i] = true
		l := now.Ledger // a copy, so that only this turn allocates
		g.show(card{title: text(h.title), turns: hintTurns, word: func() []text { return []text{h.word(&l, u.prompter())} }})
	}
}

// Happened answers an event of a world that a person plays.
func (u *UI) Happened(e sim.Event) {
	w := u.game.World()
	switch {
	case !u.inCampaign() || w.Dead():
	case e.Kind == sim.WentBelow || e.Kind == sim.CameUp: // the card was for the other world
		u.guide.dismiss()
	case e.Kind == sim.Arrived:
		if u.guide.card.goal {
			u.guide.dismiss()
		}
		u.offerMarket()
	case e.Kind == sim.Noted && (e.Note.Kind == sim.WonNote || e.Note.Kind == sim.LostNote):
		u.showEnd()
	}
}

func (u *UI) offerMarket() {
	if _, found := u.game.World().Market(); found && u.Clear() {
		u.showPage(command.Market).wary = wariness{deafTurns: glanceTurns, still: true}
	}
}

// drawCard takes the top of the picture if that is free, and otherwise the bottom.
func (u *UI) drawCard(s *Status) {
	if u.guide.card.turns == 0 {
		return
	}
	c, card := &u.canvas, &u.guide.card
	font, line := c.kit.Body, c.kit.Body.Height()+c.px(3)
	titleFont := c.kit.Strong
	if card.goal && c.height >= c.px(600) {
		titleFont = c.kit.Title
	}
	box := render.Rect{Y: c.pad, W: min(c.px(540), c.width-2*c.pad), H: titleFont.Height() + c.px(20)}
	width := box.W - c.px(24)
	for _, t := range card.lines {
		box.H += float32(countLines(font, t, width)) * line
	}
	box.X = whole((c.width - box.W) / 2)
	way := down
	if !s.Below && firstOverlap(c.panels, box) >= 0 {
		box = c.alongBottom(box.W, box.H)
		way = up
	}
	box, ok := u.panel(box, way)
	if !ok {
		return
	}
	c.plate(box)
	c.outline(box, gold)
	u.hotspots = append(u.hotspots, hotspot{Rect: box, command: verb(command.Back)})
	rows := inset(box, c.px(12), c.pad)
	title := cut(&rows, titleFont.Height()+c.px(4))
	if !s.Below && (!u.device.pad || u.padClosesCard()) {
		title = figured(c, title, c.kit.Strong, c.line().s(u.device.either("", u.device.label(platform.PadB)), " ×").in(faint))
	}
	c.write(titleFont, title, 0, card.title, gold)
	for _, t := range card.lines {
		for len(t) > 0 {
			var head text
			head, t = wrap(font, t, width)
			c.write(font, cut(&rows, line), 0, head, ink)
		}
	}
}
