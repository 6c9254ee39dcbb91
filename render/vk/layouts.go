package vk

// #include "scene.h"
import "C"

import "runtime"

type layouts struct {
	sampler                      C.VkSampler
	textureLayout, uniformLayout C.VkDescriptorSetLayout
	layerLayout, sceneLayout     C.VkPipelineLayout
}

const bothStages = C.TM_BOTH_STAGES

func (d *device) createLayouts() (err error) {
	d.sampler, err = d.newSampler(&d.deletionQueue, C.VK_FILTER_LINEAR)
	if err != nil {
		return err
	}
	d.textureLayout, err = d.newSetLayout(textureDescriptor, C.VK_SHADER_STAGE_FRAGMENT_BIT)
	if err != nil {
		return err
	}
	d.uniformLayout, err = d.newSetLayout(uniformDescriptor, bothStages)
	if err != nil {
		return err
	}
	d.layerLayout, err = d.newPipelineLayout(C.VkPushConstantRange{bothStages, 0, C.sizeof_tm_layer_constants}, d.textureLayout)
	if err != nil {
		return err
	}
	// Four sets are as many as Vulkan guarantees.
	d.sceneLayout, err = d.newPipelineLayout(C.VkPushConstantRange{C.VK_SHADER_STAGE_VERTEX_BIT, 0, C.sizeof_tm_draw_constants},
		d.textureLayout, d.uniformLayout, d.textureLayout, d.textureLayout)
	return err
}

// newSampler clamps to the edge.
func (d *device) newSampler(owner *deletionQueue, filter C.VkFilter) (sampler C.VkSampler, err error) {
	const clamp = C.VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE
	err = owner.track("creating a sampler", C.vkCreateSampler(d.handle, &C.VkSamplerCreateInfo{
		sType: C.VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO, magFilter: filter, minFilter: filter,
		addressModeU: clamp, addressModeV: clamp, addressModeW: clamp,
	}, nil, &sampler), func() { C.vkDestroySampler(d.handle, sampler, nil) })
	return sampler, err
}

func (d *device) newSetLayout(kind C.VkDescriptorType, stages C.VkShaderStageFlags) (layout C.VkDescriptorSetLayout, err error) {
	var p runtime.Pinner
	defer p.Unpin()
	err = d.track("creating a descriptor layout", C.vkCreateDescriptorSetLayout(d.handle, &C.VkDescriptorSetLayoutCreateInfo{
		sType: C.VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO, bindingCount: 1,
		pBindings: pin(&p, C.VkDescriptorSetLayoutBinding{descriptorType: kind, descriptorCount: 1, stageFlags: stages}),
	}, nil, &layout), func() { C.vkDestroyDescriptorSetLayout(d.handle, layout, nil) })
	return layout, err
}

func (d *device) newPipelineLayout(constants C.VkPushConstantRange, sets ...C.VkDescriptorSetLayout) (layout C.VkPipelineLayout, err error) {
	var p runtime.Pinner
	defer p.Unpin()
	err = d.track("creating a pipeline layout", C.vkCreatePipelineLayout(d.handle, &C.VkPipelineLayoutCreateInfo{
		sType: C.VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO, setLayoutCount: C.uint32_t(len(sets)), pSetLayouts: pin(&p, sets...),
		pushConstantRangeCount: 1, pPushConstantRanges: pin(&p, constants),
	}, nil, &layout), func() { C.vkDestroyPipelineLayout(d.handle, layout, nil) })
	return layout, err
}
