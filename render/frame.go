// Package render describes what to draw, as plain data.
//
// A [Frame] is an optional depth-tested [Scene] and then 2D layers in the order
// they were added. Reuse one frame: after [Frame.Reset] it keeps its memory, so
// steady drawing allocates nothing. Colours are sRGB values with premultiplied
// alpha, as in [color.RGBA]; one with alpha 0 adds light.
package render

import (
	"image"
	"image/color"
	"time"
)

// Rect is a rectangle in pixels, with y pointing down.
type Rect struct{ X, Y, W, H float32 }

// Contains reports whether the point lies in r.
func (r Rect) Contains(x, y float32) bool {
	return x >= r.X && y >= r.Y && x < r.X+r.W && y < r.Y+r.H
}

// Effect is how a batch's pixels are worked out.
type Effect uint8

// The effects. The crisp ones take the nearest texel, at about half the cost on
// a software device.
const (
	Flat   Effect = iota // the vertex colour, blended
	Crisp                // texture times colour, blended
	Smooth               // the same, filtered
	// CrispGround is opaque. The texture's alpha is the phase of a ripple, or 0
	// for dry land; the colour tints, and its alpha is the saturation kept.
	CrispGround
	SmoothGround // the same, filtered
)

// Vertex is a corner of a 2D triangle. X and Y are pixels; U and V run from 0 to 1.
type Vertex struct {
	X, Y, U, V float32
	Color      color.RGBA
}

// Batch is a run of a frame's vertices that is drawn in one call.
type Batch struct {
	Effect  Effect
	Texture *Texture // nil for Flat
	Count   int
}

// AnimationPeriod is the number of seconds after which ripples, waves and wind repeat.
const AnimationPeriod = 64

// Frame is one picture.
type Frame struct {
	Width, Height int
	Clear         color.RGBA
	Seconds       float32 // the shaders' animation clock, which repeats every AnimationPeriod
	Scene         Scene
	Vertices      []Vertex
	Batches       []Batch

	// Shot, unless it is zero, is the same in frames that follow on from one another. A [Blender] blends no others.
	Shot  uint64
	Plane Plane
	spans []span

	// InputAt is when the newest input that the picture includes came, on the clock of package pacing, or zero.
	// It stays the same from frame to frame until more comes. A picture between frames has its own.
	InputAt time.Duration
	// Look is the movement that the frame includes. If Late is set, a [Blender] shows the rest of its movement at once.
	Look Look
	Late *LateLook
}

// Reset empties the frame for a picture of the given size.
func (f *Frame) Reset(width, height int) {
	f.CopyFrom(&Frame{Width: width, Height: height, Clear: color.RGBA{A: 255}, Seconds: f.Seconds})
}

// CopyFrom makes f a copy of src that shares only its textures and meshes.
func (f *Frame) CopyFrom(src *Frame) {
	f.Width = src.Width
	f.Height = src.Height
	f.Clear = src.Clear
	f.Seconds = src.Seconds
	f.Scene.copyFrom(&src.Scene)
	f.Vertices = append(f.Vertices[:0], src.Vertices...)
	f.Batches = append(f.Batches[:0], src.Batches...)
	f.Shot = src.Shot
	f.Plane = src.Plane
	f.InputAt = src.InputAt
	f.Look = src.Look
	f.Late = src.Late
	f.spans = append(f.spans[:0], src.spans...)
}

// Fill adds a rectangle of one colour.
func (f *Frame) Fill(r Rect, c color.RGBA) { f.quad(Flat, nil, r, Rect{}, c) }

// Sprite adds the src part of a texture, stretched over dst, filtered and tinted. Nothing
// outside src shows. A negative width or height of dst mirrors it.
func (f *Frame) Sprite(t *Texture, src image.Rectangle, dst Rect, tint color.RGBA) {
	f.Blit(Smooth, t, rectOf(src), dst, tint)
}

// Blit is Sprite with a choice of effect, and src in fractional texels.
func (f *Frame) Blit(effect Effect, t *Texture, src, dst Rect, tint color.RGBA) {
	w, h := t.Size()
	u, v := 1/float32(w), 1/float32(h)
	f.quad(effect, t, dst, Rect{src.X * u, src.Y * v, src.W * u, src.H * v}, tint)
}

func rectOf(r image.Rectangle) Rect {
	return Rect{float32(r.Min.X), float32(r.Min.Y), float32(r.Dx()), float32(r.Dy())}
}

func (f *Frame) quad(effect Effect, t *Texture, r, uv Rect, c color.RGBA) {
	// Asked this way round, a rectangle with a NaN is out of sight too.
	margin := f.margin()
	inSight := min(r.X, r.X+r.W) < float32(f.Width)+margin && min(r.Y, r.Y+r.H) < float32(f.Height)+margin &&
		max(r.X, r.X+r.W) > -margin && max(r.Y, r.Y+r.H) > -margin
	if !inSight {
		return
	}
	topLeft := Vertex{r.X, r.Y, uv.X, uv.Y, c}
	topRight := Vertex{r.X + r.W, r.Y, uv.X + uv.W, uv.Y, c}
	bottomLeft := Vertex{r.X, r.Y + r.H, uv.X, uv.Y + uv.H, c}
	bottomRight := Vertex{r.X + r.W, r.Y + r.H, uv.X + uv.W, uv.Y + uv.H, c}
	f.Vertices = append(f.Vertices, topLeft, topRight, bottomRight, topLeft, bottomRight, bottomLeft)

	if last := len(f.Batches) - 1; last >= 0 && f.Batches[last].Effect == effect && f.Batches[last].Texture == t {
		f.Batches[last].Count += 6
		return
	}
	f.Batches = append(f.Batches, Batch{effect, t, 6})
}
