package vk

// #include "shim.h"
import "C"

import (
	"errors"
	"slices"

	"tickmarch/render"
)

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
