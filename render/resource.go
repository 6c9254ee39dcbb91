package render

import (
	"image"
	"image/draw"
	"sync"
	"sync/atomic"
)

var lastID atomic.Uint64

// resource names a CPU copy by ID and revision. A renderer uploads whatever
// revision it lacks, so a dropped frame or a lost device loses nothing. The lock
// lets one goroutine edit while another draws.
type resource struct {
	id       uint64
	revision atomic.Uint64
	mu       sync.Mutex
}

// ID is unique among all textures and meshes.
func (r *resource) ID() uint64 { return r.id }

// Revision rises with every change.
func (r *resource) Revision() uint64 { return r.revision.Load() }

// Texture is an image of fixed size. It is safe for concurrent use, and needs no freeing.
type Texture struct {
	resource
	image *image.RGBA
}

// NewTexture returns a texture that holds a copy of src, which must not be empty.
func NewTexture(src image.Image) *Texture {
	t := &Texture{image: image.NewRGBA(image.Rectangle{Max: src.Bounds().Size()})}
	t.id = lastID.Add(1)
	t.Edit(func(dst *image.RGBA) { draw.Draw(dst, dst.Rect, src, src.Bounds().Min, draw.Src) })
	return t
}

// Size is the width and height in texels. They are 0 unless NewTexture made the texture.
func (t *Texture) Size() (w, h int) {
	if t == nil || t.image == nil {
		return 0, 0
	}
	return t.image.Rect.Dx(), t.image.Rect.Dy()
}

// Edit lets paint change the pixels. Paint must not keep or resize the image.
func (t *Texture) Edit(paint func(*image.RGBA)) {
	t.mu.Lock()
	defer t.mu.Unlock()
	paint(t.image)
	t.revision.Add(1)
}

// CopyTo copies the pixels, four bytes each, and returns their revision.
func (t *Texture) CopyTo(dst []byte) (revision uint64) {
	t.mu.Lock()
	defer t.mu.Unlock()
	copy(dst, t.image.Pix)
	return t.Revision()
}

// Mesh is a list of lit triangles. It is safe for concurrent use, and needs no freeing.
type Mesh struct {
	resource
	capacity int
	vertices []Vertex3D
}

// NewMesh returns an empty mesh with room for so many triangles, and at least one.
func NewMesh(triangles int) *Mesh {
	m := &Mesh{capacity: 3 * max(triangles, 1)}
	m.id = lastID.Add(1)
	m.vertices = make([]Vertex3D, 0, m.capacity)
	return m
}

// Capacity is the most vertices that the mesh can hold.
func (m *Mesh) Capacity() int { return m.capacity }

// Len is the number of vertices that the mesh holds.
func (m *Mesh) Len() int {
	m.mu.Lock()
	defer m.mu.Unlock()
	return len(m.vertices)
}

// Set replaces the triangles, three vertices each. Those beyond the capacity are left out.
func (m *Mesh) Set(vertices []Vertex3D) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.vertices = append(m.vertices[:0], vertices[:min(len(vertices), m.capacity)]...)
	m.revision.Add(1)
}

// CopyTo copies the vertices, and returns their number and revision.
func (m *Mesh) CopyTo(dst []Vertex3D) (n int, revision uint64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return copy(dst, m.vertices), m.Revision()
}
