package travel

import (
	"cmp"
	"math"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/land"
)

// Way is the cells of a march, which may be stored last first.
type Way struct {
	Cells     []land.Cell
	LastFirst bool
}

// Next is the cell to make for, and the way from there on.
func (w Way) Next() (land.Cell, Way) {
	if last := len(w.Cells) - 1; w.LastFirst {
		return w.Cells[last], Way{w.Cells[:last], true}
	}
	return w.Cells[0], Way{w.Cells[1:], false}
}

// First is the way up to so many cells on.
func (w Way) First(cells int) Way {
	if w.LastFirst {
		return Way{w.Cells[len(w.Cells)-cells:], true}
	}
	return Way{w.Cells[:cells], false}
}

// RestBefore is how long a walker has to rest to finish a way with a point to spare, or else to fill the bar.
func RestBefore(m *land.Map, w Walker, way Way, burden Burden) clock.Tick {
	// A short camp of 0 stands for a full bar.
	needed := cmp.Or(ShortCamp(m, w.Pos, way, burden), TicksToFill(0, FullStamina))
	held := TicksToFill(FullStamina-w.Stamina, FullStamina)
	return max(needed, held) - held
}

// ShortCamp is how long a spent walker has to rest to finish a way with a point to spare.
// It is 0 if that takes a full bar.
func ShortCamp(m *land.Map, from land.Pos, way Way, burden Burden) clock.Tick {
	w := Walker{Pos: from, Stamina: FullStamina - Point}
	for len(way.Cells) > 0 {
		cell, rest := way.Next()
		_, stop := w.Toward(m, cell, math.MaxInt32, burden)
		if stop != Arrived {
			return 0
		}
		way = rest
	}
	return TicksToFill(w.Stamina, FullStamina)
}

// Follow marches along a way for one tick, and returns the rest of it. Deep water ends the way.
func (w *Walker) Follow(m *land.Map, way Way, gait Gait) (Way, Stop) {
	time, stop := gait.Pace, Arrived
	for stop == Arrived && len(way.Cells) > 0 && !gait.Still() {
		cell, rest := way.Next()
		time, stop = w.Toward(m, cell, time, gait.Burden)
		switch {
		case stop == Blocked:
			way.Cells = way.Cells[:0]
		case w.Pos == cell.Centre(): // even on the last of the stamina
			way = rest
		}
	}
	return way, stop
}

// Repeat takes up to most further ticks like the one since before, all at once, and returns how many.
// Ticks are alike for as long as they stay within half a cell and leave some stamina.
func (w *Walker) Repeat(before Walker, most clock.Tick) clock.Tick {
	const half = land.CellUnits / 2
	moved := before.Pos.To(w.Pos)
	sx, sy := sign(moved.X), sign(moved.Y)
	back := fixed.Vec{X: sx >> 31, Y: sy >> 31}
	from, to := before.Pos.Plus(back), w.Pos.Plus(back)
	stride, price := max(moved.X*sx, moved.Y*sy), before.Stamina-w.Stamina
	if from.X/half != to.X/half || from.Y/half != to.Y/half || price <= 0 || w.Stamina == 0 {
		return 0
	}
	space := int32(min(room(to.X, sx), room(to.Y, sy)))
	ticks := min((space-1)/max(stride, 1), int32((w.Stamina-1)/price), int32(most))
	w.Pos = w.Pos.Plus(fixed.Vec{X: moved.X * ticks, Y: moved.Y * ticks})
	w.Stamina -= price * Points(ticks)
	return clock.Tick(ticks)
}
