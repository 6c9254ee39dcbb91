package vk

// #include "scene.h"
import "C"

// bloomLevels halves the picture so often.
const bloomLevels = 6

// sampledTarget is drawn to in one pass, and read in a later one.
type sampledTarget struct {
	framebuffer C.VkFramebuffer
	set         C.VkDescriptorSet
	size        C.VkExtent2D
}

// hdrTargets is what depends on the picture's size. Frames in flight share it.
type hdrTargets struct {
	deletionQueue
	scene, occlusion sampledTarget
	shrunk           [bloomLevels]sampledTarget
	grown            [bloomLevels - 1]sampledTarget
}

func halved(size C.VkExtent2D) C.VkExtent2D {
	return C.VkExtent2D{(size.width + 1) / 2, (size.height + 1) / 2}
}

// ensureHDRTargets makes them on first use, so that a program with no such scene pays no memory for them.
func (d *device) ensureHDRTargets(size C.VkExtent2D) (err error) {
	h := d.hdr
	t := &h.targets
	if t.scene.size == size {
		return nil
	}
	d.waitIdle()
	t.flush()
	*t = hdrTargets{}
	defer t.flushOnError(&err)
	filters := map[*sampledTarget]C.VkExtent2D{}
	if h.features.Occlusion {
		filters[&t.occlusion] = halved(size)
	}
	for level, smaller := 0, halved(size); h.features.Bloom && level < bloomLevels; level, smaller = level+1, halved(smaller) {
		filters[&t.shrunk[level]] = smaller
		if level < len(t.grown) {
			filters[&t.grown[level]] = smaller
		}
	}
	for target, size := range filters {
		*target, err = d.newSampledTarget(&t.deletionQueue, size, func(view C.VkImageView) (C.VkFramebuffer, error) {
			return d.newFramebuffer(&t.deletionQueue, h.filterPass, size, view)
		})
		if err != nil {
			return err
		}
	}
	t.scene, err = d.newSampledTarget(&t.deletionQueue, size, func(view C.VkImageView) (C.VkFramebuffer, error) {
		return d.newSceneFramebuffer(&t.deletionQueue, size, view)
	})
	return err
}

func (d *device) newSampledTarget(owner *deletionQueue, size C.VkExtent2D, attach func(C.VkImageView) (C.VkFramebuffer, error)) (sampledTarget, error) {
	color, err := d.newImage(owner, imageDesc{size: size, format: hdrFormat, usage: C.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | C.VK_IMAGE_USAGE_SAMPLED_BIT})
	if err != nil {
		return sampledTarget{}, err
	}
	framebuffer, err := attach(color.view)
	if err != nil {
		return sampledTarget{}, err
	}
	set, err := d.newTextureSet(owner, color.view, d.sampler)
	if err != nil {
		return sampledTarget{}, err
	}
	return sampledTarget{framebuffer, set, size}, nil
}

func (d *device) newSceneFramebuffer(owner *deletionQueue, size C.VkExtent2D, result C.VkImageView) (C.VkFramebuffer, error) {
	samples := d.hdr.features.Samples
	depth, err := d.newImage(owner, imageDesc{size: size, format: d.depth, samples: samples, usage: C.VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT})
	if err != nil {
		return nil, err
	}
	if samples == 1 {
		return d.newFramebuffer(owner, d.hdr.scenePass, size, result, depth.view)
	}
	color, err := d.newImage(owner, imageDesc{size: size, format: hdrFormat, samples: samples, usage: C.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT})
	if err != nil {
		return nil, err
	}
	return d.newFramebuffer(owner, d.hdr.scenePass, size, color.view, depth.view, result)
}
