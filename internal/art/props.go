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

// Props are instances of the library's meshes, in runs of one mesh each.
type Props struct {
	instances []render.Instance
	runs      []propRun
	// Lamps are where lanterns hang, Chimneys where smoke rises, and Fires where a camp's burns.
	Lamps, Chimneys, Fires []mgl32.Vec3
	// Level says that the ground under them is too even to cast a shadow.
	Level bool
}

type propRun struct {
	mesh  meshID
	count uint16
}

// NewProps returns room for those of any chunk.
func NewProps() *Props {
	return &Props{
		instances: make([]render.Instance, 0, mostProps),
		runs:      make([]propRun, 0, limbMesh),
		Lamps:     make([]mgl32.Vec3, 0, mostLamps),
		Chimneys:  make([]mgl32.Vec3, 0, plotsAcross*plotsAcross),
		Fires:     make([]mgl32.Vec3, 0, 1),
	}
}

// heap gathers instances in any order.
type heap struct {
	meshes    []meshID
	instances []render.Instance
}

func newHeap() heap {
	return heap{make([]meshID, 0, mostProps), make([]render.Instance, 0, mostProps)}
}

func (h *heap) put(mesh meshID, place axes, tint RGB) {
	if len(h.meshes) == mostProps {
		return
	}
	h.meshes = append(h.meshes, mesh)
	h.instances = append(h.instances, render.Instance{Transform: place.matrix(), Tint: tint.Solid()})
}

// sortInto empties the heap into runs. Instances of one mesh keep their order.
func (h *heap) sortInto(p *Props) {
	var counts, next [meshCount]uint16
	for _, mesh := range h.meshes {
		counts[mesh]++
	}
	p.runs = p.runs[:0]
	total := uint16(0)
	for mesh, count := range counts {
		if count > 0 {
			p.runs = append(p.runs, propRun{meshID(mesh), count})
			next[mesh] = total
			total += count
		}
	}
	p.instances = p.instances[:total]
	for i, mesh := range h.meshes {
		p.instances[next[mesh]] = h.instances[i]
		next[mesh]++
	}
	h.meshes = h.meshes[:0]
	h.instances = h.instances[:0]
}

// Reach is how far off things of each stature have shrunk to nothing, in tiles. At zero they are left out.
type Reach [StatureCount]float32

// wholeShares are the shares of a reach within which things have their whole size.
var wholeShares = Reach{Standing: 0.8, Shrub: 0.7, Turf: 0.55}

// Growth is the size of a standing thing at a distance, from 1 down to 0 at the reach.
func Growth(distance, reach float32) float32 {
	return ramp(reach, reach*wholeShares[Standing], distance)
}

// AddChunk adds the props of a chunk, whose north-western corner is at an offset, with the markets open or shut.
func (l *Library) AddChunk(scene *render.Scene, p *Props, offset mgl32.Vec3, grade Grade, reach Reach, open bool) {
	const halfDiagonal = ChunkTiles * 0.71
	distance := sqrt(offset.Vec2().Add(mgl32.Vec2{ChunkTiles / 2, -ChunkTiles / 2}).LenSqr())
	rest := p.instances
	for _, run := range p.runs {
		instances := rest[:run.count]
		rest = rest[run.count:]
		desc := &meshDescs[run.mesh]
		gone := reach[desc.stature]
		whole := gone * wholeShares[desc.stature]
		if gone == 0 || distance-halfDiagonal >= gone || desc.hours != always && open != (desc.hours == whileOpen) {
			continue
		}
		scene.Add(l.models[run.mesh][grade], offset, instances...)
		if distance+halfDiagonal > whole {
			shrinkLastGroup(scene, whole, gone, desc.sinks)
		}
	}
}

// shrinkLastGroup shrinks each instance towards its origin, which is why all parts of a prop have theirs at its foot.
func shrinkLastGroup(scene *render.Scene, whole, gone float32, onlyHeight bool) {
	const speck = 0.02
	from := 0
	if onlyHeight {
		from = 8
	}
	group := &scene.Groups[len(scene.Groups)-1]
	first := len(scene.Instances) - group.Count
	end := first
	for i := first; i < len(scene.Instances); i++ {
		m := &scene.Instances[i].Transform
		x, y := m[12]+group.Offset[0], m[13]+group.Offset[1]
		size := ramp(gone, whole, sqrt(x*x+y*y))
		if size < speck {
			continue
		}
		for k := from; k < 11; k++ {
			m[k] *= size
		}
		scene.Instances[end] = scene.Instances[i]
		end++
	}
	scene.Instances = scene.Instances[:end]
	group.Count = end - first
	if group.Count == 0 {
		scene.Groups = scene.Groups[:len(scene.Groups)-1]
	}
}
