package cull

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/render"
)

// poles has a puppet with an impostor, and one with neither that nor a shadow.
func poles(t *testing.T) *render.Cast {
	mesh := pole(8)
	p := render.Puppet{
		Parts: []render.Part{{Meshes: [...]*render.Mesh{mesh, mesh, mesh}}}, Clips: []render.Clip{{{mgl32.Ident4()}}},
	}
	numerous := p
	numerous.Impostor = true
	p.Shadowless = true
	cast, err := render.NewCast(numerous, p)
	if err != nil {
		t.Fatal(err)
	}
	return cast
}

func (l *List) buildCrowd(scene *render.Scene) {
	l.Build(scene, NewCascades(scene, mgl32.Vec3{0, 1, 1}, render.High.Features()))
	l.AddCrowd(&scene.Crowd, render.High.Features())
}

// drawn is the x of each figure that a view draws with a mesh.
func (l *List) drawn(view int, mesh *render.Mesh) (xs []int) {
	for _, m := range l.Models {
		if m.Mesh == mesh {
			for _, f := range l.Figures[int(m.First[view])-l.Placed:][:m.Count[view]] {
				xs = append(xs, int(f.Rows[0][3]))
			}
		}
	}
	slices.Sort(xs)
	return xs
}

func TestAFiguresDistanceChoosesItsDetailAndItsShadows(t *testing.T) {
	scene, cast := lookingEast(), poles(t)
	scene.Crowd.Cast = cast
	add := func(puppet uint16, xs ...float32) {
		for _, x := range xs {
			f := render.Figure{Puppet: puppet, At: mgl32.Vec3{x, 0, 0}, Facing: mgl32.Vec3{1, 0, 0}}
			scene.Crowd.Figures = append(scene.Crowd.Figures, f)
		}
	}
	add(0, 300, 65, 20, 100, 250, 700, -60, -18)
	add(1, 21, 701)
	var l List
	l.buildCrowd(scene)
	numerous, rare := &cast.Puppets()[0].Models, &cast.Puppets()[1].Models
	if xs := l.drawn(CameraView, numerous[0].Mesh); !slices.Contains(xs, 300) {
		t.Errorf("in a small crowd, only %v are fine", xs)
	}
	add(0, slices.Repeat([]float32{-500}, fullCrowd)...)
	l.buildCrowd(scene)
	for i, c := range []struct {
		view int
		mesh *render.Mesh
		want []int
	}{
		{CameraView, numerous[0].Mesh, []int{-18, 20, 65}}, // the first is there for its shadow
		{CameraView, numerous[1].Mesh, []int{100}},
		{CameraView, numerous[2].Mesh, []int{250, 300}},
		{CameraView, cast.Impostors().Mesh, []int{698}},
		{CameraView, rare[2].Mesh, []int{701}},
		{FirstShadowView, numerous[0].Mesh, []int{20}},
		{FirstShadowView + 1, numerous[0].Mesh, []int{-18, 20, 65}},
		{FirstShadowView + 2, numerous[2].Mesh, []int{250}},
		{FirstShadowView + 2, rare[0].Mesh, nil},
	} {
		if got := l.drawn(c.view, c.mesh); !slices.Equal(got, c.want) {
			t.Errorf("case %d draws those at %v, want %v", i, got, c.want)
		}
	}
	if n := testing.AllocsPerRun(3, func() { l.buildCrowd(scene) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}
