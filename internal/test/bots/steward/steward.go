// Package steward plays a whole campaign as a practised person would, to measure its balance.
// It travels by inns and by day, trades by the prices that it has heard, and answers the warlord in one [Way].
package steward

import (
	"math/rand/v2"

	"tickmarch/internal/test/bots/fighter"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

// screens is all that the steward may know. Each query is one that a player's screens show.
type screens interface {
	Tick() clock.Tick
	NextDawn() clock.Tick
	WaitUntil(clock.Tick) sim.Command
	StandingOrder() sim.OrderInfo
	Player() sim.PlayerInfo
	Below() bool
	Dead() bool
	Defeat() sim.DefeatInfo
	Campaign() sim.CampaignInfo
	Deciding() bool
	Decision() (sim.DecisionInfo, bool)
	Market() (sim.MarketInfo, bool)
	Stall(sim.Good) (sim.StallInfo, bool)
	QuoteOf(settlement int, g sim.Good) (sim.Quote, bool)
	Makes(settlement int, g sim.Good) bool
	AppendOffers([]sim.JobInfo) []sim.JobInfo
	AppendJobs([]sim.JobInfo) []sim.JobInfo
	AppendLairs([]sim.LairInfo) []sim.LairInfo
	AppendCompany([]sim.HirelingInfo) []sim.HirelingInfo
	AppendRecruits([]sim.HirelingInfo) []sim.HirelingInfo
	Home() sim.HomeInfo
	AppendWorks([]sim.WorkInfo) []sim.WorkInfo
	AppendRequests([]sim.RequestInfo) []sim.RequestInfo
	AppendIncidents([]sim.IncidentInfo) []sim.IncidentInfo
	Warlord() (sim.WarlordInfo, bool)
	MatchWith(walls, militia int) int
}

// Game is a campaign, and the means to act on it.
type Game struct {
	World *sim.World
	Apply func(sim.Command) error
	Step  func()
	Atlas *Atlas // of the world's map
	// Dawdles wastes one day in three, as a player does who plans less well.
	Dawdles bool
}

const (
	hour = clock.TicksPerDay / 24
	day  = clock.TicksPerDay
)

type steward struct {
	screens
	apply func(sim.Command) error
	step  func()
	fence func() // plays a fight below

	way    Way
	adapts bool
	chart  *chart
	prices prices
	random *rand.Rand

	tour     []int   // the places still to call at, of which home is the last
	rate     float64 // what a day has lately been worth
	leftHome float64
	crises   map[int]crisis // that are open, by ID
	resigned bool           // It plays no more.
}

func newSteward(g Game) *steward {
	return &steward{
		screens: &g.World.Reader, apply: g.Apply, step: g.Step,
		fence: func() { fighter.Fight(g.World, fighter.Skilled, g.Apply, g.Step) },
		chart: newChart(g.Atlas, nil), prices: prices{}, crises: map[int]crisis{},
		random: rand.New(rand.NewPCG(1, 1)), rate: 500,
	}
}

// Play goes on until the campaign has an outcome, and returns the way that was taken in the end.
func Play(g Game, way Way) Way {
	s := newSteward(g)
	s.way, s.adapts = way, way == Adapt
	for wasted := 0.0; !s.over(); {
		s.takeTurn()
		if _, inTown := s.Market(); g.Dawdles && inTown && 3*(wasted+1) <= s.now() && s.now() < s.hostDay()-awayDays {
			s.wait(s.Tick() + day)
			wasted++
		}
	}
	return s.way
}

// Resign stops playing, but does not let the player starve: they walk home with what the cart holds, and stay there.
// If attends is false they stay at the nearest other inn, and so leave the town to meet the host alone.
func Resign(g Game, attends bool) {
	s := newSteward(g)
	s.resigned = true
	s.attend()
	goal := home
	if !attends {
		goal = s.chart.nearestSettlement(s.cell(), home+1)
	}
	for !s.over() {
		if s.cell() != s.chart.places[goal].cell {
			s.travel(goal)
			continue
		}
		s.try(sim.Give, min(s.Campaign().Sacks, s.Home().Room))
		s.wait(s.NextDawn())
	}
}

func (s *steward) takeTurn() {
	here, found := s.chart.placeAt(s.cell())
	if !found {
		s.travel(s.chart.nearestSettlement(s.cell(), home))
		return
	}
	if market, found := s.Market(); found && !market.Open {
		s.keepHome()
		s.wait(s.NextDawn())
		return
	}
	s.heedWarlord()
	s.raid(here)
	if s.over() || s.cell() != s.chart.places[here].cell {
		return
	}
	s.keepHome()
	s.equip()
	p := s.plan(here)
	s.deal(p)
	s.keepHome()
	s.equip()
	s.setOut(here, p)
}

func (s *steward) over() bool     { return s.Campaign().Outcome != sim.Undecided }
func (s *steward) cell() sim.Cell { return s.Player().Pos.Cell() }
func (s *steward) coin() float64  { return float64(s.Campaign().Coin) }

// now counts days from the start of the year.
func (s *steward) now() float64 { return days(s.Tick()) }

func days(t clock.Tick) float64 { return float64(t) / day }

// try takes a refusal as a player does: it costs nothing, and the plan is made afresh at the next stop.
func (s *steward) try(op sim.Op, x int) bool { return s.apply(sim.Command{Op: op, X: int32(x)}) == nil }

// setOut goes to the tour's next stop. It first rests in a bed, which is twice as quick as a camp.
func (s *steward) setOut(here int, p *plan) {
	if len(s.tour) == 0 {
		s.wait(s.NextDawn())
		return
	}
	if leaves := clock.Tick(p.leaves * day); leaves > s.Tick() {
		overnight := leaves+hour > s.NextDawn()
		if overnight {
			s.wait(s.NextDawn())
			return
		}
		s.try(sim.Lodge, 0)
		s.wait(leaves)
	}
	if here == home {
		s.leftHome = s.now()
	}
	next := s.tour[0]
	s.tour = s.tour[1:]
	s.travel(next)
}

func (s *steward) travel(place int) {
	route := s.chart.route(s.cell(), s.chart.places[place].cell)
	s.obey(sim.Command{Op: sim.Travel, Route: route})
}

func (s *steward) wait(until clock.Tick) { s.obey(s.WaitUntil(until)) }

// obey gives an order, and lets the clock run until it is over. After a refusal it lets an hour pass.
func (s *steward) obey(order sim.Command) {
	until := s.Tick()
	if s.apply(order) != nil {
		until += hour
	}
	for s.Tick() < until || s.StandingOrder() != (sim.OrderInfo{}) || s.Defeat().Senseless {
		s.step()
		s.attend()
		if s.Dead() || s.Tick()%day == day/2 && s.over() {
			return
		}
	}
}

// attend answers whatever has stopped the clock.
func (s *steward) attend() {
	for s.Deciding() {
		s.decide()
	}
	if s.Below() {
		s.fight()
	}
}

func (s *steward) fight() {
	for s.Below() && !s.Dead() {
		s.fence()
		if s.Deciding() {
			s.decide()
		}
		if s.Below() && !s.try(sim.Leave, 0) && !s.try(sim.Yield, 0) {
			s.step()
		}
	}
}
