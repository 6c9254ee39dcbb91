package vk

// #include "shim.h"
import "C"

import (
	"errors"
	"fmt"
	"os"
)

// swapchain is what frames are drawn on: a real one, or offscreen a single sheet and no handle.
type swapchain struct {
	undo
	handle   C.VkSwapchainKHR
	size     C.VkExtent2D
	drawable C.VkExtent2D // the window's size when it was made
	readable bool
	stale    bool
	images   []chainImage
}

type chainImage struct {
	image C.VkImage
	// On an sRGB surface the sheet is a UNORM image whose bytes are then copied,
	// so that blending gives the very same colours there.
	sheet sheet
	drawn C.VkSemaphore
}

// ensureSwapchain leaves r.chain nil while the window has no area.
func (r *Renderer) ensureSwapchain() error {
	drawable := extent(r.Size())
	if r.chain != nil && !r.chain.stale && r.chain.drawable == drawable {
		return nil
	}
	r.dropSwapchain()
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
	return r.createSwapchain(size, drawable, capabilities)
}

func (r *Renderer) dropSwapchain() {
	if r.chain != nil {
		r.gpu.idle()
		r.chain.run()
		r.chain = nil
	}
}

func (r *Renderer) surfaceSize(drawable C.VkExtent2D) (C.VkExtent2D, C.VkSurfaceCapabilitiesKHR, error) {
	answer := C.tm_surface_capabilities(r.gpu.physical, r.surface)
	size, low, high := answer.of.currentExtent, answer.of.minImageExtent, answer.of.maxImageExtent
	if size.width == 0xFFFFFFFF { // Wayland: the swapchain decides
		size = C.VkExtent2D{min(max(drawable.width, low.width), high.width), min(max(drawable.height, low.height), high.height)}
	}
	if r.seam.fails(zeroExtent) {
		size = C.VkExtent2D{}
	}
	return size, answer.of, check("asking about the surface", answer.result)
}

func (r *Renderer) createOffscreen(size C.VkExtent2D) error {
	chain := &swapchain{size: size, drawable: size, readable: true}
	only, err := r.gpu.newOffscreenSheet(&chain.undo, size)
	if err != nil {
		chain.run()
		return err
	}
	chain.images, r.chain = []chainImage{{image: only.image, sheet: only}}, chain
	return nil
}

func (r *Renderer) createSwapchain(size, drawable C.VkExtent2D, offer C.VkSurfaceCapabilitiesKHR) (err error) {
	info := C.VkSwapchainCreateInfoKHR{
		sType: C.VK_STRUCTURE_TYPE_SWAPCHAIN_CREATE_INFO_KHR, surface: r.surface, presentMode: r.terms.vulkanMode(),
		imageFormat: r.terms.surfaceFormat.format, imageColorSpace: r.terms.surfaceFormat.colorSpace,
		imageExtent: size, imageArrayLayers: 1, clipped: C.VK_FALSE, // covered pixels are read back too
		imageUsage:     C.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | offer.supportedUsageFlags&C.VK_IMAGE_USAGE_TRANSFER_SRC_BIT,
		minImageCount:  max(offer.minImageCount+1, C.uint32_t(r.seam.images)), // with fewer, MAILBOX blocks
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
	if r.terms.srgb() && !writable {
		return errors.New("the Vulkan surface is sRGB only and cannot be copied to")
	}
	paintable := writable && r.gpu.software()
	if r.terms.srgb() || paintable {
		info.imageUsage |= C.VK_IMAGE_USAGE_TRANSFER_DST_BIT
	}
	chain := &swapchain{size: size, drawable: drawable, readable: info.imageUsage&C.VK_IMAGE_USAGE_TRANSFER_SRC_BIT != 0}
	defer chain.onError(&err)
	if err := r.createHandle(chain, info); err != nil {
		return err
	}
	if err := r.createImages(chain, paintable); err != nil {
		return err
	}
	r.chain = chain
	return nil
}

// createHandle allows for the one race that no program can win: the window may
// be resized between asking for its size and using it. Validation's complaint
// about the size counts only if the window has not changed.
func (r *Renderer) createHandle(chain *swapchain, info C.VkSwapchainCreateInfoKHR) error {
	device := r.gpu.device
	r.log.creating_swapchain, r.log.extent_complaints = 1, 0
	err := chain.made("creating the swapchain", C.vkCreateSwapchainKHR(device, &info, nil, &chain.handle),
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

func (r *Renderer) createImages(chain *swapchain, paintable bool) error {
	g := r.gpu
	images, err := list("listing swapchain images", func(n *C.uint32_t, out *C.VkImage) C.VkResult {
		return C.vkGetSwapchainImagesKHR(g.device, chain.handle, n, out)
	})
	if err != nil {
		return err
	}
	var shared sheet
	var depth picture
	if r.terms.srgb() {
		shared, err = g.newOffscreenSheet(&chain.undo, chain.size)
	} else {
		depth, err = g.newDepth(&chain.undo, chain.size)
	}
	if err != nil {
		return err
	}
	for _, image := range images {
		next := chainImage{image: image, sheet: shared}
		if !r.terms.srgb() {
			color, err := g.viewOf(&chain.undo, image, g.format)
			if err != nil {
				return err
			}
			if next.sheet, err = g.newSheet(&chain.undo, color, depth, chain.size); err != nil {
				return err
			}
			next.sheet.paintable = paintable
		}
		if next.drawn, err = g.newSemaphore(&chain.undo); err != nil {
			return err
		}
		chain.images = append(chain.images, next)
	}
	return nil
}
