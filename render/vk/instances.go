package vk

// #include "scene.h"
import "C"

import (
	"fmt"

	"tickmarch/render"
	"tickmarch/render/internal/cull"
)

// instancePlacer has the device copy each view's instances side by side, with their offsets and sizes applied.
// The instances of clusters stay on the device, so the CPU touches none of them in a steady frame.
type instancePlacer struct {
	memory   *allocator
	frames   *frameRing
	layout   C.VkPipelineLayout
	pipeline C.VkPipeline

	store  allocation // the buffer of the cull.Store
	placed allocation // of the frame being recorded
}

// prepare returns how much staging memory the list needs.
func (p *instancePlacer) prepare(list *cull.List, scene *render.Scene) (size int, err error) {
	storeSize := sizeOf[render.Instance](list.Store.Capacity)
	placedSize := sizeOf[cull.Placement](list.Placed + len(list.Figures))
	ownSize := stagedSize[render.Instance](1 + len(scene.Instances))
	if limit := p.memory.device.maxStorageBytes; max(storeSize, placedSize, ownSize) > limit {
		return 0, fmt.Errorf("vk: the scene's instances need a buffer of more than this device's %d MiB", limit>>20)
	}
	if storeSize > p.store.Size {
		p.frames.retire(p.store)
		p.store, err = p.memory.allocateBuffer(meshMemory, storeSize)
		if err != nil {
			return 0, err
		}
	}
	p.placed, err = p.memory.allocateBuffer(meshMemory, placedSize)
	p.frames.retire(p.placed)
	size = ownSize + stagedSize[render.Instance](len(list.Store.Fresh)) + stagedSize[cull.Span](len(list.Spans))
	return size + stagedSize[cull.Placement](len(list.Figures)), err
}

// freeStore must not be called while a frame is in flight.
func (p *instancePlacer) freeStore(list *cull.List) {
	p.store.release()
	p.store = allocation{}
	list.Store.Forget()
}

// record places the instances and binds them, outside any render pass.
func (p *instancePlacer) record(f *frameData, list *cull.List, scene *render.Scene) {
	earlier := either(either(fetched, computed), copiedTo)
	if fresh := list.Store.Fresh; len(fresh) > 0 {
		from := stage(&f.staging, fresh)
		to := p.store.at() + C.VkDeviceSize(sizeOf[render.Instance](list.Store.FreshAt))
		C.tm_barrier(f.commands, earlier, copiedTo) // a store that begins again overwrites what the last frame reads
		C.tm_copy_buffer(f.commands, from.buffer, from.offset, p.store.block.buffer, to, from._range)
	}
	if len(list.Figures) > 0 {
		from := stage(&f.staging, list.Figures)
		to := p.placed.at() + C.VkDeviceSize(sizeOf[cull.Placement](list.Placed))
		C.tm_barrier(f.commands, earlier, copiedTo)
		C.tm_copy_buffer(f.commands, from.buffer, from.offset, p.placed.block.buffer, to, from._range)
	}
	own := stage(&f.staging, []render.Instance{cull.Unmoved}, scene.Instances)
	buffers := C.tm_place_buffers{stored: own, own: own, spans: stage(&f.staging, list.Spans), placed: p.placed.whole()}
	if p.store.block != nil {
		buffers.stored = p.store.whole()
	}
	C.tm_barrier(f.commands, earlier, computed)
	spans := C.uint32_t(len(list.Spans))
	C.tm_place(p.memory.device.handle, f.commands, p.pipeline, p.layout, f.storage, buffers, spans)
	C.tm_barrier(f.commands, either(computed, copiedTo), fetched)
	f.bindVertices(instanceBinding, buffers.placed)
}
