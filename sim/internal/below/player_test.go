package below

import (
	"fmt"
	"slices"
	"testing"

	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/ground"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/test/expect"
	"tickmarch/sim/internal/travel"
)

func TestAStepsLengthAndPriceFollowGroundSnowLoadAndSword(t *testing.T) {
	snow := Conditions{Pace: travel.Tick / 2, Burden: 64}
	load := Conditions{Pace: travel.Tick, Burden: 96}
	for name, c := range map[string]struct {
		change func(*scene)
		length int32
		price  travel.Points
	}{
		"on the road": {func(*scene) {}, 1536, 3072},
		"in snow":     {func(s *scene) { s.SetConditions(snow) }, 768, 1536},
		"with a load": {func(s *scene) { s.SetConditions(load) }, 1536, 4608},
		"blocking":    {func(s *scene) { s.Player.HoldBlock(true) }, 768, 1536},
		"swinging":    {func(s *scene) { s.Use(Swing) }, 768, 1536},
		"in a field": {func(s *scene) {
			s.Player.Pos = patchOf(land.Field)
			s.Enter()
		}, 1086, 4344},
	} {
		s := road(t)
		c.change(s)
		stamina := s.Player.Stamina
		s.Player.Hold(fixed.Vec{X: 7})
		expect.Equal(t, name, s.moved(&s.Player.Pos), fixed.Vec{X: c.length})
		expect.Equal(t, name+", stamina", stamina-s.Player.Stamina, c.price)
		expect.Equal(t, name+", stride", s.Avatar.Stride, uint32(c.length))
		expect.Equal(t, name+", moved", s.Player.Moved, true)
	}
}

func TestTheIdleAndTheDeadStayWhereTheyAre(t *testing.T) {
	s := road(t)
	s.Step()
	s.Player.Hold(east)
	s.Player.Health = 0
	s.Step()
	expect.Equal(t, "the place", s.Player.Pos, onRoad)
	expect.Equal(t, "moved", s.Player.Moved, false)
}

func TestAWalkerDropsOnTheLastStaminaAndGetsUpWithAQuarterPoint(t *testing.T) {
	s := road(t)
	s.Player.Hold(east)
	s.Player.Stamina = 1000
	expect.Equal(t, "the last step", s.moved(&s.Player.Pos).X, 502)
	expect.Equal(t, "stamina", s.Player.Stamina, 0)
	for _, stamina := range []travel.Points{0, point/4 - 1} {
		s.Player.Stamina = stamina
		expect.Equal(t, "a dropped walker's step", s.moved(&s.Player.Pos).X, 0)
		expect.Refused(t, s.Player.CheckJump(), "too spent")
	}
	s.Player.Stamina = point / 4
	expect.Equal(t, "a step after getting up", s.moved(&s.Player.Pos).X, stride)
}

func TestFacingKeepsTheDirectionIfNoneIsGivenAndLimitsThePitch(t *testing.T) {
	s := road(t)
	s.Player.Face(fixed.Vec{Y: -3}, 0)
	for pitch, want := range map[int32]int32{5: 5, 1 << 30: 8 * fixed.Unit, -1 << 30: -8 * fixed.Unit} {
		s.Player.Face(fixed.Vec{}, pitch)
		expect.Equal(t, "the pitch", s.Avatar.Pitch, want)
		expect.Equal(t, "the facing", s.Avatar.Facing, fixed.Vec{Y: -fixed.Unit})
	}
}

func TestASlopeOfTwoCanBeWalkedUpAndDown(t *testing.T) {
	for extra, walked := range []bool{true, false} {
		up := road(t)
		up.Player.Hold(east)
		up.Avatar.Z = up.terrain.Footing(onRoad.Plus(fixed.Vec{X: stride})) - 2*stride - int32(extra)
		expect.Equal(t, "climbed", up.moved(&up.Player.Pos).X > 0, walked)

		down := road(t)
		down.Avatar.Z += 2*stride + int32(extra)
		down.Step()
		expect.Equal(t, "stepped down", down.Avatar.Z == down.terrain.Footing(onRoad), walked)
		expect.Equal(t, "fell", down.Avatar.Airborne, !walked)
	}
}

func TestAWalkerGoesAlongTheBankOfDeepWater(t *testing.T) {
	sea := patchOf(land.Sea)
	const bank = 3*land.CellUnits/2 + 100
	for _, c := range []struct{ from, way, want fixed.Vec }{
		{fixed.Vec{X: -bank}, fixed.Vec{X: 1}, fixed.Vec{}},
		{fixed.Vec{X: -bank}, fixed.Vec{X: 1, Y: 1}, fixed.Vec{Y: 767}},
		{fixed.Vec{Y: -bank}, fixed.Vec{X: 1, Y: 1}, fixed.Vec{X: 767}},
	} {
		s := road(t)
		s.Player.Pos = sea.Plus(c.from)
		s.Avatar.Z = s.terrain.Footing(s.Player.Pos)
		s.Player.Hold(c.way)
		expect.Equal(t, "the step", s.moved(&s.Player.Pos), c.want)
	}
}

