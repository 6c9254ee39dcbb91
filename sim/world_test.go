package sim

import (
	"testing"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/cart"
	"tickmarch/sim/internal/realm"
	"tickmarch/sim/internal/test/expect"
)

func TestANewWorldHasAFreshPlayerInTheCapitalAtEight(t *testing.T) {
	for _, name := range []string{"sandbox", "campaign"} {
		mode := map[string]Mode{"campaign": Campaign}[name]
		w := generated(mode, DefaultParties)
		_, capital := w.Map().Settlement(w.Map().Capital())
		fresh := PlayerInfo{Pos: capital.Centre(), Health: 100 * Point, Mana: 50 * Point, Stamina: 110 * Point}
		expect.Equal(t, "the player", w.Player(), fresh)
		expect.Equal(t, "the time", string(w.Tick().AppendClock(nil)), "08:00")
		expect.Equal(t, "the mode", w.Mode().String(), name)
		expect.Equal(t, "parties", w.Parties(), 850)
		expect.Equal(t, "the seed", w.Map().Seed(), 7)
	}
}

func TestAWorldThatCannotBeMadeIsRefused(t *testing.T) {
	for cause, config := range map[string]Config{
		"-1 parties": {Parties: -1}, "4194305 parties": {Parties: 1<<22 + 1}, "no mode 3": {Mode: 3},
	} {
		_, err := New(config)
		expect.Error(t, err, cause)
	}
}

func TestAStepIsATickAboveAndA64thOfOneBelow(t *testing.T) {
	w := valley(Sandbox, twoBands()...)
	run(w, 32)
	expect.Slice(t, "ticks, steps and thinks", []int{int(w.Tick()), int(w.Steps()), int(w.Thinks())}, 2763, 32, 2)
	apply(t, w, enter)
	run(w, 64+40)
	expect.Slice(t, "below", []int{int(w.Tick()), int(w.Steps()), int(w.StepsIntoTick())}, 2764, 136, 40)
	apply(t, w, leave)
	w = reload(t, w)
	apply(t, w, enter)
	expect.Equal(t, "steps to the next tick", stepsUntil(t, w, func() bool { return w.Tick() > 2764 }), 24)
}

func TestAMarchCarriesSpareTimeFromCellToCellAndReportsItsEnd(t *testing.T) {
	w := valley(Sandbox)
	apply(t, w, routeTo(w, cell(3, 3)), routeTo(w, cell(12, 0)))
	expect.Equal(t, "cells", w.Player().RouteLeft, 12)
	expect.Equal(t, "ticks", untilHalted(t, w), 512)
	expect.Equal(t, "the place", w.Player().Pos, cell(12, 0).Centre())
	expect.Near(t, "stamina", w.Player().Stamina, 86*Point, 64)
	run(w, 5)
	expect.Equal(t, "the event", expectEvents(t, w, Arrived)[0], Event{Kind: Arrived, Step: 512, Pos: w.Player().Pos})
}

func TestOnlyTheLastCellOfARouteIsAnArrival(t *testing.T) {
	w := valley(Sandbox)
	apply(t, w, Command{Op: March, Route: []Cell{cell(0, 0), cell(1, 0), cell(0, 0)}})
	untilHalted(t, w)
	expectEvents(t, w, Arrived)
}

func TestHaltingOrGoingBelowEndsAMarchWithNoArrival(t *testing.T) {
	for op, events := range map[Op][]EventKind{Halt: nil, Enter: {WentBelow}, SetHealth: {Died}} {
		w := valley(Sandbox)
		apply(t, w, routeTo(w, cell(2, 0)), Command{Op: op})
		expect.Equal(t, "cells left", w.Player().RouteLeft, 0)
		run(w, 100)
		expectEvents(t, w, events...)
	}
}

func TestASpentWalkerHaltsInASandboxAndCampsInACampaign(t *testing.T) {
	for mode, left := range map[Mode]int{Sandbox: 0, Campaign: 8} {
		w := valley(mode)
		apply(t, w, do(SetStamina, 5*Point), routeTo(w, roadside))
		stepsUntil(t, w, func() bool { return w.Player().Stamina == 0 })
		dropped := w.Player().Pos
		run(w, 100)
		expect.Equal(t, "cells left", w.Player().RouteLeft, left)
		expect.Equal(t, "the place of the drop", expectEvents(t, w, Dropped)[0].Pos, dropped)
		expect.Equal(t, "the place of the rest", w.Player().Pos, dropped)
	}
}

func TestAWalkerCanArriveOnTheLastOfTheStamina(t *testing.T) {
	measure, w := valley(Campaign), valley(Campaign)
	apply(t, measure, routeTo(w, cell(1, 0)))
	untilHalted(t, measure)
	apply(t, w, do(SetStamina, FullStamina-measure.Player().Stamina), routeTo(w, cell(1, 0)))
	untilHalted(t, w)
	expectEvents(t, w, Arrived, Dropped)
	expect.Equal(t, "camped", w.Campaign().Camped, false)
}

