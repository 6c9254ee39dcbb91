package art

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/internal/test/testbed"
	"tickmarch/sim"
)

var (
	walledTown       = sim.CellAt(645, 240)
	palisadedVillage = sim.CellAt(635, 277)
	openVillage      = sim.CellAt(645, 267)
	forestLair       = sim.CellAt(640, 257)
)

// around models the chunks within 320 tiles of a cell's centre, and lists them as seen from there.
func around(t *testing.T, cell sim.Cell, reach float32, open bool) (_ map[meshID][]mgl32.Mat4, fires int) {
	worldMap := testbed.World(t).Map()
	modeller, props := NewChunkModeller(), NewProps()
	kinds := SharedLibrary().AppendProps(nil, [2]Grade{}, Reach{Standing: reach, Shrub: reach}, open)
	listed := map[meshID][]mgl32.Mat4{}
	for i := range int32(100) {
		way := sim.Vec{X: (i%10 - 5) * ChunkTiles * sim.TileUnits, Y: (i/10 - 5) * ChunkTiles * sim.TileUnits}
		modeller.Model(worldMap, ChunkPlan{Origin: cell.Centre().Plus(way), Look: 4, Lush: true}, props)
		runs, instances, _ := props.Cluster.AppendTo(nil, nil)
		for _, run := range runs {
			for _, instance := range instances[:run.Count] {
				if mesh := meshID(run.Prop); kinds[mesh].Mesh != nil {
					listed[mesh] = append(listed[mesh], mgl32.Translate3D(Offset(way, 0).Elem()).Mul4(instance.Transform))
				}
			}
			instances = instances[run.Count:]
		}
		fires += len(props.Fires)
		if cap(props.Lamps) != mostLamps || cap(props.Chimneys) != plotsAcross*plotsAcross {
			t.Errorf("a chunk of %v outgrew its room with %d lamps and %d chimneys", cell, len(props.Lamps), len(props.Chimneys))
		}
	}
	return listed, fires
}

func TestASettlementHasBelowTheDefenceThatTheMapDraws(t *testing.T) {
	worldMap := testbed.World(t).Map()
	for cell, want := range map[sim.Cell]sim.Defence{walledTown: sim.StoneWall, palisadedVillage: sim.Palisade, openVillage: sim.Undefended} {
		var p plan
		p.begin(worldMap, cell)
		listed, _ := around(t, cell, 900, true)
		stone, wood := len(listed[rampartMesh]), len(listed[palisadeMesh])
		if p.defence != want || stone > 50 != (want == sim.StoneWall) || wood > 50 != (want == sim.Palisade) {
			t.Errorf("%v has the defence %d on the map, and below %d pieces of stone and %d of timber", cell, p.defence, stone, wood)
		}
	}
}

func TestEachPieceOfAWallMeetsAnotherAtItsOwnHeight(t *testing.T) {
	listed, _ := around(t, walledTown, 900, true)
	var ends []vec
	for _, m := range listed[rampartMesh] {
		ends = append(ends, mgl32.TransformCoordinate(vec{-spanHalf, 0, 0}, m), mgl32.TransformCoordinate(vec{spanHalf, 0, 0}, m))
	}
	loose := 0
	for i, end := range ends {
		joined := false
		for k, other := range ends {
			joined = joined || k != i && end.Sub(other).Len() < 0.1
		}
		if !joined {
			loose++
		}
	}
	if gates := len(listed[gatewayMesh]); gates != 6 || loose != 12 {
		t.Errorf("%d ends are loose beside %d gates", loose, gates)
	}
}

func TestAtTheEdgeOfSightAWallSinksAndKeepsItsLength(t *testing.T) {
	props := SharedLibrary().AppendProps(nil, [2]Grade{}, Reach{Standing: 300}, true)
	if wall, house := props[rampartMesh], props[cottageMesh]; !wall.Sinks || house.Sinks || wall.ShrinkFrom != 240 || wall.ShrinkTo != 300 {
		t.Errorf("a wall is drawn as %+v, and a house as %+v", wall, house)
	}
}

func TestStallsShowGoodsOrShuttersButNeverBoth(t *testing.T) {
	for open, want := range map[bool][2]int{true: {8, 0}, false: {0, 8}} {
		listed, _ := around(t, walledTown, 900, open)
		goods := len(listed[grainMesh]) + len(listed[produceMesh]) + len(listed[potteryMesh])
		if got := [2]int{goods, len(listed[shuttersMesh])}; got != want || len(listed[stallMesh]) != 8 {
			t.Errorf("when open is %t, %d stalls have goods and shutters %v", open, len(listed[stallMesh]), got)
		}
	}
}

func TestALairIsACampInAClearing(t *testing.T) {
	listed, fires := around(t, forestLair, 900, true)
	if fires != 1 || len(listed[shelterMesh]) != 4 || len(listed[hoardMesh]) != 1 || len(listed[stumpMesh]) == 0 {
		t.Errorf("it has %d fires, %d tents, %d hoards and %d stumps", fires, len(listed[shelterMesh]), len(listed[hoardMesh]), len(listed[stumpMesh]))
	}
	for _, tree := range [...]meshID{pineMesh, oakTrunkMesh, birchTrunkMesh} {
		for _, m := range listed[tree] {
			if far := m.Col(3).Vec2().Sub(mgl32.Vec2{72, 0}).Len(); far < 57 {
				t.Errorf("a tree stands %v tiles from the fire", far)
			}
		}
	}
}

func TestACampInASwampStandsAboveTheWater(t *testing.T) {
	worldMap := testbed.World(t).Map()
	hummocks := 0
	for cell := range sim.Cell(sim.MapSide * sim.MapSide) {
		if worldMap.At(cell).Terrain != sim.Swamp || len(worldMap.AppendFixtures(nil, cell)) == 0 {
			continue
		}
		listed, _ := around(t, cell, 900, true)
		hummocks += len(listed[hummockMesh])
		for _, m := range append(listed[shelterMesh], listed[hoardMesh]...) {
			if m[14] < 0.5 {
				t.Errorf("something of the camp in %v stands at the height %v", cell, m[14])
			}
		}
	}
	if hummocks == 0 {
		t.Error("no camp needed a hummock")
	}
}
