package vk

// #include "shim.h"
import "C"

import (
	"errors"
	"fmt"
	"os"
)

// swapchain is what frames are drawn on: a real one, or offscreen a single target and no handle.
type swapchain struct {
	deletionQueue
	handle   C.VkSwapchainKHR
	size     C.VkExtent2D
	drawable C.VkExtent2D // the window's size when it was made
	replaces bool         // it was made from an older one
	readable bool
	stale    bool
	images   []swapchainImage
	queue    presentQueue
}

type swapchainImage struct {
	image C.VkImage
	// On an sRGB surface the target is a UNORM image whose bytes are then copied,
	// so that blending gives the very same colours there.
	target renderTarget
	drawn  C.VkSemaphore
}

// ensureSwapchain leaves r.chain nil while the window has no area.
func (r *Renderer) ensureSwapchain() error {
	drawable := extent(r.Size())
	if r.chain != nil && !r.chain.stale && r.chain.drawable == drawable {
		return nil
	}
	r.display.enter()
	defer r.display.leave()
	var old swapchain
	if r.chain != nil {
		r.device.waitIdle()
		old = *r.chain
		r.chain = nil
	}
	defer old.flush() // only after the driver has handed its images over
	if drawable.width == 0 || drawable.height == 0 {
		return nil
	}
	if r.surface == nil {
		return r.createOffscreen(drawable)
	}
	size, capabilities, err := r.surfaceSize(drawable)
	if err != nil || size.width == 0 || size.height == 0 {
		return err
	}
	return r.createSwapchain(size, drawable, capabilities, old.handle)
}

func (r *Renderer) dropSwapchain() {
	if r.chain != nil {
		r.device.waitIdle()
		r.chain.flush()
		r.chain = nil
	}
}

func (r *Renderer) surfaceSize(drawable C.VkExtent2D) (C.VkExtent2D, C.VkSurfaceCapabilitiesKHR, error) {
	answer := C.tm_surface_capabilities(r.device.physical, r.surface)
	size := answer.of.currentExtent
	low, high := answer.of.minImageExtent, answer.of.maxImageExtent
	if size.width == 0xFFFFFFFF { // Wayland: the swapchain decides
		size = C.VkExtent2D{min(max(drawable.width, low.width), high.width), min(max(drawable.height, low.height), high.height)}
	}
	if r.faults.fails(zeroExtent) {
		size = C.VkExtent2D{}
	}
	return size, answer.of, check("asking about the surface", answer.result)
}

func (r *Renderer) createOffscreen(size C.VkExtent2D) error {
	chain := &swapchain{size: size, drawable: size, readable: true}
	only, err := r.device.newOffscreenTarget(&chain.deletionQueue, size)
	if err != nil {
		chain.flush()
		return err
	}
	chain.images = []swapchainImage{{image: only.image, target: only}}
	r.chain = chain
	return nil
}

