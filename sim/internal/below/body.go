package below

import (
	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/land"
)

// How long things take, in steps.
const (
	HurtSteps   = 0.25 * second
	CorpseSteps = 3 * second

	// A body chooses its step once in thinkSteps, and its target once in lookSteps. Its index says when.
	thinkSteps = 4
	lookSteps  = 16
	// outOfSight is the looks after which one who runs has left the field.
	outOfSight = 25 * second / lookSteps
)

// Target is nobody, the player, or firstBody plus an index.
type Target uint16

const (
	nobody Target = iota
	thePlayer
	firstBody
)

// Post is a place in a squad, in tiles from the middle of its front.
type Post struct{ Aside, Back int8 }

// Body is a creature or a person. It keeps to the ground, and can scramble up any slope.
type Body struct {
	Pos      land.Pos
	Facing   fixed.Vec
	Velocity fixed.Vec // in a step, until it next thinks
	Z        int32
	Stride   uint32 // the distance walked, for the gait
	Health   int16
	Target   Target
	Squad    uint16 // an index plus one
	Roll     uint16 // its index in the list that was fielded, plus one
	Post     Post
	Kind     Kind
	Side     Side
	Level    uint8
	Perch    uint8 // the tiles by which it stands above the ground, on a wall that it never leaves
	// Counted down, in steps. Timer is the recovery after a blow, a stroll, or the time since a death.
	Windup, Hurt, Timer uint8

	Misses  uint8 // the arrows that it has shot since one told
	Flight  uint8 // the looks for which it has run
	Fleeing bool  // it is out of the fight for good
	Laden   bool  // with a load of the baggage
}

func describeBody(c *codec.Codec, b *Body) {
	land.DescribePos(c, &b.Pos)
	describeVec(c, &b.Facing)
	describeVec(c, &b.Velocity)
	codec.Int(c, &b.Z)
	codec.Int(c, &b.Stride)
	codec.Int(c, &b.Health)
	codec.Int(c, &b.Target)
	codec.Int(c, &b.Squad)
	codec.Int(c, &b.Roll)
	codec.Int(c, &b.Post.Aside)
	codec.Int(c, &b.Post.Back)
	codec.Int(c, &b.Kind)
	codec.Int(c, &b.Side)
	codec.Int(c, &b.Level)
	codec.Int(c, &b.Perch)
	codec.Int(c, &b.Windup)
	codec.Int(c, &b.Hurt)
	codec.Int(c, &b.Timer)
	codec.Int(c, &b.Misses)
	codec.Int(c, &b.Flight)
	codec.Bool(c, &b.Fleeing)
	codec.Bool(c, &b.Laden)
}

func (b *Body) possible(squads int) bool {
	known := b.Kind < kindCount && b.Side < sideCount && b.Level <= MaxLevel
	return known && int(b.Squad) <= squads && fixed.Within(b.Velocity, tile)
}

func (b *Body) traits() *Traits { return &Kinds[b.Kind] }

// FullHealth is that of its kind and level.
func (b *Body) FullHealth() int16 { return byLevel(b.traits().Health, b.Level) }

func (b *Body) damage() int16 { return byLevel(b.traits().damage, b.Level) }

// Present reports whether it is on the field, alive or dead.
func (b *Body) Present() bool { return b.Kind != Gone && b.Flight < outOfSight }

// Hostile reports whether it is a beast or one of the enemy.
func (b *Body) Hostile() bool { return b.Side == EnemySide || b.traits().beast }

// Running reports whether it flees, or makes off with a load.
func (b *Body) Running() bool { return b.Fleeing || b.Laden }

// Hunts reports whether a living enemy is after the player.
func (b *Body) Hunts() bool { return b.Target == thePlayer && b.dangerous() && !b.Laden }

// TargetsPlayer reports whether the player is, or last was, its concern.
func (b *Body) TargetsPlayer() bool { return b.Target == thePlayer }

// vulnerable reports whether it can be wounded, which a villager cannot.
func (b *Body) vulnerable() bool { return b.Health > 0 && b.Kind > Villager && b.Flight < outOfSight }

func (b *Body) stands() bool { return b.vulnerable() && !b.Fleeing }

func (b *Body) dangerous() bool { return b.stands() && b.Hostile() }

// opposes reports whether another body is one that b would fight. Beasts spare only their own kind.
func (b *Body) opposes(other *Body) bool {
	return (other.Side != b.Side || b.Side == NoSide && other.Kind != b.Kind) && other.stands()
}

func (b *Body) face(at land.Pos) {
	if at != b.Pos {
		b.Facing = fixed.Resized(b.Pos.To(at), fixed.Unit)
	}
}

func (b *Body) place() place { return place{b.Pos, b.Z} }
