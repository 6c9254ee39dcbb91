package ground

import (
	"fmt"
	"iter"
	"slices"
	"sync"
	"testing"

	"github.com/cespare/xxhash/v2"

	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/test/expect"
	"tickmarch/sim/internal/test/testmap"
)

var (
	cell   = testmap.Cell
	bridge = cell(-10, 0)
	wilds  = []land.Terrain{land.Open, land.Field, land.Forest, land.Snow, land.Desert, land.Swamp, land.Mountain}
)

// patchOf is the middle of three by three cells of a terrain.
func patchOf(terrain land.Terrain) land.Cell { return cell(3*int(terrain), 10) }

// country is the valley with a patch of each terrain, a bridge, a diagonal road and a lair on a road.
var country = sync.OnceValue(func() *land.Map {
	d := testmap.DraftValley()
	for _, terrain := range wilds {
		d.Fill(terrain, patchOf(terrain).Offset(-1, -1), 3, 3)
	}
	d.Settle(land.Village, cell(-15, 0))
	d.Join(testmap.Home, 5)
	d.Join(testmap.Town, testmap.SouthVillage)
	d.Haunts[testmap.FarHaunt].Lair = cell(81, 0)
	return d.Finish()
})

func tiles(x, y int32) fixed.Vec { return fixed.Vec{X: x * tile, Y: y * tile} }

func in(c land.Cell, x, y int32) land.Pos { return c.Centre().Plus(tiles(x, y)) }

// across yields places all over a cell, so many tiles apart.
func across(c land.Cell, spacing int32) iter.Seq[land.Pos] {
	return func(yield func(land.Pos) bool) {
		n := 1024 / spacing
		for i := range n * n {
			if !yield(in(c, i%n*spacing-512, i/n*spacing-512)) {
				return
			}
		}
	}
}

// The ground is never stored, so old saves and replays stand on whatever this package computes.
func TestTheGroundIsThatOfTheFirstRelease(t *testing.T) {
	m := country()
	cells := []land.Cell{bridge, cell(-9, 3), cell(45, 4), cell(81, 0), cell(50, 10)}
	for _, terrain := range wilds {
		cells = append(cells, patchOf(terrain), patchOf(terrain).Offset(1, 1))
	}
	for _, s := range m.Settlements {
		cells = append(cells, s.Cell)
	}
	digest := xxhash.New()
	for _, c := range cells {
		if m.Terrain[c].Settled() { // The old rules have their own copy of a lair's camp.
			fmt.Fprint(digest, AppendFixtures(nil, m, c))
		}
		for p := range across(c, PlotTiles) {
			if prop, found := PropAt(m, p); found {
				fmt.Fprint(digest, prop)
			}
			fmt.Fprint(digest, At(m, p))
		}
	}
	expect.Equal(t, "hash", digest.Sum64(), 0xae6cb56dfbbe468a)
}

func TestFootingRunsEvenlyBetweenThePointsOfTheLattice(t *testing.T) {
	m := country()
	height := func(x, y int32) int32 { return At(m, in(patchOf(land.Snow), x, y)).Height }
	footing := func(x, y int32) int32 { return Footing(m, in(patchOf(land.Snow), x, y)) }
	expect.Equal(t, "on a point", footing(8, 8), height(8, 8))
	expect.Near(t, "north of the cut", footing(6, 2), (height(0, 0)+2*height(8, 0)+height(8, 8))/4, 1)
	expect.Near(t, "south of the cut", footing(2, 6), (height(0, 0)+2*height(0, 8)+height(8, 8))/4, 1)
}

func TestABridgeHasADeckOverDeepWater(t *testing.T) {
	m := country()
	expect.Equal(t, "the deck", At(m, bridge.Centre()), Sample{Height: 3 * tile, Cover: land.Open, Bridge: true})
	expect.Equal(t, "deep at its edge", Deep(m, in(bridge, 0, 20)), false)
	expect.Equal(t, "deep beside it", Deep(m, in(bridge, 0, 21)), true)
	expect.Equal(t, "deep in the next cell", Deep(m, in(bridge, 0, 1024)), true)
	expect.Equal(t, "deep by the bank", Deep(m, in(bridge, 513, 100)), false)
	expect.Equal(t, "wading by the bank", Footing(m, in(bridge, 513, 100)), -3*tile)
}

func TestOnlyMountainsHaveCliffs(t *testing.T) {
	m := country()
	for _, terrain := range wilds {
		sheer := false
		for p := range across(patchOf(terrain), 16) {
			sheer = sheer || fixed.Abs(At(m, p).Height-At(m, p.Plus(tiles(8, 0))).Height) > 30*tile
		}
		expect.Equal(t, terrain.String(), sheer, terrain == land.Mountain)
	}
}

