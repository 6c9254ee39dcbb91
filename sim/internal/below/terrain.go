package below

import (
	"tickmarch/sim/internal/ground"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/travel"
)

// terrain is the ground as bodies and missiles meet it.
type terrain struct {
	ground.Floor
	pace travel.Time // the marching time that a tick gives; snow takes some
}

func (t *terrain) footing(at land.Pos) int32 { return ground.Footing(t.Map, at) }

// sheltered reports whether a place is in a settlement, where nothing does harm.
func (t *terrain) sheltered(at land.Pos) bool { return t.Map.Terrain[at.Cell()].Settled() }

// admits reports whether a kind may be at a place. Nothing hostile enters a settlement, and no villager leaves one.
func (t *terrain) admits(kind Kind, at land.Pos) bool {
	if t.sheltered(at) {
		return Kinds[kind].settled
	}
	return Kinds[kind].wild
}

// stepLength is how far a step goes on the ground at a place, at the pace of the march above.
func (t *terrain) stepLength(at land.Pos) int32 {
	full := travel.Time(travel.StepLength(t.Map.Weight(at.Cell())))
	return int32((full*t.pace + travel.Tick/2) / travel.Tick)
}

// aboveGround is how far a height is over the ground or the water.
func (t *terrain) aboveGround(at land.Pos, z int32) int32 { return z - max(t.footing(at), 0) }

// stops reports whether the ground, a prop or a wall stops a missile that flies so high above a place.
func (t *terrain) stops(at land.Pos, above int32) bool {
	const propHeight = 16 * tile
	return above < 0 || above < propHeight && !t.Free(at) && !ground.Deep(t.Map, at)
}
