package vk

// #include "scene.h"
import "C"

import (
	"cmp"
	"image"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/render"
	"tickmarch/render/internal/cull"
	"tickmarch/render/internal/idmap"
)

const (
	// spareUploadBytes is how much a frame may have uploaded and still go on to another spare mesh.
	spareUploadBytes = 2 << 20
	// spareRounds is how many frames it takes to visit every spare mesh. A scene may list hundreds.
	spareRounds = 8
)

// blank is bound where a shader names a texture and reads none.
var blank = render.NewTexture(image.NewRGBA(image.Rect(0, 0, 1, 1)))

// upload is a texture, a mesh or a cast's bones, which the frame being recorded has to copy.
type upload struct {
	to       *resource
	texture  *render.Texture
	bones    []render.Bone
	geometry render.Geometry
	revision uint64 // of the bones or the geometry
}

// resources keeps on the device the textures and meshes that frames use. Meshes lie side by side in a few buffers.
type resources struct {
	memory *allocator
	sets   *descriptors
	frames *frameRing
	cache  resourceCache
	visit  uint64 // counts attempts at a frame, since one may be given up

	uploads     []upload
	uploadBytes int
	// copies holds the geometries, so that a mesh that changes meanwhile is still uploaded whole.
	copies render.Geometry
}

// begin starts an attempt at a frame.
func (r *resources) begin() {
	r.visit++
	r.uploads = slices.Grow(r.uploads[:0], 256)
	r.uploadBytes = 0
	r.copies = render.Geometry{Vertices: r.copies.Vertices[:0], UVs: r.copies.UVs[:0], Indices: r.copies.Indices[:0]}
}

// need notes that a resource is needed up to a frame, and reports whether this attempt had not met it yet.
func (r *resources) need(res *resource, until uint64) (first bool) {
	first = res.lastVisit != r.visit
	res.lastVisit = r.visit
	res.neededUntil = max(res.neededUntil, until)
	return first
}

// setOf is for a texture that this frame uses.
func (r *resources) setOf(texture *render.Texture) C.VkDescriptorSet {
	return r.cache.find(texture.ID()).set
}

func (r *resources) useTexture(texture *render.Texture) error {
	res := r.cache.find(texture.ID())
	if res.set == nil {
		if err := r.createTexture(res, extent(texture.Size())); err != nil {
			return err
		}
	}
	if r.need(res, r.frames.current()) && res.revision != texture.Revision() {
		r.uploads = append(r.uploads, upload{to: res, texture: texture})
		r.uploadBytes += stagedSize[byte](res.size)
	}
	return nil
}

func (r *resources) createTexture(res *resource, size C.VkExtent2D) (err error) {
	defer res.flushOnError(&err)
	desc := imageDesc{size: size, format: colorBytes, usage: sampledImage | copyTarget}
	made, err := r.memory.newImage(&res.deletionQueue, desc)
	if err != nil {
		return err
	}
	res.image = made.image
	res.size = pixelBytes(size)
	res.set, err = r.sets.newTextureSet(&res.deletionQueue, made.view, r.sets.filtered)
	return err
}

func (r *resources) useMesh(mesh *render.Mesh) (*resource, error) {
	res := r.cache.find(mesh.ID())
	if r.need(res, r.frames.current()) && res.revision != mesh.Revision() {
		return res, r.listMesh(res, mesh)
	}
	return res, nil
}

// useCast keeps its bones on the device. The most that a cast has is far within the range that Vulkan guarantees.
func (r *resources) useCast(cast *render.Cast) (res *resource, err error) {
	res = r.cache.find(cast.ID())
	if !r.need(res, r.frames.current()) || res.revision == cast.Revision() {
		return res, nil
	}
	if res.memory.block == nil {
		res.size = sizeOf[render.Bone](len(cast.Bones()))
		res.memory, err = r.memory.allocateBuffer(meshMemory, res.size)
	}
	r.uploads = append(r.uploads, upload{to: res, bones: cast.Bones(), revision: cast.Revision()})
	r.uploadBytes += stagedSize[byte](res.size)
	return res, err
}

