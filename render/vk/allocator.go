package vk

// #include "shim.h"
import "C"

import (
	"errors"
	"slices"
	"unsafe"
)

const (
	// blockSize keeps far below the 4096 allocations that Vulkan guarantees.
	blockSize = 16 << 20
	// smallestBlock is tried in a heap that is nearly full, before the next memory type.
	smallestBlock = blockSize / 8
	// emptyBlockFrames is how long an empty block is kept for the next use.
	emptyBlockFrames = 128
	bufferAlignment  = 16
)

// memoryUsage is what a block holds. Images never share one with buffers, so bufferImageGranularity does not matter.
type memoryUsage int

const (
	imageMemory memoryUsage = iota
	meshMemory
	stagingMemory
	readbackMemory
)

const (
	deviceLocal = C.VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT
	mappable    = C.VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | C.VK_MEMORY_PROPERTY_HOST_COHERENT_BIT
	hostCached  = C.VK_MEMORY_PROPERTY_HOST_CACHED_BIT
)

var memoryUsages = [...]struct {
	required, preferred C.VkMemoryPropertyFlags
	buffer              C.VkBufferUsageFlags // of the one buffer that spans each block
}{
	imageMemory:    {0, deviceLocal, 0},
	meshMemory:     {0, deviceLocal, C.VK_BUFFER_USAGE_VERTEX_BUFFER_BIT | C.VK_BUFFER_USAGE_INDEX_BUFFER_BIT | C.VK_BUFFER_USAGE_TRANSFER_DST_BIT},
	stagingMemory:  {mappable, 0, C.VK_BUFFER_USAGE_VERTEX_BUFFER_BIT | C.VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT | C.VK_BUFFER_USAGE_TRANSFER_SRC_BIT},
	readbackMemory: {mappable, hostCached, C.VK_BUFFER_USAGE_TRANSFER_DST_BIT},
}

var errNoMemoryType = errors.New("the Vulkan device has no suitable memory")

// block is one VkDeviceMemory.
type block struct {
	deletionQueue
	usage      memoryUsage
	memoryType int
	size       int
	memory     C.VkDeviceMemory
	buffer     C.VkBuffer
	mapped     []byte
	free       freeList
	emptyFor   int // frames
}

func (b *block) empty() bool { return len(b.free) == 1 && b.free[0].size == b.size }

// allocation is a part of a block. The zero value is none.
type allocation struct {
	block *block
	region
}

func (a allocation) at() C.VkDeviceSize { return C.VkDeviceSize(a.offset) }

func (a allocation) bytes() []byte { return a.block.mapped[a.offset:a.end()] }

func (a allocation) release() {
	if a.block != nil {
		a.block.free.give(a.region)
	}
}

// allocator hands out parts of a few large blocks.
type allocator struct {
	device     C.VkDevice
	properties C.VkPhysicalDeviceMemoryProperties
	blocks     []*block
	faults     *faultInjector
}

// allocateBuffer returns a range of its block's buffer.
func (a *allocator) allocateBuffer(usage memoryUsage, size int) (allocation, error) {
	return a.allocate(usage, alignUp(max(size, 1), bufferAlignment), bufferAlignment, ^C.uint32_t(0))
}

func (a *allocator) allocate(usage memoryUsage, size, alignment int, typeBits C.uint32_t) (allocation, error) {
	for _, b := range a.blocks {
		if b.usage != usage || typeBits&(1<<b.memoryType) == 0 {
			continue
		}
		if taken, ok := b.free.take(size, alignment); ok {
			b.emptyFor = 0
			return allocation{b, taken}, nil
		}
	}
	b, err := a.grow(usage, size, typeBits)
	if err != nil {
		return allocation{}, err
	}
	taken, _ := b.free.take(size, alignment)
	return allocation{b, taken}, nil
}

// grow adds a block of at least the size, from the best memory type that has room.
func (a *allocator) grow(usage memoryUsage, least int, typeBits C.uint32_t) (*block, error) {
	failure := errNoMemoryType
	for _, memoryType := range a.memoryTypes(usage, typeBits) {
		// Rounding up lets a large block serve again when the next request is a little larger.
		for size := max(blockSize, alignUp(least, smallestBlock)); size >= max(least, smallestBlock); size /= 2 {
			b, err := a.newBlock(usage, memoryType, size)
			if err == nil {
				a.blocks = append(a.blocks, b)
				return b, nil
			}
			if errors.Is(err, errDeviceLost) {
				return nil, err
			}
			if err != errNoMemoryType {
				failure = err
			}
		}
	}
	return nil, failure
}

