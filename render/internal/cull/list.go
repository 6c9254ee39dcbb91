// Package cull works out what each view of a scene draws, and in how few calls. It needs no driver.
//
// A [List] leaves out what a view cannot see, and sorts the rest by model. It does not copy instances: its
// [Span]s tell the device which to copy, from the frame's own or from the [Store] that stays on the device.
// [Batches] then turns the models into indirect draw commands.
package cull

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/render"
)

// Span is consecutive instances for the device to place. It matches the struct in place.comp.
type Span struct {
	Source, Count uint32
	Target        uint32 // the first one's index among all that are placed
	Flags         uint32
	Offset        mgl32.Vec3
	Sway          float32

	ShrinkFrom, ShrinkTo float32
}

// The flags of a span.
const (
	// Stored means that Source is an index in the Store. Otherwise 0 is Unmoved, and the scene's Instances follow.
	Stored = 1 << iota
	Sinks
)

const (
	// longestSpan keeps the device's threads evenly loaded.
	longestSpan = 256
	// usualSpans and usualModels are room for a frame of a large scene, so that it allocates nothing.
	usualSpans  = 1 << 14
	usualModels = 1 << 10
	none        = -1
)

// Unmoved is the one instance of a placed mesh, and of loose triangles. It is always placed first.
var Unmoved = render.Instance{Transform: mgl32.Ident4()}

// Model is the placed instances of one model in each view.
type Model struct {
	render.Model
	First, Count [Views]uint32
	Posed        bool  // by the bones of the crowd's cast
	sameMesh     int32 // the next model with this mesh, or none
}

func (m *Model) castsShadow() bool { return !m.Shadowless && !m.Backdrop }

// List is what a scene's views draw. The zero value is ready, and a steady Build allocates nothing.
type List struct {
	Models  []Model // in the order of their first use, so that what the scene lists first is drawn first
	Spans   []Span
	Placed  int         // the number of instances in all spans
	Figures []Placement // of the crowd, which follow those
	Store   Store
	// TestAll culls the instances of every cluster that an edge cuts one by one, which pays if the device is the CPU.
	TestAll bool

	volumes volumes
	byMesh  map[*render.Mesh]int32 // the first model with each mesh
	owners  []owner                // for each span
	props   []listedProp
	sorter  crowdSorter
}

// owner is the model and the view that a span belongs to.
type owner struct{ model, view int32 }

// Shadows is the cascades of the last Build.
func (l *List) Shadows() *Cascades { return &l.volumes.shadows }

// Build lists a scene that is well formed.
func (l *List) Build(scene *render.Scene, shadows Cascades) {
	l.begin()
	l.volumes = volumes{newFrustum(scene.ViewProjection), shadows}
	for i := range scene.Meshes {
		l.addMesh(&scene.Meshes[i])
	}
	l.addClusters(scene)
	first := 0
	for i := range scene.Groups {
		g := &scene.Groups[i]
		l.addGroup(g, scene.Instances[first:first+g.Count], uint32(1+first))
		first += g.Count
	}
	l.assignTargets()
}

func (l *List) begin() {
	l.Release()
	if l.byMesh == nil {
		l.byMesh = make(map[*render.Mesh]int32, usualModels/4)
	}
	l.Models = slices.Grow(l.Models, usualModels)
	l.Spans = slices.Grow(l.Spans[:0], usualSpans)
	l.owners = slices.Grow(l.owners[:0], usualSpans)
}

// Release lets go of the scene's meshes and textures.
func (l *List) Release() {
	clear(l.Models)
	clear(l.byMesh)
	l.Models = l.Models[:0]
}

func (l *List) newModel(model render.Model) int32 {
	l.Models = append(l.Models, Model{Model: model, sameMesh: none})
	return int32(len(l.Models) - 1)
}

// findModel goes by the mesh first, since hashing a pointer costs a fraction of hashing a model.
func (l *List) findModel(model render.Model) int32 {
	first, listed := l.byMesh[model.Mesh]
	if !listed {
		first = none
	}
	for i := first; i != none; i = l.Models[i].sameMesh {
		if l.Models[i].Model == model {
			return i
		}
	}
	added := l.newModel(model)
	l.Models[added].sameMesh = first
	l.byMesh[model.Mesh] = added
	return added
}

// addMesh makes a model for each placed mesh, since such a mesh is rarely placed twice.
func (l *List) addMesh(placed *render.Placed) {
	model := l.newModel(render.Model{Mesh: placed.Mesh})
	centre, radius := placed.Mesh.Bounds()
	centre = centre.Add(placed.Offset)
	views := l.volumes.count(true)
	var outside [Views]float32
	l.volumes.outside(&outside, views, &centre)
	for view := range views {
		if !(outside[view] > radius*boundsSlack) {
			l.addSpan(model, view, &Span{Count: 1, Offset: placed.Offset})
		}
	}
}

// addGroup tests each instance, and makes a span of each unbroken stretch that a view sees.
func (l *List) addGroup(g *render.Group, instances []render.Instance, source uint32) {
	model := l.findModel(g.Model)
	views := l.volumes.count(l.Models[model].castsShadow())
	var bounds sphere
	bounds.centre, bounds.radius = g.Mesh.Bounds()
	span := Span{Offset: g.Offset, Sway: g.Sway}
	var seen [Views]uint32 // the length of the stretch that ends here
	endStretch := func(view, end int) {
		span.Source = source + uint32(end) - seen[view]
		span.Count = seen[view]
		l.addSpans(model, view, &span)
		seen[view] = 0
	}
	var outside [Views]float32
	for i := range instances {
		placed := bounds.placed(&instances[i].Transform, &g.Offset)
		l.volumes.outside(&outside, views, &placed.centre)
		for view := range views {
			if outside[view] > placed.radius {
				endStretch(view, i)
			} else {
				seen[view]++
			}
		}
	}
	for view := range views {
		endStretch(view, len(instances))
	}
}

// addSpans adds any number of instances, none included.
func (l *List) addSpans(model int32, view int, whole *Span) {
	for done := uint32(0); done < whole.Count; done += longestSpan {
		part := l.addSpan(model, view, whole)
		if whole.Count > longestSpan {
			part.Source += done
			part.Count = min(whole.Count-done, longestSpan)
		}
	}
}

func (l *List) addSpan(model int32, view int, span *Span) *Span {
	l.Spans = append(l.Spans, *span)
	l.owners = append(l.owners, owner{model, int32(view)})
	return &l.Spans[len(l.Spans)-1]
}

// assignTargets is a counting sort, which leaves each model's instances of a view side by side.
func (l *List) assignTargets() {
	for i, o := range l.owners {
		count := &l.Models[o.model].Count[o.view]
		l.Spans[i].Target = *count
		*count += l.Spans[i].Count
	}
	l.Placed = 1
	for i := range l.Models {
		m := &l.Models[i]
		for view, count := range m.Count {
			m.First[view] = uint32(l.Placed)
			l.Placed += int(count)
		}
	}
	for i, o := range l.owners {
		l.Spans[i].Target += l.Models[o.model].First[o.view]
	}
	l.Spans = append(l.Spans, Span{Count: 1}) // Unmoved
}
