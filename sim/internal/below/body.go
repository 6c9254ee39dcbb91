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
	HurtSteps   = 0.25 * second
	CorpseSteps = 3 * second
)

const (
	strikeReach     = 7 * tile
	separation      = 2 * ground.BodyRadius
	despawnDistance = 1400 * tile // a body this far from the player is forgotten
)

// Target is nobody, the player, or firstBody plus an index.
type Target uint16

const (
	nobody Target = iota
	thePlayer
	firstBody
)

// Body is a creature or a person. It keeps to the ground, so it has no height.
type Body struct {
	Pos    land.Pos
	Facing fixed.Vec
	Stride uint32 // the distance walked, for the gait
	Health int16
	Target Target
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
	case !fixed.Within(b.Pos.To(w.Player.Pos), despawnDistance):
		if b.outlaw() {
			w.Escaped++
		}
		*b = Body{}
	case b.Stagger() == 0:
		w.useTactics(i, b)
	case b.Stagger() == 1:
		b.Hurt = 0 // it was no wound
	}
}

func (w *World) useTactics(i int, b *Body) {
	switch b.Kind {
	case Bandit:
		w.press(i, b)
	case Archer:
		w.skirmish(i, b)
	case Bodyguard:
		w.escort(i, b)
	default:
		w.prowl(i, b)
	}
}

func (b *Body) face(at land.Pos) { b.Facing = fixed.Resized(b.Pos.To(at), fixed.Unit) }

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
func (w *World) locate(b *Body, t Target) (land.Pos, bool) {
	if t == thePlayer {
		return w.Player.Pos, b.traits().Hostile && w.Player.Health > 0 && !w.Player.sheltered()
	}
	if t == nobody || int(t-firstBody) >= len(w.Bodies) {
		return land.Pos{}, false
	}
	other := &w.Bodies[t-firstBody]
	return other.Pos, b.opposes(other) && w.exposed(other)
}

// exposed reports whether a body can be got at. A settlement shelters the player's friends too.
func (w *World) exposed(b *Body) bool { return b.traits().Hostile || !w.terrain.sheltered(b.Pos) }

func (w *World) findTarget(i int, b *Body) bool {
	if !b.traits().Hostile {
		return false
	}
	const longestChase = 320 * tile
	if at, ok := w.locate(b, b.Target); ok && fixed.Within(b.Pos.To(at), longestChase) {
		return true
	}
	b.Target = nobody
	b.Windup = 0
	if at, ok := w.locate(b, thePlayer); ok && fixed.Within(b.Pos.To(at), b.traits().notice) {
		b.Target = thePlayer
	}
	if rival, ok := w.nearby.rival(w.Bodies, i); ok && w.exposed(&w.Bodies[rival]) {
		b.Target = firstBody + Target(rival)
	}
	return b.Target != nobody
}

func (w *World) attack(i int, b *Body) {
	at, _ := w.locate(b, b.Target)
	way := b.Pos.To(at)
	kind := b.traits()
	switch {
	case b.Windup > 1:
		b.Windup--
	case b.Windup == 1:
		b.Windup = 0
		b.Timer = kind.recovery
		switch {
		case !fixed.Within(way, strikeReach+2*tile): // dodged
		case b.Target == thePlayer:
			w.Player.takeBlow(b)
		default:
			w.strike(&w.Bodies[b.Target-firstBody], kind.damage, firstBody+Target(i), b.Facing)
		}
	case !fixed.Within(way, kind.opens):
		b.face(at)
		w.advance(b, w.nearby.steer(w.Bodies, i), kind.pace)
	case b.Timer == 0:
		b.face(at)
		b.Windup = kind.Windup
		w.observer.WoundUp(b)
	}
}

// stroll stands for up to two seconds, and then walks for two in a random direction.
func (w *World) stroll(b *Body) {
	if b.Timer == 0 {
		b.Facing = w.Random.Direction()
		b.Timer = uint8(w.Random.Between(2*second, 4*second-1))
	}
	if b.Timer < 2*second {
		w.advance(b, b.Facing, b.traits().pace/4)
	}
}

func (w *World) advance(b *Body, direction fixed.Vec, pace int32) {
	length := w.terrain.stepLength(b.Pos) * pace / 100
	w.shove(b, direction.Times(length))
	b.Stride += uint32(length)
}

func (w *World) shove(b *Body, step fixed.Vec) {
	if to := w.terrain.Skirt(b.Pos, step); w.terrain.admits(b.Kind, to) {
		b.Pos = to
	}
}

// strike wounds a body, knocks it back and turns it on its attacker. At 0 health it is dead at once.
func (w *World) strike(b *Body, damage int16, by Target, direction fixed.Vec) {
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
