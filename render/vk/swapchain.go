package vk

// #include "shim.h"
// #include "extensions.h"
import "C"

import (
	"errors"
	"slices"
	"time"

	"tickmarch/render"
	"tickmarch/render/internal/present"
)

// swapchain is what frames are drawn on: a real one, or offscreen a single target and no handle.
type swapchain struct {
	// The presentation engine may use what the first queue holds, so that outlives the targets.
	deletionQueue
	targets deletionQueue

	device   *device
	handle   C.VkSwapchainKHR
	size     C.VkExtent2D
	drawable C.VkExtent2D // the window's size when it was made
	replaces bool         // it was made from an older one
	readable bool
	images   []swapchainImage

	unusable   bool // nothing more can be presented with it
	suboptimal bool // it still works, and is to be replaced

	lastFrame uint64 // the last that it presented, or 0
	numbered  bool   // its presents can be waited for
	queue     present.Queue
	handover  present.Handover
	fences    []C.VkFence // of its presents, oldest first, if the driver has them
}

type swapchainImage struct {
	image C.VkImage
	// On an sRGB surface the target is a UNORM image whose bytes are then copied,
	// so that blending gives the very same colours there.
	target renderTarget
	drawn  C.VkSemaphore
}

// createImages makes a target and a semaphore for each image of a real swapchain.
func (s *swapchain) createImages(passes *picturePasses, srgb, writable bool) error {
	images, err := enumerate("listing swapchain images", func(n *C.uint32_t, out *C.VkImage) C.VkResult {
		return C.vkGetSwapchainImagesKHR(s.device.handle, s.handle, n, out)
	})
	if err != nil {
		return err
	}
	newTarget, err := s.targetMaker(passes, srgb, writable)
	if err != nil {
		return err
	}
	for _, image := range images {
		target, err := newTarget(image)
		if err != nil {
			return err
		}
		drawn, err := s.device.newSemaphore(&s.deletionQueue)
		if err != nil {
			return err
		}
		s.images = append(s.images, swapchainImage{image, target, drawn})
	}
	return nil
}

// targetMaker makes what the images share, and returns the way to each one's target.
func (s *swapchain) targetMaker(passes *picturePasses, srgb, writable bool) (func(C.VkImage) (renderTarget, error),
	error) {
	if srgb {
		shared, err := passes.newOffscreenTarget(&s.targets, s.size)
		return func(C.VkImage) (renderTarget, error) { return shared, nil }, err
	}
	depth, err := passes.newDepth(&s.targets, s.size)
	return func(image C.VkImage) (renderTarget, error) {
		view, err := s.device.newView(&s.targets, viewDesc{image: image, format: passes.format})
		if err != nil {
			return renderTarget{}, err
		}
		target, err := passes.newTarget(&s.targets, allocatedImage{image, view}, depth, s.size)
		target.writable = writable
		return target, err
	}, err
}

// finish readies an image whose target has been drawn for presenting, and copies it to back unless that is nil.
func (i swapchainImage) finish(f *frameData, back *readback) {
	use := drawnTo
	if i.target.image != i.image {
		C.tm_transition(f.commands, i.target.image, drawnTo, copiedFrom)
		C.tm_transition(f.commands, i.image, discarded(copiedTo), copiedTo)
		C.tm_copy_image(f.commands, i.target.image, i.image, i.target.size)
		use = copiedTo
	}
	if back != nil {
		C.tm_transition(f.commands, i.image, use, copiedFrom)
		back.record(f, i.image)
		use = copiedFrom
	}
	C.tm_transition(f.commands, i.image, use, presented)
}

// present queues an image that a frame has drawn on.
func (s *swapchain) present(index C.uint32_t, frame uint64) (suboptimal bool, err error) {
	fence, err := s.nextFence()
	if err != nil {
		return false, err
	}
	var id uint64
	if s.numbered {
		id = s.queue.Next()
	}
	s.lastFrame = frame
	result := C.tm_present(s.device.queue, s.handle, index, s.images[index].drawn, C.uint64_t(id), fence)
	if result >= 0 {
		s.handover.Presented(uint32(index), frame)
	}
	return result == C.VK_SUBOPTIMAL_KHR, check("presenting", result)
}

// nextFence uses the oldest fence again if its present is over. It is nil if the driver has none.
func (s *swapchain) nextFence() (fence C.VkFence, err error) {
	switch {
	case !s.device.presentFences:
		return nil, nil
	case len(s.fences) > 0 && C.tm_wait_fence(s.device.handle, s.fences[0], 0) == C.VK_SUCCESS:
		fence = s.fences[0]
		s.fences = slices.Delete(s.fences, 0, 1)
	default:
		fence, err = s.device.newFence(&s.deletionQueue)
		if err != nil {
			return nil, err
		}
	}
	s.fences = append(s.fences, fence)
	return fence, check("resetting a fence", C.tm_reset_fence(s.device.handle, fence))
}

