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

// maxTexels is a gigabyte's worth. An image may claim far more: an image.Uniform has no end.
const maxTexels = 1 << 28

// NewTexture returns a texture that holds a copy of src. If src is nil, empty or over
// 2^28 pixels, the texture is empty, and a renderer refuses a frame that uses it.
func NewTexture(src image.Image) *Texture {
	if src == nil || !fits(src.Bounds().Size()) {
		src = new(image.RGBA)
	}
	t := &Texture{image: image.NewRGBA(image.Rectangle{Max: src.Bounds().Size()})}
	t.id = lastID.Add(1)
	t.Edit(func(dst *image.RGBA) { draw.Draw(dst, dst.Rect, src, src.Bounds().Min, draw.Src) })
	return t
}

func fits(size image.Point) bool {
	return min(size.X, size.Y) >= 0 && size.X <= maxTexels/max(size.Y, 1)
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
	if paint == nil || t.image == nil {
		return
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	paint(t.image)
	t.revision.Add(1)
}

// CopyTo copies the pixels, four bytes each, and returns their revision.
func (t *Texture) CopyTo(dst []byte) (revision uint64) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.image != nil {
		copy(dst, t.image.Pix)
	}
	return t.Revision()
}
