package vk

// #include "scene.h"
import "C"

import "container/list"

// What no frame uses any more is kept for a while, in case it comes back, but only so much and so long.
const (
	idleBytes  = 16 << 20
	idleFrames = 4096
	// leastCharge stands for a resource's Vulkan objects, so that tiny ones cannot pile up.
	leastCharge = 16 << 10
)

// resource is the device's copy of a texture or of a mesh. It does not keep the original alive.
type resource struct {
	deletionQueue
	id, revision uint64
	size         int    // in bytes
	lastFrame    uint64 // the number of the last frame that used it
	lastVisit    uint64
	place        *list.Element

	image allocatedImage
	set   C.VkDescriptorSet

	geometry allocation
	parts    C.tm_mesh
	hasUVs   bool
	bounds   sphere
	listedAt int // in a recent drawList
}

func (r *resource) charge() int { return max(r.size, leastCharge) }

// resourceCache holds the resources by ID, and drops those that were used longest ago.
type resourceCache struct {
	byID    map[uint64]*resource
	byUse   list.List // of *resource, the latest first
	visit   uint64    // counts attempts at a frame, since one may be given up
	charged int
	inUse   int // the part of charged that this visit has used
}

func (c *resourceCache) beginVisit() {
	c.visit++
	c.inUse = 0
}

func (c *resourceCache) add(r *resource) {
	c.byID[r.id] = r
	r.place = c.byUse.PushFront(r)
	c.charged += r.charge()
}

// use notes that a frame needs the resource, and reports whether that is news.
func (c *resourceCache) use(r *resource, frame uint64) bool {
	if r.lastVisit == c.visit {
		return false
	}
	r.lastVisit = c.visit
	r.lastFrame = frame
	c.byUse.MoveToFront(r.place)
	c.inUse += r.charge()
	return true
}

// resize is for a resource that this visit uses.
func (c *resourceCache) resize(r *resource, size int) {
	before := r.charge()
	r.size = size
	c.charged += r.charge() - before
	c.inUse += r.charge() - before
}

// evict spares whatever a frame after the finished one may still read.
func (c *resourceCache) evict(finished uint64) {
	for c.byUse.Len() > 0 {
		oldest := c.byUse.Back().Value.(*resource)
		welcome := c.charged-c.inUse <= idleBytes && oldest.lastFrame+idleFrames > finished
		if welcome || oldest.lastFrame > finished {
			return
		}
		c.remove(oldest)
	}
}

func (c *resourceCache) remove(r *resource) {
	r.flush()
	r.geometry.release()
	c.charged -= r.charge()
	c.byUse.Remove(r.place)
	delete(c.byID, r.id)
}

func (c *resourceCache) destroy() {
	for _, r := range c.byID {
		c.remove(r)
	}
}
