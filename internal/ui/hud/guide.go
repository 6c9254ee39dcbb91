package hud

import (
	"tickmarch/internal/command"
	"tickmarch/internal/config"
	"tickmarch/internal/ui/canvas"
	"tickmarch/internal/ui/summary"
	"tickmarch/internal/ui/text"
	"tickmarch/platform"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

const goalTurns, hintTurns = 45 * clock.StepsPerSecond, 14 * clock.StepsPerSecond

// Guide shows a person the goal, and then each hint once in a run of the game. They come on a card,
// which stops nothing, and goes by itself or at a click.
type Guide struct {
	card   *hint
	about  moment // as it was when the card came
	turns  int    // left to show the card for
	hinted [len(hints)]bool
	step   int // of the first steps, from 1; or 0
}

// moment is what a hint depends on.
type moment struct {
	summary.Campaign
	below, resting, mayYield bool
	leads                    bool // the player has a side to give orders to, and an enemy
	besieged                 bool
	inTown, rumoured         bool
}

// hint is worded for each frame, so that it names the keys that are bound then.
type hint struct {
	title  string
	urgent bool // it takes the place of a hint that is showing
	due    func(moment) bool
	word   func(text.Line, *moment, *text.Keys) text.Line
}

// saying words a hint that has no figures.
func saying(format string, actions ...config.Action) func(text.Line, *moment, *text.Keys) text.Line {
	return func(t text.Line, _ *moment, keys *text.Keys) text.Line { return t.Hint(keys, format, actions...) }
}

var goal = hint{word: func(t text.Line, m *moment, keys *text.Keys) text.Line {
	t = t.S("Blight has taken your town's fields, and its granary will last ").Count(m.GranaryDays, "day").S(".\n")
	t = t.Int(m.PeopleToWin).S(" of its ").Int(m.StartPeople).S(" people must live to see next spring, ")
	t = t.Count(m.DaysToSpring(), "day").S(" from now.\n")
	t = t.Hint(keys, "Time is running, and every screen stops it. So does a pause (%k).", config.Pause).S("\n")
	t = t.Hint(keys, "Earn coin by trade (%k) and jobs (%k), and bring grain home. ", config.Market, config.Jobs)
	return t.HowToMarch(keys)
}}

// hints are a campaign's, apart from the first.
var hints = [...]hint{
	{"Orders", true, func(m moment) bool { return m.leads && !m.besieged },
		saying("%k has your side follow you. %k has it hold its ground. %k sends it at the enemy.",
			config.OrderFollow, config.OrderHold, config.OrderCharge)},
	siegeHint,
	{"Ambush", true, func(m moment) bool { return m.mayYield && !m.leads },
		saying("%k strikes. %k blocks. Keep them away from your cart.", config.Swing, config.Block)},
	{"Dusk", false, func(m moment) bool { return !summary.Daylight(m.Now.AfterMinutes(60)) && !m.below && !m.resting },
		saying(string(text.Of("From ").Hour(sim.Dusk))+" markets are shut, bandits grow bold, and thieves look for "+
			"carts that stand outdoors. %k rests until dawn, at the inn if there is one. "+
			"A long journey can stop at inns.",
			config.UntilDawn)},
	{"Out of stamina", false, func(m moment) bool { return m.Camped && !m.inTown },
		saying("You camp where you drop, and march on by yourself. A tent on the route shows where that will be. "+
			"%k rests before you set out.", config.Rest)},
	{"Word gets about", false, func(m moment) bool { return m.rumoured },
		saying("What you hear of has a date. The calendar (%k) lists them all, and can take you there or wait for one.",
			config.Calendar)},
	{"Summer", false, func(m moment) bool { return m.Now.Season() == clock.Summer },
		saying("Grain grows dear until the harvest, and other goods pay for longer journeys. "+
			"The ledger (%k) shows which.", config.Ledger)},
	{"Autumn", false, func(m moment) bool { return m.Now.Season() == clock.Autumn },
		saying("The harvest makes grain cheap, but the cart, the coin and the days are short. "+
			"Grain, walls or swords? The journal (%k) shows what home still lacks.", config.Journal)},
	{"The granary is running low", true,
		func(m moment) bool { return m.GranaryDays <= 2*m.WarningDays && m.SacksToSpring > 0 },
		func(t text.Line, m *moment, keys *text.Keys) text.Line {
			t = t.S("Once it is empty, people starve each day. Bring sacks to ", m.Home())
			return t.Hint(keys, ", and give them at its market (%k), by day or night.", config.Market)
		}},
	{"Rations are running low", false, func(m moment) bool { return m.RationDays() <= summary.LowRations },
		saying("The hungry are slow, and in the end they starve. Every settlement sells rations, at any hour (%k).",
			config.Market)},
	{"Winter is coming", false,
		func(m moment) bool {
			return m.Now.Season() != clock.Winter && (m.Now+16*clock.TicksPerDay).Season() == clock.Winter
		},
		func(t text.Line, m *moment, _ *text.Keys) text.Line {
			t = t.S("Snow will slow the march to ").Int(m.WinterPercent).S("%. Home is still ")
			return t.Count(m.SacksToSpring, "sack").S(" short of spring: fill the granary while the roads are clear.")
		}},
}

func (g *Guide) show(card *hint, about moment, turns int) {
	g.card, g.about = card, about
	g.turns = turns
}

func (g *Guide) ShowGoal(w *sim.Reader) { g.show(&goal, moment{Campaign: summary.Of(w)}, goalTurns) }
func (g *Guide) ShowsGoal() bool        { return g.card == &goal }
func (g *Guide) Turn()                  { g.turns = max(g.turns-1, 0) }
func (g *Guide) Dismiss()               { g.turns = 0 }

// Reset is for a new world.
func (g *Guide) Reset() { g.turns, g.step = 0, 0 }

// FollowSteps finds the next of the first steps. Only a newcomer, who has ended no campaign, is shown them.
func (g *Guide) FollowSteps(w *sim.Reader, newcomer bool) {
	g.step = 0
	if newcomer {
		g.step = nextStep(w)
	}
}

// Follow shows a hint whose moment has come.
func (g *Guide) Follow(w *sim.Reader, resting bool) {
	standing := w.Avatar().Standing
	now := moment{
		Campaign: summary.Of(w), below: w.Below(), resting: resting, mayYield: accepts(w, sim.Yield),
		leads: standing[0] > 0 && standing[1] > 0, rumoured: w.HasNoted(sim.RumouredNote),
	}
	_, now.inTown = w.Market()
	_, now.besieged = w.Siege()
	offered := hints[:]
	if w.Mode() != sim.Campaign {
		offered = hints[:1]
	}
	for i := range offered {
		waits := g.turns > 0 && !g.ShowsGoal() && !hints[i].urgent
		if !g.hinted[i] && !waits && now.Outcome == sim.Undecided && hints[i].due(now) {
			g.hinted[i] = true
			g.show(&hints[i], now, hintTurns)
		}
	}
}

// PadCloses reports whether a pad's back button closes a card now.
// Below and on a march it does not, since the game may need that button at once.
func (g *Guide) PadCloses(below bool, player sim.PlayerInfo) bool {
	return g.turns > 0 && !below && player.RouteLeft == 0
}

// drawCard takes the top of the picture if that is free, and otherwise the bottom.
// In a fight it keeps low, between the panels, where it hides no enemy.
func (p *Panels) drawCard(s *Status, g *Guide) {
	c := p.c
	font, way := c.Strong, canvas.Down
	if g.ShowsGoal() && c.H >= c.Px(600) {
		font = c.Title
	}
	words, line := g.card.word(c.Line(), &g.about, p.keys), c.Body.Height()+c.Px(3)
	box := canvas.Rect{Y: c.Pad, W: min(c.Px(540), c.W-2*c.Pad)}
	if between := c.W - 2*c.Px(playerPanelWidth+20); s.fighting() && between >= c.Px(300) {
		box.W = min(box.W, between)
	}
	box.X = canvas.Whole((c.W - box.W) / 2)
	box.H = font.Height() + c.Px(20) + float32(canvas.CountLines(c.Body, words, box.W-2*c.Px(12)))*line
	if s.fighting() || !s.Below && box.FirstOverlap(c.Panels) >= 0 {
		box, way = bottomMiddle(c, box.W, box.H), canvas.Up
	}
	if !p.place(&box, way) {
		return
	}
	c.Plate(box)
	c.Outline(box, text.Gold)
	p.onClick(box, command.Command{Verb: command.Back})
	rows := box.Inset(c.Px(12), c.Pad)
	head := rows.CutTop(font.Height() + c.Px(4))
	c.Paragraph(c.Body, rows.Top(line), 0, words.In(text.Ink))
	if !s.Below && (!p.keys.Pad || g.PadCloses(s.Below, s.Player)) {
		head = c.Right(c.Strong, head, c.Line(p.keys.Either("", p.keys.Label(platform.PadB)), " ×"), text.Faint)
	}
	title := c.Line(g.card.title)
	if g.ShowsGoal() {
		title = title.S("Keep ", g.about.Home(), " alive")
	}
	c.Left(font, head, title, text.Gold)
}
