package vk

// #include "shim.h"
import "C"

import "slices"

const framesInFlight = 2

// frameData is what one frame in flight needs for itself.
type frameData struct {
	number     uint64 // of the last frame that was submitted with it
	commands   C.VkCommandBuffer
	done       C.VkFence
	acquired   C.VkSemaphore
	staging    staging
	uniforms   C.VkDescriptorSet
	timestamps timestamps

	bound     C.VkPipeline
	draws     int
	triangles int
}

func (f *frameData) begin() error {
	f.bound = nil
	f.draws = 0
	f.triangles = 0
	return check("beginning a frame", C.tm_begin(f.commands))
}

func (f *frameData) bindPipeline(pipeline C.VkPipeline) {
	if pipeline != f.bound {
		f.bound = pipeline
		C.vkCmdBindPipeline(f.commands, C.VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline)
	}
}

// retiredAllocation is released when a frame has finished.
type retiredAllocation struct {
	allocation
	frame uint64
}

func (d *device) createFrames() error {
	var pool C.VkCommandPool
	if err := d.track("creating the command pool", C.vkCreateCommandPool(d.handle, &C.VkCommandPoolCreateInfo{
		sType: C.VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO, flags: C.VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT, queueFamilyIndex: d.family,
	}, nil, &pool), func() { C.vkDestroyCommandPool(d.handle, pool, nil) }); err != nil {
		return err
	}
	uniforms, err := d.newSets(uniformDescriptor, d.uniformLayout, framesInFlight)
	if err != nil {
		return err
	}
	for i := range d.frames {
		f := &d.frames[i]
		f.uniforms = uniforms[i]
		if err := d.createTimestamps(&f.timestamps); err != nil {
			return err
		}
		err := check("allocating a command buffer", C.vkAllocateCommandBuffers(d.handle, &C.VkCommandBufferAllocateInfo{
			sType: C.VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO, commandPool: pool, commandBufferCount: 1,
		}, &f.commands))
		if err != nil {
			return err
		}
		if err := d.track("creating a fence", C.vkCreateFence(d.handle, &C.VkFenceCreateInfo{
			sType: C.VK_STRUCTURE_TYPE_FENCE_CREATE_INFO, flags: C.VK_FENCE_CREATE_SIGNALED_BIT,
		}, nil, &f.done), func() { C.vkDestroyFence(d.handle, f.done, nil) }); err != nil {
			return err
		}
		f.acquired, err = d.newSemaphore(&d.deletionQueue)
		if err != nil {
			return err
		}
	}
	return nil
}

// nextFrame waits until the next frame's data is free.
func (d *device) nextFrame() (*frameData, error) {
	f := &d.frames[d.submitted%framesInFlight]
	return f, d.waitFor(f)
}

func (d *device) waitFor(f *frameData) error {
	if err := check("waiting for a frame", C.tm_wait_fence(d.handle, f.done)); err != nil {
		return err
	}
	d.finished = max(d.finished, f.number)
	return nil
}

// retire releases an allocation once the frame being recorded has finished.
func (d *device) retire(a allocation) {
	d.retired = append(d.retired, retiredAllocation{a, d.submitted + 1})
}

func (d *device) releaseRetired() {
	n := 0
	for n < len(d.retired) && d.retired[n].frame <= d.finished {
		d.retired[n].release()
		n++
	}
	d.retired = slices.Delete(d.retired, 0, n)
}

// submit ends the frame's commands and queues them. The fence is reset only here,
// so a frame that was given up earlier leaves it signalled.
func (d *device) submit(f *frameData, wait, signal C.VkSemaphore) error {
	if err := check("ending a frame", C.vkEndCommandBuffer(f.commands)); err != nil {
		return err
	}
	commands := f.commands
	if d.dryRun {
		commands = nil
	}
	d.submitted++
	f.number = d.submitted
	f.timestamps.due = f.timestamps.on
	d.draws = f.draws
	d.triangles = f.triangles
	return check("submitting a frame", C.tm_submit(d.handle, d.queue, commands, wait, signal, f.done))
}
