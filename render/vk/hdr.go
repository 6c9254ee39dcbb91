package vk

// #include "scene.h"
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

// hdrPath is all that a scene needs to be lit for each pixel, at one quality: shadow
// maps, then the scene in linear light, then effects, and last tone mapping to the picture.
type hdrPath struct {
	deletionQueue
	features render.Features

	shadowPass, scenePass, filterPass C.VkRenderPass

	scene                           scenePipelines
	shadow, sky, occlusion, toneMap C.VkPipeline
	bloom                           [bloomStageCount]C.VkPipeline

	shadowTargets [maxCascades]C.VkFramebuffer
	shadowMaps    C.VkDescriptorSet
	targets       hdrTargets
}

// followQuality makes what the level that is now wanted needs.
func (d *device) followQuality() (err error) {
	quality := d.status.qualityOn(&d.physicalDevice)
	if quality == d.quality {
		return nil
	}
	d.waitIdle()
	d.dropHDR()
	d.painter = nil
	// A GPU at low is still better at the ground than the CPU is.
	if quality == render.Low && d.software() {
		d.painter = &groundPainter{bgra: d.format == C.VK_FORMAT_B8G8R8A8_UNORM}
	}
	if features := quality.Features(); features.PerPixel {
		d.hdr, err = d.newHDRPath(features)
	}
	if err == nil {
		d.quality = quality
	}
	return err
}

func (d *device) dropHDR() {
	if d.hdr != nil {
		d.hdr.targets.flush()
		d.hdr.flush()
		d.hdr = nil
	}
	d.quality = render.AutoQuality
}

func (d *device) newHDRPath(features render.Features) (_ *hdrPath, err error) {
	h := &hdrPath{features: features}
	defer h.flushOnError(&err)
	for _, step := range []func(*hdrPath) error{d.createHDRPasses, d.createHDRPipelines, d.createShadowMaps} {
		if err := step(h); err != nil {
			return nil, err
		}
	}
	return h, nil
}

func (d *device) createHDRPasses(h *hdrPath) (err error) {
	for pass, desc := range map[*C.VkRenderPass]passDesc{
		&h.shadowPass: {depth: shadowFormat, loadDepth: clearOnLoad, sampled: true},
		&h.scenePass:  {color: hdrFormat, loadColor: clearOnLoad, depth: d.depth, loadDepth: clearOnLoad, samples: h.features.Samples, sampled: true},
		&h.filterPass: {color: hdrFormat, loadColor: ignoreOnLoad, sampled: true},
	} {
		*pass, err = d.newPass(&h.deletionQueue, desc)
		if err != nil {
			return err
		}
	}
	return nil
}

func (d *device) createHDRPipelines(h *hdrPath) error {
	f := h.features
	flag := func(on bool) int { return int(boolean(on)) }
	screen := func(fragment string, pass C.VkRenderPass, constants ...int) pipelineDesc {
		return pipelineDesc{vertex: "screen", fragment: fragment, constants: constants, layout: d.sceneLayout, pass: pass}
	}
	sky := screen("sky", h.scenePass)
	sky.samples = f.Samples
	sky.testDepth = true
	descs := map[*C.VkPipeline]pipelineDesc{
		&h.sky:     sky,
		&h.toneMap: screen("tone_map", d.deepPass, flag(f.Samples == 1), flag(f.Occlusion), flag(f.Bloom)),
		&h.shadow:  {vertex: "shadow", layout: d.sceneLayout, pass: h.shadowPass, input: meshInput(false), testDepth: true, writeDepth: true},
	}
	for pass := range scenePassCount {
		desc := d.scenePipeline("pixel_lit", pass, h.scenePass)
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
	return d.newPipelines(&h.deletionQueue, descs)
}

func (d *device) createShadowMaps(h *hdrPath) error {
	owner := &h.deletionQueue
	size := extent(shadowSide, shadowSide)
	maps, err := d.newImage(owner, imageDesc{
		size: size, format: shadowFormat, layers: h.features.Cascades, usage: C.VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT | C.VK_IMAGE_USAGE_SAMPLED_BIT,
	})
	if err != nil {
		return err
	}
	for i := range h.features.Cascades {
		layer, err := d.newView(owner, maps.image, shadowFormat, i, 0)
		if err != nil {
			return err
		}
		h.shadowTargets[i], err = d.newFramebuffer(owner, h.shadowPass, size, layer)
		if err != nil {
			return err
		}
	}
	unfiltered, err := d.newSampler(owner, C.VK_FILTER_NEAREST)
	if err != nil {
		return err
	}
	h.shadowMaps, err = d.newTextureSet(owner, maps.view, unfiltered)
	return err
}
