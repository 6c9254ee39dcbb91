package mapview

import (
	"math"

	"tickmarch/internal/art"
	"tickmarch/internal/art/icons"
	"tickmarch/internal/art/paint"
	"tickmarch/render"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

// routeDot is how a stretch of a route is drawn. One that calls for care is hollow, and not only of another colour.
type routeDot struct {
	icon  icons.Icon
	side  float32 // at 1280x720
	color paint.RGB
}

func solid(c paint.RGB) routeDot  { return routeDot{icons.Dot, 7, c} }
func hollow(c paint.RGB) routeDot { return routeDot{icons.HollowDot, 10, c} }

// routeStyle is the look of a route: its dots by day and in the dark, and the pixels between them at 1280x720.
type routeStyle struct {
	day, night routeDot
	spacing    float32
}

var (
	marchStyle   = routeStyle{solid(paint.Gold), hollow(paint.Hex(0x9db6ff)), 11}
	previewStyle = routeStyle{solid(paint.White), hollow(paint.Hex(0xbcccff)), 22}
	spentDot     = hollow(paint.Hex(0xff6a55))
)

func (s routeStyle) at(tick clock.Tick) routeDot {
	if hour := tick.Hour(); hour < sim.Dawn || hour >= sim.Dusk {
		return s.night
	}
	return s.day
}

// drawRoute dots the way in gold, and with red rings from where the stamina will have run out.
func (v *Map) drawRoute(f *render.Frame, w *sim.Reader, kit *art.Kit) {
	stamina := int64(w.Player().Stamina)
	v.dotLegs(f, kit, v.legs, marchStyle.spacing, func(leg *sim.Forecast) routeDot {
		if leg.Stamina > stamina {
			return spentDot
		}
		return marchStyle.day
	})
}

// dotLegs dots a way, and rings its end.
func (v *Map) dotLegs(
	f *render.Frame, kit *art.Kit, legs []sim.Forecast, spacing float32, dotOf func(*sim.Forecast) routeDot,
) {
	cellsApart := kit.Px(spacing) / v.Camera.scale
	dotsPerLeg, legsPerDot := max(int(1/cellsApart), 1), int(math.Ceil(float64(cellsApart)))
	// Counted from the far end, the dots stay where they are as the player marches.
	for i := len(legs) - 1; i >= 0; i -= legsPerDot {
		dot := dotOf(&legs[i])
		x, y := v.Camera.Pixel(legs[i].Cell.Centre())
		backX, backY := v.Camera.Pixel(legs[max(i-1, 0)].Cell.Centre())
		if i == len(legs)-1 {
			f.Pin(0, x, y)
			kit.Icon(f, icons.Ring, x, y, kit.Px(22), dot.color.Solid())
		}
		for n := range dotsPerLeg {
			t := float32(n) / float32(dotsPerLeg)
			dotX, dotY := x+(backX-x)*t, y+(backY-y)*t
			f.Pin(0, dotX, dotY)
			kit.Icon(f, dot.icon, dotX, dotY, kit.Px(dot.side), dot.color.Solid())
		}
	}
}

// drawStages dots a campaign's march, with a tent wherever the walker will drop.
func (v *Map) drawStages(f *render.Frame, kit *art.Kit, stages []sim.Forecast, style routeStyle) {
	v.dotLegs(f, kit, stages, style.spacing, func(stage *sim.Forecast) routeDot { return style.at(stage.Arrival) })
	camps := 0
	for _, stage := range stages {
		if stage.Camps > camps {
			x, y := v.Camera.Pixel(stage.Cell.Centre())
			f.Pin(0, x, y)
			kit.Icon(f, icons.Camp, x, y, kit.Px(20), style.day.color.Solid())
		}
		camps = stage.Camps
	}
}
