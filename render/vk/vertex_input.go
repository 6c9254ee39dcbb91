package vk

// #include "shim.h"
import "C"

import (
	"unsafe"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/render"
	"tickmarch/render/internal/cull"
)

// vertexInput is where a shader's inputs come from. Bindings and locations count up from zero.
type vertexInput struct {
	bindings   []C.VkVertexInputBindingDescription
	attributes []C.VkVertexInputAttributeDescription
}

const (
	oneFloat    = C.VK_FORMAT_R32_SFLOAT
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
	location := C.uint32_t(len(in.attributes))
	attribute := C.VkVertexInputAttributeDescription{location, binding, format, C.uint32_t(offset)}
	in.attributes = append(in.attributes, attribute)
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
	var instance cull.Placement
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
	for row := range uintptr(len(instance.Rows)) {
		in.read(instances, fourFloats, row*unsafe.Sizeof(instance.Rows[0]))
	}
	in.read(instances, colorBytes, unsafe.Offsetof(instance.Tint))
	in.read(instances, oneFloat, unsafe.Offsetof(instance.Sway))
	in.read(instances, twoFloats, unsafe.Offsetof(instance.Frame))
	return in
}
