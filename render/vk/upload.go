package vk

// #include "scene.h"
import "C"

import (
	"cmp"
	"image"
	"unsafe"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/render"
)

// spareUploadBytes is how much a frame may have uploaded and still go on to another spare mesh.
const spareUploadBytes = 2 << 20

const (
	vertexSize = int(unsafe.Sizeof(render.Vertex3D{}))
	// meshAlignment starts a mesh on a whole vertex of its block, so that one binding serves the block.
	meshAlignment = 4 * vertexSize
)

// blank is bound for Flat batches, because the shader names a texture even when it reads none.
var blank = render.NewTexture(image.NewRGBA(image.Rect(0, 0, 1, 1)))

// upload is a texture or a mesh that the frame being recorded has to copy.
type upload struct {
	to       *resource
	texture  *render.Texture
	geometry render.Geometry
	revision uint64 // of the geometry
}

type uploadList struct {
	items []upload
	bytes int
	// copies holds the geometries, so that a mesh that changes meanwhile is still uploaded whole.
	copies render.Geometry
}

func (l *uploadList) reset() {
	*l = uploadList{items: l.items[:0], copies: render.Geometry{Vertices: l.copies.Vertices[:0], UVs: l.copies.UVs[:0], Indices: l.copies.Indices[:0]}}
}

func (l *uploadList) copyOf(mesh *render.Mesh) (_ render.Geometry, revision uint64) {
	before := l.copies
	l.copies, revision = mesh.AppendTo(before)
	return render.Geometry{
		Vertices: l.copies.Vertices[len(before.Vertices):], UVs: l.copies.UVs[len(before.UVs):], Indices: l.copies.Indices[len(before.Indices):],
	}, revision
}

// gather finds a resource for all that the frame uses, and lists what has to be uploaded.
func (d *device) gather(frame *render.Frame) error {
	d.cache.beginVisit()
	d.uploads.reset()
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
	for i := range frame.Scene.Groups {
		if err := d.useModel(&frame.Scene.Groups[i].Model); err != nil {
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

func (d *device) useModel(model *render.Model) error {
	if model.Texture != nil {
		if err := d.useTexture(model.Texture); err != nil {
			return err
		}
	}
	return d.useMesh(model.Mesh, true)
}

func (d *device) useMesh(mesh *render.Mesh, mayUpload bool) error {
	r := d.cache.byID[mesh.ID()]
	if r == nil {
		r = &resource{id: mesh.ID()}
		d.cache.add(r)
	}
	first := d.cache.use(r, d.submitted+1)
	if !first || !mayUpload || r.revision == mesh.Revision() {
		return nil
	}
	g, revision := d.uploads.copyOf(mesh)
	uvsAt := stagedSize[render.Vertex3D](len(g.Vertices))
	indicesAt := uvsAt + stagedSize[mgl32.Vec2](len(g.UVs))
	size := indicesAt + stagedSize[uint32](len(g.Indices))
	room, err := d.allocator.allocate(meshMemory, max(size, bufferAlignment), meshAlignment, ^C.uint32_t(0))
	if err != nil {
		return err
	}
	d.retire(r.geometry)
	r.geometry = room
	r.parts = C.tm_mesh{
		buffer: room.block.buffer, vertices: room.at(), uvs: room.at() + C.VkDeviceSize(uvsAt), indices: room.at() + C.VkDeviceSize(indicesAt),
		count: C.uint32_t(cmp.Or(len(g.Indices), len(g.Vertices))), indexed: C.int(boolean(len(g.Indices) > 0)),
	}
	r.hasUVs = len(g.UVs) > 0
	r.bounds = boundsOf(g.Vertices)
	d.cache.resize(r, size)
	d.uploads.items = append(d.uploads.items, upload{to: r, geometry: g, revision: revision})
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
	r.image, err = d.newImage(&r.deletionQueue, imageDesc{size: size, format: colorBytes, usage: C.VK_IMAGE_USAGE_SAMPLED_BIT | C.VK_IMAGE_USAGE_TRANSFER_DST_BIT})
	if err != nil {
		return nil, err
	}
	r.set, err = d.newTextureSet(&r.deletionQueue, r.image.view, d.sampler)
	return r, err
}

// recordUploads records the copies that gather listed.
func (d *device) recordUploads(f *frameData) {
	if len(d.uploads.items) == 0 {
		return
	}
	C.tm_barrier(f.commands, fetched, copiedTo)
	for _, u := range d.uploads.items {
		if u.texture == nil {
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
	if r.size == 0 {
		return
	}
	start := f.staging.at() + C.VkDeviceSize(f.staging.used)
	stageAll(&f.staging, u.geometry.Vertices)
	stageAll(&f.staging, u.geometry.UVs)
	stageAll(&f.staging, u.geometry.Indices)
	C.tm_copy_buffer(f.commands, f.staging.block.buffer, start, r.geometry.block.buffer, r.geometry.at(), C.VkDeviceSize(r.size))
}

func (f *frameData) uploadTexture(u upload) {
	r := u.to
	room, offset := stage[byte](&f.staging, r.size)
	r.revision = u.texture.CopyTo(room)
	C.tm_transition(f.commands, r.image.image, discarded(sampled), copiedTo)
	C.tm_upload_image(f.commands, f.staging.block.buffer, offset, r.image.image, extent(u.texture.Size()))
	C.tm_transition(f.commands, r.image.image, copiedTo, sampled)
}
