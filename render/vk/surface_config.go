package vk

// #include "shim.h"
import "C"

import (
	"errors"
	"fmt"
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

// errModeNotOffered is the user's choice at fault, so it is no reason to try a lesser device.
var errModeNotOffered = errors.New("leave the present mode on auto")

func (r *Renderer) negotiate(gpu physicalDevice) (c surfaceConfig, err error) {
	if r.surface == nil {
		return r.negotiateOffscreen()
	}
	modes, err := enumerate("listing present modes", func(n *C.uint32_t, out *C.VkPresentModeKHR) C.VkResult {
		return C.vkGetPhysicalDeviceSurfacePresentModesKHR(gpu.physical, r.surface, n, out)
	})
	if err != nil {
		return c, err
	}
	for _, mode := range modes {
		if int(mode) < len(presentModes) && !(r.config.HideMailbox && presentModes[mode] == render.Mailbox) {
			c.offered = append(c.offered, presentModes[mode])
		}
	}
	c.mode, c.choice, err = r.config.chooseMode(c.offered)
	if err != nil {
		return c, err
	}
	offered, err := enumerate("listing surface formats", func(n *C.uint32_t, out *C.VkSurfaceFormatKHR) C.VkResult {
		return C.vkGetPhysicalDeviceSurfaceFormatsKHR(gpu.physical, r.surface, n, out)
	})
	if err != nil {
		return c, err
	}
	for _, pair := range formats {
		c.surfaceFormat = C.VkSurfaceFormatKHR{pair[0], C.VK_COLOR_SPACE_SRGB_NONLINEAR_KHR}
		c.drawFormat = pair[1]
		if slices.Contains(offered, c.surfaceFormat) && (c.srgb() || !r.faults.hideUNORM) {
			return c, nil
		}
	}
	return c, errors.New("the Vulkan surface offers no 8-bit colour format")
}

func (r *Renderer) negotiateOffscreen() (c surfaceConfig, err error) {
	c = offscreenConfig
	if r.config.Display == nil {
		return c, nil
	}
	c.offered = []render.PresentMode{render.FIFO}
	if !r.config.HideMailbox {
		c.offered = append(c.offered, render.Mailbox)
	}
	c.mode, c.choice, err = r.config.chooseMode(c.offered)
	return c, err
}

func (c *Config) chooseMode(offered []render.PresentMode) (render.PresentMode, render.Choice, error) {
	forced := c.Present
	if c.PresentIfOffered && !slices.Contains(offered, forced) {
		forced = ""
	}
	switch {
	case forced == "" && c.Smooth:
		return render.FIFO, render.Preferred, nil
	case forced == "" && slices.Contains(offered, render.Mailbox):
		return render.Mailbox, render.Preferred, nil
	case forced == "":
		return render.FIFO, render.Fallback, nil
	case slices.Contains(offered, forced):
		return forced, render.Forced, nil
	}
	return "", "", fmt.Errorf("the Vulkan surface does not offer %s, only %v; %w", forced, offered, errModeNotOffered)
}

func (c *surfaceConfig) srgb() bool { return c.surfaceFormat.format != c.drawFormat }

func (c *surfaceConfig) vulkanMode() C.VkPresentModeKHR {
	return C.VkPresentModeKHR(slices.Index(presentModes[:], c.mode))
}
