package session_test

import (
	"fmt"
	"path/filepath"
	"testing"

	"tickmarch/internal/command"
	"tickmarch/internal/session"
	"tickmarch/internal/test/testbed"
	"tickmarch/pacing/promote"
	"tickmarch/sim"
)

// neighbour is a settlement that a rested walker reaches from home in a morning.
func (r *rig) neighbour() sim.Cell {
	r.march()
	stages := r.World().AppendForecasts(nil, nil)
	r.do("halt")
	return stages[len(stages)-1].Cell
}

func (r *rig) order(verb command.Verb, goal sim.Cell) {
	r.t.Helper()
	testbed.Must(r.t, r.Do(command.OnCell(verb, goal)))
	testbed.Must(r.t, r.Settle())
}

func (r *rig) routeTo(goal sim.Cell) []sim.Cell {
	return r.World().Map().Route(r.World().Player().Pos.Cell(), goal)
}

// hurryOut counts the turns until the hurry ends.
func (r *rig) hurryOut() (turns int) {
	for ; r.State().Hurrying; turns++ {
		r.Turn()
	}
	return turns
}

func TestAnOrderHurriesThroughANightAndEndsOnTheTickThatWasForecast(t *testing.T) {
	r := campaigner(t, true)
	goal := r.neighbour()
	r.do("rest 17:00")
	r.restOut()
	forecast := r.World().ForecastTravel(r.routeTo(goal), 0)
	r.order(command.Travel, goal)
	testbed.Equal(t, "the speed indoors", r.State().Speed, 128*promote.Normal)
	r.do("turns 40")
	testbed.Equal(t, "the speed on the road", r.State().Speed, 8*promote.Normal)
	r.hurryOut()
	testbed.Equal(t, "the tick", r.World().Tick(), forecast.Arrival)
	testbed.Equal(t, "the speed afterwards", r.State().Speed, promote.Normal)
}

func TestAScriptsOrderIsNotHurried(t *testing.T) {
	r := campaigner(t, false)
	goal := r.neighbour()
	r.do(fmt.Sprintf("travel %d %d; turns 10; wait 2; turns 10", goal.X(), goal.Y()))
	testbed.Equal(t, "the tick", r.World().Tick(), 2751)
	testbed.Equal(t, "the wait's end", r.World().StandingOrder().WaitsUntil, 18432)
}

func TestAClickMarchesNearHurriesFarAndAsksIfTheNightWouldFall(t *testing.T) {
	r := campaigner(t, true)
	goal := r.neighbour()
	r.order(command.Go, r.routeTo(goal)[2])
	testbed.Equal(t, "marching to a near cell", r.World().Marching(), true)
	testbed.Equal(t, "hurrying there", r.State().Hurrying, false)
	r.order(command.Go, goal)
	_, offered := r.TakeOffer()
	testbed.Equal(t, "asked in the morning", offered, false)
	testbed.Equal(t, "hurrying far", r.State().Hurrying, true)

	r.do("rest 17:00")
	r.restOut()
	r.order(command.Go, goal)
	offer, offered := r.TakeOffer()
	testbed.Equal(t, "asked in the evening", offered && offer == goal, true)
	testbed.Equal(t, "cells to go before the answer", r.World().Player().RouteLeft, 0)
	_, offered = r.TakeOffer()
	testbed.Equal(t, "asked twice", offered, false)
}

func TestASlowedOrHaltedOrderIsHurriedAgainInItsOwnManner(t *testing.T) {
	for verb, byInns := range map[command.Verb]bool{command.Travel: true, command.PressOn: false} {
		r := campaigner(t, true)
		r.order(verb, r.neighbour())
		r.do("turns 2; simspeed 1; turns 2")
		testbed.Equal(t, "an order that is not hurried", r.State().Ordered && !r.State().Hurrying, true)
		testbed.Must(t, r.Do(command.Command{Verb: command.FastForward}))
		testbed.Equal(t, "the speed", r.State().Speed, 8*promote.Normal)
		r.do("halt; turns 1")
		testbed.Equal(t, "the speed after a halt", r.State().Speed, promote.Normal)
		r.do("onward")
		testbed.Equal(t, "hurrying on", r.State().Hurrying, true)
		testbed.Equal(t, "by inns", r.World().StandingOrder().Travelling, byInns)
	}
}

