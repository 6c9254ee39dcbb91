package vk

// #include "shim.h"
import "C"

import (
	"fmt"
	"math"
)

// allocatedImage is an image with its view.
type allocatedImage struct {
	image C.VkImage
	view  C.VkImageView
}

func extent(w, h int) C.VkExtent2D {
	return C.VkExtent2D{C.uint32_t(min(w, math.MaxInt32)), C.uint32_t(min(h, math.MaxInt32))}
}

func pixelBytes(size C.VkExtent2D) int { return 4 * int(size.width) * int(size.height) }

type imageDesc struct {
	size    C.VkExtent2D
	format  C.VkFormat
	usage   C.VkImageUsageFlags
	samples int
	layers  int // of an array, or zero for a plain image
}

func (d *device) newImage(owner *deletionQueue, desc imageDesc) (allocatedImage, error) {
	size := desc.size
	if int(max(size.width, size.height)) > d.maxSide {
		return allocatedImage{}, fmt.Errorf("%dx%d is more than this Vulkan device's %d a side; choose a smaller size", size.width, size.height, d.maxSide)
	}
	var image C.VkImage
	if err := owner.track("creating an image", C.vkCreateImage(d.handle, &C.VkImageCreateInfo{
		sType: C.VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO, imageType: C.VK_IMAGE_TYPE_2D, format: desc.format, usage: desc.usage,
		extent: C.VkExtent3D{size.width, size.height, 1}, mipLevels: 1, arrayLayers: C.uint32_t(max(desc.layers, 1)), samples: sampleCount(desc.samples),
	}, nil, &image), func() { C.vkDestroyImage(d.handle, image, nil) }); err != nil {
		return allocatedImage{}, err
	}
	var needs C.VkMemoryRequirements
	C.vkGetImageMemoryRequirements(d.handle, image, &needs)
	memory, err := d.allocator.allocate(imageMemory, int(needs.size), int(needs.alignment), needs.memoryTypeBits)
	if err != nil {
		return allocatedImage{}, err
	}
	owner.push(memory.release)
	if err := check("binding an image", C.vkBindImageMemory(d.handle, image, memory.block.memory, memory.at())); err != nil {
		return allocatedImage{}, err
	}
	view, err := d.newView(owner, image, desc.format, 0, desc.layers)
	return allocatedImage{image, view}, err
}

func (d *device) viewOf(owner *deletionQueue, image C.VkImage, format C.VkFormat) (allocatedImage, error) {
	view, err := d.newView(owner, image, format, 0, 0)
	return allocatedImage{image, view}, err
}

// newView shows so many layers as an array, or with zero the first of them as a plain image.
func (d *device) newView(owner *deletionQueue, image C.VkImage, format C.VkFormat, first, layers int) (view C.VkImageView, err error) {
	aspect := C.VkImageAspectFlags(C.VK_IMAGE_ASPECT_COLOR_BIT)
	if format == d.depth || format == shadowFormat {
		aspect = C.VK_IMAGE_ASPECT_DEPTH_BIT
	}
	kind := C.VkImageViewType(C.VK_IMAGE_VIEW_TYPE_2D)
	if layers > 0 {
		kind = C.VK_IMAGE_VIEW_TYPE_2D_ARRAY
	}
	err = owner.track("creating an image view", C.vkCreateImageView(d.handle, &C.VkImageViewCreateInfo{
		sType: C.VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO, image: image, viewType: kind, format: format,
		subresourceRange: C.VkImageSubresourceRange{aspectMask: aspect, levelCount: 1, baseArrayLayer: C.uint32_t(first), layerCount: C.uint32_t(max(layers, 1))},
	}, nil, &view), func() { C.vkDestroyImageView(d.handle, view, nil) })
	return view, err
}
