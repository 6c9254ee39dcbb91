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

// NewTexture returns a texture that holds a copy of src.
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
