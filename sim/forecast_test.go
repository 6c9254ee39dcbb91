package sim

import (
	"fmt"
	"math"
	"testing"

	"pgregory.net/rapid"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/cart"
	"tickmarch/sim/internal/jobs"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/test/expect"
	"tickmarch/sim/internal/warlord"
)

func last(stages []Forecast) Forecast { return stages[len(stages)-1] }

func TestAMarchArrivesAsForecast(t *testing.T) {
	for name, c := range map[string]struct {
		change       func(*World)
		cells, camps int
		stamina      Points
	}{
		"a short way":      {func(*World) {}, 10, 0, 20 * Point},
		"with a load":      {func(w *World) { w.campaign.Cart.Goods[Grain] = 30 }, 16, 0, Point * 67 / 2},
		"in snow":          {func(w *World) { w.state().Calendar.Now = at(97, 8) }, 10, 0, 20 * Point},
		"with a camp":      {func(*World) {}, 90, 1, 180 * Point},
		"with a full camp": {func(w *World) { w.campaign.Player.Stamina = Point }, 90, 2, 180 * Point},
		"in snow, with a camp": {func(w *World) {
			w.state().Calendar.Now = at(97, 8)
			w.campaign.Player.Stamina = 5 * Point
		}, 10, 1, 20 * Point},
	} {
		w := valley(Campaign)
		c.change(w)
		march := routeTo(w, cell(c.cells, 0))
		forecast := w.Forecast(march.Route, 0)
		apply(t, w, march)
		expect.Equal(t, name+", once under way", last(w.AppendForecasts(nil, nil)), forecast)
		untilHalted(t, w)
		expect.Equal(t, name+", the tick", forecast.Arrival, w.Tick())
		expect.Near(t, name+", stamina", forecast.Stamina, int64(c.stamina), int64(Point/100))
		expect.Equal(t, name+", camps", forecast.Camps, c.camps)
		expect.Equal(t, name+", the cell", forecast.Cell, cell(c.cells, 0))
	}
}

func TestAForecastAllocatesNothing(t *testing.T) {
	w := valley(Campaign)
	route := routeTo(w, cell(90, 0)).Route
	expect.Equal(t, "allocations", testing.AllocsPerRun(1, func() { w.Forecast(route, 0) }), 0)
}

func TestASandboxsForecastNeverStops(t *testing.T) {
	w := valley(Sandbox)
	want := Forecast{Cell: cell(90, 0), Arrival: 2731 + 3840, Stamina: 180 * int64(Point)}
	expect.Equal(t, "the forecast", w.Forecast(routeTo(w, cell(90, 0)).Route, 99), want)
}

func TestAForecastCountsSkillTheWholeLoadAndSacksYetToBeBought(t *testing.T) {
	w := valley(Campaign)
	w.campaign.Cart = cart.Cart{Rations: 1, Goods: Load{16}, Consigned: 15, Marched: 3200}
	route := routeTo(w, cell(32, 0)).Route
	for more, stamina := range map[int]int64{0: 34, 32: 36, -99: 33, 999: 48} {
		expect.Near(t, fmt.Sprint("with ", more), w.Forecast(route, more).Stamina, stamina*int64(Point), 100)
	}
}

func TestEachStageOfAForecastIsTheForecastOfThatMuchOfTheRoute(t *testing.T) {
	w := valley(Campaign)
	route := routeTo(w, cell(70, 0)).Route
	stages := w.AppendForecasts(nil, route)
	expect.Equal(t, "stages", len(stages), 70)
	for i, stage := range stages[:55] {
		expect.Equal(t, "a stage before the camp", stage.Arrival, w.Forecast(route[:i+1], 0).Arrival)
	}
	expect.Equal(t, "the last", last(stages), w.Forecast(route, 0))
}

