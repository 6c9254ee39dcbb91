package vk

// #include "shim.h"
import "C"

import (
	"errors"
	"unsafe"
)

const (
	hostMemory   = C.VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | C.VK_MEMORY_PROPERTY_HOST_COHERENT_BIT
	deviceMemory = C.VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT
)

func (g *gpu) allocate(owner *undo, needs C.VkMemoryRequirements, flags C.VkMemoryPropertyFlags) (memory C.VkDeviceMemory, err error) {
	for i, kind := range g.memory.memoryTypes[:g.memory.memoryTypeCount] {
		if needs.memoryTypeBits&(1<<i) == 0 || kind.propertyFlags&flags != flags {
			continue
		}
		err = owner.made("allocating memory", C.vkAllocateMemory(g.device, &C.VkMemoryAllocateInfo{
			sType: C.VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, allocationSize: needs.size, memoryTypeIndex: C.uint32_t(i),
		}, nil, &memory), func() { C.vkFreeMemory(g.device, memory, nil) })
		return memory, err
	}
	return nil, errors.New("the Vulkan device has no suitable memory")
}

type buffer struct {
	handle C.VkBuffer
	bytes  []byte // mapped, for host memory
}

func (g *gpu) newBuffer(owner *undo, size int, usage C.VkBufferUsageFlags, flags C.VkMemoryPropertyFlags) (buffer, error) {
	var handle C.VkBuffer
	if err := owner.made("creating a buffer", C.vkCreateBuffer(g.device, &C.VkBufferCreateInfo{
		sType: C.VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO, size: C.VkDeviceSize(size), usage: usage,
	}, nil, &handle), func() { C.vkDestroyBuffer(g.device, handle, nil) }); err != nil {
		return buffer{}, err
	}
	var needs C.VkMemoryRequirements
	C.vkGetBufferMemoryRequirements(g.device, handle, &needs)
	memory, err := g.allocate(owner, needs, flags)
	if err != nil {
		return buffer{}, err
	}
	if err := check("binding a buffer", C.vkBindBufferMemory(g.device, handle, memory, 0)); err != nil || flags != hostMemory {
		return buffer{handle: handle}, err
	}
	var mapped unsafe.Pointer
	if err := check("mapping a buffer", C.vkMapMemory(g.device, memory, 0, C.VkDeviceSize(size), 0, &mapped)); err != nil {
		return buffer{}, err
	}
	return buffer{handle, unsafe.Slice((*byte)(mapped), size)}, nil
}

// picture is an image with its view.
type picture struct {
	image C.VkImage
	view  C.VkImageView
}

func (g *gpu) newPicture(owner *undo, size C.VkExtent2D, format C.VkFormat, usage C.VkImageUsageFlags) (picture, error) {
	var image C.VkImage
	if err := owner.made("creating an image", C.vkCreateImage(g.device, &C.VkImageCreateInfo{
		sType: C.VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO, imageType: C.VK_IMAGE_TYPE_2D, format: format, usage: usage,
		extent: C.VkExtent3D{size.width, size.height, 1}, mipLevels: 1, arrayLayers: 1, samples: C.VK_SAMPLE_COUNT_1_BIT,
	}, nil, &image), func() { C.vkDestroyImage(g.device, image, nil) }); err != nil {
		return picture{}, err
	}
	var needs C.VkMemoryRequirements
	C.vkGetImageMemoryRequirements(g.device, image, &needs)
	memory, err := g.allocate(owner, needs, deviceMemory)
	if err != nil {
		return picture{}, err
	}
	if err := check("binding an image", C.vkBindImageMemory(g.device, image, memory, 0)); err != nil {
		return picture{}, err
	}
	return g.viewOf(owner, image, format)
}

func (g *gpu) viewOf(owner *undo, image C.VkImage, format C.VkFormat) (picture, error) {
	aspect := C.VkImageAspectFlags(C.VK_IMAGE_ASPECT_COLOR_BIT)
	if format == g.depth {
		aspect = C.VK_IMAGE_ASPECT_DEPTH_BIT
	}
	var view C.VkImageView
	err := owner.made("creating an image view", C.vkCreateImageView(g.device, &C.VkImageViewCreateInfo{
		sType: C.VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO, image: image, viewType: C.VK_IMAGE_VIEW_TYPE_2D, format: format,
		subresourceRange: C.VkImageSubresourceRange{aspectMask: aspect, levelCount: 1, layerCount: 1},
	}, nil, &view), func() { C.vkDestroyImageView(g.device, view, nil) })
	return picture{image, view}, err
}

// stream is the host memory through which one frame's vertices and uploads travel.
type stream struct {
	undo
	buffer
	used int
}

const streamAlignment = 16

func aligned(size int) int { return (size + streamAlignment - 1) &^ (streamAlignment - 1) }

// restart empties the stream and makes room for size bytes. Its last frame must be done.
func (s *stream) restart(g *gpu, size int) (err error) {
	s.used = 0
	if size >= len(s.bytes) {
		s.run()
		s.buffer, err = g.newBuffer(&s.undo, max(size+size/2, 4<<20), C.VK_BUFFER_USAGE_VERTEX_BUFFER_BIT|C.VK_BUFFER_USAGE_TRANSFER_SRC_BIT, hostMemory)
	}
	return err
}

func sizeOf[T comparable](n int) int {
	var item T
	return n * int(unsafe.Sizeof(item))
}

// take returns room for n items, and its offset in the buffer.
func take[T comparable](s *stream, n int) ([]T, C.VkDeviceSize) {
	offset := s.used
	s.used += aligned(sizeOf[T](n))
	return unsafe.Slice((*T)(unsafe.Pointer(&s.bytes[offset])), n), C.VkDeviceSize(offset)
}