func (r *Renderer) createSwapchain(size, drawable C.VkExtent2D, offer C.VkSurfaceCapabilitiesKHR, old C.VkSwapchainKHR) (err error) {
	info := C.VkSwapchainCreateInfoKHR{
		sType: C.VK_STRUCTURE_TYPE_SWAPCHAIN_CREATE_INFO_KHR, surface: r.surface, presentMode: r.surfaceConfig.vulkanMode(),
		imageFormat: r.surfaceConfig.surfaceFormat.format, imageColorSpace: r.surfaceConfig.surfaceFormat.colorSpace,
		imageExtent: size, imageArrayLayers: 1, clipped: C.VK_FALSE, // covered pixels are read back too
		imageUsage:     C.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | offer.supportedUsageFlags&C.VK_IMAGE_USAGE_TRANSFER_SRC_BIT,
		minImageCount:  max(r.surfaceConfig.imageCount(offer.minImageCount), C.uint32_t(r.faults.images)),
		oldSwapchain:   old,
		preTransform:   offer.currentTransform,
		compositeAlpha: C.VkCompositeAlphaFlagBitsKHR(offer.supportedCompositeAlpha & -offer.supportedCompositeAlpha), // OPAQUE is the lowest bit
	}
	if offer.maxImageCount != 0 {
		info.minImageCount = min(info.minImageCount, offer.maxImageCount)
	}
	if offer.supportedTransforms&C.VK_SURFACE_TRANSFORM_IDENTITY_BIT_KHR != 0 {
		info.preTransform = C.VK_SURFACE_TRANSFORM_IDENTITY_BIT_KHR
	}
	writable := offer.supportedUsageFlags&C.VK_IMAGE_USAGE_TRANSFER_DST_BIT != 0
	if r.surfaceConfig.srgb() && !writable {
		return errors.New("the Vulkan surface is sRGB only and cannot be copied to")
	}
	writable = writable && (r.surfaceConfig.srgb() || r.device.software())
	if writable {
		info.imageUsage |= C.VK_IMAGE_USAGE_TRANSFER_DST_BIT
	}
	chain := &swapchain{size: size, drawable: drawable, replaces: info.oldSwapchain != nil, readable: info.imageUsage&C.VK_IMAGE_USAGE_TRANSFER_SRC_BIT != 0}
	defer chain.flushOnError(&err)
	if err := r.createHandle(chain, info); err != nil {
		return err
	}
	if err := r.createImages(chain, writable); err != nil {
		return err
	}
	r.chain = chain
	return nil
}

// createHandle allows for the one race that no program can win: the window may
// be resized between asking for its size and using it. Validation's complaint
// about the size counts only if the window has not changed.
func (r *Renderer) createHandle(chain *swapchain, info C.VkSwapchainCreateInfoKHR) error {
	device := r.device.handle
	if r.faults.fails(noSwapchain) {
		return check("creating the swapchain", C.VK_ERROR_INITIALIZATION_FAILED)
	}
	r.log.creating_swapchain = 1
	r.log.extent_complaints = 0
	err := chain.track("creating the swapchain", C.vkCreateSwapchainKHR(device, &info, nil, &chain.handle),
		func() { C.vkDestroySwapchainKHR(device, chain.handle, nil) })
	r.log.creating_swapchain = 0
	if r.log.extent_complaints > 0 {
		if now, _, _ := r.surfaceSize(chain.drawable); now == chain.size {
			C.tm_count_message(r.log)
			fmt.Fprintf(os.Stderr, "Vulkan validation: the surface does not allow a swapchain of %dx%d\n", now.width, now.height)
		}
	}
	return err
}

func (r *Renderer) createImages(chain *swapchain, writable bool) error {
	d := r.device
	images, err := enumerate("listing swapchain images", func(n *C.uint32_t, out *C.VkImage) C.VkResult {
		return C.vkGetSwapchainImagesKHR(d.handle, chain.handle, n, out)
	})
	if err != nil {
		return err
	}
	newTarget, err := r.targetMaker(chain, writable)
	if err != nil {
		return err
	}
	for _, image := range images {
		target, err := newTarget(image)
		if err != nil {
			return err
		}
		drawn, err := d.newSemaphore(&chain.deletionQueue)
		if err != nil {
			return err
		}
		chain.images = append(chain.images, swapchainImage{image, target, drawn})
	}
	return nil
}

// targetMaker makes what the swapchain's images share, and returns the way to each one's target.
func (r *Renderer) targetMaker(chain *swapchain, writable bool) (func(C.VkImage) (renderTarget, error), error) {
	d := r.device
	owner := &chain.deletionQueue
	if r.surfaceConfig.srgb() {
		shared, err := d.newOffscreenTarget(owner, chain.size)
		return func(C.VkImage) (renderTarget, error) { return shared, nil }, err
	}
	depth, err := d.newDepth(owner, chain.size)
	return func(image C.VkImage) (renderTarget, error) {
		color, err := d.viewOf(owner, image, d.format)
		if err != nil {
			return renderTarget{}, err
		}
		target, err := d.newTarget(owner, color, depth, chain.size)
		target.writable = writable
		return target, err
	}, err
}
