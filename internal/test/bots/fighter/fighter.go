// Package fighter plays a campaign's fights below. Its bots use only a player's commands, see only
// what is on a player's screen, and see it about a quarter of a second late.
package fighter

import (
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

const (
	tile   = sim.TileUnits
	second = clock.StepsPerSecond

	// patience ends a fight that cannot be finished, as with an enemy across a river.
	patience = 300 * second
)

// Style is how a bot fights.
type Style uint8

// The styles.
const (
	Standing Style = iota // faces the nearest enemy, and swings
	Skilled               // moves, blocks and casts
)

var styles = [...]struct {
	name string
	play func(*bot)
}{Standing: {"standing", (*bot).stand}, Skilled: {"skilled", (*bot).fence}}

// String names the style.
func (s Style) String() string { return styles[s].name }

type bot struct {
	world *sim.World
	apply func(sim.Command) error
	eyes  eyes

	// The bot's own body is felt at once.
	me     sim.PlayerInfo
	avatar sim.AvatarInfo

	was    sim.Pos // a step ago
	detour int     // steps left of going round something
	hand   int32   // 1 or -1: the side that it goes round by, and dodges to
}

// Fight plays until the fight is over or the player is dead, or for five minutes at most.
// It leaves the player below, standing still with the block down.
func Fight(w *sim.World, style Style, apply func(sim.Command) error, step func()) {
	b := &bot{world: w, apply: apply, eyes: newEyes(w), hand: 1}
	for range patience {
		b.eyes.look(w)
		b.me = w.Player()
		b.avatar = w.Avatar()
		if !w.Below() || w.Dead() || b.avatar.Ambushers == 0 && !b.eyes.beset(w) {
			break
		}
		styles[style].play(b)
		b.was = b.me.Pos
		step()
	}
	if w.Below() && !w.Dead() {
		b.avatar = w.Avatar()
		b.walk(sim.Vec{})
		b.block(false)
	}
}

func (b *bot) stand() {
	foe, found := b.eyes.nearest(b.me.Pos)
	if !found {
		return
	}
	b.face(foe.Pos)
	if b.reaches(foe) {
		b.use(sim.Swing)
	}
}

// do drops a refusal, as a player's key does.
func (b *bot) do(c sim.Command) { _ = b.apply(c) }

func (b *bot) ready(action sim.Action) bool { return b.avatar.Cooldowns[action].Left == 0 }

func (b *bot) use(action sim.Action) {
	if b.ready(action) {
		b.do(sim.Command{Op: sim.Use, X: int32(action)})
	}
}

func (b *bot) block(up bool) {
	switch {
	case up == b.avatar.Blocking:
	case up:
		b.do(sim.Command{Op: sim.Block, X: 1})
	default:
		b.do(sim.Command{Op: sim.Block})
	}
}

// walk goes round whatever has stopped it.
func (b *bot) walk(way sim.Vec) {
	const detourSteps, stuck = second, tile / 32
	b.detour = max(b.detour-1, 0)
	if b.avatar.Walking != (sim.Vec{}) && !b.avatar.Dropped && b.was.To(b.me.Pos).Len() < stuck {
		if b.detour > 0 {
			b.hand = -b.hand
		}
		b.detour = detourSteps
	}
	if b.detour > 0 {
		way = aside(way, b.hand)
	}
	if way != (sim.Vec{}) || b.avatar.Walking != (sim.Vec{}) {
		b.do(sim.Command{Op: sim.Walk, X: way.X, Y: way.Y})
	}
}

// face turns towards a place, by about a full turn a second at most.
func (b *bot) face(at sim.Pos) {
	const mostTurn = sim.DirectionUnits / 10
	way := b.me.Pos.To(at)
	facing, goal := b.avatar.Facing, unit(way)
	if goal.Dot(facing) < 0 {
		goal = aside(facing, sign(aside(facing, 1).Dot(goal)))
	}
	if turn := sum(goal, facing.Times(-sim.DirectionUnits)); turn.Len() > mostTurn {
		goal = sum(facing, unit(turn).Times(mostTurn))
	}
	rise := b.world.Map().Footing(at) + 5*tile - b.avatar.Eye
	pitch := int32(int64(rise) * sim.DirectionUnits / max(way.Len(), 12*tile))
	b.do(sim.Command{Op: sim.Face, X: goal.X, Y: goal.Y, Z: pitch})
}

// faces reports whether a place lies within an angle of the facing, given by its cosine in thousandths.
func (b *bot) faces(at sim.Pos, cosine int64) bool {
	way := b.me.Pos.To(at)
	return way.Dot(b.avatar.Facing) >= way.Len()*sim.DirectionUnits*cosine/1000
}

func (b *bot) distance(foe sim.BodyInfo) int64 { return b.me.Pos.To(foe.Pos).Len() }

func (b *bot) reaches(foe sim.BodyInfo) bool {
	return b.distance(foe) <= 11*tile && b.faces(foe.Pos, 700)
}

func sum(a, b sim.Vec) sim.Vec { return sim.Vec{X: a.X + b.X, Y: a.Y + b.Y} }

func aside(v sim.Vec, hand int32) sim.Vec { return sim.Vec{X: -v.Y * hand, Y: v.X * hand} }

func unit(v sim.Vec) sim.Vec {
	length := max(v.Len(), 1)
	scaled := func(part int32) int32 { return int32(int64(part) * sim.DirectionUnits / length) }
	return sim.Vec{X: scaled(v.X), Y: scaled(v.Y)}
}

func sign(n int64) int32 {
	if n < 0 {
		return -1
	}
	return 1
}
