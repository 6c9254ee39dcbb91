package vk

// #include "shim.h"
import "C"

import (
	"unsafe"

	"tickmarch/render/internal/freelist"
)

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
