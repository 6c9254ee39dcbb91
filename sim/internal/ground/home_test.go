package ground

import (
	"testing"

	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/test/expect"
)

func TestHomeHasOnlyTheWallsThatWereBuiltAndTheirGatesAreOpen(t *testing.T) {
	m := country()
	flow := Flow{Ground: &Baked{Map: m}}
	gate, out := GateToward(m, fixed.Vec{X: -9, Y: 1})
	expect.Equal(t, "the way out", out, fixed.Vec{X: -fixed.Unit})
	wall := gate.Plus(tiles(0, 40))
	outside, inside := wall.Plus(tiles(-6, 0)), wall.Plus(tiles(6, 0))
	for _, level := range []int{0, 1, 0, 2, 3} { // One cache serves them all.
		flow.SetHome(HomeWithWalls(level))
		free := []bool{flow.Ground.Free(wall), flow.Ground.Floor().Free(wall), flow.Toward(outside, inside) == inside}
		expect.Slice(t, "the line of the wall is open", free, level == 0, level == 0, level == 0)
		expect.Equal(t, "the gate is open", flow.Ground.Free(gate), true)
	}
}

func TestHomesWallsChangeNoOtherSettlement(t *testing.T) {
	m := country()
	for _, s := range m.Settlements[1:] {
		expect.Equal(t, "defence", HomeWithWalls(1).DefenceOf(m, s.Cell), DefenceOf(m, s.Cell))
	}
	expect.Equal(t, "open country", HomeWithWalls(3).DefenceOf(m, land.Cell(5)), Undefended)
}
