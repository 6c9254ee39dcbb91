package design

import "tickmarch/sim/clock"

// Daylight reports whether an instant lies between dawn and dusk.
func Daylight(now clock.Tick) bool { return now.Hour() >= Dawn && now.Hour() < Dusk }

// NextDawn is the first that comes after an instant.
func NextDawn(now clock.Tick) clock.Tick {
	const dawn = Dawn * clock.TicksPerDay / 24
	return (now+clock.TicksPerDay-dawn)/clock.TicksPerDay*clock.TicksPerDay + dawn
}
