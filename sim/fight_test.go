package sim

import (
	"errors"
	"testing"

	"tickmarch/sim/internal/below"
)

func TestEachActionHasItsManaAndCooldown(t *testing.T) {
	for _, c := range []struct {
		action Action
		mana   float64
		steps  int
	}{{Swing, 0, 32}, {CastBolt, 8, 64}, {CastHeal, 15, 256}, {CastWard, 0, 16}} {
		w := onTheRoad(t)
		apply(t, w, Command{Op: SetHealth, X: int32(Point)}, use(c.action))
		near(t, c.action.String()+": mana", 50-points(w.Player().Mana), c.mana, 0)
		if c.action == CastWard {
			apply(t, w, use(CastWard)) // drops it
		}
		steps := stepsUntil(t, w, func() bool { return w.Apply(use(c.action)) == nil })
		near(t, c.action.String()+": cooldown", float64(steps), float64(c.steps), 0)
	}
}

func TestASpellNeedsAllItsMana(t *testing.T) {
	w := onTheRoad(t)
	apply(t, w, Command{Op: SetMana, X: int32(8*Point - 1)})
	err := w.Apply(use(CastBolt))
	if err == nil {
		t.Error("a bolt was cast for under 8 mana")
	}
	apply(t, w, Command{Op: SetMana, X: int32(8 * Point)}, use(CastBolt))
}

func TestHealingStopsAtFullHealth(t *testing.T) {
	w := onTheRoad(t)
	apply(t, w, Command{Op: SetHealth, X: int32(90 * Point)}, use(CastHeal))
	near(t, "health", points(w.Player().Health), 100, 0)
}

func TestTheSwordDoes20ToEveryEnemyJustAhead(t *testing.T) {
	w := onTheRoad(t)
	for _, tiles := range []Vec{{X: 8, Y: 4}, {X: 11, Y: -2}, {X: 13}, {X: 2, Y: 8}} {
		addBody(w, Boar, Vec{X: tiles.X * TileUnits, Y: tiles.Y * TileUnits})
	}
	addBody(w, Villager, Vec{X: 5 * TileUnits})
	apply(t, w, use(Swing))
	for i, want := range []int16{30, 30, 50, 50, 20} {
		if got := w.below.Bodies[i].Health; got != want {
			t.Errorf("body %d has %d health, want %d", i, got, want)
		}
	}
}

func TestABoltDoes30WhereYouAim(t *testing.T) {
	for _, c := range []struct {
		aim    Command
		health int16
	}{{Command{Op: Face, X: -1}, 20}, {Command{Op: Face, X: 1}, 50}, {Command{Op: Face, X: -1, Z: DirectionUnits}, 50}} {
		w := onTheRoad(t)
		addBody(w, Boar, Vec{X: -30 * TileUnits})
		apply(t, w, c.aim, use(CastBolt))
		run(w, 30)
		if got := w.below.Bodies[0].Health; got != c.health {
			t.Errorf("aimed by %+v, it left %d health", c.aim, got)
		}
	}
}

// windingUp returns a world in which an enemy, just under 7 tiles to the east, has begun its blow.
func windingUp(t *testing.T, kind BodyKind) *World {
	w := onTheRoad(t)
	addBody(w, kind, Vec{X: 7*TileUnits - 1})
	w.Step()
	return w
}

func TestABeastWindsUpBeforeItStrikes(t *testing.T) {
	for kind, damage := range map[BodyKind]float64{Wolf: 5, Boar: 9} {
		w := windingUp(t, kind)
		near(t, "steps of warning", float64(stepsUntil(t, w, func() bool { return !w.Rested() })), 24, 0)
		near(t, "damage", 100-points(w.Player().Health), damage, 0)
	}
}

