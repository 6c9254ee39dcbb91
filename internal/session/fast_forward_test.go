package session_test

import (
	"fmt"
	"testing"

	"tickmarch/internal/command"
	"tickmarch/internal/test/testbed"
	"tickmarch/pacing/promote"
	"tickmarch/sim"
)

// fastForward presses the button, and runs turns for as long as it lasts, or for a week.
func (r *rig) fastForward() {
	testbed.Must(r.t, r.Do(command.Command{Verb: command.FastForward}))
	for turns := 0; r.State().Speed > promote.Normal && turns < 7*2048; turns++ {
		r.Turn()
	}
}

func TestFastForwardEndsOnTheTickOfArrival(t *testing.T) {
	r := campaigner(t, true)
	r.march()
	stages := r.World().AppendForecasts(nil, nil)
	r.fastForward()
	testbed.Equal(t, "the tick", r.World().Tick(), stages[len(stages)-1].Arrival)
}

func TestFastForwardEndsWithARestADropAndAHalt(t *testing.T) {
	r := person(t)
	r.do("rest 09:00")
	r.fastForward()
	testbed.Equal(t, "the tick after the rest", r.World().Tick(), 3072)
	r.do("set sp 1; goto 660 236")
	r.fastForward()
	testbed.Equal(t, "stamina on dropping", r.World().Player().Stamina, 0)
	r.do("set sp 110; goto 660 236")
	testbed.Must(t, r.Do(command.Command{Verb: command.FastForward}))
	r.do("turns 1; halt; turns 1")
	testbed.Equal(t, "the speed after a halt", r.State().Speed, promote.Normal)
}

func TestFastForwardEndsAtBadNews(t *testing.T) {
	r := campaigner(t, true)
	r.do("decisions auto; simspeed 128")
	for r.World().Campaign().GranaryDays > r.World().Terms().WarningDays+1 {
		r.Turn()
	}
	r.fastForward()
	testbed.Equal(t, "the warning", r.told("The granary of"), true)
	testbed.Equal(t, "days of grain", r.World().Campaign().GranaryDays, r.World().Terms().WarningDays)
}

func TestSimspeedGoesOnAfterArrival(t *testing.T) {
	r := campaigner(t, true)
	r.march()
	testbed.Must(t, r.Do(command.Command{Verb: command.FastForward}))
	r.do("simspeed 128; turns 80")
	testbed.Equal(t, "cells to go", r.World().Player().RouteLeft, 0)
	testbed.Equal(t, "the speed", r.State().Speed, 128*promote.Normal)
}

func TestAPersonWhoCannotPayForARoomIsToldBeforeSleepingOutdoors(t *testing.T) {
	for _, live := range []bool{true, false} {
		r := campaigner(t, live)
		r.march()
		r.do("simspeed 128; turns 24; simspeed 1; dawn")
		r.restOut()
		r.spendAll()
		if live {
			r.refuses(command.Command{Verb: command.Dawn}, "that costs 30 coin")
			testbed.Equal(t, "resting after the warning", r.State().Resting, false)
		}
		r.do("dawn")
		testbed.Equal(t, "resting", r.State().Resting, true)
		testbed.Equal(t, "told", r.told("You sleep outdoors"), true)
		r.restOut()
		testbed.Equal(t, "refused on the next night", r.try("dawn") != nil, live)
	}
}

// drawChase fast-forwards towards lurking bandits until they give chase.
func (r *rig) drawChase() {
	r.repeatUntil("a chase", func() bool { return r.World().InDanger() }, func() {
		r.do("set sp 110; turns 64")
		if at, found := testbed.NearestLurker(r.World()); found {
			r.do(fmt.Sprintf("goto %d %d", at.X(), at.Y()))
			r.fastForward()
		}
	})
}

func TestFastForwardEndsWhenBanditsGiveChase(t *testing.T) {
	r := person(t)
	r.drawChase()
	testbed.Equal(t, "caught already", r.World().Below(), false)
}

func TestFastForwardGoesOnInADangerThatItBeganIn(t *testing.T) {
	r := person(t)
	r.drawChase()
	testbed.Must(t, r.Do(command.Command{Verb: command.FastForward}))
	r.do("turns 4") // 16 ticks, in which the danger is looked at again
	testbed.Equal(t, "in danger", r.World().InDanger(), true)
	testbed.Equal(t, "the speed", r.State().Speed, 4*promote.Normal)
}

func TestFastForwardEndsWithAMarchThatBeganAfterIt(t *testing.T) {
	r := person(t)
	testbed.Must(t, r.Do(command.Command{Verb: command.FastForward}))
	r.do("turns 2")
	testbed.Equal(t, "the speed while standing", r.State().Speed, 4*promote.Normal)
	r.do("goto 660 236; turns 1; halt; turns 1")
	testbed.Equal(t, "the speed after the march", r.State().Speed, promote.Normal)
}

func TestFastForwardEndsWithAMarchAWaitOrASearchThatIsHaltedAtOnce(t *testing.T) {
	for _, c := range []command.Command{command.OnCell(command.Goto, sim.CellAt(660, 236)), {Verb: command.Wait}} {
		r := campaigner(t, false)
		testbed.Must(t, r.Do(c))
		testbed.Must(t, r.Do(command.Command{Verb: command.FastForward}))
		r.do("halt; turns 1")
		testbed.Equal(t, "the speed after "+string(c.Verb), r.State().Speed, promote.Normal)
	}
}

func TestFastForwardIsRefusedBelow(t *testing.T) {
	r := person(t)
	r.do("enter")
	r.refuses(command.Command{Verb: command.FastForward}, "cannot be hurried")
}
