package terrain

import (
	"testing"

	"tickmarch/internal/art/models"
	"tickmarch/internal/test/testbed"
	"tickmarch/render"
	"tickmarch/sim"
)

func TestTheFullestChunksAndHorizonsFitTheirMeshes(t *testing.T) {
	worldMap := testbed.World(t).Map()
	chunks, horizons := NewChunkModeller(), NewHorizonModeller()
	props := NewProps()
	// A town, a bridge, a forest, a swamp, a mountain and a coast.
	for _, at := range [][2]int{{645, 240}, {628, 223}, {666, 241}, {669, 233}, {654, 252}, {645, 237}} {
		centre := sim.CellAt(at[0], at[1]).Centre()
		for i := range int32(256) {
			origin := centre.Plus(inUnits((i%16-8)*ChunkTiles, (i/16-8)*ChunkTiles))
			ground := chunks.Model(worldMap, ChunkPlan{Origin: origin, Look: 4, Lush: true}, props)
			_, instances, _ := props.Cluster.AppendTo(nil, nil)
			if len(ground) > 3*ChunkTriangles || len(instances) == models.MaxInstances {
				t.Fatalf("a chunk of %v has %d triangles and %d props", at, len(ground)/3, len(instances))
			}
		}
		under, outer := horizons.Model(worldMap, HorizonPlan{Middle: centre, Sight: 900, Lush: true})
		if len(under) > 3*HorizonTriangles/4 || len(outer) > 3*HorizonTriangles {
			t.Errorf("the horizon of %v has %d and %d triangles", at, len(under)/3, len(outer)/3)
		}
	}
}

func TestARoadEndsAtItsEdgeAndNotAtTheLattice(t *testing.T) {
	origin := sim.CellAt(650, 239).Centre() // a road runs along the chunk's northern side
	ground := NewChunkModeller().Model(testbed.World(t).Map(), ChunkPlan{Origin: origin}, NewProps())
	widest, nearestSoil := float32(0), float32(ChunkTiles)
	for _, v := range ground {
		if v.Material == render.Gravel {
			widest = max(widest, -v.Position.Y())
		} else {
			nearestSoil = min(nearestSoil, -v.Position.Y())
		}
	}
	if widest < 9 || widest > 13 || nearestSoil < 9 {
		t.Errorf("gravel reaches %v tiles from the road's middle, and soil comes within %v", widest, nearestSoil)
	}
}

func TestATownsSquareIsLevelAndAMountainIsNot(t *testing.T) {
	for cell, level := range map[sim.Cell]bool{sim.CellAt(645, 240): true, sim.CellAt(654, 252): false} {
		props := NewProps()
		NewChunkModeller().Model(testbed.World(t).Map(), ChunkPlan{Origin: cell.Centre()}, props)
		if props.Level != level {
			t.Errorf("that %v is level is %t", cell, props.Level)
		}
	}
}
