// Package trader plays a campaign as a merchant would, to measure its balance.
// It deals only in grain, pays ambushers off, builds nothing and makes no plan for the warlord.
package trader

import (
	"slices"

	"tickmarch/internal/test/bots/steward"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

// Game is what a player can know and do. A *sim.World is one.
type Game interface {
	Apply(sim.Command) error
	Step()
	Tick() clock.Tick
	Map() *sim.Map
	Player() sim.PlayerInfo
	Deciding() bool
	Decision() (sim.DecisionInfo, bool)
	Home() sim.HomeInfo
	Campaign() sim.CampaignInfo
	Market() (sim.MarketInfo, bool)
	Deal(sacks int) (cost, proceeds sim.Coin)
	Quote(settlement int) (sim.Quote, bool)
	AppendOffers([]sim.JobInfo) []sim.JobInfo
	AppendJobs([]sim.JobInfo) []sim.JobInfo
	Forecast(route []sim.Cell, moreSacks int) sim.Forecast
}

const (
	hour = clock.TicksPerDay / 24
	// The trader keeps so much coin to trade with, unless home is about to starve.
	workingCoin = 4000
	fewRations  = 5
)

type trader struct {
	Game
	home   int
	routes map[[2]sim.Cell][]sim.Cell
}

// Play goes on until the campaign has an outcome.
func Play(g Game) {
	t := &trader{Game: g, home: g.Map().Capital(), routes: map[[2]sim.Cell][]sim.Cell{}}
	for !t.over() {
		t.awaitMarket()
		t.unload()
		t.equip()
		plan := t.bestPlan()
		if plan.later {
			t.wait(hour/2, true)
			continue
		}
		t.carryOut(plan)
	}
}

// Idle does nothing until the campaign has an outcome.
func Idle(g Game) {
	for t := (trader{Game: g}); !t.over(); {
		t.wait(hour, false)
	}
}

func (t *trader) over() bool { return t.Campaign().Outcome != sim.Undecided }

// try takes a refusal as a player does: it costs nothing, and the plan is made afresh at the next market.
func (t *trader) try(op sim.Op, x int) bool { return t.Apply(sim.Command{Op: op, X: int32(x)}) == nil }

func (t *trader) wait(ticks clock.Tick, atInn bool) {
	if atInn && !t.Campaign().Lodged {
		t.try(sim.Lodge, 0)
	}
	for range ticks {
		t.step()
	}
}

func (t *trader) step() {
	t.Step()
	for t.Deciding() {
		t.try(sim.Choose, t.answer())
	}
}

// answer pays bandits, takes what is best at the gates, and lets all else pass.
func (t *trader) answer() int {
	switch d, _ := t.Decision(); d.Kind {
	case sim.Encounter:
		return slices.IndexFunc(d.Options(), func(o sim.Option) bool { return o.Word == sim.PayWord })
	case sim.HostDecision:
		return steward.MeetHost(&d, t.Campaign())
	}
	return 0
}

func (t *trader) market() sim.MarketInfo {
	market, _ := t.Market()
	return market
}

func (t *trader) awaitMarket() {
	for !t.market().Open && !t.over() {
		t.wait(hour/8, true)
	}
}

// unload gives at home, and sells wherever the trader came to sell.
func (t *trader) unload() {
	switch market := t.market(); {
	case market.Settlement == t.home:
		t.try(sim.Give, min(t.Campaign().Sacks, t.Campaign().SacksToSpring, t.Home().Room))
	case !t.urgent():
		t.try(sim.Sell, t.worthSelling(market))
	}
}

// worthSelling keeps back the sacks that would fetch less than the cheapest market asks.
func (t *trader) worthSelling(market sim.MarketInfo) (sacks int) {
	floor, before := t.cheapest(), sim.Coin(0)
	for ; sacks < market.MostToSell; sacks++ {
		_, proceeds := t.Deal(sacks + 1)
		if proceeds-before <= floor {
			break
		}
		before = proceeds
	}
	return sacks
}

func (t *trader) equip() {
	c, market := t.Campaign(), t.market()
	if c.Rations < fewRations*(1+c.Hirelings) {
		t.try(sim.Provision, market.MostRations)
	}
	for _, gear := range [...]sim.Gear{sim.GuardGear, sim.MuleGear} {
		wanted := gear != sim.GuardGear || c.Hirelings == 0 // One keeps bands away by day.
		if price := market.Gear[gear]; wanted && price > 0 && t.Campaign().Coin >= 3*price {
			t.try(sim.Acquire, int(gear))
		}
	}
}

func (t *trader) carryOut(p plan) {
	if p.route == nil {
		t.wait(hour, true)
		return
	}
	for i := len(p.offers) - 1; i >= 0; i-- { // taking one moves those after it
		t.try(sim.Accept, p.offers[i])
	}
	t.try(sim.Buy, min(p.sacks, t.market().MostToBuy))
	for t.Player().Pos.Cell() != p.route[len(p.route)-1] && !t.over() {
		t.march(p.route[len(p.route)-1])
	}
}

func (t *trader) march(goal sim.Cell) {
	if t.Apply(sim.Command{Op: sim.March, Route: t.route(t.Player().Pos.Cell(), goal)}) != nil {
		t.wait(hour, false)
	}
	for t.Player().RouteLeft > 0 && (t.Tick()%hour != 0 || !t.over()) {
		t.step()
	}
}

func (t *trader) cell(settlement int) sim.Cell {
	_, at := t.Map().Settlement(settlement)
	return at
}

func (t *trader) route(from, to sim.Cell) []sim.Cell {
	key := [2]sim.Cell{from, to}
	if t.routes[key] == nil {
		t.routes[key] = t.Map().Route(from, to)
	}
	return t.routes[key]
}
