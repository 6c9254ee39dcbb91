package sound

import (
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

const (
	strokeTurns = 2 * clock.StepsPerSecond
	// An hour on the map lasts five seconds, so there the bell strikes once, and then keeps quiet for a while.
	quietTurns = 20 * clock.StepsPerSecond

	bellCells      = 3 // its earshot on the map
	bellCellsBelow = 1
)

// belfry is a town's bell while it strikes the hour.
type belfry struct {
	from    source
	gain    float32
	strokes int // that are left
}

func (e *Engine) ringHours(m *sim.Map, was clock.Tick) {
	if e.situation.Hurried || e.situation.Title {
		e.belfry.strokes = 0
		return
	}
	if clock.Between(was, e.listener.tick).Hours > 0 && (e.listener.below || e.since(bell) >= quietTurns) {
		e.belfry = nearestBelfry(m, &e.listener)
	}
	if e.belfry.strokes > 0 && e.situation.Steps > 0 && e.since(bell) >= strokeTurns {
		e.belfry.strokes--
		e.play(bell, e.belfry.gain, e.belfry.from)
	}
}

// nearestBelfry has no strokes if no town is within earshot.
func nearestBelfry(m *sim.Map, l *listener) (found belfry) {
	cells := bellCells
	b := belfry{from: source{reach: 1.5 * sim.CellUnits}, gain: 0.4, strokes: 1}
	if l.below {
		cells = bellCellsBelow
		b = belfry{from: source{reach: 400 * sim.TileUnits}, gain: 1, strokes: (l.tick.Hour()+11)%12 + 1}
	}
	here := l.pos.Cell()
	distance := func(b *belfry) int64 { return l.pos.To(b.from.pos).Len() }
	for y := -cells; y <= cells; y++ {
		for x := -cells; x <= cells; x++ {
			c := sim.CellAt(here.X()+x, here.Y()+y)
			b.from.pos = c.Centre()
			if m.At(c).Terrain == sim.Town && (found.strokes == 0 || distance(&b) < distance(&found)) {
				found = b
			}
		}
	}
	return found
}