func TestALoadedRouteThatLeadsIntoWaterEndsAtTheShore(t *testing.T) {
	w := valley(Sandbox)
	w.state().Player.Pos = cell(-9, 0).Centre()
	w.state().Player.Route = []Cell{cell(-10, 0)}
	untilHalted(t, w)
	expectEvents(t, w)
}

func TestACampaignsLoadAndSnowCostTheSameAboveAndBelow(t *testing.T) {
	for _, goBelow := range []bool{false, true} {
		w := valley(Campaign)
		w.state().Calendar.Now = at(97, 8)
		w.campaign.Cart.Goods[Grain] = 30
		put(w, roadside)
		start := w.Tick()
		apply(t, w, routeTo(w, cell(11, 0)))
		if goBelow {
			apply(t, w, enter, walkEast)
		}
		stepsUntil(t, w, func() bool { return roadside.Centre().To(w.Player().Pos).X >= CellUnits })
		expect.Near(t, "ticks for a cell", int(w.Tick()-start), 85, 1)
		expect.Near(t, "stamina", FullStamina-w.Player().Stamina, 2*Point*67/64, Point/100)
	}
}

func TestEachBarRecoversAtTheModesRateUnlessThePlayerMovesOrIsDead(t *testing.T) {
	for name, c := range map[string]struct {
		mode     Mode
		commands []Command
		ticks    Points
	}{
		"at rest":          {Sandbox, nil, 4},
		"at rest below":    {Sandbox, []Command{enter}, 4},
		"at an inn":        {Campaign, []Command{{Op: Lodge}}, 8},
		"at an inn, below": {Campaign, []Command{{Op: Lodge}, enter}, 8},
		"marching":         {Sandbox, []Command{{Op: March, Route: []Cell{cell(1, 0)}}}, 0},
		"walking below":    {Sandbox, []Command{enter, walkEast}, 0},
		"after a jump":     {Sandbox, []Command{enter, {Op: Jump}}, 3},
		"dead":             {Sandbox, []Command{{Op: SetHealth}}, 0},
	} {
		w := valley(c.mode)
		apply(t, w, do(SetHealth, 1), do(SetMana, 0), do(SetStamina, 9*Point))
		apply(t, w, c.commands...)
		before := w.Player()
		stepsUntil(t, w, func() bool { return w.Tick() == clock.Start+4 })
		after := w.Player()
		gains := []Points{after.Health - before.Health, after.Mana - before.Mana, max(after.Stamina-before.Stamina, 0)}
		expect.Slice(t, name, gains, 153_600*c.ticks, 76_800*c.ticks, 168_960*c.ticks)
	}
}

func TestTimeInACellIsCountedOnEvery32ndTick(t *testing.T) {
	w := valley(Sandbox)
	expect.Equal(t, "ticks to the first count", stepsUntil(t, w, func() bool { return w.Player().InCell > 0 }), 21)
	run(w, 63)
	expect.Equal(t, "after two", w.Player().InCell, 64)
	put(w, roadside)
	expect.Equal(t, "in a new cell", w.Player().InCell, 0)
	run(w, 32)
	expect.Equal(t, "a count later", w.Player().InCell, 32)
}

func TestMidnightsWorkReachesTheCampaignAndDeathByHungerEndsTheMarch(t *testing.T) {
	w := valley(Campaign)
	put(w, cell(5, 0)) // Home would feed the player.
	w.AppendEvents(nil)
	w.campaign.Cart = cart.Cart{Hunger: 2}
	w.state().Calendar.Now = at(2, 0) - 1
	apply(t, w, do(SetHealth, 15*Point), routeTo(w, roadside))
	w.Step()
	expect.Equal(t, "cells left", w.Player().RouteLeft, 0)
	run(w, 9)
	events := expectEvents(t, w, Noted, Noted, Died)
	expect.Slice(t, "notes", []NoteKind{events[0].Note.Kind, events[1].Note.Kind}, HungeredNote, LostNote)
}

func TestBanditsMayTakeOnlyALivingPlayerInTheOpenWhoIsAtPeaceWithNobody(t *testing.T) {
	for name, c := range map[string]struct {
		change  func(*state)
		exposed bool
	}{
		"on the road":         {func(*state) {}, true},
		"in a village":        {func(s *state) { s.Player.Pos = cell(30, 0).Centre() }, false},
		"dead":                {func(s *state) { s.Player.Health = 0 }, false},
		"in an ambush":        {func(s *state) { s.Below.Ambush = 1 }, false},
		"at the end of peace": {func(s *state) { s.Player.SafeUntil = s.Calendar.Now }, true},
		"a tick before it":    {func(s *state) { s.Player.SafeUntil = s.Calendar.Now + 1 }, false},
	} {
		w := valley(Sandbox)
		put(w, roadside)
		c.change(w.state())
		expect.Equal(t, name, w.prey(), realm.Prey{Pos: w.Player().Pos, Exposed: c.exposed})
	}
}

