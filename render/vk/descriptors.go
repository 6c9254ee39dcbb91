package vk

// #include "scene.h"
import "C"

import (
	"runtime"
	"slices"
)

const setsPerPool = 256

// The descriptor sets of the scene's layout. Four are as many as Vulkan guarantees.
const (
	imageSet C.uint32_t = iota
	uniformSet
	secondImageSet
	thirdImageSet
)

// setLayout is a binding of each kind, in order.
type setLayout struct {
	handle C.VkDescriptorSetLayout
	kinds  []C.VkDescriptorType
	stages C.VkShaderStageFlags
}

// descriptors owns the layouts, and the sets that are made from them.
type descriptors struct {
	deletionQueue
	device                     *device
	filtered, unfiltered       C.VkSampler
	texture, uniforms, storage setLayout

	layerLayout, sceneLayout, placeLayout C.VkPipelineLayout

	spare []C.VkDescriptorSet // for textures
}

func newDescriptors(device *device) (_ *descriptors, err error) {
	const (
		vertex   = C.VK_SHADER_STAGE_VERTEX_BIT
		fragment = C.VK_SHADER_STAGE_FRAGMENT_BIT
		compute  = C.VK_SHADER_STAGE_COMPUTE_BIT
	)
	type kinds = []C.VkDescriptorType
	const storage = C.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER
	d := &descriptors{
		device:   device,
		texture:  setLayout{kinds: kinds{C.VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER}, stages: fragment},
		uniforms: setLayout{kinds: kinds{C.VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, storage}, stages: vertex | fragment},
		storage:  setLayout{kinds: slices.Repeat(kinds{storage}, C.TM_PLACE_BUFFERS), stages: compute},
	}
	defer d.flushOnError(&err)
	for sampler, filter := range map[*C.VkSampler]C.VkFilter{
		&d.filtered: C.VK_FILTER_LINEAR, &d.unfiltered: C.VK_FILTER_NEAREST,
	} {
		*sampler, err = device.newSampler(&d.deletionQueue, filter)
		if err != nil {
			return nil, err
		}
	}
	for _, layout := range []*setLayout{&d.texture, &d.uniforms, &d.storage} {
		if err := d.createSetLayout(layout); err != nil {
			return nil, err
		}
	}
	texture, uniforms := d.texture.handle, d.uniforms.handle
	d.layerLayout, err = d.newPipelineLayout(vertex|fragment, C.sizeof_tm_layer_constants, texture)
	if err != nil {
		return nil, err
	}
	d.sceneLayout, err = d.newPipelineLayout(vertex, C.sizeof_tm_draw_constants, texture, uniforms, texture, texture)
	if err != nil {
		return nil, err
	}
	d.placeLayout, err = d.newPipelineLayout(compute, C.sizeof_uint32_t, d.storage.handle)
	return d, err
}

func (d *descriptors) createSetLayout(layout *setLayout) error {
	var p runtime.Pinner
	defer p.Unpin()
	bindings := make([]C.VkDescriptorSetLayoutBinding, len(layout.kinds))
	for i, kind := range layout.kinds {
		bindings[i] = C.VkDescriptorSetLayoutBinding{
			binding: C.uint32_t(i), descriptorType: kind, descriptorCount: 1, stageFlags: layout.stages,
		}
	}
	device := d.device.handle
	var handle C.VkDescriptorSetLayout
	err := d.track("creating a set layout", C.vkCreateDescriptorSetLayout(device, &C.VkDescriptorSetLayoutCreateInfo{
		sType:        C.VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
		bindingCount: C.uint32_t(len(bindings)), pBindings: pin(&p, bindings...),
	}, nil, &handle), func() { C.vkDestroyDescriptorSetLayout(device, handle, nil) })
	layout.handle = handle
	return err
}

// newPipelineLayout has so many bytes of push constants for the stages.
func (d *descriptors) newPipelineLayout(
	stages C.VkShaderStageFlags, constants C.uint32_t, sets ...C.VkDescriptorSetLayout,
) (layout C.VkPipelineLayout, err error) {
	var p runtime.Pinner
	defer p.Unpin()
	device := d.device.handle
	err = d.track("creating a pipeline layout", C.vkCreatePipelineLayout(device, &C.VkPipelineLayoutCreateInfo{
		sType:          C.VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
		setLayoutCount: C.uint32_t(len(sets)), pSetLayouts: pin(&p, sets...),
		pushConstantRangeCount: 1, pPushConstantRanges: pin(&p, C.VkPushConstantRange{stages, 0, constants}),
	}, nil, &layout), func() { C.vkDestroyPipelineLayout(device, layout, nil) })
	return layout, err
}

// newTextureSet returns a descriptor set for the view, which goes back to the spare ones with its owner.
func (d *descriptors) newTextureSet(owner *deletionQueue, view C.VkImageView, sampler C.VkSampler) (C.VkDescriptorSet,
	error) {
	if len(d.spare) == 0 {
		sets, err := d.newSets(&d.texture, setsPerPool)
		if err != nil {
			return nil, err
		}
		d.spare = sets
	}
	last := len(d.spare) - 1
	set := d.spare[last]
	d.spare = d.spare[:last]
	owner.push(func() { d.spare = append(d.spare, set) })

	var p runtime.Pinner
	defer p.Unpin()
	C.vkUpdateDescriptorSets(d.device.handle, 1, &C.VkWriteDescriptorSet{
		sType: C.VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET, dstSet: set, descriptorCount: 1,
		descriptorType: d.texture.kinds[0],
		pImageInfo: pin(&p, C.VkDescriptorImageInfo{
			sampler: sampler, imageView: view, imageLayout: sampled.layout,
		}),
	}, 0, nil)
	return set, nil
}

// newSets fills a pool of its own.
func (d *descriptors) newSets(layout *setLayout, count int) ([]C.VkDescriptorSet, error) {
	var p runtime.Pinner
	defer p.Unpin()
	device := d.device.handle
	var sizes []C.VkDescriptorPoolSize
	for _, kind := range layout.kinds {
		sizes = append(sizes, C.VkDescriptorPoolSize{kind, C.uint32_t(count)})
	}
	var pool C.VkDescriptorPool
	if err := d.track("creating a descriptor pool", C.vkCreateDescriptorPool(device, &C.VkDescriptorPoolCreateInfo{
		sType: C.VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO, maxSets: C.uint32_t(count),
		poolSizeCount: C.uint32_t(len(sizes)), pPoolSizes: pin(&p, sizes...),
	}, nil, &pool), func() { C.vkDestroyDescriptorPool(device, pool, nil) }); err != nil {
		return nil, err
	}
	sets := make([]C.VkDescriptorSet, count)
	layouts := slices.Repeat([]C.VkDescriptorSetLayout{layout.handle}, count)
	return sets, check("allocating descriptors", C.vkAllocateDescriptorSets(device, &C.VkDescriptorSetAllocateInfo{
		sType: C.VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO, descriptorPool: pool,
		descriptorSetCount: C.uint32_t(count), pSetLayouts: pin(&p, layouts...),
	}, &sets[0]))
}
