package vk

// #include "shim.h"
import "C"

import (
	"errors"
	"fmt"
	"os"
	"slices"

	"tickmarch/render"
	"tickmarch/render/internal/present"
)

const (
	// fifoImages are one on show, one queued and one to draw on. With two, a slightly late frame halves the rate.
	fifoImages = 3
	// mostRetired bounds the memory of old swapchains while a window's edge is dragged.
	mostRetired = 2
)

// errNoSwapchain marks a failure to make one, which can leave its surface unfit for the next.
var errNoSwapchain = errors.New("creating the swapchain")

// output is where an engine's frames go: the swapchains of a surface, or offscreen one target.
// It keeps the swapchain fitted to the window, and the old ones until the display has finished with them.
type output struct {
	engine  *engine
	surface C.VkSurfaceKHR // nil offscreen
	config  surfaceConfig
	log     *C.tm_log

	chain      *swapchain   // nil until the window has had an area
	retired    []*swapchain // oldest first
	suboptimal present.Suboptimal
}

// fits reports whether the next frame can do with the swapchain that there is.
func (o *output) fits(drawable C.VkExtent2D) bool {
	if o.chain == nil || o.chain.unusable {
		return false
	}
	// A swapchain that works is put up with for a few frames, until the old ones can be destroyed.
	return o.chain.drawable == drawable && !o.chain.suboptimal || len(o.retired) >= mostRetired
}

// replace makes a swapchain for a window of this size. It returns nil if the surface has no area.
func (o *output) replace(drawable C.VkExtent2D) (*swapchain, error) {
	size, offer, err := o.surfaceSize(drawable)
	if err != nil || size.width == 0 || size.height == 0 {
		return nil, err
	}
	if err := o.engine.frames.drain(); err != nil {
		return nil, err
	}
	var old C.VkSwapchainKHR
	if o.chain != nil {
		o.collectRetired()
		old = o.chain.handle
		o.retire()
		o.suboptimal.Replaced(stateOf(offer))
	}
	o.engine.freeHDRTargets()
	err = o.engine.withMemory(func() (err error) {
		o.chain, err = o.newSwapchain(size, offer, old)
		old = nil // the attempt has retired it, even if it failed
		if outOfMemory(err) {
			o.destroyRetired(0)
		}
		return err
	})
	o.destroyRetired(mostRetired)
	if err != nil {
		return nil, err
	}
	o.chain.drawable = drawable
	return o.chain, nil
}

// retire frees the swapchain's targets at once, since no frame is in flight.
func (o *output) retire() {
	o.chain.targets.flush()
	o.retired = append(o.retired, o.chain)
	o.chain = nil
}

// collectRetired destroys the old swapchains that are certain to be out of use.
func (o *output) collectRetired() {
	o.retired = slices.DeleteFunc(o.retired, func(old *swapchain) bool {
		over := o.outOfUse(old)
		if over {
			old.destroy()
		}
		return over
	})
}

func (o *output) outOfUse(old *swapchain) bool {
	finished := o.engine.frames.finished
	switch {
	case old.lastFrame == 0:
		return true
	case o.engine.device.presentFences:
		// Older validation layers know nothing of these fences, and go by a later frame's.
		return finished > old.lastFrame && old.awaitFences(0)
	}
	return o.chain != nil && o.chain.handover.Done(finished)
}

// destroyRetired keeps at most so many old swapchains. It is for when there is no waiting for proof: at the end,
// without memory, or when each new swapchain is out of date before it has taken over. Without present fences,
// an idle device is then the best that Vulkan offers.
func (o *output) destroyRetired(keep int) {
	o.collectRetired()
	for len(o.retired) > keep {
		o.retired[0].awaitFences(present.DisplayPatience)
		o.engine.device.waitIdle()
		o.retired[0].destroy()
		o.retired = slices.Delete(o.retired, 0, 1)
	}
}

func (o *output) destroy() {
	o.engine.device.waitIdle()
	if o.chain != nil {
		o.retire()
	}
	o.destroyRetired(0)
}

// noteFit takes the driver's opinion of the swapchain, after a frame.
func (o *output) noteFit(suboptimal bool) error {
	if !suboptimal {
		o.suboptimal.Optimal()
		return nil
	}
	_, offer, err := o.surfaceSize(o.chain.drawable)
	if o.suboptimal.WorthReplacing(stateOf(offer)) {
		o.chain.suboptimal = true
	}
	return err
}

func stateOf(offer C.VkSurfaceCapabilitiesKHR) present.SurfaceState {
	return present.SurfaceState{
		Width: uint32(offer.currentExtent.width), Height: uint32(offer.currentExtent.height),
		Transform: uint32(offer.currentTransform),
	}
}

