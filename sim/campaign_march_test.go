package sim

import (
	"testing"

	"tickmarch/sim/clock"
)

// tenCells is what that much road takes.
func tenCells(t *testing.T, w *World) (minutes, stamina float64) {
	start := w.Tick()
	marchTo(t, w, valleyCell(10, 0))
	stepsUntil(t, w, func() bool { return w.Player().RouteLeft == 0 })
	return float64(w.Tick()-start) * 1440 / 8192, points(FullStamina - w.Player().Stamina)
}

func TestLoadSkillAndSnowChangeAMarch(t *testing.T) {
	for name, c := range map[string]struct {
		change           func(*World)
		minutes, stamina float64
	}{
		"nothing":          {func(*World) {}, 75, 20},
		"63 sacks":         {func(w *World) { w.campaign.Cart.Sacks = 63 }, 75, 22.5},
		"1600 cells":       {func(w *World) { w.campaign.Cart.Marched = 1600 }, 75, 15},
		"a lifetime's way": {func(w *World) { w.campaign.Cart.Marched = 1 << 30 }, 75, 10},
		"winter":           {func(w *World) { leapTo(w, 97, 8) }, 150, 20},
	} {
		w := valley()
		c.change(w)
		minutes, stamina := tenCells(t, w)
		near(t, name+", minutes", minutes, c.minutes, 0.5)
		near(t, name+", stamina", stamina, c.stamina, 0.1)
	}
}

func TestSkillGrowsWithCellsMarched(t *testing.T) {
	w := valley()
	w.campaign.Cart.Marched = 790
	tenCells(t, w)
	same(t, "skill", w.Campaign().Skill, 8)
	same(t, "noted", noted(w, SkilledNote), true)
}

func TestADroppedWalkerCampsAndArrivesAsForecast(t *testing.T) {
	w := valley()
	route := w.Map().Route(w.Player().Pos.Cell(), valleyCell(90, 0))
	forecast := w.Forecast(route, 0)
	apply(t, w, Command{Op: March, Route: route})
	stepsUntil(t, w, func() bool { return w.Campaign().Camped })
	same(t, "cells left at the camp", w.Player().RouteLeft, 36)
	refuses(t, w, do(GoOn, 0), "too spent")
	run(w, 100)
	legs := w.AppendForecasts(nil, nil)
	stepsUntil(t, w, func() bool { return w.Player().RouteLeft == 0 })
	same(t, "the goal", w.Player().Pos, valleyCell(90, 0).Centre())
	same(t, "camps", forecast.Camps, 1)
	near(t, "the forecast", float64(forecast.Arrival), float64(w.Tick()), 3)
	near(t, "the forecast from the camp", float64(legs[len(legs)-1].Arrival), float64(w.Tick()), 3)
}

func TestAWalkerWhoDropsAtTheGatesRestsOnlyForWhatIsLeft(t *testing.T) {
	w := valley()
	apply(t, w, Command{Op: SetStamina, X: int32(18 * Point)})
	minutes, stamina := tenCells(t, w)
	near(t, "minutes, with a rest for 3 stamina", minutes, 75+13, 1)
	near(t, "stamina left", 110-stamina, 1, 0.1)
}

func TestACampHoldsTheRouteUntilAReading(t *testing.T) {
	w := valley()
	refuses(t, w, do(Camp, 0), "no march")
	marchTo(t, w, valleyCell(10, 0))
	refuses(t, w, do(Camp, 1441), "0 to 1440")
	apply(t, w, do(Camp, 120))
	start := w.Player().Pos
	runTo(w, 10)
	same(t, "where the walker is at 10:00", w.Player().Pos, start)
	w.Step()
	same(t, "on the way a tick later", w.Player().Pos != start, true)
	apply(t, w, do(Camp, 120), do(GoOn, 0))
	same(t, "camped after going on", w.Campaign().Camped, false)
}

