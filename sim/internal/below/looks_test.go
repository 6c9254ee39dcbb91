package below

import (
	"testing"

	"tickmarch/sim/internal/test/expect"
)

func TestABlowIsFollowedThroughAndTheShieldThatMeetsItIsHeld(t *testing.T) {
	s := road(t)
	s.Bodies = s.Bodies[:0]
	bearer, foe := s.addFriend(ShieldBearer, 40, 0), s.add(Swordsman, 45, 0)
	bystander := s.addFriend(ShieldBearer, 50, 0)
	bearer.Target, bystander.Target = firstBody+1, firstBody+1
	foe.Target = firstBody
	for since, want := range map[uint8]int{0: FollowSteps, 5: FollowSteps - 5, FollowSteps + 1: 0} {
		foe.Timer = Kinds[Swordsman].recovery - since
		expect.Equal(t, "the follow-through", foe.Struck(), want)
		expect.Equal(t, "the shield that was struck", s.Shielded(0), want)
		expect.Equal(t, "the other shield", s.Shielded(2), 0)
	}
	bearer.Target = thePlayer
	s.Avatar.Cooldowns[Swing] = Costs[Swing].Cooldown - 2
	expect.Equal(t, "the shield against the player", s.Shielded(0), FollowSteps-2)
}

func TestAStrollIsAWalkAndNoBlowAndBeingJostledIsNeither(t *testing.T) {
	stroller := Body{Kind: Wolf, Health: 1, Timer: 200, Velocity: east.Times(stride / 2)}
	expect.Equal(t, "it walks", stroller.Moving(), true)
	expect.Equal(t, "its follow-through", stroller.Struck(), 0)
	stroller.Velocity = east.Times(stride / 16)
	expect.Equal(t, "it walks when it is jostled", stroller.Moving(), false)
}
