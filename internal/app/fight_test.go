package app_test

import (
	"slices"
	"testing"

	"tickmarch/internal/app"
	"tickmarch/internal/test/testbed"
	"tickmarch/platform"
	"tickmarch/sim"
)

func inABattle(fighters int) option {
	return func(r *rig, c *app.Config) {
		c.Game.Generate = func(sim.Config) (*sim.World, error) { return testbed.Battle(r.t, fighters), nil }
	}
}

func (r *rig) pausedFor(reason string) bool { return slices.Contains(r.Report().Paused, reason) }

// turnUntil fails the test if two minutes pass first.
func (r *rig) turnUntil(what string, done func() bool) {
	r.t.Helper()
	for turns := 0; !done(); turns++ {
		if turns == 120*64 {
			r.t.Fatalf("%s never came: %+v", what, r.Report())
		}
		testbed.Must(r.t, r.Turn())
	}
}

// meetBandits leaves a person's campaign at the decision, once its screen takes input.
func (r *rig) meetBandits() {
	r.t.Helper()
	r.desk.width = 0 // so that nothing is drawn
	r.Settings.PauseWhenAway = false
	r.provokeBandits()
	r.turnUntil("an encounter", r.World().Deciding)
	r.do("turns 65")
}

func TestKeysAndButtonsGiveTheOrders(t *testing.T) {
	r := newRig(t, onADesk, inABattle(10))
	for _, c := range []struct {
		key    platform.Key
		button platform.PadButton
		want   sim.Order
	}{
		{platform.KeyX, platform.PadLeft, sim.Hold}, {platform.KeyC, platform.PadRight, sim.Charge},
		{platform.KeyZ, platform.PadDown, sim.Follow},
	} {
		for _, press := range []func(){func() { r.tap(c.key) }, func() { r.push(c.button) }} {
			r.do("order " + ((c.want + 1) % sim.OrderCount).String())
			press()
			testbed.Equal(t, "the order", r.World().Avatar().Order, c.want)
		}
	}
}

func TestTheMenuOpensOverADecisionAndAPadAnswersIt(t *testing.T) {
	r := newRig(t, onADesk, live, readyToBlock)
	r.meetBandits()
	r.tap(platform.KeyEscape)
	if !r.pausedFor("menu") {
		t.Error("the menu did not open")
	}
	r.tap(platform.KeyEscape)
	r.push(platform.PadB, platform.PadDown, platform.PadA)
	paid := r.World().AppendNotes(nil)[0].Kind == sim.PaidOffNote
	if report := r.Report(); len(report.Paused) != 0 || r.World().Below() || !paid {
		t.Errorf("after paying, the game is paused for %v, in the %s", report.Paused, report.Scene)
	}
}

func TestTheFirstFightWaitsForABlockAndThenForAParry(t *testing.T) {
	r := newRig(t, onADesk, live, readyToBlock)
	r.meetBandits()
	r.tap(platform.KeyEnter)
	for _, met := range []func() bool{
		func() bool { return r.World().Avatar().Blocked.Left > 0 },
		func() bool { return r.World().Avatar().Parried.Left > 0 },
	} {
		r.turnUntil("a lesson", func() bool { return r.pausedFor("lesson") })
		before := r.World().Hash()
		r.click(300, 100)
		r.do("turns 200")
		if r.World().Hash() != before || !r.desk.captured {
			t.Error("the world moved during a lesson, or the mouse was let go")
		}
		r.send(keyDown(platform.KeyQ, 0))
		for way := 0; r.pausedFor("lesson") && way < 32; way++ {
			r.send(platform.Event{Kind: platform.MouseMove, DX: 100})
		}
		raised := r.World().Steps()
		r.turnUntil("the blow", met)
		if waited := r.World().Steps() - raised; waited > 64 {
			t.Errorf("the block met a blow only after %d steps", waited)
		}
		r.send(keyUp(platform.KeyQ))
	}
	testbed.Equal(t, "the setting", r.Settings.Lessons, false)
}

func TestEscapeSkipsTheLessons(t *testing.T) {
	r := newRig(t, onADesk, live, readyToBlock)
	r.meetBandits()
	r.tap(platform.KeyEnter)
	r.turnUntil("a lesson", func() bool { return r.pausedFor("lesson") })
	if report := r.tap(platform.KeyEscape); len(report.Paused) != 0 || r.Settings.Lessons {
		t.Errorf("it is paused for %v, and the setting is %t", report.Paused, r.Settings.Lessons)
	}
}

func TestABattlesEndIsToldOnce(t *testing.T) {
	r := newRig(t, onADesk, live, inABattle(6))
	r.desk.width = 0
	r.Settings.PauseWhenAway, r.Settings.Lessons = false, false
	r.do("order charge")
	r.turnUntil("the end", func() bool {
		r.do("set hp 100")
		return r.pausedFor("panel")
	})
	b, _ := r.World().Battle()
	r.do("turns 65")
	r.tap(platform.KeyEscape)
	r.do("turns 400")
	if b.Winner == sim.NoSide || r.pausedFor("panel") {
		t.Errorf("the winner was %v, and the game is paused for %v", b.Winner, r.Report().Paused)
	}
}
