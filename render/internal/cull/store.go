package cull

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/render"
	"tickmarch/render/internal/idmap"
)

// leastCapacity is several frames' worth of a large scene, in instances.
const leastCapacity = 1 << 16

// Store keeps track of the clusters' instances in one buffer of the device. It fills that from the start, and
// frees nothing. When the buffer is full it begins again, with the clusters of the frame at hand alone.
type Store struct {
	// Capacity is the number of instances that the buffer must hold. It only changes when the store begins again.
	Capacity int
	// Fresh is the instances that the last Build added, which the device has to copy to the index FreshAt.
	Fresh   []render.Instance
	FreshAt int

	byID   idmap.Map[storedCluster]
	runs   []storedRun
	bounds []instanceBounds // for each instance in the buffer
	props  []sphere         // which hold each prop's meshes, and by which those bounds were made
	found  []storedCluster
	read   []render.Run
}

type storedCluster struct {
	revision         uint64
	firstRun, endRun uint32
	bounds           sphere
	halfSize         mgl32.Vec2 // of a level box about the same centre
}

type storedRun struct {
	render.Run
	first uint32
}

type instanceBounds struct {
	sphere
	origin mgl32.Vec2
}

// Forget empties the store. It is for when the buffer was freed, or the fresh instances never reached it.
func (s *Store) Forget() {
	s.byID.Clear()
	s.runs = s.runs[:0]
	s.bounds = s.bounds[:0]
	s.Fresh = s.Fresh[:0]
	s.FreshAt = 0
}

// find returns the stored form of each cluster, in a slice that the next call reuses.
func (s *Store) find(clusters []render.PlacedCluster, props []render.Prop) []storedCluster {
	if s.growProps(props) {
		s.Forget()
	}
	s.FreshAt += len(s.Fresh)
	s.Fresh = s.Fresh[:0]
	s.findEach(clusters)
	if s.used() > s.Capacity {
		s.Forget()
		s.reserve()
		s.findEach(clusters)
		s.Capacity = max(s.Capacity, leastCapacity, 2*s.used())
	}
	return s.found
}

// growProps reports whether any prop's meshes have outgrown their sphere. A sphere holds the origin
// too, so that an instance stays within it as it shrinks.
func (s *Store) growProps(props []render.Prop) (grown bool) {
	for i := range props {
		if i == len(s.props) {
			s.props = append(s.props, sphere{})
		}
		for _, mesh := range [...]*render.Mesh{props[i].Mesh, props[i].DistantMesh} {
			if mesh != nil && s.props[i].enclose(mesh.Bounds()) {
				grown = true
			}
		}
	}
	return grown
}

// used counts the runs and clusters too, so that empty ones cannot pile up.
func (s *Store) used() int { return max(s.FreshAt+len(s.Fresh), len(s.runs), s.byID.Len()) }

// reserve makes room for all that the store usually holds, so that filling it allocates nothing.
func (s *Store) reserve() {
	s.runs = slices.Grow(s.runs, leastCapacity)
	s.bounds = slices.Grow(s.bounds, leastCapacity)
	s.Fresh = slices.Grow(s.Fresh, leastCapacity/4)
	s.found = slices.Grow(s.found[:0], usualModels)
	s.read = slices.Grow(s.read[:0], usualModels)
}

func (s *Store) findEach(clusters []render.PlacedCluster) {
	s.found = s.found[:0]
	for i := range clusters {
		cluster := clusters[i].Cluster
		stored := s.byID.Get(cluster.ID()) // the zero value is a cluster that was never set
		if stored.revision != cluster.Revision() {
			stored = s.add(cluster)
			s.byID.Put(cluster.ID(), stored)
		}
		s.found = append(s.found, stored)
	}
}

func (s *Store) add(cluster *render.Cluster) (stored storedCluster) {
	first := len(s.bounds)
	s.read, s.Fresh, stored.revision = cluster.AppendTo(s.read[:0], s.Fresh)
	stored.firstRun = uint32(len(s.runs))
	for _, run := range s.read {
		s.runs = append(s.runs, storedRun{run, uint32(len(s.bounds))})
		var mesh sphere
		if int(run.Prop) < len(s.props) {
			mesh = s.props[run.Prop]
		}
		for range run.Count {
			m := &s.Fresh[len(s.bounds)-s.FreshAt].Transform
			s.bounds = append(s.bounds, instanceBounds{mesh.placed(m, &mgl32.Vec3{}), mgl32.Vec2{m[12], m[13]}})
		}
	}
	stored.endRun = uint32(len(s.runs))
	stored.measure(s.bounds[first:])
	return stored
}

func (c *storedCluster) measure(instances []instanceBounds) {
	if len(instances) == 0 {
		return
	}
	low, high := instances[0].centre, instances[0].centre
	for i := range instances {
		for axis, value := range &instances[i].centre {
			low[axis] = min(low[axis], value)
			high[axis] = max(high[axis], value)
		}
	}
	c.bounds.centre = low.Add(high).Mul(0.5)
	for i := range instances {
		in := &instances[i]
		way := in.centre.Sub(c.bounds.centre)
		c.bounds.radius = max(c.bounds.radius, sqrt(dot(&way, &way))+in.radius)
		for axis := range c.halfSize {
			c.halfSize[axis] = max(c.halfSize[axis], abs(in.origin[axis]-c.bounds.centre[axis]))
		}
	}
}
