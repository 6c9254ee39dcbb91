package sim

import (
	"slices"
	"testing"

	"tickmarch/sim/internal/below"
)

func TestEveryBandOfThreeHasAnArcher(t *testing.T) {
	for strength, archers := range []int{0, 0, 0, 1, 1, 2, 2} {
		ambush, lair := fightOnTheRoad(t), fightOnTheRoad(t)
		sandbox := onTheRoad(t)
		ambush.below.SpringAmbush(0, strength)
		lair.below.Garrison(lair.Player().Pos, strength)
		sandbox.below.SpringAmbush(0, strength)
		for _, w := range []*World{ambush, lair, sandbox} {
			if countBodies(w, Archer) != archers || w.Avatar().Ambushers != strength {
				t.Errorf("%d bandits are counted as %d, with %d archers", strength, w.Avatar().Ambushers, countBodies(w, Archer))
			}
		}
	}
}

func TestAnArrowIsDrawnForASecondAndHitsOnlyOneWhoStays(t *testing.T) {
	for way, health := range map[Vec]float64{{}: 86, {X: 1}: 86, {Y: 1}: 100} {
		w := fightOnTheRoad(t)
		addFoe(w, Archer, 72, 0)
		drew, loosed := awaitEvent(t, w, Drew), awaitEvent(t, w, Loosed)
		near(t, "steps of the draw", float64(loosed.Step-drew.Step), 64, 0)
		run(w, 16) // to react
		apply(t, w, Command{Op: Walk, X: way.X, Y: way.Y})
		run(w, 48)
		near(t, "health", points(w.Player().Health), health, 0.1)
	}
}

func TestADrawAndAnArrowAreHarmUnderWay(t *testing.T) {
	w := fightOnTheRoad(t)
	id := addFoe(w, Archer, 72, 0)
	awaitEvent(t, w, Drew)
	if !harmUnderWay(w) {
		t.Error("a draw is no harm")
	}
	awaitEvent(t, w, Loosed)
	w.below.Bodies[id] = below.Body{}
	if len(w.AppendArrows(nil)) != 1 || !harmUnderWay(w) || !w.InDanger() || w.Apply(leave) == nil {
		t.Error("a dead man's arrow is no harm")
	}
	awaitEvent(t, w, Struck)
	if len(w.AppendArrows(nil)) != 0 || w.InDanger() {
		t.Error("the arrow flies on")
	}
}

func TestAnArcherKeepsAwayButIsRunDownAndAWoundSpoilsHisShot(t *testing.T) {
	w := fightOnTheRoad(t)
	archer := func() *below.Body { return &w.below.Bodies[0] }
	way := func() Vec { return w.Player().Pos.To(archer().Pos) }
	addFoe(w, Archer, 10, 0)
	run(w, 400)
	if far := way().Len() / TileUnits; far < 44 || far > 80 {
		t.Errorf("he keeps %d tiles off", far)
	}
	steps := stepsUntil(t, w, func() bool {
		apply(t, w, Command{Op: Walk, X: way().X, Y: way().Y}, Command{Op: Face, X: way().X, Y: way().Y})
		return way().Len() < 10*TileUnits && archer().Windup > 1
	})
	w.AppendEvents(nil)
	apply(t, w, use(Swing))
	if e := awaitEvent(t, w, Loosed, Drew); steps > 6*64 || e.Kind != Drew {
		t.Errorf("he was caught in %d steps, and then %v", steps, e.Kind)
	}
}

func TestAnArcherBehindATreeMovesUntilHeCanHit(t *testing.T) {
	w := campaignOn(Forest, false, 0)
	var tree Prop
	for at, found := w.Player().Pos, false; !found; {
		at = at.Plus(Vec{X: PlotTiles * TileUnits})
		tree, found = w.Map().Prop(at)
	}
	apply(t, w, enter)
	w.current.state.Player.Pos = tree.Pos.Plus(Vec{X: -8 * TileUnits})
	w.below.Bodies = nil
	addFoe(w, Archer, 16, 0)
	start := w.Steps()
	if drew := awaitEvent(t, w, Drew); drew.Step < start+4 {
		t.Error("he drew on the tree")
	}
	if e := awaitEvent(t, w, Struck, Drew); e.Kind != Struck {
		t.Error("his first arrow missed")
	}
}

