package vk

// #include "shim.h"
import "C"

import (
	"encoding/binary"
	"runtime"
	"unsafe"

	"tickmarch/render"
	"tickmarch/shaders"
)

// scenePass matches the constants of scene.vert.
type scenePass int

const (
	litPass scenePass = iota
	skyPass
	glowPass
	scenePassCount
)

// effects describes each render.Effect.
var effects = [...]struct{ textured, blended bool }{
	render.Flat:         {blended: true},
	render.Crisp:        {textured: true, blended: true},
	render.Smooth:       {textured: true, blended: true},
	render.CrispGround:  {textured: true},
	render.SmoothGround: {textured: true},
}

type pipelines struct {
	sampler                  C.VkSampler
	textureLayout            C.VkDescriptorSetLayout
	layerLayout, sceneLayout C.VkPipelineLayout
	layer                    [len(effects)]C.VkPipeline
	scene                    [scenePassCount]C.VkPipeline
}

// pipelineDesc is what differs between pipelines.
type pipelineDesc struct {
	shader                       string
	variant                      int
	layout                       C.VkPipelineLayout
	stride                       uintptr
	attributes                   []C.VkVertexInputAttributeDescription
	blend, testDepth, writeDepth bool
}

func (d *device) createPipelines() (err error) {
	var flat render.Vertex
	for effect := range d.layer {
		d.layer[effect], err = d.newPipeline(pipelineDesc{
			shader: "layer", variant: effect, layout: d.layerLayout, blend: effects[effect].blended,
			stride: unsafe.Sizeof(flat),
			attributes: []C.VkVertexInputAttributeDescription{
				{0, 0, C.VK_FORMAT_R32G32_SFLOAT, C.uint32_t(unsafe.Offsetof(flat.X))},
				{1, 0, C.VK_FORMAT_R32G32_SFLOAT, C.uint32_t(unsafe.Offsetof(flat.U))},
				{2, 0, C.VK_FORMAT_R8G8B8A8_UNORM, C.uint32_t(unsafe.Offsetof(flat.Color))},
			},
		})
		if err != nil {
			return err
		}
	}
	var deep render.Vertex3D
	for pass := range scenePassCount {
		d.scene[pass], err = d.newPipeline(pipelineDesc{
			shader: "scene", variant: int(pass), layout: d.sceneLayout, blend: pass == glowPass, testDepth: true, writeDepth: pass == litPass,
			stride: unsafe.Sizeof(deep),
			attributes: []C.VkVertexInputAttributeDescription{
				{0, 0, C.VK_FORMAT_R32G32B32_SFLOAT, C.uint32_t(unsafe.Offsetof(deep.Position))},
				{1, 0, C.VK_FORMAT_R8G8B8A8_SNORM, C.uint32_t(unsafe.Offsetof(deep.Normal))},
				{2, 0, C.VK_FORMAT_R8G8B8A8_UNORM, C.uint32_t(unsafe.Offsetof(deep.Color))},
			},
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (d *device) createLayouts() error {
	var p runtime.Pinner
	defer p.Unpin()
	const clamp = C.VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE
	if err := d.track("creating the sampler", C.vkCreateSampler(d.handle, &C.VkSamplerCreateInfo{
		sType: C.VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO, magFilter: C.VK_FILTER_LINEAR, minFilter: C.VK_FILTER_LINEAR,
		addressModeU: clamp, addressModeV: clamp, addressModeW: clamp,
	}, nil, &d.sampler), func() { C.vkDestroySampler(d.handle, d.sampler, nil) }); err != nil {
		return err
	}
	if err := d.track("creating a descriptor layout", C.vkCreateDescriptorSetLayout(d.handle, &C.VkDescriptorSetLayoutCreateInfo{
		sType: C.VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO, bindingCount: 1,
		pBindings: pin(&p, C.VkDescriptorSetLayoutBinding{
			descriptorType: C.VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, descriptorCount: 1, stageFlags: C.VK_SHADER_STAGE_FRAGMENT_BIT,
		}),
	}, nil, &d.textureLayout), func() { C.vkDestroyDescriptorSetLayout(d.handle, d.textureLayout, nil) }); err != nil {
		return err
	}
	for layout, constants := range map[*C.VkPipelineLayout]C.VkPushConstantRange{
		&d.layerLayout: {C.TM_BOTH_STAGES, 0, C.sizeof_tm_layer_constants},
		&d.sceneLayout: {C.VK_SHADER_STAGE_VERTEX_BIT, 0, C.sizeof_tm_scene_constants},
	} {
		var handle C.VkPipelineLayout
		if err := d.track("creating a pipeline layout", C.vkCreatePipelineLayout(d.handle, &C.VkPipelineLayoutCreateInfo{
			sType: C.VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO, setLayoutCount: 1, pSetLayouts: pin(&p, d.textureLayout),
			pushConstantRangeCount: 1, pPushConstantRanges: pin(&p, constants),
		}, nil, &handle), func() { C.vkDestroyPipelineLayout(d.handle, handle, nil) }); err != nil {
			return err
		}
		*layout = handle
	}
	return nil
}

func (d *device) newStage(owner *deletionQueue, p *runtime.Pinner, file string, stage C.VkShaderStageFlagBits, variant int) (C.VkPipelineShaderStageCreateInfo, error) {
	code, err := shaders.SPIRV.ReadFile(file + ".spv")
	if err != nil {
		return C.VkPipelineShaderStageCreateInfo{}, err
	}
	words := make([]C.uint32_t, len(code)/4)
	for i := range words {
		words[i] = C.uint32_t(binary.LittleEndian.Uint32(code[4*i:]))
	}
	var module C.VkShaderModule
	err = owner.track("loading "+file, C.vkCreateShaderModule(d.handle, &C.VkShaderModuleCreateInfo{
		sType: C.VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO, codeSize: C.size_t(len(code)), pCode: pin(p, words...),
	}, nil, &module), func() { C.vkDestroyShaderModule(d.handle, module, nil) })
	return C.VkPipelineShaderStageCreateInfo{
		sType: C.VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO, stage: stage, module: module, pName: pinString(p, "main"),
		pSpecializationInfo: pin(p, C.VkSpecializationInfo{
			mapEntryCount: 1, pMapEntries: pin(p, C.VkSpecializationMapEntry{size: 4}),
			dataSize: 4, pData: unsafe.Pointer(pin(p, int32(variant))),
		}),
	}, err
}

func boolean(b bool) C.VkBool32 {
	if b {
		return C.VK_TRUE
	}
	return C.VK_FALSE
}

func (d *device) newPipeline(desc pipelineDesc) (pipeline C.VkPipeline, err error) {
	var p runtime.Pinner
	defer p.Unpin()
	var modules deletionQueue
	defer modules.flush()
	vertex, err := d.newStage(&modules, &p, desc.shader+".vert", C.VK_SHADER_STAGE_VERTEX_BIT, desc.variant)
	if err != nil {
		return nil, err
	}
	fragment, err := d.newStage(&modules, &p, desc.shader+".frag", C.VK_SHADER_STAGE_FRAGMENT_BIT, desc.variant)
	if err != nil {
		return nil, err
	}
	cull := C.VkCullModeFlags(C.VK_CULL_MODE_NONE)
	if desc.writeDepth {
		cull = C.VK_CULL_MODE_BACK_BIT
	}
	err = d.track("creating a pipeline", C.vkCreateGraphicsPipelines(d.handle, nil, 1, &C.VkGraphicsPipelineCreateInfo{
		sType: C.VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO, layout: desc.layout, renderPass: d.deepPass,
		stageCount: 2, pStages: pin(&p, vertex, fragment),
		pVertexInputState: pin(&p, C.VkPipelineVertexInputStateCreateInfo{
			sType:                         C.VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO,
			vertexBindingDescriptionCount: 1, pVertexBindingDescriptions: pin(&p, C.VkVertexInputBindingDescription{stride: C.uint32_t(desc.stride)}),
			vertexAttributeDescriptionCount: C.uint32_t(len(desc.attributes)), pVertexAttributeDescriptions: pin(&p, desc.attributes...),
		}),
		pInputAssemblyState: pin(&p, C.VkPipelineInputAssemblyStateCreateInfo{
			sType: C.VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO, topology: C.VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST,
		}),
		pViewportState: pin(&p, C.VkPipelineViewportStateCreateInfo{
			sType: C.VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO, viewportCount: 1, scissorCount: 1,
		}),
		pRasterizationState: pin(&p, C.VkPipelineRasterizationStateCreateInfo{
			sType: C.VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO, cullMode: cull, frontFace: C.VK_FRONT_FACE_COUNTER_CLOCKWISE, lineWidth: 1,
		}),
		pMultisampleState: pin(&p, C.VkPipelineMultisampleStateCreateInfo{
			sType: C.VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO, rasterizationSamples: C.VK_SAMPLE_COUNT_1_BIT,
		}),
		pDepthStencilState: pin(&p, C.VkPipelineDepthStencilStateCreateInfo{
			sType:           C.VK_STRUCTURE_TYPE_PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO,
			depthTestEnable: boolean(desc.testDepth), depthWriteEnable: boolean(desc.writeDepth), depthCompareOp: C.VK_COMPARE_OP_LESS_OR_EQUAL,
		}),
		pColorBlendState: pin(&p, C.VkPipelineColorBlendStateCreateInfo{
			sType: C.VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO, attachmentCount: 1,
			pAttachments: pin(&p, C.VkPipelineColorBlendAttachmentState{
				blendEnable:         boolean(desc.blend),
				srcColorBlendFactor: C.VK_BLEND_FACTOR_ONE, dstColorBlendFactor: C.VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA,
				srcAlphaBlendFactor: C.VK_BLEND_FACTOR_ONE, dstAlphaBlendFactor: C.VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA,
				colorWriteMask: C.VK_COLOR_COMPONENT_R_BIT | C.VK_COLOR_COMPONENT_G_BIT | C.VK_COLOR_COMPONENT_B_BIT | C.VK_COLOR_COMPONENT_A_BIT,
			}),
		}),
		pDynamicState: pin(&p, C.VkPipelineDynamicStateCreateInfo{
			sType: C.VK_STRUCTURE_TYPE_PIPELINE_DYNAMIC_STATE_CREATE_INFO, dynamicStateCount: 2,
			pDynamicStates: pin[C.VkDynamicState](&p, C.VK_DYNAMIC_STATE_VIEWPORT, C.VK_DYNAMIC_STATE_SCISSOR),
		}),
	}, nil, &pipeline), func() { C.vkDestroyPipeline(d.handle, pipeline, nil) })
	return pipeline, err
}