func TestRoadsAndTheMiddleOfEveryCellAreFree(t *testing.T) {
	floor := Floor{Map: country()}
	for _, terrain := range wilds {
		for i := range int32(25) {
			expect.Equal(t, terrain.String(), floor.Free(in(patchOf(terrain), i%5*8-16, i/5*8-16)), true)
		}
	}
	for _, c := range []land.Cell{cell(0, 0), cell(30, 0), cell(60, 0), cell(81, 0), bridge} {
		for x := int32(-512); x < 512; x += 2 {
			expect.Equal(t, "a road", floor.Free(in(c, x, -10)) && floor.Free(in(c, x, 10)), true)
		}
	}
}

func propOf(t *testing.T, c land.Cell, kind PropKind) Prop {
	for p := range across(c, PlotTiles) {
		if prop, found := PropAt(country(), p); found && prop.Kind == kind && !Walled(country(), p) {
			return prop
		}
	}
	t.Fatalf("the cell has no prop of kind %d", kind)
	return Prop{}
}

func TestABodySlidesRoundATree(t *testing.T) {
	m := country()
	tree := propOf(t, patchOf(land.Open), Oak)
	const rim = tile*5/4 + tile*3/2
	expect.Equal(t, "free on its rim", Free(m, tree.Pos.Plus(fixed.Vec{X: rim})), false)
	expect.Equal(t, "free beyond", Free(m, tree.Pos.Plus(fixed.Vec{X: rim + 1})), true)
	at := tree.Pos.Plus(tiles(-4, 0))
	for range 80 {
		at = Slide(m, at, fixed.Vec{X: tile / 4})
		expect.Equal(t, "free", Free(m, at), true)
	}
	expect.Equal(t, "past the tree", tree.Pos.To(at).X > 0, true)
}

func TestABodySlidesAlongAHouseOrABankAndStopsHeadOn(t *testing.T) {
	m := country()
	house := propOf(t, cell(0, 0), House)
	west := house.Pos.Plus(fixed.Vec{X: -house.Radius - BodyRadius})
	north := house.Pos.Plus(fixed.Vec{Y: -house.Radius - BodyRadius})
	bank := in(cell(-11, 5), 511, 0)
	for name, c := range map[string]struct {
		from       land.Pos
		step, want fixed.Vec
	}{
		"away":             {west, fixed.Vec{X: -9, Y: 5}, fixed.Vec{X: -9, Y: 5}},
		"along the west":   {west, fixed.Vec{X: 9, Y: 5}, fixed.Vec{Y: 5}},
		"along the north":  {north, fixed.Vec{X: 9, Y: 5}, fixed.Vec{X: 9}},
		"head-on":          {west, fixed.Vec{X: 9}, fixed.Vec{}},
		"along deep water": {bank, tiles(2, 1), tiles(0, 1)},
	} {
		expect.Equal(t, name, c.from.To(Slide(m, c.from, c.step)), c.want)
	}
}

func TestAClearingIsInTheSameCellWithRoomAllRound(t *testing.T) {
	m := country()
	floor := Floor{Map: country()}
	for _, c := range []land.Cell{patchOf(land.Forest), patchOf(land.Mountain), cell(0, 0), bridge} {
		expect.Equal(t, "the clearing at a clear spot", floor.Clearing(c.Centre()), c.Centre())
		for p := range across(c, 128) {
			spot := floor.Clearing(p)
			expect.Equal(t, "cell", spot.Cell(), c)
			expect.Equal(t, "free", floor.Free(spot), true)
			for _, off := range []fixed.Vec{tiles(15, 0), tiles(-15, 0), tiles(0, 15), tiles(0, -15)} {
				expect.Equal(t, "free 15 tiles off", Free(m, spot.Plus(off)), true)
			}
		}
	}
}

func kindsOf(fixtures []Fixture) []int {
	counts := make([]int, fixtureKindCount)
	for _, f := range fixtures {
		counts[f.Kind]++
	}
	return counts
}

func TestASettlementHasAMarketAndALairHasACamp(t *testing.T) {
	m := country()
	market := func(c land.Cell) []int { return kindsOf(AppendFixtures(nil, m, c))[Stall : Well+1] }
	expect.Slice(t, "stalls, crates and wells of a town", market(cell(0, 0)), 8, 3, 1)
	expect.Slice(t, "of a town that a diagonal road parts", market(cell(60, 0)), 8, 2, 1)
	expect.Slice(t, "of a village", market(cell(30, 0)), 4, 3, 1)
	camp := kindsOf(AppendFixtures(nil, m, cell(45, 4)))
	expect.Slice(t, "fires and hoards", camp[Campfire:Stakes], 1, 1)
	expect.Slice(t, "an ambush", AppendFixtures(nil, m, cell(45, 0)))
}

