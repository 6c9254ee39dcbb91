package vk

// #include "shim.h"
import "C"

import (
	"runtime"
	"slices"
)

const (
	setsPerPool       = 256
	textureDescriptor = C.VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER
)

// newTextureSet returns a descriptor set for the view, which goes back to the spare ones with its owner.
func (d *device) newTextureSet(owner *deletionQueue, view C.VkImageView) (C.VkDescriptorSet, error) {
	if len(d.spareSets) == 0 {
		if err := d.addDescriptorPool(); err != nil {
			return nil, err
		}
	}
	last := len(d.spareSets) - 1
	set := d.spareSets[last]
	d.spareSets = d.spareSets[:last]
	owner.push(func() { d.spareSets = append(d.spareSets, set) })

	var p runtime.Pinner
	defer p.Unpin()
	C.vkUpdateDescriptorSets(d.handle, 1, &C.VkWriteDescriptorSet{
		sType: C.VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET, dstSet: set, descriptorCount: 1, descriptorType: textureDescriptor,
		pImageInfo: pin(&p, C.VkDescriptorImageInfo{sampler: d.sampler, imageView: view, imageLayout: sampled.layout}),
	}, 0, nil)
	return set, nil
}

func (d *device) addDescriptorPool() error {
	var p runtime.Pinner
	defer p.Unpin()
	var pool C.VkDescriptorPool
	if err := d.track("creating a descriptor pool", C.vkCreateDescriptorPool(d.handle, &C.VkDescriptorPoolCreateInfo{
		sType: C.VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO, maxSets: setsPerPool,
		poolSizeCount: 1, pPoolSizes: pin(&p, C.VkDescriptorPoolSize{textureDescriptor, setsPerPool}),
	}, nil, &pool), func() { C.vkDestroyDescriptorPool(d.handle, pool, nil) }); err != nil {
		return err
	}
	sets := make([]C.VkDescriptorSet, setsPerPool)
	layouts := slices.Repeat([]C.VkDescriptorSetLayout{d.textureLayout}, setsPerPool)
	if err := check("allocating descriptors", C.vkAllocateDescriptorSets(d.handle, &C.VkDescriptorSetAllocateInfo{
		sType: C.VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO, descriptorPool: pool, descriptorSetCount: setsPerPool, pSetLayouts: pin(&p, layouts...),
	}, &sets[0])); err != nil {
		return err
	}
	d.spareSets = append(d.spareSets, sets...)
	return nil
}
