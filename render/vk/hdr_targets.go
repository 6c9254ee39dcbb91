package vk

// #include "shim.h"
import "C"

import "tickmarch/render/internal/cull"

// bloomLevels halves the picture so often.
const bloomLevels = 6

var shadowSize = extent(cull.ShadowSide, cull.ShadowSide)

// sampledTarget is drawn to in one pass, and read in a later one.
type sampledTarget struct {
	framebuffer C.VkFramebuffer
	set         C.VkDescriptorSet
	size        C.VkExtent2D
}

// hdrTargets is the images that one level's pipelines draw to, for a picture of one size. Frames in flight share them.
type hdrTargets struct {
	deletionQueue
	pipelines *hdrPipelines
	memory    *allocator
	sets      *descriptors

	cascades         [cull.MaxCascades]C.VkFramebuffer
	shadowMaps       C.VkDescriptorSet
	scene, occlusion sampledTarget
	shrunk           [bloomLevels]sampledTarget
	grown            [bloomLevels - 1]sampledTarget
}

func halved(size C.VkExtent2D) C.VkExtent2D {
	return C.VkExtent2D{(size.width + 1) / 2, (size.height + 1) / 2}
}

func newHDRTargets(pipelines *hdrPipelines, memory *allocator, sets *descriptors, size C.VkExtent2D) (_ *hdrTargets,
	err error) {
	t := &hdrTargets{pipelines: pipelines, memory: memory, sets: sets}
	defer t.flushOnError(&err)
	if err := t.createScene(size); err != nil {
		return nil, err
	}
	if err := t.createShadowMaps(); err != nil {
		return nil, err
	}
	if err := t.createFilters(size); err != nil {
		return nil, err
	}
	return t, nil
}

func (t *hdrTargets) createScene(size C.VkExtent2D) error {
	samples := t.pipelines.features.Samples
	descs := []imageDesc{{size: size, format: t.memory.device.depth, samples: samples, usage: depthTarget}}
	if samples > 1 {
		descs = []imageDesc{{size: size, format: hdrFormat, samples: samples, usage: colorTarget}, descs[0]}
	}
	var others []C.VkImageView
	for _, desc := range descs {
		image, err := t.memory.newImage(&t.deletionQueue, desc)
		if err != nil {
			return err
		}
		others = append(others, image.view)
	}
	return t.create(&t.scene, t.pipelines.scenePass, size, func(result C.VkImageView) []C.VkImageView {
		if samples > 1 {
			return append(others, result)
		}
		return append([]C.VkImageView{result}, others...)
	})
}

func (t *hdrTargets) createFilters(size C.VkExtent2D) (err error) {
	alone := func(result C.VkImageView) []C.VkImageView { return []C.VkImageView{result} }
	if t.pipelines.features.Occlusion {
		err = t.create(&t.occlusion, t.pipelines.filterPass, halved(size), alone)
	}
	for level := 0; err == nil && t.pipelines.features.Bloom && level < bloomLevels; level++ {
		size = halved(size)
		err = t.create(&t.shrunk[level], t.pipelines.filterPass, size, alone)
		if err == nil && level < len(t.grown) {
			err = t.create(&t.grown[level], t.pipelines.filterPass, size, alone)
		}
	}
	return err
}

// create makes a target. The function lists the pass's attachments, the target's own among them.
func (t *hdrTargets) create(
	target *sampledTarget, pass C.VkRenderPass, size C.VkExtent2D, attachments func(C.VkImageView) []C.VkImageView,
) error {
	owner := &t.deletionQueue
	color, err := t.memory.newImage(owner, imageDesc{size: size, format: hdrFormat, usage: colorTarget | sampledImage})
	if err != nil {
		return err
	}
	target.size = size
	target.framebuffer, err = t.memory.device.newFramebuffer(owner, pass, size, attachments(color.view)...)
	if err != nil {
		return err
	}
	target.set, err = t.sets.newTextureSet(owner, color.view, t.sets.filtered)
	return err
}

func (t *hdrTargets) createShadowMaps() error {
	d, owner := t.memory.device, &t.deletionQueue
	layers := t.pipelines.features.Cascades
	maps, err := t.memory.newImage(owner, imageDesc{
		size: shadowSize, format: shadowFormat, layers: layers, usage: depthTarget | sampledImage,
	})
	if err != nil {
		return err
	}
	for i := range layers {
		layer, err := d.newView(owner, viewDesc{image: maps.image, format: shadowFormat, first: i})
		if err != nil {
			return err
		}
		t.cascades[i], err = d.newFramebuffer(owner, t.pipelines.shadowPass, shadowSize, layer)
		if err != nil {
			return err
		}
	}
	t.shadowMaps, err = t.sets.newTextureSet(owner, maps.view, t.sets.unfiltered)
	return err
}
