package vk

// #include "shim.h"
// #include "present_wait.h"
import "C"

import (
	"runtime"
	"time"
	"unsafe"

	"tickmarch/render"
)

// fifoImages are one on show, one that waits and one to draw on. With two, a frame that is a little late halves the rate.
const fifoImages = 3

var presentWaitExtensions = []string{"VK_KHR_present_id", "VK_KHR_present_wait"}

// presentWaitFeatures is a chain for making a device, or nil if it will not wait for presents.
func (d *device) presentWaitFeatures(p *runtime.Pinner) unsafe.Pointer {
	for _, name := range presentWaitExtensions {
		if !d.extensions[name] {
			return nil
		}
	}
	if !d.presents || C.tm_has_present_wait(d.physical) == 0 {
		return nil
	}
	id := pin(p, C.VkPhysicalDevicePresentIdFeaturesKHR{sType: C.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PRESENT_ID_FEATURES_KHR, presentId: C.VK_TRUE})
	return unsafe.Pointer(pin(p, C.VkPhysicalDevicePresentWaitFeaturesKHR{
		sType: C.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PRESENT_WAIT_FEATURES_KHR, pNext: unsafe.Pointer(id), presentWait: C.VK_TRUE,
	}))
}

func (d *device) findPresentWait() { d.waitForPresent = C.tm_find_present_wait(d.handle) }

// imageCount is how many images to ask of a surface that needs at least so many.
func (c *surfaceConfig) imageCount(least C.uint32_t) C.uint32_t {
	if c.mode == render.FIFO {
		return max(least, fifoImages) // each one more is a frame of delay
	}
	return least + 1 // with fewer, MAILBOX blocks
}

// presentQueue numbers a swapchain's presents from 1.
type presentQueue struct {
	last    uint64
	overdue uint64 // one that was waited for in vain, or 0
}

// shorten waits until only the last present is still to be shown. A covered window may show none,
// so after one wait in vain it only looks whether that one has been shown since.
func (q *presentQueue) shorten(shown func(id uint64, patience time.Duration) bool) {
	switch {
	case q.overdue != 0:
		if shown(q.overdue, 0) {
			q.overdue = 0
		}
	case q.last > 1 && !shown(q.last-1, displayPatience):
		q.overdue = q.last - 1
	}
}

func (r *Renderer) waitsForPresents() bool {
	return r.surfaceConfig.mode == render.FIFO && r.device.waitForPresent != nil
}

func (r *Renderer) queuePresent(index C.uint32_t) C.VkResult {
	chain := r.chain
	if !r.waitsForPresents() {
		return C.tm_present(r.device.queue, chain.handle, index, chain.images[index].drawn)
	}
	chain.queue.last++
	return C.tm_present_numbered(r.device.queue, chain.handle, index, chain.images[index].drawn, C.uint64_t(chain.queue.last))
}

// shortenQueue waits after a present, so that the next frame is made as late as it can be.
func (r *Renderer) shortenQueue() (err error) {
	d := r.device
	if !r.waitsForPresents() {
		// A driver may hand out images that are still on show. It then holds back the frames that draw on them.
		_, err = d.nextFrame()
		return err
	}
	r.chain.queue.shorten(func(id uint64, patience time.Duration) bool {
		result := C.tm_wait_for_present(d.waitForPresent, d.handle, r.chain.handle, C.uint64_t(id), C.uint64_t(patience))
		err = check("waiting for the display", result)
		return result != C.VK_TIMEOUT
	})
	return err
}
