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

// drawRoute dots the way in gold, and in red from where the stamina will have run out.
func (v *Map) drawRoute(f *render.Frame, w *sim.Reader, kit *art.Kit) {
	stamina := int64(w.Player().Stamina)
	v.dotLegs(f, kit, len(v.legs), func(i int) (sim.Cell, paint.RGB) {
		if v.legs[i].Stamina > stamina {
			return v.legs[i].Cell, paint.Hex(0xff6a55)
		}
		return v.legs[i].Cell, paint.Gold
	})
}

// dotLegs dots a way of so many cells, and rings its end.
func (v *Map) dotLegs(f *render.Frame, kit *art.Kit, legs int, leg func(i int) (sim.Cell, paint.RGB)) {
	cellsApart := kit.Px(11) / v.Camera.scale
	dotsPerLeg, legsPerDot := max(int(1/cellsApart), 1), int(math.Ceil(float64(cellsApart)))
	// Counted from the far end, the dots stay where they are as the player marches.
	for i := legs - 1; i >= 0; i -= legsPerDot {
		cell, c := leg(i)
		back, _ := leg(max(i-1, 0))
		x, y := v.Camera.Pixel(cell.Centre())
		backX, backY := v.Camera.Pixel(back.Centre())
		if i == legs-1 {
			f.Pin(0, x, y)
			kit.Icon(f, icons.Ring, x, y, kit.Px(22), c.Solid())
		}
		for dot := range dotsPerLeg {
			t := float32(dot) / float32(dotsPerLeg)
			dotX, dotY := x+(backX-x)*t, y+(backY-y)*t
			f.Pin(0, dotX, dotY)
			kit.Icon(f, icons.Dot, dotX, dotY, kit.Px(7), c.Solid())
		}
	}
}

// stageColors are those of a march by day and in the dark.
type stageColors struct{ day, night paint.RGB }

var (
	marchColors   = stageColors{paint.Gold, paint.Hex(0x9db6ff)}
	previewColors = stageColors{paint.White, paint.Hex(0xbcccff)}
)

func (c stageColors) at(tick clock.Tick) paint.RGB {
	if hour := tick.Hour(); hour < sim.Dawn || hour >= sim.Dusk {
		return c.night
	}
	return c.day
}

// drawStages dots a campaign's march, with a tent wherever the walker will drop.
func (v *Map) drawStages(f *render.Frame, kit *art.Kit, stages []sim.Forecast, colors stageColors) {
	leg := func(i int) (sim.Cell, paint.RGB) { return stages[i].Cell, colors.at(stages[i].Arrival) }
	v.dotLegs(f, kit, len(stages), leg)
	camps := 0
	for _, stage := range stages {
		if stage.Camps > camps {
			x, y := v.Camera.Pixel(stage.Cell.Centre())
			f.Pin(0, x, y)
			kit.Icon(f, icons.Camp, x, y, kit.Px(20), colors.day.Solid())
		}
		camps = stage.Camps
	}
}
