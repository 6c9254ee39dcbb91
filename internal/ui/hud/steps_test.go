package hud

import (
	"testing"

	"tickmarch/internal/command"
	"tickmarch/internal/test/testbed"
	"tickmarch/internal/ui/text"
	"tickmarch/sim"
)

func TestTheFirstStepsFollowWhatThePlayerHasDone(t *testing.T) {
	r := newRig(t, testbed.Campaign(t))
	route, _ := r.Preview(r.Neighbours()[0])
	for i, deed := range []sim.Command{
		{Op: sim.Accept}, {Op: sim.Buy, X: 2}, {Op: sim.March, Route: route}, {Op: sim.Sell, X: 1}, {Op: sim.Hire},
		{Op: sim.Give, X: 1},
	} {
		testbed.Equal(t, "the step", nextStep(r.World()), i+1)
		testbed.Must(t, r.Sim.Apply(deed))
	}
	testbed.Equal(t, "the last step", nextStep(r.World()), 7)
}

func TestAStepThatIsIgnoredPassesAndOnlyANewcomerHasAny(t *testing.T) {
	r := newRig(t, testbed.Campaign(t))
	r.StepUntil("day 3", func() bool { return r.Sim.Tick().Day() == 3 })
	r.guide.FollowSteps(r.World(), true)
	testbed.Equal(t, "a newcomer's step", r.guide.step, 2)
	r.guide.FollowSteps(r.World(), false)
	testbed.Equal(t, "a veteran's step", r.guide.step, 0)
	testbed.Equal(t, "a sandbox's step", nextStep(&testbed.World(t).Reader), 0)
}

func TestEachStepFitsItsCardAndLeadsToItsBoard(t *testing.T) {
	r := newRig(t, testbed.Campaign(t))
	r.debug = DebugHidden
	for i, s := range steps {
		r.guide.step = i + 1
		r.CheckLayout(s.title)
		r.Click(20, 20)
		r.WantMade(verb(s.verb))
	}
	testbed.Equal(t, "the way by keys", string(steps[4].appendWay(nil, r.Keys)), "Company (K)")
	r.Keys.Device = text.Device{Pad: true}
	testbed.Equal(t, "the way by pad", string(steps[6].appendWay(nil, r.Keys)), "Market (X), then the tab Home")
}

func TestAnOrderCanBeHaltedOrHurriedByAClick(t *testing.T) {
	r := newRig(t, testbed.Campaign(t))
	r.status.Ordered = true
	r.clickFor(command.FastForward)
	r.status.Hurrying = true
	r.clickFor(command.FastForward)
	r.clickFor(command.Halt)
	r.WantMade(verb(command.FastForward), verb(command.Halt))
}

func TestALongDateIsToldWhole(t *testing.T) {
	r := newRig(t, testbed.Campaign(t))
	soon := sim.Date{
		At: r.Sim.Tick() + 5000, Kind: sim.WorkDate, What: "Last chance to begin the ", Name: "second muster",
	}
	r.status.Summary.Upcoming = [2]sim.Date{soon, soon}
	r.CheckWhole("the panel")
}

func TestAPlayerWithNoRationsIsToldOfHungerOnlyAwayFromHome(t *testing.T) {
	r := newRig(t, testbed.Campaign(t))
	s := &r.status
	s.Summary.Meals = 0
	testbed.Equal(t, "at home", string(s.appendFoodWarning(nil)), "No rations: you eat in town while you stay")
	s.Player.Pos = r.Neighbours()[0].Centre()
	testbed.Equal(t, "away", string(s.appendFoodWarning(nil)), "No rations: tonight you go hungry")
}
