package vk

// #include "scene.h"
import "C"

import (
	"cmp"

	"tickmarch/render"
)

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
		h.scene.recordCasters(h.f, h.pipelines.shadow, h.pipelines.posedShadow, i)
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

// Every device can draw to these and sample them, and can blend, filter and multisample the first.
const (
	hdrFormat    = C.VK_FORMAT_R16G16B16A16_SFLOAT
	shadowFormat = C.VK_FORMAT_D16_UNORM
)

// bloomStage matches the constants of bloom.frag.
type bloomStage int

const (
	pickBright bloomStage = iota
	shrinkBloom
	growBloom
	bloomStageCount
)

// hdrPipelines is the passes and pipelines that light a scene for each pixel, at one level of quality.
type hdrPipelines struct {
	deletionQueue
	features render.Features

	shadowPass, scenePass, filterPass C.VkRenderPass

	scene                   scenePipelines
	shadow, posedShadow     C.VkPipeline
	sky, occlusion, toneMap C.VkPipeline
	bloom                   [bloomStageCount]C.VkPipeline
}

// newHDRPipelines may be called beside the drawing. The last pipeline draws in the picture's own pass.
func newHDRPipelines(
	c *compiler, features render.Features, layout C.VkPipelineLayout, picture C.VkRenderPass,
) (_ *hdrPipelines, err error) {
	h := &hdrPipelines{features: features}
	defer h.flushOnError(&err)
	err = c.device.newPasses(&h.deletionQueue, map[*C.VkRenderPass]passDesc{
		&h.shadowPass: {depth: shadowFormat, loadDepth: clearOnLoad, sampled: true},
		&h.filterPass: {color: hdrFormat, loadColor: ignoreOnLoad, sampled: true},
		&h.scenePass: {
			color: hdrFormat, loadColor: clearOnLoad, depth: c.device.depth, loadDepth: clearOnLoad,
			samples: features.Samples, sampled: true,
		},
	})
	if err != nil {
		return nil, err
	}
	if err := c.compile(&h.deletionQueue, h.describe(layout, picture)); err != nil {
		return nil, err
	}
	return h, nil
}

func (h *hdrPipelines) describe(layout C.VkPipelineLayout, picture C.VkRenderPass) pipelineDescs {
	f := h.features
	flag := func(on bool) int { return int(boolean(on)) }
	screen := func(fragment string, pass C.VkRenderPass, constants ...int) pipelineDesc {
		return pipelineDesc{vertex: "screen", fragment: fragment, constants: constants, layout: layout, pass: pass}
	}
	sky := screen("sky", h.scenePass)
	sky.samples = f.Samples
	sky.testDepth = true
	descs := pipelineDescs{
		&h.sky:     sky,
		&h.toneMap: screen("tone_map", picture, flag(f.Samples == 1), flag(f.Occlusion), flag(f.Bloom)),
	}
	for pipeline, pass := range map[*C.VkPipeline]scenePass{&h.shadow: litPass, &h.posedShadow: posedPass} {
		descs[pipeline] = pipelineDesc{
			vertex: "shadow", constants: []int{int(pass)}, layout: layout, pass: h.shadowPass, input: meshInput(false),
			testDepth: true, writeDepth: true,
		}
	}
	for pass := range scenePassCount {
		desc := scenePipeline("pixel_lit", pass, layout, h.scenePass)
		desc.constants = append(desc.constants, flag(f.SoftShadows))
		desc.samples = f.Samples
		desc.keepAlpha = desc.blend // which holds the depth
		descs[&h.scene[pass]] = desc
	}
	if f.Occlusion {
		descs[&h.occlusion] = screen("occlusion", h.filterPass)
	}
	for stage := range bloomStageCount {
		if f.Bloom {
			descs[&h.bloom[stage]] = screen("bloom", h.filterPass, int(stage))
		}
	}
	return descs
}
