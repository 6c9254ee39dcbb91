package models

import (
	"testing"

	"tickmarch/render"
)

func TestEveryMeshOfTheLibraryIsIndexedAndNoCoarserOneIsLarger(t *testing.T) {
	for id, grades := range SharedLibrary().Models {
		finer := 1 << 20
		for grade, model := range grades {
			g, _ := model.Mesh.AppendTo(render.Geometry{})
			if len(g.Indices) == 0 || len(g.Indices) > finer {
				t.Errorf("mesh %d has %d indices at grade %d, after %d", id, len(g.Indices), grade, finer)
			}
			finer = len(g.Indices)
		}
	}
}

func TestAtTheEdgeOfSightAWallSinksAndKeepsItsLength(t *testing.T) {
	props := SharedLibrary().AppendProps(nil, [2]LOD{}, Reach{Standing: 300}, true)
	wall, house := props[Rampart], props[Cottage]
	if !wall.Sinks || house.Sinks || wall.ShrinkFrom != 240 || wall.ShrinkTo != 300 {
		t.Errorf("a wall is drawn as %+v, and a house as %+v", wall, house)
	}
}
