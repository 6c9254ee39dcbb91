package vk

// #include "shim.h"
import "C"

import (
	"unsafe"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/render"
)

// scenePass matches the constants of mesh.glsl.
type scenePass int

const (
	litPass scenePass = iota
	texturedPass
	skyPass
	glowPass
	scenePassCount
)

type scenePipelines [scenePassCount]C.VkPipeline

// effects describes each render.Effect.
var effects = [...]struct{ textured, blended bool }{
	render.Flat:         {blended: true},
	render.Crisp:        {textured: true, blended: true},
	render.Smooth:       {textured: true, blended: true},
	render.CrispGround:  {textured: true},
	render.SmoothGround: {textured: true},
}

// pipelines are those of every quality.
type pipelines struct {
	layer     [len(effects)]C.VkPipeline
	vertexLit scenePipelines
}

func (d *device) createPipelines() error {
	descs := map[*C.VkPipeline]pipelineDesc{}
	for effect := range d.layer {
		descs[&d.layer[effect]] = pipelineDesc{
			vertex: "layer", fragment: "layer", constants: []int{effect}, layout: d.layerLayout, pass: d.deepPass,
			input: layerInput(render.Effect(effect) == render.Smooth), blend: effects[effect].blended,
		}
	}
	for pass := range scenePassCount {
		descs[&d.vertexLit[pass]] = d.scenePipeline("vertex_lit", pass, d.deepPass)
	}
	descs[&d.vertexLit[texturedPass]] = d.scenePipeline("vertex_lit_textured", texturedPass, d.deepPass)
	return d.newPipelines(&d.deletionQueue, descs)
}

func (d *device) scenePipeline(shader string, pass scenePass, within C.VkRenderPass) pipelineDesc {
	solid := pass == litPass || pass == texturedPass
	return pipelineDesc{
		vertex: shader, fragment: shader, constants: []int{int(pass)}, layout: d.sceneLayout, pass: within,
		input: meshInput(pass == texturedPass), blend: pass == glowPass, testDepth: true, writeDepth: solid, cull: solid,
	}
}

// vertexInput is where a shader's inputs come from. Bindings and locations count up from zero.
type vertexInput struct {
	bindings   []C.VkVertexInputBindingDescription
	attributes []C.VkVertexInputAttributeDescription
}

const (
	twoFloats   = C.VK_FORMAT_R32G32_SFLOAT
	threeFloats = C.VK_FORMAT_R32G32B32_SFLOAT
	fourFloats  = C.VK_FORMAT_R32G32B32A32_SFLOAT
	colorBytes  = C.VK_FORMAT_R8G8B8A8_UNORM

	instanceBinding = 1
	uvBinding       = 2
)

func (in *vertexInput) bind(stride uintptr, rate C.VkVertexInputRate) (binding C.uint32_t) {
	binding = C.uint32_t(len(in.bindings))
	in.bindings = append(in.bindings, C.VkVertexInputBindingDescription{binding, C.uint32_t(stride), rate})
	return binding
}

func (in *vertexInput) read(binding C.uint32_t, format C.VkFormat, offset uintptr) {
	in.attributes = append(in.attributes, C.VkVertexInputAttributeDescription{C.uint32_t(len(in.attributes)), binding, format, C.uint32_t(offset)})
}

// layerInput, like meshInput, feeds an input that a variant ignores from the vertices, since each needs a source.
func layerInput(bounded bool) (in vertexInput) {
	var v render.Vertex
	vertices := in.bind(unsafe.Sizeof(v), C.VK_VERTEX_INPUT_RATE_VERTEX)
	bounds := vertices
	if bounded {
		bounds = in.bind(unsafe.Sizeof(uvBounds{}), C.VK_VERTEX_INPUT_RATE_VERTEX)
	}
	in.read(vertices, twoFloats, unsafe.Offsetof(v.X))
	in.read(vertices, twoFloats, unsafe.Offsetof(v.U))
	in.read(vertices, colorBytes, unsafe.Offsetof(v.Color))
	in.read(bounds, fourFloats, 0)
	return in
}

func meshInput(textured bool) (in vertexInput) {
	var v render.Vertex3D
	var instance instanceData
	vertices := in.bind(unsafe.Sizeof(v), C.VK_VERTEX_INPUT_RATE_VERTEX)
	instances := in.bind(unsafe.Sizeof(instance), C.VK_VERTEX_INPUT_RATE_INSTANCE)
	uvs := vertices
	if textured {
		uvs = in.bind(unsafe.Sizeof(mgl32.Vec2{}), C.VK_VERTEX_INPUT_RATE_VERTEX)
	}
	in.read(vertices, threeFloats, unsafe.Offsetof(v.Position))
	in.read(vertices, C.VK_FORMAT_R8G8B8A8_SNORM, unsafe.Offsetof(v.Normal))
	in.read(vertices, colorBytes, unsafe.Offsetof(v.Color))
	in.read(uvs, twoFloats, 0)
	for row := range uintptr(len(instance.rows)) {
		in.read(instances, fourFloats, row*unsafe.Sizeof(instance.rows[0]))
	}
	in.read(instances, colorBytes, unsafe.Offsetof(instance.tint))
	return in
}
