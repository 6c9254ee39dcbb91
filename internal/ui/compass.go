package ui

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/internal/art/geom"
	"tickmarch/internal/art/icons"
	"tickmarch/internal/art/paint"
	"tickmarch/internal/view"
	"tickmarch/render"
	"tickmarch/sim"
)

const (
	// compassSpan is the angle from one end of the strip to the other.
	compassSpan = math.Pi
	// mostCompassParties keeps a crowd from hiding the bearings.
	mostCompassParties = 6
	// settlementRange is how far off a settlement is marked, in tiles.
	settlementRange = 8 * cellTiles
	// squareRadius is how near its middle has no bearing worth showing.
	squareRadius = 60
	cellTiles    = sim.CellUnits / sim.TileUnits
)

// Surroundings is what the compass marks.
type Surroundings struct {
	Parties    []view.Sighting // nearest first
	Settlement bool            // whether one is near
	Way        mgl32.Vec2      // to the nearest, in tiles east and north
}

func surroundings(w *sim.Reader, v *view.View) Surroundings {
	s := Surroundings{Parties: v.NearbyParties()}
	nearest := float32(settlementRange)
	player := w.Player().Pos
	for i := range w.Map().Settlements() {
		_, cell := w.Map().Settlement(i)
		if way := geom.Offset(player.To(cell.Centre()), 0).Vec2(); way.LenSqr() < nearest*nearest {
			nearest = way.Len()
			s.Settlement = true
			s.Way = way
		}
	}
	return s
}

// compass is a strip of bearings, with the player's own in the middle.
type compass struct {
	*canvas
	strip render.Rect
	yaw   float32
}

// along is the pixel of a bearing. One that lies behind is held at the nearer end.
func (c *compass) along(bearing float64) (x float32, ahead bool) {
	share := float32(math.Remainder(float64(c.yaw)-bearing, 2*math.Pi) / compassSpan)
	return c.strip.X + c.strip.W*(0.5+mgl32.Clamp(share, -0.5, 0.5)), share > -0.5 && share < 0.5
}

func bearingOf(way mgl32.Vec2) float64 { return math.Atan2(float64(way.Y()), float64(way.X())) }

// drawCompass comes after the other panels, and is left out sooner than hang over the middle of the picture.
func drawCompass(c *canvas, s *Status) {
	letters := c.kit.Strong.Height() + c.px(2)
	box := render.Rect{Y: c.pad, W: min(c.px(340), whole(c.width*0.36)), H: letters + c.px(20)}
	box.X = whole((c.width - box.W) / 2)
	if i := firstOverlap(c.panels, box); i >= 0 && c.panels[i].X > box.X {
		box.X = max(c.panels[i].X-box.W-c.pad, 0)
	}
	box = c.slidePast(box, down, c.panels)
	if box.Y+box.H > c.height*0.45 {
		return
	}
	box, ok := c.place(box, down)
	if !ok {
		return
	}
	c.frame.Fill(box, panelColor.WithAlpha(0.6))
	dial := compass{c, inset(box, c.px(14), 0), geom.Yaw(s.Avatar.Facing)}
	c.frame.Fill(render.Rect{X: whole(box.X + box.W/2 - c.px(1)), Y: box.Y, W: c.px(2), H: c.px(3)}, gold)
	dial.drawBearings(box.Y+c.px(2), letters-c.px(2))
	dial.drawMarks(&s.Near, box.Y+letters+c.px(9))
}

func (c *compass) drawBearings(top, height float32) {
	const ticks = 16
	for tick := range ticks {
		x, ahead := c.along(float64(tick) * 2 * math.Pi / ticks)
		switch {
		case !ahead:
		case tick%4 == 0:
			name := c.line().s("ENWS"[tick/4:][:1])
			c.frame.Text(c.kit.Strong, x-c.kit.Strong.Width(name)/2, top, name, ink)
		default:
			length := height / float32(2+tick%2*2)
			c.frame.Fill(render.Rect{X: whole(x), Y: whole(top + (height-length)/2), W: 1, H: whole(length)}, faint)
		}
	}
}

// drawMarks draws the nearest last and largest.
func (c *compass) drawMarks(near *Surroundings, y float32) {
	mark := func(icon icons.Icon, way mgl32.Vec2, tint paint.RGB) {
		x, ahead := c.along(bearingOf(way))
		opacity := float32(0.45)
		if ahead {
			opacity = 1
		}
		c.kit.Icon(c.frame, icon, x, y, c.px(18-6*min(way.Len()/(2*cellTiles), 1)), tint.WithAlpha(opacity))
	}
	if near.Settlement && near.Way.Len() > squareRadius {
		mark(icons.Ring, near.Way, paint.Gold)
	}
	for i := min(len(near.Parties), mostCompassParties) - 1; i >= 0; i-- {
		if p := &near.Parties[i]; p.Camping {
			mark(icons.Camp, p.Way, paint.PartyColors[p.Kind].Mix(paint.White, 0.2))
		} else {
			mark(icons.OfParty(p.Kind), p.Way, paint.White)
		}
	}
}
