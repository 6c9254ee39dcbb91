package sim

import (
	"errors"
	"math"
	"slices"
	"testing"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/land"
)

const ticksPerHour = 8192.0 / 24

func TestMarchSpeedAndPriceFollowTheWeight(t *testing.T) {
	for _, c := range []struct {
		terrain Terrain
		road    bool
		weight  float64
	}{{Mountain, true, 1}, {River, true, 1}, {Town, false, 1}, {Village, false, 1}, {Field, false, 2}, {Open, false, 2}, {Forest, false, 2.5}, {Snow, false, 3}, {Desert, false, 3}, {Swamp, false, 4}, {Mountain, false, 5}} {
		w := plain(c.terrain, c.road)
		marchEast(t, w, 8)
		legs := w.AppendForecasts(nil, nil)
		ticks := stepsUntil(t, w, func() bool { return w.Player().RouteLeft == 0 })
		near(t, c.terrain.String()+": cells an hour", 8/(float64(ticks)/ticksPerHour), 8/math.Sqrt(c.weight), 0.02)
		near(t, c.terrain.String()+": stamina a cell", (110-points(w.Player().Stamina))/8, 2*c.weight, 0.001)
		near(t, "the arrival that was promised", float64(legs[7].Arrival), float64(w.Tick()), 1)
		near(t, "the cost that was promised", points(Points(legs[7].Stamina)), 110-points(w.Player().Stamina), 0.001)
	}
}

func TestAFreshWalkerDrops(t *testing.T) {
	for road, hours := range map[bool]float64{true: 6.875, false: 4.86} {
		w := plain(Open, road)
		marchEast(t, w, 90)
		ticks := stepsUntil(t, w, func() bool { return w.Player().RouteLeft == 0 })
		near(t, "hours marched", float64(ticks)/ticksPerHour, hours, 0.004)
		if w.Player().Stamina != 0 || w.Apply(Command{Op: March, Route: []Cell{w.Player().Pos.Cell()}}) == nil {
			t.Errorf("the walker halted with %v stamina, or could march on", points(w.Player().Stamina))
		}
	}
}

func TestEightHoursOfRestBuyTheBarsBack(t *testing.T) {
	w := newWorld(sharedMap(), 0)
	apply(t, w, Command{Op: SetStamina}, Command{Op: SetMana}, Command{Op: SetHealth, X: 1})
	run(w, 1024)
	p := w.Player()
	near(t, "health after three hours", points(p.Health), 37.5, 1e-6)
	near(t, "mana after three hours", points(p.Mana), 18.75, 0)
	near(t, "stamina after three hours", points(p.Stamina), 41.25, 0)
	if ticks := 1024 + stepsUntil(t, w, w.Rested); ticks != 2731 {
		t.Errorf("the rest took %d ticks; eight hours are 2731", ticks)
	}
}

func TestTheDeadDoNotRecoverOrObey(t *testing.T) {
	w := newWorld(sharedMap(), 0)
	apply(t, w, Command{Op: SetHealth})
	run(w, 100)
	if !w.Dead() || w.Apply(Command{Op: SetHealth, X: 1}) == nil {
		t.Error("the player came back to life")
	}
}

func TestTimeInCellCountsEvery32Ticks(t *testing.T) {
	w := newWorld(sharedMap(), 0)
	run(w, 320)
	if w.Player().InCell != 320 {
		t.Errorf("after 320 ticks it is %d", w.Player().InCell)
	}
	marchEast(t, w, 1)
	run(w, 64)
	if w.Player().InCell > 32 {
		t.Errorf("in a new cell it is %d", w.Player().InCell)
	}
}

func TestBadRoutesAreRefusedAndChangeNothing(t *testing.T) {
	w := newWorld(sharedMap(), 0)
	here := w.Player().Pos.Cell()
	before := w.Hash()
	for _, route := range [][]Cell{nil, {MapSide * MapSide}, {here.Offset(1, 0), here.Offset(3, 0)}} {
		if w.Apply(Command{Op: March, Route: route}) == nil {
			t.Errorf("%v was accepted", route)
		}
	}
	if err := w.Apply(Command{Op: March, Route: []Cell{here.Offset(2, 0)}}); !errors.Is(err, ErrRouteLeftBehind) || w.Hash() != before {
		t.Errorf("got %v, or the world changed", err)
	}
}

