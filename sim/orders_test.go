package sim

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/jobs"
	"tickmarch/sim/internal/test/expect"
)

func travelTo(w *World, goal Cell) Command {
	c := routeTo(w, goal)
	c.Op = Travel
	return c
}

// peaceful is the valley without thieves, at an hour of day 1.
func peaceful(hour int) *World {
	w := valley(Campaign)
	for i := range w.campaign.Lairs {
		w.campaign.Lairs[i].QuietUntil = math.MaxInt64
	}
	w.state().Calendar.Now = at(1, hour)
	return w
}

func untilOrderEnds(t testing.TB, w *World) {
	t.Helper()
	stepsUntil(t, w, func() bool { return w.StandingOrder() == OrderInfo{} })
}

// The valley's road has a village after 30 cells and a town after 60, each 3 hours and 45 minutes on.
func TestAnOrderStopsAtTheLastInnThatItReachesByDusk(t *testing.T) {
	for name, c := range map[string]struct {
		hour, inns int
		coin, bill Coin
		day        uint64
	}{
		"early enough for both legs":         {6, 0, 100, 0, 1},
		"only the village by dusk":           {12, 1, 100, 30, 2},
		"not even that, so it stays at home": {16, 1, 100, 0, 2},
		"in the dark":                        {3, 1, 100, 0, 1},
		"with no coin for a room":            {12, 0, 29, 0, 1},
	} {
		w := peaceful(c.hour)
		w.campaign.Cart.Coin = c.coin
		order := travelTo(w, cell(60, 0))
		forecast := w.ForecastTravel(order.Route, 0)
		apply(t, w, order)
		untilOrderEnds(t, w)
		expect.Equal(t, name+", the tick", w.Tick(), forecast.Arrival)
		expect.Equal(t, name+", the day", w.Tick().Day(), c.day)
		expect.Equal(t, name+", inns", forecast.Nights, c.inns)
		expect.Slice(t, name+", the bill", []Coin{forecast.Bill, c.coin - w.Campaign().Coin}, c.bill, c.bill)
		expect.Equal(t, name+", too poor", forecast.TooPoor, c.coin < 30)
	}
}

func TestAnOrderRestsInARoomByDayIfThatSavesTheNight(t *testing.T) {
	for name, c := range map[string]struct {
		hour, rests, nights int
		coin, bill          Coin
	}{
		"a camp by the road is soon enough": {8, 0, 0, 100, 0},
		"only a room is":                    {11, 1, 0, 100, 30},
		"not even a room is":                {13, 0, 1, 100, 0},
		"with no coin for one":              {11, 0, 1, 29, 0},
	} {
		w := peaceful(c.hour)
		w.campaign.Cart.Coin = c.coin
		w.state().Player.Stamina = FullStamina / 100
		order := travelTo(w, cell(30, 0))
		forecast := w.ForecastTravel(order.Route, 0)
		apply(t, w, order)
		untilOrderEnds(t, w)
		expect.Equal(t, name+", the tick", w.Tick(), forecast.Arrival)
		expect.Equal(t, name+", the day", w.Tick().Day(), uint64(1+c.nights))
		expect.Slice(t, name+", rests and nights", []int{forecast.Rests, forecast.Nights}, c.rests, c.nights)
		expect.Slice(t, name+", the bill", []Coin{forecast.Bill, c.coin - w.Campaign().Coin}, c.bill, c.bill)
		if c.rests > 0 {
			expect.Equal(t, name+", camps", forecast.Camps, 0)
			expect.Equal(t, name+", it rests no longer than it must", w.Player().Stamina < FullStamina/50, true)
		}
	}
}