func TestWalledAgreesWithTheFixturesThatAreDrawn(t *testing.T) {
	m := country()
	for _, c := range []land.Cell{cell(0, 0), cell(30, 0), cell(60, 0), cell(45, 4), cell(81, 0)} {
		fixtures := AppendFixtures(nil, m, c)
		for _, f := range fixtures {
			for i := range int32(49) {
				p := f.Pos.Plus(tiles(i%7*3-9, i/7*3-9))
				touched := slices.ContainsFunc(fixtures, func(f Fixture) bool { return f.Touches(p, BodyRadius) })
				expect.Equal(t, "walled", Walled(m, p), touched)
			}
		}
	}
	expect.Equal(t, "walled where another cell would have its fire", Walled(m, Camp(cell(45, 3))), false)
}

func TestAFixtureIsARectangleUnlessItIsRoundOrOverhead(t *testing.T) {
	touches := func(kind FixtureKind, x, y int32) bool {
		f := Fixture{Kind: kind, Facing: fixed.Vec{X: fixed.Unit}, HalfWidth: 60, HalfDepth: 20}
		return f.Touches(f.Pos.Plus(fixed.Vec{X: x, Y: y}), 10)
	}
	expect.Equal(t, "a stall's corner", touches(Stall, -29, -69), true)
	expect.Equal(t, "before or beside a stall", touches(Stall, 30, 0) || touches(Stall, 0, 70), false)
	expect.Slice(t, "a well", []bool{touches(Well, 70, 0), touches(Well, 50, 50)}, true, false)
	expect.Equal(t, "a gateway", touches(Gateway, 0, 0), false)
}

func TestDefencesGoByTheSettlementAndItsTimber(t *testing.T) {
	d := testmap.DraftValley()
	d.Fill(land.Desert, cell(87, -3), 7, 7)
	d.Terrain[cell(90, 0)] = land.Village
	var counts [4][3]int
	for d.Seed = range uint64(2000) {
		for settlement := range counts {
			counts[settlement][DefenceOf(d.Map, d.Settlements[settlement].Cell)]++
		}
	}
	for settlement, want := range [][3]int{
		testmap.Home: {StoneWall: 2000}, testmap.Town: {400, 400, 1200},
		testmap.Village: {1500, 500, 0}, testmap.FarVillage: {1500, 0, 500},
	} {
		for defence, count := range want {
			expect.Near(t, fmt.Sprint("defence ", defence), counts[settlement][defence], count, 70)
		}
	}
	expect.Equal(t, "open country", DefenceOf(d.Map, cell(5, 5)), Undefended)
}

// The capital's eastern wall runs north and south, 272 tiles from its middle.
var outsideTheWall = in(cell(0, 0), 276, 60)

func TestAWallStopsAStepAndLeavesThePartAlongIt(t *testing.T) {
	floor := Floor{Map: country()}
	move := func(from land.Pos, x, y int32) fixed.Vec { return from.To(floor.Slide(from, fixed.Vec{X: x, Y: y})) }
	expect.Equal(t, "away", move(outsideTheWall, 90, 50), fixed.Vec{X: 90, Y: 50})
	expect.Equal(t, "aslant", move(outsideTheWall, -90, 50), fixed.Vec{Y: 50})
	expect.Equal(t, "head-on", move(outsideTheWall, -90, 0), fixed.Vec{})
	expect.Equal(t, "from inside the wall", move(in(cell(0, 0), 272, 60), -90, 0), fixed.Vec{X: -90})
	expect.Equal(t, "through the gate", move(in(cell(0, 0), 276, 0), -90, 0), fixed.Vec{X: -90})
}

func TestNobodyIsSetDownInAWall(t *testing.T) {
	floor := Floor{Map: country()}
	for y := int32(30); y < 120; y += 8 {
		p := in(cell(0, 0), 272, y)
		expect.Equal(t, "free in the wall", floor.Free(p), false)
		expect.Equal(t, "free at the clearing", floor.Free(floor.Clearing(p)), true)
	}
}

func TestWalledAllocatesNothing(t *testing.T) {
	for _, c := range []land.Cell{cell(0, 0), cell(45, 4)} {
		fixtures := AppendFixtures(nil, country(), c)
		allocations := testing.AllocsPerRun(1, func() {
			for _, f := range fixtures {
				Walled(country(), f.Pos)
			}
		})
		expect.Equal(t, "allocations", allocations, 0)
	}
}
