package vk

import (
	"cmp"
	"image/color"
	"math/bits"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/render"
)

// A view is the camera's, or a cascade's.
const (
	cameraView      = 0
	firstShadowView = 1
	viewCount       = firstShadowView + maxCascades
)

// viewSet has a bit for each view.
type viewSet uint8

// instanceData is an instance as mesh.glsl reads it.
type instanceData struct {
	rows [3]mgl32.Vec4
	tint color.RGBA
}

var (
	white = color.RGBA{255, 255, 255, 255}
	// unmoved is the one instance of a Placed mesh, and of loose triangles.
	unmoved = []render.Instance{{Transform: mgl32.Ident4()}}
)

// set writes straight into the device's memory, in order, and reads none of it.
func (d *instanceData) set(in *render.Instance, offset mgl32.Vec3) {
	m := &in.Transform
	for i := range d.rows {
		row := &d.rows[i]
		row[0] = m[i]
		row[1] = m[4+i]
		row[2] = m[8+i]
		row[3] = m[12+i] + offset[i]
	}
	d.tint = cmp.Or(in.Tint, white)
}

// modelDraws is one model's draw call in each view.
type modelDraws struct {
	render.Model
	mesh         *resource
	first, count [viewCount]int
}

// listedGroup is a run of instances, and where its model is in the list.
type listedGroup struct {
	model     int
	offset    mgl32.Vec3
	instances []render.Instance
}

// drawList sorts a scene's instances by model, and leaves out of each view those that it cannot see.
type drawList struct {
	camera  frustum
	shadows shadowCascades

	models  []modelDraws // in the order of their first use
	byModel map[render.Model]int
	groups  []listedGroup
	seenIn  []viewSet // for each instance of the groups
	total   int       // of all views, and one for loose triangles
}

func (l *drawList) build(scene *render.Scene, shadows shadowCascades, cache *resourceCache) {
	l.camera = newFrustum(scene.ViewProjection)
	l.shadows = shadows
	if l.byModel == nil {
		l.byModel = map[render.Model]int{}
	}
	for _, placed := range scene.Meshes {
		l.add(render.Model{Mesh: placed.Mesh}, placed.Offset, unmoved, cache)
	}
	rest := scene.Instances
	for i := range scene.Groups {
		g := &scene.Groups[i]
		l.add(g.Model, g.Offset, rest[:g.Count], cache)
		rest = rest[g.Count:]
	}
	l.total = len(unmoved)
	for i := range l.models {
		for view, count := range l.models[i].count {
			l.models[i].first[view] = l.total
			l.total += count
		}
	}
}

// indexOf first tries where the mesh was last listed, which spares hashing the model.
func (l *drawList) indexOf(model render.Model, mesh *resource) int {
	if mesh.listedAt < len(l.models) && l.models[mesh.listedAt].Model == model {
		return mesh.listedAt
	}
	index, listed := l.byModel[model]
	if !listed {
		index = len(l.models)
		l.byModel[model] = index
		l.models = append(l.models, modelDraws{Model: model, mesh: mesh})
	}
	mesh.listedAt = index
	return index
}

func (l *drawList) add(model render.Model, offset mgl32.Vec3, instances []render.Instance, cache *resourceCache) {
	index := l.indexOf(model, cache.byID[model.Mesh.ID()])
	draws := &l.models[index]
	if draws.mesh.parts.count == 0 {
		return
	}
	l.groups = append(l.groups, listedGroup{index, offset, instances})
	l.seenIn = slices.Grow(l.seenIn, len(instances))
	casts := l.shadows.count > 0 && !model.Shadowless && !model.Backdrop
	for i := range instances {
		bounds := draws.mesh.bounds.placed(&instances[i].Transform, offset)
		var views viewSet
		if l.camera.touches(bounds) {
			views = 1 << cameraView
		}
		if casts {
			views |= l.shadows.touched(bounds)
		}
		l.seenIn = append(l.seenIn, views)
		for ; views != 0; views &= views - 1 {
			draws.count[bits.TrailingZeros8(uint8(views))]++
		}
	}
}

// write fills the instance buffer, which has room for the total.
func (l *drawList) write(out []instanceData) {
	out[0].set(&unmoved[0], mgl32.Vec3{})
	for i := range l.models {
		l.models[i].count = [viewCount]int{}
	}
	seenIn := l.seenIn
	for _, g := range l.groups {
		draws := &l.models[g.model]
		for i := range g.instances {
			for views := seenIn[i]; views != 0; views &= views - 1 {
				view := bits.TrailingZeros8(uint8(views))
				out[draws.first[view]+draws.count[view]].set(&g.instances[i], g.offset)
				draws.count[view]++
			}
		}
		seenIn = seenIn[len(g.instances):]
	}
}

// reset lets go of the frame's meshes and instances.
func (l *drawList) reset() {
	clear(l.models)
	clear(l.byModel)
	clear(l.groups)
	*l = drawList{models: l.models[:0], byModel: l.byModel, groups: l.groups[:0], seenIn: l.seenIn[:0]}
}
