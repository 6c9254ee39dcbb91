package vk

// #include "scene.h"
import "C"

import "cmp"

// recordHDR draws a scene as far as the targets that recordToneMap reads.
func (d *device) recordHDR(f *frameData, scene *stagedScene) {
	d.recordShadows(f, scene)
	f.stampAfter(shadowsDrawn)
	d.recordLitScene(f, scene)
	f.stampAfter(sceneDrawn)
	if d.hdr.features.Occlusion {
		d.recordFilter(f, d.hdr.occlusion, d.hdr.targets.scene, d.hdr.targets.occlusion)
	}
	if d.hdr.features.Bloom {
		d.recordBloom(f)
		f.stampAfter(effectsDrawn)
	}
}

// recordShadows clears every map, also for a light that has no direction, so that all can be read.
func (d *device) recordShadows(f *frameData, scene *stagedScene) {
	h := d.hdr
	for i := range h.features.Cascades {
		C.tm_begin_depth_pass(f.commands, h.shadowPass, h.shadowTargets[i], extent(shadowSide, shadowSide))
		if i < d.drawList.shadows.count {
			d.drawLoose(f, h.shadow, scene.solid, firstShadowView+i)
			d.drawModels(f, h.shadow, nil, firstShadowView+i, false)
		}
		C.vkCmdEndRenderPass(f.commands)
	}
}

func (d *device) recordLitScene(f *frameData, scene *stagedScene) {
	h := d.hdr
	target := h.targets.scene
	C.tm_begin_pass(f.commands, h.scenePass, target.framebuffer, target.size, 0, 0, 0)
	d.bindSet(f, secondImageSet, h.shadowMaps)
	d.recordSolids(f, scene, &h.scene, target.size)
	f.coverScreen(h.sky)
	d.recordUnlit(f, scene, &h.scene, target.size)
	C.vkCmdEndRenderPass(f.commands)
}

func (d *device) recordBloom(f *frameData) {
	h := d.hdr
	t := &h.targets
	d.bindSet(f, secondImageSet, t.scene.set) // the shader names it, also where it reads none of it
	d.recordFilter(f, h.bloom[pickBright], t.scene, t.shrunk[0])
	for level := 1; level < bloomLevels; level++ {
		d.recordFilter(f, h.bloom[shrinkBloom], t.shrunk[level-1], t.shrunk[level])
	}
	smaller := t.shrunk[bloomLevels-1]
	for level := len(t.grown) - 1; level >= 0; level-- {
		d.bindSet(f, secondImageSet, t.shrunk[level].set)
		d.recordFilter(f, h.bloom[growBloom], smaller, t.grown[level])
		smaller = t.grown[level]
	}
}

func (d *device) recordFilter(f *frameData, pipeline C.VkPipeline, from, to sampledTarget) {
	C.tm_begin_pass(f.commands, d.hdr.filterPass, to.framebuffer, to.size, 0, 0, 0)
	d.bindSet(f, imageSet, from.set)
	f.coverScreen(pipeline)
	C.vkCmdEndRenderPass(f.commands)
}

// recordToneMap fills the picture, within its render pass.
func (d *device) recordToneMap(f *frameData) {
	t := &d.hdr.targets
	// An effect that is off has no target, and the scene's stands in for it, unread.
	d.bindSet(f, imageSet, t.scene.set)
	d.bindSet(f, secondImageSet, cmp.Or(t.occlusion.set, t.scene.set))
	d.bindSet(f, thirdImageSet, cmp.Or(t.grown[0].set, t.scene.set))
	f.coverScreen(d.hdr.toneMap)
}

func (f *frameData) coverScreen(pipeline C.VkPipeline) {
	f.bindPipeline(pipeline)
	C.vkCmdDraw(f.commands, 3, 1, 0, 0)
	f.draws++
	f.triangles++
}