func TestAnAmbushGoesBackToItsOwnBandAndGivesTwoHoursPeace(t *testing.T) {
	for name, c := range map[string]struct {
		survivors uint8
		steps     int
		errand    Errand
		events    []EventKind
	}{
		"won":                  {0, 1, Mustering, []EventKind{AmbushBeaten, CameUp}},
		"won and left at once": {0, 0, Mustering, []EventKind{AmbushBeaten, CameUp}},
		"fled":                 {1, 1, Homebound, []EventKind{CameUp}},
	} {
		w := ambushed(t, Sandbox)
		expectEvents(t, w, WentBelow, Ambushed)
		expect.Equal(t, "ambushers", w.Avatar().Ambushers, 4)
		expect.Refused(t, w.Check(leave), "an enemy so close")
		slayAll(w)
		w.below.Escaped = c.survivors
		run(w, c.steps)
		expect.Equal(t, name+", over before leaving", w.below.Ambush == 0, c.steps > 0)
		apply(t, w, leave)
		expectEvents(t, w, c.events...)
		expect.Slice(t, name, []Errand{w.Party(0).Errand, w.Party(1).Errand}, Lurking, c.errand)
		expect.Equal(t, name+", one is left", w.Party(1).Strength == 1, c.survivors == 1)
		expect.Equal(t, "the end of the peace", w.state().Player.SafeUntil, w.Tick().AfterMinutes(120))
	}
}

func TestACampaignIsToldOfEachEndOfAnAmbush(t *testing.T) {
	won := ambushed(t, Campaign)
	slayAll(won)
	won.Step()
	expect.Equal(t, "the coin of a winner", won.Campaign().Coin, 1600+4*200)

	yielded := ambushed(t, Campaign)
	yielded.campaign.Cart.Goods[Grain] = 8
	apply(t, yielded, Command{Op: Yield})
	expect.Slice(t, "after yielding", []int{yielded.Campaign().Sacks, int(yielded.Campaign().Coin)}, 4, 1200)
	expect.Equal(t, "below", yielded.Below(), false)

	fled := ambushed(t, Campaign)
	fled.campaign.Cart.Goods[Grain] = 8
	slayAll(fled)
	fled.below.Escaped = 2
	apply(t, fled, leave)
	expect.Slice(t, "after fleeing", []int{fled.Campaign().Sacks, int(fled.Campaign().Coin)}, 4, 1600)
}

func TestAnAmbushBreaksCampAtOnce(t *testing.T) {
	w := valley(Campaign, twoBands()...)
	put(w, cell(73, 0))
	apply(t, w, routeTo(w, cell(70, 0)), do(Camp, 600))
	stepsUntil(t, w, w.Deciding)
	apply(t, w, chooseFight)
	expect.Slice(t, "below and camped", []bool{w.Below(), w.Campaign().Camped}, true, false)
}

func TestAChaseIsADangerThatGoingBelowDoesNotShakeOff(t *testing.T) {
	w := valley(Sandbox, twoBands()...)
	put(w, cell(48, 0))
	expect.Equal(t, "unseen", w.InDanger(), false)
	run(w, 32)
	expect.Equal(t, "chased", w.InDanger(), true)
	apply(t, w, enter)
	expect.Equal(t, "chased, below", w.InDanger(), true)
	stepsUntil(t, w, func() bool { return w.Avatar().Ambushers == 3 })
	expectEvents(t, w, WentBelow, Ambushed)
	expect.Equal(t, "ambushed", w.InDanger(), true)
	apply(t, w, do(SetHealth, 0))
	expect.Equal(t, "dead", w.InDanger(), false)
}

func TestASackThatIsWonAtALairFeedsTheHungryOnThatStep(t *testing.T) {
	w := hiring()
	w.campaign.Cart = cart.Cart{Hunger: 1}
	put(w, nearLair)
	apply(t, w, enter)
	slayAll(w)
	expect.Equal(t, "hungry before", w.Hungry(), true)
	w.Step()
	expect.Equal(t, "hungry after", w.Hungry(), false)
}

func TestKeepersAreAllBackAfterAVisitAbove(t *testing.T) {
	w := hiring()
	put(w, nearLair)
	apply(t, w, enter)
	slayAll(w)
	w.below.Escaped = 1
	apply(t, w, leave, enter)
	expect.Equal(t, "keepers", w.Avatar().Ambushers, 3)
}
