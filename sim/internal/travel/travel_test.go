package travel

import (
	"fmt"
	"math"
	"sync"
	"testing"

	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/test/expect"
	"tickmarch/sim/internal/test/testmap"
)

const plenty Time = math.MaxInt32

var cell = testmap.Cell

// hills is the valley with one mountain, just east of cell(5, 5).
var hills = sync.OnceValue(func() *land.Map {
	d := testmap.DraftValley()
	d.Terrain[cell(6, 5)] = land.Mountain
	return d.Finish()
})

func fresh(at land.Cell) Walker { return Walker{Pos: at.Centre(), Stamina: FullStamina} }

func TestTheBarsHold100And50And110Points(t *testing.T) {
	expect.Slice(t, "bars", []Points{FullHealth, FullMana, FullStamina}, 100*Point, 50*Point, 110*Point)
}

func TestAnHourOnTheRoadGoesEightCellsFor16Stamina(t *testing.T) {
	const threeHours = 1024 * Tick
	w := fresh(cell(0, 0))
	left, stop := w.Toward(hills(), cell(29, 0), threeHours, Unburdened)
	expect.Equal(t, "stop", stop, OutOfTime)
	expect.Equal(t, "time left", left, 0)
	expect.Near(t, "past the 24th cell", cell(24, 0).Centre().To(w.Pos).X, 0, 100)
	expect.Near(t, "stamina", w.Stamina, (110-48)*Point, 200)
}

func TestAMarchCostsTheSameInEveryDirection(t *testing.T) {
	for way := range land.Compass {
		start := cell(15, 10)
		w := fresh(start)
		left, stop := w.Toward(hills(), land.Neighbour(start, way), plenty, Unburdened)
		thousandths := []int64{1000, 1414}[way%2]
		expect.Equal(t, "stop", stop, Arrived)
		expect.Equal(t, "place", w.Pos, land.Neighbour(start, way).Centre())
		expect.Near(t, "thousandths of the price of 4", int64(FullStamina-w.Stamina)*250/int64(Point), thousandths, 0)
		expect.Near(t, "ticks", int64((plenty-left)/Tick), 60*thousandths/1000, 1)
	}
}

func TestEachHalfOfAStepIsPricedByItsOwnCell(t *testing.T) {
	for _, ends := range [][2]land.Cell{{cell(5, 5), cell(6, 5)}, {cell(6, 5), cell(5, 5)}, {cell(6, 6), cell(6, 5)}} {
		w := fresh(ends[0])
		left, _ := w.Toward(hills(), ends[1], plenty, Unburdened)
		expect.Equal(t, "price", FullStamina-w.Stamina, (2+5)*Point)
		expect.Equal(t, "ticks", (plenty-left)/Tick, 77)
	}
}

func TestAMarchGoesDiagonallyFirst(t *testing.T) {
	w := fresh(cell(10, 10))
	w.Toward(hills(), cell(15, 12), 171*Tick, Unburdened)
	expect.Equal(t, "after two diagonal steps", w.Pos.Cell(), cell(12, 12))
}

func TestABurdenRaisesThePriceAndLeavesTheSpeed(t *testing.T) {
	light, heavy := fresh(cell(0, 0)), fresh(cell(0, 0))
	lightLeft, _ := light.Toward(hills(), cell(2, 0), plenty, 32)
	heavyLeft, _ := heavy.Toward(hills(), cell(2, 0), plenty, 96)
	expect.Slice(t, "stamina", []Points{light.Stamina, heavy.Stamina}, 108*Point, 104*Point)
	expect.Equal(t, "time left", heavyLeft, lightLeft)
}

func TestAWalkerGoesJustAsFarAsTheStaminaPaysFor(t *testing.T) {
	for stamina, quarters := range map[Points]int32{0: 0, Point / 2: 1, 2 * Point: 4} {
		w := Walker{cell(0, 0).Centre(), stamina}
		_, stop := w.Toward(hills(), cell(1, 0), plenty, Unburdened)
		expect.Equal(t, "stop", stop, Spent)
		expect.Equal(t, "walker", w, Walker{Pos: cell(0, 0).Centre().Plus(fixed.Vec{X: quarters * land.CellUnits / 4})})
	}
}

func TestDeepWaterStopsAMarchAtItsEdge(t *testing.T) {
	w := fresh(cell(-9, 0))
	left, stop := w.Toward(hills(), cell(-11, 0), 100*Tick, Unburdened)
	expect.Equal(t, "stop", stop, Blocked)
	expect.Equal(t, "ticks left", left/Tick, 69)
	expect.Equal(t, "cell", w.Pos.Cell(), cell(-9, 0))
}

