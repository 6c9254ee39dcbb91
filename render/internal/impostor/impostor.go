// Package impostor paints small pictures of a model from all round, to be drawn in its place from far off.
package impostor

import (
	"image"
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

const (
	// Bearings is how many sides a model is painted from.
	Bearings = 8
	// MaxStills fill a texture of 4096 texels a side, which is the largest that Vulkan guarantees.
	MaxStills = (4096 / height) * stillsInARow

	width, height = 20, 32
	stillsInARow  = 12
	// elevation is the sine of the angle from which a model is seen, so that one that lies flat still shows.
	elevation = 0.2
)

// Triangle faces the side from which its corners run anticlockwise.
type Triangle struct {
	Corners [3]mgl32.Vec3
	Color   color.RGBA
}

// Still is one pose. Its first picture is seen from +x, and the rest follow anticlockwise.
type Still [Bearings]Picture

// Picture is stretched to fill its texels. Its sides are in the model's units, from the origin to the right and up.
type Picture struct {
	Left, Bottom, Width, Height float32
	UV                          mgl32.Vec2 // of its top left corner
}

// BearingOf is the picture to show to an eye that lies that way from the model.
func BearingOf(x, y float32) int {
	const tanSixteenth = 0.41421356
	bearing := 1
	if across, along := y*y, x*x; across < along*(tanSixteenth*tanSixteenth) {
		bearing = 0
	} else if along < across*(tanSixteenth*tanSixteenth) {
		bearing = 2
	}
	if x < 0 {
		bearing = Bearings/2 - bearing
	}
	if y < 0 {
		bearing = Bearings - bearing
	}
	return bearing % Bearings
}

// Atlas is the pictures side by side.
type Atlas struct {
	Image *image.RGBA
	next  int
	seen  []Triangle // those that face the eye, as x to the right, y up and z towards it
}

// NewAtlas has room for so many stills.
func NewAtlas(stills int) *Atlas {
	rows := (stills + stillsInARow - 1) / stillsInARow
	return &Atlas{Image: image.NewRGBA(image.Rect(0, 0, stillsInARow*Bearings*width, rows*height))}
}

// PictureSize is the share of the image that each picture takes.
func (a *Atlas) PictureSize() mgl32.Vec2 { return a.uvOf(image.Pt(width, height)) }

func (a *Atlas) uvOf(p image.Point) mgl32.Vec2 {
	return mgl32.Vec2{float32(p.X) / float32(a.Image.Rect.Dx()), float32(p.Y) / float32(a.Image.Rect.Dy())}
}

// Paint adds a still.
func (a *Atlas) Paint(triangles []Triangle) (still Still) {
	for bearing := range still {
		const inARow = stillsInARow * Bearings
		corner := image.Pt(a.next%inARow*width, a.next/inARow*height)
		a.next++
		a.project(triangles, bearing)
		still[bearing] = a.frame()
		still[bearing].UV = a.uvOf(corner)
		a.fill(&still[bearing], corner)
	}
	return still
}

func (a *Atlas) project(triangles []Triangle, bearing int) {
	sin64, cos64 := math.Sincos(2 * math.Pi * float64(bearing) / Bearings)
	sin, cos := float32(sin64), float32(cos64)
	a.seen = a.seen[:0]
	for _, t := range triangles {
		for i, p := range &t.Corners {
			near := p[0]*cos + p[1]*sin
			t.Corners[i] = mgl32.Vec3{p[1]*cos - p[0]*sin, p[2] - near*elevation, near + p[2]*elevation}
		}
		if c := &t.Corners; area(&c[0], &c[1], c[2][0], c[2][1]) > 0 {
			a.seen = append(a.seen, t)
		}
	}
}

// area is twice that of a triangle, and is positive if the point lies to the left of the edge.
func area(from, to *mgl32.Vec3, x, y float32) float32 {
	return (to[0]-from[0])*(y-from[1]) - (to[1]-from[1])*(x-from[0])
}

// frame leaves a clear texel all round, so that filtering takes nothing from a neighbour.
func (a *Atlas) frame() Picture {
	if len(a.seen) == 0 {
		return Picture{}
	}
	low, high := a.seen[0].Corners[0], a.seen[0].Corners[0]
	for i := range a.seen {
		for _, p := range &a.seen[i].Corners {
			low[0], high[0] = min(low[0], p[0]), max(high[0], p[0])
			low[1], high[1] = min(low[1], p[1]), max(high[1], p[1])
		}
	}
	wide, tall := (high[0]-low[0])/(width-2), (high[1]-low[1])/(height-2)
	return Picture{Left: low[0] - wide, Bottom: low[1] - tall, Width: wide * width, Height: tall * height}
}

// fill gives each texel the colour of the nearest triangle that covers its middle.
func (a *Atlas) fill(p *Picture, corner image.Point) {
	var nearest [height][width]float32
	for _, t := range a.seen {
		c := &t.Corners
		for i := range c {
			c[i][0] = (c[i][0]-p.Left)/p.Width*width - 0.5
			c[i][1] = (c[i][1]-p.Bottom)/p.Height*height - 0.5
		}
		whole := area(&c[0], &c[1], c[2][0], c[2][1])
		left, right := within(c, 0, width)
		bottom, top := within(c, 1, height)
		for y := bottom; y <= top; y++ {
			for x := left; x <= right; x++ {
				first := area(&c[1], &c[2], float32(x), float32(y))
				second := area(&c[2], &c[0], float32(x), float32(y))
				third := whole - first - second
				if first < 0 || second < 0 || third < 0 {
					continue
				}
				near := (first*c[0][2] + second*c[1][2] + third*c[2][2]) / whole
				texel := a.Image.Pix[a.Image.PixOffset(corner.X+x, corner.Y+height-1-y):][:4]
				if texel[3] == 0 || near > nearest[y][x] {
					nearest[y][x] = near
					copy(texel, []byte{t.Color.R, t.Color.G, t.Color.B, 255})
				}
			}
		}
	}
}

// within is the first and the last texel that a triangle may cover along an axis.
func within(c *[3]mgl32.Vec3, axis, size int) (first, last int) {
	low, high := min(c[0][axis], c[1][axis], c[2][axis]), max(c[0][axis], c[1][axis], c[2][axis])
	return min(max(int(low)+1, 1), size), min(int(high), size-2)
}
