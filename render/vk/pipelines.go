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

type pipelines struct {
	// The passes differ only in what they clear, so they share pipelines and framebuffers.
	overPass, flatPass, deepPass C.VkRenderPass
	sampler                      C.VkSampler
	textureLayout                C.VkDescriptorSetLayout
	layerLayout, sceneLayout     C.VkPipelineLayout
	layer                        [render.SmoothGround + 1]C.VkPipeline
	scene                        [scenePassCount]C.VkPipeline
}

// recipe is what differs between pipelines.
type recipe struct {
	shader                       string
	variant                      int
	layout                       C.VkPipelineLayout
	stride                       uintptr
	attributes                   []C.VkVertexInputAttributeDescription
	blend, testDepth, writeDepth bool
}

func (g *gpu) createPipelines() (err error) {
	const keep, erase, ignore = C.VK_ATTACHMENT_LOAD_OP_LOAD, C.VK_ATTACHMENT_LOAD_OP_CLEAR, C.VK_ATTACHMENT_LOAD_OP_DONT_CARE
	if g.overPass, err = g.newPass(keep, ignore); err != nil {
		return err
	}
	if g.flatPass, err = g.newPass(erase, ignore); err != nil {
		return err
	}
	if g.deepPass, err = g.newPass(erase, erase); err != nil {
		return err
	}
	if err := g.createLayouts(); err != nil {
		return err
	}
	var flat render.Vertex
	for effect := range g.layer {
		if g.layer[effect], err = g.newPipeline(recipe{
			shader: "layer", variant: effect, layout: g.layerLayout, blend: render.Effect(effect) < render.CrispGround,
			stride: unsafe.Sizeof(flat),
			attributes: []C.VkVertexInputAttributeDescription{
				{0, 0, C.VK_FORMAT_R32G32_SFLOAT, C.uint32_t(unsafe.Offsetof(flat.X))},
				{1, 0, C.VK_FORMAT_R32G32_SFLOAT, C.uint32_t(unsafe.Offsetof(flat.U))},
				{2, 0, C.VK_FORMAT_R8G8B8A8_UNORM, C.uint32_t(unsafe.Offsetof(flat.Color))},
			},
		}); err != nil {
			return err
		}
	}
	var deep render.Vertex3D
	for pass := range scenePassCount {
		if g.scene[pass], err = g.newPipeline(recipe{
			shader: "scene", variant: int(pass), layout: g.sceneLayout, blend: pass == glowPass, testDepth: true, writeDepth: pass == litPass,
			stride: unsafe.Sizeof(deep),
			attributes: []C.VkVertexInputAttributeDescription{
				{0, 0, C.VK_FORMAT_R32G32B32_SFLOAT, C.uint32_t(unsafe.Offsetof(deep.Position))},
				{1, 0, C.VK_FORMAT_R8G8B8A8_SNORM, C.uint32_t(unsafe.Offsetof(deep.Normal))},
				{2, 0, C.VK_FORMAT_R8G8B8A8_UNORM, C.uint32_t(unsafe.Offsetof(deep.Color))},
			},
		}); err != nil {
			return err
		}
	}
	return nil
}

