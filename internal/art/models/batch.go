package models

import (
	"tickmarch/internal/art/geom"
	"tickmarch/internal/art/mathf"
	"tickmarch/render"
)

// MaxInstances is more than the fullest chunk has.
const MaxInstances = 448

// Batch gathers instances in any order.
type Batch struct {
	meshes    []ID
	instances []render.Instance

	runs   []render.Run
	sorted []render.Instance
}

// NewBatch returns a batch that never allocates again.
func NewBatch() Batch {
	return Batch{
		meshes: make([]ID, 0, MaxInstances), instances: make([]render.Instance, 0, MaxInstances),
		runs: make([]render.Run, 0, meshCount), sorted: make([]render.Instance, 0, MaxInstances),
	}
}

func (b *Batch) Put(mesh ID, place geom.Axes, tint rgb) {
	if len(b.meshes) == MaxInstances {
		return
	}
	b.meshes = append(b.meshes, mesh)
	b.instances = append(b.instances, render.Instance{Transform: place.Matrix(), Tint: tint.Solid()})
}

// Drain empties the batch into runs of one mesh each, which last until the next call. Instances keep their order.
func (b *Batch) Drain() ([]render.Run, []render.Instance) {
	var counts, next [meshCount]uint16
	for _, mesh := range b.meshes {
		counts[mesh]++
	}
	b.runs = b.runs[:0]
	total := uint16(0)
	for mesh, count := range counts {
		if count > 0 {
			b.runs = append(b.runs, render.Run{Prop: uint16(mesh), Count: count})
			next[mesh] = total
			total += count
		}
	}
	b.sorted = b.sorted[:total]
	for i, mesh := range b.meshes {
		b.sorted[next[mesh]] = b.instances[i]
		next[mesh]++
	}
	b.meshes = b.meshes[:0]
	b.instances = b.instances[:0]
	return b.runs, b.sorted
}

// Reach is how far off things of each size class have shrunk to nothing, in tiles. At zero they are left out.
type Reach [SizeClassCount]float32

// wholeShares are the shares of a reach within which things have their whole size.
var wholeShares = Reach{Standing: 0.8, Shrub: 0.7, Turf: 0.55}

// Growth is the size of a standing thing at a distance, from 1 down to 0 at the reach.
func Growth(distance, reach float32) float32 {
	return mathf.Ramp(reach, reach*wholeShares[Standing], distance)
}

// AppendProps appends how each kind of scenery is drawn, with the markets open or shut.
// The second level of detail is for the chunks that are placed as distant.
func (l *Library) AppendProps(props []render.Prop, lods [2]LOD, reach Reach, open bool) []render.Prop {
	for mesh := range Limb {
		desc := &meshDescs[mesh]
		gone := reach[desc.size]
		if gone == 0 || desc.hours != always && open != (desc.hours == whileOpen) {
			props = append(props, render.Prop{})
			continue
		}
		// An instance shrinks towards its origin, which is why all parts of a prop have theirs at its foot.
		props = append(props, render.Prop{
			Model: l.Models[mesh][lods[0]], DistantMesh: l.Models[mesh][lods[1]].Mesh,
			ShrinkFrom: gone * wholeShares[desc.size], ShrinkTo: gone, Sinks: desc.sinks,
		})
	}
	return props
}
