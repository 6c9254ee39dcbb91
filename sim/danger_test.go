package sim

import (
	"testing"

	"tickmarch/sim/internal/realm"
)

func wantDanger(t *testing.T, w *World, when string, danger, harm bool) {
	t.Helper()
	hash := w.Hash()
	if w.InDanger() != danger || harmUnderWay(w) != harm {
		t.Errorf("%s: in danger: %v; harm under way: %v", when, w.InDanger(), harmUnderWay(w))
	}
	if w.Hash() != hash {
		t.Errorf("%s: asking changed the world", when)
	}
}

func TestAnEnemyAtHandIsADangerToTheLiving(t *testing.T) {
	w := windingUp(t, Wolf)
	wantDanger(t, w, "as it winds up", true, true)
	run(w, 23)
	wantDanger(t, w, "a step before it lands", true, true)
	w.Step()
	wantDanger(t, w, "after it, with the wolf still near", true, true)
	apply(t, w, Command{Op: SetHealth})
	same(t, "the dead are in danger", w.InDanger(), false)
}

func TestAFightBetweenOthersIsNoDanger(t *testing.T) {
	w := onTheRoad(t)
	addBody(w, Wolf, Vec{X: 200 * TileUnits})
	addBody(w, Boar, Vec{X: 205 * TileUnits})
	w.Step()
	wantEvents(t, w, WentBelow, WoundUp, WoundUp)
	wantDanger(t, w, "as they wind up", false, false)
}

func TestAnEnemyThatHuntsFromAfarIsADanger(t *testing.T) {
	w := onTheRoad(t)
	addBody(w, Wolf, Vec{X: 70 * TileUnits})
	w.Step()
	w.below.Bodies[0].Pos.X += 200 * TileUnits
	w.Step()
	wantDanger(t, w, "hunted", true, false)
	w.below.Bodies[0].Pos.X += 200 * TileUnits
	w.Step()
	wantDanger(t, w, "given up", false, false)
}

func TestAnAmbushIsADangerHoweverFarOffItIs(t *testing.T) {
	w := ambushed(t)
	for i := range w.below.Bodies {
		w.below.Bodies[i].Pos.X += 2000 * TileUnits
	}
	w.Step()
	wantDanger(t, w, "outrun", true, false)
	apply(t, w, leave)
	wantDanger(t, w, "fled", false, false)
}

func TestAFallIsHarmEvenOnTheWayUpAndUnderTheWard(t *testing.T) {
	w := onTheRoad(t)
	apply(t, w, Command{Op: Jump})
	wantDanger(t, w, "in a plain jump", false, false)
	apply(t, w, use(CastWard))
	lift(w, 13)
	wantDanger(t, w, "rising from a ledge", true, true)
}

func TestAFallAtATownsEdgeIsHarmIfWalkingOrStoppingLandsOutside(t *testing.T) {
	l := plainLand(Open, true)
	l.Terrain[plainStart] = Town
	m := finish(l)
	for _, c := range []struct {
		tilesOutside, walk int32
		harm               bool
	}{{-4, 0, false}, {-4, -1, false}, {-4, 1, true}, {4, -1, true}} {
		w := standOn(m)
		w.current.state.Player.Pos.X += uint32((512 + c.tilesOutside) * TileUnits)
		apply(t, w, enter, Command{Op: Walk, X: c.walk})
		lift(w, 40)
		if harmUnderWay(w) != c.harm {
			t.Errorf("wrong for %+v", c)
		}
	}
}

// stalked returns a world in which the player stands near where bandits lie in wait.
func stalked(cellsAway int) *World {
	w := withParties(realm.Party{Kind: Bandits, Errand: Lurking, Until: 9000, Strength: 3})
	ambush := w.Map().land.Haunts[0].Ambush
	w.realm.Parties[0].Pos = ambush.Centre()
	w.current.state.Player.Pos = ambush.Offset(cellsAway, 0).Centre()
	return w
}

func TestAChaseIsADangerThatGoingBelowDoesNotShakeOff(t *testing.T) {
	w := stalked(3)
	wantDanger(t, w, "unseen", false, false)
	run(w, 32)
	wantDanger(t, w, "chased", true, false)
	apply(t, w, enter)
	wantDanger(t, w, "chased, below", true, false)
	stepsUntil(t, w, func() bool { return w.Avatar().Ambushers == 3 })
	wantEvents(t, w, WentBelow, Ambushed)
}

func TestBanditsChaseOnlyWithinSixCellsOfTheirAmbush(t *testing.T) {
	for cells, caught := range map[int]bool{6: true, 7: false} {
		w := stalked(cells)
		run(w, 400)
		if w.Below() != caught {
			t.Errorf("%d cells away, caught: %v", cells, w.Below())
		}
	}
}

func harmUnderWay(w *World) bool { return w.Below() && w.below.CheckLeave().Refused() }
