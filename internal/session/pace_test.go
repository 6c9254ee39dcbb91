package session_test

import (
	"strings"
	"testing"

	"tickmarch/internal/command"
	"tickmarch/internal/session"
	"tickmarch/internal/store"
	"tickmarch/internal/test/testbed"
	"tickmarch/pacing/promote"
)

func TestEachReasonToPauseHoldsTheWorldAndIsNamed(t *testing.T) {
	for name, state := range map[string]session.State{
		"player": {PlayerPaused: true}, "death": {Dead: true}, "decision": {Deciding: true},
		"menu": {ModalState: session.ModalState{Menu: true}}, "panel": {ModalState: session.ModalState{Panel: true}},
		"away": {ModalState: session.ModalState{Away: true}}, "lesson": {ModalState: session.ModalState{Lesson: true}},
	} {
		testbed.Equal(t, "paused by "+name, state.Paused(), true)
		testbed.Equal(t, "the reasons", strings.Join(state.PauseReasons(), " "), name)
	}
}

func TestAPauseAWakingAndTheLastSingleStepEndARest(t *testing.T) {
	for _, lines := range []string{"pause", "wake", "step; turns 1"} {
		r := person(t)
		r.do("rest 20:00; " + lines)
		testbed.Equal(t, "resting after "+lines, r.State().Resting, false)
	}
}

func TestASingleStepLiftsAPauseAndPausingOrResumingForgetsTheOthers(t *testing.T) {
	r := person(t)
	r.do("pause; step; turns 5")
	testbed.Equal(t, "steps after one", r.World().Steps(), 1)
	r.do("step 3; turns 1; resume; turns 9")
	testbed.Equal(t, "steps after resuming", r.World().Steps(), 11)
}

func TestASpeedAndARestEndWithTheirWorldAndWithDeath(t *testing.T) {
	for _, line := range []string{"new", "quickload", "set hp 0", "enter; leave"} {
		r := person(t)
		r.do("quicksave; simspeed 8; rest 20:00; " + line)
		testbed.Equal(t, "the speed after "+line, r.State().Speed, promote.Normal)
		testbed.Equal(t, "resting after "+line, r.State().Resting, false)
	}
}

func TestAPauseEndsWithItsWorld(t *testing.T) {
	for _, line := range []string{"new", "quickload", "title"} {
		r := person(t)
		r.do("quicksave; pause; " + line)
		testbed.Equal(t, "paused after "+line, r.State().Paused(), false)
	}
}

func TestAPictureLagsOnlyWhileTurnsDifferInTheirSteps(t *testing.T) {
	for lines, want := range map[string]float32{
		"simspeed 0.25; turns 1": 0.75, "simspeed 1.25; turns 3": 0.25, "simspeed 2; turns 1": 0,
		"simspeed 0.25; turns 1; pause": 0, "simspeed 0.25; turns 1; rest 20:00": 0,
	} {
		r := person(t)
		r.do(lines)
		testbed.Equal(t, lines, r.Pace().StepLag(), want)
	}
}

func TestATurnSaysWhoBoughtItsStepsAndHowManyWereTicks(t *testing.T) {
	r := person(t)
	r.do("rest 08:01")
	testbed.Equal(t, "the end of the rest", r.State().RestsUntil, r.World().Tick().AfterMinutes(1))
	testbed.Equal(t, "the buyer of the turn in which it ends", r.Turn().Buyer, promote.Rest)
	r.do("enter; turns 1")
	if work := r.Turn(); work.Steps != 1 || work.Ticks != 0 {
		t.Errorf("below, a turn did %+v", work)
	}
}

func TestARestOrASingleStepMakesAWorldSomebodysGame(t *testing.T) {
	for _, line := range []string{"rest 09:00", "step"} {
		r := person(t)
		r.do(line + "; turns 1")
		testbed.Equal(t, "autosaves after "+line, r.count(store.Autosave), 1)
	}
}

func TestQuittingPausesAPersonsGameAndNotAScripts(t *testing.T) {
	for _, live := range []bool{true, false} {
		r := newRig(t, session.Config{Live: live})
		testbed.Must(t, r.Do(command.Command{Verb: command.Quit}))
		testbed.Equal(t, "paused", r.State().Paused(), live)
	}
}