func TestAForecastFromACampWaitsForItsEnd(t *testing.T) {
	for name, commands := range map[string][]Command{
		"of 90 minutes":      {do(SetStamina, Point), do(Camp, 90)},
		"of a day":           {do(SetStamina, Point), do(Camp, 1440)},
		"for health":         {do(SetHealth, 50*Point), do(Camp, 0)},
		"for mana":           {do(SetMana, 0), do(Camp, 0)},
		"for stamina":        {do(SetStamina, 9*Point), do(Camp, 0)},
		"at an inn":          {{Op: Lodge}, do(SetStamina, 0), do(Camp, 0)},
		"at an inn, an hour": {{Op: Lodge}, do(SetStamina, 0), do(Camp, 60)},
	} {
		w := valley(Campaign)
		apply(t, w, routeTo(w, cell(20, 0)))
		apply(t, w, commands...)
		forecast := last(w.AppendForecasts(nil, nil))
		untilHalted(t, w)
		expect.Equal(t, "a camp "+name, forecast.Arrival, w.Tick())
	}
}

// randomTraveller is somewhere in the year with any supplies, in a land without bandits, thieves or a warlord.
func randomTraveller(t *rapid.T) *World {
	w := generated(Campaign, 0)
	c := w.campaign
	for i := range c.Lairs {
		c.Lairs[i].QuietUntil = math.MaxInt64
	}
	w.state().Calendar.Now = at(rapid.IntRange(1, 130).Draw(t, "day"), rapid.IntRange(1, 23).Draw(t, "hour"))
	c.War = warlord.State{}
	c.Incidents.Plan() // or a crisis whose warning was skipped would come with none
	c.Cart.Rations = rapid.Int32Range(0, 6).Draw(t, "rations")
	c.Cart.Goods[Grain] = rapid.SampledFrom([]int32{0, 0, 0, 1, 8}).Draw(t, "sacks")
	c.Cart.Marched = rapid.Uint32Range(0, 400).Draw(t, "cells marched")
	c.Player.Stamina = Points(rapid.Int32Range(1, int32(FullStamina)).Draw(t, "stamina"))
	c.Player.Health = Points(rapid.Int32Range(1, int32(FullHealth)).Draw(t, "health"))
	enlist(w, []BodyKind{Swordsman, Archer, ShieldBearer}[:rapid.IntRange(0, 3).Draw(t, "hirelings")]...)
	c.Cart.Coin = Coin(rapid.IntRange(0, 300).Draw(t, "coin"))
	if c.Meals() == 0 {
		c.Cart.Hunger = rapid.Uint8Range(0, 4).Draw(t, "days of hunger")
	}
	c.Refresh()
	return w
}

func TestEveryCellOfAnyRouteIsReachedOnTheTickThatWasForecast(outer *testing.T) {
	rapid.Check(outer, func(t *rapid.T) {
		w := randomTraveller(t)
		from := w.Player().Pos.Cell()
		offset := rapid.IntRange(-90, 90)
		route := w.Map().Route(from, from.Offset(offset.Draw(t, "east"), offset.Draw(t, "south")))
		if len(route) == 0 {
			t.Skip()
		}
		if rapid.IntRange(0, 3).Draw(t, "job") == 0 {
			c := w.campaign
			before := w.Tick() + clock.Tick(rapid.IntRange(1, 30000).Draw(t, "deadline"))
			c.Work.Jobs[1] = jobs.Job{Kind: jobs.Haul, To: nearestTo(w, route[len(route)/2]), Sacks: 16, Before: before}
			c.Work.Jobs[1].Pay = 160
			c.Cart.Consigned = 16
		}
		apply(outer, w, Command{Op: March, Route: route})
		if rapid.Bool().Draw(t, "begins in camp") {
			apply(outer, w, do(Camp, rapid.SampledFrom([]int{0, 1, 600}).Draw(t, "minutes")))
			_ = w.Apply(Command{Op: Lodge}) // There is not always a room.
		}
		for i, stage := range w.AppendForecasts(nil, nil) {
			for w.Player().RouteLeft >= len(route)-i && !w.Dead() {
				stepDeclining(w)
			}
			if w.Tick() != stage.Arrival || w.Dead() != stage.Starved || w.Hungry() != stage.Hungry {
				t.Fatalf("cell %d, tick %d: dead %t, hungry %t; forecast %+v", i, w.Tick(), w.Dead(), w.Hungry(), stage)
			}
		}
	})
}