func TestAWalkerAtTheGoalUsesNoTime(t *testing.T) {
	w := fresh(cell(3, 0))
	left, stop := w.Toward(hills(), cell(3, 0), Tick, Unburdened)
	expect.Equal(t, "stop", stop, Arrived)
	expect.Equal(t, "time left", left, Tick)
}

func TestSpeedFallsWithTheRootOfTheWeight(t *testing.T) {
	for weight, want := range map[land.Weight]int32{0: 0, 2: 1536, 4: 1086, 8: 768, 10: 686} {
		expect.Equal(t, fmt.Sprint("a step at weight ", weight), StepLength(weight), want)
	}
}

func TestBurdenIsSkillTimesOverload(t *testing.T) {
	for of, want := range map[[2]uint8]Burden{{0, 6}: 64, {0, 7}: 65, {0, 255}: 96, {32, 0}: 32, {16, 255}: 72} {
		expect.Equal(t, fmt.Sprint("skill and sacks ", of), BurdenOf(of[0], of[1]), want)
	}
}

func TestEightHoursFillAnyBar(t *testing.T) {
	for _, full := range []Points{FullHealth, FullMana, FullStamina} {
		expect.Equal(t, "ticks from empty", TicksToFill(0, full), 2731)
		expect.Equal(t, "ticks from nearly full", TicksToFill(full-1, full), 1)
		expect.Equal(t, "ticks from full", TicksToFill(full, full), 0)
		bar := Points(0)
		Recover(&bar, full, 1024)
		expect.Equal(t, "after three hours", bar, full/8*3)
		Recover(&bar, full, 1707)
		expect.Equal(t, "after eight", bar, full)
	}
}

func TestARoadTakesACampAfterEach55Cells(t *testing.T) {
	for cells, want := range map[int]int{8: 60, 55: 412, 56: 420 + 480, 110: 825 + 480, 111: 832 + 960} {
		expect.Equal(t, fmt.Sprint(cells, " cells"), RoadMinutes(cells), want)
	}
}

func TestAWayIsReadFromEitherEnd(t *testing.T) {
	for _, way := range []Way{{Cells: []land.Cell{1, 2, 3}}, {Cells: []land.Cell{3, 2, 1}, LastFirst: true}} {
		var cells []land.Cell
		for range 3 {
			var next land.Cell
			next, way = way.Next()
			cells = append(cells, next)
		}
		expect.Slice(t, "cells", cells, 1, 2, 3)
		expect.Slice(t, "the rest", way.Cells)
	}
}

func TestAShortCampRestsForTheWayAndOnePoint(t *testing.T) {
	camp := func(burden Burden, cells ...land.Cell) int {
		return int(ShortCamp(hills(), cell(0, 0).Centre(), Way{Cells: cells}, burden))
	}
	expect.Equal(t, "for 11 points", camp(Unburdened, cell(2, 0), cell(5, 0)), 274)
	expect.Equal(t, "for 16 points", camp(96, cell(5, 0)), 398)
	expect.Equal(t, "for 109 points", camp(Unburdened, cell(54, 0)), 2706)
	expect.Equal(t, "for more than a bar", camp(Unburdened, cell(55, 0)), 0)
	expect.Equal(t, "for a way into water", camp(Unburdened, cell(-11, 0)), 0)
}

func TestARestBeforeAWayMakesUpOnlyWhatTheBarLacks(t *testing.T) {
	rest := func(stamina Points, to land.Cell) int {
		w := Walker{Pos: cell(0, 0).Centre(), Stamina: stamina}
		return int(RestBefore(hills(), w, Way{Cells: []land.Cell{to}}, Unburdened))
	}
	expect.Equal(t, "with nothing", rest(0, cell(5, 0)), 274)
	expect.Equal(t, "with 5 of the 11 points", rest(5*Point, cell(5, 0)), 149)
	expect.Equal(t, "with enough", rest(12*Point, cell(5, 0)), 0)
	expect.Equal(t, "for more than a bar", rest(0, cell(55, 0)), int(TicksToFill(0, FullStamina)))
}

func TestTheFirstCellsOfAWayAreTheSameHoweverItIsStored(t *testing.T) {
	expect.Slice(t, "in order", Way{Cells: []land.Cell{1, 2, 3}}.First(2).Cells, 1, 2)
	expect.Slice(t, "last first", Way{Cells: []land.Cell{3, 2, 1}, LastFirst: true}.First(2).Cells, 2, 1)
}

func TestTheWholeWalkerIsSaved(t *testing.T) {
	expect.Saved(t, func(c *codec.Codec, w *Walker) { w.Describe(c) })
}
