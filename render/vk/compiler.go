package vk

// #include "shim.h"
import "C"

import (
	"encoding/binary"
	"fmt"
	"runtime"
	"unsafe"

	"tickmarch/render/internal/pipelinecache"
	"tickmarch/shaders"
)

// pipelineDesc is what differs between pipelines.
type pipelineDesc struct {
	compute          string // with this, only the layout counts
	vertex, fragment string // with no fragment shader, it draws a shadow map
	constants        []int  // for both shaders, by their IDs
	layout           C.VkPipelineLayout
	pass             C.VkRenderPass
	input            vertexInput
	samples          int

	blend, keepAlpha, testDepth, writeDepth, cull bool
}

// pipelineDescs says where each pipeline is to be stored.
type pipelineDescs map[*C.VkPipeline]pipelineDesc

// compiler makes pipelines through a cache that is kept on disk. One goroutine may use it while another draws.
type compiler struct {
	device *device
	cache  C.VkPipelineCache
	file   pipelinecache.File
	warm   bool // the cache began with the file's data
}

func newCompiler(owner *deletionQueue, d *device, folder string) (*compiler, error) {
	driver := fmt.Sprint(d.Driver, d.cacheIdentity)
	c := &compiler{device: d, file: pipelinecache.In(folder, d.vendorID, d.deviceID, driver)}
	if err := c.createCache(owner, c.file.Load()); err != nil {
		return c, c.createCache(owner, nil) // a driver should ignore data that it cannot use, and some refuse it
	}
	return c, nil
}

func (c *compiler) createCache(owner *deletionQueue, data []byte) error {
	var p runtime.Pinner
	defer p.Unpin()
	device := c.device.handle
	var cache C.VkPipelineCache
	err := owner.track("creating the pipeline cache", C.vkCreatePipelineCache(device, &C.VkPipelineCacheCreateInfo{
		sType:           C.VK_STRUCTURE_TYPE_PIPELINE_CACHE_CREATE_INFO,
		initialDataSize: C.size_t(len(data)), pInitialData: unsafe.Pointer(pin(&p, data...)),
	}, nil, &cache), func() { C.vkDestroyPipelineCache(device, cache, nil) })
	c.cache = cache
	c.warm = len(data) > 0
	return err
}

// compile makes the pipelines, and then writes the cache, so that a crash later on does not cost it.
func (c *compiler) compile(owner *deletionQueue, descs pipelineDescs) (err error) {
	for pipeline, desc := range descs {
		*pipeline, err = c.newPipeline(owner, desc)
		if err != nil {
			return err
		}
	}
	c.saveCache()
	return nil
}

func (c *compiler) saveCache() {
	var size C.size_t
	if C.vkGetPipelineCacheData(c.device.handle, c.cache, &size, nil) != C.VK_SUCCESS || size == 0 {
		return
	}
	data := make([]byte, size)
	if C.vkGetPipelineCacheData(c.device.handle, c.cache, &size, unsafe.Pointer(&data[0])) == C.VK_SUCCESS {
		c.file.Store(data[:size])
	}
}

func specialization(p *runtime.Pinner, constants []int) *C.VkSpecializationInfo {
	if len(constants) == 0 {
		return nil
	}
	var entries []C.VkSpecializationMapEntry
	var values []C.int32_t
	for id, value := range constants {
		entries = append(entries, C.VkSpecializationMapEntry{C.uint32_t(id), C.uint32_t(4 * id), 4})
		values = append(values, C.int32_t(value))
	}
	return pin(p, C.VkSpecializationInfo{
		mapEntryCount: C.uint32_t(len(entries)), pMapEntries: pin(p, entries...), dataSize: C.size_t(4 * len(values)),
		pData: unsafe.Pointer(pin(p, values...)),
	})
}

func (c *compiler) newStage(owner *deletionQueue, p *runtime.Pinner, file string, stage C.VkShaderStageFlagBits,
	constants []int) (C.VkPipelineShaderStageCreateInfo, error) {
	code, err := shaders.SPIRV.ReadFile(file + ".spv")
	if err != nil {
		return C.VkPipelineShaderStageCreateInfo{}, err
	}
	words := make([]C.uint32_t, len(code)/4)
	for i := range words {
		words[i] = C.uint32_t(binary.LittleEndian.Uint32(code[4*i:]))
	}
	var module C.VkShaderModule
	err = owner.track("loading "+file, C.vkCreateShaderModule(c.device.handle, &C.VkShaderModuleCreateInfo{
		sType: C.VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO, codeSize: C.size_t(len(code)), pCode: pin(p, words...),
	}, nil, &module), func() { C.vkDestroyShaderModule(c.device.handle, module, nil) })
	return C.VkPipelineShaderStageCreateInfo{
		sType: C.VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO, stage: stage, module: module,
		pName:               pinString(p, "main"),
		pSpecializationInfo: specialization(p, constants),
	}, err
}

