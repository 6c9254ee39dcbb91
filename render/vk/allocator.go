package vk

// #include "shim.h"
// #include "extensions.h"
import "C"

import (
	"errors"
	"slices"
	"unsafe"

	"tickmarch/render/internal/freelist"
)

const (
	// blockSize keeps far below the 4096 allocations that Vulkan guarantees.
	blockSize = 16 << 20
	// smallestBlock is tried in a heap that is nearly full.
	smallestBlock = blockSize / 8
	// dedicatedSize is where an image gets a block of its own, which goes back to the driver with it.
	dedicatedSize = blockSize / 4
	// emptyBlockFrames is how long a shared block is kept empty for the next use.
	emptyBlockFrames = 128
	// budgetFrames lie between two readings of the budget, which other programs change.
	budgetFrames    = 64
	budgetExtension = "VK_EXT_memory_budget"
	// bufferAlignment is the most that a device may ask of a uniform or a storage buffer's offset.
	bufferAlignment = 256
	anyMemoryType   = ^C.uint32_t(0)
)

// memoryUsage is what a block holds. Images never share one with buffers, so bufferImageGranularity does not matter.
type memoryUsage int

const (
	imageMemory memoryUsage = iota
	meshMemory              // also instances
	stagingMemory
	readbackMemory
)

const (
	deviceLocal = C.VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT
	mappable    = C.VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | C.VK_MEMORY_PROPERTY_HOST_COHERENT_BIT
	hostCached  = C.VK_MEMORY_PROPERTY_HOST_CACHED_BIT

	readByShaders = C.VK_BUFFER_USAGE_VERTEX_BUFFER_BIT | C.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT
	meshBuffer    = readByShaders | C.VK_BUFFER_USAGE_INDEX_BUFFER_BIT | C.VK_BUFFER_USAGE_TRANSFER_DST_BIT
	stagingBuffer = readByShaders | C.VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT |
		C.VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT | C.VK_BUFFER_USAGE_TRANSFER_SRC_BIT
)

var memoryUsages = [...]struct {
	required, preferred C.VkMemoryPropertyFlags
	buffer              C.VkBufferUsageFlags // of the one buffer that spans each block
}{
	imageMemory:    {0, deviceLocal, 0},
	meshMemory:     {0, deviceLocal, meshBuffer},
	stagingMemory:  {mappable, 0, stagingBuffer},
	readbackMemory: {mappable, hostCached, C.VK_BUFFER_USAGE_TRANSFER_DST_BIT},
}

var errNoMemoryType = errors.New("the Vulkan device has no suitable memory")

// block is one VkDeviceMemory.
type block struct {
	deletionQueue
	number     int // names it among all of the allocator's
	usage      memoryUsage
	memoryType int
	size       int
	dedicated  bool
	memory     C.VkDeviceMemory
	buffer     C.VkBuffer
	mapped     []byte
	free       freelist.List
	emptyFor   int // frames
}

func (b *block) empty() bool { return len(b.free) == 1 && b.free[0].Size == b.size }

// allocation is a part of a block. The zero value is none.
type allocation struct {
	block *block
	freelist.Region
}

func (a allocation) at() C.VkDeviceSize { return C.VkDeviceSize(a.Offset) }

func (a allocation) whole() C.VkDescriptorBufferInfo {
	return C.VkDescriptorBufferInfo{a.block.buffer, a.at(), C.VkDeviceSize(a.Size)}
}

func (a allocation) release() {
	if a.block != nil {
		a.block.free.Give(a.Region)
	}
}

// allocator hands out parts of a few large blocks.
type allocator struct {
	device     *device
	faults     *faultInjector
	properties C.VkPhysicalDeviceMemoryProperties
	blocks     []*block
	made       int
	// spills lets what belongs on the device go to the host's memory when that is full. Drawing from there
	// is slower on a discrete GPU than any level of quality, so on one it is the last resort.
	spills bool

	budget int
	frames int
}

func newAllocator(d *device, faults *faultInjector) *allocator {
	a := &allocator{device: d, faults: faults, spills: !d.discrete()}
	C.vkGetPhysicalDeviceMemoryProperties(d.physical, &a.properties)
	a.readBudget()
	return a
}

// allocateBuffer returns a range of its block's buffer.
func (a *allocator) allocateBuffer(usage memoryUsage, size int) (allocation, error) {
	return a.allocate(usage, max(size, 1), bufferAlignment, anyMemoryType)
}

func (a *allocator) allocate(usage memoryUsage, size, alignment int, typeBits C.uint32_t) (allocation, error) {
	dedicated := usage == imageMemory && size >= dedicatedSize
	for _, b := range a.blocks {
		if dedicated || b.dedicated || b.usage != usage || typeBits&(1<<b.memoryType) == 0 {
			continue
		}
		if taken, ok := b.free.Take(size, alignment); ok {
			b.emptyFor = 0
			return allocation{b, taken}, nil
		}
	}
	// Empty blocks that were too small would only add to the peak.
	a.freeEmpty(func(b *block) bool { return b.dedicated || b.usage == usage && !dedicated })
	b, err := a.grow(block{usage: usage, size: size, dedicated: dedicated}, typeBits)
	if err != nil {
		return allocation{}, err
	}
	taken, _ := b.free.Take(size, alignment)
	return allocation{b, taken}, nil
}