func TestAHungryPlayersHaltIsPlannedWithTheBreadThatTheOrderBuys(t *testing.T) {
	for name, c := range map[string]struct {
		hour        int
		coin        Coin
		lodgedUntil clock.Tick
	}{
		"early":                {9, 500, 0},
		"late":                 {11, 500, 0},
		"with a room paid for": {10, 35, at(2, 6)},
		"too poor for a room":  {7, 29, 0},
	} {
		var arrivals [2]clock.Tick
		for hunger := range uint8(2) {
			w := peaceful(c.hour)
			put(w, cell(30, 0))
			w.campaign.LodgedUntil = c.lodgedUntil
			w.campaign.Cart.Coin = c.coin
			w.campaign.Cart.Rations = 0
			w.campaign.Cart.Hunger = hunger
			w.state().Player.Stamina = FullStamina / 100
			order := travelTo(w, cell(60, 0))
			expect.Equal(t, name+", a room is missed", w.ForecastTravel(order.Route, 0).TooPoor, false)
			apply(t, w, order)
			untilOrderEnds(t, w)
			arrivals[hunger] = w.Tick()
		}
		expect.Equal(t, name+", the hungry one's arrival", arrivals[1], arrivals[0])
	}
}

func TestAWayThatNoDayIsLongEnoughForIsBegunInTheMorning(t *testing.T) {
	for hour, inns := range map[int]int{11: 0, 12: 1} {
		w := peaceful(hour)
		w.state().Calendar.Now = at(97, hour)
		put(w, cell(60, 0))
		expect.Equal(t, "inns", w.ForecastTravel(routeTo(w, cell(60, 60)).Route, 0).Nights, inns)
	}
}

func TestAnOrderBuysBreadOnlyWhenItRunsLow(t *testing.T) {
	for name, c := range map[string]struct {
		rations, sacks, want int32
		coin                 Coin
	}{
		"five days":             {10, 0, 10, 999},
		"less":                  {9, 0, 14, 999},
		"a sack":                {0, 1, 0, 999},
		"little beside the pay": {0, 0, 2, 40 + 35},
	} {
		w := peaceful(8)
		enlist(w, Swordsman)
		k := &w.campaign.Cart
		k.Rations = c.rations
		k.Goods[Grain] = c.sacks
		k.Coin = c.coin
		apply(t, w, travelTo(w, cell(30, 0)))
		expect.Equal(t, name, k.Rations, c.want)
		expect.Equal(t, name+", coin", k.Coin, c.coin-12*Coin(c.want-c.rations))
	}
}

func TestAWaitTakesARoomForEachNightAndEndsOnItsTick(t *testing.T) {
	for name, c := range map[string]struct {
		where Cell
		until clock.Tick
		rooms int
	}{
		"until dawn":        {cell(30, 0), at(2, 6), 1},
		"for three nights":  {cell(30, 0), at(4, 9) + 7, 3},
		"for the afternoon": {cell(30, 0), at(1, 17), 0},
		"at home":           {cell(0, 0), at(3, 6), 0},
		"by the road":       {roadside, at(3, 6), 0},
	} {
		w := peaceful(12)
		put(w, c.where)
		coin, forecast := w.Campaign().Coin, w.ForecastWait(c.until)
		apply(t, w, w.WaitUntil(c.until))
		untilOrderEnds(t, w)
		expect.Slice(t, name+", the tick", []clock.Tick{w.Tick(), forecast.Arrival}, c.until, c.until)
		expect.Equal(t, name+", rooms", forecast.Nights, c.rooms)
		expect.Equal(t, name+", coin", coin-w.Campaign().Coin, Coin(30*c.rooms))
	}
}

func TestAnOrderEndsWithAHaltAMarchOrGoingBelow(t *testing.T) {
	start := peaceful(8)
	for _, order := range []Command{travelTo(start, cell(60, 0)), start.WaitUntil(at(3, 6))} {
		for _, ending := range []Command{{Op: Halt}, routeTo(start, roadside), enter} {
			w := peaceful(8)
			apply(t, w, order)
			expect.Equal(t, "an order after a load", reload(t, w).StandingOrder() != OrderInfo{}, true)
			apply(t, w, ending)
			expect.Equal(t, "the order", w.StandingOrder(), OrderInfo{})
		}
	}
}

