package sim

import (
	"errors"
	"testing"

	"tickmarch/sim/internal/below"
	"tickmarch/sim/internal/ground"
)

var (
	enter    = Command{Op: Enter}
	leave    = Command{Op: Leave}
	walkEast = Command{Op: Walk, X: 1}
)

func use(a Action) Command { return Command{Op: Use, X: int32(a)} }

// onTheRoad is below, where no beast lives and nothing is in the way.
func onTheRoad(t *testing.T) *World {
	w := plain(Open, true)
	apply(t, w, enter)
	return w
}

func addBody(w *World, kind BodyKind, offset Vec) {
	w.below.Bodies = append(w.below.Bodies, below.Body{Kind: kind, Pos: w.Player().Pos.Plus(offset), Health: below.Kinds[kind].Health})
}

func TestTheRoadWalkIs24TilesASecondInAnyDirection(t *testing.T) {
	for _, way := range []Vec{{X: 1}, {X: -5}, {X: 3, Y: 1}} {
		w := onTheRoad(t)
		from := w.Player().Pos
		apply(t, w, Command{Op: Walk, X: way.X, Y: way.Y})
		run(w, 64)
		near(t, "tiles in a second", float64(from.To(w.Player().Pos).Len())/TileUnits, 24, 0.03)
	}
}

func TestCrossingACellCostsTheSameBelowAsAbove(t *testing.T) {
	for _, road := range []bool{true, false} {
		above := plain(Open, road)
		under := plain(Open, road)
		from := above.Player().Pos
		crossed := func(w *World) func() bool { return func() bool { return from.To(w.Player().Pos).X >= 4*CellUnits } }
		marchEast(t, above, 4)
		stepsUntil(t, above, crossed(above))
		apply(t, under, enter, walkEast)
		stepsUntil(t, under, func() bool { under.below.Bodies = nil; return crossed(under)() })
		near(t, "ticks for four cells", float64(under.Tick()), float64(above.Tick()), 1)
		near(t, "stamina for four cells", points(under.Player().Stamina), points(above.Player().Stamina), 0.04)
		apply(t, under, leave)
		if under.Player().Pos.Cell() != above.Player().Pos.Cell() {
			t.Error("walking below did not move the player on the map")
		}
	}
}

func TestTheLeftoverStepsSurviveLeavingAndSaving(t *testing.T) {
	w := onTheRoad(t)
	run(w, 40)
	apply(t, w, leave)
	w = reload(t, w)
	apply(t, w, enter)
	start := w.Tick()
	if steps := stepsUntil(t, w, func() bool { return w.Tick() > start }); steps != 24 {
		t.Errorf("the tick came after 40 and %d steps", steps)
	}
}

func TestAOneSecondCooldownIs64Steps(t *testing.T) {
	w := onTheRoad(t)
	apply(t, w, use(CastBolt))
	if err := w.Apply(use(CastBolt)); !errors.Is(err, ErrCoolingDown) {
		t.Errorf("a second bolt gave %v", err)
	}
	if steps := stepsUntil(t, w, func() bool { return w.Apply(use(CastBolt)) == nil }); steps != 64 {
		t.Errorf("it took %d steps", steps)
	}
}

func TestTheWardDrainsOnEachStepAndEndsWhenManaRunsDry(t *testing.T) {
	w := onTheRoad(t)
	apply(t, w, Command{Op: SetMana, X: int32(2 * Point)}, use(CastWard))
	if steps := stepsUntil(t, w, func() bool { return !w.Avatar().Warded }); steps != 32 || w.Player().Mana != 0 {
		t.Errorf("two points of mana lasted %d steps, and left %v", steps, points(w.Player().Mana))
	}
	if w.Apply(use(CastHeal)) == nil {
		t.Error("a spell was cast with no mana")
	}
}

func TestHealing(t *testing.T) {
	w := onTheRoad(t)
	apply(t, w, Command{Op: SetHealth, X: int32(10 * Point)}, use(CastHeal))
	if p := w.Player(); points(p.Health) != 45 || points(p.Mana) != 35 {
		t.Errorf("health is %v and mana %v", points(p.Health), points(p.Mana))
	}
}

func TestAJumpIsHarmlessAndALongFallIsNot(t *testing.T) {
	w := onTheRoad(t)
	apply(t, w, Command{Op: Jump})
	if w.Apply(Command{Op: Jump}) == nil {
		t.Error("the player jumped in mid-air")
	}
	landed := func() bool { return !w.Avatar().Airborne }
	near(t, "steps in the air", float64(stepsUntil(t, w, landed)), 48, 1)
	near(t, "health after a jump", points(w.Player().Health), 100, 0)
	w.below.Avatar.Z += 36 * TileUnits
	w.Step()
	stepsUntil(t, w, landed)
	near(t, "health after falling 36 tiles", points(w.Player().Health), 65, 2)
}

func TestSwingsHitOnlyAheadAndBoltsAtADistance(t *testing.T) {
	w := onTheRoad(t)
	addBody(w, Wolf, Vec{X: 10 * TileUnits})
	addBody(w, Wolf, Vec{X: -10 * TileUnits})
	apply(t, w, use(Swing))
	if w.below.Bodies[0].Health != 10 || w.below.Bodies[1].Health != 30 {
		t.Errorf("after a swing: %+v", w.below.Bodies)
	}
	w.below.Bodies = nil
	addBody(w, Wolf, Vec{X: 30 * TileUnits})
	apply(t, w, use(CastBolt))
	run(w, 20)
	if w.below.Bodies[0].Health != 0 {
		t.Errorf("after a bolt: %+v", w.below.Bodies[0])
	}
}