func TestARouteLeavesTheStraightLineForACheaperRoad(t *testing.T) {
	w := plain(Swamp, true)
	from := w.Player().Pos.Cell().Offset(0, 3)
	route := w.Map().Route(from, from.Offset(40, 0))
	offRoad := slices.DeleteFunc(slices.Clone(route), func(c Cell) bool { return w.Map().At(c).Weight == 2 })
	if len(offRoad) != 5 || route[len(route)-1] != from.Offset(40, 0) {
		t.Errorf("%d of the route's %d cells are swamp", len(offRoad), len(route))
	}
}

func TestTheGeneratedMapHasEveryTerrainAndRoadsToAllSettlements(t *testing.T) {
	m := sharedMap()
	var cells [Town + 1]int
	bridges := 0
	for c := range Cell(MapSide * MapSide) {
		info := m.At(c)
		cells[info.Terrain]++
		if info.Terrain == River && info.Roads != 0 {
			bridges++
		}
		if info.Terrain == Sea && info.Roads == 0 && (info.Weight != 0 || m.Connected(c, c)) {
			t.Fatalf("the sea at %d can be crossed", c)
		}
	}
	if slices.Contains(cells[:], 0) || bridges == 0 {
		t.Errorf("cells by terrain: %v; bridges: %d", cells, bridges)
	}
	names := map[string]bool{}
	for i := range m.Settlements() {
		name, at := m.Settlement(i)
		if names[name] || m.At(at).Roads == 0 {
			t.Errorf("%s is named twice or has no road", name)
		}
		names[name] = true
	}
	if w := newWorld(m, 0); w.Tick() != clock.Tick(2731) || !m.At(w.Player().Pos.Cell()).Terrain.Settled() {
		t.Error("the game does not start in a settlement on tick 2731")
	}
}

func TestThePlayerStartsFreshInTheCapitalAtEight(t *testing.T) {
	w := newWorld(sharedMap(), 0)
	p := w.Player()
	_, capital := w.Map().Settlement(int(w.Map().land.Capital))
	if p.Pos != capital.Centre() || string(w.Tick().AppendClock(nil)) != "08:00" {
		t.Errorf("the game starts at %v on tick %d", p.Pos, w.Tick())
	}
	if points(p.Health) != 100 || points(p.Mana) != 50 || points(p.Stamina) != 110 {
		t.Errorf("the bars start as %+v", p)
	}
}

func TestTheMapWrapsAtItsEdges(t *testing.T) {
	w := plain(Open, false)
	route := w.Map().Route(CellAt(1021, 500), CellAt(2, 500))
	apply(t, w, Command{Op: March, Route: route})
	stepsUntil(t, w, func() bool { return w.Player().RouteLeft == 0 })
	if len(route) != 5 || w.Player().Pos.Cell() != CellAt(2, 500) || len(w.Map().Route(CellAt(9, 1), CellAt(9, 1022))) != 3 {
		t.Errorf("a march of %d cells ended at %v", len(route), w.Player().Pos)
	}
}

func TestADiagonalMarchIsNoFasterOrCheaper(t *testing.T) {
	w := plain(Open, false)
	apply(t, w, Command{Op: March, Route: w.Map().Route(plainStart, plainStart.Offset(8, -8))})
	ticks := stepsUntil(t, w, func() bool { return w.Player().RouteLeft == 0 })
	near(t, "hours", float64(ticks)/ticksPerHour, 2, 0.01)
	near(t, "stamina", 110-points(w.Player().Stamina), 8*math.Sqrt2*4, 0.01)
}

func TestNoRouteCutsACornerOfWater(t *testing.T) {
	l := plainLand(Open, false)
	l.Terrain[plainStart.Offset(1, 0)] = Sea
	w := standOn(finish(l))
	for _, goal := range []Cell{plainStart.Offset(1, 1), plainStart.Offset(1, -1)} {
		if len(w.Map().Route(plainStart, goal)) != 2 || len(w.Map().Route(goal, plainStart)) != 2 {
			t.Errorf("the route to or from %v cuts the corner", goal)
		}
		for _, route := range [][]Cell{{goal}, {plainStart, goal}} {
			err := w.Apply(Command{Op: March, Route: route})
			if err == nil {
				t.Errorf("%v cuts the corner, and was accepted", route)
			}
		}
	}
}

