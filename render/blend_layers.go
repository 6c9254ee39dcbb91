package render

import "math"

// leapShare is of the frame's longer side. A pin that moves farther has jumped.
const leapShare = 0.25

// pixelMap takes one view's pixels to another's.
type pixelMap struct{ zoom, x, y float32 }

// pixelsTo maps the pixels of one view of a plane to those of another.
func (p Plane) pixelsTo(other Plane) pixelMap {
	if !(p.Scale > 0 && other.Scale > 0) {
		return pixelMap{zoom: 1}
	}
	x, y := (p.X-other.X)*other.Scale, (p.Y-other.Y)*other.Scale
	return pixelMap{float32(other.Scale / p.Scale), float32(x), float32(y)}
}

func (m pixelMap) apply(x, y float32) (float32, float32) { return x*m.zoom + m.x, y*m.zoom + m.y }

// plane moves each point along a straight line on the screen, so that the pivot of a zoom stands still.
// A pan goes by whole pixels, which keeps texels and letters crisp.
func (r lerp) plane(from, to Plane) (Plane, pixelMap) {
	whole := to.pixelsTo(from)
	if whole == (pixelMap{zoom: 1}) {
		return to, whole
	}
	m := pixelMap{r.number(whole.zoom, 1), r.number(whole.x, 0), r.number(whole.y, 0)}
	if whole.zoom == 1 {
		m.x, m.y = round(m.x), round(m.y)
	}
	to.Scale *= float64(m.zoom)
	to.X -= float64(m.x) / to.Scale
	to.Y -= float64(m.y) / to.Scale
	return to, m
}

func round(v float32) float32 { return float32(math.Round(float64(v))) }

func (b *Blender) blendLayers(from *Frame, back lerp) {
	f := &b.frame
	b.indexPins(from)
	forward := from.Plane.pixelsTo(f.Plane)
	var camera pixelMap
	f.Plane, camera = back.plane(from.Plane, f.Plane)
	leap := leapShare * float32(max(f.Width, f.Height))
	for i, s := range f.spans {
		switch s.hold {
		case onPlane:
			camera.move(f.spanned(i))
		case onPin:
			x, y := s.x, s.y
			if earlier, found := b.pins[s.id]; found {
				fromX, fromY := forward.apply(from.spans[earlier].x, from.spans[earlier].y)
				if max(fromX-x, x-fromX, fromY-y, y-fromY) < leap {
					x, y = back.number(fromX, x), back.number(fromY, y)
				}
			}
			x, y = camera.apply(x, y)
			pixelMap{1, x - s.x, y - s.y}.move(f.spanned(i))
		}
	}
}

func (b *Blender) indexPins(from *Frame) {
	if b.pins == nil {
		b.pins = map[uint64]int{}
	}
	clear(b.pins)
	for i, s := range from.spans {
		if s.id != 0 {
			b.pins[s.id] = i
		}
	}
}

func (m pixelMap) move(vertices []Vertex) {
	for i := range vertices {
		v := &vertices[i]
		v.X, v.Y = m.apply(v.X, v.Y)
	}
}
