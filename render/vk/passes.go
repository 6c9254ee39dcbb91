package vk

// #include "shim.h"
import "C"

import "runtime"

const (
	keepOnLoad   = C.VK_ATTACHMENT_LOAD_OP_LOAD
	clearOnLoad  = C.VK_ATTACHMENT_LOAD_OP_CLEAR
	ignoreOnLoad = C.VK_ATTACHMENT_LOAD_OP_DONT_CARE
)

// passDesc describes a render pass. Its attachments are colour, depth and resolved colour, as present, in that order.
type passDesc struct {
	color, depth         C.VkFormat // zero for none
	loadColor, loadDepth C.VkAttachmentLoadOp
	samples              int
	sampled              bool // a later pass reads its colour, or failing that its depth
}

func sampleCount(samples int) C.VkSampleCountFlagBits {
	return C.VkSampleCountFlagBits(max(samples, 1))
}

func (d *device) newPasses(owner *deletionQueue, descs map[*C.VkRenderPass]passDesc) (err error) {
	for pass, desc := range descs {
		*pass, err = d.newPass(owner, desc)
		if err != nil {
			return err
		}
	}
	return nil
}

func (desc passDesc) attachments(p *runtime.Pinner) (all []C.VkAttachmentDescription, subpass C.VkSubpassDescription) {
	add := func(format C.VkFormat, samples int, load C.VkAttachmentLoadOp, layout C.VkImageLayout,
		result bool) *C.VkAttachmentReference {
		a := C.VkAttachmentDescription{
			format: format, samples: sampleCount(samples), loadOp: load, storeOp: C.VK_ATTACHMENT_STORE_OP_DONT_CARE,
			finalLayout:   layout,
			stencilLoadOp: ignoreOnLoad, stencilStoreOp: C.VK_ATTACHMENT_STORE_OP_DONT_CARE,
		}
		if load == keepOnLoad {
			a.initialLayout = layout
		}
		if result {
			a.storeOp = C.VK_ATTACHMENT_STORE_OP_STORE
		}
		if result && desc.sampled {
			a.finalLayout = sampled.layout
		}
		all = append(all, a)
		return pin(p, C.VkAttachmentReference{C.uint32_t(len(all) - 1), layout})
	}
	resolves := desc.samples > 1
	if desc.color != 0 {
		subpass.colorAttachmentCount = 1
		subpass.pColorAttachments = add(desc.color, desc.samples, desc.loadColor, drawnTo.layout, !resolves)
	}
	if desc.depth != 0 {
		const layout = C.VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL
		subpass.pDepthStencilAttachment = add(desc.depth, desc.samples, desc.loadDepth, layout, desc.color == 0)
	}
	if resolves {
		subpass.pResolveAttachments = add(desc.color, 1, ignoreOnLoad, drawnTo.layout, true)
	}
	return all, subpass
}

func (d *device) newPass(owner *deletionQueue, desc passDesc) (pass C.VkRenderPass, err error) {
	var p runtime.Pinner
	defer p.Unpin()
	const (
		stages = C.VK_PIPELINE_STAGE_COLOR_ATTACHMENT_OUTPUT_BIT | C.VK_PIPELINE_STAGE_EARLY_FRAGMENT_TESTS_BIT |
			C.VK_PIPELINE_STAGE_LATE_FRAGMENT_TESTS_BIT
		writes = C.VK_ACCESS_COLOR_ATTACHMENT_WRITE_BIT | C.VK_ACCESS_DEPTH_STENCIL_ATTACHMENT_WRITE_BIT
		reads  = C.VK_ACCESS_COLOR_ATTACHMENT_READ_BIT | C.VK_ACCESS_DEPTH_STENCIL_ATTACHMENT_READ_BIT
	)
	// Frames in flight share every image but the display's, so a pass waits for whatever used them last.
	dependencies := []C.VkSubpassDependency{{
		srcSubpass:   C.VK_SUBPASS_EXTERNAL,
		srcStageMask: stages | copiedFrom.stage | sampled.stage, srcAccessMask: writes,
		dstStageMask: stages, dstAccessMask: writes | reads,
	}}
	if desc.sampled {
		dependencies = append(dependencies, C.VkSubpassDependency{
			dstSubpass:   C.VK_SUBPASS_EXTERNAL,
			srcStageMask: stages, srcAccessMask: writes, dstStageMask: sampled.stage, dstAccessMask: sampled.access,
		})
	}
	attachments, subpass := desc.attachments(&p)
	err = owner.track("creating a render pass", C.vkCreateRenderPass(d.handle, &C.VkRenderPassCreateInfo{
		sType:           C.VK_STRUCTURE_TYPE_RENDER_PASS_CREATE_INFO,
		attachmentCount: C.uint32_t(len(attachments)), pAttachments: pin(&p, attachments...),
		subpassCount: 1, pSubpasses: pin(&p, subpass),
		dependencyCount: C.uint32_t(len(dependencies)), pDependencies: pin(&p, dependencies...),
	}, nil, &pass), func() { C.vkDestroyRenderPass(d.handle, pass, nil) })
	return pass, err
}
