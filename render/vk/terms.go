package vk

// #include "shim.h"
import "C"

import (
	"errors"
	"fmt"
	"slices"

	"tickmarch/render"
)

// terms is what was agreed with a surface.
type terms struct {
	surfaceFormat C.VkSurfaceFormatKHR
	drawFormat    C.VkFormat // the UNORM twin of the surface's format
	mode          render.PresentMode
	choice        render.Choice
	offered       []render.PresentMode
}

var presentModes = [...]render.PresentMode{
	C.VK_PRESENT_MODE_IMMEDIATE_KHR:    "IMMEDIATE",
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

var offscreenTerms = terms{drawFormat: C.VK_FORMAT_B8G8R8A8_UNORM, mode: render.NoSwapchain}

func (r *Renderer) negotiate(a adapter) (t terms, err error) {
	if r.surface == nil {
		return offscreenTerms, nil
	}
	modes, err := list("listing present modes", func(n *C.uint32_t, out *C.VkPresentModeKHR) C.VkResult {
		return C.vkGetPhysicalDeviceSurfacePresentModesKHR(a.physical, r.surface, n, out)
	})
	if err != nil {
		return t, err
	}
	for _, mode := range modes {
		if int(mode) < len(presentModes) && !(r.config.HideMailbox && presentModes[mode] == render.Mailbox) {
			t.offered = append(t.offered, presentModes[mode])
		}
	}
	if t.mode, t.choice, err = chooseMode(r.config.Present, t.offered); err != nil {
		return t, err
	}
	offered, err := list("listing surface formats", func(n *C.uint32_t, out *C.VkSurfaceFormatKHR) C.VkResult {
		return C.vkGetPhysicalDeviceSurfaceFormatsKHR(a.physical, r.surface, n, out)
	})
	if err != nil {
		return t, err
	}
	for _, pair := range formats {
		t.surfaceFormat, t.drawFormat = C.VkSurfaceFormatKHR{pair[0], C.VK_COLOR_SPACE_SRGB_NONLINEAR_KHR}, pair[1]
		if slices.Contains(offered, t.surfaceFormat) && !(r.seam.hideUNORM && !t.srgb()) {
			return t, nil
		}
	}
	return t, errors.New("the Vulkan surface offers no 8-bit colour format")
}

func chooseMode(forced render.PresentMode, offered []render.PresentMode) (render.PresentMode, render.Choice, error) {
	switch {
	case forced == "" && slices.Contains(offered, render.Mailbox):
		return render.Mailbox, render.Preferred, nil
	case forced == "":
		return render.FIFO, render.Fallback, nil
	case slices.Contains(offered, forced):
		return forced, render.Forced, nil
	}
	return "", "", fmt.Errorf("the Vulkan surface does not offer %s, only %v; leave the present mode on auto", forced, offered)
}

func (t *terms) srgb() bool { return t.surfaceFormat.format != t.drawFormat }

func (t *terms) vulkanMode() C.VkPresentModeKHR {
	return C.VkPresentModeKHR(slices.Index(presentModes[:], t.mode))
}