func TestACreatureChasesAndKillsOnTheVeryStep(t *testing.T) {
	w := onTheRoad(t)
	addBody(w, Wolf, Vec{X: 60 * TileUnits})
	apply(t, w, Command{Op: SetHealth, X: int32(Point)})
	stepsUntil(t, w, func() bool { return w.Avatar().Hurt.Left > 0 })
	if !w.Dead() {
		t.Fatal("the blow did not kill")
	}
	run(w, 200)
	if !w.Dead() {
		t.Error("recovery brought the player back")
	}
}

func TestSceneryCannotBeWalkedThrough(t *testing.T) {
	w := plain(Forest, false)
	met := false
	apply(t, w, enter, Command{Op: Walk, X: 5, Y: 3})
	for range 4000 {
		ahead := w.Player().Pos.Plus(Vec{X: TileUnits, Y: TileUnits * 3 / 5})
		met = met || !ground.Free(w.current.worldMap.land, ahead)
		w.below.Bodies = nil
		w.Step()
		if !ground.Free(w.current.worldMap.land, w.Player().Pos) {
			t.Fatal("the player is inside something")
		}
	}
	if !met {
		t.Error("the walk met no tree, so that was not tested")
	}
}

func TestAnAmbushMustBeFoughtAndItsResultGoesBackToTheMap(t *testing.T) {
	w := ambushed(t)
	party := int(w.below.Ambush - 1)
	if p := w.Party(party); p.Errand != Fighting || w.Avatar().Ambushers != p.Strength {
		t.Fatalf("%d ambushers came of %+v", w.Avatar().Ambushers, p)
	}
	if err := w.Apply(leave); err == nil || err.Error() != "you cannot leave with an enemy so close" {
		t.Fatalf("leaving gave %v", err)
	}
	for i := range w.below.Bodies {
		w.below.Bodies[i].Health = 0
	}
	run(w, 128) // for the arrows to land
	apply(t, w, leave)
	if w.Party(party).Errand != Mustering || w.Parties() != 850 {
		t.Errorf("the beaten party is %+v", w.Party(party))
	}
}

func TestSettlementsAreSafe(t *testing.T) {
	w := newWorld(sharedMap(), 8192)
	run(w, 2*8192)
	if w.Below() {
		t.Fatal("the player was ambushed in town")
	}
	apply(t, w, enter)
	addBody(w, Wolf, Vec{X: 5 * TileUnits})
	run(w, 640)
	if w.Player().Health != FullHealth || w.Apply(leave) != nil {
		t.Error("the player was hurt in town, or could not leave")
	}
}

// BenchmarkStepWith16384Bodies stands wolves and boars in a chequered square, each in reach of an enemy.
func BenchmarkStepWith16384Bodies(b *testing.B) {
	w := plain(Open, true)
	apply(b, w, enter)
	for i := range int32(below.MaxBodies) {
		x, y := i%128, i/128
		addBody(w, Wolf+BodyKind((x+y)%2), Vec{X: (x*5 - 320) * TileUnits, Y: (y*5 + 100) * TileUnits})
	}
	for b.Loop() {
		for i := range w.below.Bodies {
			w.below.Bodies[i].Health = 100
		}
		w.Step()
	}
	b.ReportMetric(b.Elapsed().Seconds()*64/float64(b.N), "turns/op")
}

func TestFleeingLeavesTheBanditsTheirSurvivorsAndThePlayerTwoHoursPeace(t *testing.T) {
	w := stalked(0)
	stepsUntil(t, w, w.Below)
	w.below.Bodies = nil
	addBody(w, Bandit, Vec{X: 500 * TileUnits})
	apply(t, w, leave)
	if p := w.Party(0); p.Strength != 1 || p.Errand != Homebound {
		t.Errorf("one of three survived, and the party is %+v", p)
	}
	ticks := stepsUntil(t, w, func() bool { return w.prey().Exposed })
	near(t, "hours of peace", float64(ticks)/ticksPerHour, 2, 0.02)
}

func TestADroppedPlayerNeitherWalksNorJumps(t *testing.T) {
	w := onTheRoad(t)
	from := w.Player().Pos
	apply(t, w, Command{Op: SetStamina}, walkEast)
	run(w, 128)
	err := w.Apply(Command{Op: Jump})
	if err == nil || w.Player().Pos != from {
		t.Errorf("jumping gave %v, at %v", err, w.Player().Pos)
	}
}

func TestSteppingBackIntoACellBringsNoNewCreatures(t *testing.T) {
	w := plain(Town, true)
	apply(t, w, enter)
	for _, c := range []struct {
		cell  Cell
		fresh bool
	}{{plainStart.Offset(1, 0), true}, {plainStart, false}} {
		w.below.Bodies = nil
		w.current.state.Player.Pos = c.cell.Centre()
		w.Step()
		if (len(w.below.Bodies) > 0) != c.fresh {
			t.Errorf("%+v got %d bodies", c, len(w.below.Bodies))
		}
	}
}

func TestACliffCannotBeWalkedUp(t *testing.T) {
	w := onTheRoad(t)
	from := w.Player().Pos
	apply(t, w, walkEast)
	w.below.Avatar.Z -= 2 * TileUnits // so the ground ahead is a wall that high
	w.Step()
	if w.Player().Pos != from {
		t.Error("one step climbed two tiles")
	}
}
