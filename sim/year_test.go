package sim

import (
	"fmt"
	"slices"
	"testing"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/incidents"
	"tickmarch/sim/internal/test/expect"
)

// randomYears is how many whole years are played at random. The soak tests raise it.
var randomYears = 2

// provide keeps a random player and home alive, and able to afford any answer. It books what it gives.
func provide(w *World) {
	c := w.campaign
	coin := max(20_000-c.Cart.Coin, 0)
	c.Cart.Coin += coin
	c.Treasury -= coin
	c.Cart.Owned[MuleGear] = 2
	good := Good(w.Tick().Day()) % GoodCount
	var load Load
	load[good] = 25
	c.Used = c.Used.Plus(c.Cart.Goods)
	c.Cart.Goods = Load{}
	c.Used = c.Used.Minus(c.Cart.Load(load))
	c.Cart.Rations = int32(c.MostRations())
	c.Home().People, c.Home().Grain = design.HomePeople, max(c.Home().Grain, 100*design.RationsInSack)
	w.state().Player.Health = FullHealth
	if w.Below() {
		slayEnemies(w)
	}
	w.rules.Commanded()
}

// yearCommand answers at random, brings events and crises early, and is at home for the host.
func (p *randomPlayer) yearCommand(w *World) Command {
	host, _ := w.Warlord()
	switch d, waiting := w.Decision(); {
	case waiting:
		return do(Choose, p.Below(d.Count))
	case w.Below() && p.Below(2) == 0:
		return leave
	case host.Stage >= HostMustering && host.Stage < HostAtGates:
		return travelTo(w, cell(0, 0))
	case p.Below(24) == 0:
		return do(Announce, p.Below(int(incidents.Count)))
	}
	for {
		if c := p.command(w); c.Op != SummonHost && c.Op != SetHealth {
			return c
		}
	}
}

func (p *randomPlayer) yearSteps(w *World) int {
	if w.Below() || p.Below(4) == 0 {
		return p.Below(200)
	}
	return p.Below(clock.TicksPerDay)
}

// knowledge is what the queries tell that follows from the state, and is not saved.
func knowledge(w *World) string {
	decision, _ := w.Decision()
	return fmt.Sprint(decision, w.Campaign(), w.AppendDates(nil), w.AppendMarks(nil), w.ForecastWait(w.NextDawn()))
}

func TestSavingAndLoadingChangesNothingInAWholeYearWithAnyDecisionWaiting(t *testing.T) {
	waited := map[DecisionKind]bool{}
	for year := range randomYears {
		kept, p := hiring(), &randomPlayer{fixed.Random(year)}
		kept.state().Campaign.Incidents = incidents.Plan(uint64(year), kept.Tick())
		saved := reload(t, kept)
		for round := 0; kept.Campaign().Outcome == Undecided; round++ {
			if round > 5000 {
				t.Fatalf("year %d is stuck on day %d", year, kept.Tick().Day())
			}
			provide(kept)
			provide(saved)
			before := censusOf(kept)
			c := p.yearCommand(kept)
			expect.Equal(t, "the answer", saved.Apply(c), kept.Apply(c))
			steps := p.yearSteps(kept)
			run(kept, steps)
			run(saved, steps)
			if d, waiting := kept.Decision(); waiting || p.Below(4) == 0 {
				saved, waited[d.Kind] = reload(t, saved), true
				expect.Equal(t, "what the player knows", knowledge(saved), knowledge(kept))
			}
			if kept.Hash() != saved.Hash() {
				t.Fatalf("in year %d, after %+v, %v differs from %v", year, c, saved.AppendParts(nil),
					kept.AppendParts(nil))
			}
			if after := censusOf(kept); after.coin != before.coin || after.goods != before.goods {
				t.Fatalf("in year %d, after %+v, %+v became %+v", year, c, before, after)
			}
		}
	}
	for _, kind := range [...]DecisionKind{Encounter, HostDecision, EventDecision, CrisisDecision} {
		expect.Equal(t, fmt.Sprint("a save with a decision of the kind ", kind), waited[kind], true)
	}
}

func announce(word string) Command {
	all := AppendAllIncidents(nil)
	return do(Announce, slices.IndexFunc(all, func(in Incident) bool { return in.Word == word }))
}

// answer meets an event or a crisis, and gives the answer that has a word.
func answer(t *testing.T, w *World, incident, word string) Option {
	t.Helper()
	apply(t, w, announce(incident))
	d, _ := w.Decision()
	index := slices.IndexFunc(d.Options(), func(o Option) bool { return o.Word == word })
	apply(t, w, do(Choose, index))
	return d.List[index]
}

// runUntil gives the first answer to whatever is asked.
func runUntil(t *testing.T, w *World, done func() bool) {
	t.Helper()
	for !done() {
		stepsUntil(t, w, func() bool { return done() || w.Deciding() })
		if w.Deciding() {
			apply(t, w, do(Choose, 0))
		}
	}
}

func TestAYearOfEventsAndCrisesAllocatesNothing(t *testing.T) {
	w := peaceful(8)
	w.campaign.Incidents.Plan()
	provide(w)
	answer(t, w, "pigeons", "loft")
	var dates [MostDates]Date
	events := make([]Event, 0, 1024)
	allocations := testing.AllocsPerRun(1, func() { // It runs twice.
		for range 50 {
			provide(w)
			for range clock.TicksPerDay {
				w.Step()
				if w.Deciding() {
					w.Decision()
					_ = w.Apply(do(Choose, 0))
				}
			}
			w.AppendDates(dates[:0])
			events = w.AppendEvents(events[:0])
		}
	})
	expect.Equal(t, "allocations", allocations, 0)
	expect.Equal(t, "a crisis came", w.HasNoted(WarnedNote) && w.HasNoted(FollowedNote), true)
}

