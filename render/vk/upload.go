package vk

// #include "shim.h"
import "C"

import (
	"image"
	"unsafe"

	"tickmarch/render"
)

// spareUploadBytes is how much a frame may have uploaded and still go on to another spare mesh.
const spareUploadBytes = 2 << 20

// blank is bound for Flat batches, because the shader names a texture even when it reads none.
var blank = render.NewTexture(image.NewRGBA(image.Rect(0, 0, 1, 1)))

// upload is a texture or a mesh that the frame being recorded has to copy.
type upload struct {
	to       *resource
	texture  *render.Texture
	mesh     *render.Mesh
	count    int    // of the mesh's vertices
	revision uint64 // of the mesh before it was counted, so that a change since is uploaded next
}

type uploadList struct {
	items []upload
	bytes int
}

// gather finds a resource for all that the frame uses, and lists what has to be uploaded.
func (d *device) gather(frame *render.Frame) error {
	d.cache.beginVisit()
	d.uploads = uploadList{items: d.uploads.items[:0]}
	if err := d.useTexture(blank); err != nil {
		return err
	}
	for _, batch := range frame.Batches {
		if batch.Texture == nil {
			continue
		}
		if err := d.useTexture(batch.Texture); err != nil {
			return err
		}
	}
	for _, placed := range frame.Scene.Meshes {
		if err := d.useMesh(placed.Mesh, true); err != nil {
			return err
		}
	}
	for _, mesh := range frame.Scene.Spare {
		if err := d.useMesh(mesh, d.uploads.bytes < spareUploadBytes); err != nil {
			return err
		}
	}
	d.cache.evict(d.finished)
	return nil
}

func (d *device) useMesh(mesh *render.Mesh, mayUpload bool) error {
	r := d.cache.byID[mesh.ID()]
	if r == nil {
		r = &resource{id: mesh.ID()}
		d.cache.add(r)
	}
	first := d.cache.use(r, d.submitted+1)
	revision := mesh.Revision()
	if !first || !mayUpload || r.revision == revision {
		return nil
	}
	count := mesh.Len()
	size := stagedSize[render.Vertex3D](count)
	vertices, err := d.allocator.allocateBuffer(meshMemory, size)
	if err != nil {
		return err
	}
	d.retire(r.vertices)
	r.vertices = vertices
	d.cache.resize(r, size)
	d.uploads.items = append(d.uploads.items, upload{to: r, mesh: mesh, count: count, revision: revision})
	d.uploads.bytes += size
	return nil
}

func (d *device) useTexture(texture *render.Texture) (err error) {
	r := d.cache.byID[texture.ID()]
	if r == nil {
		r, err = d.newTexture(texture)
		if err != nil {
			return err
		}
		d.cache.add(r)
	}
	first := d.cache.use(r, d.submitted+1)
	if first && r.revision != texture.Revision() {
		d.uploads.items = append(d.uploads.items, upload{to: r, texture: texture})
		d.uploads.bytes += stagedSize[byte](r.size)
	}
	return nil
}

func (d *device) newTexture(texture *render.Texture) (_ *resource, err error) {
	size := extent(texture.Size())
	r := &resource{id: texture.ID(), size: pixelBytes(size)}
	defer r.flushOnError(&err)
	r.image, err = d.newImage(&r.deletionQueue, size, C.VK_FORMAT_R8G8B8A8_UNORM, C.VK_IMAGE_USAGE_SAMPLED_BIT|C.VK_IMAGE_USAGE_TRANSFER_DST_BIT)
	if err != nil {
		return nil, err
	}
	r.set, err = d.newTextureSet(&r.deletionQueue, r.image.view)
	return r, err
}

// recordUploads records the copies that gather listed.
func (d *device) recordUploads(f *frameData) {
	if len(d.uploads.items) == 0 {
		return
	}
	C.tm_barrier(f.commands, fetched, copiedTo)
	for _, u := range d.uploads.items {
		if u.mesh != nil {
			f.uploadMesh(u)
		} else {
			f.uploadTexture(u)
		}
	}
	C.tm_barrier(f.commands, copiedTo, fetched)
	clear(d.uploads.items) // lets the originals go
}

func (f *frameData) uploadMesh(u upload) {
	r := u.to
	r.revision = u.revision
	r.count = 0
	if u.count == 0 {
		return
	}
	room, offset := stage[render.Vertex3D](&f.staging, u.count)
	r.count, _ = u.mesh.CopyTo(room)
	size := C.VkDeviceSize(u.count) * C.VkDeviceSize(unsafe.Sizeof(room[0]))
	C.tm_copy_buffer(f.commands, f.staging.block.buffer, offset, r.vertices.block.buffer, r.vertices.at(), size)
}

func (f *frameData) uploadTexture(u upload) {
	r := u.to
	room, offset := stage[byte](&f.staging, r.size)
	r.revision = u.texture.CopyTo(room)
	C.tm_transition(f.commands, r.image.image, discarded(sampled), copiedTo)
	C.tm_upload_image(f.commands, f.staging.block.buffer, offset, r.image.image, extent(u.texture.Size()))
	C.tm_transition(f.commands, r.image.image, copiedTo, sampled)
}
