package view

import (
	"math"

	"tickmarch/sim"
	"tickmarch/sim/clock"
)

// Circle takes the camera slowly round a place, for the title screen. It keeps that place out from behind the menu.
func (c *Camera) Circle(about sim.Pos, steps clock.Steps) {
	const (
		lap    = 180 * clock.StepsPerSecond
		radius = 22 * sim.CellUnits
	)
	sin, cos := math.Sincos(2 * math.Pi * float64(steps%lap) / lap)
	c.LookAt(about.Plus(sim.Vec{X: int32(-cos * radius), Y: int32(-sin * radius * 0.8)}))
}
