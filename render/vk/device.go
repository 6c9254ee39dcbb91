package vk

// #include "shim.h"
// #include "extensions.h"
import "C"

import "runtime"

// device is a logical device with its one queue. It makes the Vulkan objects that need nothing else.
type device struct {
	deletionQueue
	physicalDevice
	handle C.VkDevice
	queue  C.VkQueue
	depth  C.VkFormat

	multiDraw      bool                      // one indirect call can draw many models
	presentFences  bool                      // a present can signal a fence
	waitForPresent C.PFN_vkWaitForPresentKHR // nil if the driver cannot
}

func newDevice(gpu physicalDevice, presents bool, faults *faultInjector) (*device, error) {
	if faults.fails(noDevice) {
		return nil, check("creating the device", C.VK_ERROR_INITIALIZATION_FAILED)
	}
	if faults.discrete {
		gpu.Kind = "discrete"
	}
	features, extensions := chooseFeatures(&gpu, presents, faults)
	d := &device{
		physicalDevice: gpu, depth: gpu.depthFormat(),
		multiDraw: features.multi_draw != 0, presentFences: features.present_fences != 0,
	}
	var p runtime.Pinner
	defer p.Unpin()
	var handle C.VkDevice
	err := d.track("creating the device", C.tm_create_device(gpu.physical, &C.VkDeviceCreateInfo{
		sType:                C.VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
		queueCreateInfoCount: 1,
		pQueueCreateInfos: pin(&p, C.VkDeviceQueueCreateInfo{
			sType:            C.VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
			queueFamilyIndex: gpu.family, queueCount: 1, pQueuePriorities: pin[C.float](&p, 1),
		}),
		enabledExtensionCount:   C.uint32_t(len(extensions)),
		ppEnabledExtensionNames: pinStrings(&p, extensions),
	}, features, &handle), func() { C.vkDestroyDevice(handle, nil) })
	if err != nil {
		return nil, err
	}
	d.handle = handle
	C.vkGetDeviceQueue(handle, gpu.family, 0, &d.queue)
	if features.present_wait != 0 {
		d.waitForPresent = C.tm_find_present_wait(handle)
	}
	return d, nil
}

// chooseFeatures takes every optional feature that the renderer can use and the device has.
func chooseFeatures(gpu *physicalDevice, presents bool, faults *faultInjector) (_ C.tm_features, extensions []string) {
	const presentID, presentWait = "VK_KHR_present_id", "VK_KHR_present_wait"
	features := C.tm_supported_features(gpu.physical, C.tm_features{
		multi_draw:     C.int(boolean(!faults.hideMultiDraw)),
		present_wait:   C.int(boolean(presents && gpu.extensions[presentID] && gpu.extensions[presentWait])),
		present_fences: C.int(boolean(presents && gpu.fenceExtension != "" && !faults.hidePresentFences)),
	})
	add := func(wanted bool, names ...string) {
		if wanted {
			extensions = append(extensions, names...)
		}
	}
	add(presents, "VK_KHR_swapchain")
	add(features.present_wait != 0, presentID, presentWait)
	add(features.present_fences != 0, gpu.fenceExtension)
	for _, name := range []string{"VK_KHR_portability_subset", budgetExtension} {
		add(gpu.extensions[name], name)
	}
	return features, extensions
}

// waitIdle ignores failure: a lost device has nothing running either.
func (d *device) waitIdle() { C.vkDeviceWaitIdle(d.handle) }

func (d *device) newSemaphore(owner *deletionQueue) (semaphore C.VkSemaphore, err error) {
	err = owner.track("creating a semaphore", C.vkCreateSemaphore(d.handle, &C.VkSemaphoreCreateInfo{
		sType: C.VK_STRUCTURE_TYPE_SEMAPHORE_CREATE_INFO,
	}, nil, &semaphore), func() { C.vkDestroySemaphore(d.handle, semaphore, nil) })
	return semaphore, err
}

// newFence returns one that is signalled.
func (d *device) newFence(owner *deletionQueue) (fence C.VkFence, err error) {
	err = owner.track("creating a fence", C.vkCreateFence(d.handle, &C.VkFenceCreateInfo{
		sType: C.VK_STRUCTURE_TYPE_FENCE_CREATE_INFO, flags: C.VK_FENCE_CREATE_SIGNALED_BIT,
	}, nil, &fence), func() { C.vkDestroyFence(d.handle, fence, nil) })
	return fence, err
}

// newSampler clamps to the edge.
func (d *device) newSampler(owner *deletionQueue, filter C.VkFilter) (sampler C.VkSampler, err error) {
	const clamp = C.VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE
	err = owner.track("creating a sampler", C.vkCreateSampler(d.handle, &C.VkSamplerCreateInfo{
		sType: C.VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO, magFilter: filter, minFilter: filter,
		addressModeU: clamp, addressModeV: clamp, addressModeW: clamp,
	}, nil, &sampler), func() { C.vkDestroySampler(d.handle, sampler, nil) })
	return sampler, err
}

// viewDesc shows so many layers of an image as an array, or with zero layers the first as a plain image.
type viewDesc struct {
	image         C.VkImage
	format        C.VkFormat
	first, layers int
}

func (d *device) newView(owner *deletionQueue, desc viewDesc) (view C.VkImageView, err error) {
	aspect := C.VkImageAspectFlags(C.VK_IMAGE_ASPECT_COLOR_BIT)
	if desc.format == d.depth || desc.format == shadowFormat {
		aspect = C.VK_IMAGE_ASPECT_DEPTH_BIT
	}
	kind := C.VkImageViewType(C.VK_IMAGE_VIEW_TYPE_2D)
	if desc.layers > 0 {
		kind = C.VK_IMAGE_VIEW_TYPE_2D_ARRAY
	}
	err = owner.track("creating an image view", C.vkCreateImageView(d.handle, &C.VkImageViewCreateInfo{
		sType: C.VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO, image: desc.image, viewType: kind, format: desc.format,
		subresourceRange: C.VkImageSubresourceRange{
			aspectMask: aspect, levelCount: 1,
			baseArrayLayer: C.uint32_t(desc.first), layerCount: C.uint32_t(max(desc.layers, 1)),
		},
	}, nil, &view), func() { C.vkDestroyImageView(d.handle, view, nil) })
	return view, err
}

func (d *device) newFramebuffer(
	owner *deletionQueue, pass C.VkRenderPass, size C.VkExtent2D, views ...C.VkImageView,
) (framebuffer C.VkFramebuffer, err error) {
	var p runtime.Pinner
	defer p.Unpin()
	err = owner.track("creating a framebuffer", C.vkCreateFramebuffer(d.handle, &C.VkFramebufferCreateInfo{
		sType: C.VK_STRUCTURE_TYPE_FRAMEBUFFER_CREATE_INFO, renderPass: pass,
		attachmentCount: C.uint32_t(len(views)), pAttachments: pin(&p, views...),
		width: size.width, height: size.height, layers: 1,
	}, nil, &framebuffer), func() { C.vkDestroyFramebuffer(d.handle, framebuffer, nil) })
	return framebuffer, err
}
