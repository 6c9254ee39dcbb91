package sim

import (
	"testing"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/test/expect"
)

func TestCommandsAreReportedUnlessRefused(t *testing.T) {
	w := onTheRoad(t, Sandbox)
	apply(t, w, Command{Op: Jump}, do(Use, CastBolt))
	_ = w.Apply(do(Use, CastBolt)) // cooling down
	run(w, 64)
	apply(t, w, leave, do(SetStamina, 1), do(SetStamina, 0), do(SetStamina, 0), do(SetHealth, 1), do(SetHealth, 0))
	run(w, 64)
	used := expectEvents(t, w, Jumped, Used, Landed, CameUp, Dropped, Died)[1]
	expect.Equal(t, "the spell", used, Event{Kind: Used, Step: 1, Pos: roadside.Centre(), Action: CastBolt})
}

func TestEachDropBelowIsReportedOnce(t *testing.T) {
	w := onTheRoad(t, Sandbox)
	apply(t, w, do(SetStamina, Point/64), walkEast)
	for range 2 {
		stepsUntil(t, w, func() bool { return w.Avatar().Dropped })
		stepsUntil(t, w, func() bool { return !w.Avatar().Dropped })
	}
	expectEvents(t, w, Dropped, Dropped)
}

func TestAFightIsReportedBlowByBlow(t *testing.T) {
	w := onTheRoad(t, Sandbox)
	wolf := addBody(w, Wolf, 5)
	stepsUntil(t, w, func() bool { return w.Player().Health < FullHealth })
	expect.Slice(t, "its blow", w.AppendEvents(nil),
		Event{Kind: WoundUp, Step: w.Steps() - 24, Pos: wolf.Pos, Body: Wolf},
		Event{Kind: Struck, Step: w.Steps(), Pos: roadside.Centre(), Body: Wolf, Damage: 5 * Point})
	apply(t, w, do(Use, Swing))
	expectEvents(t, w, Used, Hit)
	run(w, 32)
	apply(t, w, do(Use, Swing))
	expect.Slice(t, "its death", w.AppendEvents(nil)[1:],
		Event{Kind: Hit, Step: w.Steps(), Pos: wolf.Pos, Body: Wolf, Damage: 10 * Point},
		Event{Kind: Killed, Step: w.Steps(), Pos: wolf.Pos, Body: Wolf})
}

func TestEachMomentOfCombatHasItsEvent(t *testing.T) {
	w := onTheRoad(t, Sandbox)
	wolf := addBody(w, Wolf, 5)
	stepsUntil(t, w, func() bool { return wolf.Windup == 5 })
	apply(t, w, do(Block, 1))
	parry := Event{Kind: Parried, Step: w.Steps() + 5, Pos: roadside.Centre(), Body: Wolf}
	run(w, 140)
	expect.Equal(t, "the parry", expectEvents(t, w, WoundUp, Parried, WoundUp, Blocked)[1], parry)
	w.below.Avatar.Winded = 600
	apply(t, w, do(Use, Swing))
	expectEvents(t, w, Used, SwungWeakly, Hit)

	w = onTheRoad(t, Sandbox)
	archer := addBody(w, Archer, 40)
	apply(t, w, do(Block, 1), do(SetHealth, Point))
	w.below.Avatar.Winded, w.below.Avatar.Effort = 600, 255
	stepsUntil(t, w, w.Dead)
	events := expectEvents(t, w, Drew, Loosed, BlockBroken, Struck, Died)
	expect.Slice(t, "places", []Pos{events[1].Pos, events[2].Pos}, archer.Pos, roadside.Centre())
	expect.Equal(t, "the archer's side", events[0].Side, EnemySide)
}

func TestEachKindOfEventHasItsOwnName(t *testing.T) {
	names := map[string]bool{}
	for kind := range EventKind(len(eventNames) + 1) {
		names[kind.String()] = true
	}
	expect.Equal(t, "names, with one for the unknown", len(names), len(eventNames))
	expect.Equal(t, "a name", BlockBroken.String(), "block broken")
}

func TestOnlyTheNewest1024EventsAreKept(t *testing.T) {
	w := valley(Sandbox)
	for range 1100 {
		w.Step()
		apply(t, w, do(SetStamina, 1), do(SetStamina, 0))
	}
	events := w.AppendEvents(nil)
	expect.Equal(t, "events", len(events), 1024)
	expect.Slice(t, "the first step and the last", []clock.Steps{events[0].Step, events[1023].Step}, 77, 1100)
}

func TestEventsAreNeitherHashedNorSaved(t *testing.T) {
	w := valley(Sandbox)
	apply(t, w, enter)
	hash := w.Hash()
	expectEvents(t, reload(t, w))
	expectEvents(t, w, WentBelow)
	expect.Equal(t, "the hash", w.Hash(), hash)
}