// keepCast has a cast's bones and impostors ready before a figure needs them. The cast may be nil.
func (r *resources) keepCast(cast *render.Cast) error {
	if cast == nil {
		return nil
	}
	if _, err := r.useCast(cast); err != nil || cast.Impostors().Texture == nil {
		return err
	}
	return r.useTexture(cast.Impostors().Texture)
}

// keepSpares visits a share of the spare meshes. Call it after all that the frame draws has been listed.
func (r *resources) keepSpares(spares []*render.Mesh) error {
	frame := r.frames.current()
	for i := int(frame % spareRounds); i < len(spares); i += spareRounds {
		if !made(spares[i]) {
			continue
		}
		res := r.cache.find(spares[i].ID())
		// It may be missed for a round or two, if it moves within the list.
		first := r.need(res, frame+4*spareRounds)
		if first && res.revision != spares[i].Revision() && r.uploadBytes < spareUploadBytes {
			if err := r.listMesh(res, spares[i]); err != nil {
				return err
			}
		}
	}
	return nil
}

// listMesh finds new memory for a mesh, since a frame in flight may be reading the old.
func (r *resources) listMesh(res *resource, mesh *render.Mesh) error {
	g, revision := r.copyOf(mesh)
	vertexSize, indexSize := sizeOf[render.Vertex3D](1), sizeOf[uint32](1)
	uvsAt := stagedSize[render.Vertex3D](len(g.Vertices))
	indicesAt := uvsAt + stagedSize[mgl32.Vec2](len(g.UVs))
	size := indicesAt + stagedSize[uint32](len(g.Indices))
	// A mesh starts on a whole vertex of its block, so that one binding serves all that are in it.
	room, err := r.memory.allocate(meshMemory, max(size, 1), 4*vertexSize, anyMemoryType)
	if err != nil {
		return err
	}
	r.frames.retire(res.memory)
	res.memory = room
	res.size = size
	res.geometry = cull.Geometry{
		State:       cull.State{Buffer: room.block.number, Indexed: len(g.Indices) > 0},
		Count:       uint32(cmp.Or(len(g.Indices), len(g.Vertices))),
		FirstIndex:  uint32((room.Offset + indicesAt) / indexSize),
		FirstVertex: uint32(room.Offset / vertexSize),
	}
	res.uvsAt = 0
	if len(g.UVs) > 0 {
		res.uvsAt = room.at() + C.VkDeviceSize(uvsAt)
	}
	r.uploads = append(r.uploads, upload{to: res, geometry: g, revision: revision})
	r.uploadBytes += size
	return nil
}

func (r *resources) copyOf(mesh *render.Mesh) (_ render.Geometry, revision uint64) {
	before := r.copies
	r.copies, revision = mesh.AppendTo(before)
	return render.Geometry{
		Vertices: r.copies.Vertices[len(before.Vertices):],
		UVs:      r.copies.UVs[len(before.UVs):],
		Indices:  r.copies.Indices[len(before.Indices):],
	}, revision
}

// recordUploads records the copies that this attempt has listed.
func (r *resources) recordUploads(f *frameData) {
	if len(r.uploads) == 0 {
		return
	}
	C.tm_barrier(f.commands, either(fetched, computed), copiedTo) // instances may have lain in the same memory
	for _, u := range r.uploads {
		switch {
		case u.texture != nil:
			u.recordTexture(f)
		case u.bones != nil:
			u.recordBones(f)
		default:
			u.recordMesh(f)
		}
	}
	C.tm_barrier(f.commands, copiedTo, fetched)
	clear(r.uploads) // lets the originals go
}

func (u upload) recordMesh(f *frameData) {
	res := u.to
	res.revision = u.revision
	if res.size == 0 {
		return
	}
	from := stage(&f.staging, u.geometry.Vertices)
	stage(&f.staging, u.geometry.UVs)
	stage(&f.staging, u.geometry.Indices)
	to := res.memory
	C.tm_copy_buffer(f.commands, from.buffer, from.offset, to.block.buffer, to.at(), C.VkDeviceSize(res.size))
}