func TestTreesAndWallsCannotBeWalkedThrough(t *testing.T) {
	fixtures := ground.AppendFixtures(nil, country(), cell(0, 0))
	wall := fixtures[slices.IndexFunc(fixtures, func(f ground.Fixture) bool { return f.Kind == ground.Rampart })]
	for _, goal := range []land.Pos{tree().Pos, wall.Pos} {
		s := enterAt(t, goal.Plus(tiles(-12, 0)))
		for range 64 {
			s.Player.Hold(s.Player.Pos.To(goal))
			s.Step()
			if !s.terrain.Free(s.Player.Pos) {
				t.Fatal("the player is inside something")
			}
		}
		expect.Equal(t, "entered at a free spot", s.terrain.Free(enterAt(t, goal).Player.Pos), true)
	}
}

func TestOnlyALivingEnemyAheadBendsAStep(t *testing.T) {
	for _, c := range []struct {
		kind   Kind
		health int16
		offset fixed.Vec
		bent   bool
	}{
		{Boar, 1, fixed.Vec{X: separation + 100, Y: tile / 2}, true},
		{Boar, 1, fixed.Vec{X: tile, Y: tile / 2}, true},
		{Boar, 1, fixed.Vec{X: separation + stride + 1}, false},
		{Boar, 1, fixed.Vec{Y: tile}, false},
		{Boar, 1, fixed.Vec{X: -tile}, false},
		{Boar, 0, fixed.Vec{X: tile}, false},
		{Villager, 1, fixed.Vec{X: tile}, false},
	} {
		s := road(t)
		s.add(Wolf, -30, 0)
		s.Bodies = append(s.Bodies, Body{Kind: c.kind, Health: c.health, Pos: onRoad.Plus(c.offset)})
		step := s.Player.pastEnemies(s.Bodies, fixed.Vec{X: stride})
		expect.Equal(t, fmt.Sprint(c, " bends it"), step != fixed.Vec{X: stride}, c.bent)
		expect.Equal(t, "it is no longer", step.Len() <= stride, true)
	}
	s := road(t)
	s.add(Boar, 0, 0).Pos.X += separation + 100
	s.Player.Hold(east)
	expect.Near(t, "a step at a boar", s.moved(&s.Player.Pos).X, 100, 2)
}

func TestAJumpRisesOver4TilesAndLasts47Steps(t *testing.T) {
	s := road(t)
	floor := s.Avatar.Z
	expect.Accepted(t, s.Player.CheckJump())
	s.Player.Jump()
	s.expectEvents("jumped")
	expect.Refused(t, s.Player.CheckJump(), "in the air")
	s.steps(24)
	expect.Equal(t, "the height", s.Avatar.Z-floor, 17664)
	expect.Equal(t, "moved", s.Player.Moved, true)
	expect.Equal(t, "steps down", s.await("landed"), 23)
	expect.Slice(t, "height and rise", []int32{s.Avatar.Z - floor, s.Avatar.Rise}, 0, 0)
}

func TestAFallOfOver15TilesHurtsOutsideASettlement(t *testing.T) {
	for _, c := range []struct {
		inside, height int32
		events         []string
	}{
		{0, 15, []string{"landed"}},
		{0, 16, []string{"landed", "none struck 1.5"}},
		{0, 36, []string{"landed", "none struck 36"}},
		{0, 30_000, []string{"landed", "none struck 100"}},
		{1, 60, []string{"landed"}},
	} {
		s := gate(t, c.inside)
		s.Avatar.Z += c.height * tile
		s.Step()
		expect.Equal(t, "the harm is foreseen", s.CheckLeave().Refused(), len(c.events) > 1)
		s.await(c.events...)
		expect.Accepted(t, s.CheckLeave())
	}
}

func TestAWoundShowsForAQuarterSecondAndTheWardLetsAQuarterThrough(t *testing.T) {
	s := road(t)
	s.Player.wound(9*point, Boar, tiles(0, 3))
	expect.Equal(t, "where it came from", s.Avatar.HurtFrom, fixed.Vec{Y: fixed.Unit})
	expect.Equal(t, "steps shown", s.stepsUntil(func() bool { return s.Avatar.Hurt == 0 }), 16)
	s.Avatar.Warded = true
	s.Player.wound(8*point, Wolf, east)
	expect.Equal(t, "health", s.Player.Health, 89*point)
	s.Player.wound(400*point, Swordsman, east)
	s.Player.wound(4*point, Gone, east)
	s.expectEvents("boar struck 9", "wolf struck 2", "swordsman struck 89")
}

func TestRestedMeansThatAllThreeBarsAreFull(t *testing.T) {
	p := road(t).Player
	expect.Equal(t, "full", p.Rested(false), true)
	for _, bar := range []*travel.Points{&p.Health, &p.Mana, &p.Stamina} {
		*bar--
		expect.Equal(t, "one is short", p.Rested(false), false)
		*bar++
	}
}

func TestTheHungryRegainOnlyStaminaAtHalfTheRate(t *testing.T) {
	var v Vitals
	v.Recover(travel.Gait{Recovery: 1, Hungry: true}, 1024)
	expect.Equal(t, "after three hours", v, Vitals{Walker: travel.Walker{Stamina: 110 * travel.Point / 16 * 3}})
	v.Stamina = travel.FullStamina
	expect.Equal(t, "rested, if hungry", v.Rested(true), true)
	expect.Equal(t, "rested, if fed", v.Rested(false), false)
}
