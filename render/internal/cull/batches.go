package cull

import "slices"

// State is all that has to be bound to draw a model. Models that share it share a draw call.
type State struct {
	Buffer   int // any number that names the buffer with the model's vertices and indices
	Indexed  bool
	Backdrop bool
	Posed    bool
	Textured bool // such a model has bindings of its own, and shares no call
}

// Geometry is where a device keeps a model's mesh.
type Geometry struct {
	State
	Count                   uint32 // of the indices, or with none of the vertices
	FirstIndex, FirstVertex uint32
}

// Command is a VkDrawIndexedIndirectCommand or, in its first four words, a VkDrawIndirectCommand.
type Command [5]uint32

// Batch is commands that one indirect call can draw.
type Batch struct {
	State
	Model        int // the first that has this state
	First, Count int // in the Commands
	Triangles    int
}

// Batches is the draw calls of each view. The zero value is ready, and a steady Build allocates nothing.
type Batches struct {
	Commands []Command
	Views    [Views][]Batch

	chains []chain
	next   []int32 // for each model, the next with its state, or none
}

// chain is the models that have one state.
type chain struct {
	State
	first, last int32
}

// Build takes a geometry for each model. It keeps the models' order within a batch.
func (b *Batches) Build(models []Model, geometries []Geometry) {
	b.link(geometries)
	b.Commands = slices.Grow(b.Commands[:0], Views*usualModels)
	for view := range b.Views {
		b.Views[view] = slices.Grow(b.Views[view][:0], usualBatches)
		for _, c := range b.chains {
			b.addBatch(view, c, models, geometries)
		}
	}
}

const usualBatches = 16

func (b *Batches) link(geometries []Geometry) {
	b.chains = slices.Grow(b.chains[:0], usualBatches)
	b.next = slices.Grow(b.next[:0], usualModels)
	for i := range geometries {
		state, model := geometries[i].State, int32(i)
		b.next = append(b.next, none)
		shared := none
		if !state.Textured {
			shared = slices.IndexFunc(b.chains, func(c chain) bool { return c.State == state })
		}
		if shared == none {
			b.chains = append(b.chains, chain{state, model, model})
			continue
		}
		b.next[b.chains[shared].last] = model
		b.chains[shared].last = model
	}
}

func (b *Batches) addBatch(view int, c chain, models []Model, geometries []Geometry) {
	batch := Batch{State: c.State, Model: int(c.first), First: len(b.Commands)}
	for i := c.first; i != none; i = b.next[i] {
		g := &geometries[i]
		first, instances := models[i].First[view], models[i].Count[view]
		if instances == 0 || g.Count == 0 {
			continue
		}
		command := Command{g.Count, instances, g.FirstVertex, first}
		if g.Indexed {
			command = Command{g.Count, instances, g.FirstIndex, g.FirstVertex, first}
		}
		b.Commands = append(b.Commands, command)
		batch.Count++
		batch.Triangles += int(g.Count/3) * int(instances)
	}
	if batch.Count > 0 {
		b.Views[view] = append(b.Views[view], batch)
	}
}
