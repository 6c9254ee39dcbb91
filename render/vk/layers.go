package vk

// #include "shim.h"
import "C"

import (
	"math"
	"slices"

	"tickmarch/render"
	"tickmarch/render/internal/ground"
)

// effects describes each render.Effect.
var effects = [...]struct{ textured, blended bool }{
	render.Flat:         {blended: true},
	render.Crisp:        {textured: true, blended: true},
	render.Smooth:       {textured: true, blended: true},
	render.CrispGround:  {textured: true},
	render.SmoothGround: {textured: true},
}

const quadVertices = 6

// uvBounds is the least and the most U and V that filtering may centre on.
type uvBounds [4]float32

// layerRenderer draws a frame's 2D batches.
type layerRenderer struct {
	resources *resources
	layout    C.VkPipelineLayout
	pipelines [len(effects)]C.VkPipeline
	painter   ground.Painter

	painted int        // how many of the frame's first batches the painter takes
	bounds  []uvBounds // for the vertices of its Smooth batches, and of all before them
}

func (l *layerRenderer) describePipelines(descs pipelineDescs, pass C.VkRenderPass) {
	for effect := range l.pipelines {
		descs[&l.pipelines[effect]] = pipelineDesc{
			vertex: "layer", fragment: "layer", constants: []int{effect}, layout: l.layout, pass: pass,
			input: layerInput(render.Effect(effect) == render.Smooth), blend: effects[effect].blended,
		}
	}
}

// prepare returns how much staging memory the batches need. It leaves the ground to the CPU if it may.
func (l *layerRenderer) prepare(frame *render.Frame, mayPaint bool) (size int, err error) {
	for _, batch := range frame.Batches {
		if batch.Texture == nil {
			continue
		}
		if err := l.resources.useTexture(batch.Texture); err != nil {
			return 0, err
		}
	}
	l.findBounds(frame)
	size = stagedSize[render.Vertex](len(frame.Vertices)) + stagedSize[uvBounds](len(l.bounds))
	l.painted = 0
	if mayPaint {
		l.painted = ground.Batches(frame)
	}
	if l.painted > 0 {
		size += stagedSize[uint32](frame.Width * frame.Height)
	}
	return size, nil
}

func (l *layerRenderer) findBounds(frame *render.Frame) {
	l.bounds = slices.Grow(l.bounds[:0], cap(frame.Vertices))
	first := 0
	for _, batch := range frame.Batches {
		end := first + batch.Count
		for at := first; batch.Effect == render.Smooth && at < end; at += quadVertices {
			l.bounds = l.bounds[:min(at+quadVertices, end)]
			bounds := spriteBounds(frame.Vertices[at:len(l.bounds)], batch.Texture)
			for i := at; i < len(l.bounds); i++ {
				l.bounds[i] = bounds
			}
		}
		first = end
	}
}

// spriteBounds keeps the filter half a texel inside a quad that shows whole texels,
// so that its neighbours in a sheet do not bleed in.
func spriteBounds(v []render.Vertex, texture *render.Texture) uvBounds {
	bounds := uvBounds{0, 0, 1, 1}
	isQuad := len(v) == quadVertices && v[0] == v[3] && v[2] == v[4]
	if !isQuad || v[0].V != v[1].V || v[1].U != v[2].U || v[5].U != v[0].U || v[5].V != v[2].V {
		return bounds
	}
	width, height := texture.Size()
	bounds[0], bounds[2] = insetEdges(v[0].U, v[2].U, float32(width))
	bounds[1], bounds[3] = insetEdges(v[0].V, v[2].V, float32(height))
	return bounds
}

func insetEdges(a, b, texels float32) (least, most float32) {
	whole := func(x float32) bool { return math.Abs(float64(x)-math.Round(float64(x))) < 0.01 }
	low, high := min(a, b)*texels, max(a, b)*texels
	if !whole(low) || !whole(high) || high-low < 0.5 {
		return 0, 1
	}
	return (low + 0.5) / texels, max(high-0.5, low+0.5) / texels
}

// recordGround copies the painter's batches to the target, before its render pass.
func (l *layerRenderer) recordGround(f *frameData, frame *render.Frame, target renderTarget) {
	picture, from := reserve[uint32](&f.staging, frame.Width*frame.Height)
	l.painter.Paint(picture, frame, l.painted)
	lastUse := C.tm_use{stage: drawnTo.stage | copiedFrom.stage, access: drawnTo.access}
	blended := drawnTo
	blended.access |= C.VK_ACCESS_COLOR_ATTACHMENT_READ_BIT
	C.tm_transition(f.commands, target.image, lastUse, copiedTo)
	C.tm_upload_image(f.commands, from.buffer, from.offset, target.image, target.size)
	C.tm_transition(f.commands, target.image, copiedTo, blended)
}

// record draws the batches that were not painted, within a render pass.
func (l *layerRenderer) record(f *frameData, frame *render.Frame) {
	if len(frame.Vertices) == 0 {
		return
	}
	vertices := stage(&f.staging, frame.Vertices)
	f.bindVertices(0, vertices)
	if len(l.bounds) > 0 {
		f.bindVertices(1, stage(&f.staging, l.bounds))
	}
	C.tm_push_layer(f.commands, l.layout, C.tm_layer_constants{
		to_clip: [2]C.float{2 / C.float(frame.Width), 2 / C.float(frame.Height)},
		seconds: C.float(animationSeconds(frame)),
	})
	bound := blank
	C.tm_bind_set(f.commands, l.layout, imageSet, l.resources.setOf(bound))
	first := quadVertices * l.painted
	for _, batch := range frame.Batches[l.painted:] {
		if batch.Count == 0 {
			continue
		}
		var image imageBinding
		if batch.Texture != nil && batch.Texture != bound {
			bound = batch.Texture
			image = imageBinding{l.layout, l.resources.setOf(bound)}
		}
		f.draw(l.pipelines[batch.Effect], image, first, batch.Count)
		first += batch.Count
	}
}
