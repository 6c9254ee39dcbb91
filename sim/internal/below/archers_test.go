package below

import (
	"fmt"
	"testing"

	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/test/expect"
	"tickmarch/sim/internal/travel"
)

func TestAnArcherStandsToDrawForASecondAndHitsAPlayerWhoStandsStill(t *testing.T) {
	for _, distance := range []int32{12, 50, 74} {
		s := road(t)
		archer := s.add(Archer, distance, 0)
		s.await("archer drew")
		from := archer.Pos
		s.steps(63)
		expect.Equal(t, "his place", archer.Pos, from)
		expect.Equal(t, "steps left of the draw", s.await("archer loosed"), 1)
		s.await("archer struck 20")
		expect.Equal(t, "arrows", len(s.Arrows), 0)
		expect.Equal(t, "it came from the east", s.Avatar.HurtFrom.X > fixed.Unit*9/10, true)
	}
}

func TestAStepAsideEscapesAnArrow(t *testing.T) {
	s := road(t)
	s.add(Archer, 60, 0)
	s.until("archer loosed")
	s.Player.Hold(fixed.Vec{Y: 1})
	s.stepsUntil(func() bool { return len(s.Arrows) == 0 })
	expect.Equal(t, "wounded", s.wounded(), false)
}

func TestAnArcherClosesTo76TilesAndBacksOffBetweenShots(t *testing.T) {
	s := road(t)
	archer := s.add(Archer, 150, 0)
	s.await("archer drew")
	expect.Near(t, "tiles at the first draw", s.tilesTo(archer), 73, 3)
	s = road(t)
	archer = s.add(Archer, 15, 0)
	s.until("archer loosed")
	s.steps(35)
	expect.Near(t, "tiles after it", s.tilesTo(archer), 25, 2)
}

func TestAWoundSpoilsAShot(t *testing.T) {
	s := road(t)
	archer := s.add(Archer, 10, 0)
	s.await("archer drew")
	s.swing()
	s.Step()
	s.expectEvents("archer lost 20")
	expect.Equal(t, "he reloads", archer.Windup == 0 && archer.Timer >= 36, true)
}

func TestAnArcherBehindATreeMovesUntilHeCanHit(t *testing.T) {
	s := road(t)
	s.standAt(tree().Pos.Plus(tiles(-12, 0)))
	archer := s.add(Archer, 24, 0)
	expect.Equal(t, "a clear shot at first", s.terrain.clearShot(archer.place(), s.Player.place()), false)
	s.await("archer drew")
	s.await("archer loosed")
	s.await("archer struck 20")
}

func TestEveryArrowThatIsLoosedFliesAndLandsBeforeItsArchersNext(t *testing.T) {
	s := road(t)
	archer := actor{s.add(Archer, 60, 0), s.World, 0}
	for range 3000 {
		archer.loose(s.Player.place())
	}
	expect.Equal(t, "arrows", len(s.Arrows), 3000)
	expect.Equal(t, "it lands in time", s.Arrows[0].Life < Kinds[Archer].Windup+Kinds[Archer].recovery, true)
}

func TestAnArrowTouchesWithin2TilesFromFeetToHead(t *testing.T) {
	for c, want := range map[[2]int32]bool{
		{2 * tile, 0}: true, {2*tile + 1, 0}: false, {0, -1}: false, {0, 8 * tile}: true, {0, 8*tile + 1}: false,
	} {
		arrow := Arrow{Pos: onRoad.Plus(fixed.Vec{Y: c[0]}), Z: 500 + c[1]}
		expect.Equal(t, fmt.Sprint(c), arrow.touches(place{onRoad, 500}), want)
	}
}

func TestAnArrowFromTheFrontIsBlockedFor50BreathAndNeverParried(t *testing.T) {
	s := road(t)
	s.Player.Face(fixed.Vec{X: 1, Y: 1}, 0)
	s.Player.HoldBlock(true)
	for _, velocity := range []fixed.Vec{{X: -9}, {Y: -9}, {X: 9}, {Y: 9}} {
		arrow := Arrow{Pos: onRoad, Velocity: velocity, Z: s.Avatar.Z, Side: EnemySide, Damage: 14}
		expect.Equal(t, "stopped", s.collideArrow(&arrow), true)
	}
	s.expectEvents("archer blocked", "archer blocked", "archer struck 14", "archer struck 14")
	expect.Equal(t, "breath", s.Avatar.Breath(), 500)
}

func TestAnArrowPassesItsOwnSideVillagersAndTheDead(t *testing.T) {
	s := road(t)
	s.addFriend(Swordsman, 0, 0)
	s.add(Villager, 0, 0)
	s.add(Wolf, 0, 0).Health = 0
	arrow := &Arrow{Pos: onRoad, Z: s.Avatar.Z + tile, Side: PlayerSide, Damage: 14}
	s.grid.index(s.Bodies)
	expect.Equal(t, "stopped", s.collideArrow(arrow), false)
	s.add(Chief, 0, 0)
	s.grid.index(s.Bodies)
	expect.Equal(t, "stopped by an enemy", s.collideArrow(arrow), true)
	s.expectEvents("chief lost 14")
	arrow.Z += 8 * tile
	expect.Equal(t, "stopped over his head", s.collideArrow(arrow), false)
}

func TestTheGroundAndASettlementStopAnArrow(t *testing.T) {
	s := road(t)
	z := s.terrain.Footing(atGate)
	expect.Equal(t, "in the open", s.collideArrow(&Arrow{Pos: atGate, Z: z}), false)
	expect.Equal(t, "in the ground", s.collideArrow(&Arrow{Pos: atGate, Z: z - 1}), true)
	expect.Equal(t, "in a village", s.collideArrow(&Arrow{Pos: atGate.Plus(tiles(1, 0)), Z: z + 5*tile}), true)
}

func TestAnArcherWhoseArrowsDoNoGoodComesNearer(t *testing.T) {
	for blocking, distance := range map[bool]int64{true: 12, false: 70} {
		s := road(t)
		s.Avatar.Provoked = true
		s.Player.HoldBlock(blocking)
		archer := s.add(Archer, 70, 0)
		for range 14 {
			s.Player.Health = travel.FullHealth
			s.until("archer drew")
		}
		expect.Near(t, "tiles", s.tilesTo(archer), distance, 2)
	}
}
