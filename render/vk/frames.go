package vk

// #include "scene.h"
import "C"

import (
	"slices"
	"unsafe"

	"tickmarch/render"
	"tickmarch/render/internal/freelist"
	"tickmarch/render/internal/present"
)

const framesInFlight = 2

// The ways in which images and buffers are used, for barriers between them.
var (
	drawnTo = C.tm_use{
		C.VK_PIPELINE_STAGE_COLOR_ATTACHMENT_OUTPUT_BIT, C.VK_ACCESS_COLOR_ATTACHMENT_WRITE_BIT,
		C.VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL,
	}
	copiedTo = C.tm_use{
		C.VK_PIPELINE_STAGE_TRANSFER_BIT, C.VK_ACCESS_TRANSFER_WRITE_BIT, C.VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL,
	}
	copiedFrom = C.tm_use{
		C.VK_PIPELINE_STAGE_TRANSFER_BIT, C.VK_ACCESS_TRANSFER_READ_BIT, C.VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL,
	}
	sampled = C.tm_use{
		C.VK_PIPELINE_STAGE_FRAGMENT_SHADER_BIT, C.VK_ACCESS_SHADER_READ_BIT,
		C.VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL,
	}
	presented = C.tm_use{stage: C.VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, layout: C.VK_IMAGE_LAYOUT_PRESENT_SRC_KHR}
	fetched   = C.tm_use{
		stage:  C.VK_PIPELINE_STAGE_VERTEX_INPUT_BIT | C.VK_PIPELINE_STAGE_VERTEX_SHADER_BIT,
		access: C.VK_ACCESS_VERTEX_ATTRIBUTE_READ_BIT | C.VK_ACCESS_INDEX_READ_BIT | C.VK_ACCESS_SHADER_READ_BIT,
	}
	computed = C.tm_use{
		stage:  C.VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT,
		access: C.VK_ACCESS_SHADER_READ_BIT | C.VK_ACCESS_SHADER_WRITE_BIT,
	}
	readByHost = C.tm_use{stage: C.VK_PIPELINE_STAGE_HOST_BIT, access: C.VK_ACCESS_HOST_READ_BIT}
)

// discarded is a use whose contents need not be kept.
func discarded(use C.tm_use) C.tm_use { return C.tm_use{stage: use.stage} }

// either is the two uses of a buffer together.
func either(a, b C.tm_use) C.tm_use {
	return C.tm_use{stage: a.stage | b.stage, access: a.access | b.access}
}

// frameData is what one frame in flight needs for itself.
type frameData struct {
	number            uint64 // of the last frame that was submitted with it
	commands          C.VkCommandBuffer
	done              C.VkFence
	acquired          C.VkSemaphore
	staging           staging
	uniforms, storage C.VkDescriptorSet
	timestamps        timestamps

	bound C.VkPipeline
	work  frameWork
}

// frameWork counts what a frame drew.
type frameWork struct{ draws, triangles int }

func (f *frameData) begin() error {
	f.bound = nil
	f.work = frameWork{}
	return check("beginning a frame", C.tm_begin(f.commands))
}

func (f *frameData) end() error { return check("ending a frame", C.vkEndCommandBuffer(f.commands)) }

// recordBlank replaces the commands with the least that lets an image be presented.
func (f *frameData) recordBlank(image C.VkImage) error {
	if err := f.begin(); err != nil {
		return err
	}
	C.tm_transition(f.commands, image, discarded(drawnTo), presented)
	return f.end()
}

func (f *frameData) bindPipeline(pipeline C.VkPipeline) {
	if pipeline != f.bound {
		f.bound = pipeline
		C.vkCmdBindPipeline(f.commands, C.VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline)
	}
}

func (f *frameData) bindVertices(binding C.uint32_t, vertices C.VkDescriptorBufferInfo) {
	C.tm_bind_vertices(f.commands, binding, vertices.buffer, vertices.offset)
}

// imageBinding is a descriptor set to bind as the imageSet. The zero value leaves the last one bound.
type imageBinding struct {
	layout C.VkPipelineLayout
	set    C.VkDescriptorSet
}

// draw draws one instance of so many vertices.
func (f *frameData) draw(pipeline C.VkPipeline, image imageBinding, first, count int) {
	if pipeline == f.bound {
		pipeline = nil
	} else {
		f.bound = pipeline
	}
	C.tm_draw(f.commands, pipeline, image.layout, image.set, C.uint32_t(first), C.uint32_t(count))
	f.work.draws++
	f.work.triangles += count / 3
}

// frameRing is the frames in flight. They are numbered from 1.
type frameRing struct {
	deletionQueue
	device   *device
	watchdog *present.Watchdog
	dryRun   bool
	frames   [framesInFlight]frameData

	submitted, finished uint64
	retired             []retiredAllocation

	work      frameWork        // of the last frame
	passTimes render.PassTimes // of a recent one
}

// retiredAllocation is released when a frame has finished.
type retiredAllocation struct {
	allocation
	frame uint64
}

func newFrameRing(sets *descriptors, watchdog *present.Watchdog, dryRun bool) (_ *frameRing, err error) {
	d := sets.device
	r := &frameRing{device: d, watchdog: watchdog, dryRun: dryRun, retired: make([]retiredAllocation, 0, 256)}
	defer r.flushOnError(&err)
	var pool C.VkCommandPool
	if err := r.track("creating the command pool", C.vkCreateCommandPool(d.handle, &C.VkCommandPoolCreateInfo{
		sType: C.VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
		flags: C.VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT, queueFamilyIndex: d.family,
	}, nil, &pool), func() { C.vkDestroyCommandPool(d.handle, pool, nil) }); err != nil {
		return nil, err
	}
	uniforms, err := sets.newSets(&sets.uniforms, framesInFlight)
	if err != nil {
		return nil, err
	}
	storage, err := sets.newSets(&sets.storage, framesInFlight)
	if err != nil {
		return nil, err
	}
	for i := range r.frames {
		r.frames[i] = frameData{uniforms: uniforms[i], storage: storage[i]}
		if err := r.create(&r.frames[i], pool); err != nil {
			return nil, err
		}
	}
	return r, nil
}