// grow adds a block like the wanted one and of at least its size, from the best memory type that has room.
func (a *allocator) grow(wanted block, typeBits C.uint32_t) (*block, error) {
	sizes := []int{wanted.size}
	if !wanted.dedicated {
		// Rounding up lets a large block serve again when the next request is a little larger.
		least := freelist.AlignUp(wanted.size, smallestBlock)
		sizes = slices.Compact([]int{max(least, blockSize), least})
	}
	failure := errNoMemoryType
	for _, memoryType := range a.memoryTypes(wanted.usage, typeBits) {
		for _, size := range sizes {
			wanted.memoryType, wanted.size = memoryType, size
			b, err := a.newBlock(wanted)
			switch {
			case err == nil, errors.Is(err, errDeviceLost):
				return b, err
			case err != errNoMemoryType:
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
	if wants.preferred == deviceLocal && len(preferred) > 0 && !a.spills {
		return preferred
	}
	return append(preferred, others...)
}

func (a *allocator) newBlock(wanted block) (_ *block, err error) {
	b := &wanted
	b.free = append(make(freelist.List, 0, 256), freelist.Region{Size: b.size})
	defer b.flushOnError(&err)
	handle := a.device.handle
	needs := C.VkMemoryRequirements{size: C.VkDeviceSize(b.size), memoryTypeBits: anyMemoryType}
	if usage := memoryUsages[b.usage].buffer; usage != 0 {
		b.buffer, err = a.device.newBuffer(&b.deletionQueue, b.size, usage)
		if err != nil {
			return nil, err
		}
		C.vkGetBufferMemoryRequirements(handle, b.buffer, &needs)
	}
	if needs.memoryTypeBits&(1<<b.memoryType) == 0 {
		return nil, errNoMemoryType
	}
	if err := a.allocateMemory(b, needs.size); err != nil {
		return nil, err
	}
	if b.buffer != nil {
		if err := check("binding a buffer", C.vkBindBufferMemory(handle, b.buffer, b.memory, 0)); err != nil {
			return nil, err
		}
	}
	if memoryUsages[b.usage].required == mappable {
		var mapped unsafe.Pointer
		if err := check("mapping memory", C.vkMapMemory(handle, b.memory, 0, needs.size, 0, &mapped)); err != nil {
			return nil, err
		}
		b.mapped = unsafe.Slice((*byte)(mapped), b.size)
	}
	a.made++
	b.number = a.made
	a.blocks = append(a.blocks, b)
	return b, nil
}

func (d *device) newBuffer(owner *deletionQueue, size int, usage C.VkBufferUsageFlags) (buffer C.VkBuffer, err error) {
	err = owner.track("creating a buffer", C.vkCreateBuffer(d.handle, &C.VkBufferCreateInfo{
		sType: C.VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO, size: C.VkDeviceSize(size), usage: usage,
	}, nil, &buffer), func() { C.vkDestroyBuffer(d.handle, buffer, nil) })
	return buffer, err
}

func (a *allocator) allocateMemory(b *block, size C.VkDeviceSize) error {
	if a.faults.refusesMemory(b.memoryType, a.bytes()+int(size)) {
		return check("allocating memory", C.VK_ERROR_OUT_OF_DEVICE_MEMORY)
	}
	handle := a.device.handle
	var memory C.VkDeviceMemory
	err := b.track("allocating memory", C.vkAllocateMemory(handle, &C.VkMemoryAllocateInfo{
		sType: C.VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, allocationSize: size,
		memoryTypeIndex: C.uint32_t(b.memoryType),
	}, nil, &memory), func() { C.vkFreeMemory(handle, memory, nil) })
	b.memory = memory
	return err
}

// trim is called once a frame. It frees the empty blocks that are not worth keeping, which over the budget is all.
func (a *allocator) trim() {
	a.frames++
	if a.frames%budgetFrames == 0 {
		a.readBudget()
	}
	own := 0
	for _, b := range a.blocks {
		if a.properties.memoryTypes[b.memoryType].heapIndex == a.device.ownHeap {
			own += b.size
		}
	}
	overBudget := own > a.budget
	a.freeEmpty(func(b *block) bool {
		b.emptyFor++
		return b.dedicated || b.emptyFor > emptyBlockFrames || overBudget
	})
}

// freeEmpty gives those of the empty blocks that are unwanted back to the driver.
func (a *allocator) freeEmpty(unwanted func(*block) bool) {
	a.blocks = slices.DeleteFunc(a.blocks, func(b *block) bool {
		free := b.empty() && unwanted(b)
		if free {
			b.flush()
		}
		return free
	})
}

func (a *allocator) readBudget() {
	a.budget = a.device.Memory
	if a.device.extensions[budgetExtension] {
		a.budget = int(C.tm_heap_budget(a.device.physical, a.device.ownHeap))
	}
}

func (a *allocator) bytes() (total int) {
	for _, b := range a.blocks {
		total += b.size
	}
	return total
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
