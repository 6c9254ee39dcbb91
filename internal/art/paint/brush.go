package paint

import (
	"image"

	"tickmarch/internal/art/mathf"
)

// Brush paints smooth-edged shapes on an image, in coordinates of its own. It allocates nothing.
type Brush struct {
	Canvas *image.RGBA
	Origin Point   // the pixel of the brush's 0, 0
	Unit   float32 // pixels to one of its units
	Alpha  float32 // what full cover leaves in the alpha channel
}

// BrushIn returns a brush for one cell of an atlas. Its origin is centred, and a share of the way down the cell.
func BrushIn(atlas *image.RGBA, cell image.Rectangle, down, unit float32) Brush {
	side := float32(cell.Dx())
	origin := Point{float32(cell.Min.X) + side/2, float32(cell.Min.Y) + side*down}
	return Brush{Canvas: atlas.SubImage(cell).(*image.RGBA), Origin: origin, Unit: unit, Alpha: 1}
}

// At returns a brush with its origin at p and its unit scaled.
func (b Brush) At(p Point, size float32) Brush {
	b.Origin = b.Pixel(p)
	b.Unit *= size
	return b
}

func (b Brush) Pixel(p Point) Point { return Point{b.Origin.X + p.X*b.Unit, b.Origin.Y + p.Y*b.Unit} }

// Shows reports whether anything within so many units of the origin is on the canvas.
func (b Brush) Shows(reach float32) bool {
	x, y := mathf.Floor(b.Origin.X), mathf.Floor(b.Origin.Y)
	r := int(reach*b.Unit) + 2
	return image.Rect(x-r, y-r, x+r, y+r).Overlaps(b.Canvas.Rect)
}

// Fill paints the pixels between two corners by their distance outside a shape.
func (b Brush) Fill(low, high Point, c RGB, opacity float32, outside func(x, y float32) float32) {
	box := image.Rect(mathf.Floor(low.X), mathf.Floor(low.Y), mathf.Floor(high.X)+2, mathf.Floor(high.Y)+2)
	box = box.Intersect(b.Canvas.Rect)
	ink := [4]float32{mathf.Clamp01(c.R) * 255, mathf.Clamp01(c.G) * 255, mathf.Clamp01(c.B) * 255, b.Alpha * 255}
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			cover := mathf.Clamp01(0.5-outside(float32(x)+0.5, float32(y)+0.5)) * opacity
			if cover == 0 {
				continue
			}
			pixel := b.Canvas.Pix[b.Canvas.PixOffset(x, y):][:4]
			for i, v := range ink {
				pixel[i] = uint8(mathf.Lerp(float32(pixel[i]), v, cover) + 0.5)
			}
		}
	}
}

func (b Brush) Oval(centre Point, rx, ry float32, c RGB, opacity float32) {
	p := b.Pixel(centre)
	rx, ry = rx*b.Unit, ry*b.Unit
	least := min(rx, ry)
	b.Fill(Point{p.X - rx, p.Y - ry}, Point{p.X + rx, p.Y + ry}, c, opacity, func(x, y float32) float32 {
		dx, dy := (x-p.X)/rx, (y-p.Y)/ry
		return (mathf.Sqrt(dx*dx+dy*dy) - 1) * least
	})
}

func (b Brush) Disc(centre Point, radius float32, c RGB) { b.Oval(centre, radius, radius, c, 1) }

// Line has round ends.
func (b Brush) Line(from, to Point, width float32, c RGB) {
	p := b.Pixel(from)
	q := b.Pixel(to)
	r := width * b.Unit / 2
	dx, dy := q.X-p.X, q.Y-p.Y
	inverse := 1 / (dx*dx + dy*dy + 1e-6)
	low, high := Point{min(p.X, q.X) - r - 1, min(p.Y, q.Y) - r - 1}, Point{max(p.X, q.X) + r, max(p.Y, q.Y) + r}
	b.Fill(low, high, c, 1, func(x, y float32) float32 {
		t := mathf.Clamp01(((x-p.X)*dx + (y-p.Y)*dy) * inverse)
		x, y = x-p.X-t*dx, y-p.Y-t*dy
		return mathf.Sqrt(x*x+y*y) - r
	})
}

// Curve bends from one point to another, drawn towards a third.
func (b Brush) Curve(from, via, to Point, width float32, c RGB) {
	pieces := min(int(b.Unit/6)+1, 5)
	for i, last := 1, from; i <= pieces; i++ {
		t := float32(i) / float32(pieces)
		next := from.Mix(via, t).Mix(via.Mix(to, t), t)
		b.Line(last, next, width, c)
		last = next
	}
}

// Polygon takes up to nine corners of a convex shape, clockwise.
func (b Brush) Polygon(c RGB, corners ...Point) {
	var edges [9]struct{ nx, ny, offset float32 }
	low, high := b.Pixel(corners[0]), b.Pixel(corners[0])
	for i := range corners {
		p, q := b.Pixel(corners[i]), b.Pixel(corners[(i+1)%len(corners)])
		low, high = Point{min(low.X, p.X), min(low.Y, p.Y)}, Point{max(high.X, p.X), max(high.Y, p.Y)}
		length := mathf.Sqrt((q.X-p.X)*(q.X-p.X)+(q.Y-p.Y)*(q.Y-p.Y)) + 1e-6
		e := &edges[i]
		e.nx, e.ny = (q.Y-p.Y)/length, (p.X-q.X)/length
		e.offset = e.nx*p.X + e.ny*p.Y
	}
	b.Fill(low, high, c, 1, func(x, y float32) float32 {
		furthest := float32(-1)
		for _, e := range edges[:len(corners)] {
			if d := e.nx*x + e.ny*y - e.offset; d > furthest {
				furthest = d
			}
		}
		return furthest
	})
}

func (b Brush) Box(left, top, right, bottom float32, c RGB) {
	b.Polygon(c, Point{left, top}, Point{right, top}, Point{right, bottom}, Point{left, bottom})
}
