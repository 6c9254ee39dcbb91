package below

import (
	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/land"
)

// MostWalls is the highest level of walls.
const MostWalls = 3

// wallRow is what a level of walls does in a siege.
type wallRow struct {
	walk, back int32 // the tiles by which its walk is above the ground, and behind its middle
	stops      int32 // the height in tiles below which it stops a missile
	cover      int16 // the percent of a wound that it keeps from those in its gate; from those on it, more
	archers    int   // the townsfolk who shoot from it
	press      int   // another squad storms the gate while fewer men than this do
}

var walls = [MostWalls + 1]wallRow{
	{stops: 16, press: MaxBodies},
	{walk: 10, back: 3, stops: 12, cover: 15, archers: 8, press: 32},
	{walk: 19, stops: 16, cover: 28, archers: 12, press: 30},
	{walk: 19, stops: 16, cover: 36, archers: 18, press: 30},
}

// WallArchers is how many shoot from walls of a level, beside the defenders who hold the gate.
func WallArchers(level int) int { return walls[level].archers }

// Siege makes a [Battle] one for a gate of a town. The player's side holds it, and the enemy storms it.
type Siege struct {
	Begun bool
	Gate  land.Pos
	Out   fixed.Vec
	Walls uint8
	Nerve uint8 // the host gives up when so many percent of it have fallen or fled
	// The walk of the wall reaches so many tiles from the gate, to either side.
	WalkFrom, WalkTo uint8
}

func (s *Siege) describe(c *codec.Codec) {
	codec.Bool(c, &s.Begun)
	land.DescribePos(c, &s.Gate)
	describeVec(c, &s.Out)
	codec.Int(c, &s.Walls)
	codec.Int(c, &s.Nerve)
	codec.Int(c, &s.WalkFrom)
	codec.Int(c, &s.WalkTo)
}

func (s *Siege) possible() bool { return s.Walls <= MostWalls && fixed.Within(s.Out, fixed.Unit+1) }

func (s *Siege) wall() *wallRow { return &walls[s.Walls] }

// at is so many tiles outside the gate, and to its right.
func (s *Siege) at(out, aside int32) land.Pos {
	return s.Gate.Plus(s.Out.Times(out * tile)).Plus(clockwise(s.Out).Times(aside * tile))
}

// frame is the inverse of at.
func (s *Siege) frame(p land.Pos) (out, aside int32) {
	way := s.Gate.To(p)
	return int32(way.Dot(s.Out) / (fixed.Unit * tile)), int32(way.Dot(clockwise(s.Out)) / (fixed.Unit * tile))
}

// toward is the place to make for on the way to a goal, which is the gateway if the wall lies between.
// Hundreds have goals of their own, so a flow field for each would cost too much.
func (s *Siege) toward(from, goal land.Pos) land.Pos {
	const lane, mouth = 10, 11 // tiles aside and out, clear of the gate's turrets
	out, aside := s.frame(from)
	goalOut, goalAside := s.frame(goal)
	inLane, across := fixed.Abs(aside) <= lane, (out < 0) != (goalOut < 0)
	inGateway := fixed.Abs(goalOut) < mouth && fixed.Abs(goalAside) <= lane+4
	own := int32(mouth)
	if out < 0 {
		own = -mouth
	}
	switch {
	case s.Walls == 0 || !across && !inGateway || inLane && inGateway:
		return goal
	case inLane:
		return s.at(-own, aside)
	case fixed.Abs(out) < mouth-2 && fixed.Abs(aside) > lane+4:
		return s.at(own, aside)
	}
	return s.at(min(max(out, -mouth), mouth), min(max(aside, 2-lane), lane-2))
}

// cover is the percent of a wound that the walls keep from a defender.
func (s *Siege) cover(at land.Pos, onWall bool) int16 {
	const gatewayTiles, parapet = 10, 50
	switch out, _ := s.frame(at); {
	case onWall:
		return s.wall().cover + parapet
	case out < gatewayTiles:
		return s.wall().cover
	}
	return 0
}

// breaksAt is the losses at which the host gives up.
func (s *Siege) breaksAt(w *World) int {
	host, nerve := w.hosts[EnemySide], int(s.Nerve)
	if w.ChiefFell() {
		nerve -= design.WarlordsNerve
	}
	return max((host.standing+host.fallen+host.fled)*nerve/100, 1)
}

// hostMorale is the percentage of the host's nerve that is left.
func (s *Siege) hostMorale(w *World) int {
	host := w.hosts[EnemySide]
	return max(100-100*(host.fallen+host.fled)/s.breaksAt(w), 0)
}

// held reports whether anyone still bars the way: the town's foot, or the company while it is at the gate.
func (s *Siege) held(w *World) bool {
	const atGate = 48 * tile
	for i := range w.Squads {
		q := &w.Squads[i]
		foot := q.Side == PlayerSide && q.Standing > 0 && !q.Shoots
		if foot && (q.ranked() || fixed.Within(s.Gate.To(q.Middle), atGate)) {
			return true
		}
	}
	return false
}

// loser is the side that has lost by now, if one has. A host that cannot get at the town goes home.
func (s *Siege) loser(w *World) Side {
	switch {
	case w.Phase%lookSteps != 0:
	case s.hostMorale(w) == 0 || w.Battle.Lull >= longestLull:
		return EnemySide
	case !s.held(w):
		return PlayerSide
	}
	return NoSide
}

// SiegeOver reports whether a siege has been decided, and its rout has been watched for long enough.
func (s *State) SiegeOver() bool {
	return s.Siege.Begun && s.Battle.Winner != NoSide && s.Battle.Lull >= design.RoutSteps
}

// FinishSiege plays the rest of it at once, for a player who has been struck down.
func (w *World) FinishSiege() {
	observer := w.observer
	w.observer = unobserved{}
	for w.Battle.Winner == NoSide {
		w.stepBodies()
	}
	w.observer = observer
}

// OfTheTown reports whether a body is one of the watch, the militia or their allies.
func (s *State) OfTheTown(b *Body) bool {
	return s.Siege.Begun && b.Side == PlayerSide && b.Squad != 0 && s.Squads[b.Squad-1].ranked()
}

// Ensign reports whether a body carries a standard, as the last of each squad of foot does while he stands.
func (s *State) Ensign(index int) bool {
	b := &s.Bodies[index]
	if !s.Siege.Begun || b.Squad == 0 || !b.stands() {
		return false
	}
	q := &s.Squads[b.Squad-1]
	return q.ranked() && !q.Shoots && int(q.End) == index+1
}
