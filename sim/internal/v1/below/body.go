package below

import (
	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/ground"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/travel"
)

// How long things take, in steps.
const (
	WindupSteps = 0.375 * second // the warning before a blow, in the sandbox
	HurtSteps   = 0.25 * second
	CorpseSteps = 3 * second
)

const (
	strikeReach     = 7 * tile
	separation      = 2 * ground.BodyRadius
	despawnDistance = 1400 * tile // a body this far from the player is forgotten
)

// target is nobody, the player, or firstBody plus an index.
type target uint16

const (
	nobody target = iota
	thePlayer
	firstBody
)

// Body is a creature or a person. It keeps to the ground, so it has no height.
type Body struct {
	Pos    land.Pos
	Facing fixed.Vec
	Stride uint32 // the distance walked, for the gait
	Health int16
	Target target
	Kind   Kind
	// Counted down, in steps. Timer is the recovery after a blow, a stroll, or the time a corpse lies.
	Windup, Hurt, Timer uint8
}

func describeBody(c *codec.Codec, b *Body) {
	land.DescribePos(c, &b.Pos)
	describeVec(c, &b.Facing)
	codec.Int(c, &b.Stride)
	codec.Int(c, &b.Health)
	codec.Int(c, &b.Target)
	codec.Int(c, &b.Kind)
	codec.Int(c, &b.Windup)
	codec.Int(c, &b.Hurt)
	codec.Int(c, &b.Timer)
}

// Hunts reports whether a living enemy is after the player.
func (b *Body) Hunts() bool { return b.dangerous() && b.Target == thePlayer }

func (w *World) act(i int, b *Body) {
	if b.Kind == Gone {
		return
	}
	countDown(&b.Hurt)
	countDown(&b.Timer)
	switch {
	case b.Health <= 0:
		if b.Timer == 0 {
			*b = Body{}
		}
	case !fixed.Within(b.Pos.To(w.player.Pos), despawnDistance):
		if b.outlaw() {
			w.Escaped++
		}
		*b = Body{}
	default:
		w.combat.act(i, b)
	}
}

// prowl attacks whatever is worth it, or else strolls.
func (w *World) prowl(i int, b *Body) {
	hasTarget := w.findTarget(i, b)
	if hasTarget {
		w.attack(i, b)
	} else {
		w.stroll(b)
	}
}

// locate returns where a target is, if it is still worth attacking.
func (w *World) locate(b *Body, t target) (land.Pos, bool) {
	if t == thePlayer {
		return w.player.Pos, Hostile(b.Kind) && w.player.Health > 0 && !w.sheltered(w.player.Pos)
	}
	if t == nobody || int(t-firstBody) >= len(w.Bodies) {
		return land.Pos{}, false
	}
	other := &w.Bodies[t-firstBody]
	return other.Pos, b.opposes(other) && w.exposed(other)
}

// exposed reports whether a body can be got at. A settlement shelters the player's friends too.
func (w *World) exposed(b *Body) bool { return Hostile(b.Kind) || !w.sheltered(b.Pos) }

func (w *World) findTarget(i int, b *Body) bool {
	if !Hostile(b.Kind) {
		return false
	}
	const longestChase = 320 * tile
	if at, ok := w.locate(b, b.Target); ok && fixed.Within(b.Pos.To(at), longestChase) {
		return true
	}
	b.Target = nobody
	b.Windup = 0
	if at, ok := w.locate(b, thePlayer); ok && fixed.Within(b.Pos.To(at), w.Traits(b.Kind).notice) {
		b.Target = thePlayer
	}
	if rival, ok := w.nearby.rival(w.Bodies, i); ok && w.exposed(&w.Bodies[rival]) {
		b.Target = firstBody + target(rival)
	}
	return b.Target != nobody
}

func (w *World) attack(i int, b *Body) {
	at, _ := w.locate(b, b.Target)
	way := b.Pos.To(at)
	kind := w.Traits(b.Kind)
	switch {
	case b.Windup > 1:
		b.Windup--
	case b.Windup == 1:
		b.Windup = 0
		b.Timer = kind.recovery
		switch {
		case !fixed.Within(way, strikeReach+2*tile): // dodged
		case b.Target == thePlayer:
			w.combat.blow(b)
		default:
			w.strike(&w.Bodies[b.Target-firstBody], kind.damage, firstBody+target(i), b.Facing)
		}
	case !fixed.Within(way, kind.opens):
		b.Facing = fixed.Resized(way, fixed.Unit)
		w.advance(b, w.nearby.steer(w.Bodies, i), kind.pace)
	case b.Timer == 0:
		b.Facing = fixed.Resized(way, fixed.Unit)
		b.Windup = kind.Windup
		w.observer.WoundUp(b)
	}
}

// stroll walks for the second half of each spell of the timer, and stands for the first.
func (w *World) stroll(b *Body) {
	if b.Timer == 0 {
		b.Facing = w.Random.Direction()
		b.Timer = uint8(w.Random.Between(2*second, 4*second-1))
	}
	if b.Timer < 2*second {
		w.advance(b, b.Facing, w.Traits(b.Kind).pace/4)
	}
}

func (w *World) advance(b *Body, direction fixed.Vec, pace int32) {
	length := w.stepLength(b.Pos) * pace / 100
	w.shove(b, direction.Times(length))
	b.Stride += uint32(length)
}

func (w *World) shove(b *Body, step fixed.Vec) {
	if to := w.floor().Skirt(b.Pos, step); w.admits(b.Kind, to) {
		b.Pos = to
	}
}

// strike wounds a body, knocks it back and turns it on its attacker. At 0 health it is dead at once.
func (w *World) strike(b *Body, damage int16, by target, direction fixed.Vec) {
	lost := min(damage, b.Health)
	b.Health -= lost
	b.Hurt = HurtSteps
	b.Target = by
	if by == thePlayer {
		w.shove(b, direction.Times(ground.BodyRadius))
	}
	if b.Health == 0 {
		b.Windup = 0
		b.Timer = CorpseSteps
	}
	w.observer.Hit(b, travel.Points(lost)*travel.Point)
}
