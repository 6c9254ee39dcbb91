package sim

import (
	"fmt"
	"testing"

	"tickmarch/sim/internal/cart"
	"tickmarch/sim/internal/test/expect"
)

func last(stages []Forecast) Forecast { return stages[len(stages)-1] }

func TestAMarchArrivesAsForecast(t *testing.T) {
	for name, c := range map[string]struct {
		change       func(*World)
		cells, camps int
		stamina      Points
	}{
		"a short way":      {func(*World) {}, 10, 0, 20 * Point},
		"with a load":      {func(w *World) { w.campaign.Cart.Sacks = 30 }, 16, 0, Point * 67 / 2},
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
		expect.Near(t, name+", the tick", int(forecast.Arrival), int(w.Tick()), c.camps)
		expect.Near(t, name+", stamina", forecast.Stamina, int64(c.stamina), int64(Point/100))
		expect.Equal(t, name+", camps", forecast.Camps, c.camps)
		expect.Equal(t, name+", the cell", forecast.Cell, cell(c.cells, 0))
	}
}

func TestASandboxsForecastNeverStops(t *testing.T) {
	w := valley(Sandbox)
	want := Forecast{Leg: Leg{cell(90, 0), 2731 + 3840, 180 * int64(Point)}}
	expect.Equal(t, "the forecast", w.Forecast(routeTo(w, cell(90, 0)).Route, 99), want)
}

func TestAForecastCountsSkillTheWholeLoadAndSacksYetToBeBought(t *testing.T) {
	w := valley(Campaign)
	w.campaign.Cart = cart.Cart{Sacks: 16, Consigned: 15, Marched: 3200}
	route := routeTo(w, cell(32, 0)).Route
	for more, stamina := range map[int]int64{0: 34, 32: 36, -99: 32, 999: 48} {
		expect.Equal(t, fmt.Sprint("with ", more), w.Forecast(route, more).Stamina, stamina*int64(Point))
	}
}

func TestEachStageOfAForecastIsTheForecastOfThatMuchOfTheRoute(t *testing.T) {
	w := valley(Campaign)
	route := routeTo(w, cell(70, 0)).Route
	stages := w.AppendForecasts(nil, route)
	expect.Equal(t, "stages", len(stages), 70)
	for i, stage := range stages[:55] {
		expect.Equal(t, "a stage before the camp", stage, w.Forecast(route[:i+1], 0))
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
		expect.Near(t, "a camp "+name, int(forecast.Arrival), int(w.Tick()), forecast.Camps)
	}
}