func TestHungerStopsRecoveryAndThenWounds(t *testing.T) {
	w := valley()
	run(w, 8*clock.TicksPerDay)
	same(t, "rations after eight days", [2]int{w.Campaign().Rations, w.Campaign().Hunger}, [2]int{0, 0})
	run(w, clock.TicksPerDay)
	apply(t, w, Command{Op: SetStamina})
	run(w, clock.TicksPerDay)
	same(t, "on the second hungry day", [2]Points{w.Player().Health, w.Player().Stamina}, [2]Points{FullHealth, 0})
	run(w, clock.TicksPerDay)
	same(t, "health on the third", w.Player().Health, 85*Point)
	fed := reload(t, w)
	apply(t, fed, do(Provision, 1))
	same(t, "hungry after buying bread", fed.Hungry(), false)
	run(w, 6*clock.TicksPerDay)
	same(t, "dead and lost on the ninth", w.Dead() && w.Campaign().Outcome == Lost, true)
}

func TestASackIsOpenedWhenTheRationsRunOut(t *testing.T) {
	w := valley()
	w.campaign.Cart.Rations = 0
	w.campaign.Cart.Sacks = 1
	runTo(w, 6)
	same(t, "sacks and rations", [2]int{w.Campaign().Sacks, w.Campaign().Rations}, [2]int{0, 31})
}

func TestAnInnCostsCoinAndDoublesRecoveryUntilDawnOrLeaving(t *testing.T) {
	w := valley()
	apply(t, w, Command{Op: SetStamina}, do(Lodge, 0))
	refuses(t, w, do(Lodge, 0), "already")
	runTo(w, 10)
	near(t, "stamina after two hours", points(w.Player().Stamina), 55, 0.1)
	same(t, "coin", w.Campaign().Coin, 1570)
	run(w, 10240-1-int(w.Tick()))
	refuses(t, w, do(Lodge, 0), "already")
	w.Step()
	apply(t, w, do(Lodge, 0))
	put(w, valleyCell(1, 0))
	same(t, "lodged on the road", w.Campaign().Lodged, false)
}

func TestThievesFindACartInTheDarkUnlessItIsAtAnInnOrAtHome(t *testing.T) {
	t.Parallel()
	const nights = 240
	for name, c := range map[string]struct {
		at           Cell
		lodge, guard bool
		thefts       float64 // a night
	}{
		"in a camp": {at: valleyCell(10, 0), thefts: 1}, "with a guard": {at: valleyCell(10, 0), guard: true, thefts: 0.67},
		"in the street": {at: valleyCell(30, 0), thefts: 1}, "at an inn": {at: valleyCell(30, 0), lodge: true}, "at home": {at: valleyCell(0, 0)},
	} {
		w := valley()
		put(w, c.at)
		thefts := 0
		for range nights {
			w.campaign.Cart.Coin = 900
			w.campaign.Cart.Rations = 8
			w.campaign.LodgedUntil = 0
			if c.guard {
				w.campaign.Cart.Owned[GuardGear] = 1
			}
			if c.lodge {
				apply(t, w, do(Lodge, 0))
			}
			runTo(w, 8)
			for _, e := range w.AppendEvents(nil) {
				if e.Note.Kind == PilferedNote {
					thefts++
					same(t, name+", by daylight", e.Note.At.Hour() >= 6 && e.Note.At.Hour() < 18, false)
				}
			}
		}
		near(t, name, float64(thefts)/nights, c.thefts, c.thefts/4)
	}
}

func TestThievesCarryAThirdToTheirLair(t *testing.T) {
	w := valley()
	w.campaign.Cart.Sacks = 30
	w.campaign.Cart.Coin = 900
	put(w, valleyCell(10, 0))
	stepsUntil(t, w, func() bool { return noted(w, PilferedNote) })
	lair := w.campaign.Lairs[0]
	same(t, "kept", [2]int{w.Campaign().Sacks, int(w.Campaign().Coin)}, [2]int{20, 600})
	same(t, "in the lair", [2]int{int(lair.Sacks), int(lair.Coin)}, [2]int{10, 300})
	same(t, "known lairs", len(w.AppendLairs(nil)), 1)
}
