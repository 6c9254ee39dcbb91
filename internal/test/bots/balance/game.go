package main

import (
	"fmt"
	"slices"

	"tickmarch/internal/test/bots/steward"
	"tickmarch/internal/test/bots/trader"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

// bot is a row of the table. Play returns the name of the way that it took.
type bot struct {
	name       string
	difficulty sim.Difficulty
	play       func(*game) (way string)
}

func stewardOf(way steward.Way) func(*game) string {
	return func(g *game) string { return steward.Play(g.forSteward(), way).String() }
}

func dawdler(g *game) string {
	slow := g.forSteward()
	slow.Dawdles = true
	return steward.Play(slow, steward.Adapt).String()
}

func traderOf(play func(trader.Game)) func(*game) string {
	return func(g *game) string {
		play(g)
		return "none"
	}
}

var bots = []bot{
	{"idle", sim.Normal, traderOf(trader.Idle)},
	{"trader", sim.Normal, traderOf(trader.Play)},
	{"thin", sim.Normal, stewardOf(steward.Thin)},
	{"fight", sim.Normal, stewardOf(steward.Fight)},
	{"pay", sim.Normal, stewardOf(steward.Pay)},
	{"adapt", sim.Normal, stewardOf(steward.Adapt)},
	{"hard", sim.Hard, stewardOf(steward.Adapt)},
	{"dawdle", sim.Normal, dawdler},
	{"easy", sim.Easy, dawdler},
}

// effort counts what a person would have had to do or to watch.
type effort struct {
	orders, deals, decisions, fights int
	marching, standing, below        int // steps
}

// game is a world whose play is counted, and copied on some days.
type game struct {
	*sim.World
	effort
	atlas    *steward.Atlas
	copyDays []int // still to come
	copies   map[int]*sim.World
	host     sim.WarlordInfo // as it last stood before its end
	recorder recorder        // or nil
}

type recorder interface {
	Command(sim.Command)
	Stepped(*sim.Reader)
}

func (g *game) forSteward() steward.Game {
	return steward.Game{World: g.World, Apply: g.Apply, Step: g.Step, Atlas: g.atlas}
}

func (g *game) Apply(c sim.Command) error {
	above := !g.Below()
	if c.Op == sim.Choose {
		g.noteHost()
	}
	if err := g.World.Apply(c); err != nil {
		return err
	}
	if g.recorder != nil {
		g.recorder.Command(c)
	}
	switch {
	case !above:
	case g.Below():
		g.fights++
	case c.Op == sim.Choose:
		g.decisions++
	case c.Op == sim.Travel || c.Op == sim.March || c.Op == sim.Wait:
		g.orders++
	default:
		g.deals++
	}
	return nil
}

func (g *game) Step() {
	g.World.Step()
	if g.recorder != nil {
		g.recorder.Stepped(&g.Reader)
	}
	switch {
	case g.Below():
		g.below++
		return
	case g.Marching():
		g.marching++
	default:
		g.standing++
	}
	if g.Tick()%clock.TicksPerDay == 0 {
		g.noteHost()
	}
	if len(g.copyDays) > 0 && int(g.Tick().Day()) >= g.copyDays[0] {
		g.copies[g.copyDays[0]] = g.Clone()
		g.copyDays = g.copyDays[1:]
	}
}

func (g *game) noteHost() {
	if host, known := g.Warlord(); known && host.Stage < sim.HostOver {
		g.host = host
	}
}

func (g *game) won() bool { return g.Campaign().Outcome == sim.Won }

// unspent is the coin and the cost of the goods that are left, in percent of all earnings.
func (g *game) unspent() int {
	books, _ := g.Books()
	left := g.Campaign().Coin
	for _, paid := range books.Paid {
		left += paid
	}
	return int(100 * left / max(books.Earned, 1))
}

// String is a line of the log.
func (g *game) String() string {
	c, h := g.Campaign(), g.host
	books, _ := g.Books()
	end, _ := g.Warlord()
	var levels, crises string
	for _, w := range g.AppendWorks(nil) {
		levels += fmt.Sprint(w.Level)
	}
	for _, in := range slices.Backward(g.AppendIncidents(nil)) {
		if in.Crisis {
			crises += in.Word + ","
		}
	}
	return fmt.Sprintf("%s day=%d warlord=%.6s ending=%s dead=%t people=%d host=%d band=%d odds=%d tribute=%d "+
		"short=%d works=%s earned=%d unspent=%d score=%d fights=%d crises=%s",
		c.Outcome, c.Ended.Day(), h.Name, end.Ending, g.Dead(), c.People, h.Expected, h.Band, h.Odds, h.Tribute.Sacks,
		h.Tribute.Lacking+h.Tribute.Missing, levels, books.Earned, g.unspent(), c.Score.Total(), g.fights, crises)
}
