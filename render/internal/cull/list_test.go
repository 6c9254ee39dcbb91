package cull

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"pgregory.net/rapid"

	"tickmarch/render"
)

// pole is a mesh that stands on its origin.
func pole(height float32) *render.Mesh {
	mesh := render.NewMesh(1)
	mesh.Set([]render.Vertex3D{{}, {Position: mgl32.Vec3{1, 0, 0}}, {Position: mgl32.Vec3{0, 0, height}}})
	return mesh
}

func standing(x, y float32) render.Instance {
	return render.Instance{Transform: mgl32.Translate3D(x, y, 0)}
}

// lookingEast sees a quarter of the way round.
func lookingEast() *render.Scene {
	view := mgl32.LookAtV(mgl32.Vec3{}, mgl32.Vec3{1, 0, 0}, mgl32.Vec3{0, 0, 1})
	return &render.Scene{ViewProjection: mgl32.Perspective(mgl32.DegToRad(90), 1, 1, 999).Mul4(view)}
}

func clusterOf(prop int, instances ...render.Instance) *render.Cluster {
	c := render.NewCluster(0, 0)
	if err := c.Set([]render.Run{{Prop: uint16(prop), Count: uint16(len(instances))}}, instances); err != nil {
		panic(err)
	}
	return c
}

// device does what place.comp does, as far as the positions.
type device struct {
	List
	stored []render.Instance
	placed []mgl32.Vec3
}

func (d *device) build(scene *render.Scene) {
	d.Build(scene, NewCascades(scene, mgl32.Vec3{0, 1, 1}, render.High.Features()))
	d.stored = append(d.stored[:d.Store.FreshAt], d.Store.Fresh...)
	own := append([]render.Instance{Unmoved}, scene.Instances...)
	d.placed = make([]mgl32.Vec3, d.Placed)
	for _, span := range d.Spans {
		source := own
		if span.Flags&Stored != 0 {
			source = d.stored
		}
		for i := range span.Count {
			d.placed[span.Target+i] = source[span.Source+i].Transform.Col(3).Vec3().Add(span.Offset)
		}
	}
}

func (d *device) drawn(mesh *render.Mesh, view int) (places []mgl32.Vec3) {
	for _, m := range d.Models {
		if m.Mesh == mesh {
			places = append(places, d.placed[m.First[view]:][:m.Count[view]]...)
		}
	}
	return places
}

func TestEachViewGetsOnlyWhatItSeesInTheOrderListed(t *testing.T) {
	scene := lookingEast()
	tree, grass := render.Model{Mesh: pole(2)}, render.Model{Mesh: pole(1), Shadowless: true}
	scene.Add(tree, mgl32.Vec3{}, standing(10, 0), standing(-8, 0), standing(800, 0), standing(-800, 0))
	scene.Add(grass, mgl32.Vec3{}, standing(11, 0), standing(-11, 0))
	scene.Add(tree, mgl32.Vec3{5, 0, 0})
	var d device
	d.build(scene)
	for i, c := range []struct {
		mesh *render.Mesh
		view int
		want []mgl32.Vec3
	}{
		{tree.Mesh, CameraView, []mgl32.Vec3{{10}, {800}, {5}}},
		{tree.Mesh, FirstShadowView, []mgl32.Vec3{{10}, {-8}, {5}}},
		{grass.Mesh, CameraView, []mgl32.Vec3{{11}}},
		{grass.Mesh, FirstShadowView, nil},
	} {
		if got := d.drawn(c.mesh, c.view); !slices.Equal(got, c.want) {
			t.Errorf("case %d draws %v, want %v", i, got, c.want)
		}
	}
	if len(d.Models) != 2 {
		t.Errorf("there are %d models", len(d.Models))
	}
}

func TestAClusterIsLeftOutBehindTheCameraAndBeyondItsPropsReach(t *testing.T) {
	scene := lookingEast()
	tree, grass := pole(2), pole(1)
	scene.Props = []render.Prop{{Model: render.Model{Mesh: tree}}, {Model: render.Model{Mesh: grass}, ShrinkTo: 100}}
	for _, x := range []float32{-700, 90, 110} {
		for prop := range scene.Props {
			placed := render.PlacedCluster{Cluster: clusterOf(prop, standing(0, 0)), Offset: mgl32.Vec3{x}}
			scene.Clusters = append(scene.Clusters, placed)
		}
	}
	var d device
	d.build(scene)
	trees, turf := d.drawn(tree, CameraView), d.drawn(grass, CameraView)
	if !slices.Equal(trees, []mgl32.Vec3{{90}, {110}}) || !slices.Equal(turf, []mgl32.Vec3{{90}}) {
		t.Errorf("the trees are at %v, and the grass at %v", trees, turf)
	}
}

func TestWhereAnEdgeCutsAClusterOnlyInstancesThatAreWorthItAreTested(t *testing.T) {
	grass, tree := pole(1), render.NewMesh(100)
	tree.Set(make([]render.Vertex3D, 300))
	row := []render.Instance{standing(-20, 0), standing(20, 0), standing(-30, 0), standing(30, 0), standing(60, 0)}
	scene := lookingEast()
	scene.Props = []render.Prop{
		{Model: render.Model{Mesh: grass}, ShrinkTo: 50},
		{Model: render.Model{Mesh: tree}, ShrinkTo: 50},
	}
	scene.Clusters = []render.PlacedCluster{{Cluster: clusterOf(0, row...)}, {Cluster: clusterOf(1, row...)}}
	for testAll, blades := range map[bool]int{false: 5, true: 2} {
		d := device{List: List{TestAll: testAll}}
		d.build(scene)
		trees, turf := d.drawn(tree, CameraView), d.drawn(grass, CameraView)
		if !slices.Equal(trees, []mgl32.Vec3{{20}, {30}}) || len(turf) != blades {
			t.Errorf("testing all %t, the trees are at %v, and the grass at %v", testAll, trees, turf)
		}
	}
}