func (o *output) surfaceSize(drawable C.VkExtent2D) (C.VkExtent2D, C.VkSurfaceCapabilitiesKHR, error) {
	if o.surface == nil {
		return drawable, C.VkSurfaceCapabilitiesKHR{}, nil
	}
	answer := C.tm_surface_capabilities(o.engine.device.physical, o.surface)
	size := answer.of.currentExtent
	low, high := answer.of.minImageExtent, answer.of.maxImageExtent
	if size.width == 0xFFFFFFFF { // Wayland: the swapchain decides
		size.width = min(max(drawable.width, low.width), high.width)
		size.height = min(max(drawable.height, low.height), high.height)
	}
	if o.engine.faults.fails(zeroExtent) {
		size = C.VkExtent2D{}
	}
	return size, answer.of, check("asking about the surface", answer.result)
}

func (o *output) newSwapchain(size C.VkExtent2D, offer C.VkSurfaceCapabilitiesKHR, old C.VkSwapchainKHR) (*swapchain,
	error) {
	chain := &swapchain{device: o.engine.device, size: size, replaces: old != nil}
	var err error
	if o.surface == nil {
		err = o.createOffscreen(chain)
	} else {
		err = o.createOnSurface(chain, offer, old)
	}
	if err != nil {
		chain.destroy()
		return nil, err
	}
	return chain, nil
}

func (o *output) createOffscreen(chain *swapchain) error {
	only, err := o.engine.passes.newOffscreenTarget(&chain.targets, chain.size)
	chain.images = []swapchainImage{{image: only.image, target: only}}
	chain.readable = true
	return err
}

func (o *output) createOnSurface(chain *swapchain, offer C.VkSurfaceCapabilitiesKHR, old C.VkSwapchainKHR) error {
	srgb := o.config.srgb()
	writable := offer.supportedUsageFlags&copyTarget != 0
	if srgb && !writable {
		return errors.New("the Vulkan surface is sRGB only and cannot be copied to")
	}
	writable = writable && (srgb || chain.device.software())
	info := o.describeSwapchain(chain.size, offer)
	info.oldSwapchain = old
	if writable {
		info.imageUsage |= copyTarget
	}
	chain.readable = info.imageUsage&copySource != 0
	chain.numbered = o.config.mode == render.FIFO && chain.device.waitForPresent != nil
	if err := o.createHandle(chain, info); err != nil {
		return err
	}
	return chain.createImages(o.engine.passes, srgb, writable)
}

func (o *output) describeSwapchain(size C.VkExtent2D, offer C.VkSurfaceCapabilitiesKHR) C.VkSwapchainCreateInfoKHR {
	images := offer.minImageCount + 1 // with fewer, MAILBOX blocks
	if o.config.mode == render.FIFO {
		images = max(offer.minImageCount, fifoImages) // each one more is a frame of delay
	}
	images = max(images, C.uint32_t(o.engine.faults.images))
	if offer.maxImageCount != 0 {
		images = min(images, offer.maxImageCount)
	}
	transform := offer.currentTransform
	if offer.supportedTransforms&C.VK_SURFACE_TRANSFORM_IDENTITY_BIT_KHR != 0 {
		transform = C.VK_SURFACE_TRANSFORM_IDENTITY_BIT_KHR
	}
	alpha := offer.supportedCompositeAlpha & -offer.supportedCompositeAlpha // OPAQUE is the lowest bit
	return C.VkSwapchainCreateInfoKHR{
		sType: C.VK_STRUCTURE_TYPE_SWAPCHAIN_CREATE_INFO_KHR, surface: o.surface, presentMode: o.config.vulkanMode(),
		imageFormat: o.config.surfaceFormat.format, imageColorSpace: o.config.surfaceFormat.colorSpace,
		imageExtent: size, imageArrayLayers: 1, minImageCount: images,
		imageUsage:   colorTarget | offer.supportedUsageFlags&copySource,
		preTransform: transform, compositeAlpha: C.VkCompositeAlphaFlagBitsKHR(alpha),
		clipped: C.VK_FALSE, // covered pixels are read back too
	}
}

// createHandle allows for the one race that no program can win: the window may
// be resized between asking for its size and using it. Validation's complaint
// about the size counts only if the window has not changed.
func (o *output) createHandle(chain *swapchain, info C.VkSwapchainCreateInfoKHR) error {
	device := chain.device.handle
	var handle C.VkSwapchainKHR
	o.log.creating_swapchain = 1
	o.log.extent_complaints = 0
	made := C.VkResult(C.VK_ERROR_INITIALIZATION_FAILED)
	if !o.engine.faults.fails(noSwapchain) {
		made = C.vkCreateSwapchainKHR(device, &info, nil, &handle)
	}
	o.log.creating_swapchain = 0
	if made < 0 {
		return fmt.Errorf("%w in Vulkan: %w", errNoSwapchain, result(made))
	}
	chain.handle = handle
	chain.push(func() { C.vkDestroySwapchainKHR(device, handle, nil) })
	if o.log.extent_complaints > 0 {
		if now, _, _ := o.surfaceSize(chain.size); now == chain.size {
			C.tm_count_message(o.log)
			fmt.Fprintf(os.Stderr, "Vulkan validation: the surface does not allow a swapchain of %dx%d\n",
				now.width, now.height)
		}
	}
	return nil
}
