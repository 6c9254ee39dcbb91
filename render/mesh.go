package render

import (
	"errors"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// Geometry is triangles, which may share their corners.
type Geometry struct {
	Vertices []Vertex3D
	UVs      []mgl32.Vec2 // none, or one for each vertex, from 0 to 1 across a Model's texture
	Indices  []uint32     // three for each triangle. With none, each three vertices make one
}

// Mesh is a list of lit triangles. It is safe for concurrent use, and needs no freeing.
type Mesh struct {
	resource
	centre   mgl32.Vec3
	radius   float32
	capacity int
	vertices []Vertex3D
	uvs      []mgl32.Vec2
	indices  []uint32
}

// NewMesh returns an empty mesh with room for so many triangles, and at least one.
func NewMesh(triangles int) *Mesh {
	m := &Mesh{capacity: 3 * max(triangles, 1)}
	m.id = lastID.Add(1)
	m.vertices = make([]Vertex3D, 0, m.capacity)
	return m
}

// Len is the number of vertices that the mesh holds.
func (m *Mesh) Len() int {
	m.mu.Lock()
	defer m.mu.Unlock()
	return len(m.vertices)
}

// Set replaces the triangles, three vertices each. Those beyond the capacity are left out.
func (m *Mesh) Set(vertices []Vertex3D) {
	m.set(Geometry{Vertices: vertices[:min(len(vertices), m.capacity)]})
}

// SetGeometry replaces the triangles. If it returns an error, the mesh is as it was.
func (m *Mesh) SetGeometry(g Geometry) error {
	switch {
	case max(len(g.Vertices), len(g.Indices)) > m.capacity:
		return fmt.Errorf("render: %d vertices and %d indices are more than the mesh's room for %d",
			len(g.Vertices), len(g.Indices), m.capacity)
	case len(g.UVs) != 0 && len(g.UVs) != len(g.Vertices):
		return fmt.Errorf("render: there are %d UVs for %d vertices", len(g.UVs), len(g.Vertices))
	case len(g.Indices) > 0 && int64(slices.Max(g.Indices)) >= int64(len(g.Vertices)):
		return errors.New("render: an index is past the last vertex")
	}
	m.set(g)
	return nil
}

func (m *Mesh) set(g Geometry) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.vertices = append(m.vertices[:0], g.Vertices...)
	m.uvs = append(m.uvs[:0], g.UVs...)
	m.indices = append(m.indices[:0], g.Indices...)
	m.centre, m.radius = boundsOf(g.Vertices)
	m.revision.Add(1)
}

// Bounds is a sphere that holds every vertex.
func (m *Mesh) Bounds() (centre mgl32.Vec3, radius float32) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.centre, m.radius
}

func boundsOf(vertices []Vertex3D) (centre mgl32.Vec3, radius float32) {
	if len(vertices) == 0 {
		return mgl32.Vec3{}, 0
	}
	low, high := vertices[0].Position, vertices[0].Position
	for i := range vertices {
		for axis, value := range &vertices[i].Position {
			low[axis] = min(low[axis], value)
			high[axis] = max(high[axis], value)
		}
	}
	return low.Add(high).Mul(0.5), high.Sub(low).Len() / 2
}

// AppendTo returns g with the mesh's vertices, UVs and indices appended as they are, and their revision.
func (m *Mesh) AppendTo(g Geometry) (_ Geometry, revision uint64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	g = Geometry{append(g.Vertices, m.vertices...), append(g.UVs, m.uvs...), append(g.Indices, m.indices...)}
	return g, m.Revision()
}
