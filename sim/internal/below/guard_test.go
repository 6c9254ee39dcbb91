package below

import (
	"fmt"
	"testing"

	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/test/expect"
	"tickmarch/sim/internal/travel"
)

var withGuard = Conditions{Pace: travel.Tick, Burden: travel.Unburdened, Guarded: true}

// guarded has the guard for its first body.
func guarded(t *testing.T) *scene {
	s := road(t)
	s.SetConditions(withGuard)
	s.Step()
	return s
}

func TestOneGuardComesToThePlayersLeftHandAndGoesWhenDismissed(t *testing.T) {
	for facing, place := range map[fixed.Vec]fixed.Vec{east: tiles(9, -7), {Y: fixed.Unit}: tiles(7, 9)} {
		s := road(t)
		s.Player.Face(facing, 0)
		s.SetConditions(withGuard)
		s.steps(3)
		expect.Slice(t, "bodies", s.Bodies, Body{Kind: Bodyguard, Pos: onRoad.Plus(place), Facing: facing, Health: 80})
		s.SetConditions(Conditions{})
		s.steps(3)
		expect.Slice(t, "bodies after his dismissal", s.Bodies, Body{})
	}
}

func TestAGuardWithNoRoomComesWhereThePlayerIs(t *testing.T) {
	s := guarded(t)
	s.Player.Pos = tree().Pos.Plus(tiles(-9, 7))
	s.Bodies = nil
	s.callGuard()
	expect.Equal(t, "his place", s.Bodies[0].Pos, s.Player.Pos)
}

func TestTheGuardKeepsWithin14TilesAndReappearsFromBeyond192(t *testing.T) {
	const step = stride * 110 / 100
	for behind, want := range map[int32]fixed.Vec{
		14 * tile:           tiles(-14, 0),
		14*tile + 1:         {X: -14*tile - 1 + step},
		192*tile + step:     {X: -192 * tile},
		192*tile + step + 1: tiles(9, -7),
	} {
		s := guarded(t)
		s.Bodies[0].Pos = onRoad.Plus(fixed.Vec{X: -behind})
		s.Step()
		s.musterGuard()
		expect.Equal(t, fmt.Sprint("from ", behind), onRoad.To(s.Bodies[0].Pos), want)
	}
}

func TestTheGuardGoesForTheAttackerNearestToHimWithin96TilesOfThePlayer(t *testing.T) {
	s := guarded(t)
	guard := &s.Bodies[0]
	guard.Pos = onRoad.Plus(tiles(10, 0))
	attacker := func(kind Kind, x int32, target Target) Target {
		s.add(kind, x, 0).Target = target
		return s.nearestAttacker(guard)
	}
	expect.Equal(t, "an idle boar", attacker(Boar, 11, nobody), nobody)
	expect.Equal(t, "a wolf that is after the boar", attacker(Wolf, 12, firstBody+1), nobody)
	expect.Equal(t, "a wolf at 97 tiles", attacker(Wolf, 97, thePlayer), nobody)
	expect.Equal(t, "a wolf at 96", attacker(Wolf, -96, thePlayer), firstBody+4)
	expect.Equal(t, "one that is after him", attacker(Wolf, 30, firstBody), firstBody+5)
	expect.Equal(t, "one as near", attacker(Wolf, -10, thePlayer), firstBody+5)
	expect.Equal(t, "one that is nearer to the player", attacker(Wolf, -20, thePlayer), firstBody+5)
	s.Bodies[5].Health = 0
	expect.Equal(t, "after a death", s.nearestAttacker(guard), firstBody+6)
}

func TestTheGuardClosesWindsUpFor24StepsDoes14AndRestsFor64(t *testing.T) {
	s := guarded(t)
	guard, boar := &s.Bodies[0], s.add(Boar, 20, -7)
	hold := func() bool {
		boar.Hurt = 90
		boar.Timer = 9
		return len(s.events) > 0
	}
	boar.Target = thePlayer
	hold()
	expect.Equal(t, "his step", s.moved(&guard.Pos).X, stride*110/100)
	for _, c := range []struct {
		steps int
		event string
	}{{3, "guard wound up"}, {24, "boar lost 14"}, {64, "guard wound up"}} {
		expect.Equal(t, "steps until "+c.event, s.stepsUntil(hold), c.steps)
		s.expectEvents(c.event)
	}
	expect.Equal(t, "the boar's target", boar.Target, firstBody)
}

func TestTheGuardFinishesABlowUnlessItsTargetDies(t *testing.T) {
	s := guarded(t)
	guard := &s.Bodies[0]
	first := s.add(Wolf, 40, 0)
	second := s.add(Wolf, 25, 0)
	first.Target = thePlayer
	second.Target = thePlayer
	guard.Target = firstBody + 1
	guard.Windup = 9
	s.Step()
	expect.Slice(t, "target and wind-up", []int{int(guard.Target - firstBody), int(guard.Windup)}, 1, 8)
	first.Health = 0
	s.Step()
	expect.Slice(t, "after a death", []int{int(guard.Target - firstBody), int(guard.Windup)}, 2, 0)
}

func TestTheGuardKeepsHisWoundsAndNeeds20HealthToComeBelow(t *testing.T) {
	for health, comes := range map[int16]bool{20: true, 19: false} {
		s := guarded(t)
		s.Bodies[0].Health = health
		s.Step()
		expect.Equal(t, "down while he stands", s.GuardDown(), false)
		s.Leave()
		s.Enter()
		s.add(Wolf, 300, 0)
		expect.Equal(t, "down", s.GuardDown(), !comes)
		s.Step()
		expect.Equal(t, "wounds", s.GuardWounds, travel.Points(80-health)*point)
		expect.Equal(t, "he comes as he left", len(s.Bodies) == 2 && s.Bodies[1].Health == health, comes)
	}
}

func TestAFallenGuardLiesWhereHeFell(t *testing.T) {
	s := guarded(t)
	s.strike(&s.Bodies[0], 80, nobody, east)
	s.Bodies[0].Pos = onRoad.Plus(tiles(300, 0))
	s.Step()
	expect.Equal(t, "the corpse", s.Bodies[0].Kind, Bodyguard)
	expect.Equal(t, "down", s.GuardDown(), true)
	s.SetConditions(Conditions{})
	expect.Equal(t, "down after his dismissal", s.GuardDown(), false)
}

func TestTheGuardMendsInEightHoursAndTheNextIsUnhurt(t *testing.T) {
	s := guarded(t)
	s.GuardWounds = 80 * point
	for range 1024 {
		s.Mend()
	}
	expect.Equal(t, "after three hours", s.GuardWounds, 50*point)
	s.SetConditions(Conditions{})
	s.Mend()
	expect.Equal(t, "after his dismissal", s.GuardWounds, 0)
}
