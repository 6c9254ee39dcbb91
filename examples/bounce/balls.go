package main

import (
	"math"

	"tickmarch/pacing/fixedstep"
)

// The balls live in a box one unit wide and high, with y up.
const (
	radius    = 0.045
	gravity   = 2.2
	kickSpeed = 1.2
)

type ball struct{ x, y, vx, vy float64 }

// world is an array and not a slice, so that each copy of it is a state of its own.
type world struct {
	balls [6]ball
	kicks int
}

func newWorld() (w world) {
	for i := range w.balls {
		n := float64(i)
		w.balls[i] = ball{x: 0.12 + 0.15*n, y: 0.9 - 0.09*n, vx: 0.55 - 0.21*n}
	}
	return w
}

func (w world) step(seconds float64) world {
	for i := range w.balls {
		b := &w.balls[i]
		b.x, b.vx = fly(b.x, b.vx, 0, seconds)
		b.y, b.vy = fly(b.y, b.vy, -gravity, seconds)
	}
	return w
}

// fly moves along one axis. A bounce keeps the energy, so the balls behave alike at every rate.
func fly(at, speed, pull, seconds float64) (float64, float64) {
	to, after := at+(speed+pull*seconds/2)*seconds, speed+pull*seconds
	if wall := min(max(to, radius), 1-radius); wall != to {
		to = 2*wall - to
		after = math.Copysign(math.Sqrt(max(speed*speed+2*pull*(to-at), 0)), -after)
	}
	return to, after
}

func (w world) kick() world {
	for i := range w.balls {
		w.balls[i].vy = kickSpeed
	}
	w.kicks++
	return w
}

func blend(previous, current world, alpha float64) world {
	for i := range current.balls {
		from, to := previous.balls[i], &current.balls[i]
		to.x, to.y = fixedstep.Lerp(from.x, to.x, alpha), fixedstep.Lerp(from.y, to.y, alpha)
	}
	return current
}
