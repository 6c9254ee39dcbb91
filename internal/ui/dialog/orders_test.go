package dialog

import (
	"strings"
	"testing"

	"tickmarch/internal/command"
	"tickmarch/internal/test/testbed"
	"tickmarch/internal/test/uirig"
	"tickmarch/internal/ui/screen"
	"tickmarch/internal/ui/text"
	"tickmarch/internal/ui/widget"
	"tickmarch/platform"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

var look = screen.Verb(command.Look)

// atHome stands there until an hour of the first day, with a board open.
func atHome(t *testing.T, hour int) *rig {
	r := &rig{Rig: uirig.New(t, 0)}
	r.Sim = testbed.Campaign(t)
	r.dialogs = &Dialogs{Screens: r.Screens, Game: r}
	r.StepUntil("the hour", func() bool { return r.Sim.Tick().Hour() == hour })
	r.Screens.Show(screen.Board, new(widget.Sheet), 0)
	return r
}

func (r *rig) wantLabels(parts ...string) {
	r.T.Helper()
	for _, part := range parts {
		if !strings.Contains(r.labels(), part) {
			r.T.Errorf("%q is not in %q", part, r.labels())
		}
	}
}

func TestAJourneyThatEndsByDuskHasOneWayAndClosesTheBoard(t *testing.T) {
	r := atHome(t, 8)
	goal := r.Neighbours()[0]
	r.dialogs.PlanJourney(goal)
	testbed.Equal(t, "buttons", r.Sheet().Stops(), 2)
	r.Press("Set out")
	r.WantMade(command.OnCell(command.Travel, goal), look)
	testbed.Equal(t, "screens", r.Screens.Len(), 0)
}

func TestAJourneyIntoTheNightHasTwoWaysEachWithItsForecast(t *testing.T) {
	r := atHome(t, 17)
	goal := r.Neighbours()[0]
	route, _ := r.Preview(goal)
	arrival := func(f sim.Forecast) string { return string(text.Of("Arrive ").When(f.Arrival, r.Sim.Tick())) }
	r.dialogs.PlanJourney(goal)
	r.wantLabels(arrival(r.Sim.ForecastTravel(route, 0)), "1 night indoors", arrival(r.Sim.Forecast(route, 0)), "shut")
	r.CheckWhole("the journey")
	r.Tap(platform.KeyEnter)
	r.dialogs.PlanJourney(goal)
	r.Press("Press on through the night")
	r.WantMade(command.OnCell(command.Travel, goal), look, command.OnCell(command.PressOn, goal), look)
}

func TestAJourneyThatRestsInARoomCanBePressedOnToo(t *testing.T) {
	r := atHome(t, 11)
	r.Apply(sim.SetStamina, 1)
	goal := r.Neighbours()[0]
	r.dialogs.PlanJourney(goal)
	r.wantLabels("1 rest indoors")
	r.Press("Rest in a room on the way")
	r.dialogs.PlanJourney(goal)
	r.Press("Press on through the night")
	r.WantMade(command.OnCell(command.Travel, goal), look, command.OnCell(command.PressOn, goal), look)
}

func TestTheFocusIsOnPressingOnIfOnlyThatKeepsAPromise(t *testing.T) {
	r := atHome(t, 17)
	route, _ := r.Preview(r.Neighbours()[0])
	for spare, want := range map[uint64]int{60: 1, 24 * 60: 0} {
		r.dialogs.showOrders(func(s *orderSheet) {
			goal, before := r.Neighbours()[0], r.Sim.Forecast(route, 0).Arrival.AfterMinutes(spare)
			s.Jobs[0], s.Held = sim.JobInfo{Goal: goal, Before: before}, 1
			s.addJourneys(goal, route)
		})
		testbed.Equal(t, "the focus", r.Sheet().Focus, want)
	}
}

func TestNoOrderIsOfferedForAGoalUnderfootOrOutOfReach(t *testing.T) {
	r := atHome(t, 8)
	water := sim.Cell(0)
	for r.Sim.Map().At(water).Weight != 0 {
		water++
	}
	for goal, want := range map[sim.Cell]string{r.Sim.Player().Pos.Cell(): "You are there", water: "No march leads"} {
		r.dialogs.PlanJourney(goal)
		r.wantLabels(want)
		r.Tap(platform.KeyEnter)
		r.WantMade(screen.Verb(command.Back))
	}
}

func TestAWaitIsOfferedWithShorterOnesAndOneThatEmptiesTheGranaryLacksTheFocus(t *testing.T) {
	r := atHome(t, 8)
	r.dialogs.PlanWait(30_000)
	testbed.Equal(t, "buttons", r.Sheet().Stops(), 4)
	testbed.Equal(t, "a warning", strings.Contains(r.labels(), "granary"), false)
	r.Tap(platform.KeyEnter)
	r.WantMade(command.Command{Verb: command.WaitUntil, N: 30_000}, look)
	r.dialogs.PlanWait(500_000)
	r.wantLabels("The granary runs out")
	r.CheckLayout("the wait")
	r.Tap(platform.KeyEnter, platform.KeyDown, platform.KeyDown, platform.KeyEnter)
	r.WantMade(screen.Verb(command.Back), command.Command{Verb: command.WaitUntil, N: 10_240}, look)
	r.dialogs.PlanWait(5)
	r.wantLabels("A wait ends in the future")
}

func TestAWaitThatOutlastsTheWagesSaysThatTheCompanyLeaves(t *testing.T) {
	r := atHome(t, 8)
	r.Apply(sim.Hire, 0)
	r.Apply(sim.Hire, 0)
	year := r.Sim.Campaign()
	r.dialogs.PlanWait(r.Sim.NextDawn())
	testbed.Equal(t, "a warning for one night", strings.Contains(r.labels(), "wages"), false)
	r.dialogs.PlanWait(r.Sim.NextDawn() + clock.Tick(year.Coin/year.Wages)*clock.TicksPerDay)
	r.wantLabels("2 hirelings would leave you")
	r.CheckWhole("the wait")
}
