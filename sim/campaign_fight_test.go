package sim

import (
	"testing"

	"tickmarch/sim/clock"
)

func TestASwingCosts3StaminaAndIsWeakWhenOnlyTheLast4Remain(t *testing.T) {
	for _, c := range []struct {
		before, after Points
		fine          uint8
		damage        int16
	}{{110, 107, 0, 20}, {110, 107, 1, 28}, {7, 4, 0, 20}, {6, 6, 0, 10}, {0, 0, 0, 10}, {0, 0, 1, 14}} {
		w := fightOnTheRoad(t)
		w.campaign.Cart.Owned[SwordGear] = c.fine
		id := addFoe(w, Bandit, 8, 0)
		apply(t, w, stamina(c.before))
		tired := w.Avatar().Tired
		apply(t, w, use(Swing))
		if lost := 70 - w.below.Bodies[id].Health; lost != c.damage || w.Player().Stamina != c.after*Point || tired != (c.before == c.after) {
			t.Errorf("%+v: it did %d and left %v; tired is %v", c, lost, points(w.Player().Stamina), tired)
		}
		if first := awaitEvent(t, w, SwungWeakly, Hit); (first.Kind == SwungWeakly) != tired {
			t.Errorf("%+v: the event is %v", c, first.Kind)
		}
	}
}

func TestTheBlockIsOnlyRaisedBelow(t *testing.T) {
	for name, err := range map[string]error{
		"on the map": newCampaign(sharedMap(), 0).Apply(raiseBlock),
		"with 2":     fightOnTheRoad(t).Apply(Command{Op: Block, X: 2}),
	} {
		if err == nil {
			t.Errorf("a block was raised %s", name)
		}
	}
	w := onTheRoad(t)
	apply(t, w, raiseBlock, use(Swing))
	if a := w.Avatar(); !a.Blocking || a.Covered {
		t.Errorf("in mid-swing: %+v", a)
	}
	near(t, "steps for which a swing opens it", float64(stepsUntil(t, w, func() bool { return w.Avatar().Covered })), 20, 0)
	apply(t, w, leave, enter)
	if w.Avatar().Blocking {
		t.Error("the block outlasted coming up")
	}
}

func TestABlockCoversTheFrontForStaminaAndBreaksWhenSpent(t *testing.T) {
	for _, c := range []struct {
		by              BodyKind
		east, south     int32
		before          Points
		event           EventKind
		health, stamina float64
	}{
		{Bandit, 6, 0, 110, Blocked, 100, 106}, {Bandit, 3, 5, 110, Blocked, 100, 106}, {Bandit, 1, 6, 110, Struck, 86, 110},
		{Bandit, -6, 0, 110, Struck, 86, 110}, {Bandit, 6, 0, 8, Blocked, 100, 4}, {Bandit, 6, 0, 7, BlockBroken, 93, 7},
		{Wolf, 6, 0, 110, Blocked, 100, 106}, {Archer, 60, 0, 110, Blocked, 100, 108}, {Archer, -60, 0, 110, Struck, 86, 110},
	} {
		w := fightOnTheRoad(t)
		apply(t, w, stamina(c.before), raiseBlock)
		addFoe(w, c.by, c.east, c.south)
		e := awaitEvent(t, w, Blocked, Parried, BlockBroken, Struck)
		if e.Kind != c.event || e.Body != c.by {
			t.Errorf("%+v: got %+v", c, e)
		}
		near(t, "health", points(w.Player().Health), c.health, 0.1)
		near(t, "stamina", points(w.Player().Stamina), c.stamina, 0.1)
		if c.event == BlockBroken {
			near(t, "steps broken", float64(stepsUntil(t, w, func() bool { return w.Avatar().Covered })), 95, 0)
		}
	}
}

func TestABlockRaisedInTheLast12StepsStaggersAndTheRiposteDoesDouble(t *testing.T) {
	for early, want := range map[uint8]EventKind{1: Parried, 12: Parried, 13: Blocked} {
		w := fightOnTheRoad(t)
		id := addFoe(w, Bandit, 6, 0)
		stepsUntil(t, w, func() bool { return w.below.Bodies[id].Windup == early })
		apply(t, w, raiseBlock)
		if e := awaitEvent(t, w, Blocked, Parried, Struck); e.Kind != want {
			t.Fatalf("%d steps early: %v", early, e.Kind)
		}
		if want != Parried {
			continue
		}
		idle := reload(t, w)
		near(t, "steps of stagger", float64(stepsUntil(t, idle, func() bool { return idle.AppendBodies(nil, CellUnits)[id].Stagger.Left == 0 })), 79, 0)
		free := w.Player().Stamina == FullStamina
		apply(t, w, use(Swing))
		if b := w.AppendBodies(nil, CellUnits)[id]; !free || b.Health != 30 || b.Stagger.Left != 0 {
			t.Errorf("free is %v, and the riposte left %+v", free, b)
		}
	}
}