// memoryTypes lists those that will do, the preferred first, and otherwise in the driver's order.
func (a *allocator) memoryTypes(usage memoryUsage, typeBits C.uint32_t) []int {
	const ordinary = deviceLocal | mappable | hostCached // not lazy, protected or a vendor's own
	wants := memoryUsages[usage]
	var preferred, others []int
	for i, memoryType := range a.properties.memoryTypes[:a.properties.memoryTypeCount] {
		switch flags := memoryType.propertyFlags; {
		case typeBits&(1<<i) == 0, flags&wants.required != wants.required, flags&^ordinary != 0:
		case flags&wants.preferred == wants.preferred:
			preferred = append(preferred, i)
		default:
			others = append(others, i)
		}
	}
	return append(preferred, others...)
}

func (a *allocator) newBlock(usage memoryUsage, memoryType, size int) (_ *block, err error) {
	b := &block{usage: usage, memoryType: memoryType, size: size, free: freeList{{0, size}}}
	defer b.flushOnError(&err)
	needs := C.VkMemoryRequirements{size: C.VkDeviceSize(size), memoryTypeBits: ^C.uint32_t(0)}
	if memoryUsages[usage].buffer != 0 {
		if err := a.createBuffer(b); err != nil {
			return nil, err
		}
		C.vkGetBufferMemoryRequirements(a.device, b.buffer, &needs)
	}
	if needs.memoryTypeBits&(1<<memoryType) == 0 {
		return nil, errNoMemoryType
	}
	if err := a.allocateMemory(b, needs.size); err != nil {
		return nil, err
	}
	if b.buffer != nil {
		if err := check("binding a buffer", C.vkBindBufferMemory(a.device, b.buffer, b.memory, 0)); err != nil {
			return nil, err
		}
	}
	if memoryUsages[usage].required == mappable {
		var mapped unsafe.Pointer
		if err := check("mapping memory", C.vkMapMemory(a.device, b.memory, 0, needs.size, 0, &mapped)); err != nil {
			return nil, err
		}
		b.mapped = unsafe.Slice((*byte)(mapped), size)
	}
	return b, nil
}

func (a *allocator) createBuffer(b *block) error {
	var buffer C.VkBuffer
	err := b.track("creating a buffer", C.vkCreateBuffer(a.device, &C.VkBufferCreateInfo{
		sType: C.VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO, size: C.VkDeviceSize(b.size), usage: memoryUsages[b.usage].buffer,
	}, nil, &buffer), func() { C.vkDestroyBuffer(a.device, buffer, nil) })
	b.buffer = buffer
	return err
}

func (a *allocator) allocateMemory(b *block, size C.VkDeviceSize) error {
	if a.faults.fullMemoryTypes&(1<<b.memoryType) != 0 {
		return check("allocating memory", C.VK_ERROR_OUT_OF_DEVICE_MEMORY)
	}
	var memory C.VkDeviceMemory
	err := b.track("allocating memory", C.vkAllocateMemory(a.device, &C.VkMemoryAllocateInfo{
		sType: C.VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, allocationSize: size, memoryTypeIndex: C.uint32_t(b.memoryType),
	}, nil, &memory), func() { C.vkFreeMemory(a.device, memory, nil) })
	b.memory = memory
	return err
}

// trim is called once a frame, and frees the blocks that have long been empty.
func (a *allocator) trim() {
	for _, b := range a.blocks {
		if b.empty() {
			b.emptyFor++
		}
		if b.emptyFor > emptyBlockFrames {
			b.flush()
		}
	}
	a.blocks = slices.DeleteFunc(a.blocks, func(b *block) bool { return b.emptyFor > emptyBlockFrames })
}

func (a *allocator) bytesFor(usage memoryUsage) (total int) {
	for _, b := range a.blocks {
		if b.usage == usage {
			total += b.size
		}
	}
	return total
}

func (a *allocator) destroy() {
	for _, b := range a.blocks {
		b.flush()
	}
}
