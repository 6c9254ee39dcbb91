package theme

import (
	"tickmarch/internal/art/paint"
	"tickmarch/sim"
)

// Tillage is how one of home's fields looks.
type Tillage uint8

// The tillages.
const (
	Ordinary Tillage = iota
	Blighted
	Ploughed // It is being cleared.
	Cleared
)

var (
	blightColor = paint.Hex(0x5f5748)
	ploughColor = paint.Hex(0x8a6440)
)

// TillageOf is that of a field to the east of home, which is cleared first, or else to the west.
func TillageOf(s sim.Skyline, east bool) Tillage {
	level := uint8(2)
	if east {
		level = 1
	}
	switch {
	case s.Levels[sim.Fields] >= level:
		return Cleared
	case s.Finished().Levels[sim.Fields] >= level:
		return Ploughed
	case s.Blighted:
		return Blighted
	}
	return Ordinary
}

// Grows reports whether a crop stands in the field.
func (t Tillage) Grows() bool { return t == Ordinary || t == Cleared }

// Fenced reports whether work on the field has begun.
func (t Tillage) Fenced() bool { return t >= Ploughed }

// Color is that of the field, given the colour of a crop.
func (t Tillage) Color(crop paint.RGB) paint.RGB {
	return [...]paint.RGB{Ordinary: crop, Blighted: blightColor, Ploughed: ploughColor, Cleared: crop}[t]
}
