package below

import (
	"fmt"
	"slices"
	"testing"

	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/ground"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/test/expect"
	"tickmarch/sim/internal/test/testmap"
	"tickmarch/sim/internal/travel"
)

// lairs has an open lair of each layout.
func lairs(t *testing.T) (scenes []*scene) {
	seen := map[int]bool{}
	for seed := uint64(0); len(scenes) < 4; seed++ {
		m := *country()
		m.Seed = seed
		lair := m.Haunts[testmap.NearHaunt].Lair
		if parts := len(ground.AppendFixtures(nil, &m, lair)); !seen[parts] {
			seen[parts] = true
			s := road(t)
			s.World = Resume(&m, new(State), s.Player.Vitals, s)
			s.Active = true
			s.standAt(lair.Centre())
			scenes = append(scenes, s)
		}
	}
	return scenes
}

func (s *scene) stakes() []ground.Fixture {
	fixtures := ground.AppendFixtures(nil, s.terrain.Map, s.Player.Pos.Cell())
	return slices.DeleteFunc(fixtures, func(f ground.Fixture) bool { return f.Kind != ground.Stakes })
}

// across stands the player outside a fence, facing a body just inside it.
func (s *scene) across(fence ground.Fixture, kind Kind) *Body {
	s.standAt(fence.Pos.Plus(fence.Facing.Times(13 * tile / 5)))
	s.Squads = s.Squads[:0]
	s.Player.Face(scaled(fence.Facing, -1, 1), 0)
	b := s.add(kind, 0, 0)
	b.Pos = fence.Pos.Plus(fence.Facing.Times(-13 * tile / 5))
	b.Z = s.terrain.Footing(b.Pos)
	return b
}

// harms reports whether each way of wounding works: a body's blow, the player's swing, and the player's bolt.
func (s *scene) harms(b *Body) []bool {
	s.Player.Health = travel.FullHealth
	b.Target, b.Windup = thePlayer, 1
	actor{b, s.World, 0}.windUp()
	was := *b
	s.Avatar.Winded = 0
	s.swing()
	swung := b.Health < was.Health
	*b = was
	s.launchBolt()
	for len(s.Bolts) > 0 {
		s.flyBolts()
	}
	return []bool{s.wounded(), swung, b.Health < was.Health}
}

func TestNoBlowReachesUpOrDownACliff(t *testing.T) {
	for rise, reaches := range map[int32]bool{0: true, 2: true, 27: false, -27: false} {
		s := road(t)
		wolf := s.add(Wolf, 5, 0)
		wolf.Z += rise * tile
		expect.Slice(t, fmt.Sprint("with a rise of ", rise), s.harms(wolf), reaches, reaches, reaches)
	}
}

func TestReachIsMeasuredInThreeDimensions(t *testing.T) {
	from := place{onRoad, 0}
	for c, want := range map[[3]int32]bool{{1, 4, 8}: true, {1, 4, -8}: true, {1, 5, 8}: false, {0, 0, 10}: false} {
		expect.Equal(t, fmt.Sprint(c), from.within(place{onRoad.Plus(tiles(c[0], c[1])), c[2] * tile}, 9*tile), want)
	}
}

func TestNothingStrikesThroughStakesEitherWay(t *testing.T) {
	for _, s := range lairs(t) {
		for _, fence := range s.stakes() {
			foe := s.across(fence, Swordsman)
			expect.Slice(t, "blow, swing and bolt", s.harms(foe), false, false, false)
			expect.Equal(t, "a clear shot", s.terrain.clearShot(foe.place(), s.Player.place()), false)
			arrow, _ := aim(foe.place(), s.Player.place())
			arrow.Side, arrow.Damage = EnemySide, 9
			for s.Arrows = append(s.Arrows, arrow); len(s.Arrows) > 0; {
				s.flyArrows()
			}
			expect.Equal(t, "wounded by an arrow", s.wounded(), false)
		}
	}
}

func TestNobodyStrikesFromShelterOrIntoIt(t *testing.T) {
	for inside, harms := range map[int32]bool{0: true, 1: false} {
		s := gate(t, inside)
		s.Player.Face(west, 0)
		expect.Slice(t, "blow, swing and bolt", s.harms(s.add(Chief, -6, 0)), harms, harms, harms)
	}
	s := gate(t, 30)
	s.Player.Face(west, 0)
	expect.Slice(t, "from further in", s.harms(s.add(Chief, -60, 0)), false, false, false)

	s = gate(t, 20)
	s.Muster(recruits(Swordsman, Archer))
	s.GiveOrder(Hold)
	foe := s.add(Swordsman, -21, 0)
	s.steps(6 * second)
	expect.Slice(t, "healths", []int16{s.Bodies[0].Health, s.Bodies[1].Health, foe.Health}, 70, 40, 70)
}

