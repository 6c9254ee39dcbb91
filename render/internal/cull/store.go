package cull

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/render"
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

	byID  map[uint64]storedCluster
	runs  []storedRun
	found []storedCluster
	read  []render.Run
}

type storedCluster struct {
	revision         uint64
	firstRun, endRun uint32
	origins          sphere // holds those of all its instances
	halfSize         mgl32.Vec2
}

type storedRun struct {
	render.Run
	first uint32
	scale float32 // the most by which an instance enlarges its mesh
}

// Forget empties the store. It is for when the buffer was freed, or the fresh instances never reached it.
func (s *Store) Forget() {
	clear(s.byID)
	s.runs = s.runs[:0]
	s.Fresh = s.Fresh[:0]
	s.FreshAt = 0
}

// find returns the stored form of each cluster, in a slice that the next call reuses.
func (s *Store) find(clusters []render.PlacedCluster) []storedCluster {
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

// used counts the runs and clusters too, so that empty ones cannot pile up.
func (s *Store) used() int { return max(s.FreshAt+len(s.Fresh), len(s.runs), len(s.byID)) }

// reserve makes room for all that the store usually holds, so that filling it allocates nothing.
func (s *Store) reserve() {
	s.runs = slices.Grow(s.runs, leastCapacity)
	s.Fresh = slices.Grow(s.Fresh, leastCapacity/4)
	s.found = slices.Grow(s.found[:0], usualModels)
	s.read = slices.Grow(s.read[:0], usualModels)
}

func (s *Store) findEach(clusters []render.PlacedCluster) {
	if s.byID == nil && len(clusters) > 0 {
		s.byID = make(map[uint64]storedCluster, 2*usualModels)
	}
	s.found = s.found[:0]
	for i := range clusters {
		cluster := clusters[i].Cluster
		stored, known := s.byID[cluster.ID()]
		if !known || stored.revision != cluster.Revision() {
			stored = s.add(cluster)
			s.byID[cluster.ID()] = stored
		}
		s.found = append(s.found, stored)
	}
}

func (s *Store) add(cluster *render.Cluster) (stored storedCluster) {
	next := len(s.Fresh)
	s.read, s.Fresh, stored.revision = cluster.AppendTo(s.read[:0], s.Fresh)
	stored.measure(s.Fresh[next:])
	stored.firstRun = uint32(len(s.runs))
	for _, run := range s.read {
		added := storedRun{Run: run, first: uint32(s.FreshAt + next)}
		for range run.Count {
			added.scale = max(added.scale, scaleOf(&s.Fresh[next].Transform))
			next++
		}
		s.runs = append(s.runs, added)
	}
	stored.endRun = uint32(len(s.runs))
	return stored
}

func (c *storedCluster) measure(instances []render.Instance) {
	if len(instances) == 0 {
		return
	}
	low := instances[0].Transform.Col(3).Vec3()
	high := low
	for i := range instances {
		for axis, value := range instances[i].Transform[12:15] {
			low[axis] = min(low[axis], value)
			high[axis] = max(high[axis], value)
		}
	}
	half := high.Sub(low).Mul(0.5)
	c.origins = sphere{low.Add(half), sqrt(dot(&half, &half))}
	c.halfSize = half.Vec2()
}