func (u upload) recordBones(f *frameData) {
	u.to.revision = u.revision
	from, to := stage(&f.staging, u.bones), u.to.memory
	C.tm_copy_buffer(f.commands, from.buffer, from.offset, to.block.buffer, to.at(), from._range)
}

func (u upload) recordTexture(f *frameData) {
	res := u.to
	room, from := reserve[byte](&f.staging, res.size)
	res.revision = u.texture.CopyTo(room)
	C.tm_transition(f.commands, res.image, discarded(sampled), copiedTo)
	C.tm_upload_image(f.commands, from.buffer, from.offset, res.image, extent(u.texture.Size()))
	C.tm_transition(f.commands, res.image, copiedTo, sampled)
}

// What no frame uses any more is kept for a while, in case it comes back, but only so much and so long.
const (
	idleBytes  = 16 << 20
	idleFrames = 4096
	// leastCharge is the least size counted for a resource, so that tiny ones cannot pile up Vulkan objects.
	leastCharge = 16 << 10
	// sweepFrames lie between two searches for idle resources, unless the cache has grown.
	sweepFrames = 64
	// usualResources is room for a large scene, so that meeting a new mesh allocates nothing.
	usualResources = 2048
)

// resource is the device's copy of a texture, a mesh or a cast's bones. It does not keep the original alive.
type resource struct {
	id, revision uint64
	lastVisit    uint64
	neededUntil  uint64 // the number of the last frame that uses it, or wants it kept
	geometry     cull.Geometry

	size   int // in bytes
	memory allocation
	uvsAt  C.VkDeviceSize // in the memory's buffer, or 0 if there are none

	deletionQueue
	image C.VkImage
	set   C.VkDescriptorSet
}

func (r *resource) charge() int { return max(r.size, leastCharge) }

// resourceCache holds the resources by ID, and drops those that were used longest ago.
type resourceCache struct {
	byID        idmap.Map[*resource]
	live, spare []*resource
	grown       bool // since the last sweep
}

// find adds an empty resource for an ID that is new.
func (c *resourceCache) find(id uint64) *resource {
	if r := c.byID.Get(id); r != nil {
		return r
	}
	if len(c.spare) == 0 {
		slab := make([]resource, usualResources)
		c.live = slices.Grow(c.live, len(slab))
		for i := range slices.Backward(slab) {
			c.spare = append(c.spare, &slab[i])
		}
	}
	r := c.spare[len(c.spare)-1]
	c.spare = c.spare[:len(c.spare)-1]
	r.id = id
	c.byID.Put(id, r)
	c.live = append(c.live, r)
	c.grown = true
	return r
}

// evict spares whatever a frame after the finished one may still read.
func (c *resourceCache) evict(finished uint64) {
	if !c.grown && finished%sweepFrames != 0 {
		return
	}
	c.grown = false
	idle := 0
	for _, r := range c.live {
		if r.neededUntil <= finished {
			idle += r.charge()
		}
	}
	if idle > idleBytes {
		slices.SortFunc(c.live, func(a, b *resource) int { return cmp.Compare(a.neededUntil, b.neededUntil) })
	}
	c.remove(func(r *resource) bool {
		unwelcome := r.neededUntil <= finished && (idle > idleBytes || r.neededUntil+idleFrames <= finished)
		if unwelcome {
			idle -= r.charge()
		}
		return unwelcome
	})
}

// clear must not be called while a frame is in flight.
func (c *resourceCache) clear() { c.remove(func(*resource) bool { return true }) }

func (c *resourceCache) remove(unwanted func(*resource) bool) {
	c.live = slices.DeleteFunc(c.live, func(r *resource) bool {
		if !unwanted(r) {
			return false
		}
		r.flush()
		r.memory.release()
		c.byID.Delete(r.id)
		*r = resource{}
		c.spare = append(c.spare, r)
		return true
	})
}
