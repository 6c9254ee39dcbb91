package vk

// #include "shim.h"
import "C"

import "unsafe"

// staging is the host memory through which one frame's vertices and uploads travel.
type staging struct {
	allocation
	used int
}

// stagedSize is the room that n items take.
func stagedSize[T comparable](n int) int {
	var item T
	return alignUp(n*int(unsafe.Sizeof(item)), bufferAlignment)
}

// stage returns room for n items, at least one, and its offset in the block's buffer.
func stage[T comparable](s *staging, n int) ([]T, C.VkDeviceSize) {
	start := s.used
	s.used += stagedSize[T](n)
	room := s.bytes()[start:s.used]
	return unsafe.Slice((*T)(unsafe.Pointer(&room[0])), n), s.at() + C.VkDeviceSize(start)
}

func stageAll[T comparable](s *staging, items []T) {
	if len(items) > 0 {
		room, _ := stage[T](s, len(items))
		copy(room, items)
	}
}
