package vk

// #include "shim.h"
import "C"

import "tickmarch/render"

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

	scene                           scenePipelines
	shadow, sky, occlusion, toneMap C.VkPipeline
	bloom                           [bloomStageCount]C.VkPipeline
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
		&h.shadow: {
			vertex: "shadow", layout: layout, pass: h.shadowPass, input: meshInput(false),
			testDepth: true, writeDepth: true,
		},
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
