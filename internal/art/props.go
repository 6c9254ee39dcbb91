package art

import (
	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/render"
)

// These are more than the fullest chunk has.
const (
	mostProps = 448
	mostLamps = 10
)

// Props are what stands on a chunk.
type Props struct {
	// Cluster has instances of the library's meshes, which [Library.AppendProps] says how to draw.
	Cluster *render.Cluster
	// Lamps are where lanterns hang, Chimneys where smoke rises, and Fires where a camp's burns.
	Lamps, Chimneys, Fires []mgl32.Vec3
	// Level says that the ground under them is too even to cast a shadow.
	Level bool
}

// NewProps returns room for those of any chunk.
func NewProps() *Props {
	return &Props{
		Cluster:  render.NewCluster(int(limbMesh), mostProps),
		Lamps:    make([]mgl32.Vec3, 0, mostLamps),
		Chimneys: make([]mgl32.Vec3, 0, plotsAcross*plotsAcross),
		Fires:    make([]mgl32.Vec3, 0, 1),
	}
}

// heap gathers instances in any order.
type heap struct {
	meshes    []meshID
	instances []render.Instance

	runs   []render.Run
	sorted []render.Instance
}

func newHeap() heap {
	return heap{
		meshes: make([]meshID, 0, mostProps), instances: make([]render.Instance, 0, mostProps),
		runs: make([]render.Run, 0, meshCount), sorted: make([]render.Instance, 0, mostProps),
	}
}

func (h *heap) put(mesh meshID, place axes, tint RGB) {
	if len(h.meshes) == mostProps {
		return
	}
	h.meshes = append(h.meshes, mesh)
	h.instances = append(h.instances, render.Instance{Transform: place.matrix(), Tint: tint.Solid()})
}

// drain empties the heap into runs of one mesh each, which last until the next call. Instances keep their order.
func (h *heap) drain() ([]render.Run, []render.Instance) {
	var counts, next [meshCount]uint16
	for _, mesh := range h.meshes {
		counts[mesh]++
	}
	h.runs = h.runs[:0]
	total := uint16(0)
	for mesh, count := range counts {
		if count > 0 {
			h.runs = append(h.runs, render.Run{Prop: uint16(mesh), Count: count})
			next[mesh] = total
			total += count
		}
	}
	h.sorted = h.sorted[:total]
	for i, mesh := range h.meshes {
		h.sorted[next[mesh]] = h.instances[i]
		next[mesh]++
	}
	h.meshes = h.meshes[:0]
	h.instances = h.instances[:0]
	return h.runs, h.sorted
}

// Reach is how far off things of each stature have shrunk to nothing, in tiles. At zero they are left out.
type Reach [StatureCount]float32

// wholeShares are the shares of a reach within which things have their whole size.
var wholeShares = Reach{Standing: 0.8, Shrub: 0.7, Turf: 0.55}

// Growth is the size of a standing thing at a distance, from 1 down to 0 at the reach.
func Growth(distance, reach float32) float32 {
	return ramp(reach, reach*wholeShares[Standing], distance)
}

// AppendProps appends how each kind of scenery is drawn, with the markets open or shut.
// The second grade is for the chunks that are placed as distant.
func (l *Library) AppendProps(props []render.Prop, grades [2]Grade, reach Reach, open bool) []render.Prop {
	for mesh := range limbMesh {
		desc := &meshDescs[mesh]
		gone := reach[desc.stature]
		if gone == 0 || desc.hours != always && open != (desc.hours == whileOpen) {
			props = append(props, render.Prop{})
			continue
		}
		// An instance shrinks towards its origin, which is why all parts of a prop have theirs at its foot.
		props = append(props, render.Prop{
			Model: l.models[mesh][grades[0]], DistantMesh: l.models[mesh][grades[1]].Mesh,
			ShrinkFrom: gone * wholeShares[desc.stature], ShrinkTo: gone, Sinks: desc.sinks,
		})
	}
	return props
}
