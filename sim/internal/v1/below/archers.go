package below

import (
	"slices"

	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/ground"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/v1/design"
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
	w.heedComrades(b)
	hasTarget := w.findTarget(i, b)
	if !hasTarget {
		w.stroll(b)
		return
	}
	at, _ := w.locate(b, b.Target)
	way := b.Pos.To(at)
	b.Facing = fixed.Resized(way, fixed.Unit)
	switch {
	case b.Windup > 0:
		w.draw(b, at)
	case !fixed.Within(way, design.ArcherRangeTiles*tile), b.Timer == 0 && !w.clearShot(b, at):
		w.advance(b, w.nearby.steer(w.Bodies, i), design.ArcherPacePercent)
	case b.Timer == 0:
		b.Windup = design.DrawSteps
		w.observer.Did(Drew, b.Pos, b.Kind)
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
	if gap := slices.IndexFunc(w.Fight.Arrows[:], func(a Arrow) bool { return a.Life == 0 }); gap >= 0 && b.Hurt == 0 {
		w.Fight.Arrows[gap], _ = w.aim(b, at)
		w.observer.Did(Loosed, b.Pos, b.Kind)
	}
}

// aim returns an arrow at someone who stands at a place, and the steps that it needs to get there.
func (w *World) aim(b *Body, at land.Pos) (_ Arrow, steps int32) {
	way := b.Pos.To(at)
	steps = max(int32(way.Len()/arrowSpeed), 1)
	from := ground.Footing(w.land, b.Pos)
	return Arrow{
		Pos: b.Pos, Velocity: fixed.Resized(way, arrowSpeed),
		Z: from + bowHeight, Rise: (ground.Footing(w.land, at) - from) / steps, Life: design.ArrowSteps,
	}, steps
}

// clearShot reports whether no hill, tree or wall is in the way.
func (w *World) clearShot(b *Body, at land.Pos) bool {
	arrow, steps := w.aim(b, at)
	for range steps - 1 {
		arrow.fly()
		if w.solid(arrow.Pos, w.aboveGround(arrow.Pos, arrow.Z)) {
			return false
		}
	}
	return true
}

func (w *World) flyArrows() {
	for i := range w.Fight.Arrows {
		a := &w.Fight.Arrows[i]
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
	if w.player.Health > 0 && a.touches(w.player.Pos, w.Avatar.Z) {
		w.receive(Archer, fixed.Vec{X: -a.Velocity.X, Y: -a.Velocity.Y}, design.ArrowStamina)
		return true
	}
	above := w.aboveGround(a.Pos, a.Z)
	for i := range w.Bodies {
		if b := &w.Bodies[i]; b.fights() && !b.outlaw() && a.touches(b.Pos, a.Z-above) {
			w.strike(b, design.ArrowDamage, b.Target, fixed.Vec{})
			return true
		}
	}
	return w.solid(a.Pos, above) || w.sheltered(a.Pos)
}

// arrowComing reports whether an arrow has yet to pass the player.
func (w *World) arrowComing() bool {
	return !w.sheltered(w.player.Pos) &&
		slices.ContainsFunc(w.Fight.Arrows[:], func(a Arrow) bool {
			return a.Life > 0 && a.Pos.To(w.player.Pos).Dot(a.Velocity) > 0
		})
}
