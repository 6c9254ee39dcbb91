package below

import (
	"fmt"
	"slices"
	"testing"

	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/test/expect"
)

func TestAnArcherDrawsForASecondAndReloadsFor72Steps(t *testing.T) {
	s := road(t)
	archer := s.add(Archer, 80, 0)
	expect.Equal(t, "steps until he draws", s.await("archer drew"), 1)
	expect.Equal(t, "steps of the draw", s.await("archer loosed"), 64)
	expect.Equal(t, "he stood still", archer.Stride, 0)
	expect.Equal(t, "steps until the next", archer.Timer, 72)
	expect.Equal(t, "steps of flight at 96 tiles a second", s.await("archer struck 14"), 51)
	expect.Equal(t, "arrows", s.Arrows, [8]Arrow{})
}

func TestAnArcherClosesTo80TilesRunsWithin48AndSidestepsBetween(t *testing.T) {
	for distance, step := range map[int32]fixed.Vec{
		80*tile + 1: {X: -stride * 80 / 100},
		80 * tile:   {Y: stride * 40 / 100},
		48*tile + 1: {Y: stride * 40 / 100},
		48 * tile:   {X: stride * 80 / 100},
	} {
		s := road(t)
		archer := s.add(Archer, 0, 0)
		archer.Pos.X += uint32(distance)
		archer.Timer = 9
		expect.Equal(t, fmt.Sprint("at ", distance), s.moved(&archer.Pos), step)
	}
}

func TestAnArcherWithNoTargetStrolls(t *testing.T) {
	s := road(t)
	archer := s.add(Archer, 300, 0)
	s.Step()
	expect.Equal(t, "strolling", archer.Timer >= 128, true)
}

func TestAWoundSpoilsAShot(t *testing.T) {
	s := road(t)
	archer := s.add(Archer, 10, 0)
	s.await("archer drew")
	s.swing()
	s.Step()
	s.expectEvents("archer lost 20")
	expect.Slice(t, "draw and reload", []uint8{archer.Windup, archer.Timer}, 0, 72)
}

func TestAnArcherBehindATreeMovesUntilHeCanHit(t *testing.T) {
	s := enterAt(t, tree().Pos.Plus(tiles(-12, 0)))
	s.Player.Pos = tree().Pos.Plus(tiles(-12, 0))
	s.Bodies = s.Bodies[:0]
	archer := s.add(Archer, 24, 0)
	archer.Timer = 2
	expect.Equal(t, "while he reloads, he runs", s.moved(&archer.Pos).X > 0, true)
	expect.Equal(t, "he moved first", s.await("archer drew") > 4, true)
	s.await("archer loosed")
	s.await("archer struck 14")
}

func TestArrowsTakeTheFreePlacesAndANinthIsNotShot(t *testing.T) {
	s := road(t)
	archer := s.add(Archer, 60, 0)
	for range 9 {
		s.draw(archer, onRoad)
	}
	expect.Equal(t, "shots", len(s.events), 8)
	from := s.terrain.footing(archer.Pos)
	want := Arrow{archer.Pos, fixed.Vec{X: -6144}, from + 11*tile/2, (s.Avatar.Z - from) / 40, 96}
	expect.Slice(t, "arrows", s.Arrows[:], slices.Repeat([]Arrow{want}, 8)...)
	_, steps := s.terrain.aim(archer, archer.Pos)
	expect.Equal(t, "steps at no distance", steps, 1)
}

func TestEachArrowFliesStraightUntilItsLifeEnds(t *testing.T) {
	s := road(t)
	high := s.Avatar.Z + 50*tile
	s.Arrows[1] = Arrow{onRoad, fixed.Vec{X: 5, Y: 6}, high, 7, 1}
	s.Arrows[7] = Arrow{onRoad, fixed.Vec{X: 5, Y: 6}, high, 7, 2}
	s.Step()
	flown := Arrow{onRoad.Plus(fixed.Vec{X: 5, Y: 6}), fixed.Vec{X: 5, Y: 6}, high + 7, 7, 1}
	expect.Equal(t, "arrows", s.Arrows, [8]Arrow{7: flown})
}

func TestAnArrowTouchesWithin2TilesFromFeetToHead(t *testing.T) {
	for c, want := range map[[2]int32]bool{
		{2 * tile, 0}: true, {2*tile + 1, 0}: false, {0, -1}: false, {0, 8 * tile}: true, {0, 8*tile + 1}: false,
	} {
		arrow := Arrow{Pos: onRoad.Plus(fixed.Vec{Y: c[0]}), Z: 500 + c[1]}
		expect.Equal(t, fmt.Sprint(c), arrow.touches(onRoad, 500), want)
	}
}

func TestAnArrowFromTheFrontIsBlockedFor2StaminaAndNeverParried(t *testing.T) {
	s := road(t)
	s.Player.Face(fixed.Vec{X: 1, Y: 1}, 0)
	s.Player.HoldBlock(true)
	for _, velocity := range []fixed.Vec{{X: -9}, {Y: -9}, {X: 9}, {Y: 9}} {
		expect.Equal(t, "stopped", s.collideArrow(&Arrow{Pos: onRoad, Velocity: velocity, Z: s.Avatar.Z}), true)
	}
	s.expectEvents("archer blocked", "archer blocked", "archer struck 14", "archer struck 14")
	expect.Equal(t, "stamina", s.Player.Stamina, 106*point)
}

func TestAnArrowPassesOutlawsVillagersAndTheDead(t *testing.T) {
	s := road(t)
	s.Player.Health = 0
	s.add(Bandit, 0, 0)
	s.add(Villager, 0, 0)
	s.add(Wolf, 0, 0).Health = 0
	arrow := &Arrow{Pos: onRoad, Z: s.Avatar.Z + tile}
	expect.Equal(t, "stopped", s.collideArrow(arrow), false)
	guard := s.add(Bodyguard, 0, 0)
	guard.Target = firstBody
	s.add(Boar, 0, 0)
	expect.Equal(t, "stopped by the guard", s.collideArrow(arrow), true)
	s.expectEvents("guard lost 14")
	expect.Equal(t, "his target", guard.Target, firstBody)
	arrow.Z += 8 * tile
	expect.Equal(t, "stopped over his head", s.collideArrow(arrow), false)
}

func TestTheGroundAndASettlementStopAnArrow(t *testing.T) {
	s := road(t)
	z := s.terrain.footing(atGate)
	expect.Equal(t, "in the open", s.collideArrow(&Arrow{Pos: atGate, Z: z}), false)
	expect.Equal(t, "in the ground", s.collideArrow(&Arrow{Pos: atGate, Z: z - 1}), true)
	expect.Equal(t, "in a village", s.collideArrow(&Arrow{Pos: atGate.Plus(tiles(1, 0)), Z: z + 5*tile}), true)
}
