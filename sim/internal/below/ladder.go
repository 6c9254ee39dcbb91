package below

import (
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/land"
)

// Climb is where the player is with respect to the walls of a siege. The values are stored in saves.
type Climb uint8

// The states of a climb.
const (
	OnGround Climb = iota
	OnWall         // or on the way up
	ClimbingDown
	climbCount
)

// Places at a ladder, in tiles.
const (
	ladderBack  = 8  // from the middle of the wall to its foot
	ladderAlong = 10 // from the gate's end of the walk
	ladderReach = 12

	climbSpeed = tile / 2
)

// Ladder is the foot of the one on the gate's right, or with -1 on its left.
func (s *Siege) Ladder(hand int32) land.Pos {
	return s.at(-ladderBack, hand*(int32(s.WalkFrom)+ladderAlong))
}

// WalkHeight is that of the wall's walk above the ground, or 0 without walls.
func (s *Siege) WalkHeight() int32 { return s.wall().walk * tile }

// AtLadder reports whether a jump would take the player up the wall.
func (p *Player) AtLadder() bool {
	s := p.terrain.siege
	out, aside := s.frame(p.Pos)
	near := fixed.Within(p.Pos.To(s.Ladder(handOf(aside))), ladderReach*tile)
	return s.Walls > 0 && p.Climb == OnGround && out < 0 && near
}

func handOf(aside int32) int32 {
	if aside < 0 {
		return -1
	}
	return 1
}

// climb takes the place of walking and falling. On the wall, the player can only go along its walk.
func (p *Player) climb() {
	s, footing := p.terrain.siege, p.terrain.Footing(p.Pos)
	way := s.Gate.To(p.Pos)
	out, aside := int32(way.Dot(s.Out)/fixed.Unit), int32(way.Dot(clockwise(s.Out))/fixed.Unit)
	shift := func(direction fixed.Vec, by int32) {
		p.Pos = p.Pos.Plus(direction.Times(min(max(by, -climbSpeed), climbSpeed)))
	}
	switch top := footing + s.WalkHeight(); {
	case p.Climb == ClimbingDown && out > (1-ladderBack)*tile:
		shift(s.Out, -climbSpeed)
	case p.Climb == ClimbingDown && p.Z > footing:
		p.Z = max(p.Z-climbSpeed, footing)
	case p.Climb == ClimbingDown:
		p.Climb = OnGround
	case p.Z < top-climbSpeed:
		p.Z += climbSpeed
	default:
		p.Z = top
		pace := int64(p.terrain.stepLength(p.Pos)) * p.pacePercent() / 100
		hand, along := handOf(aside), int32(p.Held.Dot(clockwise(s.Out))/fixed.Unit*pace/fixed.Unit)
		goal := hand * min(max(hand*(aside+along), int32(s.WalkFrom)*tile), int32(s.WalkTo)*tile)
		shift(clockwise(s.Out), goal-aside)
		p.Stride += uint32(fixed.Abs(goal - aside))
		if off := -s.wall().back*tile - out; fixed.Abs(off) > tile/4 {
			shift(s.Out, off)
		}
	}
}
