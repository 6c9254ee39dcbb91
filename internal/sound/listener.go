package sound

import (
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

// listener is the player on one turn. On the map they face north, which is up.
type listener struct {
	placed   bool
	pos      sim.Pos
	facing   sim.Vec
	below    bool
	stride   uint32
	airborne bool
	tick     clock.Tick
	steps    clock.Steps
	order    sim.Order
	din      sim.Din
}

func listenerIn(w *sim.Reader) listener {
	l := listener{
		placed: true, pos: w.Player().Pos, facing: sim.Vec{Y: -sim.DirectionUnits}, below: w.Below(), tick: w.Tick(),
		steps: w.Steps(), din: w.Din(),
	}
	if l.below {
		a := w.Avatar()
		l.facing = a.Facing
		l.stride = a.Stride
		l.airborne = a.Airborne
		l.order = a.Order
	}
	return l
}

// skipped reports whether the world has jumped further than the turn's steps explain, as in a replay's seek.
func (l *listener) skipped(w *sim.Reader, steps int) bool {
	return w.Steps()-l.steps > clock.Steps(steps)
}

// bearing splits the way to a point into how far it lies to the right, and ahead.
func (l *listener) bearing(way sim.Vec) (right, ahead float32) {
	x, y := float32(way.X), float32(way.Y)
	east, south := float32(l.facing.X)/sim.DirectionUnits, float32(l.facing.Y)/sim.DirectionUnits
	return y*east - x*south, x*east + y*south
}

// widestPan leaves the far ear 11 dB less than the near one.
const widestPan = 0.85

// place sets a voice's gains by where it comes from. What is far off or behind is muffled too.
func (l *listener) place(v *voice) {
	if v.source.reach == 0 {
		v.goal = panned(v.gain, v.source.pan)
		v.clarity = 1
		return
	}
	right, ahead := l.bearing(l.pos.To(v.source.pos))
	distance := sqrt(right*right + ahead*ahead)
	spread := max(distance, v.source.reach/16) // what is right here has no side
	reaches := distance / v.source.reach
	nearness := 1 / (1 + reaches*sqrt(reaches))
	v.goal = panned(v.gain*nearness, widestPan*right/spread)
	v.clarity = (0.25 + 0.75*nearness) * (1 - 0.65*max(-ahead/spread, 0))
}
