package below

import "tickmarch/sim/internal/fixed"

// FollowSteps is how long a blow is seen to be followed through, and a shield to be held against it.
const FollowSteps = 16

// Moving reports whether it is seen to walk. Being jostled is no walk.
func (b *Body) Moving() bool {
	const shuffle = tile / 16
	return b.Health > 0 && b.Hurt == 0 && !fixed.Within(b.Velocity, shuffle)
}

// Struck is the steps that are left of following its last blow or shot through.
func (b *Body) Struck() int {
	if b.Target == nobody || b.Health <= 0 { // the Timer has other uses then
		return 0
	}
	return max(min(int(b.Timer)-int(b.traits().recovery), 0)+FollowSteps, 0)
}

// Shielded is the steps that are left of holding a shield against the last blow of a body's target.
func (s *State) Shielded(index int) int {
	b := &s.Bodies[index]
	if b.traits().stopsBlows == 0 || b.Health <= 0 {
		return 0
	}
	if b.Target == thePlayer {
		since := int(Costs[Swing].Cooldown) - int(s.Avatar.Cooldowns[Swing])
		return max(FollowSteps-since, 0)
	}
	if foe := s.body(b.Target); foe != nil && foe.Target == firstBody+Target(index) {
		return foe.Struck()
	}
	return 0
}
