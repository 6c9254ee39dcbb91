package view

import (
	"tickmarch/internal/art"
	"tickmarch/render"
)

// coolingFrames is how long a released mesh is left alone. A presenter may hold
// the last two frames that it was given, and the frame made on loading is given to none.
const coolingFrames = 4

// meshPool lends meshes for chunks. They are all made at the start, so that
// neither entering nor running allocates.
type meshPool struct {
	size    int
	extra   int // made beyond size when many were replaced at once, and dropped as they come back
	free    []*render.Mesh
	cooling [coolingFrames][]*render.Mesh // by the frame of their release
	frame   int
}

func newMeshPool(size int) *meshPool {
	p := &meshPool{size: size, free: make([]*render.Mesh, size)}
	for i := range p.free {
		p.free[i] = render.NewMesh(art.ChunkTriangles)
	}
	for i := range p.cooling {
		p.cooling[i] = make([]*render.Mesh, 0, size)
	}
	return p
}

// nextFrame frees the meshes that no frame can be showing any more.
func (p *meshPool) nextFrame() {
	p.frame = (p.frame + 1) % coolingFrames
	cooled := p.cooling[p.frame]
	dropped := min(p.extra, len(cooled))
	p.extra -= dropped
	p.free = append(p.free, cooled[dropped:]...)
	clear(cooled)
	p.cooling[p.frame] = cooled[:0]
}

// take returns a mesh that may be overwritten.
func (p *meshPool) take() *render.Mesh {
	last := len(p.free) - 1
	if last < 0 {
		p.extra++
		return render.NewMesh(art.ChunkTriangles)
	}
	mesh := p.free[last]
	p.free[last] = nil
	p.free = p.free[:last]
	return mesh
}

func (p *meshPool) release(mesh *render.Mesh) {
	p.cooling[p.frame] = append(p.cooling[p.frame], mesh)
}
