package subworld

import (
	"tickmarch/internal/art/terrain"
	"tickmarch/render"
)

// coolingFrames is how long a released model is left alone. A presenter may hold
// the last two frames that it was given, and the frame made on loading is given to none.
const coolingFrames = 4

// chunkModel is a chunk's ground and water, and what stands on them.
type chunkModel struct {
	mesh  *render.Mesh
	props *terrain.Props
}

func newChunkModel() *chunkModel {
	return &chunkModel{render.NewMesh(terrain.ChunkTriangles), terrain.NewProps()}
}

// modelPool lends models for chunks. They are all made at the start, so that
// neither entering nor running allocates.
type modelPool struct {
	size    int
	extra   int // made beyond size when many were replaced at once, and dropped as they come back
	free    []*chunkModel
	cooling [coolingFrames][]*chunkModel // by the frame of their release
	frame   int
}

func newModelPool(size int) *modelPool {
	p := &modelPool{size: size, free: make([]*chunkModel, size)}
	for i := range p.free {
		p.free[i] = newChunkModel()
	}
	for i := range p.cooling {
		p.cooling[i] = make([]*chunkModel, 0, size)
	}
	return p
}

// nextFrame frees the models that no frame can be showing any more.
func (p *modelPool) nextFrame() {
	p.frame = (p.frame + 1) % coolingFrames
	cooled := p.cooling[p.frame]
	dropped := min(p.extra, len(cooled))
	p.extra -= dropped
	p.free = append(p.free, cooled[dropped:]...)
	clear(cooled)
	p.cooling[p.frame] = cooled[:0]
}

// take returns a model that may be overwritten.
func (p *modelPool) take() *chunkModel {
	last := len(p.free) - 1
	if last < 0 {
		p.extra++
		return newChunkModel()
	}
	model := p.free[last]
	p.free[last] = nil
	p.free = p.free[:last]
	return model
}

func (p *modelPool) release(model *chunkModel) {
	p.cooling[p.frame] = append(p.cooling[p.frame], model)
}