func (g *gpu) newPass(loadColor, loadDepth C.VkAttachmentLoadOp) (pass C.VkRenderPass, err error) {
	var p runtime.Pinner
	defer p.Unpin()
	attachment := func(format C.VkFormat, load C.VkAttachmentLoadOp, store C.VkAttachmentStoreOp, layout C.VkImageLayout) C.VkAttachmentDescription {
		a := C.VkAttachmentDescription{
			format: format, samples: C.VK_SAMPLE_COUNT_1_BIT, loadOp: load, storeOp: store, finalLayout: layout,
			stencilLoadOp: C.VK_ATTACHMENT_LOAD_OP_DONT_CARE, stencilStoreOp: C.VK_ATTACHMENT_STORE_OP_DONT_CARE,
		}
		if load == C.VK_ATTACHMENT_LOAD_OP_LOAD {
			a.initialLayout = layout
		}
		return a
	}
	const (
		colorLayout = C.VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL
		depthLayout = C.VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL
		stages      = C.VK_PIPELINE_STAGE_COLOR_ATTACHMENT_OUTPUT_BIT | C.VK_PIPELINE_STAGE_EARLY_FRAGMENT_TESTS_BIT | C.VK_PIPELINE_STAGE_LATE_FRAGMENT_TESTS_BIT
		writes      = C.VK_ACCESS_COLOR_ATTACHMENT_WRITE_BIT | C.VK_ACCESS_DEPTH_STENCIL_ATTACHMENT_WRITE_BIT
		reads       = C.VK_ACCESS_COLOR_ATTACHMENT_READ_BIT | C.VK_ACCESS_DEPTH_STENCIL_ATTACHMENT_READ_BIT
	)
	err = g.made("creating a render pass", C.vkCreateRenderPass(g.device, &C.VkRenderPassCreateInfo{
		sType:           C.VK_STRUCTURE_TYPE_RENDER_PASS_CREATE_INFO,
		attachmentCount: 2,
		pAttachments: pin(&p,
			attachment(g.format, loadColor, C.VK_ATTACHMENT_STORE_OP_STORE, colorLayout),
			attachment(g.depth, loadDepth, C.VK_ATTACHMENT_STORE_OP_DONT_CARE, depthLayout)),
		subpassCount: 1,
		pSubpasses: pin(&p, C.VkSubpassDescription{
			colorAttachmentCount:    1,
			pColorAttachments:       pin(&p, C.VkAttachmentReference{0, colorLayout}),
			pDepthStencilAttachment: pin(&p, C.VkAttachmentReference{1, depthLayout}),
		}),
		// Frames in flight share the depth image, and offscreen the colour image too.
		dependencyCount: 1,
		pDependencies: pin(&p, C.VkSubpassDependency{
			srcSubpass:   C.VK_SUBPASS_EXTERNAL,
			srcStageMask: stages | C.VK_PIPELINE_STAGE_TRANSFER_BIT, srcAccessMask: writes,
			dstStageMask: stages, dstAccessMask: writes | reads,
		}),
	}, nil, &pass), func() { C.vkDestroyRenderPass(g.device, pass, nil) })
	return pass, err
}

func (g *gpu) createLayouts() error {
	var p runtime.Pinner
	defer p.Unpin()
	const clamp = C.VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE
	if err := g.made("creating the sampler", C.vkCreateSampler(g.device, &C.VkSamplerCreateInfo{
		sType: C.VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO, magFilter: C.VK_FILTER_LINEAR, minFilter: C.VK_FILTER_LINEAR,
		addressModeU: clamp, addressModeV: clamp, addressModeW: clamp,
	}, nil, &g.sampler), func() { C.vkDestroySampler(g.device, g.sampler, nil) }); err != nil {
		return err
	}
	if err := g.made("creating a descriptor layout", C.vkCreateDescriptorSetLayout(g.device, &C.VkDescriptorSetLayoutCreateInfo{
		sType: C.VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO, bindingCount: 1,
		pBindings: pin(&p, C.VkDescriptorSetLayoutBinding{
			descriptorType: C.VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, descriptorCount: 1, stageFlags: C.VK_SHADER_STAGE_FRAGMENT_BIT,
		}),
	}, nil, &g.textureLayout), func() { C.vkDestroyDescriptorSetLayout(g.device, g.textureLayout, nil) }); err != nil {
		return err
	}
	for layout, constants := range map[*C.VkPipelineLayout]C.VkPushConstantRange{
		&g.layerLayout: {C.TM_BOTH_STAGES, 0, C.sizeof_tm_layer_constants},
		&g.sceneLayout: {C.VK_SHADER_STAGE_VERTEX_BIT, 0, C.sizeof_tm_scene_constants},
	} {
		var handle C.VkPipelineLayout
		if err := g.made("creating a pipeline layout", C.vkCreatePipelineLayout(g.device, &C.VkPipelineLayoutCreateInfo{
			sType: C.VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO, setLayoutCount: 1, pSetLayouts: pin(&p, g.textureLayout),
			pushConstantRangeCount: 1, pPushConstantRanges: pin(&p, constants),
		}, nil, &handle), func() { C.vkDestroyPipelineLayout(g.device, handle, nil) }); err != nil {
			return err
		}
		*layout = handle
	}
	return nil
}

