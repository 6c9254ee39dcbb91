package vk

// #include "shim.h"
import "C"

import "runtime"

// renderTarget is an image that a frame can be drawn on.
type renderTarget struct {
	image       C.VkImage
	framebuffer C.VkFramebuffer
	size        C.VkExtent2D
	writable    bool // it can be copied to
}

func (d *device) newDepth(owner *deletionQueue, size C.VkExtent2D) (allocatedImage, error) {
	return d.newImage(owner, imageDesc{size: size, format: d.depth, usage: C.VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT})
}

func (d *device) newFramebuffer(owner *deletionQueue, pass C.VkRenderPass, size C.VkExtent2D, views ...C.VkImageView) (framebuffer C.VkFramebuffer, err error) {
	var p runtime.Pinner
	defer p.Unpin()
	err = owner.track("creating a framebuffer", C.vkCreateFramebuffer(d.handle, &C.VkFramebufferCreateInfo{
		sType: C.VK_STRUCTURE_TYPE_FRAMEBUFFER_CREATE_INFO, renderPass: pass,
		attachmentCount: C.uint32_t(len(views)), pAttachments: pin(&p, views...), width: size.width, height: size.height, layers: 1,
	}, nil, &framebuffer), func() { C.vkDestroyFramebuffer(d.handle, framebuffer, nil) })
	return framebuffer, err
}

func (d *device) newTarget(owner *deletionQueue, color, depth allocatedImage, size C.VkExtent2D) (renderTarget, error) {
	framebuffer, err := d.newFramebuffer(owner, d.deepPass, size, color.view, depth.view)
	return renderTarget{image: color.image, framebuffer: framebuffer, size: size}, err
}

func (d *device) newOffscreenTarget(owner *deletionQueue, size C.VkExtent2D) (renderTarget, error) {
	depth, err := d.newDepth(owner, size)
	if err != nil {
		return renderTarget{}, err
	}
	const usage = C.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | C.VK_IMAGE_USAGE_TRANSFER_SRC_BIT | C.VK_IMAGE_USAGE_TRANSFER_DST_BIT
	color, err := d.newImage(owner, imageDesc{size: size, format: d.format, usage: usage})
	if err != nil {
		return renderTarget{}, err
	}
	target, err := d.newTarget(owner, color, depth, size)
	target.writable = true
	return target, err
}
