package render

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"
)

// Cluster is instances that stand still and close together, such as the trees of one piece of land.
// A renderer keeps them on the device, so a frame pays for the cluster and not for each instance.
// It is safe for concurrent use, and needs no freeing.
type Cluster struct {
	resource
	runs      []Run
	instances []Instance
}

// Run is the next Count instances of a cluster. Prop is their index in the scene's Props.
type Run struct{ Prop, Count uint16 }

// Prop says how a frame draws one kind of thing in its clusters. One with no Mesh is left out.
type Prop struct {
	Model
	// DistantMesh, unless it is nil, takes the place of Mesh in a cluster that is placed as Distant.
	DistantMesh *Mesh
	// An instance shrinks towards its origin between ShrinkFrom and ShrinkTo, and is gone beyond them. Both are
	// level distances from the camera. With a ShrinkTo of zero, it keeps its size at any distance.
	ShrinkFrom, ShrinkTo float32
	// Sinks makes it lose only its height, so that no gap opens in a wall.
	Sinks bool
}

// PlacedCluster is a cluster at an offset from the camera.
type PlacedCluster struct {
	Cluster *Cluster
	Offset  mgl32.Vec3
	Distant bool
}

// NewCluster returns an empty cluster. Setting it allocates nothing for up to so many runs and instances.
func NewCluster(runs, instances int) *Cluster {
	c := &Cluster{runs: make([]Run, 0, max(runs, 0)), instances: make([]Instance, 0, max(instances, 0))}
	c.id = lastID.Add(1)
	return c
}

// Set replaces the instances, which the runs share out in order. If it returns an error, the cluster is as it was.
func (c *Cluster) Set(runs []Run, instances []Instance) error {
	total := 0
	for _, run := range runs {
		total += int(run.Count)
	}
	if total != len(instances) {
		return fmt.Errorf("render: the runs count %d instances, and there are %d", total, len(instances))
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.runs = append(c.runs[:0], runs...)
	c.instances = append(c.instances[:0], instances...)
	c.revision.Add(1)
	return nil
}

// AppendTo appends the cluster's runs and instances, and returns them with their revision.
func (c *Cluster) AppendTo(runs []Run, instances []Instance) (_ []Run, _ []Instance, revision uint64) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return append(runs, c.runs...), append(instances, c.instances...), c.Revision()
}
