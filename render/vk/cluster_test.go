package vk_test

import (
	"bytes"
	"image"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/internal/test/testbed"
	"tickmarch/render"
	"tickmarch/render/vk"
)

func cluster(t *testing.T, prop uint16, instances ...render.Instance) *render.Cluster {
	c := render.NewCluster(1, len(instances))
	testbed.Must(t, c.Set([]render.Run{{Prop: prop, Count: uint16(len(instances))}}, instances))
	return c
}

func (s *stage) place(c *render.Cluster, x, y float32) {
	s.Scene.Clusters = append(s.Scene.Clusters, render.PlacedCluster{Cluster: c, Offset: mgl32.Vec3{x, y, 0}})
}

// width counts the lit pixels of a row.
func width(p *image.RGBA, y int) (lit int) {
	for x := p.Rect.Min.X; x < p.Rect.Max.X; x++ {
		if c := p.RGBAAt(x, y); max(c.R, c.G, c.B) > 0 {
			lit++
		}
	}
	return lit
}

func TestAClusterLooksLikeTheSameInstancesInGroupsWithOrWithoutIndirectDraws(t *testing.T) {
	leaf, floor := render.Model{Mesh: square(t, green)}, render.Model{Mesh: square(t, grey)}
	tinted := at(-9, 4, -20, 3)
	tinted.Tint = grey
	instances := []render.Instance{at(0, 0, -20, 2), tinted, at(400, 0, -20, 2)}
	for _, quality := range levels {
		s := newStage(t, quality)
		s.outdoors(mgl32.Vec3{1, 0, 1})
		s.add(floor, at(0, 0, -32, 40))
		s.Scene.Add(leaf, mgl32.Vec3{3, 0, 0}, instances...)
		s.Scene.Add(leaf, mgl32.Vec3{3, -12, 0}, instances...)
		want := s.picture()
		draws := map[bool]int{}
		for _, direct := range []bool{false, true} {
			s.Renderer = open(t, vk.Config{Width: side, Height: side, Quality: quality}, vk.Quirks{NoMultiDraw: direct})
			s.outdoors(mgl32.Vec3{1, 0, 1})
			s.add(floor, at(0, 0, -32, 40))
			s.Scene.Props = []render.Prop{{Model: floor}, {Model: leaf}}
			c := cluster(t, 1, instances...)
			s.place(c, 3, 0)
			s.place(c, 3, -12)
			if !bytes.Equal(s.picture().Pix, want.Pix) {
				t.Errorf("%s, direct %t: the pictures differ", quality, direct)
			}
			draws[direct] = s.Status().Draws
		}
		if draws[false] >= draws[true] {
			t.Errorf("%s: the draws are %v", quality, draws)
		}
	}
}

func TestAClusterIsSentOnceAndAgainWhenItChanges(t *testing.T) {
	s := newStage(t, render.Low)
	s.Scene.Props = []render.Prop{{Model: render.Model{Mesh: square(t, green)}}}
	changing, other := cluster(t, 0, at(0, 0, -32, 4)), cluster(t, 0, at(0, 0, -32, 2), at(9, 0, -32, 2))
	s.place(changing, 0, 0)
	s.place(other, 0, 20)
	for i, want := range []struct{ sent, width int }{{3, 8}, {0, 8}, {1, 20}, {0, 20}} {
		if i == 2 {
			testbed.Must(t, changing.Set([]render.Run{{Count: 1}}, []render.Instance{at(0, 0, -32, 10)}))
		}
		p := s.picture()
		if sent := s.Insides().FreshInstances; sent != want.sent || width(p, 0) != want.width || width(p, -20) != 8 {
			t.Errorf("frame %d sent %d instances, and has rows of %d and %d", i, sent, width(p, 0), width(p, -20))
		}
	}
}

func TestClustersStayRightWhileTheStoreFillsUpAndGrows(t *testing.T) {
	s := newStage(t, render.Low)
	for i, count := range []int{20_000, 20_000, 20_000, 20_000, 60_000, 60_000, 60_000} {
		instances := make([]render.Instance, count) // which are points, apart from the last
		instances[count-1] = at(0, 0, -32, float32(2+i))
		s.clear()
		s.Scene.Props = []render.Prop{{Model: render.Model{Mesh: square(t, green)}}}
		s.place(cluster(t, 0, instances...), 0, 0)
		s.place(cluster(t, 0, instances[count/2:]...), 0, 20)
		if p := s.picture(); width(p, 0) != 4+2*i || width(p, -20) != 4+2*i {
			t.Errorf("frame %d has rows of %d and %d", i, width(p, 0), width(p, -20))
		}
	}
}

func TestAPropShrinksWithDistanceOrOnlySinks(t *testing.T) {
	s := newStage(t, render.Low)
	model := render.Model{Mesh: square(t, green)}
	c := cluster(t, 0, at(0, 0, -32, 4))
	for sinks, want := range map[bool][3]int{false: {8, 4, 0}, true: {8, 8, 0}} {
		s.clear()
		s.Scene.Props = []render.Prop{{Model: model, ShrinkFrom: 4, ShrinkTo: 20, Sinks: sinks}}
		s.place(c, 0, 0)
		s.place(c, 0, 12)
		s.place(cluster(t, 0, at(0, 0, -32, 4), at(0, 24, -99, 0)), 0, -24) // the cluster itself is near
		p := s.picture()
		if got := [3]int{width(p, 0), width(p, -12), width(p, 24)}; got != want {
			t.Errorf("sinking %t, the widths are %v", sinks, got)
		}
	}
}

func TestADistantClusterTakesTheOtherMeshAndAPropWithNoneIsLeftOut(t *testing.T) {
	s := newStage(t, render.Low)
	s.Scene.Props = []render.Prop{{Model: render.Model{Mesh: square(t, green)}, DistantMesh: square(t, red)}, {}}
	s.place(cluster(t, 0, at(0, 0, -32, 4)), -16, 0)
	s.place(cluster(t, 0, at(0, 0, -32, 4)), 16, 0)
	s.Scene.Clusters[1].Distant = true
	s.place(cluster(t, 1, at(0, 0, -32, 4)), 0, 16)
	s.place(cluster(t, 2, at(0, 0, -32, 4)), 0, 16) // past the end of the props
	p := s.picture()
	if near, far := p.RGBAAt(-16, 0), p.RGBAAt(16, 0); near.G < 200 || far.R < 200 || width(p, -16) != 0 {
		t.Errorf("they are %v and %v, and %d pixels of what has no mesh", near, far, width(p, -16))
	}
}
