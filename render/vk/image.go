package vk

// #include "shim.h"
import "C"

import (
	"fmt"
	"math"
)

const (
	colorTarget   = C.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT
	depthTarget   = C.VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT
	sampledImage  = C.VK_IMAGE_USAGE_SAMPLED_BIT
	copySource    = C.VK_IMAGE_USAGE_TRANSFER_SRC_BIT
	copyTarget    = C.VK_IMAGE_USAGE_TRANSFER_DST_BIT
	bytesPerPixel = 4
)

// allocatedImage is an image with its view.
type allocatedImage struct {
	image C.VkImage
	view  C.VkImageView
}

func extent(w, h int) C.VkExtent2D {
	return C.VkExtent2D{C.uint32_t(min(w, math.MaxInt32)), C.uint32_t(min(h, math.MaxInt32))}
}

func pixelBytes(size C.VkExtent2D) int { return bytesPerPixel * int(size.width) * int(size.height) }

type imageDesc struct {
	size    C.VkExtent2D
	format  C.VkFormat
	usage   C.VkImageUsageFlags
	samples int
	layers  int // of an array, or zero for a plain image
}

func (a *allocator) newImage(owner *deletionQueue, desc imageDesc) (allocatedImage, error) {
	d, size := a.device, desc.size
	if int(max(size.width, size.height)) > d.maxSide {
		const tooLarge = "%dx%d is more than this Vulkan device's %d a side; choose a smaller size"
		return allocatedImage{}, fmt.Errorf(tooLarge, size.width, size.height, d.maxSide)
	}
	var image C.VkImage
	if err := owner.track("creating an image", C.vkCreateImage(d.handle, &C.VkImageCreateInfo{
		sType:     C.VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
		imageType: C.VK_IMAGE_TYPE_2D, format: desc.format, usage: desc.usage, samples: sampleCount(desc.samples),
		extent: C.VkExtent3D{size.width, size.height, 1}, mipLevels: 1, arrayLayers: C.uint32_t(max(desc.layers, 1)),
	}, nil, &image), func() { C.vkDestroyImage(d.handle, image, nil) }); err != nil {
		return allocatedImage{}, err
	}
	var needs C.VkMemoryRequirements
	C.vkGetImageMemoryRequirements(d.handle, image, &needs)
	memory, err := a.allocate(imageMemory, int(needs.size), int(needs.alignment), needs.memoryTypeBits)
	if err != nil {
		return allocatedImage{}, err
	}
	owner.push(memory.release)
	err = check("binding an image", C.vkBindImageMemory(d.handle, image, memory.block.memory, memory.at()))
	if err != nil {
		return allocatedImage{}, err
	}
	view, err := d.newView(owner, viewDesc{image: image, format: desc.format, layers: desc.layers})
	return allocatedImage{image, view}, err
}
