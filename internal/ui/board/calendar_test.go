package board

import (
	"fmt"
	"slices"
	"testing"

	"tickmarch/internal/command"
	"tickmarch/internal/test/testbed"
	"tickmarch/internal/ui/summary"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

// answer meets an event or a crisis, and gives the answer at a place.
func (r *rig) answer(word string, place int) {
	all := sim.AppendAllIncidents(nil)
	r.Apply(sim.Announce, slices.IndexFunc(all, func(in sim.Incident) bool { return in.Word == word }))
	r.Apply(sim.Choose, place)
}

func TestTheCalendarAnswersACrisisGoesToAJobAndWaitsForASeason(t *testing.T) {
	r := newRig(t)
	r.Apply(sim.Accept, 0)
	r.answer("rot", 0)
	r.answer("fever", 0)
	r.open(command.Calendar)
	r.choose("The fever", 0)
	r.WantMade(verb(command.Back), command.Command{Verb: command.Consider, Text: "fever", Given: true})
	for _, d := range r.Sim.AppendDates(nil) {
		if d.Kind == sim.JobDate {
			r.choose(d.What, 0)
		}
	}
	r.WantMade(command.OnCell(command.PlanJourney, r.Sim.AppendJobs(nil)[0].Goal))
	r.entry("Summer begins").choices[0].action()
	testbed.Equal(t, "the wait", r.Screens.TakeCommands()[0],
		command.Command{Verb: command.PlanWait, N: clock.DaysPerSeason * clock.TicksPerDay})
}

func TestTheCalendarCountsTheDaysOfGrainAndFoodAsThePanelDoes(t *testing.T) {
	r := newRig(t)
	r.open(command.Calendar)
	year := summary.Of(r.World())
	for title, days := range map[string]int{"The granary runs out": year.GranaryDays, "Your food": year.RationDays()} {
		testbed.Equal(t, title, string(r.entry(title).aside.Text), fmt.Sprint("in ", days, " days"))
	}
	lateMeal := sim.Date{At: clock.Tick(5 * clock.TicksPerDay).AfterMinutes(78), Kind: sim.FoodDate, Detail: "Eat."}
	p := &page{Campaign: year, world: r.World(), screens: r.Screens}
	testbed.Equal(t, "a meal has no hour", string(dateEntry(p, lateMeal, false).lines[0].Text), "Eat.")
}

func TestTheCalendarListsEveryDateAndWhatEventsHaveLeft(t *testing.T) {
	r := newRig(t)
	r.answer("refugees", 1)
	r.answer("wheelwright", 1)
	r.answer("rot", 0)
	r.open(command.Calendar)
	testbed.Equal(t, "entries", len(r.board().panes[0].Widgets)-1, len(r.Sim.AppendDates(nil)))
	testbed.Equal(t, "an answered crisis", string(r.entry("The refugees").choices[0].name), "Wait")
	var got []string
	for _, w := range r.board().panes[1].Widgets[2:] {
		if card, ok := w.(*summary.Card); ok {
			got = append(got, string(card.Title))
		} else {
			got = append(got, string(w.(*heading).name))
		}
	}
	testbed.Equal(t, "the cards", fmt.Sprintf("%q", got), `["Events and crises" "The refugees are turned away" `+
		`"Rot in the granary, if you do nothing" "In force" "" "Past" "The wheelwright's wheel"]`)
	for _, size := range [][2]int{{640, 360}, {1280, 720}, {3840, 2160}} {
		r.Resize(size[0], size[1])
		r.CheckLayout(fmt.Sprint("at ", size))
	}
}