// awaitFences reports whether every present that has a fence is over, within the patience.
func (s *swapchain) awaitFences(patience time.Duration) bool {
	return !slices.ContainsFunc(s.fences, func(fence C.VkFence) bool {
		return C.tm_wait_fence(s.device.handle, fence, C.uint64_t(patience)) != C.VK_SUCCESS
	})
}

// awaitTurn waits until only so many presents are still to be shown, and reports whether that is so.
func (s *swapchain) awaitTurn(ahead uint64) (confirmed bool, err error) {
	d := s.device
	confirmed = s.queue.Shorten(ahead, func(id uint64, patience time.Duration) bool {
		result := C.tm_wait_for_present(d.waitForPresent, d.handle, s.handle, C.uint64_t(id), C.uint64_t(patience))
		err = check("waiting for the display", result)
		return result != C.VK_TIMEOUT
	})
	return confirmed && err == nil, err
}

func (s *swapchain) destroy() {
	s.targets.flush()
	s.flush()
}

// surfaceConfig is what was agreed with a surface.
type surfaceConfig struct {
	surfaceFormat C.VkSurfaceFormatKHR
	drawFormat    C.VkFormat // the UNORM twin of the surface's format
	mode          render.PresentMode
	choice        render.Choice
	offered       []render.PresentMode
}

var presentModes = [...]render.PresentMode{
	C.VK_PRESENT_MODE_IMMEDIATE_KHR:    render.Immediate,
	C.VK_PRESENT_MODE_MAILBOX_KHR:      render.Mailbox,
	C.VK_PRESENT_MODE_FIFO_KHR:         render.FIFO,
	C.VK_PRESENT_MODE_FIFO_RELAXED_KHR: "FIFO_RELAXED",
}

// formats lists the surface formats that will do, best first, each with its UNORM twin.
var formats = [][2]C.VkFormat{
	{C.VK_FORMAT_B8G8R8A8_UNORM, C.VK_FORMAT_B8G8R8A8_UNORM},
	{C.VK_FORMAT_R8G8B8A8_UNORM, C.VK_FORMAT_R8G8B8A8_UNORM},
	{C.VK_FORMAT_B8G8R8A8_SRGB, C.VK_FORMAT_B8G8R8A8_UNORM},
	{C.VK_FORMAT_R8G8B8A8_SRGB, C.VK_FORMAT_R8G8B8A8_UNORM},
}

var offscreenConfig = surfaceConfig{drawFormat: C.VK_FORMAT_B8G8R8A8_UNORM, mode: render.NoSwapchain}

// negotiate agrees on a present mode and a format.
func (b *backend) negotiate(gpu *physicalDevice) (c surfaceConfig, err error) {
	c = offscreenConfig
	switch {
	case b.surface != nil:
		c, err = b.askSurface(gpu)
	case b.config.Display != nil:
		c.offered = []render.PresentMode{render.FIFO, render.Mailbox}
	default:
		return c, nil
	}
	if err != nil {
		return c, err
	}
	if b.config.HideMailbox {
		c.offered = slices.DeleteFunc(c.offered, func(mode render.PresentMode) bool { return mode == render.Mailbox })
	}
	c.mode, c.choice, err = b.wish.Choose(c.offered)
	return c, err
}

// askSurface lists the surface's present modes, and chooses its format.
func (b *backend) askSurface(gpu *physicalDevice) (c surfaceConfig, err error) {
	modes, err := enumerate("listing present modes", func(n *C.uint32_t, out *C.VkPresentModeKHR) C.VkResult {
		return C.vkGetPhysicalDeviceSurfacePresentModesKHR(gpu.physical, b.surface, n, out)
	})
	if err != nil {
		return c, err
	}
	for _, mode := range modes {
		if int(mode) < len(presentModes) {
			c.offered = append(c.offered, presentModes[mode])
		}
	}
	offered, err := enumerate("listing surface formats", func(n *C.uint32_t, out *C.VkSurfaceFormatKHR) C.VkResult {
		return C.vkGetPhysicalDeviceSurfaceFormatsKHR(gpu.physical, b.surface, n, out)
	})
	if err != nil {
		return c, err
	}
	for _, pair := range formats {
		c.surfaceFormat = C.VkSurfaceFormatKHR{pair[0], C.VK_COLOR_SPACE_SRGB_NONLINEAR_KHR}
		c.drawFormat = pair[1]
		if slices.Contains(offered, c.surfaceFormat) && (c.srgb() || !b.faults.hideUNORM) {
			return c, nil
		}
	}
	return c, errors.New("the Vulkan surface offers no 8-bit colour format")
}

func (c *surfaceConfig) srgb() bool { return c.surfaceFormat.format != c.drawFormat }

func (c *surfaceConfig) vulkanMode() C.VkPresentModeKHR {
	return C.VkPresentModeKHR(slices.Index(presentModes[:], c.mode))
}
