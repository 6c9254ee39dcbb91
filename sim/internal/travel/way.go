package travel

import (
	"math"

	"tickmarch/sim/clock"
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
