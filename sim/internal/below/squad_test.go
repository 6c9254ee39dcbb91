package below

import (
	"fmt"
	"testing"

	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/test/expect"
)

func TestACompanyFollowsHoldsAndChargesAsItIsTold(t *testing.T) {
	for order, want := range map[Order]int32{Follow: -90, Hold: 0, Charge: 100} {
		s := road(t)
		s.Muster(recruits(Swordsman, ShieldBearer))
		s.add(Chief, 104, 0)
		s.GiveOrder(order)
		s.expectEvents("we ordered")
		s.Player.Hold(west)
		for step := range 8 * second {
			s.Bodies[2].Hurt = 90 // he stands still
			if step == 240 {
				s.Player.Hold(fixed.Vec{})
			}
			s.Step()
		}
		for _, b := range s.Bodies[:2] {
			expect.Near(t, "tiles east, under "+order.String(), onRoad.To(b.Pos).X/tile, want, 10)
		}
	}
}

func TestACompanyLeavesABeastAloneUntilItGoesForThePlayer(t *testing.T) {
	s := road(t)
	s.Muster(recruits(Swordsman, Archer))
	boar := s.add(Boar, 40, 0)
	boar.Timer = 255
	s.steps(100)
	s.expectEvents()
	boar.Target = thePlayer
	s.stepsUntil(func() bool { return boar.Health == 0 })
}

func TestABandBreaksWhenAThirdStandsUnlessItsChiefDoes(t *testing.T) {
	for _, c := range []struct {
		band           []Fighter
		killed, remain int
	}{
		{AppendBand(nil, 2), 1, 1},
		{AppendBand(nil, 6), 3, 3},
		{AppendBand(nil, 6), 4, 0},
		{append(AppendBand(nil, 5), Fresh(Chief, 0)), 5, 1},
		{append(recruits(Chief), AppendBand(nil, 5)...), 1, 5},
		{append(recruits(Chief), AppendBand(nil, 5)...), 3, 0},
	} {
		s := road(t)
		s.SpringAmbush(0, c.band)
		for i := range c.killed {
			s.Bodies[i].Health = 0
		}
		s.steps(16)
		expect.Equal(t, "unwounded, against one", s.Ambushers(), len(c.band)-c.killed)
		s.Bodies[len(c.band)-1].Health--
		s.steps(16)
		expect.Equal(t, fmt.Sprint(c), s.Ambushers(), c.remain)
		expect.Equal(t, "it was told", s.saw("they routed"), c.remain == 0)
	}
}

func TestThoseWhoFleeRunFromThePlayerHoldNobodyBelowAndLeaveTheField(t *testing.T) {
	s := road(t)
	foe := s.add(Swordsman, 20, 0)
	s.until("swordsman wound up")
	s.rout(foe.Squad)
	expect.Accepted(t, s.CheckLeave())
	expect.Equal(t, "in danger", s.Dangerous(), false)
	expect.Near(t, "steps", s.stepsUntil(func() bool { return !foe.Present() }), 25*second, 16)
	expect.Equal(t, "he ran far, and struck nobody", s.tilesTo(foe) > 200 && !s.wounded(), true)
}

func TestTheCompanyNeverBreaks(t *testing.T) {
	s := road(t)
	s.Muster(AppendBand(nil, 8))
	for i := range 7 {
		s.Bodies[i].Health = 0
	}
	s.steps(32)
	expect.Equal(t, "standing", s.Standing(PlayerSide), 1)
}

// ambushedAway has the cart 60 tiles from the player, and a band that cannot kill them.
func ambushedAway(t *testing.T, away int32, band int) *scene {
	s := road(t)
	s.PlaceBaggage(1, false)
	s.standAt(onRoad.Plus(tiles(away, 0)))
	s.SpringAmbush(0, AppendBand(nil, band))
	s.Avatar.Warded = true
	s.Player.Mana = 400 * point
	return s
}

func TestAThiefTakesALoadFromAnUnguardedCartUnlessHeIsKilled(t *testing.T) {
	for _, killed := range []bool{false, true} {
		s := ambushedAway(t, 40, 3)
		expect.Equal(t, "the cart's place", s.Baggage.Pos, onRoad.Plus(tiles(-24, 0)))
		s.until("swordsman plunders")
		thief := s.body(s.Baggage.Thief)
		expect.Equal(t, "plundering", s.Plundering(), true)
		expect.Near(t, "steps at the cart", s.until("swordsman plundered"), 4*second, 4)
		expect.Slice(t, "loads and ambushers", []int{s.Plundered(), s.Ambushers()}, 1, 3)
		if killed {
			s.strike(thief, wound{damage: 70})
		}
		s.steps(12 * second)
		expect.Equal(t, "a load is lost", s.Plundered() == 1, !killed)
		expect.Equal(t, "ambushers", s.Ambushers(), 2)
	}
}

func TestAThiefDropsHisLoadAtARoutUnlessHeHasGotAway(t *testing.T) {
	for gotAway, loads := range map[bool]int{false: 0, true: 1} {
		s := ambushedAway(t, 40, 3)
		s.until("swordsman plunders")
		thief := s.body(s.Baggage.Thief)
		s.until("swordsman plundered")
		if gotAway {
			s.stepsUntil(func() bool { return thief.Fleeing })
		}
		s.rout(thief.Squad)
		expect.Equal(t, "loads that are lost", s.Plundered(), loads)
	}
}

func TestAWoundOrAGuardStopsAThiefAndTwoBanditsSpareNone(t *testing.T) {
	s := ambushedAway(t, 40, 3)
	s.until("swordsman plunders")
	s.strike(s.body(s.Baggage.Thief), wound{damage: 1})
	expect.Equal(t, "plundering after a wound", s.Plundering(), false)

	held := ambushedAway(t, 0, 3)
	held.Muster([]Fighter{{ShieldBearer, 0, 9000}})
	held.GiveOrder(Hold)
	held.Squads[1].Pos = held.Baggage.Pos
	held.Player.Pos = onRoad.Plus(tiles(40, 0))
	for name, s := range map[string]*scene{
		"by the player": ambushedAway(t, 0, 3), "by a hireling": held, "from two": ambushedAway(t, 40, 2),
	} {
		s.steps(20 * second)
		expect.Equal(t, "plundered, if guarded "+name, s.saw("swordsman plunders"), false)
	}
}
