package art

import "image"

// brush paints smooth-edged shapes on an image, in coordinates of its own. It allocates nothing.
type brush struct {
	canvas *image.RGBA
	origin point   // the pixel of the brush's 0, 0
	unit   float32 // pixels to one of its units
	alpha  float32 // what full cover leaves in the alpha channel
}

// at returns a brush with its origin at p and its unit scaled.
func (b brush) at(p point, size float32) brush {
	b.origin = b.pixel(p)
	b.unit *= size
	return b
}

func (b brush) pixel(p point) point { return point{b.origin.x + p.x*b.unit, b.origin.y + p.y*b.unit} }

// shows reports whether anything within so many units of the origin is on the canvas.
func (b brush) shows(reach float32) bool {
	x, y := floor(b.origin.x), floor(b.origin.y)
	r := int(reach*b.unit) + 2
	return image.Rect(x-r, y-r, x+r, y+r).Overlaps(b.canvas.Rect)
}

// fill paints the pixels between two corners by their distance outside a shape.
func (b brush) fill(low, high point, c RGB, opacity float32, outside func(x, y float32) float32) {
	box := image.Rect(floor(low.x), floor(low.y), floor(high.x)+2, floor(high.y)+2).Intersect(b.canvas.Rect)
	paint := [4]float32{clamp01(c.R) * 255, clamp01(c.G) * 255, clamp01(c.B) * 255, b.alpha * 255}
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			cover := clamp01(0.5-outside(float32(x)+0.5, float32(y)+0.5)) * opacity
			if cover == 0 {
				continue
			}
			pixel := b.canvas.Pix[b.canvas.PixOffset(x, y):][:4]
			for i, v := range paint {
				pixel[i] = uint8(lerp(float32(pixel[i]), v, cover) + 0.5)
			}
		}
	}
}

func (b brush) oval(centre point, rx, ry float32, c RGB, opacity float32) {
	p := b.pixel(centre)
	rx, ry = rx*b.unit, ry*b.unit
	least := min(rx, ry)
	b.fill(point{p.x - rx, p.y - ry}, point{p.x + rx, p.y + ry}, c, opacity, func(x, y float32) float32 {
		dx, dy := (x-p.x)/rx, (y-p.y)/ry
		return (sqrt(dx*dx+dy*dy) - 1) * least
	})
}

func (b brush) disc(centre point, radius float32, c RGB) { b.oval(centre, radius, radius, c, 1) }

// line has round ends.
func (b brush) line(from, to point, width float32, c RGB) {
	p := b.pixel(from)
	q := b.pixel(to)
	r := width * b.unit / 2
	dx, dy := q.x-p.x, q.y-p.y
	inverse := 1 / (dx*dx + dy*dy + 1e-6)
	b.fill(point{min(p.x, q.x) - r - 1, min(p.y, q.y) - r - 1}, point{max(p.x, q.x) + r, max(p.y, q.y) + r}, c, 1, func(x, y float32) float32 {
		t := clamp01(((x-p.x)*dx + (y-p.y)*dy) * inverse)
		x, y = x-p.x-t*dx, y-p.y-t*dy
		return sqrt(x*x+y*y) - r
	})
}

// curve bends from one point to another, drawn towards a third.
func (b brush) curve(from, via, to point, width float32, c RGB) {
	pieces := min(int(b.unit/6)+1, 5)
	for i, last := 1, from; i <= pieces; i++ {
		t := float32(i) / float32(pieces)
		next := point{lerp(lerp(from.x, via.x, t), lerp(via.x, to.x, t), t), lerp(lerp(from.y, via.y, t), lerp(via.y, to.y, t), t)}
		b.line(last, next, width, c)
		last = next
	}
}

// polygon takes up to nine corners of a convex shape, clockwise.
func (b brush) polygon(c RGB, corners ...point) {
	var edges [9]struct{ nx, ny, offset float32 }
	low, high := b.pixel(corners[0]), b.pixel(corners[0])
	for i := range corners {
		p, q := b.pixel(corners[i]), b.pixel(corners[(i+1)%len(corners)])
		low, high = point{min(low.x, p.x), min(low.y, p.y)}, point{max(high.x, p.x), max(high.y, p.y)}
		length := sqrt((q.x-p.x)*(q.x-p.x)+(q.y-p.y)*(q.y-p.y)) + 1e-6
		e := &edges[i]
		e.nx, e.ny = (q.y-p.y)/length, (p.x-q.x)/length
		e.offset = e.nx*p.x + e.ny*p.y
	}
	b.fill(low, high, c, 1, func(x, y float32) float32 {
		furthest := float32(-1)
		for _, e := range edges[:len(corners)] {
			if d := e.nx*x + e.ny*y - e.offset; d > furthest {
				furthest = d
			}
		}
		return furthest
	})
}

func (b brush) box(left, top, right, bottom float32, c RGB) {
	b.polygon(c, point{left, top}, point{right, top}, point{right, bottom}, point{left, bottom})
}
