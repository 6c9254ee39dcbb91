package vk

// #include "shim.h"
import "C"

import (
	"cmp"
	"slices"

	"tickmarch/render/internal/cull"
	"tickmarch/render/internal/idmap"
)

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

// resource is the device's copy of a texture or of a mesh. It does not keep the original alive.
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