func TestKeepersComeTogetherAndAreAllBackAfterAVisitAbove(t *testing.T) {
	w := AtLair(0, 4, Outfit{Stamina: FullStamina})
	coin := w.Campaign().Coin
	w.current.state.Player.Pos = w.Player().Pos.Plus(Vec{X: -190 * TileUnits})
	keepers := func() []BodyInfo {
		return slices.DeleteFunc(w.AppendBodies(nil, CellUnits), func(b BodyInfo) bool { return b.Kind != Bandit && b.Kind != Archer })
	}
	run(w, 2)
	if slices.ContainsFunc(keepers(), func(b BodyInfo) bool { return b.Hunting }) {
		t.Fatal("they saw the player from afar")
	}
	w.below.Bodies[keepers()[0].ID].Target = 1 // the player, as after a bolt
	run(w, 2)
	if slices.ContainsFunc(keepers(), func(b BodyInfo) bool { return !b.Hunting }) {
		t.Error("one was drawn off alone")
	}
	for _, b := range keepers()[1:] {
		w.below.Bodies[b.ID] = below.Body{}
	}
	apply(t, w, leave, enter)
	if len(keepers()) != 4 || w.Campaign().Coin != coin {
		t.Errorf("%d keepers are back, and the coin went from %d to %d", len(keepers()), coin, w.Campaign().Coin)
	}
}

func guardOf(w *World) (guard BodyInfo) {
	for _, b := range w.AppendBodies(nil, CellUnits) {
		if b.Kind == Bodyguard {
			guard = b
		}
	}
	return guard
}

func guardedOnTheRoad(t *testing.T) *World {
	w := fightOnTheRoad(t)
	w.campaign.Cart.Owned[GuardGear] = 1
	apply(t, w, lowerBlock)
	w.Step()
	return w
}

func TestTheGuardFollowsIsSafeFromThePlayerAndGoesWhenDismissed(t *testing.T) {
	w := guardedOnTheRoad(t)
	apply(t, w, use(Swing), use(CastBolt), Command{Op: Walk, X: -1})
	run(w, 640)
	if g := guardOf(w); g.Health != 80 || g.Hostile || w.Player().Pos.To(g.Pos).Len() > 15*TileUnits || w.InDanger() {
		t.Errorf("the guard is %+v", g)
	}
	apply(t, w, Command{Op: Dismiss})
	w.Step()
	if countBodies(w, Bodyguard) != 0 {
		t.Error("he stays")
	}
}

func TestTheGuardsWoundsMendOnlyWithTime(t *testing.T) {
	w := guardedOnTheRoad(t)
	w.below.Bodies[guardOf(w).ID].Health = 5
	w.Step()
	for _, c := range []struct{ ticks, health int }{{0, 0}, {700, 25}, {0, 25}, {2000, 80}} {
		apply(t, w, leave)
		run(w, c.ticks)
		apply(t, w, enter)
		w.Step()
		near(t, "the guard's health", float64(guardOf(w).Health), float64(c.health), 0)
		if down := w.Avatar().GuardDown; down != (c.health == 0) {
			t.Errorf("with %d health, down is %v", c.health, down)
		}
	}
}

func TestTheGuardFightsButWinsNoLairAlone(t *testing.T) {
	for haunt := range 8 {
		w := AtLair(haunt, 3, Outfit{Stamina: FullStamina, Guard: true})
		for range 90 * 64 {
			apply(t, w, Command{Op: SetHealth, X: int32(FullHealth)})
			w.Step()
		}
		left := 0
		for _, b := range w.AppendBodies(nil, CellUnits) {
			if b.Kind == Bandit || b.Kind == Archer {
				left += b.Health
			}
		}
		if left == 0 || left > 130 {
			t.Errorf("lair %d: the keepers have %d health left of 180", haunt, left)
		}
	}
}