func (r *frameRing) create(f *frameData, pool C.VkCommandPool) error {
	d := r.device
	var commands C.VkCommandBuffer
	err := check("allocating a command buffer", C.vkAllocateCommandBuffers(d.handle, &C.VkCommandBufferAllocateInfo{
		sType: C.VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO, commandPool: pool, commandBufferCount: 1,
	}, &commands))
	if err != nil {
		return err
	}
	f.commands = commands
	f.done, err = d.newFence(&r.deletionQueue)
	if err != nil {
		return err
	}
	f.acquired, err = d.newSemaphore(&r.deletionQueue)
	if err != nil || r.dryRun {
		return err
	}
	return f.timestamps.create(d, &r.deletionQueue)
}

// current is the number of the frame that is being recorded.
func (r *frameRing) current() uint64 { return r.submitted + 1 }

// next waits until the next frame's data is free.
func (r *frameRing) next() (*frameData, error) {
	f := &r.frames[r.submitted%framesInFlight]
	if err := r.waitFor(f); err != nil {
		return nil, err
	}
	f.timestamps.read(r.device, &r.passTimes)
	r.releaseUpTo(r.finished)
	return f, nil
}

func (r *frameRing) waitFor(f *frameData) error {
	if f.number <= r.finished {
		return nil
	}
	if err := check("waiting for a frame", C.tm_wait_fence(r.device.handle, f.done, C.UINT64_MAX)); err != nil {
		return err
	}
	r.finished = f.number
	return nil
}

// drain waits for the frames in flight, after which nothing that they used is in use.
// It also releases what was retired for a frame that is not recorded yet, so that must be prepared afresh.
func (r *frameRing) drain() error {
	r.watchdog.Enter() // a driver may hold a frame back for a covered window
	defer r.watchdog.Leave()
	for i := range uint64(framesInFlight) { // the oldest first
		if err := r.waitFor(&r.frames[(r.submitted+i)%framesInFlight]); err != nil {
			return err
		}
	}
	r.releaseUpTo(r.current())
	return nil
}

// retire releases an allocation once the frame being recorded has finished.
func (r *frameRing) retire(a allocation) {
	if a.block != nil {
		r.retired = append(r.retired, retiredAllocation{a, r.current()})
	}
}

func (r *frameRing) releaseUpTo(frame uint64) {
	n := 0
	for n < len(r.retired) && r.retired[n].frame <= frame {
		r.retired[n].release()
		n++
	}
	r.retired = slices.Delete(r.retired, 0, n)
}

// submit ends the frame's commands and queues them. The image is nil unless the frame is to be presented.
func (r *frameRing) submit(f *frameData, image *swapchainImage) error {
	if err := f.end(); err != nil {
		return err
	}
	f.timestamps.due = f.timestamps.on
	r.work = f.work
	switch {
	case image == nil && r.dryRun:
		return r.enqueue(f, nil, nil, nil)
	case image == nil:
		return r.enqueue(f, f.commands, nil, nil)
	case r.dryRun:
		if err := f.recordBlank(image.image); err != nil {
			return err
		}
	}
	return r.enqueue(f, f.commands, f.acquired, image.drawn)
}

// abandon consumes the signal of an acquired image that is not drawn, so that its semaphore can be destroyed.
func (r *frameRing) abandon(f *frameData) { _ = r.enqueue(f, nil, f.acquired, nil) }

func (r *frameRing) enqueue(f *frameData, commands C.VkCommandBuffer, wait, signal C.VkSemaphore) error {
	err := check("submitting a frame", C.tm_submit(r.device.handle, r.device.queue, commands, wait, signal, f.done))
	if err == nil { // otherwise nothing will signal the fence
		r.submitted++
		f.number = r.submitted
	}
	return err
}

// staging is the mapped memory through which one frame's vertices, instances and uploads travel.
//
// Such memory is often write-combined, where one read costs as much as a hundred writes, and Go's nil check
// on a pointer is a read. So values are built aside and copied in whole, and no pointer into it is handed out.
type staging struct {
	allocation
	used int
}

func sizeOf[T comparable](n int) int {
	var item T
	return n * int(unsafe.Sizeof(item))
}

// stagedSize is the room that one call of stage takes for n items.
func stagedSize[T comparable](n int) int { return freelist.AlignUp(sizeOf[T](n), bufferAlignment) }

// stage copies the parts in, one straight after the other, and returns where they lie.
func stage[T comparable](s *staging, parts ...[]T) C.VkDescriptorBufferInfo {
	n := 0
	for _, part := range parts {
		n += len(part)
	}
	room, where := reserve[T](s, n)
	for _, part := range parts {
		room = room[copy(room, part):]
	}
	return where
}

// reserve is for what is too large to build aside. The caller must store to the room, and never load from it.
func reserve[T comparable](s *staging, n int) ([]T, C.VkDescriptorBufferInfo) {
	start := s.Offset + s.used
	s.used += stagedSize[T](n)
	room := s.block.mapped[:s.End():s.End()][start : start+sizeOf[T](n)]
	where := C.VkDescriptorBufferInfo{s.block.buffer, C.VkDeviceSize(start), C.VkDeviceSize(len(room))}
	return unsafe.Slice((*T)(unsafe.Pointer(unsafe.SliceData(room))), n), where
}
