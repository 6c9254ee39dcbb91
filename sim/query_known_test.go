package sim

import "testing"

func TestEachStageOfAForecastIsTheForecastOfThatMuchOfTheRoute(t *testing.T) {
	w := valley()
	from := w.Player().Pos.Cell()
	route := w.Map().Route(from, from.Offset(70, 0))
	stages := w.AppendForecasts(nil, route)
	same(t, "the stages", len(stages), 70)
	for i, stage := range stages[:55] {
		same(t, "a stage before the camp", stage, w.Forecast(route[:i+1], 0))
	}
	same(t, "the last", stages[69], w.Forecast(route, 0))
	apply(t, w, Command{Op: March, Route: route}, do(Camp, 90))
	present := w.AppendForecasts(nil, nil)
	same(t, "the stages of the present march", len(present), len(route))
	if first := present[0]; first.Cell != route[0] || first.Arrival <= stages[0].Arrival {
		t.Errorf("after a camp the first stage is %+v, and without one %+v", first, stages[0])
	}
}

func TestTheStaminaPriceOfALoadIsKnownBeforeItIsBought(t *testing.T) {
	w := trading(t)
	told := w.StaminaPercent(20)
	apply(t, w, do(Buy, 20))
	same(t, "the price", w.Campaign().StaminaPercent, told)
}