func TestWaterIsCrossedOnlyByBridge(t *testing.T) {
	l := plainLand(Open, true)
	for y := range MapSide {
		l.Terrain[CellAt(plainStart.X()+1, y)] = River
	}
	l.Terrain[CellAt(500, 500)] = Sea
	w := standOn(finish(l))
	from := plainStart.Offset(0, 5)
	route := w.Map().Route(from, from.Offset(2, 0))
	wet := slices.DeleteFunc(route, func(c Cell) bool { return w.Map().At(c).Terrain != River })
	if !slices.Equal(wet, []Cell{plainStart.Offset(1, 0)}) {
		t.Errorf("the route crosses the river at %v", wet)
	}
	if w.Map().Route(from, from.Offset(1, 0)) != nil || w.Map().Route(from, CellAt(500, 500)) != nil {
		t.Error("a route leads into water")
	}
	w.current.state.Player.Pos = from.Centre()
	apply(t, w, enter, walkEast)
	for range 2500 {
		w.below.Bodies = nil
		w.Step()
	}
	if w.Player().Pos.Cell() != from {
		t.Error("the player walked into the river below")
	}
}

func TestNothingRecoversOnTheMove(t *testing.T) {
	for _, under := range []bool{false, true} {
		w := plain(Open, true)
		apply(t, w, Command{Op: SetHealth, X: int32(Point)}, Command{Op: SetMana})
		marchEast(t, w, 20)
		if under {
			apply(t, w, enter, walkEast)
		}
		run(w, 256)
		if p := w.Player(); p.Health != Point || p.Mana != 0 {
			t.Errorf("below: %v; the bars rose to %+v", under, p)
		}
	}
}

func TestABarCanBeSetOnlyWithinItsRange(t *testing.T) {
	for op, full := range map[Op]int32{SetHealth: 100, SetMana: 50, SetStamina: 110} {
		w := plain(Open, true)
		apply(t, w, Command{Op: op, X: full * int32(Point)})
		for _, value := range []int32{-1, full*int32(Point) + 1} {
			err := w.Apply(Command{Op: op, X: value})
			if err == nil {
				t.Errorf("operation %d took %d", op, value)
			}
		}
	}
}

func TestEachCommandWorksOnlyInItsOwnWorld(t *testing.T) {
	for _, c := range []struct {
		op           Op
		above, below bool
	}{
		{March, true, false}, {Enter, true, false}, {Halt, true, true}, {SetHealth, true, true}, {SetMana, true, true}, {SetStamina, true, true},
		{Leave, false, true}, {Walk, false, true}, {Face, false, true}, {Jump, false, true}, {Use, false, true},
	} {
		command := Command{Op: c.op, Route: []Cell{plainStart}}
		above := plain(Open, true).Apply(command)
		below := onTheRoad(t).Apply(command)
		if (above == nil) != c.above || (below == nil) != c.below {
			t.Errorf("operation %d gave %v above and %v below", c.op, above, below)
		}
	}
}

func TestARoutePricesADiagonalAtItsLength(t *testing.T) {
	l := plainLand(Open, false)
	l.Terrain[plainStart.Offset(1, 0)] = Forest
	// Through the forest costs 9 stamina, and two diagonals round it 11.3.
	route := finish(l).Route(plainStart, plainStart.Offset(2, 0))
	if !slices.Equal(route, []Cell{plainStart.Offset(1, 0), plainStart.Offset(2, 0)}) {
		t.Errorf("the route is %v", route)
	}
}

func TestALoadedRouteThatLeadsIntoWaterEndsAtTheShore(t *testing.T) {
	l := plainLand(land.Open, false)
	water := plainStart.Offset(1, 0)
	l.Terrain[water] = land.Sea
	w := standOn(finish(l))
	w.current.state.Player.Route = []Cell{water}
	run(w, 200)
	if p := w.Player(); p.RouteLeft != 0 || p.Pos == water.Centre() {
		t.Errorf("the player is %+v", p)
	}
}
