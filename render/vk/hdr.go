package vk

// #include "scene.h"
import "C"

import "cmp"

// hdrFrame records a scene that is lit for each pixel: shadow maps, then the scene in linear light,
// then effects, and last tone mapping to the picture.
type hdrFrame struct {
	f         *frameData
	scene     *sceneRenderer
	pipelines *hdrPipelines
	targets   *hdrTargets
}

// record draws as far as the targets that recordToneMap reads.
func (h hdrFrame) record() {
	features := &h.pipelines.features
	h.recordShadows()
	h.f.timestamps.after(shadowsDrawn)
	h.recordScene()
	h.f.timestamps.after(sceneDrawn)
	if features.Occlusion {
		h.recordFilter(h.pipelines.occlusion, h.targets.scene, h.targets.occlusion)
	}
	if features.Bloom {
		h.recordBloom()
		h.f.timestamps.after(effectsDrawn)
	}
}

// recordShadows clears every map, also for a light that has no direction, so that all can be read.
func (h hdrFrame) recordShadows() {
	for i := range h.pipelines.features.Cascades {
		C.tm_begin_depth_pass(h.f.commands, h.pipelines.shadowPass, h.targets.cascades[i], shadowSize)
		h.scene.recordCasters(h.f, h.pipelines.shadow, i)
		C.vkCmdEndRenderPass(h.f.commands)
	}
}

func (h hdrFrame) recordScene() {
	target := h.targets.scene
	C.tm_begin_pass(h.f.commands, h.pipelines.scenePass, target.framebuffer, target.size, 0, 0, 0)
	h.scene.bindSet(h.f, secondImageSet, h.targets.shadowMaps)
	h.scene.recordSolids(h.f, &h.pipelines.scene, target.size)
	h.coverScreen(h.pipelines.sky, nil)
	h.scene.recordUnlit(h.f, &h.pipelines.scene, target.size)
	C.vkCmdEndRenderPass(h.f.commands)
}

func (h hdrFrame) recordBloom() {
	t, bloom := h.targets, &h.pipelines.bloom
	h.scene.bindSet(h.f, secondImageSet, t.scene.set) // the shader names it, also where it reads none of it
	h.recordFilter(bloom[pickBright], t.scene, t.shrunk[0])
	for level := 1; level < bloomLevels; level++ {
		h.recordFilter(bloom[shrinkBloom], t.shrunk[level-1], t.shrunk[level])
	}
	smaller := t.shrunk[bloomLevels-1]
	for level := len(t.grown) - 1; level >= 0; level-- {
		h.scene.bindSet(h.f, secondImageSet, t.shrunk[level].set)
		h.recordFilter(bloom[growBloom], smaller, t.grown[level])
		smaller = t.grown[level]
	}
}

func (h hdrFrame) recordFilter(pipeline C.VkPipeline, from, to sampledTarget) {
	C.tm_begin_pass(h.f.commands, h.pipelines.filterPass, to.framebuffer, to.size, 0, 0, 0)
	h.coverScreen(pipeline, from.set)
	C.vkCmdEndRenderPass(h.f.commands)
}

// recordToneMap fills the picture, within its render pass.
func (h hdrFrame) recordToneMap() {
	t := h.targets
	// An effect that is off has no target, and the scene's stands in for it, unread.
	h.scene.bindSet(h.f, secondImageSet, cmp.Or(t.occlusion.set, t.scene.set))
	h.scene.bindSet(h.f, thirdImageSet, cmp.Or(t.grown[0].set, t.scene.set))
	h.coverScreen(h.pipelines.toneMap, t.scene.set)
}

func (h hdrFrame) coverScreen(pipeline C.VkPipeline, image C.VkDescriptorSet) {
	h.f.draw(pipeline, imageBinding{h.scene.layout, image}, 0, 3)
}
