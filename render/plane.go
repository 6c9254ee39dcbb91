package render

import "github.com/go-gl/mathgl/mgl32"

// Plane is how a frame sees a flat world, such as a map. The zero value has none, and its pixels are its world.
type Plane struct {
	X, Y  float64 // the point of the world at the top left corner
	Scale float64 // pixels to a unit of the world
	// Margin is how many pixels outside the frame a rectangle is still kept. A frame that is blended
	// with the one before shows a part of what that one saw, so its ground has to reach as far.
	Margin float32
	// Ground is the pixels that the frame's ground covers. Unless it is zero, a late drag stops at its edge.
	Ground Rect
}

// hold is what vertices keep their place on.
type hold uint8

const (
	onScreen hold = iota
	onPlane
	onPin
	inScene
)

// span is the vertices from first up to the next span's.
type span struct {
	first int
	hold  hold
	id    uint64
	x, y  float32
	at    mgl32.Vec3 // in the scene
}

// Lay makes what is added next a part of the Plane, which a [Blender] pans and zooms.
func (f *Frame) Lay() { f.beginSpan(span{hold: onPlane}) }

// Pin makes what is added next follow the point of the Plane at a pixel, and keep its size.
// An id other than zero names a thing that moves, whose way from the frame before is blended too.
func (f *Frame) Pin(id uint64, x, y float32) { f.beginSpan(span{hold: onPin, id: id, x: x, y: y}) }

// PinInScene makes what is added next follow a point of the Scene, whose ViewProjection must be set. It returns
// the point's pixel. What follows is kept even if it is out of sight, since the camera may yet turn to it.
func (f *Frame) PinInScene(id uint64, at mgl32.Vec3) (x, y float32) {
	x, y = f.pixelOf(at)
	f.beginSpan(span{hold: inScene, id: id, x: x, y: y, at: at})
	return x, y
}

// farOff is a distance in pixels that is outside any frame, and at which a float32 is still fine enough.
const farOff = 1 << 15

func (f *Frame) pixelOf(at mgl32.Vec3) (x, y float32) {
	clip := f.Scene.ViewProjection.Mul4x1(at.Vec4(1))
	if clip.Z() <= -clip.W() { // nearer than the near plane, or behind
		return -farOff, -farOff
	}
	x = (1 + clip.X()/clip.W()) * float32(f.Width) / 2
	y = (1 - clip.Y()/clip.W()) * float32(f.Height) / 2
	return mgl32.Clamp(x, -farOff, farOff), mgl32.Clamp(y, -farOff, farOff)
}

// margin is how far outside the frame the next rectangle is kept.
func (f *Frame) margin() float32 {
	if last := len(f.spans) - 1; last >= 0 && f.spans[last].hold == inScene {
		return 2 * farOff
	}
	return f.Plane.Margin
}

// Unpin makes what is added next stay where it is on the screen, as it does after Reset.
func (f *Frame) Unpin() { f.beginSpan(span{}) }

func (f *Frame) beginSpan(s span) {
	s.first = len(f.Vertices)
	if last := len(f.spans) - 1; last >= 0 && f.spans[last].first == s.first {
		f.spans = f.spans[:last]
	}
	f.spans = append(f.spans, s)
}

// spanned is the vertices of a span. The caller may have cut some off since.
func (f *Frame) spanned(i int) []Vertex {
	end := len(f.Vertices)
	if i+1 < len(f.spans) {
		end = min(end, f.spans[i+1].first)
	}
	return f.Vertices[min(f.spans[i].first, end):end]
}
