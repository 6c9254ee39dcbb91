package render_test

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/render"
)

func TestBadGeometryIsRefusedAndLeavesTheMeshAsItWas(t *testing.T) {
	mesh := render.NewMesh(2)
	corners := make([]render.Vertex3D, 4)
	if err := mesh.SetGeometry(render.Geometry{Vertices: corners, Indices: []uint32{0, 1, 2, 0, 2, 3}}); err != nil {
		t.Fatal(err)
	}
	for name, g := range map[string]render.Geometry{
		"too many vertices": {Vertices: make([]render.Vertex3D, 7)},
		"too many indices":  {Vertices: corners, Indices: make([]uint32, 9)},
		"too few UVs":       {Vertices: corners, UVs: make([]mgl32.Vec2, 3)},
		"a stray index":     {Vertices: corners, Indices: []uint32{0, 1, 4}},
	} {
		if mesh.SetGeometry(g) == nil {
			t.Errorf("%s were accepted", name)
		}
	}
	if g, revision := mesh.AppendTo(render.Geometry{}); len(g.Vertices) != 4 || len(g.Indices) != 6 || revision != 1 {
		t.Errorf("revision %d is %+v", revision, g)
	}
	mesh.Set(corners[:3])
	if g, _ := mesh.AppendTo(render.Geometry{}); len(g.Indices) != 0 {
		t.Error("Set keeps the old indices")
	}
}
