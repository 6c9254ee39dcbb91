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
	uniformDescriptor = C.VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER
)

// newTextureSet returns a descriptor set for the view, which goes back to the spare ones with its owner.
func (d *device) newTextureSet(owner *deletionQueue, view C.VkImageView, sampler C.VkSampler) (C.VkDescriptorSet, error) {
	if len(d.spareSets) == 0 {
		sets, err := d.newSets(textureDescriptor, d.textureLayout, setsPerPool)
		if err != nil {
			return nil, err
		}
		d.spareSets = sets
	}
	last := len(d.spareSets) - 1
	set := d.spareSets[last]
	d.spareSets = d.spareSets[:last]
	owner.push(func() { d.spareSets = append(d.spareSets, set) })

	var p runtime.Pinner
	defer p.Unpin()
	C.vkUpdateDescriptorSets(d.handle, 1, &C.VkWriteDescriptorSet{
		sType: C.VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET, dstSet: set, descriptorCount: 1, descriptorType: textureDescriptor,
		pImageInfo: pin(&p, C.VkDescriptorImageInfo{sampler: sampler, imageView: view, imageLayout: sampled.layout}),
	}, 0, nil)
	return set, nil
}

// newSets fills a pool of its own.
func (d *device) newSets(kind C.VkDescriptorType, layout C.VkDescriptorSetLayout, count int) ([]C.VkDescriptorSet, error) {
	var p runtime.Pinner
	defer p.Unpin()
	var pool C.VkDescriptorPool
	if err := d.track("creating a descriptor pool", C.vkCreateDescriptorPool(d.handle, &C.VkDescriptorPoolCreateInfo{
		sType: C.VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO, maxSets: C.uint32_t(count),
		poolSizeCount: 1, pPoolSizes: pin(&p, C.VkDescriptorPoolSize{kind, C.uint32_t(count)}),
	}, nil, &pool), func() { C.vkDestroyDescriptorPool(d.handle, pool, nil) }); err != nil {
		return nil, err
	}
	sets := make([]C.VkDescriptorSet, count)
	return sets, check("allocating descriptors", C.vkAllocateDescriptorSets(d.handle, &C.VkDescriptorSetAllocateInfo{
		sType: C.VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO, descriptorPool: pool,
		descriptorSetCount: C.uint32_t(count), pSetLayouts: pin(&p, slices.Repeat([]C.VkDescriptorSetLayout{layout}, count)...),
	}, &sets[0]))
}
