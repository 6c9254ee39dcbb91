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

// camera maps the later frame's pixels to the picture's. It moves each point along a straight line on the screen,
// so that the pivot of a zoom stands still. A pan goes by whole pixels, which keeps texels and letters crisp.
func (r lerp) camera(from Plane, to *Frame, late lateness) pixelMap {
	if !(to.Plane.Scale > 0) {
		return pixelMap{zoom: 1}
	}
	whole := to.Plane.pixelsTo(from)
	m := pixelMap{
		zoom: r.number(whole.zoom, 1),
		x:    r.number(whole.x+float32(late.from.DragX), float32(late.to.DragX)),
		y:    r.number(whole.y+float32(late.from.DragY), float32(late.to.DragY)),
	}
	if whole.zoom == 1 {
		m.x, m.y = round(m.x), round(m.y)
	}
	if ground := to.Plane.Ground; ground != (Rect{}) && late != (lateness{}) {
		m.x = min(max(m.x, float32(to.Width)-(ground.X+ground.W)*m.zoom), -ground.X*m.zoom)
		m.y = min(max(m.y, float32(to.Height)-(ground.Y+ground.H)*m.zoom), -ground.Y*m.zoom)
	}
	return m
}

// seenBy is the plane after its pixels have been mapped.
func (p Plane) seenBy(m pixelMap) Plane {
	if m != (pixelMap{zoom: 1}) {
		p.Scale *= float64(m.zoom)
		p.X -= float64(m.x) / p.Scale
		p.Y -= float64(m.y) / p.Scale
	}
	return p
}

func round(v float32) float32 { return float32(math.Round(float64(v))) }

// blendLayers comes after the scene is blended, and before the Plane is.
func (b *Blender) blendLayers(f, from *Frame, p sceneLerp, camera pixelMap) {
	b.indexPins(from)
	forward := from.Plane.pixelsTo(f.Plane)
	leap := leapShare * float32(max(f.Width, f.Height))
	for i := range f.spans {
		s := &f.spans[i]
		earlier, found := b.pins[s.id]
		x, y := s.x, s.y
		switch s.hold {
		case onScreen:
			continue
		case onPlane:
			camera.move(f.spanned(i))
			continue
		case onPin:
			if found {
				fromX, fromY := forward.apply(from.spans[earlier].x, from.spans[earlier].y)
				if max(fromX-x, x-fromX, fromY-y, y-fromY) < leap {
					x, y = p.number(fromX, x), p.number(fromY, y)
				}
			}
			x, y = camera.apply(x, y)
		case inScene:
			if found {
				s.at = p.moving(from.spans[earlier].at, s.at)
			} else {
				s.at = p.still(s.at)
			}
			x, y = f.pixelOf(s.at)
		}
		pixelMap{1, x - s.x, y - s.y}.move(f.spanned(i))
		s.x, s.y = x, y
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
