package vk

// #include "shim.h"
import "C"

import "runtime"

const framesInFlight = 2

// gpu is a logical device and all that lives on it. When the device is lost the
// whole of it is thrown away.
type gpu struct {
	undo
	adapter
	device        C.VkDevice
	queue         C.VkQueue
	memory        C.VkPhysicalDeviceMemoryProperties
	format, depth C.VkFormat // of what is drawn into; the colour format is always UNORM

	pipelines
	painter groundPainter
	residents
	slots  [framesInFlight]slot
	frames uint64 // submitted so far
}

// slot is what one frame in flight needs for itself.
type slot struct {
	commands C.VkCommandBuffer
	done     C.VkFence
	acquired C.VkSemaphore
	stream   stream
}

func newGPU(a adapter, format C.VkFormat, presents bool) (_ *gpu, err error) {
	g := &gpu{adapter: a, format: format, depth: a.depthFormat()}
	defer g.onError(&err)
	if err := g.createDevice(presents); err != nil {
		return nil, err
	}
	if err := g.createSlots(); err != nil {
		return nil, err
	}
	if err := g.createPipelines(); err != nil {
		return nil, err
	}
	g.residents = residents{byID: map[uint64]*resident{}}
	g.add(g.evictAll)
	return g, nil
}

func (g *gpu) createDevice(presents bool) error {
	var p runtime.Pinner
	defer p.Unpin()
	var extensions []string
	if presents {
		extensions = append(extensions, "VK_KHR_swapchain")
	}
	if subset := "VK_KHR_portability_subset"; g.extensions[subset] {
		extensions = append(extensions, subset)
	}
	var device C.VkDevice
	err := g.made("creating the device", C.vkCreateDevice(g.physical, &C.VkDeviceCreateInfo{
		sType:                C.VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
		queueCreateInfoCount: 1,
		pQueueCreateInfos: pin(&p, C.VkDeviceQueueCreateInfo{
			sType: C.VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO, queueFamilyIndex: g.family, queueCount: 1, pQueuePriorities: pin[C.float](&p, 1),
		}),
		enabledExtensionCount:   C.uint32_t(len(extensions)),
		ppEnabledExtensionNames: pinStrings(&p, extensions),
	}, nil, &device), func() { C.vkDestroyDevice(device, nil) })
	if err != nil {
		return err
	}
	g.device = device
	C.vkGetDeviceQueue(device, g.family, 0, &g.queue)
	C.vkGetPhysicalDeviceMemoryProperties(g.physical, &g.memory)
	return nil
}

func (g *gpu) createSlots() error {
	var pool C.VkCommandPool
	if err := g.made("creating the command pool", C.vkCreateCommandPool(g.device, &C.VkCommandPoolCreateInfo{
		sType: C.VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO, flags: C.VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT, queueFamilyIndex: g.family,
	}, nil, &pool), func() { C.vkDestroyCommandPool(g.device, pool, nil) }); err != nil {
		return err
	}
	for i := range g.slots {
		s := &g.slots[i]
		g.add(func() { s.stream.run() })
		err := check("allocating a command buffer", C.vkAllocateCommandBuffers(g.device, &C.VkCommandBufferAllocateInfo{
			sType: C.VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO, commandPool: pool, commandBufferCount: 1,
		}, &s.commands))
		if err != nil {
			return err
		}
		if err := g.made("creating a fence", C.vkCreateFence(g.device, &C.VkFenceCreateInfo{
			sType: C.VK_STRUCTURE_TYPE_FENCE_CREATE_INFO, flags: C.VK_FENCE_CREATE_SIGNALED_BIT,
		}, nil, &s.done), func() { C.vkDestroyFence(g.device, s.done, nil) }); err != nil {
			return err
		}
		if s.acquired, err = g.newSemaphore(&g.undo); err != nil {
			return err
		}
	}
	return nil
}

func (g *gpu) newSemaphore(owner *undo) (semaphore C.VkSemaphore, err error) {
	err = owner.made("creating a semaphore", C.vkCreateSemaphore(g.device, &C.VkSemaphoreCreateInfo{
		sType: C.VK_STRUCTURE_TYPE_SEMAPHORE_CREATE_INFO,
	}, nil, &semaphore), func() { C.vkDestroySemaphore(g.device, semaphore, nil) })
	return semaphore, err
}

// nextSlot waits until the slot of the next frame is free.
func (g *gpu) nextSlot() (*slot, error) {
	s := &g.slots[g.frames%framesInFlight]
	return s, g.await(s)
}

func (g *gpu) await(s *slot) error {
	return check("waiting for a frame", C.tm_wait_fence(g.device, s.done))
}

// idle ignores failure: a lost device has nothing running either.
func (g *gpu) idle() { C.vkDeviceWaitIdle(g.device) }
