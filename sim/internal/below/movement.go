package below

import (
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/ground"
	"tickmarch/sim/internal/land"
)

const (
	separation = 2 * ground.BodyRadius
	// personalSpace is the distance within which a body does not walk at another. Ranks stand just beyond it.
	personalSpace = separation + tile/2
	hurryPercent  = 115 // the pace of one who has fallen behind his post
	fleePercent   = 95
)

func clockwise(v fixed.Vec) fixed.Vec { return fixed.Vec{X: -v.Y, Y: v.X} }

func sum(a, b fixed.Vec) fixed.Vec { return fixed.Vec{X: a.X + b.X, Y: a.Y + b.Y} }

func scaled(v fixed.Vec, times, over int64) fixed.Vec {
	return fixed.Vec{X: int32(int64(v.X) * times / over), Y: int32(int64(v.Y) * times / over)}
}

func limited(v fixed.Vec, length int32) fixed.Vec {
	if fixed.Within(v, length) {
		return v
	}
	return fixed.Resized(v, length)
}

// roughLength is at most 12% over the length, and needs no root.
func roughLength(v fixed.Vec) uint32 {
	x, y := uint32(fixed.Abs(v.X)), uint32(fixed.Abs(v.Y))
	return max(x, y) + min(x, y)/2
}

// speed is the length of a step at a pace, which is in percent of the player's.
func (a actor) speed(pace int32) int32 { return a.w.terrain.stepLength(a.Pos) * pace / 100 }

// walkTo faces the way to a goal, round whatever bars it, and sets out.
func (a actor) walkTo(goal land.Pos, pace int32) {
	a.face(a.toward(goal))
	a.Velocity = a.Facing.Times(a.speed(pace))
}

// sidestep goes square to the facing. Neighbours go opposite ways, so that they spread out.
func (a actor) sidestep(pace int32) {
	hand := int32(a.index%2*2 - 1)
	a.Velocity = clockwise(a.Facing).Times(hand * a.speed(pace))
}

// keepPost marches with the squad, and makes up any distance to the post.
func (a actor) keepPost() {
	const atPost, nearPost = tile, 8 * tile
	t, s := &a.w.terrain, a.squad()
	post := s.placeOf(a.Post)
	if !t.Free(post) {
		if fixed.Within(a.Pos.To(post), nearPost) {
			a.Velocity, a.Facing = s.Velocity, s.Facing
			return
		}
		post = s.Pos
	}
	way := a.Pos.To(post)
	switch {
	case !fixed.Within(way, nearPost) || a.toward(post) != post:
		a.walkTo(post, hurryPercent)
	case fixed.Within(way, atPost):
		a.Velocity, a.Facing = s.Velocity, s.Facing
	default:
		a.Velocity = limited(sum(s.Velocity, scaled(way, 1, lookSteps)), a.speed(hurryPercent))
		a.Facing = s.Facing
	}
}

// flee runs back the way that the squad came, or from the player if he is near.
func (a actor) flee() {
	const stretch = 24 * tile
	away := a.w.Player.Pos.To(a.Pos)
	if a.Squad != 0 && (a.w.InBattle() || !fixed.Within(away, design.NoticeTiles*tile)) {
		away = scaled(a.squad().Facing, -1, 1)
	}
	// Each keeps to a slant of his own, so that a squad scatters.
	away = fixed.Resized(away, stretch)
	away = sum(away, scaled(clockwise(away), int64(a.index%7-3), 8))
	pace := int32(fleePercent)
	if a.Laden {
		pace = design.ThiefPacePercent
	}
	a.walkTo(a.Pos.Plus(away), pace)
}

// stroll stands for up to two seconds, and then walks for two in a random direction.
func (a actor) stroll() {
	if a.Timer == 0 {
		a.Facing = a.w.Random.Direction()
		a.Timer = uint8(a.w.Random.Between(2*second, 4*second-1))
	}
	if a.Timer < 2*second {
		a.Velocity = a.Facing.Times(a.speed(a.traits().pace / 4))
	}
}

// avoidOthers bends the velocity round those who are in the way, and pushes off those who are too near.
// Friends of other squads are only pushed off, so that one line can pass through another.
func (a actor) avoidOthers() {
	w := a.w
	var push fixed.Vec
	wanted := a.Velocity
	for i := range w.grid.around(a.Pos, personalSpace) {
		other := &w.Bodies[i]
		way := a.Pos.To(other.Pos)
		if !fixed.Within(way, personalSpace) || i == a.index {
			continue
		}
		if way == (fixed.Vec{}) {
			way.X = int32(i - a.index)
		}
		push = sum(push, repulsion(way))
		if !a.Fleeing && !other.Fleeing && (other.Side != a.Side || other.Squad == a.Squad) {
			a.Velocity = swerved(a.Velocity, other.Velocity, way)
		}
	}
	if way := a.Pos.To(w.Player.Pos); w.Player.Health > 0 && fixed.Within(way, personalSpace) && way != (fixed.Vec{}) {
		push = sum(push, repulsion(way))
		a.Velocity = swerved(a.Velocity, fixed.Vec{}, way)
	}
	if push != (fixed.Vec{}) || a.Velocity != wanted {
		a.Velocity = limited(sum(a.Velocity, push), a.speed(hurryPercent))
	}
}

// repulsion is the velocity with which to leave one who overlaps, along a way that is not zero.
func repulsion(way fixed.Vec) fixed.Vec {
	distance := int64(roughLength(way))
	return scaled(way, -max(separation-distance, 0), distance*4*thinkSteps)
}

// swerved turns the part of a velocity that closes on another into a step round him.
func swerved(velocity, others, way fixed.Vec) fixed.Vec {
	closing := velocity.Dot(way) - max(others.Dot(way), 0)
	if closing <= 0 {
		return velocity
	}
	toward := scaled(way, closing, way.Dot(way))
	aside := clockwise(toward)
	if aside.Dot(velocity) < 0 {
		aside = scaled(aside, -1, 1)
	}
	return fixed.Vec{X: velocity.X - toward.X + aside.X/2, Y: velocity.Y - toward.Y + aside.Y/2}
}

func (a actor) move() {
	a.w.shove(a.Body, a.Velocity)
	a.Stride += roughLength(a.Velocity)
}

// shove moves a body as far as it may go. No villager leaves a settlement, and nothing hostile enters one at peace.
func (w *World) shove(b *Body, step fixed.Vec) {
	t := &w.terrain
	to := t.Skirt(b.Pos, step)
	if to.Cell() != b.Pos.Cell() {
		if b.Kind == Villager && !t.Settled(to) || b.Hostile() && w.truce(to) {
			return
		}
	}
	b.Pos, b.Z = to, t.Footing(to)
}