// The job's pay keeps the hirelings, who then eat the player out of food. Its forfeit loses them.
func TestAForecastCountsTheCoinThatDecidesWhoStaysToEat(t *testing.T) {
	for name, c := range map[string]struct {
		coin     Coin
		deadline clock.Tick
		hungry   bool
	}{"a job that pays": {0, at(9, 0), true}, "a job that is late": {200, at(1, 9), false}} {
		w := valley(Campaign)
		enlist(w, Swordsman, Archer)
		w.campaign.Cart = cart.Cart{Coin: c.coin, Rations: 3, Consigned: 1}
		w.campaign.Work.Jobs[0] = jobs.Job{Kind: jobs.Haul, To: village, Sacks: 1, Pay: 200, Before: c.deadline}
		for i := range w.campaign.Lairs {
			w.campaign.Lairs[i].QuietUntil = math.MaxInt64
		}
		there, back := routeTo(w, cell(90, 0)).Route, w.Map().Route(cell(90, 0), cell(0, 0))
		march := Command{Op: March, Route: append(there, back...)}
		forecast := w.Forecast(march.Route, 0)
		apply(t, w, march)
		untilHalted(t, w)
		expect.Equal(t, name+", the tick", forecast.Arrival, w.Tick())
		expect.Slice(t, name+", hungry", []bool{forecast.Hungry, w.Hungry()}, c.hungry, c.hungry)
	}
}

func nearestTo(w *World, on Cell) (nearest uint16) {
	all := w.Map().land.Settlements
	for i, s := range all {
		if land.Apart(s.Cell, on) < land.Apart(all[nearest].Cell, on) {
			nearest = uint16(i)
		}
	}
	return nearest
}

func TestAHungryWalkerWhoHasDroppedStillArrives(t *testing.T) {
	w := valley(Campaign)
	w.campaign.Cart = cart.Cart{Hunger: 1}
	apply(t, w, do(SetStamina, Point/100), routeTo(w, cell(7, 0)))
	forecast := last(w.AppendForecasts(nil, nil))
	untilHalted(t, w)
	expect.Equal(t, "the cell", w.Player().Pos.Cell(), cell(7, 0))
	expect.Near(t, "minutes, with 15 points regained at half speed", int(w.Tick()-2731)*45/256, 52+131, 1)
	expect.Equal(t, "a warning of hunger", forecast.Hungry && !forecast.Starved, true)
}

func TestAForecastSaysWhenThePlayerWouldStarveOnTheWay(t *testing.T) {
	w := valley(Campaign)
	w.campaign.Cart = cart.Cart{Hunger: 2}
	apply(t, w, do(SetHealth, 15*Point), do(SetStamina, 5*Point))
	stages := w.AppendForecasts(nil, routeTo(w, cell(90, 0)).Route)
	expect.Equal(t, "at first", stages[0].Starved, false)
	expect.Equal(t, "in the end", last(stages).Starved, true)
	expect.Equal(t, "the day of death", last(stages).Arrival.Day(), 2)
}

func TestTheOutlookIsSoundOnlyIfAnIdleWeekIsSurvived(t *testing.T) {
	for name, c := range map[string]struct {
		change func(*World)
		want   Outlook
	}{
		"a new game":          {func(*World) {}, Sound},
		"one ration":          {func(w *World) { w.campaign.Cart.Rations = 1 }, Sound},
		"no food":             {func(w *World) { w.campaign.Cart.Rations = 0 }, Starving},
		"only a sack":         {func(w *World) { w.campaign.Cart = cart.Cart{Goods: Load{1}} }, Sound},
		"seven days of grain": {func(w *World) { w.campaign.Home().Grain = 7 * 256 }, Sound},
		"less":                {func(w *World) { w.campaign.Home().Grain = 7*256 - 1 }, HomeFailing},
		"enough until spring": {func(w *World) {
			w.state().Calendar.Now = at(126, 8)
			w.campaign.Home().Grain = 2 * 256
		}, Sound},
		"a lost town": {func(w *World) { w.campaign.Home().People = 191 }, Hopeless},
		"death":       {func(w *World) { w.campaign.Player.Health = 0 }, Hopeless},
	} {
		w := valley(Campaign)
		c.change(w)
		w.Step()
		expect.Equal(t, name, w.Outlook(), c.want)
		if c.want == Sound {
			run(w, 7*8192)
			expect.Equal(t, name+", lost in a week", w.Outlook() == Hopeless, false)
		}
	}
	expect.Equal(t, "a sandbox", valley(Sandbox).Outlook(), Sound)
}
