package vk

// #include "shim.h"
import "C"

// fault is something that drivers do and a test display never will.
type fault int

const (
	outOfDate fault = iota
	suboptimal
	surfaceLost
	deviceLost
	starved
	zeroExtent
	noDevice
	faultCount
)

// seam lets this package's tests play a less friendly driver. Its zero value changes nothing.
type seam struct {
	pending   [faultCount]int // how many more times each fault strikes
	images    int             // the least number of swapchain images
	hideUNORM bool
}

func (s *seam) fails(f fault) bool {
	if s.pending[f] == 0 {
		return false
	}
	s.pending[f]--
	return true
}

func (s *seam) acquireFailure() C.VkResult {
	switch {
	case s.fails(outOfDate):
		return C.VK_ERROR_OUT_OF_DATE_KHR
	case s.fails(surfaceLost):
		return C.VK_ERROR_SURFACE_LOST_KHR
	case s.fails(deviceLost):
		return C.VK_ERROR_DEVICE_LOST
	case s.fails(starved):
		return C.VK_TIMEOUT
	}
	return C.VK_SUCCESS
}
