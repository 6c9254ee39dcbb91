package vk

// #include "shim.h"
import "C"

import (
	"runtime"

	"tickmarch/render"
)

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

// renderTarget is an image that a frame can be drawn on.
type renderTarget struct {
	image       C.VkImage
	framebuffer C.VkFramebuffer
	size        C.VkExtent2D
	writable    bool // it can be copied to
}

// picturePasses draw the picture itself, and make the targets for it.
// They differ only in what they clear, so they share pipelines and framebuffers.
type picturePasses struct {
	memory *allocator
	format C.VkFormat // always UNORM

	over, flat, deep C.VkRenderPass // which clear nothing, the colour, and the depth too
}

func newPicturePasses(owner *deletionQueue, memory *allocator, format C.VkFormat) (*picturePasses, error) {
	p := &picturePasses{memory: memory, format: format}
	depth := memory.device.depth
	return p, memory.device.newPasses(owner, map[*C.VkRenderPass]passDesc{
		&p.over: {color: format, loadColor: keepOnLoad, depth: depth, loadDepth: ignoreOnLoad},
		&p.flat: {color: format, loadColor: clearOnLoad, depth: depth, loadDepth: ignoreOnLoad},
		&p.deep: {color: format, loadColor: clearOnLoad, depth: depth, loadDepth: clearOnLoad},
	})
}

func (p *picturePasses) newDepth(owner *deletionQueue, size C.VkExtent2D) (allocatedImage, error) {
	return p.memory.newImage(owner, imageDesc{size: size, format: p.memory.device.depth, usage: depthTarget})
}

func (p *picturePasses) newTarget(owner *deletionQueue, color, depth allocatedImage, size C.VkExtent2D) (renderTarget,
	error) {
	framebuffer, err := p.memory.device.newFramebuffer(owner, p.deep, size, color.view, depth.view)
	return renderTarget{image: color.image, framebuffer: framebuffer, size: size}, err
}

func (p *picturePasses) newOffscreenTarget(owner *deletionQueue, size C.VkExtent2D) (renderTarget, error) {
	depth, err := p.newDepth(owner, size)
	if err != nil {
		return renderTarget{}, err
	}
	desc := imageDesc{size: size, format: p.format, usage: colorTarget | copySource | copyTarget}
	color, err := p.memory.newImage(owner, desc)
	if err != nil {
		return renderTarget{}, err
	}
	target, err := p.newTarget(owner, color, depth, size)
	target.writable = true
	return target, err
}

// begin starts the frame's last pass.
func (t renderTarget) begin(f *frameData, pass C.VkRenderPass, frame *render.Frame) {
	c := shares(frame.Clear)
	C.tm_begin_pass(f.commands, pass, t.framebuffer, t.size, C.float(c[0]), C.float(c[1]), C.float(c[2]))
}
