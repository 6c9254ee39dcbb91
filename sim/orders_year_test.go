package sim

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/incidents"
	"tickmarch/sim/internal/test/expect"
)

// answeredWorld has given any answer to any event or crisis, whose sequel is due within a few days.
func answeredWorld(t *rapid.T) (w *World, near []Cell) {
	w, near = randomGuest(t)
	in := &w.campaign.Incidents
	*in.State = incidents.State{}
	id := incidents.ID(rapid.IntRange(0, int(incidents.Count)-1).Draw(t, "incident"))
	answer := rapid.IntRange(0, len(id.Row().Answers)-1).Draw(t, "answer")
	due := design.DawnAfter(w.Tick(), rapid.IntRange(1, 2).Draw(t, "days to the sequel"))
	in.Records[id] = incidents.Record{Stage: incidents.Answered, Answer: uint8(answer), At: w.Tick(), Due: due}
	if id.Row().Answers[answer].Later.Name == "" {
		in.Records[id].Stage = incidents.Over
	}
	w.campaign.Refresh()
	return w, near
}

func TestATravelsForecastIsKeptWhateverAnIncidentBrings(outer *testing.T) {
	rapid.Check(outer, func(t *rapid.T) {
		w, near := answeredWorld(t)
		order := travelTo(w, rapid.SampledFrom(near).Draw(t, "goal"))
		forecast := w.ForecastTravel(order.Route, 0)
		apply(outer, w, order)
		for w.Player().RouteLeft > 0 && !w.Dead() {
			stepDeclining(w)
		}
		if len(order.Route) > 0 && (w.Tick() != forecast.Arrival || w.Dead() != forecast.Starved) {
			t.Fatalf("it ended on tick %d, and the forecast was %+v", w.Tick(), forecast)
		}
	})
}

func TestAWaitsForecastIsKeptWhateverAnIncidentBrings(outer *testing.T) {
	rapid.Check(outer, func(t *rapid.T) {
		w, _ := answeredWorld(t)
		until := w.Tick() + 3*clock.TicksPerDay
		forecast := w.ForecastWait(until)
		apply(outer, w, w.WaitUntil(until+1)) // A sequel's coin is paid as the order ends.
		for w.Tick() < until && !w.Dead() {
			stepDeclining(w)
		}
		if got := w.Campaign(); w.Tick() != forecast.Arrival || got.Meals != forecast.Meals {
			t.Fatalf("it came to %+v, and the forecast was %+v", got, forecast)
		}
	})
}

func TestADifficultyScalesTheStartAndOutlastsASave(t *testing.T) {
	var coin []Coin
	var days []int
	for _, d := range Difficulties {
		w, err := New(Config{Map: generated(Campaign, 0).Map(), Mode: Campaign, Difficulty: d})
		expect.Equal(t, "the error", err, nil)
		expect.Equal(t, "after a load", reload(t, w).Difficulty(), d)
		coin, days = append(coin, -w.Campaign().Coin), append(days, -w.Campaign().GranaryDays)
	}
	expect.Equal(t, "coin falls", slices.IsSorted(coin) && len(slices.Compact(coin)) == 3, true)
	expect.Equal(t, "grain falls", slices.IsSorted(days) && len(slices.Compact(days)) == 3, true)
	_, err := New(Config{Map: generated(Campaign, 0).Map(), Mode: Campaign, Difficulty: math.MaxUint8})
	expect.Equal(t, "an unknown one is refused", err != nil, true)
}
