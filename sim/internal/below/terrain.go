package below

import (
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/ground"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/travel"
)

const chestHeight = 9 * tile / 2

// place is where someone's feet are.
type place struct {
	land.Pos
	Z int32
}

// within reports whether another place is no further than a distance, in three dimensions.
func (p place) within(other place, distance int32) bool {
	way, rise := p.To(other.Pos), int64(other.Z)-int64(p.Z)
	reach := int64(distance)
	return fixed.Within(way, distance) && fixed.Abs(rise) <= reach && way.Dot(way)+rise*rise <= reach*reach
}

// terrain is the ground as bodies and missiles meet it.
type terrain struct {
	ground.Baked
	flow  ground.Flow
	siege *Siege
	pace  travel.Time // the marching time that a tick gives; snow takes some
}

func (t *terrain) clearing(at land.Pos) land.Pos { return t.Floor().Clearing(at) }

// stepLength is how far a step goes on the ground at a place, at the pace of the march above.
// In a siege the snow is trodden flat.
func (t *terrain) stepLength(at land.Pos) int32 {
	full := travel.Time(travel.StepLength(t.Weight(at)))
	if t.siege.Begun {
		return int32(full)
	}
	return int32((full*t.pace + travel.Tick/2) / travel.Tick)
}

// aboveGround is how far a height is over the ground or the water.
func (t *terrain) aboveGround(at land.Pos, z int32) int32 { return z - max(t.Footing(at), 0) }

// stops reports whether the ground, a prop or a wall stops a missile that flies so high above a place.
func (t *terrain) stops(at land.Pos, above int32) bool {
	return above < 0 || above < t.siege.wall().stops*tile && t.Solid(at)
}

// reaches reports whether one can strike another: they are within a distance, and nothing stands between their chests.
func (t *terrain) reaches(from, to place, distance int32) bool {
	if !from.within(to, distance) {
		return false
	}
	way := from.To(to.Pos)
	parts := max(fixed.Abs(way.X), fixed.Abs(way.Y))/(3*tile/2) + 1
	step, rise := fixed.Vec{X: way.X / parts, Y: way.Y / parts}, (to.Z-from.Z)/parts
	at, z := from.Pos, from.Z+chestHeight
	for range parts - 1 {
		at, z = at.Plus(step), z+rise
		if t.stops(at, z-t.Footing(at)) {
			return false
		}
	}
	return true
}