func (c *compiler) newStages(modules *deletionQueue, p *runtime.Pinner,
	desc pipelineDesc) ([]C.VkPipelineShaderStageCreateInfo, error) {
	if desc.compute != "" {
		compute, err := c.newStage(modules, p, desc.compute+".comp", C.VK_SHADER_STAGE_COMPUTE_BIT, nil)
		return []C.VkPipelineShaderStageCreateInfo{compute}, err
	}
	vertex, err := c.newStage(modules, p, desc.vertex+".vert", C.VK_SHADER_STAGE_VERTEX_BIT, desc.constants)
	if err != nil || desc.fragment == "" {
		return []C.VkPipelineShaderStageCreateInfo{vertex}, err
	}
	fragment, err := c.newStage(modules, p, desc.fragment+".frag", C.VK_SHADER_STAGE_FRAGMENT_BIT, desc.constants)
	return []C.VkPipelineShaderStageCreateInfo{vertex, fragment}, err
}

func (c *compiler) newPipeline(owner *deletionQueue, desc pipelineDesc) (pipeline C.VkPipeline, err error) {
	var p runtime.Pinner
	defer p.Unpin()
	var modules deletionQueue
	defer modules.flush()
	stages, err := c.newStages(&modules, &p, desc)
	if err != nil {
		return nil, err
	}
	destroy := func() { C.vkDestroyPipeline(c.device.handle, pipeline, nil) }
	if desc.compute != "" {
		result := C.vkCreateComputePipelines(c.device.handle, c.cache, 1, &C.VkComputePipelineCreateInfo{
			sType: C.VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO, stage: stages[0], layout: desc.layout,
		}, nil, &pipeline)
		return pipeline, owner.track("creating a pipeline", result, destroy)
	}
	shadows := desc.fragment == ""
	cull := C.VkCullModeFlags(C.VK_CULL_MODE_NONE)
	if desc.cull {
		cull = C.VK_CULL_MODE_BACK_BIT
	}
	const rgb = C.VK_COLOR_COMPONENT_R_BIT | C.VK_COLOR_COMPONENT_G_BIT | C.VK_COLOR_COMPONENT_B_BIT
	written := C.VkColorComponentFlags(rgb)
	if !desc.keepAlpha {
		written |= C.VK_COLOR_COMPONENT_A_BIT
	}
	result := C.vkCreateGraphicsPipelines(c.device.handle, c.cache, 1, &C.VkGraphicsPipelineCreateInfo{
		sType: C.VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO, layout: desc.layout, renderPass: desc.pass,
		stageCount: C.uint32_t(len(stages)), pStages: pin(&p, stages...),
		pVertexInputState: pin(&p, C.VkPipelineVertexInputStateCreateInfo{
			sType:                           C.VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO,
			vertexBindingDescriptionCount:   C.uint32_t(len(desc.input.bindings)),
			pVertexBindingDescriptions:      pin(&p, desc.input.bindings...),
			vertexAttributeDescriptionCount: C.uint32_t(len(desc.input.attributes)),
			pVertexAttributeDescriptions:    pin(&p, desc.input.attributes...),
		}),
		pInputAssemblyState: pin(&p, C.VkPipelineInputAssemblyStateCreateInfo{
			sType:    C.VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO,
			topology: C.VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST,
		}),
		pViewportState: pin(&p, C.VkPipelineViewportStateCreateInfo{
			sType: C.VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO, viewportCount: 1, scissorCount: 1,
		}),
		pRasterizationState: pin(&p, C.VkPipelineRasterizationStateCreateInfo{
			sType: C.VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO, cullMode: cull,
			frontFace: C.VK_FRONT_FACE_COUNTER_CLOCKWISE, lineWidth: 1,
			depthBiasEnable: boolean(shadows), depthBiasConstantFactor: 2, depthBiasSlopeFactor: 1.5,
		}),
		pMultisampleState: pin(&p, C.VkPipelineMultisampleStateCreateInfo{
			sType:                C.VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
			rasterizationSamples: sampleCount(desc.samples),
		}),
		pDepthStencilState: pin(&p, C.VkPipelineDepthStencilStateCreateInfo{
			sType:           C.VK_STRUCTURE_TYPE_PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO,
			depthTestEnable: boolean(desc.testDepth), depthWriteEnable: boolean(desc.writeDepth),
			depthCompareOp: C.VK_COMPARE_OP_LESS_OR_EQUAL,
		}),
		pColorBlendState: pin(&p, C.VkPipelineColorBlendStateCreateInfo{
			sType:           C.VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
			attachmentCount: C.uint32_t(boolean(!shadows)),
			pAttachments: pin(&p, C.VkPipelineColorBlendAttachmentState{
				blendEnable:         boolean(desc.blend),
				srcColorBlendFactor: C.VK_BLEND_FACTOR_ONE, dstColorBlendFactor: C.VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA,
				srcAlphaBlendFactor: C.VK_BLEND_FACTOR_ONE, dstAlphaBlendFactor: C.VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA,
				colorWriteMask: written,
			}),
		}),
		pDynamicState: pin(&p, C.VkPipelineDynamicStateCreateInfo{
			sType: C.VK_STRUCTURE_TYPE_PIPELINE_DYNAMIC_STATE_CREATE_INFO, dynamicStateCount: 2,
			pDynamicStates: pin[C.VkDynamicState](&p, C.VK_DYNAMIC_STATE_VIEWPORT, C.VK_DYNAMIC_STATE_SCISSOR),
		}),
	}, nil, &pipeline)
	return pipeline, owner.track("creating a pipeline", result, destroy)
}
