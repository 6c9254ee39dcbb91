package below

import (
	"slices"

	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/land"
)

const (
	// MaxArrows is the most that fly at once.
	MaxArrows = 8

	arrowSpeed  = design.ArrowTilesPerSecond * tile / second
	arrowRadius = design.ArrowHitTiles * tile
	bowHeight   = 11 * tile / 2 // at which an arrow leaves, and is aimed
	headHeight  = 8 * tile
)

// Arrow flies straight at where its mark stood.
type Arrow struct {
	Pos      land.Pos
	Velocity fixed.Vec
	Z, Rise  int32
	Life     uint8 // steps left
}

func (a *Arrow) describe(c *codec.Codec) {
	land.DescribePos(c, &a.Pos)
	describeVec(c, &a.Velocity)
	codec.Int(c, &a.Z)
	codec.Int(c, &a.Rise)
	codec.Int(c, &a.Life)
}

func (a *Arrow) fly() {
	a.Pos = a.Pos.Plus(a.Velocity)
	a.Z += a.Rise
	a.Life--
}

func (a *Arrow) touches(at land.Pos, feet int32) bool {
	return fixed.Within(a.Pos.To(at), arrowRadius) && a.Z >= feet && a.Z <= feet+headHeight
}

// skirmish is an archer's step. He stands to draw, which is what lets him be run down.
func (w *World) skirmish(i int, b *Body) {
	w.joinComrades(b)
	hasTarget := w.findTarget(i, b)
	if !hasTarget {
		w.stroll(b)
		return
	}
	at, _ := w.locate(b, b.Target)
	way := b.Pos.To(at)
	b.face(at)
	switch {
	case b.Windup > 0:
		w.draw(b, at)
	case !fixed.Within(way, design.ArcherRangeTiles*tile), b.Timer == 0 && !w.terrain.clearShot(b, at):
		w.advance(b, w.nearby.steer(w.Bodies, i), design.ArcherPacePercent)
	case b.Timer == 0:
		b.Windup = design.DrawSteps
		w.observer.Fought(Drew, b.Pos, b.Kind)
	case fixed.Within(way, design.ArcherNearTiles*tile):
		b.Facing = fixed.Vec{X: -b.Facing.X, Y: -b.Facing.Y}
		w.advance(b, b.Facing, design.ArcherPacePercent)
	default:
		b.Facing = sideways(i, b.Facing)
		w.advance(b, b.Facing, design.ArcherPacePercent/2)
	}
}

// draw bends the bow further, and looses. A wound spoils the shot.
func (w *World) draw(b *Body, at land.Pos) {
	if b.Windup > 1 && b.Hurt == 0 {
		b.Windup--
		return
	}
	b.Windup = 0
	b.Timer = design.ReloadSteps
	gap := slices.IndexFunc(w.Arrows[:], func(a Arrow) bool { return a.Life == 0 })
	if gap >= 0 && b.Hurt == 0 {
		w.Arrows[gap], _ = w.terrain.aim(b, at)
		w.observer.Fought(Loosed, b.Pos, b.Kind)
	}
}

// aim returns an arrow at someone who stands at a place, and the steps that it needs to get there.
func (t *terrain) aim(b *Body, at land.Pos) (_ Arrow, steps int32) {
	way := b.Pos.To(at)
	steps = max(int32(way.Len()/arrowSpeed), 1)
	from := t.footing(b.Pos)
	return Arrow{
		Pos: b.Pos, Velocity: fixed.Resized(way, arrowSpeed),
		Z: from + bowHeight, Rise: (t.footing(at) - from) / steps, Life: design.ArrowSteps,
	}, steps
}

// clearShot reports whether no hill, tree or wall is in the way.
func (t *terrain) clearShot(b *Body, at land.Pos) bool {
	arrow, steps := t.aim(b, at)
	for range steps - 1 {
		arrow.fly()
		if t.stops(arrow.Pos, t.aboveGround(arrow.Pos, arrow.Z)) {
			return false
		}
	}
	return true
}

func (w *World) flyArrows() {
	for i := range w.Arrows {
		a := &w.Arrows[i]
		if a.Life == 0 {
			continue
		}
		a.fly()
		stopped := w.collideArrow(a)
		if stopped || a.Life == 0 {
			*a = Arrow{}
		}
	}
}

// collideArrow strikes the first that an arrow touches, other than an outlaw, and reports whether it touched anything.
func (w *World) collideArrow(a *Arrow) bool {
	if w.Player.Health > 0 && a.touches(w.Player.Pos, w.Avatar.Z) {
		w.Player.receive(Archer, fixed.Vec{X: -a.Velocity.X, Y: -a.Velocity.Y}, design.ArrowStamina)
		return true
	}
	above := w.terrain.aboveGround(a.Pos, a.Z)
	for i := range w.Bodies {
		if b := &w.Bodies[i]; b.fights() && !b.outlaw() && a.touches(b.Pos, a.Z-above) {
			w.strike(b, design.ArrowDamage, b.Target, fixed.Vec{})
			return true
		}
	}
	return w.terrain.stops(a.Pos, above) || w.terrain.sheltered(a.Pos)
}

// arrowComing reports whether an arrow has yet to pass the player.
func (w *World) arrowComing() bool {
	coming := func(a Arrow) bool { return a.Life > 0 && a.Pos.To(w.Player.Pos).Dot(a.Velocity) > 0 }
	return !w.Player.sheltered() && slices.ContainsFunc(w.Arrows[:], coming)
}