func TestAForecastKnowsOfAFloodOrAFrostThatBeginsOrEndsOnTheWay(t *testing.T) {
	for _, crisis := range [...]string{"flood", "frost"} {
		for _, ends := range [...]bool{false, true} {
			w := peaceful(8)
			later := answer(t, w, crisis, "wait").Later
			edge := later.At
			if ends {
				edge = later.Then.Price.Mark.From(later.At).Until
			}
			w.state().Calendar.Now = edge - 200
			order := routeTo(w, cell(30, 0))
			forecast := w.Forecast(order.Route, 0)
			apply(t, w, order)
			runUntil(t, w, func() bool { return w.Player().RouteLeft == 0 })
			expect.Equal(t, fmt.Sprint(crisis, " that ends: ", ends), w.Tick(), forecast.Arrival)
			expect.Equal(t, "slower than the usual 1280 ticks", w.Tick()-(edge-200) > 1330, true)
		}
	}
}

func TestAWaitAtHomeIsForecastAcrossASequelThatEmptiesTheGranary(t *testing.T) {
	w := peaceful(8)
	until := answer(t, w, "lender", "pledge").Later.At + 2*clock.TicksPerDay
	w.campaign.Home().Grain = int32(until.Day()+1) * (design.HomePeople + 1)
	forecast := w.ForecastWait(until)
	coin := w.Campaign().Coin
	apply(t, w, w.WaitUntil(until))
	runUntil(t, w, func() bool { return w.Tick() == until })
	expect.Equal(t, "coin", w.Campaign().Coin, forecast.Coin)
	expect.Equal(t, "bread was bought", forecast.Coin < coin, true)
}

func TestALoanIsCollectedAtADealFromOneWhoNeverEndsAMarch(t *testing.T) {
	w := peaceful(8)
	loan := answer(t, w, "lender", "borrow").Later
	put(w, cell(30, 0))
	w.state().Calendar.Now = loan.At - 1
	apply(t, w, routeTo(w, cell(60, 0)), do(Camp, 60))
	run(w, 2)
	coin := w.Campaign().Coin
	expect.Equal(t, "collected on the march", w.HasNoted(FollowedNote), false)
	apply(t, w, do(Buy, 1))
	expect.Equal(t, "collected at the deal", w.Campaign().Coin < coin-loan.Then.Price.Coin, true)
}

func TestTheCalendarHasEveryKnownDateInOrderAndNoSecretOne(t *testing.T) {
	w := hiring()
	w.campaign.Incidents.Plan()
	apply(t, w, do(Accept, 1))
	answer(t, w, "wheelwright", "heave")
	answer(t, w, "lender", "borrow")
	answer(t, w, "flood", "wait")
	answer(t, w, "archer", "leave")
	apply(t, w, announce("hound"))
	dates := w.AppendDates(nil)
	count := map[DateKind]int{}
	for i, d := range dates {
		count[d.Kind]++
		expect.Equal(t, d.What+"is in order", d.At > w.Tick() && (i == 0 || d.At >= dates[i-1].At), true)
	}
	for kind, want := range map[DateKind]int{
		SeasonDate: 4, JobDate: 1, MarkDate: 1, SequelDate: 1, CrisisDate: 1, RumourDate: 1,
		GranaryDate: 1, FoodDate: 1, HostDate: 0,
	} {
		expect.Equal(t, fmt.Sprint("dates of kind ", kind), count[kind], want)
	}
}

func TestTheGranarysDateIsThatOfTheFirstDeaths(t *testing.T) {
	w := peaceful(8)
	w.campaign.Home().Grain = 3 * design.HomePeople
	dates := w.AppendDates(nil)
	date := dates[slices.IndexFunc(dates, func(d Date) bool { return d.Kind == GranaryDate })]
	runUntil(t, w, func() bool { return w.HasNoted(TownStarvedNote) })
	expect.Equal(t, "the tick", w.Tick(), date.At)
}

func TestThePlayerIsNotToldHowASequelWentUntilItReachesThem(t *testing.T) {
	w := peaceful(8)
	provide(w)
	due := answer(t, w, "ship", "pepper").Later.At
	answered := w.AppendIncidents(nil)
	put(w, roadside)
	w.campaign.Incidents.Records[answered[0].ID].Stage = incidents.Owed
	w.campaign.Incidents.Records[answered[0].ID].Result = incidents.Then
	w.state().Calendar.Now = due
	w = reload(t, w)
	expect.Slice(t, "on the road", w.AppendIncidents(nil), answered...)
	put(w, cell(30, 0))
	told := w.AppendIncidents(nil)[0]
	expect.Equal(t, "in the village", told.Next == "" && told.Legacy != "" && told.Effect.Gain.Coin > 0, true)
}

func TestAnEventIsBroughtOnceAndMarksTheGameAsAltered(t *testing.T) {
	w := peaceful(8)
	expect.Refused(t, w.Check(do(Announce, incidents.Count)), "no such event")
	answer(t, w, "hound", "leave")
	expect.Refused(t, w.Check(announce("hound")), "already")
	expect.Equal(t, "altered", w.Altered(), true)
}
