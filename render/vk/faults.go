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
	noSwapchain
	noMemory
	faultCount
)

// slowCall is a call in which a driver may wait for the display, or work for long.
type slowCall string

const (
	acquireCall slowCall = "acquire"
	submitCall  slowCall = "submit"
	presentCall slowCall = "present"
	compileCall slowCall = "compile"
)

// faultInjector lets this package's tests play a less friendly driver. Its zero value changes nothing.
type faultInjector struct {
	pending                                     [faultCount]int // how many more times each fault strikes
	images                                      int             // the least number of swapchain images
	hideUNORM, hideMultiDraw, hidePresentFences bool
	discrete                                    bool           // the device claims to be
	refusedSamples                              int            // a level with so many does not compile
	heapBytes                                   int            // beyond which memory is refused, or 0
	fullMemoryTypes                             uint32         // a bit for each
	block                                       func(slowCall) // runs as a part of the call
}

func (f *faultInjector) fails(which fault) bool {
	if f.pending[which] == 0 {
		return false
	}
	f.pending[which]--
	return true
}

// refusesMemory takes the total that the renderer would then hold.
func (f *faultInjector) refusesMemory(memoryType, total int) bool {
	return f.fullMemoryTypes&(1<<memoryType) != 0 || f.heapBytes != 0 && total > f.heapBytes || f.fails(noMemory)
}

func (f *faultInjector) acquireFailure() C.VkResult {
	switch {
	case f.fails(outOfDate):
		return C.VK_ERROR_OUT_OF_DATE_KHR
	case f.fails(surfaceLost):
		return C.VK_ERROR_SURFACE_LOST_KHR
	case f.fails(deviceLost):
		return C.VK_ERROR_DEVICE_LOST
	case f.fails(starved):
		return C.VK_TIMEOUT
	}
	return C.VK_SUCCESS
}

func (f *faultInjector) blockIn(call slowCall) {
	if f.block != nil {
		f.block(call)
	}
}