func TestAPropWhoseMeshGrowsIntoViewIsDrawn(t *testing.T) {
	scene := lookingEast()
	scene.Clusters = []render.PlacedCluster{{Cluster: clusterOf(0, standing(0, 0)), Offset: mgl32.Vec3{10, 0, -40}}}
	var d device
	for height, want := range []int{0, 1} {
		mesh := pole(float32(1 + 40*height))
		scene.Props = []render.Prop{{Model: render.Model{Mesh: mesh}}}
		d.build(scene)
		if got := len(d.drawn(mesh, CameraView)); got != want {
			t.Errorf("of size %d, %d are drawn", height, got)
		}
	}
}

func TestNothingThatAViewCanSeeIsEverLeftOut(t *testing.T) {
	const height = 30
	mesh := pole(height)
	rapid.Check(t, func(t *rapid.T) {
		place := rapid.Custom(func(t *rapid.T) render.Instance {
			coordinate := rapid.IntRange(-40, 40)
			return standing(float32(coordinate.Draw(t, "x")), float32(coordinate.Draw(t, "y")))
		})
		instances := rapid.SliceOfN(place, 1, 300).Draw(t, "instances")
		offset := mgl32.Vec3{
			rapid.Float32Range(-150, 150).Draw(t, "east"), rapid.Float32Range(-150, 150).Draw(t, "north"),
			rapid.Float32Range(-60, 10).Draw(t, "up"),
		}
		scene := lookingEast()
		if rapid.Bool().Draw(t, "in a cluster") {
			scene.Props = []render.Prop{{Model: render.Model{Mesh: mesh}}}
			scene.Clusters = []render.PlacedCluster{{Cluster: clusterOf(0, instances...), Offset: offset}}
		} else {
			scene.Add(render.Model{Mesh: mesh}, offset, instances...)
		}
		d := device{List: List{TestAll: rapid.Bool().Draw(t, "one by one")}}
		d.build(scene)
		for view := range Views {
			drawn := d.drawn(mesh, view)
			for _, instance := range instances {
				foot := instance.Transform.Col(3).Vec3().Add(offset)
				top := foot.Add(mgl32.Vec3{0, 0, height})
				if (d.sees(scene, view, foot) || d.sees(scene, view, top)) && !slices.Contains(drawn, foot) {
					t.Fatalf("view %d lacks the instance at %v", view, foot)
				}
			}
		}
	})
}

// sees goes by the matrices that the shaders use.
func (d *device) sees(scene *render.Scene, view int, p mgl32.Vec3) bool {
	if view == CameraView {
		clip := scene.ViewProjection.Mul4x1(p.Vec4(1))
		return max(abs(clip.X()), abs(clip.Y())) < clip.W()
	}
	at := d.Shadows().ToMap(view - FirstShadowView).Mul4x1(p.Vec4(1))
	return min(at.X(), at.Y(), at.Z()) > 0 && max(at.X(), at.Y(), at.Z()) < 1
}

func TestTheStoreNeverOutgrowsItsBufferAndKeepsEveryClusterRight(t *testing.T) {
	scene := lookingEast()
	mesh := pole(1)
	scene.Props = []render.Prop{{Model: render.Model{Mesh: mesh}}}
	lasting := clusterOf(0, standing(7, 0))
	var d device
	for frame := range 40 {
		passing := slices.Repeat([]render.Instance{standing(float32(10+frame), 0)}, 5000)
		scene.Clusters = []render.PlacedCluster{{Cluster: lasting}, {Cluster: clusterOf(0, passing...)}}
		d.build(scene)
		drawn := slices.Compact(d.drawn(mesh, CameraView))
		want := []mgl32.Vec3{{7}, {float32(10 + frame)}}
		if !slices.Equal(drawn, want) || len(d.stored) > 65536 || d.Store.Capacity != 65536 {
			t.Fatalf("frame %d draws %v, from %d of %d", frame, drawn, len(d.stored), d.Store.Capacity)
		}
	}
}

func TestModelsThatShareTheirBindingsShareACall(t *testing.T) {
	plain := State{Buffer: 1}
	indexed, textured := State{Buffer: 1, Indexed: true}, State{Buffer: 1, Textured: true}
	var models []Model
	var geometries []Geometry
	for i, state := range []State{plain, indexed, textured, plain, textured, {Buffer: 2}, indexed} {
		models = append(models, Model{First: [Views]uint32{uint32(10 * i)}, Count: [Views]uint32{2}})
		geometries = append(geometries, Geometry{State: state, Count: 6, FirstIndex: 500, FirstVertex: uint32(100 * i)})
	}
	models[5].Count = [Views]uint32{0, 1}
	var b Batches
	b.Build(models, geometries)
	wantBatches := []Batch{{plain, 0, 0, 2, 8}, {indexed, 1, 2, 2, 8}, {textured, 2, 4, 1, 4}, {textured, 4, 5, 1, 4}}
	wantCommands := []Command{{6, 2, 0, 0}, {6, 2, 300, 30}, {6, 2, 500, 100, 10}, {6, 2, 500, 600, 60}}
	if !slices.Equal(b.Views[CameraView], wantBatches) || !slices.Equal(b.Commands[:4], wantCommands) ||
		len(b.Views[1]) != 1 {
		t.Errorf("the batches are %v, of %v", b.Views, b.Commands)
	}
}
