package vk

// #include "shim.h"
import "C"

import (
	"runtime"
	"time"

	"tickmarch/render"
)

// device is a logical device and all that lives on it. When it is lost the whole of it is thrown away.
type device struct {
	deletionQueue
	physicalDevice
	deviceConfig
	handle C.VkDevice
	queue  C.VkQueue
	depth  C.VkFormat

	waitForPresent C.PFN_vkWaitForPresentKHR // nil if the driver cannot

	renderPasses
	layouts
	pipelines
	allocator allocator
	cache     resourceCache
	uploads   uploadList
	spareSets []C.VkDescriptorSet
	drawList  drawList

	quality render.Quality // that these two were made for
	painter *groundPainter // nil unless it asks for one
	hdr     *hdrPath       // likewise

	passTimes render.PassTimes // of a recent frame
	triangles int
	waited    time.Duration
	draws     int // of the last

	frames              [framesInFlight]frameData
	submitted, finished uint64 // frames, numbered from 1
	retired             []retiredAllocation
}

type deviceConfig struct {
	format           C.VkFormat   // of what is drawn into; always UNORM
	status           *statusBoard // which says what quality is wanted
	presents, dryRun bool
}

func newDevice(gpu physicalDevice, config deviceConfig, faults *faultInjector) (_ *device, err error) {
	d := &device{physicalDevice: gpu, deviceConfig: config, depth: gpu.depthFormat()}
	defer d.flushOnError(&err)
	if err := d.createHandle(); err != nil {
		return nil, err
	}
	d.allocator = allocator{device: d.handle, faults: faults}
	C.vkGetPhysicalDeviceMemoryProperties(d.physical, &d.allocator.properties)
	d.push(d.allocator.destroy)
	d.cache.byID = map[uint64]*resource{}
	d.push(d.cache.destroy)
	for _, step := range []func() error{d.createLayouts, d.createFrames, d.createPasses, d.createPipelines} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	d.push(d.dropHDR)
	if err := d.warmUp(); err != nil {
		return nil, err
	}
	return d, nil
}

func (d *device) createHandle() error {
	var p runtime.Pinner
	defer p.Unpin()
	var extensions []string
	if d.presents {
		extensions = append(extensions, "VK_KHR_swapchain")
	}
	if subset := "VK_KHR_portability_subset"; d.extensions[subset] {
		extensions = append(extensions, subset)
	}
	presentWait := d.presentWaitFeatures(&p)
	if presentWait != nil {
		extensions = append(extensions, presentWaitExtensions...)
	}
	var handle C.VkDevice
	err := d.track("creating the device", C.vkCreateDevice(d.physical, &C.VkDeviceCreateInfo{
		sType:                C.VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
		pNext:                presentWait,
		queueCreateInfoCount: 1,
		pQueueCreateInfos: pin(&p, C.VkDeviceQueueCreateInfo{
			sType: C.VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO, queueFamilyIndex: d.family, queueCount: 1, pQueuePriorities: pin[C.float](&p, 1),
		}),
		enabledExtensionCount:   C.uint32_t(len(extensions)),
		ppEnabledExtensionNames: pinStrings(&p, extensions),
	}, nil, &handle), func() { C.vkDestroyDevice(handle, nil) })
	if err != nil {
		return err
	}
	d.handle = handle
	C.vkGetDeviceQueue(handle, d.family, 0, &d.queue)
	if presentWait != nil {
		d.findPresentWait()
	}
	return nil
}

func (d *device) newSemaphore(owner *deletionQueue) (semaphore C.VkSemaphore, err error) {
	err = owner.track("creating a semaphore", C.vkCreateSemaphore(d.handle, &C.VkSemaphoreCreateInfo{
		sType: C.VK_STRUCTURE_TYPE_SEMAPHORE_CREATE_INFO,
	}, nil, &semaphore), func() { C.vkDestroySemaphore(d.handle, semaphore, nil) })
	return semaphore, err
}

// waitIdle ignores failure: a lost device has nothing running either.
func (d *device) waitIdle() { C.vkDeviceWaitIdle(d.handle) }
