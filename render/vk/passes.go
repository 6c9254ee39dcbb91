package vk

// #include "shim.h"
import "C"

import "runtime"

// renderPasses differ only in what they clear, so they share pipelines and framebuffers.
type renderPasses struct{ overPass, flatPass, deepPass C.VkRenderPass }

func (d *device) createPasses() (err error) {
	const (
		keep   = C.VK_ATTACHMENT_LOAD_OP_LOAD
		erase  = C.VK_ATTACHMENT_LOAD_OP_CLEAR
		ignore = C.VK_ATTACHMENT_LOAD_OP_DONT_CARE
	)
	d.overPass, err = d.newPass(keep, ignore)
	if err != nil {
		return err
	}
	d.flatPass, err = d.newPass(erase, ignore)
	if err != nil {
		return err
	}
	d.deepPass, err = d.newPass(erase, erase)
	return err
}

func (d *device) newPass(loadColor, loadDepth C.VkAttachmentLoadOp) (pass C.VkRenderPass, err error) {
	var p runtime.Pinner
	defer p.Unpin()
	attachment := func(format C.VkFormat, load C.VkAttachmentLoadOp, store C.VkAttachmentStoreOp, layout C.VkImageLayout) C.VkAttachmentDescription {
		a := C.VkAttachmentDescription{
			format: format, samples: C.VK_SAMPLE_COUNT_1_BIT, loadOp: load, storeOp: store, finalLayout: layout,
			stencilLoadOp: C.VK_ATTACHMENT_LOAD_OP_DONT_CARE, stencilStoreOp: C.VK_ATTACHMENT_STORE_OP_DONT_CARE,
		}
		if load == C.VK_ATTACHMENT_LOAD_OP_LOAD {
			a.initialLayout = layout
		}
		return a
	}
	const (
		colorLayout = C.VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL
		depthLayout = C.VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL
		stages      = C.VK_PIPELINE_STAGE_COLOR_ATTACHMENT_OUTPUT_BIT | C.VK_PIPELINE_STAGE_EARLY_FRAGMENT_TESTS_BIT | C.VK_PIPELINE_STAGE_LATE_FRAGMENT_TESTS_BIT
		writes      = C.VK_ACCESS_COLOR_ATTACHMENT_WRITE_BIT | C.VK_ACCESS_DEPTH_STENCIL_ATTACHMENT_WRITE_BIT
		reads       = C.VK_ACCESS_COLOR_ATTACHMENT_READ_BIT | C.VK_ACCESS_DEPTH_STENCIL_ATTACHMENT_READ_BIT
	)
	err = d.track("creating a render pass", C.vkCreateRenderPass(d.handle, &C.VkRenderPassCreateInfo{
		sType:           C.VK_STRUCTURE_TYPE_RENDER_PASS_CREATE_INFO,
		attachmentCount: 2,
		pAttachments: pin(&p,
			attachment(d.format, loadColor, C.VK_ATTACHMENT_STORE_OP_STORE, colorLayout),
			attachment(d.depth, loadDepth, C.VK_ATTACHMENT_STORE_OP_DONT_CARE, depthLayout)),
		subpassCount: 1,
		pSubpasses: pin(&p, C.VkSubpassDescription{
			colorAttachmentCount:    1,
			pColorAttachments:       pin(&p, C.VkAttachmentReference{0, colorLayout}),
			pDepthStencilAttachment: pin(&p, C.VkAttachmentReference{1, depthLayout}),
		}),
		// Frames in flight share the depth image, and offscreen the colour image too.
		dependencyCount: 1,
		pDependencies: pin(&p, C.VkSubpassDependency{
			srcSubpass:   C.VK_SUBPASS_EXTERNAL,
			srcStageMask: stages | C.VK_PIPELINE_STAGE_TRANSFER_BIT, srcAccessMask: writes,
			dstStageMask: stages, dstAccessMask: writes | reads,
		}),
	}, nil, &pass), func() { C.vkDestroyRenderPass(d.handle, pass, nil) })
	return pass, err
}
