package design

import "tickmarch/sim/clock"

// Daylight reports whether an instant lies between dawn and dusk.
func Daylight(now clock.Tick) bool { return now.Hour() >= Dawn && now.Hour() < Dusk }