func TestAHaltedJourneyIsTakenUpAgainWithoutAskingAboutInns(t *testing.T) {
	r := campaigner(t, true)
	r.order(command.Go, r.neighbour())
	r.do("rest 17:00")
	r.restOut()
	r.do("onward")
	_, offered := r.TakeOffer()
	testbed.Equal(t, "asked", offered, false)
	testbed.Equal(t, "by inns", r.World().StandingOrder().Travelling, true)
}

func TestAWaitIsHurriedUntilBadNews(t *testing.T) {
	r := campaigner(t, true)
	r.do("wait 60")
	r.hurryOut()
	testbed.Equal(t, "the warning", r.told("The granary of"), true)
	testbed.Equal(t, "the order stands", r.State().Ordered, true)
	testbed.Equal(t, "the speed", r.State().Speed, promote.Normal)
}

func TestAWaitDropsAMarchWhoseRouteIsStillBeingSearchedFor(t *testing.T) {
	r := campaigner(t, true)
	testbed.Must(t, r.Do(command.OnCell(command.Travel, r.neighbour())))
	r.do("wait 1")
	testbed.Equal(t, "cells to go", r.World().Player().RouteLeft, 0)
	testbed.Equal(t, "the wait's end", r.World().StandingOrder().WaitsUntil, r.World().NextDawn())
}

func TestAnOrderIsNoSandboxs(t *testing.T) {
	r := person(t)
	r.refuses(command.Command{Verb: command.Wait}, "campaign")
	r.order(command.Go, sim.CellAt(660, 236))
	testbed.Equal(t, "a plain march", r.World().Marching() && !r.State().Hurrying, true)
}

func TestANewCampaignHasTheDifficultyNamedOrElseTheLast(t *testing.T) {
	r := newRig(t, session.Config{Mode: sim.Campaign, Difficulty: sim.Easy})
	for _, c := range []struct {
		line string
		want sim.Difficulty
	}{{"wake", sim.Easy}, {"campaign 5 hard", sim.Hard}, {"new", sim.Hard}, {"campaign", sim.Easy}} {
		r.do(c.line)
		testbed.Equal(t, c.line, r.World().Difficulty(), c.want)
	}
}

// starve waits by the road until the campaign ends.
func (r *rig) starve() {
	r.do("decisions auto")
	r.order(command.Goto, r.routeTo(r.neighbour())[1])
	for r.World().Campaign().Outcome == sim.Undecided {
		r.do("simspeed 128; turns 1")
	}
	testbed.Must(r.t, r.Settle())
}

func TestOnlyTheScoreOfAPersonWhoKeptTheRulesIsKept(t *testing.T) {
	for name, c := range map[string]struct {
		live   bool
		line   string
		scores int
	}{"a person": {true, "wake", 1}, "a script": {false, "wake", 0}, "a developer": {true, "set hp 5", 0}} {
		r := campaigner(t, c.live)
		r.do(c.line)
		r.starve()
		kept := r.folder.Scores()
		testbed.Equal(t, name, len(kept), c.scores)
		if c.scores > 0 {
			testbed.Equal(t, "its points", kept[0].Points, r.World().Campaign().Score.Total())
			testbed.Equal(t, "the list in memory", r.Saves().ListSaves().Scores[0], kept[0])
			testbed.Equal(t, "the one last entered", r.Saves().ListSaves().Entered, kept[0])
			testbed.Equal(t, "won", kept[0].Won, false)
			testbed.Equal(t, "its day", kept[0].Day, r.World().Campaign().Ended.Day())
		}
	}
}

func TestAClickIsPlainUpToSixCellsAwayInEachDirection(t *testing.T) {
	w := &testbed.Campaign(t).Reader
	from := w.Player().Pos.Cell()
	for _, d := range [][2]int{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
		testbed.Equal(t, fmt.Sprint("6 times ", d), session.MarchesPlainly(w, from.Offset(6*d[0], 6*d[1])), true)
		testbed.Equal(t, fmt.Sprint("7 times ", d), session.MarchesPlainly(w, from.Offset(7*d[0], 7*d[1])), false)
	}
}

