package below

import (
	"slices"

	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/land"
)

const (
	arrowSpeed  = design.ArrowTilesPerSecond * tile / second
	arrowRadius = design.ArrowHitTiles * tile
	bowHeight   = 11 * tile / 2 // at which an arrow leaves
	headHeight  = 8 * tile
	// An arrow at another body lands up to one part in so many of its flight aside. One at the player is true.
	scatter = 32
	// patientShots is how many an archer wastes before he comes nearer.
	patientShots = 5
)

// Arrow flies in an arc, over the heads of the side that shot it.
// It lands before its archer can shoot again, so there are never more arrows than bodies.
type Arrow struct {
	Pos      land.Pos
	Velocity fixed.Vec
	Z, Rise  int32
	ID       uint16 // the index of its archer
	Damage   int16
	Side     Side
	Life     uint8 // steps left
}

func describeArrow(c *codec.Codec, a *Arrow) {
	land.DescribePos(c, &a.Pos)
	describeVec(c, &a.Velocity)
	codec.Int(c, &a.Z)
	codec.Int(c, &a.Rise)
	codec.Int(c, &a.ID)
	codec.Int(c, &a.Damage)
	codec.Int(c, &a.Side)
	codec.Int(c, &a.Life)
}

func (a *Arrow) possible() bool {
	return fixed.Within(a.Velocity, arrowSpeed+1) && a.Side < sideCount && a.Damage >= 0 && a.Damage <= 100
}

func (a *Arrow) fly() {
	a.Pos = a.Pos.Plus(a.Velocity)
	a.Rise -= gravity
	a.Z += a.Rise
	countDown(&a.Life)
}

func (a *Arrow) touches(feet place) bool {
	return fixed.Within(a.Pos.To(feet.Pos), arrowRadius) && a.Z >= feet.Z && a.Z <= feet.Z+headHeight
}

// skirmish is what an archer does about a target. He stands to draw, which is what lets him be run down.
func (a actor) skirmish(mark place) {
	kind := a.traits()
	loose := a.Squad == 0 || !a.squad().ranked()
	reach := kind.opens
	charges := a.Squad == 0 || loose && a.squad().order(a.w) == Charge
	if charges { // One whose arrows do no good comes nearer, so that no fight is a stand-off.
		reach = max(reach-max(int32(a.Misses)-patientShots, 0)*10*tile, swingReach)
	}
	switch {
	case a.Windup > 0:
		a.face(mark.Pos)
	case a.Timer > 0 && loose && a.place().within(mark, design.ArcherNearTiles*tile):
		a.walkTo(a.Pos.Plus(fixed.Resized(mark.To(a.Pos), design.ArcherNearTiles*tile)), kind.pace)
	case a.Timer > 0 && loose:
		a.face(mark.Pos)
	case a.Timer == 0 && a.place().within(mark, reach) && a.w.terrain.clearShot(a.place(), mark):
		a.face(mark.Pos)
		if a.takeTurn() {
			a.Windup = kind.Windup
			a.w.observer.Acted(Drew, a.Body)
		}
	case charges:
		a.walkTo(mark.Pos, kind.pace)
	default:
		if a.Timer == 0 {
			a.Target = nobody
		}
		a.keepPost()
	}
}

// loose shoots at where the player stands, so that a step aside escapes, or at where another body will be.
func (a actor) loose(mark place) {
	w := a.w
	damage := a.damage()
	if other := w.body(a.Target); other != nil {
		distance := int64(roughLength(a.Pos.To(mark.Pos)))
		aside := w.Random.Between(-int(distance/scatter), int(distance/scatter))
		mark.Pos = mark.Plus(scaled(other.Velocity, distance, arrowSpeed)).Plus(clockwise(a.Facing).Times(int32(aside)))
		mark.Z = w.terrain.Footing(mark.Pos) + other.perch()
		damage = w.luck(damage)
	}
	arrow, _ := aim(a.place(), mark)
	arrow.ID, arrow.Side = uint16(a.index), a.Side
	arrow.Damage = damage
	w.Arrows = append(w.Arrows, arrow)
	a.Misses = min(a.Misses, 99) + 1
	w.observer.Acted(Loosed, a.Body)
}

// aim returns an arrow at the chest of someone who stands at a place, and the steps that it needs to get there.
func aim(from, to place) (_ Arrow, steps int32) {
	way := from.To(to.Pos)
	steps = max(int32(way.Len()/arrowSpeed), 1)
	rise := (to.Z+chestHeight-from.Z-bowHeight)/steps + gravity*(steps+1)/2
	return Arrow{
		Pos: from.Pos, Velocity: fixed.Resized(way, arrowSpeed),
		Z: from.Z + bowHeight, Rise: rise, Life: design.ArrowSteps,
	}, steps
}

// clearShot reports whether no hill, tree or wall is in the way.
func (t *terrain) clearShot(from, to place) bool {
	arrow, steps := aim(from, to)
	for range steps - 1 {
		arrow.fly()
		if t.stops(arrow.Pos, t.aboveGround(arrow.Pos, arrow.Z)) {
			return false
		}
	}
	return true
}

func (w *World) flyArrows() {
	flying := w.Arrows[:0]
	for i := range w.Arrows {
		a := &w.Arrows[i]
		a.fly()
		stopped := w.collideArrow(a)
		if !stopped && a.Life > 0 {
			flying = append(flying, *a)
		}
	}
	w.Arrows = flying
}

// collideArrow strikes the first of another side that an arrow touches, and reports whether it touched anything.
func (w *World) collideArrow(a *Arrow) bool {
	above := w.terrain.aboveGround(a.Pos, a.Z)
	if w.terrain.stops(a.Pos, above) || w.truce(a.Pos) {
		return true
	}
	if p := &w.Player; a.Side != PlayerSide && p.Health > 0 && a.touches(p.place()) {
		p.receive(Archer, a.Damage, scaled(a.Velocity, -1, 1), design.ArrowBreath)
		w.credit(a, p.Hurt == HurtSteps)
		return true
	}
	if above > headHeight+arrowRadius+w.Siege.wall().walk*tile {
		return false
	}
	for i := range w.grid.around(a.Pos, arrowRadius) {
		if b := &w.Bodies[i]; b.Side != a.Side && a.touches(b.place()) && b.vulnerable() && !w.truce(b.Pos) {
			w.strike(b, wound{a.Damage, firstBody + Target(a.ID), a.Velocity, byArrow})
			w.credit(a, b.Hurt == HurtSteps)
			return true
		}
	}
	return false
}

// credit tells an archer whether his arrow made its mark flinch.
func (s *State) credit(a *Arrow, told bool) {
	if archer := s.body(firstBody + Target(a.ID)); archer != nil && told {
		archer.Misses = 0
	}
}

// arrowComing reports whether an enemy's arrow has yet to pass the player.
func (w *World) arrowComing() bool {
	coming := func(a Arrow) bool { return a.Side != PlayerSide && a.Pos.To(w.Player.Pos).Dot(a.Velocity) > 0 }
	return !w.Player.sheltered() && slices.ContainsFunc(w.Arrows, coming)
}
