package cull

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/render"
)

// listedProp is what a frame has worked out about one of its props.
type listedProp struct {
	// reach is how far its meshes extend from their origin. Shrinking towards that keeps them within it.
	reach float32
	gone  float32 // the distance from which it is not drawn
	views int32
	model [2]int32 // near and distant, or none until one is drawn
}

func (l *List) listProps(props []render.Prop) {
	l.props = l.props[:0]
	for i := range props {
		p := &props[i]
		listed := listedProp{gone: p.ShrinkTo, model: [2]int32{none, none}}
		if p.ShrinkTo == 0 {
			listed.gone = math.MaxFloat32
		}
		if p.Mesh != nil {
			listed.reach = max(reachOf(p.Mesh), reachOf(p.DistantMesh))
			listed.views = int32(l.volumes.count(!p.Shadowless && !p.Backdrop))
		}
		l.props = append(l.props, listed)
	}
}

func reachOf(mesh *render.Mesh) float32 {
	if mesh == nil {
		return 0
	}
	centre, radius := mesh.Bounds()
	return sqrt(dot(&centre, &centre)) + radius
}

func (l *List) addClusters(scene *render.Scene) {
	stored := l.Store.find(scene.Clusters)
	l.listProps(scene.Props)
	for i := range stored {
		l.addCluster(&scene.Clusters[i], &stored[i], scene.Props)
	}
}

// addCluster takes or leaves each run as a whole, by the distances of the cluster. Testing the instances of a run
// that an edge cuts would cost the CPU more than drawing them costs a GPU.
func (l *List) addCluster(placed *render.PlacedCluster, stored *storedCluster, props []render.Prop) {
	centre := stored.origins.centre.Add(placed.Offset)
	var outside [Views]float32
	l.volumes.outside(&outside, l.volumes.count(true), &centre)
	nearest := stored.nearest(&centre)
	for _, run := range l.Store.runs[stored.firstRun:stored.endRun] {
		if int(run.Prop) >= len(props) || nearest >= l.props[run.Prop].gone {
			continue
		}
		listed, prop := &l.props[run.Prop], &props[run.Prop]
		radius := stored.origins.radius + listed.reach*run.scale
		span := Span{
			Source: run.first, Count: uint32(run.Count), Flags: Stored, Offset: placed.Offset, Sway: prop.Sway,
			ShrinkFrom: prop.ShrinkFrom, ShrinkTo: prop.ShrinkTo,
		}
		if prop.Sinks {
			span.Flags |= Sinks
		}
		for view, distance := range outside[:listed.views] {
			if !(distance > radius) {
				l.addSpans(l.modelOf(listed, prop, placed.Distant), view, &span)
			}
		}
	}
}

// nearest is the least level distance from the camera at which one of the cluster's instances may stand.
func (c *storedCluster) nearest(centre *mgl32.Vec3) float32 {
	x := max(abs(centre[0])-c.halfSize[0], 0)
	y := max(abs(centre[1])-c.halfSize[1], 0)
	return sqrt(x*x + y*y)
}

func (l *List) modelOf(listed *listedProp, prop *render.Prop, distant bool) int32 {
	index := &listed.model[0]
	if distant {
		index = &listed.model[1]
	}
	if *index == none {
		model := prop.Model
		if distant && prop.DistantMesh != nil {
			model.Mesh = prop.DistantMesh
		}
		*index = l.findModel(model)
	}
	return *index
}