func TestAnOrderEndsAPauseAndHurryingItEndsARest(t *testing.T) {
	r := campaigner(t, true)
	goal := r.neighbour()
	r.do("pause")
	r.order(command.PressOn, goal)
	testbed.Equal(t, "paused", r.State().Paused(), false)
	r.do("simspeed 1; camp 12:00")
	testbed.Must(t, r.Do(command.Command{Verb: command.FastForward}))
	testbed.Equal(t, "hurrying in place of resting", r.State().Hurrying && !r.State().Resting, true)
	r.do("simspeed 1; onward")
	testbed.Equal(t, "hurrying out of camp", r.State().Hurrying, true)
	r.do("halt")
	testbed.Equal(t, "an order after a halt", r.State().Ordered, false)
}

func TestAWaitEndsAScriptsRest(t *testing.T) {
	r := campaigner(t, false)
	r.do("rest 12:00; wait")
	testbed.Equal(t, "resting", r.State().Resting, false)
	testbed.Equal(t, "the wait's end", r.World().StandingOrder().WaitsUntil, r.World().NextDawn())
}

func TestAHurryThatAMenuEndedIsNotTakenUpByAnAnswer(t *testing.T) {
	r := campaigner(t, true)
	r.do("wait 5; turns 1")
	r.modal.Menu = true
	r.Pace().Review()
	r.modal.Menu = false
	testbed.Equal(t, "hurrying after the menu", r.State().Hurrying, false)
	r.do("turns 1; event lender; choose 1")
	testbed.Equal(t, "an order that is not hurried", r.State().Ordered && !r.State().Hurrying, true)
}

func TestAnAnswerTakesUpTheHurryThatItsDecisionBrokeInto(t *testing.T) {
	r := campaigner(t, true)
	r.do("provision all")
	r.order(command.Travel, r.neighbour()) // No event comes to a player who waits at home.
	r.hurryOut()
	r.do("wait 30")
	r.hurryOut()
	testbed.Equal(t, "deciding", r.State().Deciding, true)
	r.do("choose 1")
	testbed.Equal(t, "hurrying", r.State().Hurrying, true)
}

func TestAnAnswerTakesUpNoHurryAfterBadNewsOrALoad(t *testing.T) {
	for _, lines := range []string{"accept 1; abandon 1", "quicksave; quickload"} {
		r := campaigner(t, true)
		r.do("wait 5; " + lines + "; event lender; choose 1")
		testbed.Equal(t, "an unhurried order after "+lines, r.State().Ordered && !r.State().Hurrying, true)
	}
}

func TestAnOrderThatIsGivenInDangerIsNotHurriedUnasked(t *testing.T) {
	r := campaigner(t, true)
	_, home := r.World().Map().Settlement(r.World().Map().Capital())
	r.drawChase()
	r.order(command.PressOn, home)
	testbed.Equal(t, "an order that is not hurried", r.State().Ordered && !r.State().Hurrying, true)
	testbed.Must(t, r.Do(command.Command{Verb: command.FastForward}))
	r.do("turns 2") // 16 ticks, in which the danger is looked at again
	testbed.Equal(t, "hurrying in danger", r.State().Hurrying && r.World().InDanger(), true)
	r.do("event lender; choose 1")
	testbed.Equal(t, "hurrying after an answer in danger", r.State().Hurrying, false)
}

func TestAGameThatWasBorrowedFromAScriptOrAReplayGetsNoScore(t *testing.T) {
	save, recording := filepath.Join(t.TempDir(), "a.sav"), filepath.Join(t.TempDir(), "a.replay")
	script := newRig(t, session.Config{Mode: sim.Campaign, Record: recording})
	script.do("turns 1; save " + save)
	script.close()
	for _, lines := range []string{"load " + save, "watch " + recording + "; takeover"} {
		r := person(t)
		r.do(lines)
		r.starve()
		testbed.Equal(t, "scores after "+lines, len(r.folder.Scores()), 0)
	}
}
