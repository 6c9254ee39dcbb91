package terrain

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/internal/art/geom"
	"tickmarch/internal/art/models"
	"tickmarch/internal/art/theme"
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
func around(t *testing.T, cell sim.Cell, reach float32, open bool) (_ map[models.ID][]mgl32.Mat4, fires int) {
	worldMap := testbed.World(t).Map()
	modeller, props := NewChunkModeller(), NewProps()
	reaches := models.Reach{models.Standing: reach, models.Shrub: reach}
	kinds := models.SharedLibrary().AppendProps(nil, [2]models.LOD{}, reaches, open)
	listed := map[models.ID][]mgl32.Mat4{}
	for i := range int32(100) {
		way := sim.Vec{X: (i%10 - 5) * ChunkTiles * sim.TileUnits, Y: (i/10 - 5) * ChunkTiles * sim.TileUnits}
		modeller.Model(worldMap, ChunkPlan{Origin: cell.Centre().Plus(way), Look: 4, Lush: true}, props)
		runs, instances, _ := props.Cluster.AppendTo(nil, nil)
		for _, run := range runs {
			for _, instance := range instances[:run.Count] {
				if mesh := models.ID(run.Prop); kinds[mesh].Mesh != nil {
					shift := mgl32.Translate3D(geom.Offset(way, 0).Elem())
					listed[mesh] = append(listed[mesh], shift.Mul4(instance.Transform))
				}
			}
			instances = instances[run.Count:]
		}
		fires += len(props.Fires)
		if cap(props.Lamps) != mostLamps || cap(props.Chimneys) != plotsAcross*plotsAcross {
			t.Errorf("a chunk of %v outgrew its room with %d lamps and %d chimneys",
				cell, len(props.Lamps), len(props.Chimneys))
		}
	}
	return listed, fires
}

func TestASettlementHasBelowTheDefenceThatTheMapDraws(t *testing.T) {
	worldMap := testbed.World(t).Map()
	for cell, want := range map[sim.Cell]sim.Defence{
		walledTown: sim.StoneWall, palisadedVillage: sim.Palisade, openVillage: sim.Undefended,
	} {
		p, _ := theme.StyleOf(worldMap, cell)
		listed, _ := around(t, cell, 900, true)
		stone, wood := len(listed[models.Rampart]), len(listed[models.Palisade])
		if p.Defence != want || stone > 50 != (want == sim.StoneWall) || wood > 50 != (want == sim.Palisade) {
			t.Errorf("%v has the defence %d on the map, and below %d pieces of stone and %d of timber",
				cell, p.Defence, stone, wood)
		}
	}
}

func TestEachPieceOfAWallMeetsAnotherAtItsOwnHeight(t *testing.T) {
	listed, _ := around(t, walledTown, 900, true)
	var ends []vec
	for _, m := range listed[models.Rampart] {
		end := mgl32.TransformCoordinate(vec{-models.SpanHalf, 0, 0}, m)
		ends = append(ends, end, mgl32.TransformCoordinate(vec{models.SpanHalf, 0, 0}, m))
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
	if gates := len(listed[models.Gateway]); gates != 6 || loose != 12 {
		t.Errorf("%d ends are loose beside %d gates", loose, gates)
	}
}

func TestStallsShowGoodsOrShuttersButNeverBoth(t *testing.T) {
	for open, want := range map[bool][2]int{true: {8, 0}, false: {0, 8}} {
		listed, _ := around(t, walledTown, 900, open)
		goods := len(listed[models.Grain]) + len(listed[models.Produce]) + len(listed[models.Pottery])
		if got := [2]int{goods, len(listed[models.Shutters])}; got != want || len(listed[models.Stall]) != 8 {
			t.Errorf("when open is %t, %d stalls have goods and shutters %v", open, len(listed[models.Stall]), got)
		}
	}
}

func TestALairIsACampInAClearing(t *testing.T) {
	listed, fires := around(t, forestLair, 900, true)
	tents := len(listed[models.Shelter])
	hoards := len(listed[models.Hoard])
	stumps := len(listed[models.Stump])
	if fires != 1 || tents != 6 || hoards != 1 || stumps == 0 {
		t.Errorf("it has %d fires, %d tents, %d hoards and %d stumps", fires, tents, hoards, stumps)
	}
	for _, tree := range [...]models.ID{models.Pine, models.OakTrunk, models.BirchTrunk} {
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
		hummocks += len(listed[models.Hummock])
		for _, m := range append(listed[models.Shelter], listed[models.Hoard]...) {
			if m[14] < 0.5 {
				t.Errorf("something of the camp in %v stands at the height %v", cell, m[14])
			}
		}
	}
	if hummocks == 0 {
		t.Error("no camp needed a hummock")
	}
}