func (g *gpu) newStage(owner *undo, p *runtime.Pinner, file string, stage C.VkShaderStageFlagBits, variant int) (C.VkPipelineShaderStageCreateInfo, error) {
	code, err := shaders.SPIRV.ReadFile(file + ".spv")
	if err != nil {
		return C.VkPipelineShaderStageCreateInfo{}, err
	}
	words := make([]C.uint32_t, len(code)/4)
	for i := range words {
		words[i] = C.uint32_t(binary.LittleEndian.Uint32(code[4*i:]))
	}
	var module C.VkShaderModule
	err = owner.made("loading "+file, C.vkCreateShaderModule(g.device, &C.VkShaderModuleCreateInfo{
		sType: C.VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO, codeSize: C.size_t(len(code)), pCode: pin(p, words...),
	}, nil, &module), func() { C.vkDestroyShaderModule(g.device, module, nil) })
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

func (g *gpu) newPipeline(r recipe) (pipeline C.VkPipeline, err error) {
	var p runtime.Pinner
	defer p.Unpin()
	var modules undo
	defer modules.run()
	vertex, err := g.newStage(&modules, &p, r.shader+".vert", C.VK_SHADER_STAGE_VERTEX_BIT, r.variant)
	if err != nil {
		return nil, err
	}
	fragment, err := g.newStage(&modules, &p, r.shader+".frag", C.VK_SHADER_STAGE_FRAGMENT_BIT, r.variant)
	if err != nil {
		return nil, err
	}
	cull := C.VkCullModeFlags(C.VK_CULL_MODE_NONE)
	if r.writeDepth {
		cull = C.VK_CULL_MODE_BACK_BIT
	}
	err = g.made("creating a pipeline", C.vkCreateGraphicsPipelines(g.device, nil, 1, &C.VkGraphicsPipelineCreateInfo{
		sType: C.VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO, layout: r.layout, renderPass: g.deepPass,
		stageCount: 2, pStages: pin(&p, vertex, fragment),
		pVertexInputState: pin(&p, C.VkPipelineVertexInputStateCreateInfo{
			sType:                         C.VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO,
			vertexBindingDescriptionCount: 1, pVertexBindingDescriptions: pin(&p, C.VkVertexInputBindingDescription{stride: C.uint32_t(r.stride)}),
			vertexAttributeDescriptionCount: C.uint32_t(len(r.attributes)), pVertexAttributeDescriptions: pin(&p, r.attributes...),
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
			depthTestEnable: boolean(r.testDepth), depthWriteEnable: boolean(r.writeDepth), depthCompareOp: C.VK_COMPARE_OP_LESS_OR_EQUAL,
		}),
		pColorBlendState: pin(&p, C.VkPipelineColorBlendStateCreateInfo{
			sType: C.VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO, attachmentCount: 1,
			pAttachments: pin(&p, C.VkPipelineColorBlendAttachmentState{
				blendEnable:         boolean(r.blend),
				srcColorBlendFactor: C.VK_BLEND_FACTOR_ONE, dstColorBlendFactor: C.VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA,
				srcAlphaBlendFactor: C.VK_BLEND_FACTOR_ONE, dstAlphaBlendFactor: C.VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA,
				colorWriteMask: C.VK_COLOR_COMPONENT_R_BIT | C.VK_COLOR_COMPONENT_G_BIT | C.VK_COLOR_COMPONENT_B_BIT | C.VK_COLOR_COMPONENT_A_BIT,
			}),
		}),
		pDynamicState: pin(&p, C.VkPipelineDynamicStateCreateInfo{
			sType: C.VK_STRUCTURE_TYPE_PIPELINE_DYNAMIC_STATE_CREATE_INFO, dynamicStateCount: 2,
			pDynamicStates: pin[C.VkDynamicState](&p, C.VK_DYNAMIC_STATE_VIEWPORT, C.VK_DYNAMIC_STATE_SCISSOR),
		}),
	}, nil, &pipeline), func() { C.vkDestroyPipeline(g.device, pipeline, nil) })
	return pipeline, err
}