func TestAWaitForThePastOrForOverAYearIsRefused(t *testing.T) {
	w := peaceful(8)
	for _, until := range []clock.Tick{0, w.Tick(), w.Tick() + clock.TicksPerYear + 1, math.MaxUint64} {
		expect.Equal(t, "refused", w.Check(w.WaitUntil(until)).Refused(), true)
		expect.Equal(t, "its forecast", w.ForecastWait(until), Forecast{})
	}
}

func TestTheForecastOfAnOrderAllocatesNothing(t *testing.T) {
	w := peaceful(11)
	route := routeTo(w, cell(90, 0)).Route
	expect.Equal(t, "allocations", testing.AllocsPerRun(1, func() {
		w.ForecastTravel(route, 0)
		w.ForecastWait(at(9, 6))
	}), 0)
}

// stepDeclining lives a step, and gives any decision the answer that costs nothing now.
func stepDeclining(w *World) {
	w.Step()
	for w.Deciding() {
		_ = w.Apply(Command{Op: Choose}) // The first option is never refused.
	}
}

func expectForecastKept(t *rapid.T, w *World, f Forecast, hirelingsBefore int) {
	c := w.Campaign()
	got := f
	got.Arrival = w.Tick()
	got.Starved = w.Dead()
	got.Hungry = w.Hungry()
	got.Coin = c.Coin
	got.Meals = c.Meals
	got.Deserters = hirelingsBefore - c.Hirelings
	if got != f {
		t.Fatalf("it came to %+v, and the forecast was %+v", got, f)
	}
}

// randomGuest is a random traveller in one of the settlements near home, perhaps with a job.
func randomGuest(t *rapid.T) (w *World, near []Cell) {
	w = randomTraveller(t)
	home := w.Player().Pos.Cell()
	for i := range w.Map().Settlements() {
		_, at := w.Map().Settlement(i)
		if dx, dy := home.To(at); max(dx, -dx, dy, -dy) <= 70 && w.Map().Connected(home, at) {
			near = append(near, at)
		}
	}
	put(w, rapid.SampledFrom(near).Draw(t, "start"))
	stepDeclining(w)
	if c := w.campaign; rapid.Bool().Draw(t, "job") {
		before := w.Tick() + clock.Tick(rapid.IntRange(1, 30000).Draw(t, "deadline"))
		to := nearestTo(w, rapid.SampledFrom(near).Draw(t, "the job's goal"))
		c.Work.Jobs[1] = jobs.Job{Kind: jobs.Haul, To: to, Sacks: 16, Pay: 160, Before: before}
		c.Cart.Consigned = 16
		c.Refresh()
	}
	if w.Dead() {
		t.Skip()
	}
	return w, near
}

func TestEveryForecastOfATravelIsKept(outer *testing.T) {
	rapid.Check(outer, func(t *rapid.T) {
		w, near := randomGuest(t)
		order := travelTo(w, rapid.SampledFrom(near).Draw(t, "goal"))
		stages, hirelings := w.AppendTravelForecasts(nil, order.Route), w.Campaign().Hirelings
		apply(outer, w, order)
		for i, stage := range stages {
			for w.Player().RouteLeft >= len(stages)-i && !w.Dead() {
				stepDeclining(w)
			}
			expectForecastKept(t, w, stage, hirelings)
			if i%16 == 0 && w.Player().RouteLeft > 0 &&
				last(w.AppendForecasts(nil, nil)).Arrival != last(stages).Arrival {
				t.Fatalf("the forecast changed at cell %d", i)
			}
		}
	})
}

func TestEveryForecastOfAWaitIsKept(outer *testing.T) {
	rapid.Check(outer, func(t *rapid.T) {
		w, _ := randomGuest(t)
		until := w.Tick() + clock.Tick(rapid.IntRange(1, 5*clock.TicksPerDay).Draw(t, "ticks"))
		forecast, hirelings := w.ForecastWait(until), w.Campaign().Hirelings
		apply(outer, w, w.WaitUntil(until))
		for w.StandingOrder().WaitsUntil != 0 {
			stepDeclining(w)
		}
		expectForecastKept(t, w, forecast, hirelings)
	})
}