func TestWhoeverStrikesAndStepsIntoShelterIsFollowedForThreeSeconds(t *testing.T) {
	s := gate(t, 0)
	s.Player.Face(west, 0)
	chief := s.add(Chief, -6, 0)
	s.swing()
	s.Player.Pos = atGate.Plus(tiles(12, 0))
	s.until("chief struck 22")
	expect.Equal(t, "he came in", s.terrain.Settled(chief.Pos), true)
	s.stepsUntil(s.Player.sheltered)
	s.events = nil
	s.steps(4 * second)
	s.expectEvents()
	expect.Equal(t, "he stayed in", s.terrain.Settled(chief.Pos), false)
}

func TestEveryKindFindsItsWayRoundEveryFenceOfEveryLair(t *testing.T) {
	for layout, s := range lairs(t) {
		for i, fence := range s.stakes() {
			for _, kind := range []Kind{Swordsman, Archer, Wolf} {
				s.across(fence, kind)
				s.Player.Health = travel.FullHealth
				s.Arrows = s.Arrows[:0]
				if !s.terrain.Free(s.Player.Pos) || !s.terrain.Free(s.Bodies[0].Pos) {
					continue
				}
				for steps := 0; !s.wounded() && steps < 20*second; steps++ {
					s.Step()
				}
				expect.Equal(t, fmt.Sprint(kindNames[kind], " at fence ", i, " of layout ", layout), s.wounded(), true)
			}
		}
	}
}

func TestAllKeepersComeOutOfEveryLairToAPlayerOnAnySide(t *testing.T) {
	for layout, s := range lairs(t) {
		camp := ground.Camp(s.Player.Pos.Cell())
		for _, way := range land.Compass {
			s.standAt(s.terrain.clearing(camp.Plus(tiles(int32(way.X)*64, int32(way.Y)*64))))
			s.Squads = s.Squads[:0]
			s.Garrison(camp, recruits(Swordsman, Swordsman, ShieldBearer, Chief))
			came := map[int]bool{}
			for steps := 0; len(came) < 4 && steps < 30*second; steps++ {
				s.Player.Health = travel.FullHealth
				s.Step()
				for i := range s.Bodies {
					if s.terrain.reaches(s.Bodies[i].place(), s.Player.place(), 12*tile) {
						came[i] = true
					}
				}
			}
			expect.Equal(t, fmt.Sprint("keepers of layout ", layout, " who came to ", way), len(came), 4)
		}
	}
}

func TestAHirelingFindsTheGateOfAWall(t *testing.T) {
	s := road(t)
	s.standAt(cell(0, 0).Centre().Plus(tiles(285, 70)))
	friend := s.addFriend(Swordsman, -20, 0)
	expect.Equal(t, "he starts on free ground", s.terrain.Free(friend.Pos), true)
	s.stepsUntil(func() bool { return s.tilesTo(friend) < 8 })
}

func TestAnEnemyGoesRoundTheCornerOfTheSea(t *testing.T) {
	corner := patchOf(land.Sea).Plus(fixed.Vec{X: -3 * land.CellUnits / 2, Y: -3 * land.CellUnits / 2})
	s := road(t)
	s.standAt(corner.Plus(tiles(60, -4)))
	s.add(Swordsman, -64, 64)
	expect.Equal(t, "seconds are few", s.stepsUntil(s.wounded) < 16*second, true)
}

func TestAFighterGoesRoundFriendsWhoStandInHisWay(t *testing.T) {
	s := road(t)
	for y := range int32(3) {
		s.add(Swordsman, 15, 3*y-3).Hurt = 255 // they reel, and stand still
	}
	last := s.add(Swordsman, 22, 0)
	for s.tilesTo(last) > 10 && s.Bodies[0].Hurt > 20 {
		s.Step()
		for _, b := range s.Bodies[:3] {
			expect.Equal(t, "he walks through one", fixed.Within(b.Pos.To(last.Pos), 2*tile), false)
		}
	}
	expect.Equal(t, "he got past", s.tilesTo(last) <= 10, true)
}
