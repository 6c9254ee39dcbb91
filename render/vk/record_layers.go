package vk

// #include "shim.h"
import "C"

import (
	"math"
	"slices"

	"tickmarch/render"
)

// uvBounds is the least and the most U and V that filtering may centre on.
type uvBounds [4]float32

func isSmooth(batch render.Batch) bool { return batch.Effect == render.Smooth }

func layerStagingSize(frame *render.Frame) int {
	size := stagedSize[render.Vertex](len(frame.Vertices))
	if slices.ContainsFunc(frame.Batches, isSmooth) {
		size += stagedSize[uvBounds](len(frame.Vertices))
	}
	return size
}

// recordLayers leaves out the first batches, of a quad each, that have been painted.
func (d *device) recordLayers(f *frameData, frame *render.Frame, painted int) {
	if len(frame.Vertices) == 0 {
		return
	}
	f.stageLayers(frame)
	C.tm_push_layer(f.commands, d.layerLayout, C.tm_layer_constants{
		to_clip: [2]C.float{2 / C.float(frame.Width), 2 / C.float(frame.Height)}, seconds: C.float(frame.Seconds),
	})
	C.tm_bind_set(f.commands, d.layerLayout, 0, d.cache.byID[blank.ID()].set)
	first := 6 * painted
	bound := blank
	for _, batch := range frame.Batches[painted:] {
		f.bindPipeline(d.layer[batch.Effect])
		if batch.Texture != nil && batch.Texture != bound {
			bound = batch.Texture
			C.tm_bind_set(f.commands, d.layerLayout, 0, d.cache.byID[bound.ID()].set)
		}
		C.vkCmdDraw(f.commands, C.uint32_t(batch.Count), 1, C.uint32_t(first), 0)
		f.draws++
		f.triangles += batch.Count / 3
		first += batch.Count
	}
}

func (f *frameData) stageLayers(frame *render.Frame) {
	vertices, offset := stage[render.Vertex](&f.staging, len(frame.Vertices))
	copy(vertices, frame.Vertices)
	C.tm_bind_vertices(f.commands, 0, f.staging.block.buffer, offset)
	if !slices.ContainsFunc(frame.Batches, isSmooth) {
		return
	}
	bounds, offset := stage[uvBounds](&f.staging, len(frame.Vertices))
	C.tm_bind_vertices(f.commands, 1, f.staging.block.buffer, offset)
	first := 0
	for _, batch := range frame.Batches {
		for at := first; isSmooth(batch) && at < first+batch.Count; at += 6 {
			end := min(at+6, first+batch.Count)
			b := spriteBounds(frame.Vertices[at:end], batch.Texture)
			for i := at; i < end; i++ {
				bounds[i] = b
			}
		}
		first += batch.Count
	}
}

// spriteBounds keeps the filter half a texel inside a quad that shows whole texels, so that its neighbours in a sheet do not bleed in.
func spriteBounds(v []render.Vertex, texture *render.Texture) uvBounds {
	bounds := uvBounds{0, 0, 1, 1}
	if len(v) < 6 || v[0] != v[3] || v[2] != v[4] || v[0].V != v[1].V || v[1].U != v[2].U || v[5].U != v[0].U || v[5].V != v[2].V {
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
