package session_test

import (
	"testing"

	"tickmarch/internal/command"
	"tickmarch/internal/test/testbed"
	"tickmarch/sim"
)

func TestAGoalInOrBeyondDeepWaterIsRefusedWithItsReasonAndHasNoPreview(t *testing.T) {
	r := person(t)
	m, from := r.World().Map(), r.World().Player().Pos.Cell()
	var water, island sim.Cell
	for i := range 128 * 128 {
		switch at := sim.CellAt(i%128*8, i/128*8); {
		case m.At(at).Weight == 0:
			water = at
		case !m.Connected(from, at):
			island = at
		}
	}
	r.refuses(command.OnCell(command.Goto, water), "it is deep water")
	r.refuses(command.OnCell(command.Goto, island), "no bridge")
	testbed.Equal(t, "a march to take up", r.Routes().Halted(), false)
	if route, known := r.Routes().Preview(island); route != nil || !known {
		t.Errorf("the preview is %v, and known is %t", route, known)
	}
}

func TestOnwardIsRefusedBelowAtTheGoalAndInAnotherWorld(t *testing.T) {
	for lines, words := range map[string]string{
		"halt; enter": "on the map", "simspeed 128; turns 24": "no march", "halt; quicksave; quickload": "no march",
	} {
		r := campaigner(t, false)
		r.march()
		r.do(lines)
		r.refuses(command.Command{Verb: command.Onward}, words)
	}
}

func TestOnwardLetsALoadedMarchGoOn(t *testing.T) {
	r := person(t)
	r.do("goto 660 236; quicksave; quickload; onward")
	testbed.Equal(t, "marching", r.World().Marching(), true)
}

func TestAMarchThatIsBeingSearchedForIsNotHaltedAndIsTakenUpAfterAHalt(t *testing.T) {
	r := person(t)
	testbed.Must(t, r.Do(command.OnCell(command.Goto, sim.CellAt(660, 236))))
	testbed.Equal(t, "halted during the search", r.Routes().Halted(), false)
	r.do("halt; onward")
	testbed.Equal(t, "marching", r.World().Marching(), true)
}

func TestAMarchThatIsRefusedAfterItsSearchLeavesTheRest(t *testing.T) {
	r := person(t)
	r.do("set sp 0; rest")
	testbed.Fails(t, r.try("goto 660 236"), "too spent")
	testbed.Equal(t, "resting", r.State().Resting, true)
}

func TestAPreviewedMarchBeginsOnTheNextTurnAndARefusalOfItIsTold(t *testing.T) {
	for stamina, marches := range map[string]bool{"0": false, "50": true} {
		r := person(t)
		goal := r.farOff()
		r.Routes().Preview(goal)
		r.Routes().AwaitPreview()
		r.do("pause; set sp " + stamina)
		r.notices = nil
		testbed.Must(t, r.Do(command.OnCell(command.Goto, goal)))
		r.Turn()
		testbed.Equal(t, "marching", r.World().Marching(), marches)
		testbed.Equal(t, "told why not", len(r.notices) > 0, !marches)
	}
}

func TestAJourneyThatIsOnlyOfferedIsKnownAtOnceAndIsNoMarchToTakeUp(t *testing.T) {
	r := campaigner(t, true)
	goal := r.farOff()
	r.order(command.Go, goal)
	_, offered := r.TakeOffer()
	_, known := r.Routes().Preview(goal)
	testbed.Equal(t, "offered, with its route", offered && known, true)
	r.refuses(command.Command{Verb: command.Onward}, "no march")
}

func TestAJourneyThatCannotBeginIsRefusedAndNotOffered(t *testing.T) {
	r := campaigner(t, true)
	r.do("enter")
	testbed.Must(t, r.Do(command.OnCell(command.Go, r.farOff())))
	testbed.Fails(t, r.Settle(), "on the map")
}

func TestASearchThatTheOldMarchOutranIsMadeAgainFromAStandstill(t *testing.T) {
	r := campaigner(t, false)
	goal := r.World().Player().Pos.Cell()
	r.march()
	testbed.Must(t, r.Do(command.OnCell(command.Goto, goal.Offset(-1, 0))))
	for range 400 { // as if the search took that long
		r.made.Step()
	}
	testbed.Must(t, r.Settle())
	testbed.Equal(t, "marching during the second search", r.World().Marching(), false)
	testbed.Must(t, r.Settle())
	r.do("simspeed 128; turns 10")
	testbed.Equal(t, "the cell", r.World().Player().Pos.Cell(), goal.Offset(-1, 0))
}