func TestHammeringTheBlockParriesNoMore(t *testing.T) {
	w := fightOnTheRoad(t)
	id := addFoe(w, Bandit, 6, 0)
	for _, early := range []uint8{30, 4} {
		stepsUntil(t, w, func() bool { return w.below.Bodies[id].Windup == early })
		apply(t, w, lowerBlock, raiseBlock)
	}
	if e := awaitEvent(t, w, Blocked, Parried, Struck); e.Kind != Blocked {
		t.Errorf("got %v", e.Kind)
	}
}

func TestBlockingOrSwingingHalvesTheWalk(t *testing.T) {
	for _, c := range []Command{raiseBlock, use(Swing)} {
		w := fightOnTheRoad(t)
		from := w.Player().Pos
		apply(t, w, c, walkEast)
		run(w, 16)
		near(t, "tiles in a quarter of a second", float64(from.To(w.Player().Pos).Len())/TileUnits, 3, 0.01)
	}
}

func TestSnowAndLoadCostTheSameBelowAsAbove(t *testing.T) {
	var ticks, spent [2]float64
	for i, goBelow := range []bool{false, true} {
		w := campaignOn(Open, true, 0)
		w.current.state.Calendar.Now = clock.TicksPerYear*3/4 + clock.Start
		w.campaign.Cart.Owned[MuleGear] = 2
		w.campaign.Cart.Sacks = 90
		from, start := w.Player().Pos, w.Tick()
		if goBelow {
			apply(t, w, enter, walkEast)
		} else {
			marchEast(t, w, 2)
		}
		stepsUntil(t, w, func() bool { return from.To(w.Player().Pos).X >= 2*CellUnits })
		ticks[i] = float64(w.Tick() - start)
		spent[i] = 110 - points(w.Player().Stamina)
	}
	for i := range 2 {
		near(t, "ticks for two cells of winter road", ticks[i], 170.7, 1)
		near(t, "stamina for them with 90 sacks", spent[i], 4.69, 0.02)
	}
}

func TestAnAmbushGetsADroppedWalkerUp(t *testing.T) {
	w := campaignOn(Open, true, 20)
	apply(t, w, stamina(0))
	w.ambush(0)
	near(t, "stamina", points(w.Player().Stamina), 4, 0)
	apply(t, w, Command{Op: Walk, X: -1})
	run(w, 64)
	if w.Avatar().Dropped || w.Avatar().Stride == 0 {
		t.Error("the player cannot walk")
	}
	apply(t, w, Command{Op: Yield})
}

func TestAFightSurvivesASaveAtAnyStepAndAllocatesNothing(t *testing.T) {
	kept := AtLair(0, 6, Outfit{Stamina: 20 * Point, Guard: true, Sword: true})
	saved := reload(t, kept)
	seen := map[EventKind]bool{}
	for step := range 900 {
		for _, w := range []*World{kept, saved} {
			apply(t, w, Command{Op: SetHealth, X: int32(FullHealth)}, Command{Op: Block, X: int32(min(step/20%4, 1))})
			if step%150 == 149 {
				apply(t, w, use(Swing))
			}
			w.Step()
		}
		saved = reload(t, saved)
		if kept.Hash() != saved.Hash() {
			t.Fatalf("step %d: %v and %v", step, kept.AppendParts(nil), saved.AppendParts(nil))
		}
		for _, e := range kept.AppendEvents(nil) {
			seen[e.Kind] = true
		}
	}
	if !seen[Loosed] || !seen[Blocked] || !seen[BlockBroken] || !seen[Hit] {
		t.Errorf("the fight had only %v", seen)
	}
	fresh := AtLair(0, 6, Outfit{Stamina: FullStamina, Guard: true})
	if allocations := testing.AllocsPerRun(1, func() {
		for range 300 {
			fresh.Step()
			fresh.InDanger()
		}
	}); allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestLoadingRefusesAnImpossibleFight(t *testing.T) {
	for name, c := range map[string]struct {
		world func(*testing.T) *World
		spoil func(*World)
	}{
		"a guard past death": {fightOnTheRoad, func(w *World) { w.below.GuardWounds = 80*Point + 1 }},
		"a long break":       {fightOnTheRoad, func(w *World) { w.below.Avatar.Block.Broken = 97 }},
		"too fast an arrow":  {fightOnTheRoad, func(w *World) { w.below.Arrows[7].Velocity.X = 2 * TileUnits }},
	} {
		w := c.world(t)
		c.spoil(w)
		if _, err := Decode(w.Map(), encode(t, w)); err == nil {
			t.Errorf("%s loaded", name)
		}
	}
}
