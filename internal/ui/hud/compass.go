package hud

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/internal/art/geom"
	"tickmarch/internal/art/icons"
	"tickmarch/internal/art/paint"
	"tickmarch/internal/ui/canvas"
	"tickmarch/internal/ui/text"
	"tickmarch/internal/view"
	"tickmarch/sim"
)

const (
	cellTiles          = sim.CellUnits / sim.TileUnits
	compassSpan        = math.Pi       // the angle from one end of the strip to the other
	mostCompassParties = 6             // so that a crowd does not hide the bearings
	settlementRange    = 8 * cellTiles // how far off a settlement is marked
	squareRadius       = 60            // how many tiles from its middle its bearing is not worth showing
)

// Surroundings is what the compass marks.
type Surroundings struct {
	Parties    []view.Sighting // nearest first
	Settlement mgl32.Vec2      // the way to the nearest, in tiles east and north; zero if none is near
}

func surroundings(w *sim.Reader, v *view.View) Surroundings {
	s := Surroundings{Parties: v.NearbyParties()}
	player, nearest := w.Player().Pos, float32(settlementRange)
	for i := range w.Map().Settlements() {
		_, cell := w.Map().Settlement(i)
		if way := geom.Offset(player.To(cell.Centre()), 0).Vec2(); way.LenSqr() < nearest*nearest {
			s.Settlement, nearest = way, way.Len()
		}
	}
	return s
}

// compass is a strip of bearings, with the player's own in the middle.
type compass struct {
	strip canvas.Rect
	yaw   float32
}

// along is the pixel of a bearing. One that lies behind is held at the nearer end.
func (d compass) along(bearing float64) (x float32, ahead bool) {
	share := float32(math.Remainder(float64(d.yaw)-bearing, 2*math.Pi) / compassSpan)
	return d.strip.X + d.strip.W*(0.5+mgl32.Clamp(share, -0.5, 0.5)), share > -0.5 && share < 0.5
}

func bearingOf(way mgl32.Vec2) float64 { return math.Atan2(float64(way.Y()), float64(way.X())) }

// drawCompass leaves it out if the only room is over the middle of the picture.
func drawCompass(c *canvas.Canvas, s *Status) {
	letters := c.Strong.Height() + c.Px(2)
	box := topMiddle(c, min(c.Px(340), canvas.Whole(c.W*0.36)), letters+c.Px(20))
	if c.SlidePast(box, canvas.Down).Y+box.H > c.H*0.45 || !c.Place(&box, canvas.Down) {
		return
	}
	c.Fill(box, canvas.PanelColor.WithAlpha(0.6))
	c.Fill(canvas.Rect{X: canvas.Whole(box.X + box.W/2 - c.Px(1)), Y: box.Y, W: c.Px(2), H: c.Px(3)}, text.Gold)
	dial := compass{box.Inset(c.Px(14), 0), geom.Yaw(s.Avatar.Facing)}
	dial.drawBearings(c, box.Y+c.Px(2), letters-c.Px(2))
	dial.drawMarks(c, &s.Near, s.Field.Enemies, box.Y+letters+c.Px(9))
}

func (d compass) drawBearings(c *canvas.Canvas, top, height float32) {
	const ticks = 16
	for tick := range ticks {
		x, ahead := d.along(float64(tick) * 2 * math.Pi / ticks)
		switch length := height / float32(2+tick%2*2); {
		case !ahead:
		case tick%4 == 0:
			name := c.Line("ENWS"[tick/4:][:1])
			c.Frame.Text(c.Strong, x-c.Strong.Width(name)/2, top, name, text.Ink)
		default:
			y := canvas.Whole(top + (height-length)/2)
			c.Fill(canvas.Rect{X: canvas.Whole(x), Y: y, W: 1, H: canvas.Whole(length)}, text.Faint)
		}
	}
}

// drawMarks draws the nearest last and largest.
func (d compass) drawMarks(c *canvas.Canvas, near *Surroundings, enemies []sim.Vec, y float32) {
	mark := func(icon icons.Icon, way mgl32.Vec2, tint paint.RGB) {
		x, ahead := d.along(bearingOf(way))
		opacity := float32(0.45)
		if ahead {
			opacity = 1
		}
		c.Icon(icon, x, y, 18-6*min(way.Len()/(2*cellTiles), 1), tint.WithAlpha(opacity))
	}
	if near.Settlement.Len() > squareRadius {
		mark(icons.Ring, near.Settlement, paint.Gold)
	}
	for _, p := range slices.Backward(near.Parties[:min(len(near.Parties), mostCompassParties)]) {
		if p.Camping {
			mark(icons.TentOf(p.Kind), p.Way, icons.Tint(p.Kind))
		} else {
			mark(icons.OfParty(p.Kind), p.Way, paint.White)
		}
	}
	for _, way := range enemies {
		mark(icons.BanditsDot, geom.Offset(way, 0).Vec2(), icons.Tint(sim.Bandits))
	}
}
