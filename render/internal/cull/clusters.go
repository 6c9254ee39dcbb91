package cull

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/render"
)

// Where an edge of a view cuts a cluster, testing its instances costs the CPU more than drawing them all costs a GPU.
// The exception is heavy instances in a cluster of which the view takes in only a small part.
const (
	// heavyMesh is in vertices.
	heavyMesh = 48
	// smallCascade is in radii of the cluster.
	smallCascade = 2
)

// listedProp caches a frame's model and bounds for one prop.
type listedProp struct {
	gone  float32 // the distance from which it is not drawn
	views int32
	heavy bool
	model [2]int32 // near and distant, or none until one is drawn
}

func (l *List) listProps(props []render.Prop) {
	l.props = l.props[:0]
	for i := range props {
		p := &props[i]
		listed := listedProp{model: [2]int32{none, none}}
		if p.Mesh != nil {
			listed.gone = p.ShrinkTo
			listed.views = int32(l.volumes.count(!p.Shadowless && !p.Backdrop))
			listed.heavy = p.Mesh.Len() >= heavyMesh
		}
		if p.Mesh != nil && p.ShrinkTo == 0 {
			listed.gone = math.MaxFloat32
		}
		l.props = append(l.props, listed)
	}
}

// clusterInView is a cluster's position relative to each view of a frame.
type clusterInView struct {
	*render.PlacedCluster
	outside           [Views]float32 // of its centre
	radius            float32
	nearest, farthest float32 // level distances from the camera, which bound those of its instances
}

func (l *List) addClusters(scene *render.Scene) {
	stored := l.Store.find(scene.Clusters, scene.Props)
	l.listProps(scene.Props)
	for i := range stored {
		s := &stored[i]
		c := clusterInView{PlacedCluster: &scene.Clusters[i], radius: s.bounds.radius}
		centre := s.bounds.centre.Add(c.Offset)
		l.volumes.outside(&c.outside, l.volumes.count(true), &centre)
		x, y := abs(centre[0]), abs(centre[1])
		c.nearest = length(max(x-s.halfSize[0], 0), max(y-s.halfSize[1], 0))
		c.farthest = length(x+s.halfSize[0], y+s.halfSize[1])
		for _, run := range l.Store.runs[s.firstRun:s.endRun] {
			if int(run.Prop) < len(scene.Props) && !(c.nearest >= l.props[run.Prop].gone) {
				l.addRun(&c, run, &scene.Props[run.Prop])
			}
		}
	}
}

func (l *List) addRun(c *clusterInView, run storedRun, prop *render.Prop) {
	listed := &l.props[run.Prop]
	span := Span{
		Source: run.first, Count: uint32(run.Count), Flags: Stored, Offset: c.Offset, Sway: prop.Sway,
		ShrinkFrom: prop.ShrinkFrom, ShrinkTo: prop.ShrinkTo,
	}
	if prop.Sinks {
		span.Flags |= Sinks
	}
	for view, outside := range c.outside[:listed.views] {
		if outside > c.radius {
			continue
		}
		model := l.modelOf(listed, prop, c.Distant)
		cut := outside > -c.radius || c.farthest > listed.gone
		if cut && (l.TestAll || listed.heavy && l.isSmall(view, c)) {
			l.addSeen(model, view, span, listed.gone)
		} else {
			l.addSpans(model, view, &span)
		}
	}
}

func (l *List) isSmall(view int, c *clusterInView) bool {
	if view == CameraView {
		return c.nearest < c.radius
	}
	return l.volumes.shadows.each[view-FirstShadowView].radius < smallCascade*c.radius
}

// addSeen makes a span of each unbroken stretch of stored instances that a view sees.
func (l *List) addSeen(model int32, view int, whole Span, gone float32) {
	stretch := whole
	stretch.Count = 0
	instances := l.Store.bounds[whole.Source:][:whole.Count]
	for i := range instances {
		in := &instances[i]
		x, y := in.origin[0]+whole.Offset[0], in.origin[1]+whole.Offset[1]
		at := &whole.Offset
		centre := mgl32.Vec3{in.centre[0] + at[0], in.centre[1] + at[1], in.centre[2] + at[2]}
		if !(x*x+y*y > gone*gone || l.volumes.outsideOf(view, &centre) > in.radius) {
			stretch.Count++
			continue
		}
		l.addSpans(model, view, &stretch)
		stretch.Source = whole.Source + uint32(i) + 1
		stretch.Count = 0
	}
	l.addSpans(model, view, &stretch)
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
