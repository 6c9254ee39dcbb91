package vk

// #include "shim.h"
import "C"

import (
	"fmt"
	"image"
	"runtime"
)

// sheet is an image that a frame can be drawn on.
type sheet struct {
	image       C.VkImage
	framebuffer C.VkFramebuffer
	size        C.VkExtent2D
	paintable   bool // the CPU may paint its ground
}

func extent(w, h int) C.VkExtent2D { return C.VkExtent2D{C.uint32_t(w), C.uint32_t(h)} }

func (g *gpu) newDepth(owner *undo, size C.VkExtent2D) (picture, error) {
	if int(max(size.width, size.height)) > g.maxSide {
		return picture{}, fmt.Errorf("%dx%d is more than this Vulkan device's %d a side; choose a smaller size", size.width, size.height, g.maxSide)
	}
	return g.newPicture(owner, size, g.depth, C.VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT)
}

func (g *gpu) newSheet(owner *undo, color, depth picture, size C.VkExtent2D) (sheet, error) {
	var p runtime.Pinner
	defer p.Unpin()
	var framebuffer C.VkFramebuffer
	err := owner.made("creating a framebuffer", C.vkCreateFramebuffer(g.device, &C.VkFramebufferCreateInfo{
		sType: C.VK_STRUCTURE_TYPE_FRAMEBUFFER_CREATE_INFO, renderPass: g.deepPass,
		attachmentCount: 2, pAttachments: pin(&p, color.view, depth.view), width: size.width, height: size.height, layers: 1,
	}, nil, &framebuffer), func() { C.vkDestroyFramebuffer(g.device, framebuffer, nil) })
	return sheet{image: color.image, framebuffer: framebuffer, size: size}, err
}

func (g *gpu) newOffscreenSheet(owner *undo, size C.VkExtent2D) (sheet, error) {
	depth, err := g.newDepth(owner, size)
	if err != nil {
		return sheet{}, err
	}
	color, err := g.newPicture(owner, size, g.format, C.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT|C.VK_IMAGE_USAGE_TRANSFER_SRC_BIT|C.VK_IMAGE_USAGE_TRANSFER_DST_BIT)
	if err != nil {
		return sheet{}, err
	}
	s, err := g.newSheet(owner, color, depth, size)
	s.paintable = g.software()
	return s, err
}

// readback brings one drawn image to the CPU.
type readback struct {
	undo
	buffer
	size C.VkExtent2D
}

// record copies an image that is ready to be copied from.
func (r *readback) record(g *gpu, s *slot, from C.VkImage, size C.VkExtent2D) (err error) {
	r.size = size
	if r.buffer, err = g.newBuffer(&r.undo, 4*int(size.width)*int(size.height), C.VK_BUFFER_USAGE_TRANSFER_DST_BIT, hostMemory); err != nil {
		return err
	}
	C.tm_download_image(s.commands, from, r.handle, size)
	C.tm_barrier(s.commands, copiedTo, readByHost)
	return nil
}

// collect returns the picture once the frame is done, or nil if none was recorded.
func (r *readback) collect(g *gpu) *image.RGBA {
	g.idle()
	defer r.run()
	if r.bytes == nil {
		return nil
	}
	out := image.NewRGBA(image.Rect(0, 0, int(r.size.width), int(r.size.height)))
	copy(out.Pix, r.bytes)
	for i := 0; i < len(out.Pix); i += 4 {
		if g.format == C.VK_FORMAT_B8G8R8A8_UNORM {
			out.Pix[i], out.Pix[i+2] = out.Pix[i+2], out.Pix[i]
		}
		out.Pix[i+3] = 255
	}
	return out
}
