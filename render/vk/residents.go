package vk

// #include "shim.h"
import "C"

import (
	"fmt"
	"image"
	"runtime"

	"tickmarch/render"
)

// idleFrames is how long a texture or mesh may go unused before its copy on the device is freed.
const idleFrames = 4096

// resident is the device's copy of a texture or of a mesh.
type resident struct {
	undo
	revision uint64
	seen     uint64 // the last frame that used it, counted from 1

	texture *render.Texture
	size    C.VkExtent2D
	picture picture
	set     C.VkDescriptorSet

	mesh     *render.Mesh
	vertices buffer
	count    int
}

type residents struct {
	byID  map[uint64]*resident
	stale []*resident // to be uploaded by the frame that is being recorded
}

// blank is bound for Flat batches, because the shader names a texture even when it reads none.
var blank = render.NewTexture(image.NewRGBA(image.Rect(0, 0, 1, 1)))

func (r *resident) bytes() int {
	if r.mesh != nil {
		return sizeOf[render.Vertex3D](r.mesh.Capacity())
	}
	return 4 * int(r.size.width) * int(r.size.height)
}

// gather makes a resident for all that the frame uses, and returns the bytes to be uploaded.
func (g *gpu) gather(frame *render.Frame) (size int, err error) {
	g.stale = g.stale[:0]
	if err := g.useTexture(blank); err != nil {
		return 0, err
	}
	for _, batch := range frame.Batches {
		if batch.Texture != nil {
			if err := g.useTexture(batch.Texture); err != nil {
				return 0, err
			}
		}
	}
	for _, placed := range frame.Scene.Meshes {
		if err := g.useMesh(placed.Mesh); err != nil {
			return 0, err
		}
	}
	for _, mesh := range frame.Scene.Spare {
		if err := g.useMesh(mesh); err != nil {
			return 0, err
		}
	}
	if g.frames%idleFrames == 0 {
		g.evictIdle()
	}
	for _, r := range g.stale {
		size += aligned(r.bytes())
	}
	return size, nil
}

func (g *gpu) touch(r *resident, revision uint64) {
	if r.seen <= g.frames && r.revision != revision {
		g.stale = append(g.stale, r)
	}
	r.seen = g.frames + 1
}

func (g *gpu) useMesh(mesh *render.Mesh) (err error) {
	r := g.byID[mesh.ID()]
	if r == nil {
		r = &resident{mesh: mesh}
		const usage = C.VK_BUFFER_USAGE_VERTEX_BUFFER_BIT | C.VK_BUFFER_USAGE_TRANSFER_DST_BIT
		if r.vertices, err = g.newBuffer(&r.undo, r.bytes(), usage, deviceMemory); err != nil {
			r.run()
			return err
		}
		g.byID[mesh.ID()] = r
	}
	g.touch(r, mesh.Revision())
	return nil
}

func (g *gpu) useTexture(texture *render.Texture) (err error) {
	r := g.byID[texture.ID()]
	if r == nil {
		if r, err = g.newTexture(texture); err != nil {
			return err
		}
		g.byID[texture.ID()] = r
	}
	g.touch(r, texture.Revision())
	return nil
}

func (g *gpu) newTexture(texture *render.Texture) (_ *resident, err error) {
	w, h := texture.Size()
	if min(w, h) < 1 || max(w, h) > g.maxSide {
		return nil, fmt.Errorf("a texture of %dx%d is outside this Vulkan device's 1 to %d a side", w, h, g.maxSide)
	}
	r := &resident{texture: texture, size: extent(w, h)}
	defer r.onError(&err)
	var p runtime.Pinner
	defer p.Unpin()
	const kind = C.VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER
	if r.picture, err = g.newPicture(&r.undo, r.size, C.VK_FORMAT_R8G8B8A8_UNORM, C.VK_IMAGE_USAGE_SAMPLED_BIT|C.VK_IMAGE_USAGE_TRANSFER_DST_BIT); err != nil {
		return nil, err
	}
	var pool C.VkDescriptorPool
	if err := r.made("creating a descriptor pool", C.vkCreateDescriptorPool(g.device, &C.VkDescriptorPoolCreateInfo{
		sType: C.VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO, maxSets: 1, poolSizeCount: 1, pPoolSizes: pin(&p, C.VkDescriptorPoolSize{kind, 1}),
	}, nil, &pool), func() { C.vkDestroyDescriptorPool(g.device, pool, nil) }); err != nil {
		return nil, err
	}
	if err := check("allocating a descriptor", C.vkAllocateDescriptorSets(g.device, &C.VkDescriptorSetAllocateInfo{
		sType: C.VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO, descriptorPool: pool, descriptorSetCount: 1, pSetLayouts: pin(&p, g.textureLayout),
	}, &r.set)); err != nil {
		return nil, err
	}
	C.vkUpdateDescriptorSets(g.device, 1, &C.VkWriteDescriptorSet{
		sType: C.VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET, dstSet: r.set, descriptorCount: 1, descriptorType: kind,
		pImageInfo: pin(&p, C.VkDescriptorImageInfo{sampler: g.sampler, imageView: r.picture.view, imageLayout: sampled.layout}),
	}, 0, nil)
	return r, nil
}

// upload records the copies for what gather found stale.
func (g *gpu) upload(s *slot) {
	if len(g.stale) == 0 {
		return
	}
	C.tm_barrier(s.commands, fetched, copiedTo)
	for _, r := range g.stale {
		if r.mesh != nil {
			room, offset := take[render.Vertex3D](&s.stream, r.mesh.Capacity())
			if r.count, r.revision = r.mesh.CopyTo(room); r.count > 0 {
				C.tm_copy_buffer(s.commands, s.stream.handle, offset, r.vertices.handle, C.VkDeviceSize(sizeOf[render.Vertex3D](r.count)))
			}
			continue
		}
		room, offset := take[byte](&s.stream, r.bytes())
		r.revision = r.texture.CopyTo(room)
		C.tm_transition(s.commands, r.picture.image, discarded(sampled), copiedTo)
		C.tm_upload_image(s.commands, s.stream.handle, offset, r.picture.image, r.size)
		C.tm_transition(s.commands, r.picture.image, copiedTo, sampled)
	}
	C.tm_barrier(s.commands, copiedTo, fetched)
}

func (g *gpu) evictIdle() {
	for id, r := range g.byID {
		if r.seen+idleFrames < g.frames {
			r.run()
			delete(g.byID, id)
		}
	}
}

func (g *gpu) evictAll() {
	for _, r := range g.byID {
		r.run()
	}
}
