package vk

// #include "shim.h"
import "C"

import "tickmarch/render"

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
	deletionQueue
	memory *allocator
	format C.VkFormat // always UNORM

	over, flat, deep C.VkRenderPass // which clear nothing, the colour, and the depth too
}

func newPicturePasses(memory *allocator, format C.VkFormat) (_ *picturePasses, err error) {
	p := &picturePasses{memory: memory, format: format}
	defer p.flushOnError(&err)
	depth := memory.device.depth
	return p, memory.device.newPasses(&p.deletionQueue, map[*C.VkRenderPass]passDesc{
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
