// Package travel holds the laws of marching, stamina and recovery, which the
// player and every party obey alike.
package travel

import (
	"tickmarch/sim/clock"
	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/land"
)

// Points is an amount of health, mana or stamina, in units of 1/Point.
type Points int32

// Point is one whole point. It equals a cell's units, so a distance is its own price at weight 1/2.
const Point Points = land.CellUnits

// The design numbers.
const (
	FullHealth  = 100 * Point
	FullMana    = 50 * Point
	FullStamina = 110 * Point

	roadCellsPerHour = 8
	staminaPerWeight = 2 // for each cell
	hoursToRecover   = 8
)

// The build fails unless a fresh walker lasts 6 to 9 hours on a road.
const (
	roadMinutes = 60 * int(FullStamina/Point) / (staminaPerWeight * roadCellsPerHour)
	_           = uint(roadMinutes - 6*60)
	_           = uint(9*60 - roadMinutes)
)

const (
	roadUnitsPerTick = roadCellsPerHour * 24 * land.CellUnits / clock.TicksPerDay
	rootTwo          = 46341 // in 32768ths
)

// speeds holds, by weight, the units covered in a tick along each axis: going straight, and going diagonally.
var speeds = func() (table [16][2]int64) {
	for halves := land.RoadWeight; halves <= land.MaxWeight; halves++ {
		squared := roadUnitsPerTick * roadUnitsPerTick * 2 / uint64(halves)
		table[halves] = [2]int64{int64(fixed.Sqrt(squared)), int64(fixed.Sqrt(squared / 2))}
	}
	return table
}()

// StepLength is how far a subworld step goes: crossing a cell takes the ticks that it takes above.
func StepLength(w land.Weight) int32 { return int32(speeds[w%16][0] / clock.StepsPerTickBelow) }

// Burden multiplies the stamina price, in 64ths.
type Burden int64

// Unburdened is the burden of a new player.
const Unburdened Burden = 64

// MaxSkill halves the stamina price.
const MaxSkill = 32

// BurdenOf is skill times overload. A full load of 255 sacks adds half to the price.
func BurdenOf(skill, sacks uint8) Burden {
	const one = Unburdened
	return (one - Burden(skill)) * (one + (Burden(sacks)+1)/8) / one
}

// Gait is how the player marches and recovers on a tick.
// Go keeps a struct of at most four fields in registers, and every tick passes this one around.
type Gait struct {
	Pace     Time   // that a tick gives to a route, or 0 to hold the walker in place
	Burden   Burden // unset while the pace is 0
	Recovery int32  // still ticks' worth
	Hungry   bool
}

// Still reports whether the walker stays in place, so that any route waits.
func (g Gait) Still() bool { return g.Pace == 0 }

// RoadMinutes is how long a fresh, unburdened walker takes over so many cells of road, with the camps.
func RoadMinutes(cells int) int {
	camps := (cells - 1) * staminaPerWeight / int(FullStamina/Point)
	return cells*60/roadCellsPerHour + camps*hoursToRecover*60
}

// SteadyMinutes is how long so many cells of road take at a pace, with all the rest that wins their stamina back.
func SteadyMinutes(cells int, pace Time) int {
	marching := cells * 60 * int(Tick) / (roadCellsPerHour * int(pace))
	return marching + cells*staminaPerWeight*hoursToRecover*60/int(FullStamina/Point)
}

// TicksToFill is how many still ticks a bar needs.
func TicksToFill(bar, full Points) clock.Tick {
	gain := full / clock.TicksPerDay * 24 / hoursToRecover
	return clock.Tick((full - bar + gain - 1) / gain)
}

// Price is the stamina that a distance costs.
func Price(distance int64, w land.Weight, b Burden) int64 {
	return distance * staminaPerWeight * int64(w) * int64(b) / (2 * int64(Unburdened))
}

// Recover refills a bar by what so many still ticks earn. The gain of a tick is
// a whole number of units for every bar, so the bar itself carries the remainder.
func Recover(bar *Points, full Points, ticks int32) {
	*bar = min(*bar+full/clock.TicksPerDay*24/hoursToRecover*Points(ticks), full)
}

// Time is marching time, in 1/Tick of a tick.
type Time int64

// Tick is one tick of marching.
const Tick Time = 1 << 16

// Stop is why a march stopped.
type Stop uint8

// The reasons.
const (
	OutOfTime Stop = iota
	Arrived
	Spent
	Blocked
)

// Walker is anything that marches.
type Walker struct {
	Pos     land.Pos
	Stamina Points
}

// Describe describes a walker to a codec.
func (w *Walker) Describe(c *codec.Codec) {
	land.DescribePos(c, &w.Pos)
	codec.Int(c, &w.Stamina)
}

// Toward marches to the centre of goal, diagonally until level with it and then
// straight, and returns the time left over. It goes half a cell at most at a
// time, so speed and price are always those of the cell underfoot.
func (w *Walker) Toward(m *land.Map, goal land.Cell, time Time, burden Burden) (Time, Stop) {
	for target := goal.Centre(); w.Pos != target; {
		if time <= 0 {
			return 0, OutOfTime
		}
		way := w.Pos.To(target)
		sx, sy := sign(way.X), sign(way.Y)
		// A walker on a cell's edge belongs to the cell it is entering.
		under := w.Pos.Plus(fixed.Vec{X: sx >> 31, Y: sy >> 31})
		weight := m.Weight(under.Cell())
		if weight == 0 {
			return time, Blocked
		}
		diagonal := sx & sy & 1
		speed := speeds[weight%16][diagonal]
		stride := int64(min(room(under.X, sx), room(under.Y, sy)))
		if reach := speed * int64(time) / int64(Tick); reach < stride {
			stride = reach
			time = 0
		} else {
			time -= Time(stride * int64(Tick) / speed)
		}
		price := Price(stride*(32768+int64(diagonal)*(rootTwo-32768))>>15, weight, burden)
		spent := price >= int64(w.Stamina)
		if spent {
			stride = stride * int64(w.Stamina) / max(price, 1)
			price = int64(w.Stamina)
		}
		w.Stamina -= Points(price)
		w.Pos = w.Pos.Plus(fixed.Vec{X: sx * int32(stride), Y: sy * int32(stride)})
		if spent {
			return time, Spent
		}
	}
	return time, Arrived
}

// sign and room avoid branches, which the processor could not predict from one party to the next.
func sign(n int32) int32 { return n>>31 | int32(uint32(-n)>>31) }

// room is the distance along an axis to the next half cell, and more than that if the axis is not moved along.
func room(under uint32, sign int32) uint32 {
	const half = land.CellUnits / 2
	return (under^uint32(-sign>>31))%half + 1 + uint32(^sign&1)*half
}
