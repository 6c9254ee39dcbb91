package render_test

import (
	"image"
	"reflect"
	"slices"
	"testing"

	"tickmarch/render"
)

func TestOnlyNeighboursOfOneEffectAndTextureShareABatch(t *testing.T) {
	a, b := render.NewTexture(image.Rect(0, 0, 4, 2)), render.NewTexture(image.Rect(0, 0, 4, 2))
	want := []render.Batch{
		{Effect: render.Smooth, Texture: a, Count: 12},
		{Effect: render.Smooth, Texture: b, Count: 6},
		{Effect: render.Crisp, Texture: b, Count: 6},
		{Effect: render.Smooth, Texture: a, Count: 6},
	}
	f := newFrame()
	for _, batch := range want {
		for range batch.Count / 6 {
			src := render.Rect{X: 1, W: 2, H: 1}
			f.Blit(batch.Effect, batch.Texture, src, render.Rect{X: 10, Y: 20, W: 30, H: 5}, white)
		}
	}
	if !slices.Equal(f.Batches, want) {
		t.Errorf("the batches are %v", f.Batches)
	}
	if corner := (render.Vertex{X: 40, Y: 25, U: 0.75, V: 0.5, Color: white}); f.Vertices[2] != corner {
		t.Errorf("the bottom right corner is %v", f.Vertices[2])
	}
}

func fullFrame(mesh *render.Mesh) *render.Frame {
	f := newFrame()
	f.Clear.R = 7
	f.Seconds = 7
	f.Fill(render.Rect{W: 7, H: 1}, white)
	corner := func(x float32) []render.Vertex3D { return []render.Vertex3D{{Position: [3]float32{x, 7}}} }
	f.Scene = render.Scene{
		ViewProjection: [16]float32{1}, Light: render.Light{Windows: 7},
		Meshes: []render.Placed{{Mesh: mesh}}, Spare: []*render.Mesh{mesh}, Sky: corner(2), Glow: corner(3),
	}
	return f
}

func TestACopyIsWholeAndOutlivesTheReuseOfItsSource(t *testing.T) {
	mesh := render.NewMesh(1)
	source := fullFrame(mesh)
	var copied render.Frame
	copied.CopyFrom(source)
	clear(source.Vertices)
	clear(source.Batches)
	clear(source.Scene.Meshes)
	clear(source.Scene.Spare)
	clear(source.Scene.Sky)
	clear(source.Scene.Glow)
	if !reflect.DeepEqual(&copied, fullFrame(mesh)) {
		t.Errorf("the copy is %+v", copied)
	}
}