func TestABlowMissesIfYouStepBack(t *testing.T) {
	w := windingUp(t, Wolf)
	apply(t, w, Command{Op: Walk, X: -1})
	run(w, 8)
	apply(t, w, Command{Op: Walk})
	run(w, 16)
	if w.below.Bodies[0].Windup != 0 || w.Player().Health != FullHealth {
		t.Errorf("the blow of %+v left %v health", w.below.Bodies[0], points(w.Player().Health))
	}
}

func TestTheWardLetsAQuarterThroughUntilItIsDropped(t *testing.T) {
	for casts, damage := range map[int]float64{1: 2.25, 2: 9} {
		w := windingUp(t, Boar)
		for range casts {
			apply(t, w, use(CastWard))
		}
		run(w, 24)
		near(t, "damage of a boar's 9", 100-points(w.Player().Health), damage, 0)
	}
}

func TestLeavingKeepsCooldowns(t *testing.T) {
	w := onTheRoad(t)
	apply(t, w, use(CastBolt))
	run(w, 10)
	apply(t, w, leave, enter)
	err := w.Apply(use(CastBolt))
	if left := w.Avatar().Cooldowns[CastBolt].Left; !errors.Is(err, ErrCoolingDown) || left != 54 {
		t.Errorf("got %v, with %d steps left", err, left)
	}
}

func TestYouCannotLeaveWithin96TilesOfALivingEnemy(t *testing.T) {
	for _, c := range []struct {
		tiles  int32
		health int16
		leaves bool
	}{{96, 1, false}, {97, 1, true}, {5, 0, true}} {
		w := onTheRoad(t)
		addBody(w, Boar, Vec{X: c.tiles * TileUnits})
		w.below.Bodies[0].Health = c.health
		danger := w.InDanger()
		err := w.Apply(leave)
		if (err == nil) != c.leaves || danger == c.leaves {
			t.Errorf("%+v: leaving gave %v; in danger: %v", c, err, danger)
		}
	}
}

func lift(w *World, tiles int32) {
	w.below.Avatar.Z += tiles * TileUnits
	w.Step()
}

func TestOnlyAFallOfOver15TilesOutsideASettlementHurts(t *testing.T) {
	for _, c := range []struct {
		terrain Terrain
		tiles   int32
		hurts   bool
	}{{Open, 15, false}, {Open, 16, true}, {Town, 60, false}, {Village, 60, false}} {
		w := plain(c.terrain, true)
		apply(t, w, enter)
		lift(w, c.tiles)
		foreseen := harmUnderWay(w)
		stepsUntil(t, w, func() bool { return !w.Avatar().Airborne })
		if hurt := w.Player().Health < FullHealth; hurt != c.hurts || foreseen != c.hurts || harmUnderWay(w) {
			t.Errorf("%+v: hurt: %v; foreseen: %v", c, hurt, foreseen)
		}
	}
}

func TestWolvesAndBoarsLiveInTheWildAndVillagersInSettlements(t *testing.T) {
	for _, c := range []struct {
		terrain Terrain
		road    bool
		kind    BodyKind
	}{{Forest, false, Wolf}, {Snow, false, Wolf}, {Open, false, Boar}, {Swamp, false, Boar}, {Town, true, Villager}, {Mountain, true, below.Gone}} {
		w := plain(c.terrain, c.road)
		apply(t, w, enter)
		bodies := w.AppendBodies(nil, CellUnits)
		if (len(bodies) == 0) != (c.kind == below.Gone) || len(bodies) > 0 && bodies[0].Kind != c.kind {
			t.Errorf("%+v holds %+v", c, bodies)
		}
	}
}

func TestEnteringHaltsTheMarchInTheSameCellAndSlowsTheDay64Times(t *testing.T) {
	w := plain(Open, true)
	marchEast(t, w, 5)
	apply(t, w, enter)
	run(w, 640)
	if p := w.Player(); p.RouteLeft != 0 || p.Pos.Cell() != plainStart || w.Tick() != 2731+10 {
		t.Errorf("on tick %d the player is %+v", w.Tick(), p)
	}
}
