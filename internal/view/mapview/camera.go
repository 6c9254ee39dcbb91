package mapview

import (
	"math"

	"tickmarch/render"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

// scales are the zoom levels, in pixels to a cell. Tiles are baked for each, so the map is crisp at all.
var scales = [...]float32{1, 1.5, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96}

// ZoomLevels is the number of zoom levels.
const ZoomLevels = len(scales)

const defaultZoom = 8

// Camera is where the map is seen from. The zero value follows the player at the default zoom.
type Camera struct {
	centre   sim.Pos
	panned   bool
	zoomed   bool
	zoom     int     // the level, less defaultZoom
	scale    float32 // on its way to the level's
	pivot    [2]float32
	viewport [2]float32
	margin   float32 // the pixels round the frame that may yet come into the picture
}

// Follow keeps the player in the middle until the camera is moved.
func (c *Camera) Follow() { c.panned = false }

// LookAt puts a point in the middle.
func (c *Camera) LookAt(p sim.Pos) {
	c.centre = p
	c.panned = true
}

// Pan moves the camera by so many pixels.
func (c *Camera) Pan(dx, dy float32) { c.LookAt(c.centre.Plus(c.span(dx, dy))) }

func (c *Camera) level() int { return c.zoom + defaultZoom }

// SetZoom goes to a level from 0 to ZoomLevels-1, about the middle.
func (c *Camera) SetZoom(level int) {
	c.zoomed = true
	c.zoom = min(max(level, 0), ZoomLevels-1) - defaultZoom
	c.pivot = [2]float32{}
}

// fitZoom makes the map grow with the interface on a large or dense screen, until a zoom is chosen.
func (c *Camera) fitZoom(interfaceScale float32) {
	if c.zoomed {
		return
	}
	c.zoom = 0
	for c.level() < ZoomLevels-1 && scales[c.level()+1] <= scales[defaultZoom]*interfaceScale {
		c.zoom++
	}
}

// Zoom goes in or out by a number of levels, about the middle.
func (c *Camera) Zoom(levels int) { c.SetZoom(c.level() + levels) }

// ZoomAt is Zoom about a pixel, unless the camera is following the player.
func (c *Camera) ZoomAt(levels int, x, y float32) {
	c.Zoom(levels)
	c.pivot = [2]float32{x - c.viewport[0]/2, y - c.viewport[1]/2}
}

func (c *Camera) span(dx, dy float32) sim.Vec {
	units := sim.CellUnits / float64(max(c.scale, 1))
	return sim.Vec{X: int32(int64(float64(dx) * units)), Y: int32(int64(float64(dy) * units))}
}

func (c *Camera) update(f *render.Frame, player sim.Pos, atOnce bool) {
	c.viewport = [2]float32{float32(f.Width), float32(f.Height)}
	goal := scales[c.level()]
	before := c.span(c.pivot[0], c.pivot[1])
	c.scale += (goal - c.scale) * 0.3
	if atOnce || c.scale < 1 || math.Abs(float64(c.scale/goal-1)) < 0.01 {
		c.scale = goal
	}
	after := c.span(c.pivot[0], c.pivot[1])
	c.centre = c.centre.Plus(sim.Vec{X: before.X - after.X, Y: before.Y - after.Y})
	if !c.panned {
		c.centre = player
	}
}

// corner is the pixel of the map, at the present scale, that the frame's top left shows.
// It is whole, so that tiles are drawn texel for pixel.
func (c *Camera) corner() (x, y float64) {
	pixels := float64(c.scale) / sim.CellUnits
	x, y = float64(c.centre.X)*pixels, float64(c.centre.Y)*pixels
	return math.Round(x - float64(c.viewport[0])/2), math.Round(y - float64(c.viewport[1])/2)
}

// Pixel is where a point is drawn. Of the map's repeats it takes the one nearest the middle.
func (c *Camera) Pixel(p sim.Pos) (x, y float32) {
	left, top := c.corner()
	way := c.centre.To(p)
	pixels := float64(c.scale) / sim.CellUnits
	east, south := float64(c.centre.X)+float64(way.X), float64(c.centre.Y)+float64(way.Y)
	return float32(east*pixels - left), float32(south*pixels - top)
}

// PosAt is the point of the map at a pixel.
func (c *Camera) PosAt(x, y float32) sim.Pos {
	return c.centre.Plus(c.span(x-c.viewport[0]/2, y-c.viewport[1]/2))
}

// area is the cells in sight or within so many pixels of it, and a margin for what is drawn around a point.
func (c *Camera) area(beyond float32) sim.Area {
	margin := 2 + int(math.Ceil(float64(beyond/c.scale)))
	left, top := c.corner()
	cells := func(pixels float64) int { return int(math.Floor(pixels / float64(c.scale))) }
	return sim.Area{
		X: cells(left) - margin, Y: cells(top) - margin,
		W: cells(float64(c.viewport[0])) + 2*margin + 1, H: cells(float64(c.viewport[1])) + 2*margin + 1,
	}
}

// sees reports whether a pixel is within a margin of the frame.
func (c *Camera) sees(x, y, margin float32) bool {
	margin += c.margin
	return x > -margin && y > -margin && x < c.viewport[0]+margin && y < c.viewport[1]+margin
}

// Circle takes the camera slowly round a place, for the title screen. It keeps that place out from behind the menu.
func (c *Camera) Circle(about sim.Pos, steps clock.Steps) {
	const (
		lap    = 180 * clock.StepsPerSecond
		radius = 22 * sim.CellUnits
	)
	sin, cos := math.Sincos(2 * math.Pi * float64(steps%lap) / lap)
	c.LookAt(about.Plus(sim.Vec{X: int32(-cos * radius), Y: int32(-sin * radius * 0.8)}))
}
