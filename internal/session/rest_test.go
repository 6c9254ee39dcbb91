package session_test

import (
	"testing"

	"tickmarch/internal/command"
	"tickmarch/internal/test/testbed"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

func TestRestingAgainKeepsTheHourThatWasAskedFor(t *testing.T) {
	r := person(t)
	r.do("set sp 1; rest 09:00; rest")
	testbed.Equal(t, "the end of the rest", r.State().RestsUntil, 9*clock.TicksPerDay/24)
}

func TestARestThatIsRefusedLeavesThePauseAndTheMarch(t *testing.T) {
	for _, verb := range []command.Verb{command.Rest, command.Camp} {
		r := campaigner(t, true)
		r.march()
		r.do("pause")
		r.refuses(command.Command{Verb: verb}, "already fully rested")
		testbed.Equal(t, "paused", r.State().Paused(), true)
		testbed.Equal(t, "marching", r.World().Marching(), true)
	}
}

func TestACampInASandboxIsAnOrdinaryRest(t *testing.T) {
	r := person(t)
	r.do("goto 660 236; camp 09:00")
	testbed.Equal(t, "resting", r.State().Resting, true)
	testbed.Equal(t, "cells to go", r.World().Player().RouteLeft, 0)
}

func TestACampKeepsTheOldMarchAndDropsOneThatIsBeingSearchedFor(t *testing.T) {
	r := campaigner(t, true)
	r.march()
	cells := r.World().Player().RouteLeft
	testbed.Must(t, r.Do(command.OnCell(command.Goto, sim.CellAt(660, 236))))
	r.do("camp 09:00")
	testbed.Equal(t, "camped", r.World().Campaign().Camped, true)
	testbed.Equal(t, "resting", r.State().Resting, true)
	testbed.Equal(t, "cells to go", r.World().Player().RouteLeft, cells)
}

func TestDawnWarnsOfNoInnAtHomeOrOnTheRoadAndOfThievesOnlyOnTheRoad(t *testing.T) {
	r := campaigner(t, true)
	r.spendAll()
	r.do("dawn; wake")
	testbed.Equal(t, "told of thieves at home", r.told("You sleep outdoors"), false)
	r.march()
	r.do("turns 400; dawn")
	testbed.Equal(t, "told of thieves on the road", r.told("You sleep outdoors"), true)
}

// spendAll leaves too little for a room.
func (r *rig) spendAll() {
	r.do("buy all")
	for r.World().Campaign().Coin >= 30 { // Each round trip loses some.
		r.do("sell all; buy all")
	}
}

func TestTheWarningThatARoomIsTooDearIsGivenAgainAfterALoad(t *testing.T) {
	r := campaigner(t, true)
	r.march()
	r.do("simspeed 128; turns 24; simspeed 1; dawn")
	r.restOut()
	r.spendAll()
	r.do("quicksave")
	r.refuses(command.Command{Verb: command.Dawn}, "no room at the inn")
	r.do("quickload")
	r.refuses(command.Command{Verb: command.Dawn}, "no room at the inn")
}

func TestADropStartsNoRestInAPauseOrAHurry(t *testing.T) {
	paused := campaigner(t, true)
	paused.march()
	paused.do("camp 12:00; pause; set sp 0")
	testbed.Equal(t, "camped in the pause", paused.World().Campaign().Camped, true)
	testbed.Equal(t, "resting in the pause", paused.State().Resting, false)

	r := campaigner(t, true)
	r.order(command.PressOn, r.neighbour())
	r.do("set sp 1; turns 4")
	testbed.Equal(t, "camped and hurrying", r.World().Campaign().Camped && r.State().Hurrying, true)
	testbed.Equal(t, "resting in the hurry", r.State().Resting, false)
}

func TestAPersonWhoDropsFarFromTheGoalRestsUntilRested(t *testing.T) {
	r := campaigner(t, true)
	r.order(command.Goto, r.farOff())
	r.do("set sp 1")
	r.repeatUntil("the camp", func() bool { return r.World().Campaign().Camped }, func() { r.Turn() })
	testbed.Equal(t, "the camp's end", r.World().Campaign().CampEnd, 0)
	testbed.Equal(t, "resting", r.State().Resting, true)
}

// farOff is a settlement that is days away.
func (r *rig) farOff() sim.Cell {
	m, from := r.World().Map(), r.World().Player().Pos
	for s := range m.Settlements() {
		_, at := m.Settlement(s)
		if far := from.To(at.Centre()).Len() / sim.CellUnits; far > 150 && far < 250 && m.Connected(from.Cell(), at) {
			return at
		}
	}
	r.t.Fatal("no settlement is far off")
	return from.Cell()
}
